"""A message as acts and a remainder."""

from dataclasses import replace
from time import process_time
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chat_fn.flows.hotel.language import Language
from chat_fn.flows.hotel.language.lexicon import lexicon_of
from chat_fn.flows.hotel.meaning import (
    Act,
    Ask,
    Choices,
    Comparing,
    Contact,
    Doubt,
    No,
    Pick,
    Question,
    Request,
    Say,
    Understanding,
    Yes,
)
from tests.chat_fn.flows.hotel.language.scenes import BRAND, FRESH, LANGUAGE, LISTED, PLANNED

POOLS = ["indoorPool", "outdoorPool"]
STAY = {"check_in": "2027-09-05", "check_out": "2027-09-08"}
AT_LIST = replace(LISTED, asked="list", guests=2)
AT_READ_BACK = replace(LISTED, asked="confirm", discussed=3)


def wishes(text, scene=FRESH):
    return next((act for act in LANGUAGE.read(text, scene).acts if isinstance(act, Choices)), None)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("I need a hotel downtown Sept 5 to 8", {**STAY, "center_miles": 2}),
        ("Sept 5-8 near the airport under 150", {**STAY, "airport_miles": 5, "max_budget": 150}),
        ("Do you have any rooms available Sept 5 to 8?", STAY),
        ("Sept 5 to Sept 8, 2 adults 2 children aged 4 and 7", {**STAY, "guests": 4}),
        (
            "Family of four, school break Sept 5-8, two queens and free breakfast please",
            {**STAY, "guests": 4, "room_types": ["two beds"], "amenities": ["freeBreakfast"]},
        ),
        ("2027-10-31\nGuests: 2", {"check_in": "2027-10-31", "guests": 2}),
        ("Check-in: Sept 5\nCheck-out: Sept 8\nAdults: 2\nChildren: 1", {**STAY, "guests": 3}),
        ("my son graduates on Sept 6 so we need a room Sept 5-8", STAY),
        ("in September, the 5th to the 8th", STAY),
        ("05.09.2027 - 08.09.2027", STAY),
        ("first weekend in August", {"check_in": "2027-08-06", "check_out": "2027-08-08"}),
        ("Friday and Saturday night", {"check_in": "2027-07-16", "check_out": "2027-07-18"}),
        ("a budget hotel, 3 nights total", {"cheaper": True, "nights": 3}),
        ("$900 for the whole trip", {"total_budget": 900}),
    ],
)
def test_pieces_among_other_words(text, fields):
    assert wishes(text) == Choices(**fields)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("drop the parking, breakfast only", {"remove_amenities": ["freeParking"], "amenities": ["freeBreakfast"]}),
        (
            "no need for breakfast, parking is essential",
            {"remove_amenities": ["freeBreakfast"], "amenities": ["freeParking"]},
        ),
        ("drop wifi, parking and breakfast", {"remove_amenities": ["freeWiFi", "freeParking", "freeBreakfast"]}),
        ("no more gym", {"remove_amenities": ["fitnessCenter"]}),
        ("either pool", {"any_amenities": [POOLS]}),
        ("ideally one of those funky boutique places", {"amenities": ["boutique"]}),
        ("make it the 9th to the 12th", {"check_in": "2027-08-09", "check_out": "2027-08-12"}),
        ("make it 9-12", {"check_in": "2027-08-09", "check_out": "2027-08-12"}),
        ("make it a week later", {"check_in": "2027-08-08", "check_out": "2027-08-11"}),
        ("a day earlier", {"check_in": "2027-07-31", "check_out": "2027-08-03"}),
        ("we'll leave a day later", {"check_in": "2027-08-01", "check_out": "2027-08-05"}),
        ("stay until Friday instead", {"check_out": "2027-08-06"}),
        ("oops I meant October not August", {"check_in": "2027-10-01", "check_out": "2027-10-04"}),
        ("something cheaper", {"cheaper": True}),
        ("that's too expensive, under 110", {"max_budget": 110}),
        ("it doesn't have to be over 150", {"min_budget": 0}),
        ("one more person", {"guests": 3}),
        ("make it 3 of us", {"guests": 3}),
        ("my mother is coming too", {"guests": 3}),
        ("I want the one with a pool", {"any_amenities": [POOLS]}),
        ("that's all, just show me what you have", {"search": True}),
    ],
)
def test_changes_are_read_against_the_scene(text, fields):
    assert wishes(text, AT_LIST) == Choices(**fields)


@pytest.mark.parametrize(
    ("text", "guests", "babies"),
    [
        ("for me and my two kids", 3, None),
        ("with my wife and two kids", 4, None),
        ("2 adults and a baby", 3, 1),
        ("me, my partner and our 6 month old", 3, 1),
        ("two adults, 2 kids (6 and 9)", 4, None),
        ("2 adults plus a 5 year old and a 9 year old", 4, None),
        ("3 people including a baby", 3, 1),
        ("just me and my wife", 2, None),
        ("myself, my husband and both his parents", 4, None),
        ("me + 2 friends", 3, None),
        ("a room for my parents", 2, None),
        ("we're 3 not 2", 3, None),
    ],
)
def test_who_is_staying(text, guests, babies):
    assert wishes(text) == Choices(guests=guests, babies=babies)


@pytest.mark.parametrize(
    "text",
    [
        "I'm meeting 3 friends for dinner, any tips?",
        "it's a conference with 300 people",
        "I need to check with my wife first",
        "we have 3 kids",
        "me and my wife and the kids",
        "just me and the rugrats",
        "one of us is poorly",
        "two of us are vegetarians",
        "I'll leave the van somewhere overnight",
        "the job slipped by six days",
        "we have a restaurant booked",
        "I work at a gym",
        "my dog died",
        "breakfast is overrated",
        "a pool table would be fun",
        "near the convention center",
        "we don't want to be downtown",
        "I paid 300 last time",
        "80 per person",
        "our flight home is on the 5th",
        "sometime in June",
        "2-3 nights",
        "yes if it has parking",
    ],
)
def test_a_remark_changes_nothing_and_does_not_vanish(text):
    assert wishes(text, AT_LIST) is None
    assert LANGUAGE.read(text, AT_LIST) != Understanding()


def test_a_name_is_no_need():
    assert LANGUAGE.needs("Ada Lovelace") == []
    assert LANGUAGE.needs("an ADA room") == ["wheelchair"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("I can't do Sept 5", "dates"),
        ("I can't do Sept 5 and Sept 8", "dates"),
        ("I'm away Sept 5-8", "dates"),
        ("Sept 5 or 6", "dates"),
        ("Sept 5, 6 and 7", "dates"),
        ("the fair is Sept 5-8 and I'll come a day early", "dates"),
        ("the second week of September, Monday to Thursday", "dates"),
        ("July 14 to 17", "begun"),
        ("$1.500", "amount"),
        ("A$200", "currency"),
        ("Portland, ME", "other_area"),
        ("a hotel in seattle", "other_area"),
        ("a hotel in Bend", "other_area"),
    ],
)
def test_what_could_be_misread_gets_a_question(text, kind):
    assert {doubt.kind for doubt in LANGUAGE.read(text, FRESH).acts} == {kind}


@pytest.mark.parametrize(
    ("text", "scene", "acts"),
    [
        ("yes, Sept 5 to 8", FRESH, (Yes(), Choices(**STAY))),
        ("no, under 150", AT_READ_BACK, (No(), Choices(max_budget=150))),
        ("Sept 5-8, €200", FRESH, (Choices(**STAY), Doubt("currency"))),
        ("yes, we'll arrive around 1am", AT_READ_BACK, (Yes(), Request("we'll arrive around 1am"))),
        (
            "Hi this is Tom Becker, tom@example.com, I'd like a room Sept 5 to 8",
            FRESH,
            (Choices(**STAY), Contact("Tom Becker", "tom@example.com")),
        ),
        ("2 looks good, I'm Ann Lee", AT_LIST, (Pick(2, "inferred"), Contact("Ann Lee"))),
        ("book 2, and add breakfast", AT_LIST, (Pick(2, "inferred"), Choices(amenities=["freeBreakfast"]))),
        ("compare 1, 2 and 3 on price and distance", AT_LIST, (Comparing((1, 2, 3), ("price", "distance")),)),
        ("no, the other one", AT_READ_BACK, (No(), Doubt("which_hotel", {"numbers": []}))),
        ("no, I meant 3", replace(PLANNED, asked="budget"), (No(), Choices(nights=3))),
        ("no, I meant 4", AT_READ_BACK, (Pick(4, "inferred"),)),
        ("doesn't matter, work is paying", replace(PLANNED, asked="budget"), (Choices(drop=["budget"]),)),
        ("hello, I'm after somewhere to stay in Portland", FRESH, (Say("room"),)),
        ("good, thanks", AT_READ_BACK, (Say("thanks"),)),
    ],
)
def test_several_acts_in_order(text, scene, acts):
    assert LANGUAGE.read(text, scene) == Understanding(acts)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("let's go with the Alder one", 1),
        ("the first one is fine", 1),
        ("I'll take this one", 3),
        ("we settled on Otter Bend after all", 2),
        ("Otter Bend sounds rad, I'll take that one", 2),
        ("heard about the Alder, book it", 1),
        ("the Alder sounds noisy", None),
        ("Otter Bend seems a bit far", None),
        ("the first night we'll be late", None),
        ("the Alder, does it take dogs?", None),
    ],
)
def test_picks_as_people_make_them(text, number):
    picks = [act for act in LANGUAGE.read(text, AT_READ_BACK).acts if isinstance(act, Pick)]
    assert picks == ([Pick(number, "inferred")] if number else [])


@pytest.mark.parametrize(
    "text",
    [
        "Can I bring my dog?",
        "Which is closest to downtown?",
        "how far is 2 from the centre",
        "have they got a car park",
        "I have two dogs, is it ok if I bring them",
        "does it have a gym, a pool and parking?",
        "parking is free, right?",
    ],
)
def test_a_question_changes_nothing(text):
    acts = LANGUAGE.read(text, AT_LIST).acts
    assert acts
    assert all(isinstance(act, Ask) and act.topic for act in acts)


def test_the_remainder_is_as_it_was_typed():
    read = LANGUAGE.read("Café crawl planned… Sept 5-8, with a ZORBING Rink", FRESH)
    assert read == Understanding((Choices(**STAY),), ("Café crawl planned", "with a ZORBING Rink"))


def test_the_directory_is_asked_only_about_unknown_words():
    calls = []

    def directory():
        calls.append(1)
        return {f"h{number}": f"Sample {number} Inn" for number in range(10_000)} | {"quill": "The Quill & Lantern"}

    language = Language(BRAND, directory)
    language.read("Sept 5-8, a suite", FRESH)
    assert not calls
    read = language.read("Sept 5-8, a suite at the quill and lantern", FRESH)
    assert read == Understanding((Choices(**STAY, room_types=["suite"], hotel_id="quill"),))


WORDS = st.sampled_from(sorted(lexicon_of(BRAND).phrases)) | st.sampled_from(
    ["0", "1", "2", "13", "31", "150", "2027", "1.500", "2nd", "999999999", ",", ".", "and", "\n", "zorp", "Alder", "½"]
)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(
    text=st.text(max_size=60) | st.lists(WORDS, max_size=10).map(" ".join),
    asked=st.sampled_from([None, *get_args(Question)]),
    scene=st.sampled_from([FRESH, AT_READ_BACK]),
)
def test_any_text_gives_valid_acts_and_its_own_words(text, asked, scene):
    read = LANGUAGE.read(text, replace(scene, asked=asked))
    assert all(isinstance(act, Act) for act in read.acts)
    assert all(words and words in text for words in read.unread)
    assert all(Choices(**dict(act)) == act for act in read.acts if isinstance(act, Choices))
    if any(isinstance(act, Pick) and act.how != "inferred" for act in read.acts):
        assert (len(read.acts), read.unread) == (1, ())


@pytest.mark.parametrize("unit", ["1 ", "1, ", "x,", "is it? ", "wifi and ", "Sept 5, ", "my wife and ", "Alder "])
def test_the_longest_message_is_read_quickly(unit):
    started = process_time()
    LANGUAGE.read(unit * (4000 // len(unit)), AT_LIST)
    assert process_time() - started < 2
