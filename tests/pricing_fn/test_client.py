import asyncio
import base64
import json
import socket
from contextlib import aclosing
from types import SimpleNamespace

import httpx2
import pytest
from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.credentials import Credentials

from chat_fn.adapters.mcp_client import McpClient
from chat_fn.engine import McpRefused, McpSlow, McpUnavailable
from chat_fn.engine.mcp import Mcp
from chat_fn.engine.trace import Trace, tracing
from chat_fn.flows.hotel.pricing import search_hotels
from chat_fn.flows.hotel.services import Hotels
from harness import DATA
from harness.gateway import serve_handler
from pricing_fn.app import handler
from pricing_fn.server import create_app
from shared.pricing import Search
from shared.wire import CORRELATION_HEADER

pytestmark = pytest.mark.anyio

SEARCH = Search(
    start_date="2027-08-05",
    end_date="2027-08-07",
    hotel_ids=["alder-house"],
    room_types=["one bed", "two beds"],
    amenities=["freeWiFi"],
    budget={"max": 700},
    max_distance_miles={"airport": 20},
)


class Pricing(McpClient):
    async def search(self, search, seconds):
        """The hotel's own search. It is told of a failure while handling it, so that raises here."""

        def tell(reply):
            raise

        turn = SimpleNamespace(services=Hotels(DATA), mcp=lambda name: Mcp(name, self, seconds), tell=tell)
        return await search_hotels(turn, search)


def recording(events):
    return lambda event, context: events.append(event) or handler(event, context)


async def search_at(url, search=SEARCH, seconds=20, **options):
    async with aclosing(Pricing(f"{url}/mcp", **options)) as pricing:
        return await pricing.search(search, seconds)


async def failure_at(url, search=SEARCH, **options):
    with tracing(Trace()) as trace, pytest.raises(McpUnavailable) as raised:
        await search_at(url, search, **options)
    assert "Group" not in trace.failures["pricing"]
    return raised.value


async def test_a_search_is_one_request_that_carries_the_key(catalogue):
    events = []
    with serve_handler(recording(events)) as url, tracing(Trace()) as trace:
        assert await search_at(url, key=lambda: "secret") == catalogue.search(SEARCH)
    assert [event["headers"]["authorization"] for event in events] == ["Bearer secret"]
    assert trace.seconds["pricing"] > 0


async def test_concurrent_searches_keep_their_own_results_and_correlation_ids():
    async def search(limit):
        with tracing(Trace(correlation_id=f"turn={limit}é")):
            page = Search(start_date="2027-08-05", end_date="2027-08-07", limit=limit)
            return len((await pricing.search(page, 20)).hotels)

    events = []
    with serve_handler(recording(events)) as url:
        async with aclosing(Pricing(f"{url}/mcp")) as pricing:
            assert await asyncio.gather(*map(search, range(1, 21))) == [*range(1, 21)]
    assert len(events) == 20
    for event in events:
        limit = json.loads(base64.b64decode(event["body"]))["params"]["arguments"]["limit"]
        assert event["headers"][CORRELATION_HEADER] == f"turn={limit}%C3%A9"


async def test_a_dead_kept_connection_does_not_fail_a_search():
    events = []

    def drop_the_second(event, context):
        events.append(event)
        if len(events) == 2:
            raise ConnectionResetError
        return handler(event, context)

    with serve_handler(drop_the_second) as url:
        async with aclosing(Pricing(f"{url}/mcp")) as pricing:
            assert await pricing.search(SEARCH, 20) == await pricing.search(SEARCH, 20)
    methods = [json.loads(base64.b64decode(event["body"]))["method"] for event in events]
    assert methods == ["tools/call", "tools/call", "tools/list", "tools/call"]  # the list says that it only reads


async def test_no_answer_in_time_is_slow():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        error = await failure_at(f"http://127.0.0.1:{silent.getsockname()[1]}", seconds=0.1)
    assert type(error) is McpSlow


async def test_a_refused_connection_is_unavailable():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert type(await failure_at(f"http://127.0.0.1:{closed.getsockname()[1]}")) is McpUnavailable


@pytest.mark.parametrize(
    ("status", "content_type", "body"),
    [
        (202, "application/json", ""),
        (200, "text/html", "<p>Hello</p>"),
        (200, "text/event-stream", "data: hello\n\n"),
        (200, "application/json", "{"),
        (200, "application/json", '{"jsonrpc": "2.0", "id": 1, "result": {}}'),
    ],
)
async def test_an_answer_that_is_not_a_result_is_unavailable(status, content_type, body):
    reply = {"statusCode": status, "headers": {"content-type": content_type}, "body": body}
    with serve_handler(lambda event, context: reply) as url:
        assert type(await failure_at(url)) is McpUnavailable


@pytest.mark.parametrize("status", [403, 404, 429, 500])
async def test_the_log_shows_the_status_of_a_refusal(status):
    reply = {"statusCode": status, "headers": {"content-type": "application/json"}, "body": '{"message": "No"}'}
    replies = [reply]
    with serve_handler(lambda event, context: replies.pop() if replies else handler(event, context)) as url:
        async with aclosing(Pricing(f"{url}/mcp")) as pricing:
            with tracing(Trace()) as trace, pytest.raises(McpUnavailable):
                await pricing.search(SEARCH, 20)
            assert trace.failures == {"pricing": f"HTTP {status}"}
            assert (await pricing.search(SEARCH, 20)).matches == 1


async def test_a_tool_error_is_unavailable():
    with serve_handler(handler) as url:
        error = await failure_at(url, SEARCH.model_copy(update={"amenities": ["moat"]}))
    assert type(error) is McpRefused and "moat" in str(error)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"prices": [156], "total": 156}, "number of nights"),
        ({"total": 335.41}, "sum"),
        ({"prices": [-1, 2], "total": 1}, "negative"),
        ({"prices": [701, 1], "total": 702}, "budget"),
        ({"alternatives": [{"roomType": "two beds", "prices": [1, 1], "total": 3}]}, "sum"),
        ({"hotelId": "basalt-court"}, "not asked for"),
        ({"roomType": "suite"}, "not asked for"),
        ({"amenities": []}, "not asked for"),
        ({"distanceMiles": {"airport": 21}}, "not asked for"),
        ({"rooms": {}}, "no rooms"),
        ({"total": None}, "does not fit"),
    ],
)
async def test_a_wrong_result_is_not_trusted(change, cause):
    def corrupt(event, context):
        reply = handler(event, context)
        body = json.loads(reply["body"])
        body["result"]["structuredContent"]["hotels"][0].update(change)
        return reply | {"body": json.dumps(body)}

    with serve_handler(corrupt) as url:
        assert cause in str(await failure_at(url))


async def test_loopback_ignores_proxy_variables(monkeypatch):
    with serve_handler(lambda event, context: {"statusCode": 502}) as proxy, serve_handler(handler) as url:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy)
        assert (await search_at(url)).matches == 1


@pytest.mark.parametrize(
    ("host", "signed"),
    [("abc123.execute-api.eu-west-1.amazonaws.com", True), ("a.execute-api.eu-west-1.amazonaws.com.test", False)],
)
async def test_only_requests_to_api_gateway_are_signed(catalogue, monkeypatch, host, signed):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"):
        monkeypatch.setenv(name, "testing")
    app, sent = httpx2.ASGITransport(create_app(catalogue, loopback=False)), []

    async def in_process(request):
        sent.append(request)
        return await app.handle_async_request(request)

    assert (await search_at(f"https://{host}", transport=httpx2.MockTransport(in_process))).matches == 1
    [request] = sent
    assert ("authorization" in request.headers) == signed
    if signed:
        assert "/eu-west-1/execute-api/aws4_request" in request.headers["authorization"]
        assert request.headers["authorization"].endswith(f"Signature={signature_of(request)}")


def signature_of(request):
    """What the gateway would work out from the request as it arrives."""
    headers = {name: request.headers[name] for name in ("host", "x-amz-date", "x-amz-security-token")}
    arrived = AWSRequest(request.method, str(request.url), headers, request.content)
    arrived.context["timestamp"] = headers["x-amz-date"]
    auth = SigV4Auth(Credentials("testing", "testing", "testing"), "execute-api", "eu-west-1")
    return auth.signature(auth.string_to_sign(arrived, auth.canonical_request(arrived)), arrived)
