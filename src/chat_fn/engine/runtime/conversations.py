"""A turn as a unit of work: load the session, answer, and commit everything or nothing."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chat_fn.engine import errors
from chat_fn.engine.blocks import as_blocks
from chat_fn.engine.flow import Flow
from chat_fn.engine.frame import Frame
from chat_fn.engine.host import Host
from chat_fn.engine.messages import Line, Message, Pending, Recollection, Reply
from chat_fn.engine.runtime import answering, inline, requests, storing
from chat_fn.engine.runtime.replies import reply_of
from chat_fn.engine.runtime.session import FILES, Batch, Receipt, Session, digest, session_key
from chat_fn.engine.runtime.tickets import delete_all, issue
from chat_fn.engine.store import Conflict, Count, Write
from chat_fn.engine.trace import Usage, current_trace, tracing
from chat_fn.engine.turn import Turn
from chat_fn.engine.work import Work
from chat_fn.grammar.card_numbers import without_cards

if TYPE_CHECKING:
    from chat_fn.engine.files import File

ATTEMPTS = 5
NAMED_FILES = 3


@dataclass
class Conversations:
    flows: Sequence[Flow[Any]]  # the first is the default
    host: Host
    prompts: Path
    turn_seconds: float = 22
    session_tokens: int = 2_000_000
    clock: Callable[[], float] = time.time

    def __post_init__(self) -> None:
        self._flows = {flow.name: flow for flow in self.flows}
        if len(self._flows) < len(self.flows):
            raise errors.FlowError(f"two flows have one name: {', '.join(flow.name for flow in self.flows)}")
        for flow in self.flows:
            flow.load_parts(self.prompts)

    async def talk(self, message: Message, *, key: str | None = None, owner: str | None = None) -> Reply:
        """Answer a message. `key` makes a retry safe; `owner` is who the session belongs to."""
        with tracing(current_trace()) as trace:
            session_id = message.session or requests.new_session_id(message, key, owner)
            trace.session = digest(session_id)
            work = self.new_work(self.turn_seconds)
            trace.usage = work.usage
            try:
                return await self._talk(session_id, message, key, owner, work)
            except Exception:
                await self._charge(session_key(session_id), work.usage)
                raise

    async def recall(self, session_id: str, owner: str | None = None) -> Recollection:
        session = await self._load(session_id, owner)
        reply = await self._recalled(session_id, session)
        transcript = [Line(role=it.role, text=it.text, blocks=as_blocks([it.text])) for it in session.transcript]
        transcript[-1:] = [Line(role="assistant", text=reply.message, blocks=reply.blocks)]
        return Recollection(session=session_id, transcript=transcript, reply=reply)

    async def forget(self, session_id: str, owner: str | None = None) -> None:
        session = await self._load(session_id, owner)
        if session.files and self.host.files:
            await self.host.files.delete(session.files)
        results = session.batch.result_keys if session.batch else []
        await delete_all(self.host.store, [session_key(session_id), *results])

    async def _talk(self, session_id: str, message: Message, key: str | None, owner: str | None, work: Work) -> Reply:
        text = current_trace().message = without_cards(message.message or "").strip()
        receipt = Receipt.new(key, "\0".join([text, *(message.files or ())]))
        revision = message.revision if message.session else 0
        begin: answering.Beginning | None = None
        for _ in range(ATTEMPTS):
            session = await self._open(session_id, message, key, owner)
            current_trace().flow = session.flow
            if requests.is_repeat(session, receipt):
                current_trace().outcome = "replayed"
                return await self._recalled(session_id, session)
            revision = session.revision if revision is None else revision
            requests.admit(session, revision, message.context or {}, self.session_tokens)
            session.keep(receipt)
            files = await self._take_files(session, message.files) if message.files else ()
            turn, writes = await self.advance(session_key(session_id), session, text, work, begin, files)
            reply = reply_of(session_id, session, turn, await self._progress(session))
            if await self._commit(writes, receipt):
                current_trace().revision = reply.revision
                return reply
            work, begin = await self.after_conflict(work)
        raise errors.WriteConflict

    def new_work(self, seconds: float) -> Work:
        return Work(self.host, inline, time.monotonic() + seconds, Usage(), self.session_tokens)

    async def advance(
        self,
        key: str,
        session: Session,
        text: str,
        work: Work,
        begin: answering.Beginning | None = None,
        files: "Sequence[File]" = (),
    ) -> tuple[Turn[Any], list[Write]]:
        """Take one turn in the session, and give all that has to be committed for it."""
        trace = current_trace()
        trace.state_before = storing.snapshot(session)
        work.token_budget = self.session_tokens - session.tokens
        turn, is_outdated = self._turn(session, text, work)
        turn.files, first_frame = files, turn.frames[0]
        if is_outdated:
            reply = await answering.answer(turn, answering.afresh)
        elif begin or text or files or not session.revision:
            usual = answering.while_waiting if session.batch else answering.from_message
            reply = await answering.answer(turn, begin or usual)
        else:  # an old session that is sent no message repeats itself
            reply = await turn.flow.on_recall(turn) or session.reply
        storing.store(turn.frames, session)
        session.advance(_with_names(text, files), reply, work.usage, self.clock())
        session.completed = turn.step.options.terminal
        session.standing_question = turn.standing_question if turn.is_aside or reply is turn.last_reply else None
        session.unread = work.unread
        if awaited := sum(errand.is_awaited for errand in work.errands):
            if session.completed:
                raise errors.FlowError("a turn that ends its session cannot `wait_for` a job: use `later`")
            session.batch = Batch(secrets.token_hex(16), awaited)
        elif is_outdated or turn.frames[0] is not first_frame:  # it has started over, and waits no more
            session.batch = None
        trace.step, trace.state_after = turn.frame.step_name, storing.snapshot(session)
        return turn, [session.put(key), *work.writes.values(), *issue(work.errands, key, session.batch)]

    async def after_conflict(self, work: Work) -> tuple[Work, answering.Beginning | None]:
        """How the turn is run again: as before, or, where a count is full, by the flow's route for that."""
        counts = [write for write in work.writes.values() if isinstance(write, Count) and write.limit is not None]
        records = await self.host.store.read_many([count.key for count in counts]) if counts else {}
        full = next((count for count in counts if count.overfills(records.get(count.key))), None)
        fallback = work.fallbacks.get(full.key) if full else None
        # With no route, it gets one more run, in which the flow's own reads may show that the count is full.
        gives_up = fallback or (full and work.met_full_count)
        return work.again(met_full_count=bool(full)), answering.after_full_count(fallback) if gives_up else None

    async def read(self, key: str) -> Session | None:
        record = await self.host.store.read(key)
        return Session.from_record(record) if record else None

    async def _open(self, session_id: str, message: Message, key: str | None, owner: str | None) -> Session:
        if message.flow and message.flow not in self._flows:
            raise errors.UnknownFlow
        if message.session:
            if message.after:
                raise errors.NotCompleted
            session = await self._load(session_id, owner)
            if message.flow and message.flow != session.flow:
                raise errors.OtherFlow
            return session
        opened = await self.read(session_key(session_id)) if requests.is_repeatable(key) else None
        if opened and opened.expires > self.clock():
            return opened
        session = Session(flow=message.flow or self.flows[0].name, owner=owner)
        session.record_version = opened.record_version if opened else 0
        if message.after:
            self._carry_over(await self._load(message.after, owner), session, message.flow)
        return session

    async def _take_files(self, session: Session, ids: list[str]) -> "list[File]":
        if not (self.host.files and self._flows[session.flow].takes_files):
            raise errors.TakesNoFiles
        files = await self.host.files.find(ids, session.owner)
        session.files = [*dict.fromkeys([*session.files, *ids])][-FILES:]
        return files

    def _carry_over(self, earlier: Session, session: Session, flow: str | None) -> None:
        if not earlier.completed:
            raise errors.NotCompleted
        session.flow, session.context = flow or earlier.flow, earlier.context
        if session.flow == earlier.flow:
            with suppress(storing.Outdated):
                [ended] = storing.restore(self._flows[earlier.flow], earlier)
                session.state = ended.state.carried_over().model_dump(mode="json", round_trip=True)

    async def _load(self, session_id: str, owner: str | None) -> Session:
        session = await self.read(session_key(session_id))
        if not session or session.owner != owner or session.expires <= self.clock():
            raise errors.UnknownSession
        if session.flow not in self._flows:
            raise errors.UnknownFlow
        return session

    def _turn(self, session: Session, text: str, work: Work) -> tuple[Turn[Any], bool]:
        """A turn in the session, and whether that had to start afresh."""
        flow = self._flows[session.flow]
        turn: Turn[Any] = Turn(work, [], text, session.context, session.owner)
        if not session.revision:
            carried = flow.state.model_validate(session.state, by_name=True) if session.state else None
            turn.frames = [Frame.new(flow, carried)]
            return turn, False
        try:
            turn.frames = storing.restore(flow, session)
        except storing.Outdated as part:
            current_trace().failures["state"] = str(part)
            turn.frames = [Frame.new(flow)]
            return turn, True
        turn.last_reply, turn.standing_question = session.reply, session.standing_question
        turn.transcript = session.transcript
        return turn, False

    async def _recalled(self, session_id: str, session: Session) -> Reply:
        turn, is_outdated = self._turn(session, "", self.new_work(self.turn_seconds))
        if not is_outdated:
            session.reply = await turn.flow.on_recall(turn) or session.reply
        return reply_of(session_id, session, turn, await self._progress(session))

    async def _progress(self, session: Session) -> Pending | None:
        if session.batch is None:
            return None
        record = await self.host.store.read(session.batch.progress_key)
        return Pending(done=record.data["done"] if record else 0, total=session.batch.size)

    async def _commit(self, writes: Sequence[Write], receipt: Receipt) -> bool:
        """False if another write got there first: to the session, or to a record that the turn staged."""
        try:
            await self.host.commit(writes)
        except (Conflict, errors.StoreUnavailable) as failure:
            # It may have landed with its acknowledgement lost, and even have conflicted with its own retry.
            stored = await self.read(writes[0].key)
            landed = stored is not None and receipt in stored.receipts
            if landed or isinstance(failure, Conflict):
                return landed
            raise
        return True

    async def _charge(self, key: str, usage: Usage) -> None:
        """A turn that fails applies nothing, but the tokens that it spent count against its session."""
        for _ in range(ATTEMPTS if usage.tokens else 0):
            with suppress(Conflict, errors.StoreUnavailable):
                if session := await self.read(key):
                    session.tokens += usage.tokens
                    await self.host.store.commit([session.put(key)])
                return


def _with_names(text: str, files: "Sequence[File]") -> str:
    """A message as the transcript shows it. web/conversation.js words one in the same way."""
    if not files:
        return text
    more = f" and {len(files) - NAMED_FILES} more" if len(files) > NAMED_FILES else ""
    return f"{text}\nAttached: {', '.join(file.name for file in files[:NAMED_FILES])}{more}".strip()
