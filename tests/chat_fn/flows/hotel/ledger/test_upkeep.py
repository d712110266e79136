"""Bookings of the last release join the index, and guests' data leaves a booking some time after the stay."""

import asyncio
from datetime import date

import pytest

from chat_fn.engine.store import IndexUnavailable
from chat_fn.flows.hotel import upkeep
from chat_fn.flows.hotel.upkeep import complete_index
from tests.chat_fn.flows.hotel.ledger.stays import Books, august
from tests.releases.samples import load, restore
from tests.support.client import desk

SAMPLES = load("format_1/samples.json")
OLD = [item for item in SAMPLES["items"] if item["pk"]["S"].startswith(("booking#", "rooms#"))]
ARRIVING = {code: sample["booking"]["checkIn"] for code, sample in SAMPLES["bookings"].items()}
BY_ARRIVAL = sorted(ARRIVING, key=lambda code: (ARRIVING[code], code))
OWNED, UNOWNED = (code for code in BY_ARRIVAL if ARRIVING[code] in ("2027-08-03", "2027-08-20"))  # both Jo Doe's

pytestmark = pytest.mark.anyio


@pytest.fixture
def books(any_store):
    return Books(restore(any_store, OLD))


async def stored(books):
    return {record.key: record async for record in books.store.scan("booking#")}


async def listed(books):
    return [booking.confirmation for booking in (await books.office.arrivals(date.min, date.max)).bookings]


async def do_chores(books, today, **settings):
    worker = desk(books.store, today=today, **settings).worker
    await worker.ask_for_chores()
    while tickets := await worker.waiting():
        await asyncio.gather(*(worker.run(ticket.key) for ticket in tickets))


async def test_old_bookings_are_found_with_no_step_taken_and_are_not_written_to(books):
    before = await stored(books)
    assert await listed(books) == BY_ARRIVAL
    assert await books.found("doe") == await books.found("jo@example.test") == [OWNED, UNOWNED]
    assert await stored(books) == before

    await books.cancel(UNOWNED)
    assert await listed(books) == BY_ARRIVAL
    assert await books.found("doe") == [OWNED, UNOWNED]


async def test_a_walk_that_runs_out_of_time_gives_no_partial_list_and_goes_on_from_there(books):
    for _ in BY_ARRIVAL:
        with pytest.raises(IndexUnavailable):
            await complete_index(books.store, seconds=0)
    await complete_index(books.store, seconds=0)
    assert await listed(books) == BY_ARRIVAL


async def test_a_booking_that_changes_under_a_walk_leaves_no_entry_for_its_old_guest(books, monkeypatch):
    commit = books.store.commit

    async def after_a_change(writes):
        monkeypatch.setattr(books.store, "commit", commit)
        for code in OWNED, UNOWNED:
            await books.rename(code, "Bo Park", "bo@example.com", is_staff=True)
        await commit(writes)

    monkeypatch.setattr(books.store, "commit", after_a_change)
    assert await listed(books) == BY_ARRIVAL
    assert await books.found("park") == [OWNED, UNOWNED]
    assert len(await books.keys(("entry#email", "entry#surname"))) == 4


async def test_a_pinned_date_erases_no_one_early(books, monkeypatch):
    monkeypatch.setattr(upkeep, "real_today", lambda job: august(20))
    code = await books.book(10, 12)
    await do_chores(books, "2030-01-01")
    assert await books.found("lee") == [code]


@pytest.mark.usefixtures("years_on")
async def test_a_guests_data_leaves_a_year_after_the_stay_and_the_rest_stays(books):
    code = await books.book(10, 12, owner="ann", needs=["wheelchair"], requests=["a late arrival"])
    before, sold = await books.ledger().find(code, "ann"), await books.sold()
    await do_chores(books, "2028-08-10")  # 2028 is a leap year
    assert (await books.found("lee"), await books.found("doe")) == ([code], [UNOWNED])

    await do_chores(books, "2028-08-11")
    after = await books.ledger(is_staff=True).find(code)
    assert (after.guest, after.owner, after.needs, after.requests) == (None, None, [], [])
    assert (after.total, after.status, after.check_in) == (before.total, "confirmed", august(10))
    assert len(await books.keys(("entry#email", "entry#surname"))) == 2
    assert (len(await listed(books)), await books.sold()) == (len(BY_ARRIVAL) + 1, sold)


@pytest.mark.usefixtures("years_on")
async def test_the_days_walk_passes_from_job_to_job_and_is_then_not_repeated(books, monkeypatch):
    go = upkeep.Walk.go
    monkeypatch.setattr(upkeep.Walk, "go", lambda walk, progress, seconds: go(walk, progress, 0))
    await do_chores(books, "2030-01-01")
    assert not any(record.data["guest"] for record in (await stored(books)).values())

    monkeypatch.delattr(upkeep.Walk, "go")
    await do_chores(books, "2030-01-01")
