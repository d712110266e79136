"""Telling a listener something once, though the jobs that tell of it may run late, twice or at once."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from chat_fn.engine import Host, NotYet, Put
from chat_fn.engine.store import Conflict

TOLD = "told#"
KEPT_SECONDS = 2 * 365 * 24 * 3600  # a booking may be changed long after it was made
LEASE_SECONDS = 30  # longer than a sending may take. A job that finds it held waits, even for a holder that was killed


@dataclass
class Heard:
    """What a listener was last told. No erasure looks here, so it must hold nothing of a guest."""

    revision: int | None = None
    summary: str | None = None

    def is_before(self, revision: int) -> bool:
        return self.revision is None or self.revision < revision


@asynccontextmanager
async def turn_to_tell(host: Host, subject: str, listener: str) -> AsyncIterator[Heard]:
    """Keep other jobs from telling this listener of this subject, and at the end store what it has heard.

    Read the subject only inside, so that whoever tells next has nothing older to tell.
    """
    key = f"{TOLD}{subject}#{listener}"
    record = await host.store.read(key)
    heard = Heard(record.data["revision"], record.data.get("summary")) if record else Heard()
    version = record.version if record else 0

    async def note(busy_until: float, version: int) -> None:
        data = {"format": 1, **vars(heard), "busyUntil": int(busy_until)}
        await host.commit([Put(key, data, version, expires=int(time.time()) + KEPT_SECONDS)])

    if record and record.data["busyUntil"] > time.time():
        raise NotYet
    try:
        await note(time.time() + LEASE_SECONDS, version)
    except Conflict:
        raise NotYet from None
    try:
        yield heard
    finally:
        await note(0, version + 1)
