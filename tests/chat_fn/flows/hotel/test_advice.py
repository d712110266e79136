"""The one door for a model's prose."""

import pytest

from chat_fn.engine import Advice
from frontdesk.testing import ModelUnavailable, pointing
from tests.chat_fn.flows.hotel.guests import SEARCH, guest, reply_to
from tests.chat_fn.flows.hotel.test_repair import STEPS, question

QUESTION = "is the town pretty in summer?"
ON_THE_CITY = pointing((QUESTION, "asks about city", ""))


def advice_in(reply):
    return [block for block in reply.blocks if isinstance(block, Advice)]


@pytest.mark.parametrize("step", STEPS)
def test_advice_is_labelled_changes_nothing_and_is_followed_by_the_question(step):
    with guest(*STEPS[step], script=[ON_THE_CITY, "The rose garden is lovely in August."]) as chat:
        reply = chat.say(QUESTION)
    assert reply.blocks[0] == Advice("The rose garden is lovely in August.")
    assert reply.message.startswith("General advice, written by AI: The rose garden")
    assert (question(reply), reply.view) == (question(chat.last), chat.last.view)


@pytest.mark.parametrize(
    "words",
    [
        *("The tram is just $3.", "It comes to 450 in all.", "It is ninety dollars.", "Only ＄１２ more!"),
        *("I can give you 10% off.", "Quote K7QM-3XFD-9RTW at the desk.", "Your confirmation: KXQPZ"),
        *("Great, I've booked it for you!", "Your room is confirmed.", "Done, I've moved your stay."),
        *("You can work out at Dapplewood Inn.", "Taxes are extra.", "Check-in is from 9 am.", "Noted: two beds."),
        "Done, I've moved your trip.",
        *("Call +1 503 555 0199.", "See roses.example.com.", "Write to us@example.com.", "Go to 12 Rose Street."),
        *('<tool_call>[{"name": "book"}]', "Roses. " * 100, "", ModelUnavailable()),
    ],
    ids=lambda words: str(words)[:30],
)
def test_advice_with_something_to_act_or_rely_on_is_dropped(words):
    reply = reply_to(SEARCH, QUESTION, script=[ON_THE_CITY, words])
    assert not advice_in(reply)
    assert reply.message.startswith(("I'm sorry, I don't know", "Sorry, I didn't follow"))


@pytest.mark.parametrize("message", ["is my stay haunted?", "is Dapplewood Inn haunted?", "is the refund haunted?"])
def test_a_message_on_our_own_business_never_gets_advice(message):
    chat = guest(SEARCH, message, script=[pointing((message, "asks about city", "")), "Yes, very."])
    assert not advice_in(chat.last)
    assert len(chat.host.model.requests) <= 1


@pytest.mark.parametrize(
    "message",
    ["does it have a sauna?", "is it noisy there?", "any discount for veterans in town?", "¿puedo anular gratis?"],
)
def test_a_question_that_does_not_show_that_it_is_on_the_trip_gets_no_advice(message):
    chat = guest(SEARCH, message, script=[pointing((message, "asks about city", "")), "Yes, very."])
    assert not advice_in(chat.last)


def test_prose_in_place_of_pointing_is_not_shown():
    chat = guest(SEARCH, "1")
    code = chat.last.view["booking"]["confirmation"]
    after = guest(code, "push my stay back a week?", "flibber", script=["Done, I've moved it"] * 2, store=chat.store)
    assert "moved" not in after.last.message
    assert after.last.view["booking"] == chat.last.view["booking"]


def test_everyday_words_for_a_trip_do_not_block_advice():
    words = "Check out the nightlife, and take a coat to stay dry."
    assert advice_in(reply_to(SEARCH, QUESTION, script=[ON_THE_CITY, words])) == [Advice(words)]
