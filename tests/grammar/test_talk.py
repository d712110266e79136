from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chat_fn.flows.hotel.language.vocabulary import lexicon_of
from chat_fn.flows.hotel.meaning import Ask, Choices, Meaning, No, Pick, Question, Say, Yes
from tests.grammar.scenes import BRAND, FRESH, LANGUAGE, LISTED, read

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
        ("cancel it", Say("cancel")),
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
        (None, "hello, I need a hotel", Say("hello")),
        (None, "I want to book a hotel in Portland", Yes()),
        ("area", "I need a hotel", Yes()),
        ("area", "Portland is great", Yes()),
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
        ("Show my criteria", Ask("criteria")),
        ("what do you have so far?", Ask("criteria")),
        ("Start over", Ask("start_over")),
        ("sorry, can you say that again?", Ask("repeat")),
        ("Help", Ask("help")),
        ("Talk to a person", Ask("person")),
        ("can I speak to a real human", Ask("person")),
        ("does the price include tax?", Ask("tax")),
        ("do I pay now or later?", Ask("payment")),
        ("what's the cancellation policy", Ask("cancellation")),
        ("can I cancel?", Ask("cancellation")),
        ("what time is check-in?", Ask("check_in_time")),
        ("Change the search", Say("change")),
        ("Change the dates", Say("change")),
        ("find my booking", Say("look_up")),
        ("Cancel my booking", Say("cancel")),
        ("cancel booking", Say("cancel")),
        ("Goodbye", Say("goodbye")),
        ("thank you!", Say("thanks")),
        ("don't start over", None),
        ("don't say goodbye", None),
    ],
)
def test_repair_from_every_step(text, meaning, asked, scene):
    assert read(text, asked, scene) == meaning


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
    assert isinstance(meaning, Meaning | None)
    if isinstance(meaning, Choices):
        assert Choices(**dict(meaning)) == meaning
    assert isinstance(LANGUAGE.needs(text), list)
    assert isinstance(LANGUAGE.party(text), int | None)
