from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chat_fn.flows.hotel.meaning import Choices, Doubt, Say
from tests.chat_fn.flows.hotel.language.scenes import PLANNED, TODAY, read


def stay(check_in=None, check_out=None, nights=None):
    """Dates are in 2027 unless they give a year."""
    start, end = (day and (day if len(day) > 5 else f"2027-{day}") for day in (check_in, check_out))
    return Choices(check_in=start, check_out=end, nights=nights)


@pytest.mark.parametrize(
    "text",
    [
        "8/1/2027 to 8/3/2027",
        "2027-08-01 to 2027-08-03",
        "08/01/2027 - 08/03/2027",
        "8-1-2027 - 8-3-2027",
        "2027-08-01 - 2027-08-03",
        "8/1-8/3",
        "8/1-3",
        "８/１ – ８/３",
        "8/1/27-8/3/27",
        "Aug1-3",
        "Aug. 1 — Aug. 3",
        "1-3 August",
        "1-Aug-2027 to 3-Aug-2027",
        "between the 1st and 3rd of augst",
        "august first through third",
        "Sun Aug 1 - Tue Aug 3",
        "in 8/1 out 8/3",
        "Aug 1 and Aug 3",
        "8/1, 8/3",
        "leaving the 3rd, we'd get in on Aug 1",
        "Aug 1 is my arrival and Aug 3 is my departure",
        "could I stay from Aug 1 till the 3rd, pls?",
    ],
)
def test_one_stay_in_many_wordings(text):
    assert read(text, "dates") == stay("08-01", "08-03")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tomorrow for 2 nights", stay("07-16", nights=2)),
        ("Next weekend", stay("07-23", "07-25")),
        ("this weekend", stay("07-16", "07-18")),
        ("the weekend after next", stay("07-30", "08-01")),
        ("the weekend of Aug 7", stay("08-06", "08-08")),
        ("fri-sun", stay("07-16", "07-18")),
        ("thursday", stay("07-22")),
        ("next friday to monday", stay("07-23", "07-26")),
        ("in two weeks for a couple of nights", stay("07-29", nights=2)),
        ("a week from Friday", stay("07-23")),
        ("for a week from Friday", stay("07-16", nights=7)),
        ("Christmas Eve, 2 nights", stay("12-24", nights=2)),
        ("today", stay("07-15")),
        ("just tomorrow night", stay("07-16", "07-17")),
        ("1 night", stay(nights=1)),
        ("3 days", stay(nights=3)),
        ("3 days 2 nights", stay(nights=2)),
        ("my stay will last a fortnight", stay(nights=14)),
        ("until the 20th", stay(check_out="07-20")),
        ("July 1", stay("2028-07-01")),
        ("feb 29", stay("2028-02-29")),
        ("5/8 to 15/8", stay("08-05", "08-15")),
        ("Aug 28-2", stay("08-28", "09-02")),
        ("dec 30 to jan 2", stay("12-30", "2028-01-02")),
        ("30 - 2 Jan 2028", stay("12-30", "2028-01-02")),
        ("Aug 8 to Aug 1", stay("08-08", "08-01")),
        ("Aug 8-1", stay("08-08", "08-01")),
        ("aug 1 2026", stay("2026-08-01")),
    ],
)
def test_stays(text, expected):
    assert read(text, "dates") == expected


@pytest.mark.parametrize(
    ("text", "asked", "expected"),
    [
        ("3", "check_out", stay(nights=3)),
        ("the 5th", "check_out", stay(check_out="08-05")),
        ("friday", "check_out", stay(check_out="08-06")),
        ("the next day", "check_out", stay(nights=1)),
        ("July 30", "check_out", stay(check_out="07-30")),
        ("No, make it the 20th", "search", stay("08-20")),
        ("change check-out to the 6th", "search", stay(check_out="08-06")),
        ("one more night", "search", stay(nights=4)),
        ("extend my stay by 2 nights", "search", stay(nights=5)),
        ("one night less", "search", stay(nights=2)),
        ("4 nights instead of 3", "search", stay(nights=4)),
    ],
)
def test_half_a_stay_is_read_against_the_other_half(text, asked, expected):
    assert read(text, asked, PLANNED) == expected


def test_a_second_is_no_day():
    assert read("just a second", "dates") == Say("pause")


def test_impossible_dates_are_questioned():
    assert read("Feb 30", "dates") == Doubt("no_such_date", {"said": "February 30"})
    assert read("July 14 to 17", "dates") == Doubt("begun", {"day": date(2027, 7, 14)})
    assert read("Friday Aug 1", "dates") == Doubt("weekday", {"day": date(2027, 8, 1), "said": "Friday"})


@pytest.mark.parametrize(
    "text",
    [
        "not Aug 1",
        "Aug 1 or Aug 2",
        "after Aug 5",
        "last friday",
        "next week",
        "2-3 nights",
        "3 nights is too long",
        "-3 nights",
        "2 nights from the 5th to the 8th",
        "the first two nights",
        "first, a suite",
        "is Aug 1 free",
        "Aug 1 if it's sunny",
        "change check in from Aug 1 to Aug 5",
        "one more night",
        "in 999999999 weeks",
    ],
)
def test_unclear_dates_are_left_alone(text):
    assert read(text, "dates") is None


@settings(derandomize=True, deadline=None)
@given(
    today=st.dates(date(2026, 1, 1), date(2032, 1, 1)),
    ahead=st.integers(1, 330),
    nights=st.integers(1, 30),
    form=st.sampled_from(["%b %d", "%d %B", "%m/%d", "%m/%d/%Y", "%Y-%m-%d", "%a %b %d", "%A, %B %d, %Y"]),
    to=st.sampled_from([" to ", " - ", "-", " until "]),
)
def test_any_stay_survives_being_written_down(today, ahead, nights, form, to):
    start = today + timedelta(ahead)
    end = start + timedelta(nights)
    assert read(f"{start:{form}}{to}{end:{form}}", "dates", today=today) == Choices(check_in=start, check_out=end)


@pytest.mark.parametrize("days", range(7))
def test_next_weekend_is_always_a_future_friday_to_sunday(days):
    today = TODAY + timedelta(days)
    weekend = read("Next weekend", "dates", today=today)
    assert weekend.check_in > today
    assert (weekend.check_in.weekday(), (weekend.check_out - weekend.check_in).days) == (4, 2)
