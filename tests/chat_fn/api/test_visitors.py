"""What one visitor may use of a public endpoint."""

import asyncio

import pytest
from fastapi.testclient import TestClient

from chat_fn.api import create_api
from tests.support.client import PUZZLE, SEARCH, Guest, Talker, desk

REFUSAL = "more than I can do for one guest in a day"


@pytest.fixture
def site(store):
    """Give settings, and get a function that makes a visitor from an address and an email."""

    def start(model=None, **settings):
        api = create_api(desk(store, model=model, **settings))
        return lambda address, email="ann@example.com": Visitor(TestClient(api, client=(address, 1)), email)

    return start


class Visitor:
    def __init__(self, client, email):
        self.client, self.context = client, {"guest": {"name": "Ann Lee", "email": email}}

    def say(self, *messages):
        guest = Guest(self.client)
        first = guest.say(messages[0], context=self.context)
        return [first, *map(guest.say, messages[1:])][-1]

    def books(self, search=SEARCH):
        """Whether it gets a booking, which it then cancels."""
        reply = self.say(search, "book 1")
        if reply["view"]["booking"] is None:
            assert REFUSAL in reply["message"]
            return False
        return self.client.post(f"/bookings/{reply['view']['booking']['confirmation']}/cancel").is_success


@pytest.mark.parametrize(
    ("first", "second", "is_one_visitor"),
    [
        ("192.0.2.1", "192.0.2.1", True),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("2001:db8:1:1::1", "2001:db8:1:1:ffff::2", True),
        ("192.0.2.1", "192.0.2.2", False),
        ("2001:db8:1:1::1", "2001:db8:1:2::1", False),
        ("127.0.0.1", "127.0.0.1", False),
        ("::1", "::1", False),
    ],
)
def test_a_network_is_one_visitor_whatever_email_or_header_it_gives(site, first, second, is_one_visitor):
    visitor = site(visitor_confirmations=1)
    assert visitor(first).books()
    other = visitor(second, "bob@example.com")
    other.client.headers.update({"x-forwarded-for": "198.51.100.7", "forwarded": "for=198.51.100.7"})
    assert other.books() != is_one_visitor


def test_an_inbox_is_one_visitor_from_any_address(site):
    visitor = site(visitor_confirmations=1)
    assert visitor("192.0.2.1", "annlee@example.com").books()
    assert not visitor("127.0.0.1", "Ann.Lee+2@Example.com").books()
    assert not visitor("127.0.0.1", "annlee@\N{FULLWIDTH LATIN SMALL LETTER E}xample.com").books()


def test_the_gateways_source_address_counts(deploy):
    client = deploy(access="public", visitor_confirmations=1)
    assert Visitor(client, "ann@example.com").books()
    assert not Visitor(client, "bob@example.com").books()


def test_rooms_count_by_the_night_and_cancelling_gives_none_back(site):
    ann = site(visitor_units=7)("192.0.2.1")
    assert ann.books(f"2 rooms, {SEARCH}")
    assert not ann.books()
    assert ann.books("suite 8/30/2027 to 8/31/2027, search")


def test_by_default_a_family_books_five_rooms_for_two_weeks_and_then_stays_on(site):
    ann = site()("192.0.2.1")
    code = ann.say("5 rooms, 8/1/2027 to 8/15/2027, search", "book 1")["view"]["booking"]["confirmation"]
    changed = ann.say(f"Change booking {code} to 2027-08-01 to 2027-08-18", "yes")["view"]["booking"]
    assert (changed["rooms"], changed["checkOut"]) == (5, "2027-08-18")


def test_a_change_counts_the_nights_that_it_adds(site):
    ann = site(visitor_units=4)("192.0.2.1")
    code = ann.say(SEARCH, "book 1")["view"]["booking"]["confirmation"]
    assert REFUSAL in ann.say(f"Change booking {code} to 2027-08-30 to 2027-09-04", "yes")["message"]
    assert (
        ann.say(f"Change booking {code} to 2027-08-30 to 2027-09-03", "yes")["view"]["booking"]["checkOut"]
        == "2027-09-03"
    )


def test_a_refused_visitor_spends_nothing_of_the_days_cap(site):
    visitor = site(visitor_confirmations=1, daily_confirmations=2)
    assert [visitor("192.0.2.1").books() for _ in range(3)] == [True, False, False]
    assert visitor("192.0.2.2", "bob@example.com").books()


def test_one_visitor_cannot_spend_everyones_tokens(site):
    visitor = site(Talker(), visitor_tokens=200)
    calls = [visitor(address).say(PUZZLE)["usage"]["modelCalls"] for address in ("192.0.2.1", "192.0.2.1", "192.0.2.2")]
    assert calls == [2, 0, 2]


def test_mail_on_request_is_limited_for_the_sender_and_for_the_inbox(site, store):
    visitor = site(visitor_mails=1)
    for address, email in ("192.0.2.1", "ann"), ("192.0.2.1", "bob"), ("192.0.2.2", "ann"):
        visitor(address).say(f"I lost my code, it's {email}@example.com")
    visitor("192.0.2.1", "eve@example.com").say("talk to a person")
    assert len(records(store, "job#")) == 1


def test_no_address_or_email_is_stored_with_the_counts(site, store):
    site()("192.0.2.1").books()
    counts = records(store, "visitor#")
    assert len(counts) == 2 and "192.0" not in str(counts) and "ann" not in str(counts)


def test_callers_with_a_key_have_no_limit(site):
    ann = site(access="key", access_key="right", visitor_confirmations=0)("192.0.2.1")
    ann.client.headers["authorization"] = "Bearer right"
    assert ann.books()


def records(store, prefix):
    async def scan():
        return [record async for record in store.scan(prefix)]

    return asyncio.run(scan())
