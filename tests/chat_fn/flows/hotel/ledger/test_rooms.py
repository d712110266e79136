"""Several rooms, changes and allotments: the rooms sold always equal the live bookings."""

from datetime import timedelta

import pytest

from chat_fn.engine.store import Conflict
from chat_fn.flows.hotel.ledger import CancellationClosed, ChangeClosed
from tests.chat_fn.flows.hotel.ledger.stays import NOW, ROOMS, august, quote, stay

pytestmark = pytest.mark.anyio

MID_STAY = NOW + timedelta(days=22)  # August 6


async def test_rooms_are_held_together_or_not_at_all(books):
    racing = await books.booking(stay(30, 34, rooms=3))
    code = await books.book(33, 35, rooms=2)
    assert await books.book(30, 34, rooms=2) is None
    with pytest.raises(Conflict):
        await books.store.commit(racing)
    assert await books.sold() == {33: 2, 34: 2}
    assert len(await books.keys("entry#")) == 2
    await books.cancel(code)
    assert await books.sold() == {}


async def test_a_booking_that_fills_the_hotel_can_move_onto_its_own_nights(books):
    code = await books.book(30, 33, rooms=3)
    await books.store.commit(await books.changing(code, 31, 35, rooms=3))
    assert await books.sold() == {31: 3, 32: 3, 33: 3, 34: 3}

    await books.store.commit(await books.changing(code, 31, 33, rooms=2, room="double"))
    assert (await books.sold(), await books.sold("double")) == ({}, {31: 2, 32: 2})
    moved = await books.ledger().find(code)
    assert (moved.revision, moved.total, moved.changed_at) == (2, 400, NOW)
    assert moved.cancel_by == stay(31, 33).cancel_by


async def test_a_change_that_loses_a_race_leaves_the_booking_as_it_was(books):
    code = await books.book(5, 7)
    before, longer = await books.ledger().find(code), await books.changing(code, 5, 9)
    await books.book(8, 9, rooms=3)
    with pytest.raises(Conflict):
        await books.store.commit(longer)
    assert await books.changing(code, 5, 9) is None
    assert await books.ledger().find(code) == before

    shorter = await books.changing(code, 5, 6)
    await books.cancel(code)
    with pytest.raises(Conflict):
        await books.store.commit(shorter)
    assert await books.sold() == {8: 3}


async def test_past_the_deadline_a_guest_changes_only_details_and_staff_anything(books):
    code = await books.book(5, 8)
    with pytest.raises(ChangeClosed):
        await books.changing(code, 5, 9, now=MID_STAY)
    with pytest.raises(CancellationClosed):
        await books.cancel(code, now=MID_STAY)
    await books.rename(code, "Ann Leigh", "ann@example.com", now=MID_STAY)
    await books.store.commit(await books.changing(code, 5, 9, now=MID_STAY, is_staff=True))
    await books.cancel(code, now=MID_STAY, is_staff=True)
    assert await books.sold() == {}
    with pytest.raises(ChangeClosed):
        await books.changing(code, 5, 6, is_staff=True)


async def test_staff_close_raise_and_restore_nights(books):
    await books.allot(31, 32, 0)
    await books.allot(5, 5, 4)
    assert await books.book(30, 33) is None
    assert await books.book(29, 31)
    assert await books.book(5, 6, rooms=4)

    ledger = books.ledger()
    [free] = await ledger.free_rooms([quote(3), quote(3, "double")], august(30), august(33))
    assert free.room_type == "double"
    assert ledger.closed_night("alder", "suite", august(30), august(33)) == august(31)

    await books.allot(32, 40, None)
    calendar = await books.office.calendar("alder", ROOMS, august(30), august(32))
    assert [(it.sold, it.left, it.allotment) for it in calendar["suite"]] == [(1, 2, None), (0, 0, 0), (0, 3, None)]
    assert await books.book(32, 33)


async def test_a_closure_stops_a_booking_that_was_already_under_way(books):
    under_way = await books.booking(stay(5, 7))
    await books.allot(6, 6, 0)
    with pytest.raises(Conflict):
        await books.store.commit(under_way)
    assert await books.sold() == {}


async def test_a_closure_keeps_what_is_sold_and_lets_it_shrink_but_not_grow(books):
    code = await books.book(5, 7, rooms=2)
    await books.allot(5, 6, 0)
    assert await books.changing(code, 5, 7, rooms=3) is None
    await books.store.commit(await books.changing(code, 6, 8))
    assert await books.sold() == {6: 1, 7: 1}


async def test_a_sixth_room_is_never_stored(books):
    with pytest.raises(ValueError, match="rooms"):
        books.ledger().booking(stay(5, 6).model_copy(update={"rooms": 6}), 9)
