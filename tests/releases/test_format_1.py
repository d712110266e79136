"""All that the release at d8c940e stored opens whole, and goes on. format_1/make_samples.py tells how it was made."""

import asyncio
import json
import shutil
from collections import Counter

import pytest
from fastapi.testclient import TestClient

from chat_fn.api import create_api
from frontdesk.testing import CataloguePricing, MemoryStore, ScriptedModel, call
from tests.releases.samples import HERE, like, load, restore
from tests.reliability.books import audit, nights
from tests.support.client import Guest, desk, refusal

SAMPLES = load("format_1/samples.json")
CASES = SAMPLES["cases"]
DOCS = HERE / "format_1/docs"

SEARCH = "Aug 3 to Aug 5, within 4 miles of the airport, search"
# What each live hotel session is told next, and the number of the offer that it must then have booked.
TO_A_BOOKING = {
    "explore_area": (["yes", SEARCH, "book 1"], 1),
    "explore_half_criteria": (["two beds, search", "book 1"], 1),
    "explore_offers_held": (["search", "book 2"], 2),
    "present_page_one": (["3"], 3),
    "present_more": (["book 11"], 11),
    "present_resorted": (["book 1"], 1),
    "present_after_model": (["book 2"], 2),
    "present_sold_out": (["one bed, search", "book 1"], 1),
    "compare_asking_feature": (["price", "book 3"], 3),
    "compare_table": (["book 3"], 3),
    "confirm_asking_yes": (["yes"], 1),
    "confirm_asking_guest": (["Jo Doe", "jo@example.test", "yes"], 2),
    "confirm_asking_email": (["jo@example.test", "yes"], 2),
    "confirm_context_guest": (["yes"], 1),
    "manage_asking_code": ([SEARCH, "book 1"], 1),
    "manage_showing": ([SEARCH, "book 1"], 1),
    "manage_asking_cancel": (["no", SEARCH, "book 1"], 1),
    "manage_offers_held": (["back", "book 2"], 2),
    "manage_cancelled": ([SEARCH, "book 1"], 1),
    "jwt_present": (["book 4"], 4),
}

FAVORITES = {"favoriteColor": "red", "favoriteMovie": "Up", "favoriteSeason": "fall"}
ADDRESS = {"street": "1 Main St", "city": "Salem", "state": "OR", "zip": "97301"}
BASIC = [  # each message, with the model's lines
    ("SF", call("get_weather", city="sf"), "Your favorites?"),
    ("Red, Up, fall", json.dumps(FAVORITES), "Your name?"),
    ("Jo Doe", call("capture_name", name="Jo Doe"), "Born?"),
    ("1 Jan 1999", call("capture_birth_date", born="1999-01-01"), "Your address?"),
    ("1 Main St, Salem OR", call("capture_address"), json.dumps(ADDRESS | {"zip": None}), "ZIP?"),
    ("97301", call("capture_address"), json.dumps(dict.fromkeys(ADDRESS) | {"zip": "97301"})),
]
CAFE = [("A latte, please", call("choose", drink="latte"), "When?"), ("Ten minutes", call("set_minutes", minutes=10))]
TO_THE_END = {
    "basic_weather": BASIC,
    "basic_favorites": BASIC[1:],
    "basic_name": BASIC[2:],
    "basic_birth_date": BASIC[3:],
    "basic_summarised": BASIC[3:],
    "basic_address": BASIC[4:],
    "basic_address_partial": BASIC[5:],
    "cafe_order": CAFE,
    "cafe_pickup": CAFE[1:],
}


class Deployment:
    """Today's code on the stored items, with that release's data and flows."""

    def __init__(self, store, folder, monkeypatch):
        self.store, self.folder, self.monkeypatch = restore(store, SAMPLES["items"]), folder, monkeypatch
        monkeypatch.syspath_prepend(HERE / "format_1")
        monkeypatch.syspath_prepend(DOCS / "first-flow")

    def client(self, owner=None, model=None, needs_details=False, **settings):
        brand = json.loads((DOCS / "data/brand.json").read_text()) | {"policy": {"requireGuestDetails": True}}
        shutil.copytree(DOCS / "data", self.folder, dirs_exist_ok=True)
        (self.folder / "brand.json").write_text(json.dumps(brand))
        self.monkeypatch.setenv("FRONTDESK_DATA_DIR", str(self.folder if needs_details else DOCS / "data"))
        settings |= {"access": "jwt" if owner else "public", "flows": "cafe.flow:Cafe,pending_flow:Pending"}
        api = create_api(desk(self.store, CataloguePricing(DOCS / "data"), model, today=SAMPLES["today"], **settings))
        event = {"requestContext": {"authorizer": {"jwt": {"claims": {"sub": owner}}}}}

        async def behind_gateway(scope, receive, send):
            await api(scope | {"aws.event": event}, receive, send)

        return TestClient(behind_gateway if owner else api)

    def guest(self, name, model=None, **settings):
        case = CASES[name]
        return Guest(self.client(case["owner"], model, case["requireGuestDetails"], **settings), case["session"])

    def audit(self):
        return asyncio.run(audit(self.store))


@pytest.fixture
def deployment(tmp_path, monkeypatch):
    return Deployment(MemoryStore(), tmp_path, monkeypatch)


def test_every_live_session_is_taken_further():
    live = {name for name, case in CASES.items() if not case["reply"]["completed"]}
    assert live == {*TO_A_BOOKING, *TO_THE_END, "pending_instruction"}


def test_every_booking_reads_and_cancels_and_frees_its_own_rooms(any_store, tmp_path, monkeypatch):
    deployment = Deployment(any_store, tmp_path, monkeypatch)
    stored, sold = deployment.audit()
    assert len(stored) == len(SAMPLES["bookings"])
    for code, sample in SAMPLES["bookings"].items():
        client, booking = deployment.client(sample["owner"]), sample["booking"]
        assert like(booking, client.get(f"/bookings/{code}").json()) == booking
        assert like(booking, client.post(f"/bookings/{code}/cancel").json()) == booking | {"status": "cancelled"}
        if booking["status"] == "confirmed":
            stay = nights(booking["checkIn"], booking["checkOut"])
            sold -= Counter((booking["hotelId"], booking["roomType"], night) for night in stay)
        assert deployment.audit()[1] == sold
    assert sold == {}


def test_rooms_that_were_sold_are_not_sold_again(deployment):
    def offered():
        reply = Guest(deployment.client()).say(CASES["completed_scarce_1"]["messages"][0])
        return [hotel["hotelId"] for hotel in reply["view"]["hotels"]]

    assert "thistledown-lodge" not in offered()
    code = CASES["completed_scarce_1"]["reply"]["view"]["booking"]["confirmation"]
    deployment.client().post(f"/bookings/{code}/cancel")
    assert "thistledown-lodge" in offered()


def test_what_had_an_owner_is_still_theirs_alone(deployment):
    case, stranger = CASES["jwt_completed_booking"], deployment.client("guest-2")
    assert stranger.get(f"/bookings/{case['reply']['view']['booking']['confirmation']}").status_code == 404
    assert refusal(stranger.get(f"/sessions/{case['session']}")) == (404, "unknown_session")


@pytest.mark.parametrize("name", CASES)
def test_a_session_is_recalled_with_the_same_facts_and_replays_its_last_key(deployment, name):
    case, guest = CASES[name], deployment.guest(name)
    expected = case["reply"]
    reply = guest.recall().json()["reply"]
    if name == "completed_then_cancelled":  # a reply that is no longer true gives way to the status now
        assert "is cancelled" in reply["message"]
        view = expected["view"] | {"booking": expected["view"]["booking"] | {"status": "cancelled"}}
        expected = expected | {"message": reply["message"], "view": view}
    assert like(expected, reply) == expected
    assert guest.said() == [message.strip() for message in case["messages"] if message]
    assert guest.say(case["messages"][-1], case["key"]) == reply


@pytest.mark.parametrize("name", TO_A_BOOKING)
def test_a_live_hotel_session_goes_on_to_book(deployment, name):
    (messages, number), guest, reply = TO_A_BOOKING[name], deployment.guest(name), CASES[name]["reply"]
    before, _ = deployment.audit()
    for message in messages:
        seen, reply = reply["view"], guest.say(message, revision=reply["revision"])

    [offer] = [seen["criteria"] | hotel for hotel in seen["hotels"] if hotel["number"] == number]
    [booking] = [it for it in deployment.audit()[0] if it not in before]
    assert (reply["completed"], reply["view"]["booking"]["confirmation"]) == (True, booking["confirmation"])
    for fact in "hotelId", "roomType", "total", "checkIn", "checkOut":
        assert reply["view"]["booking"][fact] == offer[fact]
    if CASES[name]["context"] or CASES[name]["requireGuestDetails"]:
        assert booking["guest"] == {"name": "Jo Doe", "email": "jo@example.test"}


def test_a_yes_to_a_stored_question_cancels(deployment):
    assert deployment.guest("manage_asking_cancel").say("yes")["view"]["booking"]["status"] == "cancelled"
    assert Counter(it["status"] for it in deployment.audit()[0])["cancelled"] == 2


@pytest.mark.parametrize("name", TO_THE_END)
def test_a_live_session_of_another_flow_ends_as_it_would_have(deployment, name):
    with ScriptedModel(*(line for _, *lines in TO_THE_END[name] for line in lines)) as model:
        guest = deployment.guest(name, model)
        *_, last = (guest.say(message) for message, *_ in TO_THE_END[name])
    ended = CASES[f"{CASES[name]['flow']}_completed"]["reply"]
    assert all(last[field] == ended[field] for field in ("completed", "message", "contentType", "view"))


def test_a_summary_still_reaches_the_model(deployment):
    model = ScriptedModel("Born?")
    deployment.guest("basic_summarised", model).say("It was in winter")
    assert "They told a long story" in model.requests[0].history[0].text


def test_an_instruction_that_was_pending_reaches_the_model(deployment):
    model = ScriptedModel("*Tea* is hot.")
    reply = deployment.guest("pending_instruction", model).say("Yes")
    assert model.requests[0].instructions == "Talk about tea.\n\nAnswer in one line."
    assert (reply["message"], reply["contentType"]) == ("*Tea* is hot.", "text/markdown")
