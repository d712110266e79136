"""Requests that truly overlap: each has read all that it needs before any of them commits."""

import asyncio
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.reliability.books import audit, scarce_pricing, stranger
from tests.support.client import SEARCH, Guest, refusal, serve

NIGHTS = ["2027-08-30", "2027-08-31", "2027-09-01"]


class Racecourse:
    """A store that holds each racer's first commit until all have reached theirs."""

    def __init__(self, store):
        self.store, self.gates = store, []

    def __getattr__(self, name):
        return getattr(self.store, name)

    async def commit(self, writes):
        if self.gates:
            await asyncio.to_thread(self.gates.pop())
        await self.store.commit(writes)

    def race(self, *racers):
        self.gates = [threading.Barrier(len(racers), timeout=120).wait] * len(racers)
        with ThreadPoolExecutor(len(racers)) as threads:
            responses = [*threads.map(lambda racer: racer(), racers)]
        assert not self.gates
        return responses

    def overtake(self, slow, fast):
        """`fast` runs from start to finish between the reads of `slow` and its commit."""
        responses = []
        self.gates = [lambda: responses.append(fast())]
        return slow(), *responses

    def audit(self):
        return asyncio.run(audit(self.store))


@pytest.fixture
def course(any_store):
    return Racecourse(any_store)


@pytest.fixture
def pricing(tmp_path, monkeypatch):
    pricing = scarce_pricing(tmp_path, {"alder": 3, "birch": 9, "cedar": 9})
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(tmp_path / "data"))
    return pricing


@pytest.fixture
def client(course, pricing):
    return serve(course, pricing)


def shopper(client):
    guest = Guest(client)
    guest.say(SEARCH, context=stranger())
    return guest


def booked(client):
    return Guest(client).book(context=stranger())


def canceller(client, code):
    guest = Guest(client)
    guest.say(f"cancel {code}")
    return partial(guest.say, "yes")


def suites(count):
    return {("alder", "suite", night): count for night in NIGHTS}


def test_fifty_guests_race_for_the_last_three_rooms(course, client):
    guests = [shopper(client) for _ in range(50)]
    replies = course.race(*(partial(guest.say, "book 1") for guest in guests))

    bookings, sold = course.audit()
    codes = [reply["view"]["booking"]["confirmation"] for reply in replies if reply["completed"]]
    assert sorted(codes) == sorted(booking["confirmation"] for booking in bookings)
    assert (len(codes), sold) == (3, suites(3))
    losers = [(guest, reply) for guest, reply in zip(guests, replies, strict=True) if not reply["completed"]]
    for _, reply in losers:
        assert reply["message"].startswith("I'm sorry, Alder House has just sold out")
        assert [(it["number"], it["hotelId"]) for it in reply["view"]["hotels"]] == [(2, "birch"), (3, "cedar")]
    assert losers[0][0].say("2")["view"]["booking"]["hotelId"] == "birch"


def test_nobody_is_refused_while_a_room_is_free(course, client):
    replies = course.race(*(partial(shopper(client).say, "book 2") for _ in range(9)))
    assert [reply["view"]["booking"]["hotelId"] for reply in replies] == ["birch"] * 9


def test_one_full_night_takes_nothing_from_the_other_month(course, client):
    def fill_september_first():
        for guest in Guest(client), Guest(client), Guest(client):
            guest.say("suite 9/1/2027 to 9/2/2027, search", context=stranger())
            guest.say("book 1")

    reply, _ = course.overtake(partial(shopper(client).say, "book 1"), fill_september_first)
    assert "sold out" in reply["message"]
    assert course.audit()[1] == {("alder", "suite", "2027-09-01"): 3}


def test_of_racing_turns_one_wins_and_the_rest_are_told(course, client):
    guest, budgets = shopper(client), [200, 300, 400, 500]
    responses = course.race(*(partial(guest.send, f"max {budget}") for budget in budgets))

    [winner] = [budget for budget, it in zip(budgets, responses, strict=True) if it.is_success]
    assert [refusal(it) for it in responses if it.is_error] == [(409, "session_conflict")] * 3
    assert guest.said() == [SEARCH, f"max {winner}"]
    assert guest.recall().json()["reply"]["view"]["criteria"]["budget"]["max"] == winner


def test_racing_picks_in_one_session_make_one_booking(course, client):
    guest = shopper(client)
    responses = course.race(*(partial(guest.send, f"book {number}") for number in (1, 2, 3)))

    assert Counter(it.status_code for it in responses) == {200: 1, 409: 2}
    [booking], _ = course.audit()
    assert booking["confirmation"] in next(it.text for it in responses if it.is_success)


def test_a_pick_overtaken_by_a_new_search_books_nothing(course, client):
    guest = shopper(client)
    pick, _ = course.overtake(partial(guest.send, "book 1"), partial(guest.say, "10/1 to 10/3, search"))
    assert refusal(pick) == (409, "session_conflict")
    assert course.audit() == ([], {})


def test_a_pick_overtaken_by_a_deletion_books_nothing(course, client):
    guest = shopper(client)
    pick, _ = course.overtake(partial(guest.send, "1"), partial(client.delete, f"/sessions/{guest.session}"))
    assert refusal(pick) == refusal(guest.recall()) == (404, "unknown_session")
    assert course.audit() == ([], {})


def test_racing_duplicates_all_get_the_one_booking(course, client):
    first, *others = course.race(*[partial(shopper(client).say, "book 1", key="once")] * 6)

    [booking], sold = course.audit()
    assert others == [first] * 5
    assert (first["view"]["booking"]["confirmation"], sold) == (booking["confirmation"], suites(1))


def test_racing_cancellations_free_the_room_once(course, client):
    code, _ = booked(client), booked(client)
    by_api = partial(client.post, f"/bookings/{code}/cancel")
    *responses, one, other = course.race(by_api, by_api, canceller(client, code), canceller(client, code))

    bookings = [*(it.json() for it in responses), one["view"]["booking"], other["view"]["booking"]]
    assert [it["status"] for it in bookings] == ["cancelled"] * 4
    assert course.audit()[1] == suites(1)


@pytest.mark.parametrize("order", ["at once", "booking first", "cancellation first"])
def test_a_booking_and_a_cancellation_both_count(course, client, order):
    code, _ = booked(client), booked(client)
    book, cancel = partial(shopper(client).say, "book 1"), canceller(client, code)
    run = course.race if order == "at once" else course.overtake
    run(cancel, book) if order == "booking first" else run(book, cancel)

    bookings, sold = course.audit()
    assert Counter(it["status"] for it in bookings) == {"confirmed": 2, "cancelled": 1}
    assert sold == suites(2)


def test_two_changes_race_for_one_night_and_the_loser_keeps_their_booking(course, client):
    def mover(code):
        guest = Guest(client)
        guest.say(f"Change booking {code} to 2027-08-30 to 2027-09-03, 2 rooms")
        return partial(guest.say, "yes")

    replies = course.race(mover(booked(client)), mover(booked(client)))
    assert sorted(it["view"]["booking"]["rooms"] for it in replies) == [1, 2]
    assert sum("Your booking stands as it was" in it["message"] for it in replies) == 1
    assert course.audit()[1] == suites(3) | {("alder", "suite", "2027-09-02"): 2}


def test_the_daily_cap_holds_in_a_race(course, pricing):
    client = serve(course, pricing, daily_bookings=2)
    replies = course.race(*(partial(shopper(client).say, "book 2") for _ in range(8)))

    assert len(course.audit()[0]) == sum(reply["completed"] for reply in replies) == 2
    assert sum("can't take more bookings" in reply["message"] for reply in replies) == 6
