from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chat_fn.flows.hotel.language.lexicon import lexicon_of
from chat_fn.flows.hotel.meaning import Act, Booked, Choices, No, Pick, Question, Say, Yes
from tests.chat_fn.flows.hotel.language.scenes import BRAND, FRESH, LANGUAGE, LISTED, read

CONSENTS = {
    "Yes": Yes(),
    "YES!!! 👍🏽": Yes(),
    "yep thats spot on for us": Yes(),
    "looks great, go ahead": Yes(),
    "Yes, book it": Yes("book"),
    "book it": Yes("book"),
    "I'll take it": Yes("book"),
    "ok, we’d love to reserve this one": Yes("book"),
    "confirm the booking please": Yes("book"),
}


def commits(meaning):
    return isinstance(meaning, Yes) or (isinstance(meaning, Pick) and meaning.how != "inferred")


@pytest.mark.parametrize(("text", "meaning"), CONSENTS.items())
def test_consent(text, meaning):
    assert read(text, "confirm", LISTED) == meaning


@pytest.mark.parametrize(
    "text",
    [
        "thanks",
        "ok thanks",
        "ok bye",
        "got it",
        "nice",
        "I like it",
        "confirm the details",
        "well, first",
        "take two",
        "just 2",
        "ok, that's all",
        "yes but later",
        "yes?",
        "is that right",
        "should I book it",
        "I'm good",
        "that's ok",
        "yeah right",
        "I'll confirm",
        "I need to confirm",
        "I would book it",
        "I need a hotel",
        "thanks, I'll book somewhere else",
        "yes for 2 people",
        "yes cancel",
        "no book it",
        "yes 👎",
        "good night",
    ],
)
def test_not_consent(text):
    assert not commits(read(text, "confirm", LISTED))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Yes, cancel it", Yes("cancel")),
        ("yes", Yes()),
        ("go ahead", Yes()),
        ("cancel it", Yes("cancel")),
        ("No, keep it", No()),
        ("don't cancel", No()),
        ("I don't want to cancel", No()),
        ("yes keep it", None),
        ("it's fine", None),
        ("yes the hotel is great", None),
        ("yes I want the room", None),
        ("confirm my booking", None),
    ],
)
def test_consent_to_cancel(text, meaning):
    assert read(text, "cancel") == meaning


@pytest.mark.parametrize(
    ("asked", "text", "meaning"),
    [
        (None, "Hi", Say("hello")),
        (None, "hello, I need a hotel", Say("room")),
        (None, "I want to book a hotel in Portland", Say("room")),
        ("area", "I need a hotel", Say("room")),
        ("area", "Portland is great", Say("room")),
        ("area", "No", No()),
        ("area", "Portland, Maine", None),
        ("area", "not Portland", None),
    ],
)
def test_opening(asked, text, meaning):
    assert read(text, asked) == meaning


@pytest.mark.parametrize(("asked", "scene"), [(None, FRESH), ("budget", FRESH), ("list", LISTED)])
@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("Start over", Say("start_over")),
        ("sorry, can you say that again?", Say("repeat")),
        ("Help", Say("help")),
        ("Talk to a person", Say("person")),
        ("can I speak to a real human", Say("person")),
        ("Change the search", Say("change")),
        ("Change the dates", Say("change")),
        ("find my booking", Booked("see")),
        ("Cancel my booking", Booked("cancel")),
        ("cancel booking", Booked("cancel")),
        ("Goodbye", Say("goodbye")),
        ("thank you!", Say("thanks")),
        ("don't start over", None),
        ("don't say goodbye", None),
    ],
)
def test_repair_from_every_step(text, meaning, asked, scene):
    assert read(text, asked, scene) == meaning


@pytest.mark.parametrize(("asked", "scene"), [(None, FRESH), ("budget", FRESH), ("list", LISTED)])
@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Show my criteria", "criteria"),
        ("what do you have so far?", "criteria"),
        ("does the price include tax?", "tax"),
        ("do I pay now or later?", "payment"),
        ("what's the cancellation policy", "cancellation"),
        ("can I cancel?", "cancellation"),
        ("what time is check-in?", "check_in"),
    ],
)
def test_questions_from_every_step(text, topic, asked, scene):
    assert read(text, asked, scene).topic == topic


@pytest.mark.parametrize("asked", ["confirm", "cancel"])
def test_a_yes_with_a_goodbye_does_not_end_the_chat_with_nothing_done(asked):
    assert read("yes thanks, bye", asked, LISTED) is None


SPOILERS = ["not", "don't", "never", "no", "if", "unless", "maybe", "but", "?", "why", "later", "zorp", "👎"]


@settings(derandomize=True, deadline=None, max_examples=500)
@given(
    text=st.sampled_from([*CONSENTS, "book 3", "8", "book the Alder House", "yes, cancel it", "number 2 please"]),
    spoiler=st.sampled_from(SPOILERS),
    at=st.integers(0, 7),
    asked=st.sampled_from(["confirm", "cancel", "list"]),
)
def test_a_negation_condition_question_or_unknown_word_spoils_consent(text, spoiler, at, asked):
    words = text.split()
    words.insert(at, spoiler)
    assert not commits(read(" ".join(words), asked, LISTED))


NUMERALS = ["0", "1", "2", "13", "31", "99", "2027", "1.5", "2nd", "/", "-", "one", "hundred", "999999999"]
WORDS = st.sampled_from(sorted(lexicon_of(BRAND).phrases)) | st.sampled_from(NUMERALS)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(
    text=st.text(max_size=60) | st.lists(WORDS, max_size=7).map(" ".join),
    asked=st.sampled_from([None, *get_args(Question)]),
    scene=st.sampled_from([FRESH, LISTED]),
)
def test_any_text_gives_a_valid_meaning_or_none(text, asked, scene):
    meaning = read(text, asked, scene)
    assert isinstance(meaning, Act | None)
    if isinstance(meaning, Choices):
        assert Choices(**dict(meaning)) == meaning
    assert isinstance(LANGUAGE.needs(text), list)
    assert isinstance(LANGUAGE.party(text), int | None)
