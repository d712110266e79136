"""Whole conversations through the real handlers: DynamoDB on moto, and MCP and the model over HTTP."""

import json
import threading

import pytest

from frontdesk.testing import call
from harness.dynamodb import client
from harness.gateway import serve_handler
from harness.reference import CONTEXT, MESSAGES, MODEL_SCRIPT, TODAY
from harness.responses import responses_server
from pricing_fn.app import handler as pricing_handler
from tests.support.client import using
from tests.support.function import chat_process

BASIC = {"FRONTDESK_FLOWS": "basic"}


@pytest.fixture
def env(table_env):
    with serve_handler(pricing_handler) as url:
        yield table_env | {"FRONTDESK_PRICING_URL": f"{url}/mcp", "HOTEL_FLOW_CURRENT_DATE": str(TODAY)}


def converse(env, *lives, **opening):
    """Each list of messages is one process's life."""
    replies, imports = [], []
    for messages in lives:
        with chat_process(env) as send:
            for message in messages:
                place = {key: replies[-1][key] for key in ("session", "revision")} if replies else opening
                status, reply, imported = send(message=message, **place)
                assert status == 200, reply
                replies.append(reply)
                imports.append(imported)
    return replies, imports


def check_reference(env, replies):
    asked = ["area", "dates", "budget", "room", "amenities", "distances", "search", "list", "list"]
    assert [it["view"]["asking"] for it in replies] == [*asked, "pick", "pick", "pick", "list", None]
    assert [it["completed"] for it in replies] == [False] * 13 + [True]
    assert {it["roomType"] for it in replies[7]["view"]["hotels"]} == {"suite"}
    tables = [it["view"]["comparison"] for it in replies[9:12]]
    assert [(it["feature"], it["numbers"]) for it in tables] == [
        ("price", [2, 5, 8]),
        ("amenities", [2, 5, 8]),
        ("price", [2, 5]),
    ]
    eighth, booking = replies[8]["view"]["hotels"][7], replies[-1]["view"]["booking"]
    assert (booking["hotelId"], booking["total"], booking["roomType"]) == (
        eighth["hotelId"],
        eighth["total"],
        "two beds",
    )
    assert booking["confirmation"] in replies[-1]["message"]
    key = {"pk": {"S": f"booking#{booking['confirmation']}"}}
    item = client(env["AWS_ENDPOINT_URL_DYNAMODB"]).get_item(TableName=env["FRONTDESK_TABLE"], Key=key)["Item"]
    assert (item["checkIn"], item["checkOut"]) == ({"S": "2027-08-01"}, {"S": "2027-08-08"})
    assert "expires" not in item


def test_the_reference_conversation_with_no_model(env):
    replies, imports = converse(env, MESSAGES[:10], MESSAGES[10:], context=CONTEXT)
    check_reference(env, replies)
    assert imports == [[]] * 7 + [["httpx2"]] * 3 + [[]] * 3 + [["httpx2"]]  # and never MCP's SDK


def test_the_reference_conversation_with_readers_off(env):
    with responses_server(*MODEL_SCRIPT, reasoning=True) as model:
        env |= using(model) | {"FRONTDESK_READERS": "off"}
        replies, _ = converse(env, MESSAGES[:10], MESSAGES[10:], context=CONTEXT)
    check_reference(env, replies)
    assert sum(it["usage"]["modelCalls"] for it in replies) == len(model.requests) == 14


def test_a_model_that_is_not_needed_is_not_even_imported(env):
    with responses_server() as model:
        assert converse(env | using(model), MESSAGES[:7])[1][-1] == []


def test_pricing_slow_then_down_then_back(table_env):
    released, state = threading.Event(), "slow"

    def faulty(event, context):
        match state:
            case "slow":
                released.wait(60)
            case "down":
                return {"statusCode": 502, "body": "Bad Gateway"}
        return pricing_handler(event, context)

    with serve_handler(faulty) as url:
        env = table_env | {"FRONTDESK_PRICING_URL": f"{url}/mcp"}
        [slow], _ = converse(env | {"FRONTDESK_PRICING_SECONDS": "1"}, ["tomorrow for 2 nights, search"])
        released.set()
        with chat_process(env) as send:
            state = "down"
            _, down, _ = send(message="search", session=slow["session"])
            state = "up"
            _, back, _ = send(message="search", session=slow["session"])
    assert "taking too long" in slow["message"]
    assert "unavailable" in down["message"]
    assert (back["step"], back["view"]["criteria"]) == ("present", slow["view"]["criteria"])


def test_the_basic_flow(env):
    favorites = {"favoriteColor": "blue", "favoriteMovie": "Star Wars", "favoriteSeason": "summer"}
    address = {"street": "1 Main St", "city": "Salem", "state": "OR", "zip": "97301"}
    turns = {
        "Hi": ["Which cities?"],
        "LA,NYC": [[call("get_weather", city="LA"), call("get_weather", city="NYC")], "Your favorites?"],
        "blue, Star Wars, summer": ["[1]", f"```json\n{json.dumps(favorites)}\n```", "Your name?"],
        "Jo Doe": [call("capture_name", name="Jo Doe"), "When were you born?"],
        "1/2/1990": [call("capture_birth_date", born="1990-01-02"), "Your address?"],
        "1 Main St, Salem, Oregon 97301": [call("capture_address"), json.dumps(address)],
    }
    with responses_server(*(line for lines in turns.values() for line in lines)) as model:
        replies, _ = converse(env | using(model) | BASIC, [*turns], flow="basic")
    assert [it["step"] for it in replies] == ["weather", "favorites", "name", "birth_date", "address", "end"]
    assert replies[2]["message"] == "Your name?"
    assert (replies[-1]["completed"], replies[-1]["contentType"]) == (True, "application/json")
    assert json.loads(replies[-1]["message"]) == {
        "weather": {"Los Angeles": 72, "New York": 55},
        **favorites,
        **{"name": "Jo Doe", "dateOfBirth": "1990-01-02", "address": address},
    }
    *others, child = model.requests
    assert child["text"]["format"]["name"] == "address_parts"
    assert child["model"] not in {it["model"] for it in others}


def test_a_stack_serves_no_sample_that_it_does_not_name(env):
    with chat_process(env) as send:
        status, problem, imported = send(flow="basic")
    assert (status, problem["code"], imported) == (404, "unknown_flow", [])


def test_the_basic_flow_needs_a_model(env):
    with chat_process(env | BASIC) as send:
        status, problem, _ = send(flow="basic")
    assert (status, problem["code"]) == (503, "model_unavailable")
