import asyncio
import json
import re
from random import Random

import httpx2
import pytest
from mcp import Client, MCPError

from harness.gateway import CONTEXT, http_event, serve_handler
from harness.plain_pricing import made_up_catalogue
from pricing_fn.app import create_handler, handler
from pricing_fn.server import create_app
from shared.pricing import TOOL
from shared.wire import CORRELATION_HEADER

STAY = {"startDate": "2027-08-01", "endDate": "2027-08-03"}
ACCEPT = {"accept": "application/json, text/event-stream"}


def request(arguments):
    return {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": TOOL, "arguments": arguments}}


def call(arguments, handler=handler, headers=None):
    reply = handler(http_event("POST", "/mcp", request(arguments), ACCEPT | (headers or {})), CONTEXT)
    assert len(json.dumps(reply)) < 6 * 2**20
    return json.loads(reply["body"])["result"]


@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_official_client_lists_and_calls_the_tool(catalogue, mode):
    with serve_handler(handler) as url:
        async with Client(f"{url}/mcp", mode=mode) as client:
            [tool] = (await client.list_tools()).tools
            # The client checks each result against the output schema.
            result = await client.call_tool(TOOL, STAY | {"hotelIds": ["alder-house"]})
            empty = await client.call_tool(TOOL, STAY | {"budget": {"min": None, "max": 1}})
            with pytest.raises(MCPError, match="Unknown tool"):
                await client.call_tool("book", {})
    assert tool.annotations.read_only_hint and tool.annotations.idempotent_hint
    assert tool.input_schema["properties"]["amenities"]["items"]["enum"] == list(catalogue.brand.amenities)
    assert tool.input_schema["properties"]["roomTypes"]["items"]["enum"] == ["one bed", "two beds", "suite"]
    assert "hotels" in tool.output_schema["properties"]
    [hotel] = result.structured_content["hotels"]
    assert (hotel["hotelName"], hotel["prices"], hotel["total"]) == ("Alder House", [156, 156], 312)
    for reply in (result, empty):
        assert json.loads(reply.content[0].text) == reply.structured_content
    assert empty.structured_content["relaxations"] == [{"criterion": "budget", "amenity": None, "hotels": 36}]


def test_the_handler_survives_warm_calls(lambda_loop):
    assert [len(call(STAY | {"limit": n})["structuredContent"]["hotels"]) for n in range(1, 31)] == [*range(1, 31)]


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"startDate": "2027-02-30"}, "startDate"),
        ({"startDate": "8/1/2027"}, "startDate"),
        ({"startDate": 0}, "startDate"),
        ({"endDate": None}, "endDate"),
        ({"endDate": "2027-08-01"}, "endDate"),
        ({"endDate": "2027-09-01"}, "endDate"),
        ({"amenities": ["wifi"]}, "amenities"),
        ({"roomTypes": ["loft"]}, "roomTypes"),
        ({"roomTypes": "suite"}, "roomTypes"),
        ({"roomType": ["suite"]}, "roomType"),
        ({"room_types": ["suite"]}, "room_types"),
        ({"budget": {"maximum": 100}}, "budget.maximum"),
        ({"budget": {"max": -1}}, "budget.max"),
        ({"budget": {"max": "NaN"}}, "budget.max"),
        ({"budget": {"min": 200, "max": 100}}, "budget"),
        ({"maxDistanceMiles": {"airport": True}}, "maxDistanceMiles.airport"),
        ({"maxDistanceMiles": {"city_center": 1}}, "maxDistanceMiles.city_center"),
        ({"limit": 0}, "limit"),
        ({"offset": -1}, "offset"),
        ({"order": "name"}, "order"),
    ],
)
def test_invalid_input_is_a_tool_error_that_names_the_field(lambda_loop, change, field):
    result = call(STAY | change)
    assert result["isError"]
    assert result["content"][0]["text"].startswith(f"{field}: ")


@pytest.mark.parametrize(("method", "path", "status"), [("GET", "/mcp", 405), ("POST", "/other", 404)])
def test_other_requests_are_answered_at_once(lambda_loop, method, path, status):
    assert handler(http_event(method, path, headers=ACCEPT), CONTEXT)["statusCode"] == status


def test_a_result_too_big_for_lambda_is_refused_with_a_limit_that_works(lambda_loop, catalogue):
    large = create_handler(made_up_catalogue(catalogue, 4_000, Random(1)))
    month = STAY | {"endDate": "2027-08-31"}
    refusal = call(month, large)
    assert refusal["isError"]
    limit = int(re.search(r"Set limit to (\d+)", refusal["content"][0]["text"])[1])
    assert len(call(month | {"limit": limit}, large)["structuredContent"]["hotels"]) == limit


def test_each_call_logs_one_line_and_its_metrics(lambda_loop, capsys):
    call(STAY, headers={CORRELATION_HEADER: "turn-1"})
    call({})
    found, first, refused, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert (found["correlation_id"], found["matches"], found["outcome"]) == ("turn-1", 36, "ok")
    assert found["duration_ms"] > 0
    assert refused["outcome"] == "invalid" and not {"correlation_id", "matches"} & set(refused)
    assert first["_aws"]["CloudWatchMetrics"][0]["Namespace"] == "Frontdesk"
    assert (first["Searches"], second["InvalidSearches"]) == (1, 1)


@pytest.mark.anyio
async def test_the_local_app_is_concurrent_quiet_and_checks_the_host(catalogue, capsys):
    transport = httpx2.ASGITransport(create_app(catalogue, loopback=True))
    async with httpx2.AsyncClient(transport=transport, base_url="http://127.0.0.1:8000", headers=ACCEPT) as http:
        replies = await asyncio.gather(*(http.post("/mcp", json=request(STAY | {"limit": n})) for n in range(1, 21)))
        assert capsys.readouterr().out == ""
        rebound = await http.post("/mcp", json=request(STAY), headers={"host": "other.example"})
    assert [len(reply.json()["result"]["structuredContent"]["hotels"]) for reply in replies] == [*range(1, 21)]
    assert rebound.status_code == 421
