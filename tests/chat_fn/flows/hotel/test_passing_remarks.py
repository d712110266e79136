"""What guests say in passing: good wishes, exclamations, slang, and questions on what the hotel has been told."""

from dataclasses import replace
from datetime import date

import pytest

from chat_fn.flows.hotel.meaning import Ask, Booked, Choices, Request, Say, Understanding, first
from tests.chat_fn.flows.hotel.guests import first_paragraph, reply_to
from tests.chat_fn.flows.hotel.language.scenes import FRESH, LANGUAGE, LISTED, PLANNED
from tests.chat_fn.flows.hotel.visits import Visit

LIST = replace(LISTED, asked="list")
BOOKED = replace(PLANNED, asked="manage", has_booking=True)
BOOK = ("5 to 8 March for 2 people", "book 1")
HOW_TO_ADD = 'To add a note, write "note:" and then what the hotel should know.'


@pytest.mark.parametrize(
    "text",
    [
        "Happy Friday!",
        "Hi there! Hope your Monday's going okay",
        "Good morning, hope you had a nice weekend",
        "hope you're having a good Friday",
        "Hello, how is your Tuesday going?",
        "have a lovely Sunday",
        "hope you enjoyed your weekend",
    ],
)
def test_a_day_in_a_good_wish_is_no_date(text):
    assert LANGUAGE.read(text, FRESH) == Understanding((Say("hello"),))


@pytest.mark.parametrize(
    ("text", "check_in"),
    [
        ("Happy Friday, August 3 to 5 please", date(2027, 8, 3)),
        ("happy friday I need a room on Monday", date(2027, 7, 19)),
        ("we'd be happy Friday to Sunday", date(2027, 7, 16)),
    ],
)
def test_dates_beside_a_good_wish_are_taken(text, check_in):
    assert first(Choices, LANGUAGE.read(text, FRESH).acts).check_in == check_in


@pytest.mark.parametrize(
    "text",
    ["scrap the room", "ditch my room please", "kill the room", "bin the room", "yeah it's dead. scrap the room"],
)
def test_scrapping_a_booked_room_asks_to_cancel(text):
    assert LANGUAGE.read(text, BOOKED).acts == (Booked("cancel"),)


@pytest.mark.parametrize(
    ("text", "scene"),
    [
        ("scrap the room", LIST),
        ("don't scrap the room", BOOKED),
        ("ditch the room service", BOOKED),
        ("what happens if I scrap the room?", BOOKED),
    ],
)
def test_other_scrapping_cancels_nothing(text, scene):
    assert Booked("cancel") not in LANGUAGE.read(text, scene).acts


def test_a_scrapped_room_is_read_back_first(inn):
    assert Visit(*BOOK, "scrap the room").last.view["asking"] == "cancel"


@pytest.mark.parametrize(
    "text",
    [
        "Does the hotel know we're bringing Biscuit?",
        "do they know about the dog?",
        "Is the hotel aware that we need parking?",
        "did you tell them about the cot?",
        "has the hotel been told we arrive late?",
    ],
)
def test_asking_what_the_hotel_knows_is_about_the_notes(text):
    assert LANGUAGE.read(text, BOOKED) == Understanding((Ask(text, "notes"),))


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (BOOK, "Your booking has no note for the hotel."),
        ((*BOOK, "note: a cot", "yes"), 'Your booking has only this note for the hotel: "a cot".'),
        (BOOK[:1], "Nothing is booked yet, so the hotel has been told nothing."),
    ],
)
def test_the_hotel_knows_only_what_is_noted(inn, said, answer):
    reply = Visit(*said, "Does the hotel know we're bringing a dog?").last
    assert first_paragraph(reply) == f"{answer} {HOW_TO_ADD}"


@pytest.mark.parametrize(
    "text",
    [
        "Downtown, I mean",
        "Downtown, I mean. And it's a special trip so we're happy to splurge a bit, nothing motel-ish",
        "we'd love somewhere we can walk to everything",
        "within walking distance of everything",
        "we want to be right in the thick of things",
    ],
)
def test_a_wish_for_the_center_sets_the_distance(text):
    assert LANGUAGE.read(text, replace(LISTED, asked="pick")).acts == (Choices(center_miles=2),)


@pytest.mark.parametrize("text", ["Could they have some bubbly waiting?", "can you put a cake in the room?"])
def test_a_favour_put_as_a_question_is_a_note(text):
    (act,) = LANGUAGE.read(text, LIST).acts
    assert isinstance(act, Request)
    assert act.words in text


def test_a_party_that_changes_the_room_is_told_so():
    reply = reply_to("Aug 3 to Aug 5, 4 guests, search", "book Alder House", "we are 5 now")
    assert "For 5 guests, the room changes from two beds to suite, and the total from $" in reply.message


@pytest.mark.parametrize("text", ["Whoa, under 200 please", "welp. under 200", "yikes under 200"])
def test_an_exclamation_is_not_quoted_back(text):
    assert LANGUAGE.read(text, LIST) == Understanding((Choices(max_budget=200),))


def test_an_exclamation_at_a_read_back_books_nothing():
    reply = reply_to("Aug 3 to Aug 5, search", "the cheapest one", "Whoa")
    assert (first_paragraph(reply), reply.view["asking"]) == ("Take your time. Nothing is booked yet.", "confirm")
