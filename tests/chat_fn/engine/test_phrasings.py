"""How forms and menus read what users really type, with no model."""

from datetime import time
from decimal import Decimal
from typing import Literal

import pytest
from pydantic import Field

from chat_fn.engine import Confirm, Email, End, Flow, Form, FutureDate, Menu, PersonName, go
from frontdesk.testing import Conversation
from tests.chat_fn.engine.test_form import TODAY, Recorded, talk

BIKES = ["City bike, $5 an hour", "Electric bike, $12.00 an hour", "Tandem 300, 15 € an hour"]
ANSWERS = ["Ann Lee", "March 3", "10am", "2", "yes", "small"]
NAME, DAY, START, HOURS, HELMET, SIZE, BIKE = range(7)


class Details(Form):
    name: PersonName
    day: FutureDate
    start: time
    hours: int = Field(ge=1, le=8)
    helmet: bool
    size: Literal["small", "medium", "large"]

    async def submitted(self, turn):
        return go(PickBike)


class PickBike(Menu[str]):
    async def choices(self, turn):
        return BIKES

    async def chosen(self, turn, item):
        return go(Book).with_state(bike=item)


class Book(Confirm):
    bike: str

    async def confirmed(self, turn):
        return go(End)


class Bikes(Flow):
    """I hire out bikes by the hour."""

    name, steps = "bikes", (Details, PickBike, Book)


class Refund(Recorded):
    paid: Decimal
    story: str


class Lookup(Recorded):
    order: str = Field(pattern=r"^[A-Z]\d{4}$")
    email: Email


def hire(question, *said):
    """The reply to what is said at that question."""
    with Conversation(Bikes, today=TODAY) as chat:
        return [chat.say(message) for message in (None, *ANSWERS[:question], *said)][-1].message


@pytest.mark.parametrize(
    ("question", "message", "noted"),
    [
        (HOURS, "make it 7am", "7:00 AM (start)"),
        (HOURS, "sorry, 8 am", "8:00 AM (start)"),
        (HOURS, "an hour", "1 (hours)"),
        (HOURS, "3h", "3 (hours)"),
        (HOURS, "3 hrs please", "3 (hours)"),
        (HOURS, "3, 11am", "3 (hours); 11:00 AM (start)"),
        (HOURS, "3, 2 of us are children", "3 (hours)"),
        (SIZE, "make it 1 hour", "1 (hours)"),
        (SIZE, "meduim", "medium (size)"),
        (SIZE, "no helmet", "no (helmet)"),
        (DAY, "I don't need a helmet", "no (helmet)"),
        (DAY, "I need a helmet", "yes (helmet)"),
        (HELMET, "no, I need a helmet", "yes (helmet)"),
        (NAME, "will smith", "will smith (name)"),
        (NAME, "my name is ann bike", "ann bike (name)"),
        (NAME, "ann lee please", "ann lee (name)"),
    ],
)
def test_a_value_goes_to_its_own_field(question, message, noted):
    assert hire(question, message).startswith(f"Noted: {noted}.\n")


def test_every_value_in_a_sentence_is_taken():
    reply = hire(NAME, "I need a bike tomorrow at 10am for 3 hours")
    assert all(it in reply for it in ("March 2, 2027 (day)", "10:00 AM (start)", "3 (hours)"))


@pytest.mark.parametrize(
    ("question", "message"),
    [
        *((HOURS, it) for it in ("two and a half", "2 and a quarter", "2 hours and 30 minutes", "half an hour", "$5")),
        *((NAME, it) for it in ("mountain bike", "electric please", "helo", "it costs 5 an hour")),
        *((DAY, it) for it in ("do I need a helmet?", "I have a helmet", "I never need a helmet")),
        (DAY, "I have no helmet"),
        (DAY, "in 3 hours"),
        (SIZE, "larger"),
    ],
)
def test_a_doubtful_value_is_not_stored(question, message):
    reply = hire(question, message)
    assert "Noted" not in reply
    assert reply.endswith(hire(question).splitlines()[-1])


@pytest.mark.parametrize("message", ["10", "2:30", "at 2", "half past two"])
def test_a_time_that_could_be_either_needs_am_or_pm(message):
    assert "am or pm" in hire(START, message)


@pytest.mark.parametrize(
    ("message", "paid"),
    [("$25.50", "25.5"), ("£25", None), ("25 dollars", "25"), ("25,50", "25.5"), ("two and a half", "2.5"),
     ("1,200", "1200"), ("25,5", None), ("1.200,50", None), ("25 dollars and 50 cents", None)],
)  # fmt: skip
def test_an_amount_is_taken_whole_or_not_at_all(message, paid):
    assert talk(Refund, None, message, "It broke")[1].get("paid") == (paid and Decimal(paid))


def test_an_amount_in_another_currency_is_refused_aloud(monkeypatch):
    assert "or in USD" in talk(Refund, None, "25 euros")[0].message
    monkeypatch.setattr(Refund, "amounts_in", "EUR")
    assert talk(Refund, None, "25 euros", "It broke")[1]["paid"] == 25
    assert "or in EUR" in talk(Refund, None, "$25")[0].message


@pytest.mark.parametrize(("aside", "paid"), [("never mind", 25), ("oh, forget it", 25), ("actually it was 30", 30)])
def test_free_text_is_no_retraction_or_correction(aside, paid):
    assert talk(Refund, None, "25", aside, "It broke")[1] == {"paid": paid, "story": "It broke"}


@pytest.mark.parametrize("story", ["no", "Sorry, 2 of them broke", "I never mind a scratch, but this is bent"])
def test_free_text_may_open_as_one_does(story):
    assert talk(Refund, None, "25", story)[1] == {"paid": 25, "story": story}


@pytest.mark.parametrize(
    "messages",
    [
        ["it's A1001", "a@example.com"],
        ["A1001.", "a@example.com"],
        ["A1001, a@example.com"],
        ["my order is A1001, a@example.com"],
        ["a@example.com", "not A1002", "A1002 or A1003", "A1001"],
    ],
)
def test_text_with_a_pattern_is_found_among_other_words(messages):
    assert talk(Lookup, None, *messages)[1] == {"order": "A1001", "email": "a@example.com"}


@pytest.mark.parametrize("message", ["1001", "Order: 1001"])
def test_a_pattern_is_never_shown(message):
    reply, _ = talk(Lookup, None, message)
    assert reply.message == 'I can\'t use that for "Order": it is not in the right form.\n\nWhat is your order?'


@pytest.mark.parametrize(("message", "index"), [("electirc", 1), ("the $12 one", 1), ("15 euros", 2), ("300", 2)])
def test_a_menu_item_is_named_by_a_slip_or_its_price(message, index):
    assert f"Bike: {BIKES[index]}" in hire(BIKE, message)


@pytest.mark.parametrize("message", ["5", "15", "2 am"])
def test_a_bare_number_is_no_price_and_a_time_is_no_position(message):
    assert hire(BIKE, message).endswith("Give me its number.")


def test_a_menu_is_reopened_by_its_name():
    assert hire(BIKE, "1", "change the bike") == hire(BIKE).split("\n\n", 1)[1]
    assert f"Bike: {BIKES[1]}" in hire(BIKE, "1", "change the bike", "2")
