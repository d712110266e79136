"""A tool call as revision 2026-07-28 of MCP makes it: one POST, with no handshake. It needs none of the SDK."""

from typing import Any, Literal

import httpx2
from pydantic import ValidationError
from pydantic_core import from_json, to_json

from chat_fn.engine.errors import McpRefused
from chat_fn.engine.trace import Diagnosis
from shared.wire import Wire

REVISION = "2026-07-28"
_META = {
    "io.modelcontextprotocol/protocolVersion": REVISION,
    "io.modelcontextprotocol/clientInfo": {"name": "frontdesk", "version": "1"},
    "io.modelcontextprotocol/clientCapabilities": {},
}
_HEADERS = {
    "accept": "application/json, text/event-stream",
    "content-type": "application/json",
    "mcp-protocol-version": REVISION,
    "mcp-method": "tools/call",
}


class ProtocolError(Diagnosis):
    """The server answered with an error of JSON-RPC."""

    def __init__(self, code: int) -> None:
        super().__init__(f"MCP error {code}")
        self.code = code


class Content(Wire):
    type: str
    text: str = ""


class ToolResult(Wire):
    result_type: Literal["complete"] | None = None  # older servers give none
    content: list[Content]
    structured_content: Any = None
    is_error: bool = False

    def value(self, tool: str) -> Any:
        texts = [part.text for part in self.content if part.type == "text"]
        if self.is_error:
            raise McpRefused(f"{tool} refused: {' '.join(texts)}")
        if self.structured_content is not None or not texts:
            return self.structured_content
        values = [_read(text) for text in texts]  # older servers give a list as one text for each item
        return values if len(values) > 1 else values[0]


class Unfinished(Wire):
    """The server asks to be called again with this state."""

    result_type: Literal["input_required"]
    request_state: str


class _Error(Wire):
    code: int


class _Message(Wire):
    jsonrpc: Literal["2.0"]
    result: ToolResult | Unfinished | None = None  # a notification has neither this nor an error
    error: _Error | None = None


async def post_call(
    http: httpx2.AsyncClient, url: str, tool: str, arguments: dict[str, Any]
) -> ToolResult | Unfinished:
    params = {"name": tool, "arguments": arguments, "_meta": _META}
    body = to_json({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
    try:
        async with http.stream("POST", url, content=body, headers=_HEADERS | {"mcp-name": tool}) as response:
            answer = await _answer(response)
    except ValidationError:
        raise Diagnosis("reply malformed") from None
    if answer.error:
        raise ProtocolError(answer.error.code)
    if not (answer.result and response.is_success):
        raise Diagnosis("reply malformed")
    return answer.result


async def _answer(response: httpx2.Response) -> _Message:
    """A server may send it as the body, or as the last of a stream of events."""
    if not response.headers.get("content-type", "").lower().startswith("text/event-stream"):
        return _Message.model_validate_json(await response.aread())
    async for event in httpx2.EventSource(response):
        if event.event == "message" and event.data:
            message = _Message.model_validate_json(event.data)
            if message.result or message.error:
                return message
    raise httpx2.ReadError("the stream ended with no answer")


def _read(text: str) -> Any:
    """JSON, or else plain text. "42" stays text, which validates as a str and as an int alike."""
    try:
        value = from_json(text)
    except ValueError:
        return text
    return text if isinstance(value, int | float) else value
