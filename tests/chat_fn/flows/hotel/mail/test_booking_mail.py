"""What the guest and the hotel are mailed over a booking's life."""

import asyncio
import json
import re
import shutil
from datetime import date

import pytest

from chat_fn.app import app
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from shared.layers import layer
from tests.chat_fn.flows.hotel.mail.hotel import GUEST, SENDER, STAFF, Hotel, calendar_of, text_of
from tests.support.client import Guest


def test_a_bookings_life_is_one_calendar_event(hotel, inbox):
    code = hotel.book()
    assert hotel.run_jobs() == ["done"]
    chat = Guest(hotel.client)
    chat.say(f"Change booking {code} to 2027-09-10 to 2027-09-12")
    total = chat.say("yes")["view"]["booking"]["total"]
    hotel.run_jobs()
    hotel.cancel(code)
    hotel.cancel(code)
    assert hotel.run_jobs() == ["done"]

    mails = booked, changed, cancelled = inbox.to(GUEST)
    assert all(code in mail["Subject"] and mail["Reply-To"] == STAFF for mail in mails)
    assert booked["From"] == f"Fernhollow Hotels <{SENDER}>"
    assert "Dear Ann Lee" in text_of(booked) and "Check-in: Monday, August 30, 2027, from 3:00 PM" in text_of(booked)
    assert "September 10" in text_of(changed) and f"Total: ${total:,.2f}" in text_of(changed)
    assert "is cancelled" in text_of(cancelled)

    calendars = [calendar_of(mail) for mail in mails]
    events = [event for calendar in calendars for event in calendar.events]
    assert [calendar["METHOD"] for calendar in calendars] == ["REQUEST", "REQUEST", "CANCEL"]
    assert len({event["UID"] for event in events}) == 1
    assert [(it["SEQUENCE"], it["STATUS"], it.start, it.end) for it in events] == [
        (0, "CONFIRMED", date(2027, 8, 30), date(2027, 9, 3)),  # the end is the day after check-out
        (1, "CONFIRMED", date(2027, 9, 10), date(2027, 9, 13)),
        (2, "CANCELLED", date(2027, 9, 10), date(2027, 9, 13)),
    ]
    assert [subject.split()[0] for subject in inbox.subjects(STAFF)] == ["New", "Changed", "Cancelled"]
    earlier = [re.findall(r"Before: 1 x suite, (.*), \$", text_of(mail)) for mail in inbox.to(STAFF)]
    assert earlier == [[], ["Mon, Aug 30 to Thu, Sep 2"], []]
    assert all(mail["Reply-To"] == GUEST and "Name: Ann Lee" in text_of(mail) for mail in inbox.to(STAFF))


@pytest.mark.parametrize("way", ["chat", "staff"])
def test_a_cancellation_is_mailed_whoever_makes_it(hotel, inbox, way):
    code = hotel.book()
    hotel.run_jobs()
    if way == "chat":
        chat = Guest(hotel.client)
        chat.say(f"cancel {code}")
        chat.say("yes")
    else:
        hotel.client.post(f"/staff/bookings/{code}/cancel", headers={"authorization": "Bearer staff"})
    hotel.run_jobs()
    assert ["is cancelled" in subject for subject in inbox.subjects(GUEST)] == [False, True]


def test_dates_and_amounts_follow_the_brands_locale(inbox, tmp_path, monkeypatch):
    data = shutil.copytree(layer("data"), tmp_path / "data")
    brand = json.loads((data / "brand.json").read_text())
    brand |= {"locale": "de-DE", "currency": {"code": "EUR", "symbol": "€", "synonyms": []}}
    (data / "brand.json").write_text(json.dumps(brand))
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(data))
    hotel = Hotel(smtp_url=inbox.url, mail_from=SENDER)
    guest = Guest(hotel.client)
    guest.say("suite 2027-08-30 to 2027-09-01, search")
    total = guest.say("book 1")["view"]["booking"]["total"]
    hotel.run_jobs()
    [text] = map(text_of, inbox.to(GUEST))
    assert "Monday, 30 August 2027, from 15:00" in text and f"Total: {total:.2f}\xa0€".replace(".", ",") in text


def test_a_lost_code_goes_only_to_an_address_that_has_a_booking(hotel, inbox):
    code = hotel.book()
    hotel.run_jobs()
    inbox.envelopes.clear()
    replies = [Guest(hotel.client).say(f"I lost my code, it's {email}") for email in (GUEST, "bob@example.com")]
    assert replies[0]["message"].replace("ann@", "bob@") == replies[1]["message"]
    assert code not in json.dumps(replies)
    assert hotel.run_jobs() == ["done", "done"]
    assert [envelope.rcpt_tos for envelope in inbox.envelopes] == [[GUEST]]
    assert code in text_of(inbox.to(GUEST)[0])


def test_the_hotel_hears_of_a_guest_who_asks_for_a_person(hotel, inbox):
    Guest(hotel.client).say("talk to a person")
    hotel.run_jobs()
    [mail] = inbox.to(STAFF)
    assert mail["Reply-To"] == GUEST and "> talk to a person" in text_of(mail)


def test_no_job_holds_a_guests_details(hotel):
    hotel.cancel(hotel.book())
    Guest(hotel.client).say(f"I lost my code, it's {GUEST}")
    arguments = [ticket.arguments.lower() for ticket in asyncio.run(hotel.desk.worker.waiting())]
    assert len(arguments) == 3 and not [it for it in arguments if "ann" in it]


def test_with_no_mail_server_a_developer_gets_an_outbox_that_can_be_erased():
    hotel = Hotel(mail_from=SENDER)
    code = hotel.book()
    hotel.run_jobs()
    kept = asyncio.run(hotel.host.outbox.read())
    assert not hotel.host.can_mail
    assert sorted(mail["to"] for mail in kept if code in mail["subject"]) == [GUEST, STAFF]
    asyncio.run(hotel.host.outbox.erase(GUEST.upper()))
    assert asyncio.run(hotel.host.outbox.read()) == []


def test_a_stack_with_nothing_to_send_stores_no_job():
    hotel = Hotel()
    hotel.host.mail = wire(app, Settings.read(environ={}), hotel.store).conversations.host.mail
    hotel.cancel(hotel.book())
    assert hotel.asked_for == [] and not hotel.host.can_mail


def test_a_second_booking_for_the_same_nights_is_pointed_out_to_the_guest_and_the_hotel(hotel, inbox):
    first = hotel.book()
    hotel.book(context={"guest": {"name": "Bo Ek", "email": "bo@example.com"}})
    hotel.run_jobs()
    hotel.book()
    hotel.run_jobs()
    assert ["twice" in text_of(mail) for mail in inbox.to(GUEST)] == [False, True]
    assert ["twice" in text_of(mail) for mail in inbox.to(STAFF)] == [False, False, True]
    assert all(f"- {first}: " in text_of(inbox.to(address)[-1]) for address in (GUEST, STAFF))
