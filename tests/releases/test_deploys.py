"""What one release stored, the next must carry on with.

format_1.json holds one booking and one session, which lasts until 2100. format_1/ holds many more.
"""

import asyncio
import json
from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from chat_fn.api import create_api
from chat_fn.engine import Flow, Step, direct
from chat_fn.engine.runtime.session import FORMAT
from tests.releases.samples import load, restore
from tests.reliability.books import audit, scarce_pricing
from tests.support.client import PUZZLE, Guest, Talker, desk, refusal, serve

SAMPLE = load("format_1.json")
SUITES = {"alder": 2, "birch": 2, "cedar": 2}  # the sample's booking holds one of Alder House's

EMAIL = {"guest": {"email": "bo@example.test"}}  # the stored session has only a name


@pytest.fixture
def pricing(tmp_path):
    return scarce_pricing(tmp_path, SUITES)


def test_a_stored_session_opens_and_goes_on_to_a_booking(any_store, pricing):
    restore(any_store, SAMPLE["items"])
    guest = Guest(serve(any_store, pricing, Talker()), SAMPLE["session"])

    reply = guest.say("compare 1 and 2 on price", "latest")  # a retry from before the deploy
    assert (reply["revision"], reply["step"], reply["view"]["comparison"]["numbers"]) == (2, "compare", [1, 2])
    assert [(it["number"], it["hotelId"]) for it in reply["view"]["hotels"]] == [*enumerate(SUITES, 1)]
    assert guest.said() == ["suite 8/10/2027 to 8/12/2027, max 700, search", "compare 1 and 2 on price"]
    assert "Portland is lovely." in guest.say(PUZZLE, revision=2)["message"]

    code = guest.say("book 1", context=EMAIL)["view"]["booking"]["confirmation"]
    bookings, sold = asyncio.run(audit(any_store))
    assert {it["confirmation"]: it["guest"]["name"] for it in bookings} == {SAMPLE["code"]: "Ada", code: "Bo"}
    assert [*sold.values()] == [2, 2]
    assert guest.client.post(f"/bookings/{code}/cancel").json()["status"] == "cancelled"


def test_a_stored_booking_opens_and_cancels(any_store):
    restore(any_store, SAMPLE["items"])
    guest = Guest(serve(any_store))
    booking = guest.client.get(f"/bookings/{SAMPLE['code']}").json()
    assert booking.items() >= {"status": "confirmed", "hotelId": "alder", "checkIn": "2027-08-10"}.items()

    guest.say(f"cancel {SAMPLE['code']}")
    assert guest.say("yes")["view"]["booking"] == booking | {"status": "cancelled"}
    assert asyncio.run(audit(any_store))[1] == {}


def test_a_stored_day_counts_toward_the_cap(any_store, pricing):
    restore(any_store, SAMPLE["items"])
    guest = Guest(serve(any_store, pricing, daily_bookings=1), SAMPLE["session"])
    assert "can't take more bookings" in guest.say("book 1", context=EMAIL)["message"]


def test_a_session_from_a_later_release_is_left_for_it(any_store):
    restore(any_store, [item | {"format": {"N": str(FORMAT + 1)}} for item in SAMPLE["items"]])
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
