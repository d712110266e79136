"""What one release stored, the next must carry on with.

format_1.json holds real items, in DynamoDB's JSON, with a session that lasts until 2100.
Never rewrite it: a new format gets a new file.
"""

import asyncio
import json
import time
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from chat_fn.adapters.items import to_record
from chat_fn.api import create_api
from chat_fn.engine import Flow, Step, direct
from chat_fn.engine.memory import Acted
from chat_fn.engine.store import Put
from tests.api.client import PUZZLE, Guest, Talker, desk, refusal, serve
from tests.reliability.books import audit, scarce_pricing

SAMPLE = json.loads(Path(__file__).with_name("format_1.json").read_text())
SUITES = {"alder": 2, "birch": 2, "cedar": 2}  # the sample's booking holds one of Alder House's


def restore(store, session_format=1):
    records = {record.key.partition("#")[0]: record for record in map(to_record, SAMPLE["items"])}
    assert [*records] == ["booking", "day", "rooms", "session"]
    session, day = records["session"], records["day"]
    records["session"] = replace(
        session, data={"format": session_format, "session": b64decode(session.data["session"])}
    )
    records["day"] = replace(day, key=day.key.replace(SAMPLE["day"], time.strftime("%F", time.gmtime())))
    for record in records.values():
        for version in range(record.version):
            asyncio.run(store.commit([Put(record.key, record.data, version)]))


@pytest.fixture
def pricing(tmp_path):
    return scarce_pricing(tmp_path, SUITES)


def test_a_stored_session_opens_and_goes_on_to_a_booking(any_store, pricing):
    restore(any_store)
    model = Talker()
    guest = Guest(serve(any_store, pricing, model), SAMPLE["session"])

    reply = guest.say("compare 1 and 2 on price", "latest")  # a retry from before the deploy
    assert (reply["revision"], reply["step"], reply["view"]["comparison"]["numbers"]) == (2, "compare", [1, 2])
    assert [(it["number"], it["hotelId"]) for it in reply["view"]["hotels"]] == [*enumerate(SUITES, 1)]
    assert guest.said() == ["suite 8/10/2027 to 8/12/2027, max 700, search", "compare 1 and 2 on price"]
    guest.say(PUZZLE, revision=2)
    assert any(isinstance(entry, Acted) for entry in model.requests[0].history)

    code = guest.say("book 1")["view"]["booking"]["confirmation"]
    bookings, sold = asyncio.run(audit(any_store))
    assert {it["confirmation"]: it["guest"]["name"] for it in bookings} == {SAMPLE["code"]: "Ada", code: "Bo"}
    assert [*sold.values()] == [2, 2]
    assert guest.client.post(f"/bookings/{code}/cancel").json()["status"] == "cancelled"


def test_a_stored_booking_opens_and_cancels(any_store):
    restore(any_store)
    guest = Guest(serve(any_store))
    booking = guest.client.get(f"/bookings/{SAMPLE['code']}").json()
    assert booking.items() >= {"status": "confirmed", "hotelId": "alder", "checkIn": "2027-08-10"}.items()

    guest.say(f"cancel {SAMPLE['code']}")
    assert guest.say("yes")["view"]["booking"] == booking | {"status": "cancelled"}
    assert asyncio.run(audit(any_store))[1] == {}


def test_a_stored_day_counts_toward_the_cap(any_store, pricing):
    restore(any_store)
    guest = Guest(serve(any_store, pricing, daily_bookings=1), SAMPLE["session"])
    assert "can't take more bookings" in guest.say("book 1")["message"]


def test_a_session_from_a_later_release_is_left_for_it(any_store):
    restore(any_store, session_format=2)
    assert refusal(Guest(serve(any_store), SAMPLE["session"]).send("1")) == (503, "store_unavailable")


def test_a_deploy_that_adds_a_state_field_keeps_a_conversation_going(any_store):
    class Old(Step):
        options = replace(Step.options, name="basket")
        fruit: list[str] = []  # noqa: RUF012 (pydantic copies it)

        def read(self, turn):
            self.fruit.append(turn.text)
            return direct(self.model_dump_json())

    class New(Old):
        wrapped: bool = False

    def deploy(step):
        flow = type("Shop", (Flow,), {"name": "shop", "steps": (step,)})
        frontdesk = desk(any_store)
        conversations = replace(frontdesk.conversations, flows=[flow()])
        guest.client = TestClient(create_api(replace(frontdesk, conversations=conversations)))

    guest = Guest(None)
    deploy(Old)
    guest.say("fig")
    deploy(New)
    assert json.loads(guest.say("plum")["message"]) == {"fruit": ["fig", "plum"], "wrapped": False}
    deploy(Old)  # and so does rolling it back
    assert json.loads(guest.say("pear")["message"]) == {"fruit": ["fig", "plum", "pear"]}
