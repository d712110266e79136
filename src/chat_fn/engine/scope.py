"""What a turn and a job can both reach: the time, the store, MCP servers, jobs and children."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, Concatenate, Generic, Literal, ParamSpec, TypeVar, cast

from chat_fn.engine.errands import errand_for
from chat_fn.engine.errors import FlowError, McpUnavailable
from chat_fn.engine.flow import Flow
from chat_fn.engine.host import MCP_SECONDS, Host
from chat_fn.engine.mcp import Mcp
from chat_fn.engine.state import State
from chat_fn.engine.step import Services, Step
from chat_fn.engine.store import Count, Records
from chat_fn.engine.trace import timed
from chat_fn.engine.visitors import have_room
from chat_fn.engine.work import Work

if TYPE_CHECKING:
    from chat_fn.engine.files import Document, File

P = ParamSpec("P")
S = TypeVar("S", bound=Step[Any])
T = TypeVar("T", bound=State)


class Scope(ABC, Generic[Services]):
    work: Work

    @property
    @abstractmethod
    def flow(self) -> Flow[Services]: ...

    @property
    def services(self) -> Services:
        return self.flow.services

    @property
    def host(self) -> Host:
        return self.work.host

    @property
    def now(self) -> datetime:
        return self.host.now(self.flow.time_zone)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def seconds_left(self) -> float:
        return self.work.deadline - time.monotonic()

    @property
    def store(self) -> Records:
        """What has been committed. Reads do not see what is only staged."""
        return self.host.store

    def mcp(self, name: str) -> Mcp:
        if name not in self.host.servers:
            with timed(name):  # so that the log names it
                raise McpUnavailable(f"no MCP server is named {name}: add it to App(mcp=...) or FRONTDESK_MCP")
        seconds = min(self.host.server_seconds.get(name, MCP_SECONDS), self.seconds_left)
        return Mcp(name, self.host.servers[name], seconds)

    def later(self, job: Callable[Concatenate[Any, P], Awaitable[Any]], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Run one of the flow's jobs once this work has been committed, and only then."""
        self._send(job, args, kwargs, is_awaited=False)

    async def allow(self, kind: Literal["mails", "notes"], email: str | None = None) -> bool:
        """Count one against the visitor's limit, where there is one. False if they have reached it."""
        counts = self.host.visitors.use({kind: 1}, email) if self.host.visitors else []
        if not await have_room(self.store, [self._with_staged(count) for count in counts]):
            return False
        for count in counts:
            self.work.stage(count)
        return True

    async def read_file(self, file: File, *, max_pages: int = 100) -> Document:
        """Its checked contents. Raises BadFile, which names the file and the cause."""
        if self.host.files is None:
            raise FlowError(f"{type(self.flow).__name__} reads a file, so it needs `takes_files = True`")
        return await self.host.files.read(file, max_pages)

    async def run(self, child: type[S] | S, message: str | None = None, *, documents: Sequence[Document] = ()) -> S:
        """Run a step inline, with its own state and history, on the user's message or this one; and return it.

        Its model is shown the `documents`, or their text if it cannot see them. Failing both, this raises BadFile.
        """
        step = child.from_stored({}) if isinstance(child, type) else child.model_copy(deep=True)
        await self.work.inline.run_step(self, step, message, documents)
        return step

    async def run_flow(self, flow: type[Flow[Any]], state: T, message: str | None = None) -> T:
        """Run a subflow that asks the user nothing, from this state to its end; and return its state."""
        return cast(T, await self.work.inline.run_flow(self, self.flow.subflow(flow), state, message))

    def _with_staged(self, count: Count) -> Count:
        """The count, plus whatever this turn or job has already staged under its key."""
        earlier = self.work.writes.get(count.key)
        return count + earlier if isinstance(earlier, Count) else count

    def _send(self, job: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any], is_awaited: bool) -> None:
        self.work.errands.append(errand_for(self.flow, job, args, kwargs, is_awaited))
