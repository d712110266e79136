"""The one MCP client, against servers of the official SDK."""

import asyncio
import json
import socket
import threading
import time
from base64 import b64decode
from contextlib import aclosing, contextmanager
from typing import Annotated

import httpx2
import pytest
from mcp import MCPError
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp_types import INVALID_PARAMS, CallToolResult, InputRequiredResult, TextContent, ToolAnnotations
from pydantic import Field

from chat_fn.adapters.mcp_client import McpClient
from chat_fn.adapters.mcp_sdk import InProcessClient
from chat_fn.app import app
from chat_fn.engine import McpRefused, McpSlow, McpUnavailable
from chat_fn.engine.mcp import Mcp
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from harness.dynamodb import client as aws
from harness.gateway import serve_handler
from tests.support.mcp import older, redirected, serve_asgi

pytestmark = pytest.mark.anyio

KINDS = {
    "stateless": lambda server: server.streamable_http_app(json_response=True),
    "stateless, with SSE replies": lambda server: server.streamable_http_app(),
    "with sessions": lambda server: older(server.streamable_http_app(json_response=True)),
    "with sessions and SSE replies": lambda server: older(server.streamable_http_app()),
    "with a handshake alone": lambda server: older(server.streamable_http_app(stateless_http=True)),
    "lenient": lambda server: older(server.streamable_http_app(stateless_http=True), checks_version=False),
    "redirected": lambda server: redirected(server.streamable_http_app(streamable_http_path="/mcp/v2")),
    "redirected, with sessions": lambda server: redirected(
        older(server.streamable_http_app(streamable_http_path="/mcp/v2"))
    ),
    "HTTP and SSE": lambda server: server.sse_app(sse_path="/mcp"),
}


@pytest.fixture
def anyio_backend():
    return "asyncio"


def diary(held):
    server = MCPServer("diary", log_level="CRITICAL")

    @server.tool(annotations=ToolAnnotations(read_only_hint=True))
    async def slots(day: str) -> list[str]:
        return [f"{day} 9:00", f"{day} 11:30"]

    @server.tool()
    async def hold(slot: str) -> int:
        held.append(slot)
        if slot == "taken":
            raise ToolError("That one has gone.")
        if slot == "odd":
            raise MCPError(INVALID_PARAMS, "Found odd only after it was held.")
        await asyncio.sleep(3 if slot == "slow" else 0)
        return len(held)

    @server.tool()
    async def echo(texts: list[str]) -> CallToolResult:
        return CallToolResult(content=[TextContent(text=text) for text in texts])

    @server.tool()
    async def hold_at(clinic: Annotated[str, Field(json_schema_extra={"x-mcp-header": "Clinic"})]) -> int:
        held.append(clinic)
        return len(held)

    @server.tool()
    async def hold_in_two_steps(context: Context) -> int | InputRequiredResult:
        held.append(context.request_state)
        return len(held) if context.request_state else InputRequiredResult(request_state="half way")

    @server.tool(name="réserver")
    async def reserve(context: Context) -> int:
        await context.report_progress(1, 2)
        held.append("réservé")
        return len(held)

    return server


@pytest.fixture(scope="module", params=[*KINDS, "in process"])
def served(request):
    held = []
    if request.param == "in process":
        yield (lambda: InProcessClient(diary(held))), held
    else:
        with serve_asgi(KINDS[request.param](diary(held))) as url:
            yield (lambda: McpClient(f"{url}/mcp")), held


@pytest.fixture
def held(served):
    served[1].clear()
    return served[1]


@pytest.fixture
async def mcp(served):
    """A client that has yet to learn what the server speaks."""
    client = served[0]()
    yield Mcp("diary", client, 20)
    if isinstance(client, McpClient):
        await client.aclose()


async def test_first_calls_at_once_each_act_once(mcp, held):
    counts = await asyncio.gather(*(mcp.call("hold", {"slot": slot}, returns=int) for slot in "abc"))
    assert sorted(held) == ["a", "b", "c"] and max(counts) == 3
    assert await mcp.call("slots", {"day": "Mon"}, returns=list[str]) == ["Mon 9:00", "Mon 11:30"]


async def test_a_result_may_be_only_text(mcp):
    for texts, returns, result in [
        (['{"free": 2}'], dict[str, int], {"free": 2}),
        (["Closed on Monday"], str, "Closed on Monday"),
        (["42"], str, "42"),
        (["42"], int, 42),
        (['{"at": 9}', '{"at": 11}'], list[dict[str, int]], [{"at": 9}, {"at": 11}]),
    ]:
        assert await mcp.call("echo", {"texts": texts}, returns=returns) == result


async def test_a_tools_own_error_is_a_refusal(mcp, held):
    with pytest.raises(McpRefused, match="That one has gone"):
        await mcp.call("hold", {"slot": "taken"}, returns=int)
    assert held == ["taken"]


async def test_a_protocol_error_after_an_effect_is_not_taken_for_an_older_server(mcp, held):
    with pytest.raises(McpUnavailable):
        await mcp.call("hold", {"slot": "odd"}, returns=int)
    assert held == ["odd"]


async def test_the_deadline_holds(mcp, held):
    await mcp.call("slots", {"day": "Mon"}, returns=list[str])
    started = time.monotonic()
    with pytest.raises(McpSlow):
        await Mcp("diary", mcp.server, 0.5).call("hold", {"slot": "slow"}, returns=int)
    assert time.monotonic() - started < 2.9 and held.count("slow") <= 1


@pytest.mark.parametrize(
    ("tool", "arguments", "effects"),
    [
        ("hold_at", {"clinic": "north"}, ["north"]),
        ("hold_in_two_steps", {}, [None, "half way"]),
        ("réserver", {}, ["réservé"]),
    ],
)
async def test_a_tool_that_needs_more_than_a_plain_request_acts_once(tool, arguments, effects):
    held = []
    with serve_asgi(KINDS["stateless"](diary(held))) as url:
        async with aclosing(McpClient(f"{url}/mcp")) as client:
            await client.call("slots", {"day": "Mon"})
            assert await Mcp("diary", client, 20).call(tool, arguments, returns=int) == len(effects)
    assert held == effects


@pytest.mark.parametrize("kind", KINDS)
async def test_a_reply_that_is_too_large_is_given_up(kind, monkeypatch):
    monkeypatch.setattr("chat_fn.adapters.mcp_http.MAX_REPLY_BYTES", 20_000)
    with serve_asgi(KINDS[kind](diary([]))) as url:
        async with aclosing(McpClient(f"{url}/mcp")) as client:
            with pytest.raises(McpUnavailable) as failure:
                await Mcp("diary", client, 20).call("echo", {"texts": ["x" * 20_000]}, returns=str)
            assert not isinstance(failure.value, McpSlow)
            assert await client.call("echo", {"texts": ["short"]}) == "short"


async def test_a_server_that_stops_answering_cannot_hold_a_call_by_its_session():
    inner, released = KINDS["with sessions"](diary([])), threading.Event()

    async def stalls_at_the_end(scope, receive, send):
        if scope.get("method") == "DELETE":
            await asyncio.to_thread(released.wait, 30)
        await inner(scope, receive, send)

    with serve_asgi(stalls_at_the_end) as url:
        async with aclosing(McpClient(f"{url}/mcp")) as client:
            assert await Mcp("diary", client, 10).call("hold", {"slot": "a"}, returns=int) == 1
        released.set()


@contextmanager
def losing_the_first_reply(held):
    """A gateway that passes the first request on, and then drops the connection."""
    with serve_asgi(KINDS["stateless"](diary(held))) as behind:
        methods = []

        def forward(event, context):
            body = b64decode(event["body"])
            headers = {name: value for name, value in event["headers"].items() if name != "host"}
            reply = httpx2.post(f"{behind}/mcp", content=body, headers=headers, trust_env=False)
            methods.append(json.loads(body)["method"])
            if len(methods) == 1:
                raise ConnectionResetError
            return {
                "statusCode": reply.status_code,
                "headers": {"content-type": "application/json"},
                "body": reply.text,
            }

        with serve_handler(forward) as url:
            yield f"{url}/mcp", methods


async def test_a_call_whose_reply_is_lost_is_not_sent_again():
    held = []
    with losing_the_first_reply(held) as (url, methods):
        async with aclosing(McpClient(url)) as client:
            with pytest.raises(McpUnavailable):
                await client.call("hold", {"slot": "a"})
    assert (held, methods) == (["a"], ["tools/call", "tools/list"])


async def test_unless_the_tool_only_reads():
    with losing_the_first_reply([]) as (url, methods):
        async with aclosing(McpClient(url)) as client:
            assert await client.call("slots", {"day": "Mon"}) == {"result": ["Mon 9:00", "Mon 11:30"]}
    assert methods == ["tools/call", "tools/list", "tools/call"]


async def test_a_call_that_never_left_is_sent_again():
    held = []
    with socket.socket() as closed, serve_asgi(KINDS["stateless"](diary(held))) as url:
        closed.bind(("127.0.0.1", 0))
        wrong_ports = [closed.getsockname()[1]]

        class RefusedOnce(httpx2.AsyncHTTPTransport):
            async def handle_async_request(self, request):
                if wrong_ports:
                    request.url = request.url.copy_with(port=wrong_ports.pop())
                return await super().handle_async_request(request)

        async with aclosing(McpClient(f"{url}/mcp", transport=RefusedOnce())) as client:
            await client.call("hold", {"slot": "a"})
    assert held == ["a"]


@pytest.mark.parametrize("where", ["variable", "secret"])
async def test_each_server_gets_its_own_key_alone(where, table_env, moto, monkeypatch):
    for name, value in table_env.items():
        monkeypatch.setenv(name, value)
    keys, inner, seen = "diary=one, other=two", KINDS["stateless"](diary([])), []
    secret = aws(moto, "secretsmanager").create_secret(Name=table_env["FRONTDESK_TABLE"], SecretString=keys)["ARN"]
    environ = {"FRONTDESK_MCP_KEYS": keys} if where == "variable" else {"FRONTDESK_MCP_SECRET": secret}

    async def noting(scope, receive, send):
        if scope["type"] == "http":
            seen.append(dict(scope["headers"]).get(b"authorization"))
        await inner(scope, receive, send)

    with serve_asgi(noting) as url:
        environ["FRONTDESK_MCP"] = f"diary={url}/mcp,keyless={url}/mcp"
        servers = wire(app, Settings.read(environ=environ), None).conversations.host.servers
        for name in ("diary", "keyless"):
            await servers[name].call("slots", {"day": "Mon"})
    assert seen == [b"Bearer one", None]
