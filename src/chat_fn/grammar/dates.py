"""Dates as they are said, and the calendar days that they stand for."""

from datetime import date, timedelta
from typing import NamedTuple

from chat_fn.grammar.english import MONTHS, WEEKDAYS
from chat_fn.grammar.rules import Rule

FRIDAY, SUNDAY = 4, 6


class NoSuchDate(ValueError):
    def __init__(self, said: str) -> None:
        self.said = said


class WrongWeekday(ValueError):
    def __init__(self, day: date, said: str) -> None:
        self.day = day
        self.said = said


class Day(NamedTuple):
    """Only what was said of a date. The last three fields count from today."""

    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    days: int | None = None
    weeks: int | None = None
    months: int | None = None

    def on_or_after(self, start: date, today: date) -> date:
        """The first day from `start` that fits, unless what was said fixes another."""
        if self.day is not None:
            found = self._numbered(self.day, start, today)
        elif self.days is not None:
            found = today + timedelta(self.days)
        elif self.weeks:
            found = today + timedelta(7 * self.weeks + (self.weekday or 0) - today.weekday())
        else:
            found = start + timedelta(((self.weekday or 0) - start.weekday()) % 7)
        if self.weekday not in (None, found.weekday()):
            raise WrongWeekday(found, _name(WEEKDAYS[self.weekday or 0]))
        return found

    def _numbered(self, day: int, start: date, today: date) -> date:
        if self.months is not None:
            year, month = _months_on(today, self.months)
        elif self.month is None:
            year, month = _months_on(start, day < start.day)
        else:
            year, month = start.year + ((self.month, day) < (start.month, start.day)), self.month
        try:
            return date(self.year or year, month, day)
        except ValueError:
            name = _name(MONTHS[month - 1]) + " " if 1 <= month <= 12 else f"{month}/"
            raise NoSuchDate(f"{name}{day}") from None


def _months_on(start: date, months: int) -> tuple[int, int]:
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return year, month + 1


def _name(phrases: str) -> str:
    return phrases.partition(",")[0].title()


def _numeric(first: int, second: int, year: int | None = None) -> Day:
    """Month first, as in the US, unless that cannot be."""
    month, day = (second, first) if first > 12 else (first, second)
    return Day(day, month, year + 2000 if year is not None and year < 100 else year)


def _numeric_span(a: int, b: int, c: int, d: int, year: int | None = None) -> tuple[Day, Day]:
    """In "5/8 to 15/8", one date shows that both put the day first."""
    return (Day(a, b), Day(c, d, year)) if max(a, c) > 12 else (Day(b, a), Day(d, c, year))


def _with_weekday(it: Day, weekday: int) -> Day | None:
    return it._replace(weekday=weekday) if it.weekday is None else None


def _span(first: Day | int, last: Day | int, year: int | None = None) -> tuple[Day, Day]:
    first, last = (Day(end) if isinstance(end, int) else end for end in (first, last))
    return first, last._replace(year=year or last.year)


DATES = (
    Rule("SPAN", "a=DAY / b=DAY TO c=DAY / d=DAY / year=YEAR", build=_numeric_span),
    Rule("DATE", "year=YEAR -|/ month=DAY -|/ day=DAY", build=Day),
    Rule("DATE", "first=DAY / second=DAY / year=YEAR|DAY", "first=DAY - second=DAY - year=YEAR",
         build=_numeric),
    Rule("SPAN", "a=DAY / b=DAY TO c=DAY / d=DAY", build=_numeric_span),
    Rule("DATE", "first=DAY / second=DAY", build=_numeric),
    Rule("MONTHS", "it=WHICH month"),
    Rule("MONTHS", "of the month", build=lambda: False),
    Rule(
        "DATE",
        "month=MONTH .|-? the? day=DAY ,|of|in? year=YEAR",
        "day=DAY day? of|-|/? month=MONTH .|,|of|in|-|/? year=YEAR",
        "month=MONTH .? the? day=DAY",
        "day=DAY day? of|in? month=MONTH",
        "day=DAY day? of|in? months=MONTHS",
        "months=MONTHS ,|on? the? day=DAY",
        build=lambda months=None, **said: Day(**said, months=None if months is False else months),
    ),
    Rule("DATE", "day=ORDINAL", "days=SOON", build=Day),
    Rule("DATE", "weekday=WEEKDAY day=DAY", build=Day),
    Rule("DATE", "it=DATE ,|of? which=WHICH year", build=lambda it, which: None if which else it),
    Rule("DATE", "WHICH? weekday=WEEKDAY .? ,? the? it=DATE", "it=DATE ( weekday=WEEKDAY )", build=_with_weekday),
    Rule(
        "DATE",
        "weekday=WEEKDAY ,|of? weeks=WHICH week",
        "weeks=WHICH week ,|on? weekday=WEEKDAY",
        "the following weekday=WEEKDAY",
        "weeks=WHICH? weekday=WEEKDAY",
        build=Day,
    ),
    Rule("DATE", "it=DATE DAYPART"),
    Rule(
        "SPAN",
        "between the? first=DATE|DAY and|TO the? last=DATE",
        "between the? first=DATE and|TO the? last=DAY",
        "first=DATE ,? TO* the? last=DATE in|,? year=YEAR",
        "first=DATE ,? TO+ the? last=DATE",
        "first=DATE last=DATE",
        "first=DATE TO the? last=DAY in|,? year=YEAR",
        "first=DATE TO the? last=DAY",
        "first=DAY TO the? last=DATE",
        build=_span,
    ),
    Rule("DATE", "the day=DAY", build=Day),
    Rule("SPAN", "the? weeks=WHICH weekend", "the weekend",
         build=lambda weeks=0: (Day(weekday=FRIDAY, weeks=weeks), Day(weekday=SUNDAY))),
)  # fmt: skip
