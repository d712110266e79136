"""POST /chat and the session routes: replies, retries, revisions, expiry and limits."""

import asyncio
import json
import time

import pytest
from fastapi.testclient import TestClient

from chat_fn.api import create_api
from chat_fn.engine.errors import StoreUnavailable
from harness import dynamodb
from tests.support.client import PUZZLE, REMARK, SEARCH, Guest, Talker, desk, refusal, serve

HOUR = 3600


def test_with_no_body_the_hotel_flow_speaks_first(client):
    reply = client.post("/chat").json()
    expected = {"success": True, "completed": False, "contentType": "text/plain", "step": "explore"}
    assert reply.items() >= (expected | {"revision": 1}).items()
    assert "Portland" in reply["message"] and reply["suggestions"] and len(reply["session"]) >= 22
    assert reply["usage"] == {"modelCalls": 0, "inputTokens": 0, "outputTokens": 0}
    assert reply["view"].items() >= {"hotels": [], "comparison": None, "booking": None}.items()
    assert reply["view"]["criteria"] == {
        **dict.fromkeys(["checkIn", "checkOut", "nights"]),
        "budget": {"min": None, "max": None},
        "roomTypes": [],
        "amenities": [],
        "anyAmenities": [],
        "hotelId": None,
        "city": None,
        "rooms": 1,
        "maxDistanceMiles": {"airport": None, "cityCenter": None},
    }


def test_the_view_follows_the_conversation(guest):
    listed = guest.say(SEARCH)
    first = listed["view"]["hotels"][0]
    assert listed["view"]["criteria"].items() >= {"checkIn": "2027-08-30", "nights": 3}.items()
    assert f"1. {first['hotelName']}" in listed["message"]
    assert (first["number"], first["roomType"]) == (1, "suite")
    assert sum(first["prices"]) == pytest.approx(first["total"])

    comparison = guest.say("compare 1 and 3 on price")["view"]["comparison"]
    assert (comparison["feature"], comparison["numbers"], len(comparison["rows"])) == ("price", [1, 3], 4)

    booked = guest.say("book 1")
    code = booked["view"]["booking"]["confirmation"]
    assert booked["completed"] and code in booked["message"] and booked["view"]["hotels"] == []
    assert booked["view"]["booking"] == {
        **{name: first[name] for name in ("hotelId", "hotelName", "roomType", "total")},
        **{"confirmation": code, "status": "confirmed", "checkIn": "2027-08-30", "checkOut": "2027-09-02"},
        **{"currency": "USD", "guestName": "Ann Lee", "rooms": 1, "timesChanged": 0},
    }


def test_usage_is_this_turns(store):
    guest = Guest(serve(store, model=Talker()))
    guest.say(PUZZLE)
    assert guest.say(PUZZLE)["usage"] == {"modelCalls": 2, "inputTokens": 180, "outputTokens": 20}
    assert guest.say("yes")["usage"]["modelCalls"] == 0


def test_health_and_flows(client):
    assert client.get("/health").json() == {"status": "ok"}
    assert [flow["name"] for flow in client.get("/flows").json()["flows"]] == ["hotel", "basic", "invoice"]


@pytest.mark.parametrize(
    ("method", "path", "body", "expected"),
    [
        ("POST", "/chat", {"flow": "cruise"}, (404, "unknown_flow")),
        ("POST", "/chat", {"session": "nobody"}, (404, "unknown_session")),
        ("POST", "/chat", {"flow": "basic"}, (503, "model_unavailable")),
        ("GET", "/sessions/nobody", None, (404, "unknown_session")),
        ("DELETE", "/sessions/%ff%00", None, (404, "unknown_session")),
        ("GET", "/nowhere", None, (404, "not_found")),
        ("PUT", "/chat", None, (405, "method_not_allowed")),
    ],
)
def test_refusals(client, method, path, body, expected):
    assert refusal(client.request(method, path, json=body)) == expected


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ('{"message": 8}', "message"),
        ('{"message": "\\ud800"}', "message"),
        ('{"session": ["a"]}', "session"),
        ('{"revision": -1}', "revision"),
        ('{"revision": true}', "revision"),
        ('{"context": "Ada"}', "context"),
        ('{"context": {"guest": {"": "Ada"}}}', "context.guest"),
        ('{"context": {"guest": {"name": 7}}}', "context.guest.name"),
        ('{"context": {"note": "\\ud800"}}', "context"),
        ('{"context": {"\\ud800": 1}}', "context"),
        ('{"context": {"a": [[[[[[[[[[1]]]]]]]]]]}}', "context"),
        ('{"message": ', "body"),
        ("[]", "body"),
        pytest.param("[" * 30_000, "body", id="nested past the stack"),
        pytest.param('{"revision": %s}' % ("9" * 5_000), "body", id="a number too long to read"),
        (b'{"message": "\xff"}', "body"),
    ],
)
def test_an_invalid_request_names_its_field(client, body, field):
    response = client.post("/chat", content=body, headers={"content-type": "application/json"})
    assert refusal(response) == (422, "invalid_request")
    assert field in response.json()["detail"]


def test_json_is_read_as_curl_sends_it(client):
    form = {"content-type": "application/x-www-form-urlencoded"}
    assert client.post("/chat", content=json.dumps({"message": SEARCH}), headers=form).json()["view"]["hotels"]


def test_a_session_keeps_its_flow(guest):
    guest.say()
    assert refusal(guest.send("yes", flow="basic")) == (422, "invalid_request")


def test_a_completed_session_takes_no_more_but_still_tells_its_code(guest):
    code = guest.book()
    assert refusal(guest.send("book 2")) == (409, "session_completed")
    assert guest.recall().json()["reply"]["view"]["booking"]["confirmation"] == code


def test_the_latest_key_replays_its_reply_and_does_nothing(store):
    model = Talker()
    guest = Guest(serve(store, model=model))
    guest.say()
    assert guest.say(PUZZLE, "key", revision=1) == guest.say(PUZZLE, "key", revision=1)
    assert (guest.said(), len(model.requests)) == ([PUZZLE], 2)


def test_the_latest_key_replays_on_a_completed_session(guest):
    guest.say(SEARCH)
    assert guest.say("book 1", "key") == guest.say("book 1", "key")


def test_the_twenty_keys_before_the_latest_conflict(guest):
    for turn in range(21):
        guest.say(f"max {200 + turn}", f"key {turn}")
    for turn in range(20):
        assert refusal(guest.send(f"max {200 + turn}", f"key {turn}")) == (409, "session_conflict")
    assert guest.say("max 220", "key 20")["revision"] == 21


def test_a_key_with_another_message_is_refused(guest):
    guest.say(SEARCH, "key")
    assert refusal(guest.send("book 1", "key")) == (422, "idempotency_key_reused")
    assert guest.said() == [SEARCH]


def test_one_key_never_joins_two_guests(client):
    assert Guest(client).say("Hi", "key")["session"] != Guest(client).say("Hi", "key")["session"]


def test_a_refused_turn_does_not_spend_its_key(guest):
    guest.say(SEARCH)
    assert guest.send("book 1", "key", revision=7).is_error
    assert guest.say("book 1", "key", revision=1)["completed"]


@pytest.mark.parametrize("revision", [0, 1, 3])
def test_a_pick_from_any_list_but_the_latest_is_not_applied(guest, revision):
    guest.say(SEARCH)
    latest = guest.say("two beds, search", revision=1)
    assert refusal(guest.send("1", revision=revision)) == (409, "session_conflict")
    assert guest.recall().json()["reply"] == latest


@pytest.mark.parametrize("landed", [True, False])
def test_a_failed_commit_is_recognised_or_safe_to_retry(store, guest, monkeypatch, landed):
    async def fail_once(writes):
        monkeypatch.undo()
        await store.commit(writes if landed else [])
        raise StoreUnavailable("internal words")

    guest.say(SEARCH)
    monkeypatch.setattr(store, "commit", fail_once)
    response = guest.send("book 1", "key")
    assert response.is_success if landed else refusal(response) == (503, "store_unavailable")
    assert "internal" not in response.text
    assert guest.say("book 1", "key")["revision"] == 2


def test_a_model_that_never_answers_leaves_a_guided_reply(store):
    class Silent:
        async def respond(self, request):
            await asyncio.Event().wait()

    frontdesk = desk(store, model=Silent())
    guest = Guest(TestClient(create_api(frontdesk)))
    guest.say("Hi")  # the first turn is slow, so the deadline comes after it
    frontdesk.conversations.turn_seconds = 0.05
    assert "isn't answering" in guest.say(REMARK)["message"]


def test_a_session_expires_after_an_idle_day_and_its_booking_never(store):
    def wait(hours):
        now = frontdesk.conversations.clock() + hours * HOUR
        frontdesk.conversations.clock = lambda: now

    frontdesk = desk(store)
    guest = Guest(TestClient(create_api(frontdesk)))
    for message in SEARCH, "book 1":
        booking = guest.say(message, message)["view"]["booking"]
        wait(23.9)
    assert guest.recall().is_success
    wait(0.2)
    assert refusal(guest.recall()) == refusal(guest.send("book 1", "book 1")) == (404, "unknown_session")
    assert guest.client.get(f"/bookings/{booking['confirmation']}").json() == booking


def test_the_table_may_drop_a_session_after_a_day_but_no_booking_or_room(deploy, table_env, moto):
    Guest(deploy(access="public")).book()
    items = dynamodb.client(moto).scan(TableName=table_env["FRONTDESK_TABLE"])["Items"]
    expiry = {it["pk"]["S"].partition("#")[0]: int(it["expires"]["N"]) for it in items if "expires" in it}
    assert expiry.keys() == {"session", "day", "visitor"}
    assert expiry["session"] == pytest.approx(time.time() + 24 * HOUR, abs=HOUR)


def test_reading_a_session_gives_its_transcript_and_last_reply(guest):
    replies = [guest.say(), guest.say("yes")]
    recalled = guest.recall().json()
    assert recalled["reply"] == replies[1]
    assert [(it["role"], it["text"]) for it in recalled["transcript"]] == [
        ("assistant", replies[0]["message"]),
        ("user", "yes"),
        ("assistant", replies[1]["message"]),
    ]


def test_deleting_a_session_leaves_its_booking(client, guest):
    code = guest.book()
    assert client.delete(f"/sessions/{guest.session}").status_code == 204
    assert refusal(guest.recall()) == refusal(guest.send("Hi")) == (404, "unknown_session")
    assert client.get(f"/bookings/{code}").json()["status"] == "confirmed"


def test_a_message_holds_4000_characters(guest):
    assert refusal(guest.send("a" * 4_001)) == (413, "too_large")
    fullest = json.dumps({"message": "🏨" * 4_000, "context": {"note": "é" * 1_990}})
    assert guest.client.post("/chat", content=fullest).is_success


@pytest.mark.parametrize("framed", [bytes, lambda body: iter([body])], ids=["with a length", "in chunks"])
@pytest.mark.parametrize("path", ["/chat", "/files"], ids=["on Starlette", "on FastAPI"])
def test_a_body_has_a_limit(client, framed, path):
    response = client.post(path, content=framed(b"{}" + b" " * 100_000))
    assert refusal(response) == (413, "too_large")
    assert response.json()["detail"] == "A request body holds at most 64,000 bytes."


def test_an_idempotency_key_has_the_limit_that_openapi_gives(client):
    [header] = client.get("/openapi.json").json()["paths"]["/chat"]["post"]["parameters"]
    key = "k" * header["schema"]["anyOf"][0]["maxLength"]
    assert client.post("/chat", headers={"Idempotency-Key": key}).is_success
    assert refusal(client.post("/chat", headers={"Idempotency-Key": key + "k"})) == (422, "invalid_request")


def test_context_has_a_limit_over_all_turns(guest):
    guest.say(context={"first": "a" * 3_000})
    assert refusal(guest.send("yes", context={"second": "b" * 3_000})) == (413, "too_large")
    assert guest.say("yes", context={"first": None, "second": "b" * 3_000})["revision"] == 2


def test_a_session_has_500_turns(guest):
    with guest.client:
        for turn in range(1, 501):
            last = guest.say(key=str(turn))
    assert refusal(guest.send("yes")) == (429, "session_limit")
    assert guest.say(key="500") == last


def test_a_session_has_a_budget_of_tokens(store):
    guest = Guest(serve(store, model=Talker(), session_tokens=400))
    guest.say(PUZZLE)
    guest.say(PUZZLE)
    assert refusal(guest.send(PUZZLE)) == (429, "session_limit")
