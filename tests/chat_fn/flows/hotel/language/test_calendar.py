"""Days that take a sum: named days, weekdays of a month, and steps from either."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from dateutil.easter import easter

from chat_fn.flows.hotel.meaning import Choices, Contact, Doubt, Scene
from chat_fn.grammar import calendar_date
from tests.chat_fn.flows.hotel.language.scenes import LANGUAGE, iberian

TODAY = date(2027, 1, 2)  # a Saturday
FRESH = Scene(TODAY)
PLANNED = replace(FRESH, check_in=date(2027, 3, 5), check_out=date(2027, 3, 8), nights=3)

DAYS = {
    "the first Monday in March": "03-01",
    "first Monday in January": "01-04",
    "last Friday of April": "04-30",
    "the 3rd Tuesday of next month": "02-16",
    "the first day of March": "03-01",
    "the last day of February": "02-28",
    "Easter": "03-28",
    "Easter 2028": "2028-04-16",
    "Good Friday": "03-26",
    "Easter Monday": "03-29",
    "MLK day": "01-18",
    "Martin Luther King Jr. Day": "01-18",
    "Presidents' Day": "02-15",
    "St. Patrick's Day": "03-17",
    "Mother's Day": "05-09",
    "Memorial Day": "05-31",
    "Juneteenth": "06-19",
    "Father's Day": "06-20",
    "Independence Day": "07-04",
    "Labor Day": "09-06",
    "Thanksgiving": "11-25",
    "New Year's Eve": "12-31",
    "the Saturday after Easter": "04-03",
    "the Friday before March 17": "03-12",
    "the Wednesday before March 17": "03-10",
    "the night before Thanksgiving": "11-24",
    "Friday the day after Thanksgiving": "11-26",
    "two days after May 5": "05-07",
    "3 days before the last Friday of April": "04-27",
    "a week from today": "01-09",
    "a week from tomorrow": "01-10",
    "a week from Tuesday": "01-12",
    "two weeks from Friday": "01-22",
    "Friday after next": "01-15",
    "the Saturday of Easter weekend": "03-27",
}


def day(text):
    return date.fromisoformat(text if len(text) > 5 else f"2027-{text}")


def taken(text, scene=FRESH, language=LANGUAGE):
    return [act for act in language.read(text, scene).acts if isinstance(act, Choices)]


def read(text, scene=FRESH):
    understanding = LANGUAGE.read(text, scene)
    assert (len(understanding.acts), understanding.unread) == (1, ()), text
    return understanding.acts[0]


@pytest.mark.parametrize(("said", "meant"), DAYS.items())
def test_a_counted_day_stands_wherever_a_date_does(said, meant):
    meant = day(meant)
    for text in (said, f"check in {said}", f"from {said}"):
        assert read(text) == Choices(check_in=meant), text
    assert read(f"check out {said}") == Choices(check_out=meant)
    assert read(f"{said} for a fortnight") == Choices(check_in=meant, nights=14)
    assert read(f"{said}, just overnight") == Choices(check_in=meant, nights=1)
    before, after = meant - timedelta(1), meant + timedelta(2)
    assert read(f"{said} to {after:%B %d}") == Choices(check_in=meant, check_out=after)
    assert read(f"{said} until the {after:%A}") == Choices(check_in=meant, check_out=after)
    assert read(f"{before:%B %d %Y} until {said}") == Choices(check_in=before, check_out=meant)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("check in the second weekend of May", "05-07", "05-09"),
        ("the last weekend in July", "07-30", "08-01"),
        ("Easter weekend", "03-26", "03-28"),
        ("Easter long weekend", "03-26", "03-29"),
        ("a long weekend over Easter", "03-26", "03-29"),
        ("Memorial Day weekend", "05-28", "05-31"),
        ("MLK weekend", "01-15", "01-18"),
        ("Thanksgiving weekend", "11-26", "11-28"),
        ("the 4th of July weekend", "07-02", "07-04"),
        ("Memorial Day weekend, Saturday to Monday", "05-29", "05-31"),
        ("Labor Day weekend, arriving Saturday and leaving Monday", "09-04", "09-06"),
        ("Saturday to Monday of Labor Day weekend", "09-04", "09-06"),
        ("Valentine's weekend, Friday night through Sunday", "02-12", "02-14"),
        ("the weekend after Easter", "04-02", "04-04"),
        ("the weekend before Easter", "03-19", "03-21"),
        ("check in Easter weekend, check out Tuesday", "03-26", "03-30"),
        ("Easter weekend until Tuesday", "03-26", "03-30"),
        ("March 25 through Easter weekend", "03-25", "03-28"),
        ("Good Friday to Easter Monday", "03-26", "03-29"),
        ("Thursday to Easter Monday", "03-25", "03-29"),
        ("Good Friday to Easter Monday 2028", "2028-04-14", "2028-04-17"),
        ("April 14 to Easter Monday 2028", "2028-04-14", "2028-04-17"),
        ("Thanksgiving to Nov 26 2028", "2028-11-23", "2028-11-26"),
        ("the day after Christmas to New Year's Day 2029", "2028-12-26", "2029-01-01"),
        ("Easter long weekend 2028", "2028-04-14", "2028-04-17"),
        ("Easter weekend 2028", "2028-04-14", "2028-04-16"),
        ("Memorial Day weekend in 2028", "2028-05-26", "2028-05-29"),
        ("Wednesday to Christmas Day", "12-22", "12-25"),
        ("the 26th to Easter", "03-26", "03-28"),
        ("last Friday of April to the 2nd", "04-30", "05-02"),
        ("the day after Christmas until New Year's Day", "12-26", "2028-01-01"),
        ("Friday to a week from Friday", "01-08", "01-15"),
        ("the first three nights of May", "05-01", "05-04"),
        ("last 2 nights of April", "04-29", "05-01"),
        ("Monday to Thursday of the week of May 10", "05-10", "05-13"),
        ("the week of May 12, Monday to Thursday", "05-10", "05-13"),
        ("Thanksgiving, Nov 24 to 28", "11-24", "11-28"),
    ],
)
def test_counted_stays(text, first, last):
    assert read(text) == Choices(check_in=day(first), check_out=day(last))


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("check out the second weekend of March", {"check_out": day("03-14")}),
        ("check out Thanksgiving", {"check_out": day("11-25")}),
        ("check out two days after the 5th", {"check_out": day("03-07")}),
        ("check in the Wednesday before the 5th", {"check_in": day("03-03")}),
        ("check in a week from Tuesday", {"check_in": day("01-12")}),
        ("check in the second weekend of May for 3 nights", {"check_in": day("05-07"), "nights": 3}),
        ("two weeks from March 5", {"check_in": day("03-05"), "nights": 14}),
    ],
)
def test_counting_against_a_stay(text, fields):
    assert read(text, PLANNED) == Choices(**fields)


@pytest.mark.parametrize("scene", [FRESH, PLANNED])
@pytest.mark.parametrize(
    "text",
    ["the wedding is on Easter", "happy Easter", "we're coming for Easter", "the Christmas market", "after Easter",
     "not Easter weekend", "last Easter", "St Patrick's Day weekend", "the weekend before Memorial Day",
     "the week after Easter", "the week of May 10", "the week of May 9, Monday to Thursday", "the first Monday",
     "the fifth Monday of March", "the Saturday after the wedding", "I need two nights before May 5",
     "for Memorial Day, Friday to Monday", "holiday weekend, Friday to Monday", "New Year's weekend",
     "sounds good friday works", "999999999 days after Easter", "Monday until MLK day", "Orthodox Easter",
     "two Fridays after Easter", "the Friday after next Monday", "the weekend after next Friday",
     "the Monday after next weekend"],
)  # fmt: skip
def test_what_is_ambiguous_or_only_mentioned_gives_no_date(text, scene):
    assert not taken(text, scene)


def test_talk_of_a_season_moves_no_stay():
    assert not taken("are you open on Thanksgiving?", PLANNED)


@pytest.mark.parametrize(
    ("said", "today", "passed"),
    [
        ("first Monday in January", "01-06", "01-04"),
        ("Good Friday", "03-28", "03-26"),
        ("Good Friday for 2 nights", "03-27", "03-26"),
        ("Good Friday", "03-30", "03-26"),
        ("the last Monday of April", "04-28", "04-26"),
        ("the Friday before March 17", "03-15", "03-12"),
        ("Christmas Eve", "12-25", "12-24"),
        ("St Stephen's Day", "12-28", "12-26"),
    ],
)
def test_a_counted_or_named_day_that_has_just_passed_is_questioned(said, today, passed):
    assert read(said, Scene(day(today))) == Doubt("begun", {"day": day(passed)})


def test_a_counted_day_that_has_passed_is_next_years_in_a_form():
    assert calendar_date("Good Friday", day("03-28")) == date(2028, 4, 14)


@pytest.mark.parametrize(
    ("locale", "name"),
    [("en-GB", "Mother's Day"), ("en-CA", "Thanksgiving"), ("pt-PT", "Labor Day"), ("el-GR", "Good Friday")],
)
def test_a_day_that_differs_by_country_is_not_given_another_countrys_date(locale, name):
    language = iberian(locale)
    wordings = (
        "{}", "check in {}", "the Friday before {}", "{} weekend, Saturday to Monday", "{} to Tuesday",
        "the day after {}", "the weekend after {}", "Thursday to {}", "check in two days before {}",
    )  # fmt: skip
    for wording in wordings:
        assert not taken(wording.format(name), PLANNED, language), wording
    assert taken("Christmas Eve", FRESH, language) == [Choices(check_in=day("12-24"))]


def test_the_words_of_a_named_day_are_still_names():
    assert read("I'm Martin King") == Contact(name="Martin King")


def test_easter_agrees_with_dateutil():
    for year in range(2000, 2200):
        assert calendar_date("Easter", date(year, 1, 1)) == easter(year)


@pytest.mark.parametrize(
    ("text", "coming", "latest"),
    [
        ("the last Friday of April", "04-30", "2026-04-24"),
        ("first Monday in January", "01-04", "2026-01-05"),
        ("Good Friday", "03-26", "2026-04-03"),
        ("two days before Christmas", "12-23", "2026-12-23"),
    ],
)
def test_any_flow_can_count(text, coming, latest):
    assert calendar_date(text, TODAY) == day(coming)
    assert calendar_date(text, TODAY, past=True) == day(latest)
