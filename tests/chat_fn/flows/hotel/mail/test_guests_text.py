"""Whatever a guest has typed stays text, and reaches nobody but the hotel."""

import asyncio

import pytest

from chat_fn.adapters.mail import PostRoom
from chat_fn.engine import Mail
from tests.chat_fn.flows.hotel.mail.hotel import GUEST, SENDER, STAFF, calendar_of, text_of

HEADERS = {"From", "To", "Reply-To", "Subject", "Date", "Message-ID", "Auto-Submitted", "MIME-Version", "Content-Type"}
TEXTS = [
    "Ann\r\nBcc: eve@example.com\r\n\r\n.\r\nRCPT TO:<eve@example.com>",
    "=?utf-8?q?Ann=0D=0ABcc:_eve@example.com?=",
    "Ann\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:eve",
    "{{ 7 * 7 }} <a href='https://eve.example'>eve</a>",
    "Win at eve.example",
]


@pytest.mark.parametrize("text", TEXTS)
def test_a_name_or_request_reaches_the_hotel_on_one_line_and_the_guest_not_at_all(hotel, inbox, receiver, text):
    hotel.change(hotel.book(), guest={"name": text, "email": GUEST}, requests=[text])
    assert hotel.run_jobs() == ["done", "done"]
    assert sorted(envelope.rcpt_tos for envelope in inbox.envelopes) == [[GUEST], [STAFF]]
    [to_guest], [to_staff] = inbox.to(GUEST), inbox.to(STAFF)
    assert {*to_guest, *to_staff} - {"Content-Transfer-Encoding"} == HEADERS
    assert "eve" not in f"{text_of(to_guest)}{calendar_of(to_guest).to_ical()}"
    assert to_staff.get_content_type() == "text/plain"
    assert f"Name: {' '.join(text.split())}" in text_of(to_staff).splitlines()
    assert receiver.events[0]["data"]["requests"] == [text]


@pytest.mark.parametrize("name", ["Zoë O’Neil-Ávila", "Dr. Ann Lee", "李明"])
def test_a_plain_name_is_greeted(hotel, inbox, name):
    hotel.book(context={"guest": {"name": name, "email": GUEST}})
    hotel.run_jobs()
    assert text_of(inbox.to(GUEST)[0]).startswith(f"Dear {name},")


@pytest.mark.parametrize(
    "address",
    [
        "ann@example.com, eve@example.com",
        "ann@example.com\r\nBcc: eve@example.com",
        "Eve <eve@example.com>",
        "eve%example.org@example.com",
        "=?utf-8?q?eve=40example.org=2C?=@example.com",
        "ann@..",
    ],
)
def test_only_one_plain_address_is_ever_mailed(hotel, inbox, address):
    hotel.change(hotel.book(), guest={"name": "Ann Lee", "email": address})
    assert hotel.run_jobs() == ["given_up", "done"]
    assert [envelope.rcpt_tos for envelope in inbox.envelopes] == [[STAFF]]
    assert "Reply-To" not in inbox.to(STAFF)[0]


@pytest.mark.parametrize("text", TEXTS[:2])
def test_any_flows_subject_and_name_add_no_header(inbox, text):
    asyncio.run(PostRoom(SENDER, lambda: inbox.url).send(Mail("ann@Bücher.example", text, text, sender_name=text)))
    [message] = inbox.to("ann@xn--bcher-kva.example")
    assert {*message} - {"Content-Transfer-Encoding"} <= HEADERS
    assert [address.addr_spec for address in message["From"].addresses] == [SENDER]
    assert "\n" not in message["Subject"] and text_of(message).splitlines() == text.splitlines()
