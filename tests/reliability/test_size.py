"""However much is said, a session stays one small item."""

import asyncio
from random import Random

import pytest

from chat_fn.flows.hotel.advice import MOST_ADVICE_CHARACTERS
from frontdesk.sqlite import SqliteStore
from harness.reference import CONTEXT
from tests.reliability.books import audit
from tests.support.client import SEARCH, Guest, Talker, serve

# Characters of one, two, three and four bytes. The first few spell no word that a reader might take.
RANGES = [(0x430, 32), (0x4E00, 999), (0x20000, 999)]
LETTERS = [*"jqz" * 9, *(chr(first + n) for first, count in RANGES for n in range(count))]
SYMBOLS = [*"jqz" * 9, *(chr(first + n) for first in (0x2500, 0x1F300) for n in range(700))]  # of no other language
TURNS = 100  # five times what the transcript and the receipts hold


class Scales:
    """A store that weighs each session that it is given."""

    def __init__(self, store):
        self.store, self.sizes = store, []

    def __getattr__(self, name):
        return getattr(self.store, name)

    async def commit(self, writes):
        await self.store.commit(writes)
        self.sizes += [len(it.key) + len(it.data["session"]) for it in writes if it.key.startswith("session#")]


@pytest.mark.parametrize("guided", [True, False], ids=["guided", "with a model"])
def test_many_full_messages_and_then_a_booking(guided):
    def noise(length, characters=LETTERS):
        return "".join(random.choices(characters, k=length))

    random, store = Random(450), Scales(SqliteStore(":memory:"))
    model = None if guided else Talker(lambda: noise(MOST_ADVICE_CHARACTERS))  # the most that a guest is ever shown
    guest = Guest(serve(store, model=model))
    guest.say(context=CONTEXT | {"note": noise(1_000)})
    for turn in range(TURNS):
        if turn == TURNS // 2:
            guest.say(SEARCH)
        reply = guest.say(noise(4_000) if guided else f"sights {noise(3_992, SYMBOLS)}?")  # which gets advice
    if not guided:
        assert len(model.requests) == 2 * TURNS
        assert len(reply["message"]) > MOST_ADVICE_CHARACTERS

    code = guest.say("book 1")["view"]["booking"]["confirmation"]
    assert [it["confirmation"] for it in asyncio.run(audit(store.store))[0]] == [code]
    assert len(store.sizes) == TURNS + 3
    assert max(store.sizes) < 63_000  # which leaves 1,000 bytes for the item's few other attributes
