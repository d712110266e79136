"""Consent, booking and cancelling."""

from datetime import datetime

import pytest

from chat_fn.engine import McpUnavailable
from chat_fn.flows.hotel.codes import find_code, new_code
from frontdesk.sqlite import SqliteStore
from frontdesk.testing import CataloguePricing, pointing
from tests.chat_fn.flows.hotel.guests import SEARCH, guest, hotel, reply_to, someone, stored_booking


@pytest.mark.parametrize(
    "said",
    [
        ["1"],
        ["book 1"],
        ["book the Nettlecombe Motor Inn"],
        ["compare 1 and 2 on price", "book 1"],
        ["say that again", "1"],
        ["the cheapest one", "yes"],
        ["the cheapest one", "are taxes included?", "yes"],
        ["tell me about 1", "book it", "yes"],
    ],
)
def test_plain_consent_books_the_offer_as_shown(said):
    chat = guest(SEARCH)
    offer = chat.last.view["hotels"][0]
    *before, reply = [chat.say(message) for message in said]
    booking = reply.view["booking"]
    assert not any(it.completed for it in before)
    assert reply.completed
    assert booking == {
        "timesChanged": 0,
        **{key: offer[key] for key in ("hotelId", "hotelName", "roomType", "total")},
        **{"confirmation": find_code(reply.message), "status": "confirmed", "currency": "USD"},
        **{"checkIn": "2027-08-03", "checkOut": "2027-08-05", "rooms": 1, "guestName": "Ann Lee"},
    }
    assert "until 3:00 PM PDT on Monday, August 2, 2027" in reply.message


@pytest.mark.parametrize(
    "said", [["the cheapest one"], ["compare 1 and 2 on price", "1"], ["are taxes included?", "1"], ["I like 1"]]
)
def test_any_other_pick_is_read_back(said):
    reply = reply_to(SEARCH, *said)
    assert (reply.step, reply.view["pick"]) == ("confirm", 1)
    assert reply.message.endswith("(2 nights), for $179.40 in total, in the name of Ann Lee? Reply YES to book.")


@pytest.mark.parametrize(
    "said",
    [
        ["yes"],
        ["the cheapest one", "no", "yes"],
        ["the cheapest one", "compare 1 and 2 on price", "yes"],
        ["the cheapest one", "yes, if it has a spa"],
        ["the cheapest one", "yes, cancel it"],
        ["the cheapest one", "yes, make it 3 nights"],
        ["the cheapest one", "make it 3 nights, search", "yes"],
        ["book 1, with wheelchair access"],
    ],
)
def test_these_do_not_book(said):
    assert reply_to(SEARCH, *said).view["booking"] is None


def picking_with_readers_off(message):
    script = [pointing((SEARCH, "arrives", "")), pointing((message, "picks hotel", "book 2"))]
    return reply_to(SEARCH, message, script=script, readers=False)


@pytest.mark.parametrize("message", ["thanks, I'll book somewhere else", "do NOT book hotel 2", "yes", "2 is dreamy"])
def test_a_pick_that_the_model_sees_books_nothing(message):
    assert picking_with_readers_off(message).view["booking"] is None


def test_the_model_s_pick_is_read_back():
    message = "my heart belongs to 2"
    reply = reply_to(SEARCH, message, script=[pointing((message, "picks hotel", "book 2"))])
    assert (reply.step, reply.view["pick"]) == ("confirm", 2)


def test_the_guest_s_own_pick_outranks_the_model_s():
    assert picking_with_readers_off("book 1").view["booking"]["total"] == 179.4


def test_consent_that_only_the_model_sees_needs_a_yes():
    message = "so mote it be"
    reply = reply_to(SEARCH, "the cheapest one", message, script=[pointing((message, "wants the list", "yes"))])
    assert (reply.view["booking"], reply.message[-18:]) == (None, "Reply YES to book.")


def test_a_changed_total_needs_a_yes(data, tmp_path):
    pricing = CataloguePricing()
    chat = guest(SEARCH, mcp={"pricing": pricing})
    data("hotels.json", lambda hotels: [it | {"basePrice": it["basePrice"] * 2} for it in hotels])
    pricing.catalogue = CataloguePricing(tmp_path / "data").catalogue
    assert "changed from $179.40 to $358.80" in chat.say("1").message
    assert chat.say("yes").view["booking"]["total"] == 358.8


def test_a_pricing_outage_holds_the_booking_until_a_yes():
    async def down(search):
        del pricing.search
        raise McpUnavailable

    chat = guest(SEARCH, mcp={"pricing": (pricing := CataloguePricing())})
    pricing.search = down
    assert "nothing is booked" in chat.say("1").message
    assert chat.say("yes").completed


def test_a_stay_that_has_begun_is_not_booked():
    chat = guest("tomorrow for 2 nights, search")
    chat.host.pinned_time = datetime.fromisoformat("2027-07-16T00:05-07:00")
    reply = chat.say("1")
    assert (reply.view["booking"], reply.view["hotels"], reply.view["asking"]) == (None, [], "dates")


def test_the_last_offer_selling_out_leads_back_to_the_search(data):
    data("hotels.json", lambda _: [hotel("ash", 100, {"one bed": 1})])
    store = SqliteStore(":memory:")
    late = guest(SEARCH, store=store)
    guest(SEARCH, "1", store=store, context=someone("bo"))
    reply = late.say("1")
    assert "just sold out" in reply.message
    assert (reply.step, reply.view["criteria"]["nights"]) == ("explore", 2)


@pytest.mark.parametrize(
    ("context", "said"),
    [
        ({}, ["Jo O'Doe, jo@example.com"]),
        ({}, ["my email is jo@example.com.", "Jo O'Doe"]),
        ({}, ["hold on", "yes", "Jo Doe jo@example.com", "my name is Jo O'Doe"]),
        ({"name": "Jo O'Doe"}, ["jo@example.com"]),
    ],
)
def test_a_booking_asks_for_what_is_missing_of_name_and_email(context, said):
    chat = guest(SEARCH, context={"guest": context})
    assert chat.say("book 1").view["asking"] == "guest"
    assert "in the name of Jo O'Doe?" in [chat.say(message) for message in said][-1].message
    assert chat.say("yes").completed
    assert stored_booking(chat)["guest"] == {"name": "Jo O'Doe", "email": "jo@example.com"}


@pytest.mark.parametrize("quote", ["flibber 77", "Jo Doe, jo@example.com"])
def test_the_model_cannot_make_up_a_guest(quote):
    invented = pointing((quote, "wants the list", "my name is Jo Doe, jo@example.com"))
    reply = reply_to(SEARCH, "book 1", "flibber 77", script=[invented], context=None)
    assert "I need your name and email" in reply.message


def test_what_the_guest_tells_us_is_read_back_and_stored_with_the_booking():
    chat = guest(f"{SEARCH}, we'll arrive around 1am", "book 1", context=None)
    reply = chat.say("Rui Matos, rui@example.com, +1 503 555 0100")
    assert all(it in reply.message for it in ("+1 503 555 0100", "in the name of Rui Matos", "arrive around 1am"))
    assert reply.view["guest"]["email"] == "rui@example.com"
    assert "arrive around 1am" in chat.say("yes").message
    booking = stored_booking(chat)
    assert booking["guest"] == {"name": "Rui Matos", "email": "rui@example.com", "phone": "+1 503 555 0100"}
    assert booking["requests"] == ["we'll arrive around 1am"]


def at_six_pm(*said):
    chat = guest()
    chat.host.pinned_time = datetime.fromisoformat("2027-07-15T18:00-07:00")
    return chat, [chat.say(message) for message in ("tomorrow for 2 nights, search", *said)][-1]


@pytest.mark.parametrize("pick", ["2", "book 2", "the cheapest one"])
def test_a_stay_that_cannot_be_cancelled_says_so_before_the_yes(pick):
    chat, reply = at_six_pm(pick)
    assert (reply.view["booking"], reply.view["asking"]) == (None, "confirm")
    assert ("cannot be cancelled" in reply.message, "for free until" in reply.message) == (True, False)
    assert chat.say("yes").completed


def test_asked_whether_such_a_stay_can_be_cancelled_it_says_no():
    assert at_six_pm("can I cancel for free?")[1].message.startswith("No. ")


def test_a_deadline_that_passes_during_the_read_back_needs_a_new_yes():
    chat = guest("tomorrow for 2 nights, search")
    chat.host.pinned_time = datetime.fromisoformat("2027-07-15T14:59-07:00")
    assert "for free until" in chat.say("the cheapest one").message
    chat.host.pinned_time = datetime.fromisoformat("2027-07-15T15:01-07:00")
    reply = chat.say("yes")
    assert (reply.view["booking"], "cannot be cancelled" in reply.message) == (None, True)


@pytest.fixture
def booked():
    store = SqliteStore(":memory:")
    return store, reply_to(SEARCH, "1", store=store).view["booking"]["confirmation"]


@pytest.mark.parametrize(
    ("said", "status"),
    [
        (["{code}"], "confirmed"),
        (["find my booking", "it's {sloppy}"], "confirmed"),
        (["cancel {code}"], "confirmed"),
        (["{code}", "yes"], "confirmed"),
        (["cancel {code}", "no"], "confirmed"),
        (["cancel {code}", "cancel the cancellation"], "confirmed"),
        (["cancel {code}", "no", "yes"], "confirmed"),
        (["cancel {code}", "yes, book it"], "confirmed"),
        (["cancel {code}", "yes"], "cancelled"),
        (["{code}", "cancel", "yes, cancel it"], "cancelled"),
        (["I want to cancel my booking", "{sloppy}", "yes"], "cancelled"),
    ],
)
def test_a_booking_is_found_by_its_code_and_cancelled_by_a_yes(booked, said, status):
    store, code = booked
    reply = reply_to(*(it.format(code=code, sloppy=code.lower().replace("-", " ")) for it in said), store=store)
    assert (reply.view["booking"]["confirmation"], reply.view["booking"]["status"]) == (code, status)
    assert f"{code} is {status}" in reply_to(code, store=store).message


def test_the_model_cannot_cancel(booked):
    store, code = booked
    script = [pointing(("so mote it be", "wants the list", "yes, cancel it"))]
    reply = reply_to(f"cancel {code}", "so mote it be", script=script, store=store)
    assert reply.view["booking"]["status"] == "confirmed"


def test_cancelling_closes_at_the_deadline_even_after_the_read_back(booked):
    store, code = booked
    chat = guest(f"cancel {code}", store=store)
    chat.host.pinned_time = datetime.fromisoformat("2027-08-02T15:00:01-07:00")
    reply = chat.say("yes")
    assert (reply.view["booking"]["status"], "cancellation closed" in reply.message) == ("confirmed", True)


def test_an_unknown_code_and_then_a_new_search():
    chat = guest("ABC1-0000-ZZZZ")
    assert "can't find" in chat.last.message
    assert chat.say(SEARCH).step == "present"


def test_codes_differ_and_ordinary_text_holds_none():
    assert len({new_code() for _ in range(1000)}) == 1000
    assert not any(map(find_code, ["that they were", "2027-08-01 to 2027-08-03", "well-kept-room", "503 555 0142"]))


def test_a_booking_cancelled_elsewhere_is_not_said_to_stand(booked):
    store, code = booked
    chat = guest(f"cancel {code}", store=store)
    guest(f"cancel {code}", "yes", store=store)
    assert f"{code} is cancelled" in chat.say("no").message
