"""MCP through the official client, for all that one request cannot do. Importing this doubles a cold start."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal

import httpx2
from mcp import Client, MCPError
from mcp.client.sse import sse_client
from mcp.client.streamable_http import streamable_http_client
from mcp.server import MCPServer, Server
from mcp.shared.exceptions import ConnectionClosedError

from chat_fn.adapters.mcp_request import REVISION, ProtocolError, ToolResult
from chat_fn.engine.errors import McpUnavailable

# The ways of speaking to a server, newest first. "sse" is the transport of revision 2024-11-05.
Dialect = Literal["stateless", "handshake", "sse"]


@dataclass
class Sessions:
    """A session lasts for one call, so that none goes stale while Lambda is frozen."""

    url: str
    http: httpx2.AsyncClient
    new_http: Callable[[], httpx2.AsyncClient]  # the oldest transport closes the client that it is given

    async def call(
        self, dialect: Dialect, tool: str, arguments: dict[str, Any], request_state: str | None = None
    ) -> ToolResult:
        """Fails as `post_call` does. A failure before the call was sent is a ConnectError, if it is the network's."""
        was_sent, result = False, None
        try:
            async with self._connect(dialect) as client:
                was_sent = True
                result = await _call(client, tool, arguments, request_state)
        except Exception as error:
            if result is None:  # or it was only the end of the session that failed
                raise _translated(_first_cause(error), was_sent) from error
        return result

    async def find_dialect(self, *, or_sse: bool) -> Dialect | None:
        """None if the server does not answer."""
        with suppress(Exception):  # the call's own failure is the one to report
            async with _client(self._streamable(), "auto") as client:
                return "stateless" if client.protocol_version == REVISION else "handshake"
        if or_sse:
            with suppress(Exception):
                async with self._connect("sse"):
                    return "sse"
        return None

    async def is_harmless(self, dialect: Dialect, tool: str) -> bool:
        """Does the server mark the tool as read-only or idempotent?"""
        with suppress(Exception):
            async with self._connect(dialect) as client:
                page = await client.list_tools()
                while page.next_cursor and not any(listed.name == tool for listed in page.tools):
                    page = await client.list_tools(cursor=page.next_cursor)
            hints = (listed.annotations for listed in page.tools if listed.name == tool and listed.annotations)
            return any(hint.read_only_hint or hint.idempotent_hint for hint in hints)
        return False

    def _connect(self, dialect: Dialect) -> AbstractAsyncContextManager[Client]:
        if dialect == "sse":
            return _client(sse_client(self.url, httpx_client_factory=lambda *_, **__: self.new_http()), "legacy")
        return _client(self._streamable(), REVISION if dialect == "stateless" else "legacy")

    def _streamable(self) -> Any:
        return streamable_http_client(self.url, http_client=self.http, keep_open_on_network_error=True)


class InProcessClient:
    """An SDK server object, called with no HTTP between. Its lifespan runs around each call."""

    def __init__(self, server: MCPServer | Server[Any]) -> None:
        self._server = server

    async def call(self, tool: str, arguments: dict[str, Any]) -> Any:
        try:
            async with _client(self._server, REVISION) as client:
                result = await _call(client, tool, arguments)
        except Exception as error:
            raise McpUnavailable(f"the call of {tool} failed") from _first_cause(error)
        return result.value(tool)


@asynccontextmanager
async def _client(server: Any, mode: str) -> AsyncIterator[Client]:
    task = asyncio.current_task()
    try:
        # The SDK's own check of a result would cost a second request, for the schema.
        async with Client(server, mode=mode, validate_tool_results=False, cache=None) as client:
            yield client
    except Exception:
        if task and task.cancelling():  # an error in the SDK's tidying up has taken the place of the deadline's
            raise asyncio.CancelledError from None
        raise


async def _call(client: Client, tool: str, arguments: dict[str, Any], request_state: str | None = None) -> ToolResult:
    result = await client.call_tool(tool, arguments, request_state=request_state)
    return ToolResult.model_validate(result, from_attributes=True)


def _translated(cause: Exception, was_sent: bool) -> Exception:
    if isinstance(cause, ConnectionClosedError | httpx2.TransportError):
        return (httpx2.ReadError if was_sent else httpx2.ConnectError)("the connection failed")
    return ProtocolError(cause.code) if isinstance(cause, MCPError) else cause


def _first_cause(error: Exception) -> Exception:
    """The SDK's task groups wrap what went wrong."""
    return _first_cause(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error
