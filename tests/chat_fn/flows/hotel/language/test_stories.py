"""A date, a price, an amenity or a head count that stands in a story is no wish."""

from dataclasses import replace
from datetime import date

import pytest

from chat_fn.flows.hotel.meaning import Ask, Choices, Doubt, Pick, first
from tests.chat_fn.flows.hotel.language.scenes import FRESH, LANGUAGE, LISTED

FRIDAY, MONDAY = date(2028, 3, 3), date(2028, 3, 6)
LIST = replace(LISTED, asked="list", check_in=FRIDAY, check_out=MONDAY)


def chosen(text, scene=LIST):
    wishes = first(Choices, LANGUAGE.read(text, scene).acts)
    return wishes.model_dump(exclude_defaults=True) if wishes else {}


@pytest.mark.parametrize(
    "text",
    [
        "you can double that distance",
        "that's double what I expected",
        "flights home are way cheaper on the wednesday",
        "I paid 300 a night in Seattle last year, these look so reasonable",
        "the cheaper hotel is too far",
        "compare the cheaper one and 3",
        "we're flying economy so we'll be wrecked",
        "We'll go with the one that's a hair over 310 bucks",
        "I like the one at 420 dollars",
        "anything above 200 makes my accountant cry",
        "the place down the road charges over 300 a night",
        "hold on gotta find my calendar, its somewhere in the kitchen",
        "brb, the neighbor's dog is in my yard again",
        "I run a restaurant so I never get time off",
        "my son works in a restaurant downtown",
        "a gym would be wasted on me",
        "two beds seems silly",
        "I live 5 miles from the airport",
        "the museum is closed March 4 to 5 which is a shame",
        "I've been staring at hotel sites for two days",
        "it took us three days to drive there last summer",
        "there will be 80 guests at the wedding",
        "we have four kids but they're staying with grandma",
    ],
)
def test_a_story_changes_nothing_and_is_left_unread(text):
    read = LANGUAGE.read(text, LIST)
    assert not any(isinstance(act, Choices | Pick | Doubt) for act in read.acts)
    assert read.unread


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("turns out i have work monday so we'd have to head home sunday", {"check_out": date(2028, 3, 5)}),
        ("My wife and I are bringing the twins, they're 9", {"guests": 4}),
        ("my husband and I are leaving the twins with my mom", {"guests": 2}),
        ("I'm a single mom with two boys", {"guests": 3}),
        ("anything north of a hundred and ten a night is gonna hurt", {"max_budget": 110}),
        ("over 180 and my wife will kill me", {"max_budget": 180}),
        ("we're splashing out so at least 300 a night", {"min_budget": 300}),
        ("I can scrape together 150 a night", {"max_budget": 150}),
        ("a suite is overkill tbh, whatever kind of room is fine", {"drop": ["room"]}),
        ("my wife swears by a king bed", {"room_types": ["one bed"]}),
        ("ive got 360 to cover all three nights", {"nights": 3, "total_budget": 360}),
        ("a month later", {"check_in": date(2028, 4, 3), "check_out": date(2028, 4, 6)}),
        ("1 month earlier", {"check_in": date(2028, 2, 3), "check_out": date(2028, 2, 6)}),
        ("leave a month later", {}),
        ("check out 13", {"check_out": date(2028, 3, 13)}),
        ("check out 11", {}),  # perhaps a time
    ],
)
def test_only_the_wish_is_taken(text, fields):
    assert chosen(text) == fields


@pytest.mark.parametrize("text", ["my lease ends on March 1", "school gets out June 10", "I work Monday to Friday"])
def test_the_dates_of_a_life_start_no_stay(text):
    assert chosen(text, FRESH) == {}


def test_a_month_later_asks_about_a_day_that_the_month_lacks():
    scene = replace(LIST, check_in=date(2028, 3, 31), check_out=date(2028, 4, 3))
    assert LANGUAGE.read("a month later", scene).acts == (Doubt("no_such_date", {"said": "April 31"}),)


@pytest.mark.parametrize(
    ("text", "topic", "keys"),
    [
        ("how late can we sleep on the last day before they want us out?", "check_out", ()),
        ("how much of a trek is it to catch my plane?", "distance", ("airport",)),
        ("how much noise is there at night?", None, ()),
        ("will I sleep well there?", None, ()),
    ],
)
def test_a_roundabout_question_gets_its_own_topic(text, topic, keys):
    assert LANGUAGE.read(text, LIST).acts == (Ask(text, topic, keys),)
