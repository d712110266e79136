"""Erasing one guest, everywhere, and no one else."""

import asyncio
import re

import pytest

from chat_fn.engine.packing import unpack
from chat_fn.flows.hotel import erasure
from chat_fn.flows.hotel.index import email_heading
from frontdesk.sqlite import SqliteStore
from tests.chat_fn.flows.hotel.ledger.stays import BRAND, Books
from tests.releases.samples import load, restore
from tests.support.client import Guest, desk, serve

ZOE = {"name": "Zoe Quist", "email": "zoe@example.com", "phone": "+1 503 555 0177"}
NAMESAKE = {"name": "Jo Park", "email": "jo.zoe@example.com"}
TRACES = r"(?i)quist|(?<!jo\.)zoe@|555 0177|gluten"


def erase(store, email):
    conversations = desk(store).conversations
    return asyncio.run(erasure.erase(conversations.flows[0], conversations.host, email))


def run_jobs(store):
    async def run():
        worker = desk(store).worker
        while tickets := await worker.waiting():
            await worker.run(tickets[0].key)

    asyncio.run(run())


def everything(store):
    async def read():
        return [
            unpack(it.data["session"]).decode() if it.key.startswith("session#") else f"{it.key} {it.data}"
            async for it in store.scan("")
        ]

    return "\n".join(asyncio.run(read()))


def visit(store):
    """Zoe books, looks the booking up, and leaves her address in a third chat. Jo only books."""
    client = serve(store)
    booker, looker, asker, namesake = (Guest(client) for _ in range(4))
    booker.say("note: no gluten", context={"guest": ZOE})
    code = booker.book()
    looker.say(code, context={})
    asker.say("write to\nZoe@Example.com.", context={})
    other_code = namesake.book(context={"guest": NAMESAKE})
    run_jobs(store)
    return code, other_code, [booker, looker, asker, namesake]


def test_a_guest_goes_from_bookings_sessions_and_mail_and_their_room_stays_sold(any_store):
    (code, other_code, guests), books = visit(any_store), Books(any_store)
    sold = asyncio.run(books.sold())
    assert any("Quist" in mail["text"] for mail in asyncio.run(desk(any_store).conversations.host.outbox.read()))

    erased = erase(any_store, " ZOE@example.com ")
    assert (erased.codes, erased.is_complete) == ([code], True)
    left = everything(any_store)
    assert not re.search(TRACES, left) and email_heading(ZOE["email"]) not in left
    assert [guest.recall().status_code for guest in guests] == [404, 404, 404, 200]
    assert asyncio.run(books.found(NAMESAKE["email"])) == [other_code]
    assert asyncio.run(books.sold()) == sold

    assert erase(any_store, ZOE["email"]) == erasure.Erased([], 0, is_complete=True)
    assert guests[0].client.post(f"/bookings/{code}/cancel").json()["guestName"] is None
    run_jobs(any_store)
    assert not re.search(TRACES, everything(any_store))


def test_a_job_finishes_what_a_request_has_no_time_for_and_the_bytes_leave_the_file(tmp_path, monkeypatch):
    store = SqliteStore(tmp_path / "a.db")
    visit(store)
    asyncio.run(Books(store).found("quist"))
    go = erasure.Sweep.go
    monkeypatch.setattr(erasure.Sweep, "go", lambda sweep, after, seconds: go(sweep, after, 0))
    assert not erase(store, ZOE["email"]).is_complete
    run_jobs(store)
    assert not re.search(TRACES, everything(store))
    assert not re.search(TRACES.encode(), (tmp_path / "a.db").read_bytes())


def test_erasing_the_hotels_own_address_leaves_other_guests_alone():
    store = SqliteStore(":memory:")
    _, _, guests = visit(store)
    walk_in = Guest(serve(store))
    code = walk_in.book(context={"guest": {"name": "Al Walker", "email": BRAND.contact.email}})
    assert erase(store, BRAND.contact.email).codes == [code]
    assert [guest.recall().status_code for guest in [*guests, walk_in]] == [200, 200, 200, 200, 404]


def test_a_guest_of_the_last_release_is_erased_too(tmp_path):
    store = restore(SqliteStore(tmp_path / "a.db"), load("format_1/samples.json")["items"])
    assert len(erase(store, "jo@example.test").codes) == 2
    assert "jo@example.test" not in everything(store)
    assert b"Jo Doe" not in (tmp_path / "a.db").read_bytes()


@pytest.mark.parametrize(
    ("text", "is_hers"),
    [
        *((text, True) for text in ["<ANN@a.com>", "'ann@a.com'.", "mailto:ann@a.com, or", "_ann@a.com_"]),
        *((text, False) for text in ["joann@a.com", "jo.ann@a.com", "jo_ann@a.com", "ann@a.com.au", "ann@a.company"]),
    ],
)
def test_only_the_whole_address_counts(text, is_hers):
    assert erasure.mentions(text, "ann@a.com") == is_hers
