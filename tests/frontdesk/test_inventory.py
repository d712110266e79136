"""An edit to the data must not sell a room twice, nor oversell one unseen."""

import asyncio
import json
import re
import shutil
from datetime import date

import pytest

from frontdesk.sqlite import SqliteStore
from frontdesk.testing import Conversation
from shared.layers import layer
from tests.chat_fn.flows.hotel.ledger.stays import Books
from tests.reliability.books import stranger


def book(store):
    chat = Conversation(today=date(2027, 7, 15), store=store)
    chat.say("2027-08-31 for 2 nights, search")
    return chat.say("book 1", context=stranger()).view["booking"]


@pytest.fixture
def change(tmp_path, monkeypatch):
    """Edit the hotel that a booking holds."""
    file = shutil.copytree(layer("data"), tmp_path / "data") / "hotels.json"
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(file.parent))
    monkeypatch.setenv("FRONTDESK_CURRENT_DATE", "2027-07-15")

    def edit(booking, **fields):
        hotels = json.loads(file.read_text())
        next(hotel for hotel in hotels if hotel["id"] == booking["hotelId"]).update(fields)
        file.write_text(json.dumps(hotels))

    return edit


def test_an_id_that_has_gone_stops_every_command_that_would_sell(frontdesk, change, any_store):
    booking = book(any_store)
    assert "compared with the bookings" in frontdesk("check").stdout
    change(booking, id="renamed")
    for command in (["check"], ["check", "--allow-oversold"], ["chat"], ["serve", "--port", "0"]):
        result = frontdesk(*command)
        assert result.exit_code == 1
        assert f"no hotel has the id {booking['hotelId']} ({booking['hotelName']})" in result.stderr
        assert booking["confirmation"] not in result.stderr


def test_a_room_type_that_has_gone_is_named(frontdesk, change):
    booking = book(SqliteStore("other.db"))
    change(booking, rooms={"suite": 1})
    assert frontdesk("check").exit_code == 0
    assert f"there is no {booking['roomType']!r}" in frontdesk("check", "--db", "other.db").stderr
    assert "no database at typo.db" in frontdesk("check", "--db", "typo.db").stderr


def test_each_oversold_night_fails_the_check_and_is_a_warning_to_a_server(frontdesk, change):
    booking, _ = book(SqliteStore("frontdesk.db")), book(SqliteStore("frontdesk.db"))
    change(booking, rooms={booking["roomType"]: 1})
    for command, exit_code in [(["check"], 1), (["check", "--allow-oversold"], 0), (["chat"], 0)]:
        result = frontdesk(*command)
        assert (result.exit_code, result.stderr.count("2 sold")) == (exit_code, 2)
        assert "night of 2027-08-31" in result.stderr and "night of 2027-09-01" in result.stderr


def test_past_and_cancelled_bookings_hold_nothing(frontdesk, change, monkeypatch):
    booking = book(SqliteStore("frontdesk.db"))
    cancelled = book(store := SqliteStore("cancelled.db"))
    chat = Conversation(today=date(2027, 7, 15), store=store)
    chat.say(f"cancel {cancelled['confirmation']}")
    chat.say("yes")
    change(booking, id="renamed")
    assert frontdesk("check", "--db", "cancelled.db").exit_code == 0
    for today, exit_code in [("2027-09-01", 1), ("2027-09-02", 0)]:
        monkeypatch.setenv("FRONTDESK_CURRENT_DATE", today)
        assert frontdesk("check").exit_code == exit_code


def test_every_room_of_a_booking_counts_but_not_on_a_night_that_staff_have_allotted(frontdesk, change):
    books = Books(SqliteStore("frontdesk.db"))
    asyncio.run(books.book(5, 8, rooms=3))
    asyncio.run(books.allot(5, 5, 3))
    asyncio.run(books.allot(6, 6, 0))
    change({"hotelId": "alder-house"}, id="alder", rooms={"suite": 2})
    assert re.findall(r"night of (\S+) has 3 sold", frontdesk("check").stderr) == ["2027-08-07"]
