"""For testing flows: a model that follows a script, and a conversation held in this process."""

import asyncio
import json
import weakref
from collections import deque
from collections.abc import AsyncIterator, Coroutine, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from chat_fn import App
from chat_fn.adapters.deferred import DeferredMcp
from chat_fn.adapters.folder import Folder
from chat_fn.engine import Call, Flow
from chat_fn.engine.errors import ModelUnavailable, TakesNoFiles
from chat_fn.engine.examples import Pointer
from chat_fn.engine.files import PDF
from chat_fn.engine.files.keeping import place_of
from chat_fn.engine.mcp import McpServer
from chat_fn.engine.messages import Message, Reply
from chat_fn.engine.model import Model, ModelReply, ModelRequest
from chat_fn.engine.pointing import answer_with
from chat_fn.engine.runtime.worker import Worker
from chat_fn.engine.store import Store
from chat_fn.engine.trace import Trace, tracing
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.check import check_flows
from frontdesk.sqlite import SqliteStore

if TYPE_CHECKING:
    from mcp.server import MCPServer, Server

    from frontdesk.catalogue import CataloguePricing

__all__ = ["CataloguePricing", "Conversation", "MemoryStore", "ModelUnavailable", "ScriptedModel", "call", "pointing"]

T = TypeVar("T")
Line = str | Call | Sequence[Call] | Exception


def __getattr__(name: str) -> Any:
    """The hotel's prices are imported only for a test that asks for them."""
    if name != "CataloguePricing":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from frontdesk.catalogue import CataloguePricing

    return CataloguePricing


class MemoryStore(SqliteStore):
    """An empty store that lasts as long as the test. Give one to several conversations, and they share it."""

    def __init__(self) -> None:
        super().__init__(":memory:")


def call(tool: str, /, **arguments: Any) -> Call:
    return Call(tool, json.dumps(arguments, default=str))


def pointing(*acts: tuple[str, str, str]) -> str:
    """A model's line for a form or the hotel: for each act, the user's own words, their kind, and a plain version."""
    return answer_with(Pointer(kind, quote, plainly) for quote, kind, plainly in acts)


class ScriptedModel:
    """Gives its lines in order: text, a call, several calls, or an exception to raise.

    It fails the test when asked for more, and at the end of a `with` block if any are left.
    """

    def __init__(self, *script: Line) -> None:
        self.script = deque(script)
        self.requests: list[ModelRequest] = []

    async def respond(self, request: ModelRequest) -> ModelReply:
        self.requests.append(request)
        if not self.script:
            raise AssertionError(f"The model's script ran out at: {request.history[-1:]}")
        line = self.script.popleft()
        if isinstance(line, Exception):
            raise line
        if isinstance(line, str):
            return ModelReply(text=line)
        return ModelReply(calls=[line] if isinstance(line, Call) else line)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        if self.script and not error_type:
            raise AssertionError(f"Part of the model's script went unused: {[*self.script]}")


class Conversation:
    """One session of your flow or your app's default flow, which is checked first, or of a shipped one by name.

    `mcp` gives MCP servers by name, in place of an app's own: each an SDK server, a URL, or an object with `call`.
    Share a `store` between conversations, as a deployment does.
    Use it in a `with` block to have a ScriptedModel's unused lines fail the test.
    """

    def __init__(
        self,
        flow: App | Flow[Any] | type[Flow[Any]] | str = "hotel",
        model: Model | None = None,
        *,
        readers: bool = True,
        today: date | None = None,
        store: Store | None = None,
        mcp: "Mapping[str, McpServer | MCPServer | Server[Any] | str] | None" = None,
        owner: str | None = None,
    ) -> None:
        settings = Settings.read(environ={"FRONTDESK_CURRENT_DATE": str(today or "")})
        self.store = store or MemoryStore()
        servers = {name: _as_server(server) for name, server in (mcp or {}).items()}
        self.conversations = wire(_app_of(flow), settings, self.store, servers, model, local=True).conversations
        if not isinstance(flow, str):
            check_flows(self.conversations)
        self.host = self.conversations.host
        self.host.readers = readers
        self.flow = flow if isinstance(flow, str) else self.conversations.flows[0].name
        self.owner = owner
        self.session: str | None = None
        self.trace = Trace()  # of the last turn
        self._loop = asyncio.new_event_loop()  # one for all turns, as clients keep their connections
        weakref.finalize(self, self._loop.close)

    def say(
        self,
        message: str | None = None,
        *,
        context: Any = None,
        key: str | None = None,
        after: str | None = None,
        files: Sequence[Path | tuple[str, bytes] | str] = (),
    ) -> Reply:
        """Each of `files` is a Path, a name with its bytes, or an id from `upload`."""
        ids = [file if isinstance(file, str) else self.upload(file) for file in files]
        request = Message(
            message=message, session=self.session, after=after, flow=self.flow, context=context, files=ids
        )
        reply = self._run(self.conversations.talk(request, key=key, owner=self.owner))
        self.session = reply.session
        return reply

    def upload(self, file: Path | tuple[str, bytes]) -> str:
        """Store a file as this conversation's owner, and give its id."""
        name, data = (file.name, file.read_bytes()) if isinstance(file, Path) else file
        if not (self.host.files and isinstance(self.host.files.shelf, Folder)):
            raise TakesNoFiles

        async def chunks() -> AsyncIterator[bytes]:
            yield data

        file_id, _ = self._run(self.host.files.expect(name, len(data), PDF, self.owner))  # its bytes decide its type
        self._run(self.host.files.shelf.write(place_of(file_id), chunks()))
        return file_id

    def recall(self) -> Reply:
        """The latest reply, as a client gets it on a reload or once jobs have added to it."""
        return self._run(self.conversations.recall(self.session or "", self.owner)).reply

    def run_jobs(self) -> int:
        """Run every stored job, and any that those ask for, and give their number. One that fails raises here."""
        worker, done = Worker(self.conversations), 0
        while tickets := self._run(worker.waiting()):
            for ticket in tickets:
                self._run(worker.run(ticket.key))
            done += len(tickets)
        return done

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        if isinstance(self.host.model, ScriptedModel):
            self.host.model.__exit__(error_type)

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        """On the caller's thread, to which its services may be bound, unless an async test has a loop running there."""
        with tracing(Trace()) as self.trace:
            if not _has_running_loop():
                return self._loop.run_until_complete(work)
            with ThreadPoolExecutor(1) as thread:
                return thread.submit(copy_context().run, self._loop.run_until_complete, work).result()


def _has_running_loop() -> bool:
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False


def _app_of(flow: App | Flow[Any] | type[Flow[Any]] | str) -> App:
    if isinstance(flow, str):
        from chat_fn.app import app

        return app
    return flow if isinstance(flow, App) else App([flow])


def _as_server(server: Any) -> McpServer:
    if isinstance(server, str):
        return DeferredMcp.at(server)
    return server if hasattr(server, "call") else DeferredMcp.in_process(lambda: server)
