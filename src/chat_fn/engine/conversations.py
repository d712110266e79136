"""A turn as a unit of work: load the session, answer, and commit everything or nothing."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from chat_fn.engine import errors, loop
from chat_fn.engine.cards import without_cards
from chat_fn.engine.flow import Flow
from chat_fn.engine.messages import MAX_CONTEXT_BYTES, Context, Message, Recollection, Reply
from chat_fn.engine.model import Model
from chat_fn.engine.prompts import Prompts
from chat_fn.engine.session import Receipt, Session, digest, session_key
from chat_fn.engine.store import Conflict, Delete, Store
from chat_fn.engine.trace import Trace, current_trace, tracing
from chat_fn.engine.turn import Turn

MAX_TURNS = 500
ATTEMPTS = 5
GRACE_SECONDS = 1  # after the deadline, in which a step can still say that the model timed out


@dataclass
class Conversations:
    flows: Sequence[Flow[Any]]  # the first is the default
    store: Store
    prompts: Path
    model: Model | None = None
    readers: bool = True
    turn_seconds: float = 22
    session_tokens: int = 2_000_000
    clock: Callable[[], float] = time.time

    def __post_init__(self) -> None:
        self._flows = {flow.name: (flow, Prompts(flow, self.prompts)) for flow in self.flows}
        if len(self._flows) < len(self.flows):
            raise errors.FlowError(f"two flows have one name: {', '.join(flow.name for flow in self.flows)}")

    async def talk(self, message: Message, *, key: str | None = None, owner: str | None = None) -> Reply:
        """Answer a message. `key` makes a retry safe; `owner` is who the session belongs to."""
        with tracing(current_trace()) as trace:
            text = without_cards(message.message or "").strip()
            receipt = Receipt(secrets.token_hex(5), digest(key, 10) if key else None, digest(text, 6))
            deadline = time.monotonic() + self.turn_seconds
            session_id = message.session or secrets.token_urlsafe(18)
            trace.session = digest(session_id)
            session = await self._open(message, owner)
            revision = session.revision if message.revision is None else message.revision
            for _ in range(ATTEMPTS):
                trace.flow = session.flow
                if _is_repeat(session, receipt):
                    trace.outcome = "replayed"
                    return self._reply(session_id, self._turn(session))
                self._admit(session, revision, message.context or {})
                turn = self._turn(session, text, deadline)
                await self._answer(turn, receipt, trace)
                reply = self._reply(session_id, turn)
                if await self._commit(session_id, turn, receipt):
                    trace.revision = reply.revision
                    return reply
                session = await self._open(message, owner)
            raise errors.StoreUnavailable

    async def recall(self, session_id: str, owner: str | None = None) -> Recollection:
        session = await self._load(session_id, owner)
        reply = self._reply(session_id, self._turn(session))
        return Recollection(session=session_id, transcript=session.transcript, reply=reply)

    async def forget(self, session_id: str, owner: str | None = None) -> None:
        await self._load(session_id, owner)
        await self.store.commit([Delete(session_key(session_id))])

    async def _open(self, message: Message, owner: str | None) -> Session:
        if message.flow and message.flow not in self._flows:
            raise errors.UnknownFlow
        if not message.session:
            return Session(flow=message.flow or self.flows[0].name, owner=owner)
        session = await self._load(message.session, owner)
        if message.flow and message.flow != session.flow:
            raise errors.OtherFlow
        return session

    async def _load(self, session_id: str, owner: str | None) -> Session:
        record = await self.store.read(session_key(session_id))
        session = record and Session.from_record(record)
        if not session or session.owner != owner or session.expires <= self.clock():
            raise errors.UnknownSession
        if session.flow not in self._flows:
            raise errors.UnknownFlow
        return session

    def _admit(self, session: Session, revision: int, context: Context) -> None:
        """Refuse the message, or take its context into the session."""
        if session.completed:
            raise errors.SessionCompleted
        if session.revision and session.revision != revision:
            raise errors.SessionConflict
        if session.revision >= MAX_TURNS or session.tokens >= self.session_tokens:
            raise errors.SessionLimit
        session.context = _merge(session.context, context)
        if len(to_json(session.context)) > MAX_CONTEXT_BYTES:
            raise errors.ContextTooLarge

    def _turn(self, session: Session, text: str = "", deadline: float = 0) -> Turn[Any]:
        return Turn(*self._flows[session.flow], session, text, self.model, self.readers, deadline)

    async def _answer(self, turn: Turn[Any], receipt: Receipt, trace: Trace) -> None:
        trace.state_before = turn.session.states
        try:
            async with asyncio.timeout(turn.seconds_left + GRACE_SECONDS):
                reply = await loop.answer(turn)
        except TimeoutError as error:
            raise errors.TurnTimeout from error
        trace.state_after = turn.session.states
        turn.session.advance(turn.text, reply, trace.usage, receipt, self.clock())

    async def _commit(self, session_id: str, turn: Turn[Any], receipt: Receipt) -> bool:
        """False if another write got there first: to the session, or to a record that the turn staged."""
        try:
            await self.store.commit([turn.session.put(session_id), *turn.writes])
        except (Conflict, errors.StoreUnavailable) as failure:
            # It may have landed with its acknowledgement lost, and even have conflicted with its own retry.
            record = await self.store.read(session_key(session_id))
            landed = record is not None and receipt in Session.from_record(record).receipts
            if landed or isinstance(failure, Conflict):
                return landed
            raise
        return True

    def _reply(self, session_id: str, turn: Turn[Any]) -> Reply:
        session = turn.session
        return Reply(
            completed=session.completed,
            message=session.reply.text,
            session=session_id,
            content_type=session.content_type,
            flow=session.flow,
            step=session.step,
            revision=session.revision,
            suggestions=session.reply.suggestions,
            handoff=session.reply.handoff,
            usage=session.usage,
            view=turn.flow.view(turn),
        )


def _is_repeat(session: Session, receipt: Receipt) -> bool:
    """Was this very message the latest turn? Any other reuse of its key is refused."""
    earlier = next((each for each in session.receipts if receipt.key and each.key == receipt.key), None)
    if earlier and earlier.message != receipt.message:
        raise errors.KeyReused
    if earlier and earlier != session.receipts[-1]:
        raise errors.SessionConflict
    return earlier is not None


def _merge(old: Any, new: Any) -> Any:
    """Objects merge key by key; anything else replaces what was there."""
    if isinstance(new, dict):
        old = old if isinstance(old, dict) else {}
        return old | {without_cards(key): _merge(old.get(key), value) for key, value in new.items()}
    if isinstance(new, list):
        return [_merge(None, item) for item in new]
    if isinstance(new, float) and not new.is_integer():  # its decimals could pass for a card number
        return new
    clean = without_cards(str(new))
    return new if clean == str(new) else clean
