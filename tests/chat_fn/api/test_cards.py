"""A card number reaches neither the store nor the model. The numbers here are the networks' test numbers."""

import asyncio
import re
import unicodedata

import pytest

from chat_fn.engine.packing import unpack
from frontdesk.sqlite import SqliteStore
from tests.reliability.books import audit
from tests.support.client import PUZZLE, Guest, Talker, serve

CARDS = [
    "4012888888881881",
    "4012 8888 8888 1881",
    "4012-8888-8888-1881",
    "4012.8888.8888.1881",
    "4012 - 8888 - 8888 - 1881",
    "4012    8888    8888    1881",
    "4012\r\n8888\r\n8888\r\n1881",
    "4012\u00a08888\u200b8888\u20111881",
    "40128888 88881881",
    "4012 8888 8888 18 81",
    "40 12 88 88 88 88 18 81",
    "4 0 1 2 8 8 8 8 8 8 8 8 1 8 8 1",
    "4-0-1-2-8-8-8-8-8-8-8-8-1-8-8-1",
    "４０１２８８８８８８８８１８８１",
    "visa4012888888881881exp1229",
    "40128888888818811229",
    "4012 8888 8888 1881 12/29 123",
    "room 204 4012 8888 8888 1881",
    "5555 5555 5555 4444",
    "2223 0031 2200 3222",
    "3782 822463 10005",
    "3056 930902 5904",
    "6011 1111 1111 1117",
    "3566 0020 2036 0505",
    "6205 5000 0000 0000 004",
]
# In most of these some run of digits passes the card checksum by chance, as one run in ten does.
INNOCENT = [
    "8/1/2027 - 8/8/2027",
    "2027-08-01 2027-08-08",
    "20280126-20280130",
    "+1 (503) 555-0142",
    "503-555-0106, 971-555-0177",
    "+8613845010067",
    "+234 803 836 4163",
    "0049 151 72894391",
    "8/3/2027, 165-373, 503 555 6751",
    "1 7 12 13 14 15 17 18 19",
]


@pytest.fixture(scope="module")
def shared():
    store, model = SqliteStore(":memory:"), Talker()
    return store, model, serve(store, model=model, readers="off")


@pytest.fixture
def kept(shared):
    """Hold a turn, and return all that the store then keeps of it, all that the model saw, and the reply."""
    store, model, client = shared

    async def sessions():
        return [unpack(it.data["session"]).decode() async for it in store.scan("session#")]

    def hold(message, **fields):
        guest = Guest(client)
        reply = guest.say(message, **fields)
        [stored] = asyncio.run(sessions())
        client.delete(f"/sessions/{guest.session}")
        seen, model.requests = repr(model.requests), []
        return stored, seen, reply["message"]

    return hold


def digits(text):
    return re.sub(r"\\u....|\\x..|\D", "", unicodedata.normalize("NFKC", text))


@pytest.mark.parametrize("card", CARDS)
def test_a_card_in_a_message_is_removed_and_the_guest_is_told(kept, card):
    stored, seen, reply = kept(f"Charge {card}, thanks")
    assert "I removed a card number" in reply
    for text in stored, seen:
        assert "thanks" in text and digits(card)[4:13] not in digits(text)


@pytest.mark.parametrize("text", INNOCENT)
def test_dates_phones_and_lists_survive(kept, text):
    stored, seen, reply = kept(f"Note {text}, thanks")
    assert text in stored and text in seen and "card number" not in reply


@pytest.mark.parametrize(
    "context",
    [{"guest": {"name": CARDS[1]}}, {"cards": [{CARDS[1]: True}]}, {"card": int(CARDS[0])}],
    ids=["a value", "a key", "a number"],
)
def test_a_card_in_the_context_is_removed(kept, context):
    assert CARDS[0] not in digits("".join(kept(PUZZLE, context=context)))


def test_a_card_never_reaches_a_booking(store, guest):
    guest.book(context={"guest": {"name": "Ada", "email": "ada@example.test", "note": f"pay with {CARDS[1]}"}})
    [booking], _ = asyncio.run(audit(store))
    assert booking["guest"] == {"name": "Ada", "email": "ada@example.test", "note": "pay with [card number removed]"}


def test_a_fraction_in_the_context_is_no_card(kept):
    stored, _, _ = kept(PUZZLE, context={"longitude": -0.8216843234506257})
    assert "-0.8216843234506257" in stored
