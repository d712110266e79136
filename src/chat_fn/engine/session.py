"""A conversation as it is stored: one compressed record."""

import hashlib
import zlib
from typing import Any, NamedTuple, Self

from pydantic import Field

from chat_fn.engine.errors import StoreUnavailable
from chat_fn.engine.memory import History, Said, overflow
from chat_fn.engine.routes import Direct
from chat_fn.engine.store import Put, Record
from chat_fn.engine.trace import Usage
from shared.wire import Wire

FORMAT = 1
IDLE_SECONDS = 24 * 3600
RECEIPTS = 21
TRANSCRIPT_MESSAGES = 20
TRANSCRIPT_BYTES = 20_000
PLAIN_TEXT = "text/plain"


def digest(text: str, length: int = 12) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def session_key(session_id: str) -> str:
    """A digest, so that whoever reads the table or its stream cannot take a session over."""
    return f"session#{digest(session_id, 40)}"


class Receipt(NamedTuple):
    """Proof of one turn: the id of its write, and digests of its idempotency key and message."""

    write: str
    key: str | None
    message: str


class Session(Wire):
    flow: str
    owner: str | None = None
    revision: int = 0
    expires: int = 0
    step: str = ""
    completed: bool = False
    content_type: str = PLAIN_TEXT
    instruction: str | None = None
    states: dict[str, Any] = Field(default_factory=dict)
    histories: dict[str, History] = Field(default_factory=dict)
    context: dict[str, Any] = Field(default_factory=dict)
    transcript: list[Said] = Field(default_factory=list)
    reply: Direct = Direct("")
    usage: Usage = Field(default_factory=Usage)  # of the last turn
    tokens: int = 0  # of all turns
    receipts: list[Receipt] = Field(default_factory=list)

    @classmethod
    def from_record(cls, record: Record) -> Self:
        if record.data["format"] != FORMAT:  # a newer release wrote it: leave it whole for that release
            raise StoreUnavailable
        return cls.model_validate_json(zlib.decompress(record.data["session"]))

    def advance(self, message: str, reply: Direct, usage: Usage, receipt: Receipt, now: float) -> None:
        """Record a finished turn."""
        self.revision += 1
        self.expires = int(now) + IDLE_SECONDS
        self.reply, self.usage, self.tokens = reply, usage, self.tokens + usage.tokens
        self.receipts = [*self.receipts, receipt][-RECEIPTS:]
        heard = [Said(role="user", text=message)] if message else []
        recent = [*self.transcript, *heard, Said(role="assistant", text=reply.text)][-TRANSCRIPT_MESSAGES:]
        self.transcript = recent[overflow(recent, TRANSCRIPT_BYTES) :]

    def put(self, session_id: str) -> Put:
        """The write that lands only on the revision that this turn began from."""
        packer = zlib.compressobj(memLevel=6)  # the default's larger tables only take longer to clear
        packed = packer.compress(self.model_dump_json(exclude_defaults=True).encode()) + packer.flush()
        data = {"format": FORMAT, "session": packed}
        return Put(session_key(session_id), data, version=self.revision - 1, expires=self.expires)
