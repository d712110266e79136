"""A day as it was said, and the sums that find it in the calendar."""

from calendar import FRIDAY, MONDAY, SUNDAY, TUESDAY, WEDNESDAY, monthrange
from datetime import date, timedelta
from typing import Literal, NamedTuple

from chat_fn.grammar.english import MONTHS, WEEKDAYS

LEAP_CYCLE = 4 * 365 + 1  # days

Edge = Literal["week_start", "weekend_start", "weekend_end"]


class NoSuchDate(ValueError):
    def __init__(self, said: str) -> None:
        self.said = said


class WrongWeekday(ValueError):
    def __init__(self, day: date, said: str) -> None:
        self.day = day
        self.said = said


class Ambiguous(ValueError):
    """The words fit two days equally well, as the weekend of a Wednesday does."""


class Day(NamedTuple):
    """Only what was said of a date. `days`, `weeks` and `months` count from today.

    With nothing said, it is the first day that it can be. A day with an `origin` is counted from that one:
    `offset` days on, and from there on to the weekday `onto`. Thanksgiving is the Thursday from November 22.
    """

    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    days: int | None = None
    weeks: int | None = None
    months: int | None = None
    ends_month: bool = False  # the 31st, or the last day of a shorter month
    easter: bool = False
    named: bool = False
    origin: "Day | None" = None
    offset: int = 0
    onto: int | None = None
    edge: Edge | None = None  # in place of the day itself, this end of its week or weekend

    def stepped(self, offset: int = 0, onto: int | None = None) -> "Day":
        return Day(month=self.month, year=self.year, origin=self, offset=offset, onto=onto)

    @property
    def anchor(self) -> "Day":
        """The day that all the steps start from."""
        return self.origin.anchor if self.origin else self

    @property
    def is_a_weekday(self) -> bool:
        """Whether nothing but a weekday was said."""
        return self.weekday is not None and self == Day(weekday=self.weekday)

    @property
    def is_dated(self) -> bool:
        """Whether it has a place in the year, which "Friday" and "the 5th" have not."""
        return bool(self.month) or self.anchor.easter or self.anchor.months is not None

    def on_or_after(self, start: date, today: date) -> date:
        """The first day from `start` that fits, unless what was said fixes another."""
        if self.origin:
            found = self._counted(self.origin._replace(year=self.year), start, today)
        elif self.easter:
            coming_year = start.year + 1 if _easter(start.year) < start else start.year
            found = _easter(self.year or coming_year)
        elif self.day is not None:
            found = self._numbered(self.day, start, today)
        elif self.days is not None:
            found = today + timedelta(self.days)
        elif self.weekday is None:
            found = start
        elif self.weeks:
            found = today + timedelta(7 * self.weeks + self.weekday - today.weekday())
        else:
            after = start + timedelta(start == today and self.weeks is None)  # "Friday", on a Friday
            found = _on_to(self.weekday, after)
        if self.weekday not in (None, found.weekday()):
            raise WrongWeekday(found, _name(WEEKDAYS[self.weekday or 0]))
        return _edge_of(found, self.edge, today) if self.edge else found

    def on_or_before(self, today: date) -> date:
        """The latest day up to today that fits, unless what was said fixes another."""
        if self.year or (self.anchor.days, self.anchor.weeks, self.anchor.months) != (None, None, None):
            return self.on_or_after(today, today)
        if self.day is None and self.is_dated:
            found_from = (self.on_or_after(today - timedelta(back), today) for back in range(0, LEAP_CYCLE, 28))
            return next((found for found in found_from if found <= today), self.on_or_after(today, today))
        if self.origin:
            return self._step_from(self.origin.on_or_before(today))
        if self.day is None:
            return self.on_or_after(today - timedelta(7), today)  # "Friday", on a Friday, is a week ago
        for back in range(LEAP_CYCLE):
            found = today - timedelta(back)
            if found.day == self.day and self.month in (None, found.month):
                return self.on_or_after(found, today)
        raise NoSuchDate(f"{self.month}/{self.day}")

    def _counted(self, origin: "Day", start: date, today: date) -> date:
        """The origin may be past: on January 2, the first Monday from January 1 is still to come.

        Or it may be to come, and the day past, as Good Friday is on Easter Sunday. The next origin then counts.
        """
        earliest = start - timedelta(max(0, self.offset + (0 if self.onto is None else 6)))
        if not (self.is_dated or self.anchor.day):
            earliest = max(earliest, today)
        nearest = origin.on_or_after(earliest, today)
        if (found := self._step_from(nearest)) >= start:
            return found
        return self._step_from(origin.on_or_after(max(start, nearest + timedelta(1)), today))

    def _step_from(self, origin: date) -> date:
        found = origin + timedelta(self.offset)
        return found if self.onto is None else _on_to(self.onto, found)

    def _numbered(self, day: int, start: date, today: date) -> date:
        if self.months is not None:
            year, month = _months_on(today, self.months)
        elif self.month is None:
            year, month = _months_on(start, 1 if day < start.day else 0)
        else:
            has_passed = (self.month, day) < (start.month, start.day)
            year = start.year + 1 if has_passed else start.year
            month = self.month
        year = self.year or year
        try:
            return date(year, month, monthrange(year, month)[1] if self.ends_month else day)
        except ValueError:
            name = _name(MONTHS[month - 1]) + " " if 1 <= month <= 12 else f"{month}/"
            raise NoSuchDate(f"{name}{day}") from None


def _on_to(weekday: int, start: date) -> date:
    return start + timedelta((weekday - start.weekday()) % 7)


def _edge_of(day: date, edge: Edge, today: date) -> date:
    """A Thursday goes with the weekend after it. A Monday goes with the one before it, and ends it."""
    if day.weekday() in ((SUNDAY,) if edge == "week_start" else (TUESDAY, WEDNESDAY)):
        raise Ambiguous
    if edge == "week_start":
        return _on_to(MONDAY, day - timedelta(6))
    friday = _on_to(FRIDAY, day - timedelta(3))
    return max(today, friday) if edge == "weekend_start" else max(day, _on_to(SUNDAY, friday))


def _easter(year: int) -> date:
    """The Sunday after the full moon that the Gregorian tables give for the spring."""
    golden, century = year % 19, year // 100
    moon = (19 * golden + 15 + century - century // 4 - (8 * century + 13) // 25) % 30
    moon -= moon == 29 or (moon == 28 and golden > 10)
    return _on_to(SUNDAY, date(year, 3, 22) + timedelta(moon))


def _months_on(start: date, months: int) -> tuple[int, int]:
    year, month = divmod(start.year * 12 + start.month - 1 + months, 12)
    return year, month + 1


def _name(phrases: str) -> str:
    return phrases.partition(",")[0].title()
