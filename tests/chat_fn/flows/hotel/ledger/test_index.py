"""Finding bookings by arrival, email and surname."""

from datetime import date, timedelta

import pytest

from chat_fn.engine.store import IndexUnavailable
from chat_fn.flows.hotel import index
from frontdesk.testing import MemoryStore
from tests.chat_fn.flows.hotel.ledger.stays import NOW, Books, august

pytestmark = pytest.mark.anyio


async def pages(ask):
    found, after = [], None
    while True:
        bookings, after = await ask(after)
        found.append([booking.confirmation for booking in bookings])
        if after is None:
            return found


async def test_arrivals_and_search_come_in_pages_with_no_scan(books, monkeypatch):
    late, early = await books.book(9, 10), await books.book(4, 6, name="Bo Lee", email="bo@example.com")
    a, b, c = sorted([await books.book(5, 6), await books.book(5, 7, name="Al Ng", email="al@example.com"), late])
    await books.store.commit(await books.changing(late, 5, 6, room="double"))
    await books.cancel(early)
    office = books.office
    await office.arrivals(date.min, date.max)
    monkeypatch.delattr(type(books.store), "scan")

    assert await pages(lambda after: office.arrivals(august(5), august(5), after, limit=2)) == [[a, b], [c]]
    assert await pages(lambda after: office.arrivals(date.min, date.max, after, limit=2)) == [[early, a], [b, c]]
    assert await pages(lambda after: office.arrivals(august(9), august(9), after)) == [[]]
    assert [len(page) for page in await pages(lambda after: office.search("lee", after, limit=2))] == [2, 1]
    assert await books.found(" BO@Example.com ") == await books.found(early.lower().replace("-", " ")) == [early]
    assert await office.search("lee", after="z" * 5000) == ([], None)


@pytest.mark.parametrize(
    ("name", "finding", "missing"),
    [
        ("José Núñez", ["nunez", "NÚÑEZ", "Nu\u0301n\u0303ez", "jose nunez", "Nunez, Jose"], ["ana nunez", "nun"]),
        ("María José García López", ["garcia", "lopez", "García López"], []),
        ("Søren Weiß-Łęcki", ["weiss", "lecki", "Weiss-Lecki"], []),
        ("Dr. Pat O’Brien, Jr.", ["o'brien", "OBrien", "Mr O´Brien"], ["jr", "dr"]),
        ("Anna van der Berg", ["berg", "van der Berg"], ["van"]),
        ("Minh Le", ["le"], ["minh"]),
        ("Wang Wei", ["Wang", "Wei", "Wang Wei", "Wei Wang"], ["Wang Fang"]),
        ("Nguyễn Thị Minh Khai", ["nguyen", "Nguyen Thi Minh Khai"], []),
        ("Lee, Ann", ["lee", "Ann Lee"], []),
        ("Ann L.", ["ann", "Ann L"], []),
        ("Cher", ["cher"], ["", " , ", ", x", "@", "CDFG-HJKM-2346"]),
        ("山田 太郎", ["山田", "山田 太郎"], []),
        ("Иван Петров", ["петров"], []),
        ("?!", [], ["?!"]),
    ],
)
async def test_a_surname_is_found_however_it_is_typed(name, finding, missing):
    books = Books(MemoryStore())
    code = await books.book(5, 6, name=name)
    assert [text for text in [*finding, *missing] if await books.found(text) == [code]] == finding


async def test_a_change_of_guest_moves_the_entries_and_one_that_lags_finds_nothing(books):
    code = await books.book(5, 6)
    lagging = index.entries_of(await books.ledger().find(code))
    await books.rename(code, "Bo Park", "bo@example.com")
    assert len(await books.keys("entry#")) == 2
    await books.store.commit(lagging)
    assert await books.found("lee") == await books.found("ann@example.com") == []
    assert await books.found("park") == await books.found("bo@example.com") == [code]


async def test_a_guests_live_bookings_are_their_own_confirmed_and_not_over(books):
    async def live(*during, owner=None, now=NOW):
        found = await books.ledger(now).live_bookings("Ann@example.com", owner, tuple(map(august, during)) or None)
        return [booking.confirmation for booking in found]

    second, first, owned = await books.book(35, 37), await books.book(1, 31), await books.book(5, 6, owner="ann")
    await books.cancel(await books.book(2, 3))
    await books.book(2, 3, email="jo.ann@example.com")
    assert await live() == [first, second]
    assert await live(owner="ann") == [owned]
    assert (await live(30, 35), await live(31, 35), await live(36, 40)) == ([first], [], [second])
    assert await live(now=NOW + timedelta(days=48)) == [second]


@pytest.mark.parametrize("any_store", ["dynamodb"], indirect=True)
async def test_until_a_table_has_its_index_guests_book_and_staff_are_told(books):
    deletion = [{"Delete": {"IndexName": "entries"}}]
    books.store.client.update_table(TableName=books.store.table, GlobalSecondaryIndexUpdates=deletion)
    code = await books.book(5, 6)
    assert await books.ledger().live_bookings("ann@example.com", None) == []
    assert await books.found(code) == [code]
    with pytest.raises(IndexUnavailable):
        await books.found("lee")
