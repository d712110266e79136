"""What the holder of a confirmation code can do, and what a booking keeps."""

import asyncio

import pytest

from chat_fn.flows.hotel import booking
from tests.reliability.books import audit, scarce_pricing, stranger
from tests.support.client import SEARCH, Guest, refusal, serve

DEADLINE = "2027-08-29T15:00:00-07:00"  # 24 hours before check-in, where the hotels are
TOO_LATE = "2027-08-29T22:00:01+00:00"


def test_a_code_finds_its_booking_however_it_is_spelled(client, guest):
    guest.say(SEARCH)
    booked = guest.say("1")["view"]["booking"]
    code = booked["confirmation"]
    for spelling in code, code.lower(), code.replace("-", ""), code.replace("-", " "):
        assert client.get(f"/bookings/{spelling}").json() == booked


@pytest.mark.parametrize("code", ["CDFG-HJKM-2346", "nonsense", "%00"])
def test_an_unknown_code(client, code):
    assert refusal(client.get(f"/bookings/{code}")) == (404, "unknown_booking")
    assert refusal(client.post(f"/bookings/{code}/cancel")) == (404, "unknown_booking")


def test_cancelling_twice_frees_the_room_once(store, tmp_path):
    def listed():
        return [offer["hotelId"] for offer in Guest(client).say(SEARCH)["view"]["hotels"]]

    client = serve(store, scarce_pricing(tmp_path, {"alder": 2, "birch": 1}))
    code, _ = Guest(client).book(), Guest(client).book(context=stranger())
    assert listed() == ["birch"]
    for _ in range(2):
        assert client.post(f"/bookings/{code}/cancel").json()["status"] == "cancelled"
    assert listed() == ["alder", "birch"]
    Guest(client).book()
    assert listed() == ["birch"]


def test_a_cancellation_is_announced_once_however_often_it_is_asked_for(store, guest):
    async def jobs():
        return [record async for record in store.scan("job#")]

    code = guest.book()
    for _ in range(2):
        assert guest.client.post(f"/bookings/{code}/cancel").json()["guestName"] == "Ann Lee"
    assert [code in job.data["arguments"] for job in asyncio.run(jobs())] == [True, True]  # booked, and cancelled


def test_a_booking_can_be_cancelled_up_to_the_deadline(store, guest):
    path = f"/bookings/{guest.book()}"
    late = serve(store, today=TOO_LATE)
    assert refusal(late.post(f"{path}/cancel")) == (409, "cancellation_closed")
    assert late.get(path).json()["status"] == "confirmed"
    assert serve(store, today=DEADLINE).post(f"{path}/cancel").json()["status"] == "cancelled"
    assert late.post(f"{path}/cancel").json()["status"] == "cancelled"  # a retry still hears that it is done


def test_a_yes_that_comes_after_the_deadline_cancels_nothing(store, guest):
    code, early = guest.book(), Guest(serve(store, today=DEADLINE))
    assert "Reply YES to cancel" in early.say(f"cancel {code}")["message"]
    reply = Guest(serve(store, today=TOO_LATE), early.session).say("yes")
    assert "cancellation closed" in reply["message"]
    assert guest.client.get(f"/bookings/{code}").json()["status"] == "confirmed"


def test_the_guest_from_any_turns_context_is_stored_with_the_booking(store, guest):
    guest.say(SEARCH, context={"guest": {"name": "Ada"}})
    guest.say("book 1", context={"guest": {"email": "ada@example.test"}})
    [stored], _ = asyncio.run(audit(store))
    assert stored["guest"] == {"name": "Ada", "email": "ada@example.test"}


def test_a_code_that_is_drawn_twice_is_given_out_once(client, monkeypatch):
    draws = iter(["CCCC-2222-CCCC", "CCCC-2222-CCCC", "DDDD-3333-DDDD"])
    monkeypatch.setattr(booking, "new_code", lambda: next(draws))
    assert [Guest(client).book(context=stranger()) for _ in range(2)] == ["CCCC-2222-CCCC", "DDDD-3333-DDDD"]


@pytest.mark.parametrize("prefix", ["", "/staff"])
def test_a_booking_that_was_changed_since_it_was_seen_is_not_cancelled(store, guest, prefix):
    def cancel(seen):
        return client.post(f"{prefix}/bookings/{code}/cancel?timesChanged={seen}", headers=staff if prefix else {})

    client, staff, code = serve(store, staff_key="staff"), {"Authorization": "Bearer staff"}, guest.book()
    seen = client.get(f"/bookings/{code}").json()["timesChanged"]
    assert client.post(f"/staff/bookings/{code}/change", json={"guestName": "Bo Ek"}, headers=staff).is_success
    assert refusal(cancel(seen)) == (409, "terms_changed")
    assert client.get(f"/bookings/{code}").json()["status"] == "confirmed"
    for _ in range(2):  # a retry hears that it is done
        assert cancel(seen + 1).json()["status"] == "cancelled"
