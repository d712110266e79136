"""A conversation as it is stored: one compressed record."""

import hashlib
import secrets
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, PlainSerializer, ValidationError
from pydantic_core import to_jsonable_python

from chat_fn.engine.errors import FlowError, StoreUnavailable
from chat_fn.engine.frame import PLAIN_TEXT
from chat_fn.engine.memory import History, Said, overflow
from chat_fn.engine.packing import pack, unpack
from chat_fn.engine.routes import Direct
from chat_fn.engine.store import Put, Record
from chat_fn.engine.trace import Usage
from shared.faults import explain
from shared.wire import Wire

# Format 1 lacks some fields, which have defaults. It is packed with no dictionary, and stores the transcript whole.
FORMAT = 2
IDLE_SECONDS = 24 * 3600
RECEIPTS = 21  # of the last turn, and of the 20 before it
WRITES = 3  # the latest turns, whose requests may still be asking whether their write landed
FILES = 300  # the latest that a session remembers. Earlier ones are left to expire
TRANSCRIPT_MESSAGES = 20
TRANSCRIPT_BYTES = 20_000
SURE_TO_LOAD = {"state", "states", "transcript", "receipts"}  # most of a session: checked already, or the engine's own


def _stored_reply(reply: Direct) -> dict[str, Any]:
    """Less what is empty. Leaving out defaults instead would drop each block's type."""
    return {name: value for name, value in to_jsonable_python(reply).items() if value or name == "text"}


StoredReply = Annotated[Direct, PlainSerializer(_stored_reply)]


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

    @classmethod
    def new(cls, key: str | None, message: str) -> Self:
        """With no key, no later message is ever compared with this one."""
        write = secrets.token_hex(5)
        return cls(write, digest(key, 10), digest(message, 6)) if key else cls(write, None, "")


class Batch(NamedTuple):
    """The jobs of one turn that its session waits for."""

    id: str
    size: int

    @property
    def progress_key(self) -> str:
        return f"batch#{self.id}"

    def result_key(self, place: int) -> str:
        return f"result#{self.id}#{place}"

    @property
    def result_keys(self) -> list[str]:
        return [self.result_key(place) for place in range(self.size)]


class StoredFrame(Wire):
    flow: str
    step: str = ""
    content_type: str = PLAIN_TEXT
    instruction: str | None = None
    state: dict[str, Any] = Field(default_factory=dict)
    state_version: int = 0  # 0 while the flow has no state of its own
    states: dict[str, Any] = Field(default_factory=dict)  # the steps'
    histories: dict[str, History] = Field(default_factory=dict)
    trail: list[str] = Field(default_factory=list)
    unfinished: list[str] = Field(default_factory=list)  # the steps that were left with fields still to fill
    is_spent: bool = False


class Session(StoredFrame):
    """The frame of the session's own flow, and all that the frames share."""

    subflows: list[StoredFrame] = Field(default_factory=list)
    owner: str | None = None
    revision: int = 0
    expires: int = 0
    completed: bool = False
    context: dict[str, Any] = Field(default_factory=dict)
    transcript: list[Said] = Field(default_factory=list)
    reply: StoredReply = Direct("")
    standing_question: StoredReply | None = None
    unread: list[str] = Field(default_factory=list)
    batch: Batch | None = None
    files: list[str] = Field(default_factory=list)  # ids, to delete with the session
    usage: Usage = Field(default_factory=Usage)  # of the last turn
    tokens: int = 0  # of all turns, failed ones too
    receipts: list[Receipt] = Field(default_factory=list)
    record_version: int = Field(default=0, exclude=True)

    @classmethod
    def from_record(cls, record: Record) -> Self:
        if record.data["format"] > FORMAT:  # a newer release wrote it: leave it whole for that release
            raise StoreUnavailable
        session = cls.model_validate_json(unpack(record.data["session"]))
        session.record_version = record.version
        if record.data["format"] > 1:
            session._transcribe_reply()
        return session

    @property
    def frames(self) -> list[StoredFrame]:
        return [self, *self.subflows]

    def keep(self, receipt: Receipt) -> None:
        """Of the older receipts, only the keys are still of use."""
        receipts = [*self.receipts, receipt][-RECEIPTS:]
        self.receipts = [it._replace(write="") for it in receipts[:-WRITES] if it.key] + receipts[-WRITES:]

    def advance(self, message: str, reply: Direct, usage: Usage, now: float) -> None:
        """Record a finished turn."""
        self.revision += 1
        self.expires = int(now) + IDLE_SECONDS
        self.reply, self.usage, self.tokens = reply, usage, self.tokens + usage.tokens
        if message:
            self.transcript = [*self.transcript, Said(role="user", text=message)]
        self._transcribe_reply()

    def put(self, key: str) -> Put:
        """The write that lands only if nothing else has been written since this was read."""
        try:
            self.model_validate_json(self.model_dump_json(exclude=SURE_TO_LOAD, exclude_defaults=True))
        except ValidationError as error:  # once stored, it would fail every request of the session
            raise FlowError(f"the turn leaves a session that cannot be loaded again: {explain(error)}") from error
        last_line = {"transcript": {-1}}  # it only spells out the reply, and is put back on loading
        packed = pack(self.model_dump_json(exclude=last_line, exclude_defaults=True))
        return Put(key, {"format": FORMAT, "session": packed}, self.record_version, self.expires)

    def _transcribe_reply(self) -> None:
        recent = [*self.transcript, Said(role="assistant", text=self.reply.message)][-TRANSCRIPT_MESSAGES:]
        self.transcript = recent[overflow(recent, TRANSCRIPT_BYTES) :]
