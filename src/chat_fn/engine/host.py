"""What an app lends to its flows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from typing import TYPE_CHECKING

from chat_fn.engine.allowance import Allowance
from chat_fn.engine.mcp import McpServer
from chat_fn.engine.model import Model
from chat_fn.engine.outbox import Outbox
from chat_fn.engine.sending import Mailer, Webhook
from chat_fn.engine.store import Put, Store, Write
from chat_fn.engine.visitors import Visitors

if TYPE_CHECKING:
    from chat_fn.engine.files.keeping import Files

MCP_SECONDS = 8
JOBS = "job#"


@dataclass
class Host:
    store: Store
    model: Model | None = None
    servers: Mapping[str, McpServer] = field(default_factory=dict)
    server_seconds: Mapping[str, float] = field(default_factory=dict)  # timeouts that differ from MCP_SECONDS
    readers: bool = True
    daily_confirmations: Allowance | None = None  # spent by each yes that stages a write
    visitors: Visitors | None = None
    mail: Mailer | None = None
    webhook: Webhook | None = None
    files: "Files | None" = None  # only where some flow takes them
    pinned_time: datetime | None = None  # for tests and replays; with no zone, it is the flow's local time
    on_jobs: Callable[[list[str]], None] = lambda keys: None  # told of new jobs, where no table stream runs them

    @property
    def outbox(self) -> Outbox | None:
        return self.mail if isinstance(self.mail, Outbox) else None

    @property
    def can_mail(self) -> bool:
        """Does mail reach people? If not, no reply may say that any was sent."""
        return self.mail is not None and self.outbox is None

    async def commit(self, writes: Sequence[Write]) -> None:
        """Apply all or none, and have any jobs among them run."""
        try:
            await self.store.commit(writes)
        finally:  # a commit that raises may still have landed, and the worker skips a job that it cannot find
            if jobs := [write.key for write in writes if _is_new_job(write)]:
                self.on_jobs(jobs)

    def now(self, zone: tzinfo = UTC) -> datetime:
        moment = self.pinned_time or datetime.now(UTC)
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def _is_new_job(write: Write) -> bool:
    return isinstance(write, Put) and write.key.startswith(JOBS) and write.version == 0
