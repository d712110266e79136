"""Where a developer's machine keeps the mail that it has no server for."""

import secrets
import time
from datetime import UTC, datetime
from typing import Any

from chat_fn.engine.sending import Mail, NotSent
from chat_fn.engine.store import Delete, Put, Store

OUTBOX = "outbox#"
KEPT_SECONDS = 7 * 24 * 3600


class Outbox:
    """Reading it scans the store, which is why a deployed stack has none.

    On a table it is closed. The table may be a stack's, whose worker sends the mail if the job is left undone here.
    """

    def __init__(self, store: Store, *, is_open: bool = True) -> None:
        self._store, self.is_open = store, is_open

    async def send(self, mail: Mail) -> None:
        if not self.is_open:
            raise NotSent("left for the stack's worker, since FRONTDESK_SMTP_URL is not set here")
        data = {"at": datetime.now(UTC).isoformat(), **mail._asdict()}
        await self._store.commit([Put(OUTBOX + secrets.token_hex(8), data, expires=int(time.time()) + KEPT_SECONDS)])

    async def read(self) -> list[dict[str, Any]]:
        """Each mail's fields, and `at` for when it was written. The newest is first."""
        kept = [dict(record.data) async for record in self._store.scan(OUTBOX)]
        return sorted(kept, key=lambda mail: mail["at"], reverse=True)

    async def erase(self, address: str) -> None:
        """Drop all mail to or about this person."""
        for record in [record async for record in self._store.scan(OUTBOX)]:
            if address.strip().lower() in (record.data["to"].lower(), (record.data["about"] or "").lower()):
                await self._store.commit([Delete(record.key)])
