"""A plain wish, pick, name or yes with a reason or some noise beside it."""

from dataclasses import replace

import pytest

from chat_fn.flows.hotel.meaning import Ask, Booked, Choices, Contact, Pick, PickBest, Say, Understanding
from chat_fn.grammar import consent
from tests.chat_fn.flows.hotel.language.scenes import FRESH, LANGUAGE, LISTED

LIST = replace(LISTED, asked="list")


def chosen(text, scene):
    wishes = [act for act in LANGUAGE.read(text, scene).acts if isinstance(act, Choices)]
    return {name: getattr(act, name) for act in wishes for name in act.model_fields_set}


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("under 95 cuz im poor lol", {"max_budget": 95}),
        ("max 150 my boss won't pay more", {"max_budget": 150}),
        ("less than 160 if humanly possible", {"max_budget": 160}),
        ("120 tops or my wife kills me", {"max_budget": 120}),
        ("until 100 dollars one night", {"max_budget": 100}),
        ("150 a night is our limit w three kids in braces", {"max_budget": 150}),
        ("Total 4 members are there", {"guests": 4}),
        ("only me im afraid", {"guests": 1}),
        ("one king bed for my bad back", {"room_types": ["one bed"]}),
        ("the dog's coming too apparently", {"amenities": ["petFriendly"]}),
        ("airport shuttle as I don't drive", {"amenities": ["airportShuttle"]}),
        ("need a gym can't skip leg day", {"amenities": ["fitnessCenter"]}),
        ("free wifi no cap", {"amenities": ["freeWiFi"]}),
        ("free parking since downtown is pricey", {"amenities": ["freeParking"]}),
        ("near the airport because we fly out on Monday", {"airport_miles": 5}),
        ("no more than 125 or accounting will yell", {"max_budget": 125}),
        ("I would not care to spend over 110 dollars", {"max_budget": 110}),
        ("don't forget the parking", {"amenities": ["freeParking"]}),
        ("I could stretch another twenty bucks a night", {}),
        ("a pool I don't need", {}),
        ("breakfast my kids hate it", {}),
        ("over 150 I can't pay", {}),
    ],
)
def test_the_wish_is_taken_and_nothing_else(text, fields):
    assert chosen(text, LIST) == fields


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("oct 22 til 24 pls n thx", "October 22 to 24"),
        ("june 4 to 7 if thats doable", "June 4 to 7"),
        ("4 may single night", "May 4 for 1 night"),
        ("sep 21 for 3n", "September 21 for 3 nights"),
    ],
)
def test_dates_read_as_their_plain_wording_does(text, plainly):
    assert chosen(text, FRESH) == chosen(plainly, FRESH) != {}


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("number 2 cuz it has a pool", Pick(2, "inferred")),
        ("first one why not", Pick(1, "inferred")),
        ("I'm bringing my mother so two", Choices(guests=2)),
        ("2 ticks every box", Pick(2, "inferred")),
        ("Cheapest of the bunch", PickBest("price")),
        ("cheapest suits my wallet", PickBest("price")),
        ("The one with smaller price", PickBest("price")),
        ("Two ticks, someone's at the door", Say("pause")),
        ("brb dog needs out", Say("pause")),
        ("May I pay when I arrive?", Ask("May I pay when I arrive?", "payment")),
    ],
)
def test_the_one_act_that_is_meant(text, act):
    assert LANGUAGE.read(text, LIST).acts == (act,)


@pytest.mark.parametrize("text", ["Mark Petrova lol", "so Mark Petrova", "I go by Mark Petrova"])
def test_noise_is_no_part_of_a_name(text):
    scene = replace(LISTED, asked="guest", wants_name=True)
    assert LANGUAGE.read(text, scene).acts == (Contact("Mark Petrova"),)


def test_other_business_beside_a_cancellation_is_reported():
    read = LANGUAGE.read("cancel my booking and send me a pizza", FRESH)
    assert read == Understanding((Booked("cancel"),), ("send me a pizza",))


@pytest.mark.parametrize("text", ["mm hmm yep book it", "100% yes", "aight yes", "Okay, deep breath, yes, book it"])
def test_a_yes_may_hesitate_or_insist(text):
    assert consent(text) == "explicit"


@pytest.mark.parametrize("text", ["mm hmm", "100%", "lol ok", "hmm, sounds good", "yes, um", "100% yes if it's quiet"])
def test_noise_makes_no_yes(text):
    assert consent(text) is None


def test_the_weekdays_of_a_holiday_are_not_this_weeks():
    assert chosen("the holiday long weekend, Saturday to Monday", FRESH) == {}
