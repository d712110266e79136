"""Running stored jobs. Any job may be run again at any point, by several workers at once."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from chat_fn.engine.errands import arguments_of, new_job
from chat_fn.engine.errors import FlowError, StoreUnavailable, WriteConflict
from chat_fn.engine.flow import Flow
from chat_fn.engine.job import Job, NotYet
from chat_fn.engine.model import RateLimited
from chat_fn.engine.routes import Route
from chat_fn.engine.runtime.answering import Beginning, without_results
from chat_fn.engine.runtime.conversations import ATTEMPTS, Conversations
from chat_fn.engine.runtime.session import Batch, Session
from chat_fn.engine.runtime.tickets import FORMAT, JOBS, Ticket, delete_all, issue
from chat_fn.engine.schema import type_hints
from chat_fn.engine.store import Conflict, Count, Delete, Put, Record, Write
from chat_fn.engine.trace import current_trace
from chat_fn.engine.turn import Turn
from chat_fn.engine.visitors import job_visitor

JOB_ATTEMPTS = 5
# A queue delivers once more before it sets a job aside, since a worker that is killed cannot tell a waiting user.
JOB_DELIVERIES = JOB_ATTEMPTS + 1
RESULT_SECONDS = 7 * 24 * 3600  # results go once they are delivered; this is for a batch that never completes
LONGEST_WAIT_SECONDS = 900  # SQS delays a message no longer
UNNAMED_WAIT_SECONDS = 2  # for a rate limit that names no time, as Bedrock's does not


@dataclass
class Worker:
    conversations: Conversations
    job_seconds: float = 50
    jobs_at_once: int = 10  # for whoever hands it jobs, where no queue does
    # By job, the time that a model's rate limit named. Until then the others of its kind wait too.
    _held_until: dict[tuple[str, str], float] = field(default_factory=dict)

    async def waiting(self) -> list[Ticket]:
        """Every job that is not done, but for those that a later release stored. This scans the store."""
        records = self.conversations.host.store.scan(JOBS)
        return [Ticket.from_record(record) async for record in records if record.data["format"] <= FORMAT]

    async def ask_for_chores(self) -> None:
        """Store each flow's chores as jobs. This is called every hour."""
        for flow in with_subflows(self.conversations.flows):
            for chore in flow.chores:
                await self.conversations.host.commit([new_job(flow, chore)])

    async def run(self, key: str, attempt: int = 1, *, may_wait: bool = True) -> None:
        """Do the job, unless it is done. If this raises, the job is still stored, and has to be run again.

        NotYet is no failure. A job that `may_wait` no longer fails in its place.
        """
        store = self.conversations.host.store
        if (record := await store.read(key)) is None:
            return
        ticket = Ticket.from_record(record)
        current_trace().flow, current_trace().step = ticket.flow, ticket.name
        if ticket.followers:
            with suppress(Conflict):  # another worker has done it
                await self.conversations.host.commit(ticket.unbundled())
            return await self.run(key, attempt, may_wait=may_wait)
        job_visitor.set(ticket.visitor)
        if not ticket.is_done:
            await self._attempt(ticket, attempt, may_wait)
        if ticket.session and ticket.batch:
            await self._deliver(ticket.session, ticket.batch, attempt)
            await store.commit([Delete(key)])

    async def _attempt(self, ticket: Ticket, attempt: int, may_wait: bool) -> None:
        if ticket.batch and attempt > JOB_ATTEMPTS:  # to run it again might only kill this worker too
            current_trace().failures["job"] = "cut off"
            return await self._mark_done(ticket, None, 0, [])
        kind, clock = (ticket.flow, ticket.name), self.conversations.clock
        if may_wait and (held := self._held_until.get(kind, 0) - clock()) > 0:
            raise NotYet(held)
        work = self.conversations.new_work(self.job_seconds)
        current_trace().usage = work.usage
        if ticket.session and ticket.batch:
            work.token_budget = await self._tokens_left(ticket.session, ticket.batch)
        try:
            flow, function = self._find(ticket.flow, ticket.name)
            arguments = arguments_of(function).model_validate_json(ticket.arguments)
            async with asyncio.timeout(self.job_seconds):
                result = await function(Job(ticket.key.removeprefix(JOBS), attempt, work, flow), **dict(arguments))
            outcome = _results_of(function).dump_json(result).decode() if ticket.batch else None
            await self._mark_done(ticket, outcome, work.usage.tokens, [*work.writes.values(), *issue(work.errands)])
        except Exception as error:
            waits = may_wait and isinstance(error, NotYet | RateLimited)
            if ticket.batch and attempt >= JOB_ATTEMPTS and not waits:
                current_trace().failures["job"] = type(error).__name__  # a user is waiting, and must hear of it
                return await self._mark_done(ticket, None, work.usage.tokens, [])
            await self._charge(ticket.batch, work.usage.tokens)
            if waits and isinstance(error, RateLimited):
                asked = UNNAMED_WAIT_SECONDS if error.retry_after is None else error.retry_after
                seconds = min(asked, LONGEST_WAIT_SECONDS)
                self._held_until[kind] = clock() + seconds
                raise NotYet(seconds) from error
            raise

    async def _tokens_left(self, session_key: str, batch: Batch) -> int:
        """What the session may still spend. If it waits no more there is nobody to charge, and so nothing."""
        records = await self.conversations.host.store.read_many([session_key, batch.progress_key])
        session = Session.from_record(records[session_key]) if session_key in records else None
        if session is None or session.batch != batch:
            return 0
        return self.conversations.session_tokens - session.tokens - _tokens_of(records.get(batch.progress_key))

    async def _charge(self, batch: Batch | None, tokens: int) -> None:
        """An attempt that fails has spent its tokens all the same."""
        if batch and tokens:
            with suppress(StoreUnavailable):
                await self.conversations.host.store.commit([_progress(batch, tokens=tokens)])

    async def _mark_done(self, ticket: Ticket, outcome: str | None, tokens: int, effects: list[Write]) -> None:
        done: list[Write] = [Delete(ticket.key, ticket.version)]
        if ticket.batch:
            expires = int(time.time()) + RESULT_SECONDS
            result = {"format": FORMAT, "flow": ticket.flow, "name": ticket.name, "result": outcome}
            done = [
                ticket.model_copy(update={"is_done": True, "arguments": ""}).put(),
                Put(ticket.batch.result_key(ticket.place), result, expires=expires),
                _progress(ticket.batch, done=1, tokens=tokens),
            ]
        try:
            await self.conversations.host.commit([*done, *effects])
        except Conflict:
            now = await self.conversations.host.store.read(ticket.key)
            if now and now.version == ticket.version:  # no other worker did it, so its own writes conflict
                raise WriteConflict from None

    async def _deliver(self, session_key: str, batch: Batch, attempt: int) -> None:
        """Once the whole batch is done, give its results to the session, as a turn with no message."""
        store = self.conversations.host.store
        progress = await store.read(batch.progress_key)
        if progress is None or progress.data["done"] < batch.size:
            return
        records = await store.read_many(batch.result_keys)
        tokens = _tokens_of(progress)

        async def with_results(turn: Turn[Any]) -> Route:
            return await turn.step.on_results(turn, [self._result(records.get(key)) for key in batch.result_keys])

        try:
            await self._end_wait(session_key, batch, tokens, with_results)
        except Exception as error:
            if attempt < JOB_ATTEMPTS:
                raise
            current_trace().failures["job"] = type(error).__name__
            await self._end_wait(session_key, batch, tokens, without_results)
        await delete_all(store, [*records, batch.progress_key])

    async def _end_wait(self, session_key: str, batch: Batch, tokens: int, begin: Beginning) -> None:
        conversations = self.conversations
        current_trace().session = session_key.partition("#")[2][:12]  # the digest that a turn logs
        work, instead = conversations.new_work(conversations.turn_seconds), None
        for _ in range(ATTEMPTS):
            session = await conversations.read(session_key)
            if session is None or session.batch != batch or session.expires <= conversations.clock():
                return
            session.batch, session.tokens = None, session.tokens + tokens
            _, writes = await conversations.advance(session_key, session, "", work, instead or begin)
            with suppress(Conflict):
                return await conversations.host.commit(writes)
            work, instead = await conversations.after_conflict(work)
        raise WriteConflict

    def _result(self, record: Record | None) -> Any:
        if record is None or record.data["result"] is None:
            return None
        _, function = self._find(record.data["flow"], record.data["name"])
        return _results_of(function).validate_json(record.data["result"])

    def _find(self, flow_path: str, job_name: str) -> tuple[Flow[Any], Callable[..., Any]]:
        for flow in with_subflows(self.conversations.flows):
            for function in flow.jobs:
                if (flow.path, function.__name__) == (flow_path, job_name):
                    return flow, function
        raise FlowError(f"a stored job needs {job_name} in the `jobs` of the flow {flow_path}")


def _progress(batch: Batch, *, done: int = 0, tokens: int) -> Count:
    return Count(batch.progress_key, {"done": done, "tokens": tokens}, expires=int(time.time()) + RESULT_SECONDS)


def _tokens_of(progress: Record | None) -> int:
    return int(progress.data.get("tokens", 0)) if progress else 0


def with_subflows(flows: Sequence[Flow[Any]]) -> Iterator[Flow[Any]]:
    for flow in flows:
        yield flow
        yield from with_subflows([*flow.called.values()])


@cache
def _results_of(function: Callable[..., Any]) -> TypeAdapter[Any]:
    return TypeAdapter(type_hints(function).get("return", Any))
