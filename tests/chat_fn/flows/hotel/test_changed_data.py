"""The operator changes the data, or a booking changes, while a conversation is open."""

import pytest

from frontdesk.sqlite import SqliteStore
from tests.chat_fn.flows.hotel.guests import SEARCH, guest, hotel

PLAIN_HOTELS = [hotel("ash", 100, {"one bed": 1}), hotel("elm", 110, {"one bed": 1})]


def redeployed(chat):
    """The same session, served by a process that has read the data afresh."""
    again = guest(store=chat.store)
    again.session = chat.session
    return again


def without(entries, key):
    return {name: value for name, value in entries.items() if name != key}


def drop_suites(data):
    data("brand.json", lambda brand: brand | {"roomTypes": without(brand["roomTypes"], "suite")})
    data("rates.json", lambda rates: rates | {"roomTypes": without(rates["roomTypes"], "suite")})
    data("hotels.json", lambda _: PLAIN_HOTELS)


def drop_tennis(data):
    data("brand.json", lambda brand: brand | {"amenities": without(brand["amenities"], "tennis")})
    data("hotels.json", lambda _: PLAIN_HOTELS)


@pytest.mark.parametrize(("wish", "drop"), [("suite", drop_suites), ("tennis", drop_tennis)])
@pytest.mark.parametrize("message", ["search", "1", "more", "compare 1 and 2 on amenities"])
def test_what_is_no_longer_offered_is_said_and_leaves_the_search(data, wish, drop, message):
    chat = guest(f"{wish}, {SEARCH}")
    drop(data)
    chat = redeployed(chat)
    assert chat.recall().view["hotels"]
    reply = chat.say(message)
    assert f"no longer offered: {wish}" in reply.message
    assert (reply.view["asking"], reply.view["hotels"], reply.view["booking"]) == ("search", [], None)
    assert [it["hotelId"] for it in chat.say("yes").view["hotels"]] == ["ash", "elm"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"amenities": []}, "no longer lists these: pet-friendly"),
        ({"name": "Oak Court"}, "changed its name to Oak Court"),
        ({"address": "9 Far Road"}, "is now 9 Far Road"),
        ({"distanceMiles": {"airport": 40, "cityCenter": 5}}, "40 miles from the airport"),
    ],
)
@pytest.mark.parametrize("said_before", [[], ["the cheapest one"]])
def test_a_hotel_that_has_changed_is_read_back_again(data, change, said, said_before):
    ash = hotel("ash", 100, {"one bed": 1}, amenities=["petFriendly"])
    data("hotels.json", lambda _: [ash])
    chat = guest(f"pet-friendly, {SEARCH}", *said_before)
    data("hotels.json", lambda _: [ash | change])
    chat = redeployed(chat)
    reply = chat.say("yes" if said_before else "book 1")
    assert (said in reply.message, reply.view["asking"], reply.view["booking"]) == (True, "confirm", None)
    assert chat.say("yes").view["booking"]["hotelName"] == change.get("name", "Ash Lodge")


def to_euros(data):
    data("brand.json", lambda brand: brand | {"currency": {"code": "EUR", "symbol": "€", "synonyms": []}})


def test_a_booking_keeps_the_currency_that_it_was_made_in(data):
    chat = guest(SEARCH, "1")
    to_euros(data)
    reply = guest(chat.last.view["booking"]["confirmation"], store=chat.store).last
    assert ("$179.40 USD" in reply.message, "€" in reply.message) == (True, False)
    assert reply.view["booking"]["currency"] == "USD"


def test_a_list_in_another_currency_cannot_be_booked_from(data):
    chat = guest(SEARCH)
    to_euros(data)
    reply = redeployed(chat).say("book 1")
    assert ("now in EUR" in reply.message, reply.view["booking"]) == (True, None)


def test_a_retry_or_a_reload_gives_a_booking_s_status_now():
    store = SqliteStore(":memory:")
    chat = guest(SEARCH, store=store)
    code = chat.say("book 1", key="once").view["booking"]["confirmation"]
    guest(f"cancel {code}", "yes", store=store)
    for reply in chat.say("book 1", key="once"), chat.recall():
        assert reply.view["booking"]["status"] == "cancelled"
        assert f"{code} is cancelled" in reply.message
        assert "You're booked" not in reply.message


def test_the_session_after_a_booking_knows_it_and_its_guest():
    chat = guest(SEARCH)
    code = chat.say("book 1").view["booking"]["confirmation"]
    following = guest(store=chat.store)
    assert f"cancel booking {code}" in following.say("cancel it", after=chat.session).message
    assert following.say("yes").view["booking"]["status"] == "cancelled"
    following.say(SEARCH)
    assert "in the name of Ann Lee" in following.say("the cheapest one").message
