import asyncio
import csv
import io
import json
from datetime import date

import pytest

from chat_fn.flows.hotel import index
from frontdesk import sqlite
from frontdesk.sqlite import SqliteStore
from frontdesk.testing import Conversation
from harness.reference import CONTEXT
from shared.pricing import Charge
from tests.chat_fn.flows.hotel.ledger.stays import NOW, Books, stay
from tests.releases.samples import load, restore


def book(store, day, **guest):
    chat = Conversation(today=date(2027, 7, 15), store=store)
    chat.say(f"2027-08-{day:02} for 1 night, search", context={"guest": CONTEXT["guest"] | guest})
    return chat.say("1").view["booking"]["confirmation"]


def test_bookings_come_by_arrival_from_either_store(frontdesk, any_store, monkeypatch):
    monkeypatch.setattr(sqlite, "PAGE", 2)
    codes = {day: book(any_store, day) for day in (20, 3, 11, 7, 15)}
    expected = [codes[day] for day in sorted(codes)]
    assert [it["confirmation"] for it in json.loads(frontdesk("bookings", "--json").stdout)] == expected
    assert [line.split()[2] for line in frontdesk("bookings").stdout.splitlines()[1:]] == expected


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=SUM(A1)", "'=SUM(A1)"),
        ("\t\r @cmd", "'@cmd"),
        ('Zoë "Z",\n=1', 'Zoë "Z", =1'),
        ("\x1b[2J[b]Al", "\ufffd[2J[b]Al"),
    ],
)
def test_a_guests_text_is_inert(frontdesk, name, cell):
    book(SqliteStore("frontdesk.db"), 1, name=name)
    [row] = csv.DictReader(io.StringIO(frontdesk("bookings", "--csv").stdout_bytes.decode("utf-8-sig")))
    assert row["guestName"] == cell
    assert frontdesk("bookings").stdout.splitlines()[1].endswith(cell.removeprefix("'"))
    assert json.loads(frontdesk("bookings", "--json").stdout)[0]["guest"]["name"] == name


def test_the_sheet_has_each_value_under_its_heading(frontdesk):
    more = {"guests": 3, "needs": ["accessible"], "requests": ['a "quiet" room;=1', "a cot"], "cancelled_at": NOW}
    changes = {"city": "Faro", "hotel_id": "=alder", "charges": [Charge(label="VAT", amount=5)]}
    booking = stay(5, 7, rooms=2, **more).model_copy(update=changes)
    booking.guest["phone"] = "+351 21 555 0100"
    asyncio.run(SqliteStore("frontdesk.db").commit(index.storing(None, booking)))
    [row] = csv.DictReader(io.StringIO(frontdesk("bookings", "--csv").stdout_bytes.decode("utf-8-sig")))
    assert row == {
        **{"confirmation": booking.confirmation, "status": "confirmed", "checkIn": "2027-08-05"},
        **{"checkOut": "2027-08-07", "hotelId": "'=alder", "hotelName": "Alder House", "roomType": "suite"},
        **{"total": "400.00", "currency": "USD", "guestName": "Ann Lee", "guestEmail": "ann@example.com"},
        **{"guests": "3", "needs": "accessible", "bookedAt": "2027-07-15T12:00:00Z", "rooms": "2", "city": "Faro"},
        **{"cancelledAt": "2027-07-15T12:00:00Z", "guestPhone": "'+351 21 555 0100", "charges": "VAT 5.00"},
        "requests": """a "quiet" room;'=1; a cot""",
    }


def test_the_first_releases_bookings_are_in_the_sheet(frontdesk):
    samples = load("format_1/samples.json")
    restore(SqliteStore("frontdesk.db"), samples["items"])
    rows = csv.DictReader(io.StringIO(frontdesk("bookings", "--csv").stdout_bytes.decode("utf-8-sig")))
    expected = {code: (f"{it['booking']['total']:.2f}", "1") for code, it in samples["bookings"].items()}
    assert {row["confirmation"]: (row["total"], row["rooms"]) for row in rows} == expected


def test_a_missing_file_is_an_error_and_is_not_made(frontdesk, tmp_path):
    result = frontdesk("bookings", "--db", "typo.db")
    assert result.exit_code == 1
    assert "no database at typo.db" in result.stderr
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"FRONTDESK_TABLE": "absent"}, "the table absent"),
        ({"AWS_ACCESS_KEY_ID": None, "AWS_SECRET_ACCESS_KEY": None}, "credentials"),
        ({"AWS_REGION": None, "AWS_DEFAULT_REGION": None}, "region"),
        ({"AWS_PROFILE": "absent"}, "profile"),
    ],
)
@pytest.mark.parametrize("command", ["bookings", "chat"])
def test_aws_faults_name_their_cause(frontdesk, table_env, monkeypatch, command, changes, cause):
    no_files = {"AWS_CONFIG_FILE": "none", "AWS_SHARED_CREDENTIALS_FILE": "none", "AWS_PROFILE": None}
    for name, value in (table_env | no_files | changes).items():
        monkeypatch.setenv(name, value) if value else monkeypatch.delenv(name, raising=False)
    result = frontdesk(command)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_several_rooms_show_in_every_form_and_no_booking_in_none(frontdesk):
    books = Books(SqliteStore("frontdesk.db"))
    assert (frontdesk("bookings").stdout, json.loads(frontdesk("bookings", "--json").stdout)) == ("No bookings.\n", [])
    asyncio.run(books.book(5, 7, rooms=2))
    [row] = csv.DictReader(io.StringIO(frontdesk("bookings", "--csv").stdout_bytes.decode("utf-8-sig")))
    assert (row["rooms"], json.loads(frontdesk("bookings", "--json").stdout)[0]["rooms"]) == ("2", 2)
    assert frontdesk("bookings").stdout.endswith("2 x suite  400.00  Ann Lee\n")
