"""Any MCP server over HTTP. A call is one request, until the server shows that it needs the SDK's client."""

import re
from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import httpx2

from chat_fn.adapters.mcp_http import http_client, post_statuses
from chat_fn.adapters.mcp_request import ProtocolError, ToolResult, Unfinished, post_call
from chat_fn.engine.errors import McpUnavailable
from chat_fn.engine.trace import Diagnosis
from shared.startup import loading

if TYPE_CHECKING:
    from chat_fn.adapters.mcp_sdk import Dialect, Sessions

TURNED_AWAY = {400, 404, 405, 406}  # how an older server answers a request that skips its handshake
REDIRECTED = {307, 308}
HEADER_MISMATCH = -32020  # the tool wants some of its arguments in headers too
PLAIN_NAME = re.compile(r"[A-Za-z0-9_./-]+")  # of a tool. Any other has to be encoded for its header


class McpClient:
    """Calls share connections, so an instance belongs to one event loop.

    A call is sent again, once, only if it cannot have run or if the server says that a repeat is harmless.
    """

    def __init__(
        self,
        url: str,
        key: Callable[[], str | None] = lambda: None,
        *,
        transport: httpx2.AsyncBaseTransport | None = None,
    ) -> None:
        self._url = url
        self._new_http = partial(http_client, url, key, transport)
        self._http = self._new_http()
        self._dialect: Dialect | None = None  # until the server has shown it
        self._needs_sdk = False

    async def call(self, tool: str, arguments: dict[str, Any]) -> Any:
        try:
            try:
                result = await self._send(tool, arguments)
            except _Failed as failure:
                if not await self._may_resend(tool, failure):
                    raise
                result = await self._send(tool, arguments)
        except _Failed as failure:
            raise McpUnavailable(f"the call of {tool} failed") from failure.diagnosis
        return result.value(tool)

    async def aclose(self) -> None:
        await self._http.aclose()

    @cached_property
    def _sdk(self) -> "Sessions":
        with loading():
            from chat_fn.adapters.mcp_sdk import Sessions

        return Sessions(self._url, self._http, self._new_http)

    async def _send(self, tool: str, arguments: dict[str, Any]) -> ToolResult:
        by_sdk = self._needs_sdk or not PLAIN_NAME.fullmatch(tool)
        with post_statuses() as statuses:
            try:
                if by_sdk:
                    return await self._sdk.call(self._dialect or "stateless", tool, arguments)
                return await self._call_directly(tool, arguments)
            except Exception as error:
                raise _Failed(error, statuses[-1] if statuses else 0, by_sdk) from error

    async def _call_directly(self, tool: str, arguments: dict[str, Any]) -> ToolResult:
        result = await post_call(self._http, self._url, tool, arguments)
        if self._dialect is None:  # some older servers overlook the revision and run the call
            self._speak("stateless" if result.result_type else "handshake")
        if isinstance(result, Unfinished):
            return await self._sdk.call("stateless", tool, arguments, result.request_state)
        return result

    async def _may_resend(self, tool: str, failure: "_Failed") -> bool:
        if failure.is_network_fault:  # such as a kept connection that died while Lambda was frozen
            return failure.never_left or await self._is_harmless(tool)
        if failure.by_sdk or not (failure.was_turned_away or failure.is_protocol_error):
            return False
        if self._dialect is None and (found := await self._sdk.find_dialect(or_sse=failure.was_turned_away)):
            self._speak(found)
        self._needs_sdk |= failure.needs_sdk
        # An older server that took the request, and then gave an error, may have run the tool.
        return self._needs_sdk and (failure.was_turned_away or await self._is_harmless(tool))

    def _speak(self, dialect: "Dialect") -> None:
        self._dialect = dialect
        self._needs_sdk |= dialect != "stateless"

    async def _is_harmless(self, tool: str) -> bool:
        return await self._sdk.is_harmless(self._dialect or "stateless", tool)


class _Failed(Exception):
    """One sending of a call, and what is known of how far it got. `status` is that of its last answered POST."""

    def __init__(self, cause: Exception, status: int, by_sdk: bool) -> None:
        self.cause, self.status, self.by_sdk = cause, status, by_sdk
        code = cause.code if isinstance(cause, ProtocolError) else None
        self.is_network_fault = isinstance(cause, httpx2.TransportError)
        self.never_left = isinstance(cause, httpx2.ConnectError)
        self.was_turned_away = status in TURNED_AWAY | REDIRECTED
        self.is_protocol_error = status == 200 and code is not None
        self.needs_sdk = status in REDIRECTED or code == HEADER_MISMATCH

    @property
    def diagnosis(self) -> Exception:
        """For the log."""
        return Diagnosis(f"HTTP {self.status}") if self.status >= 300 else self.cause
