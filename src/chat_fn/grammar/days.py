"""One calendar date."""

from datetime import date

from chat_fn.grammar.conventions import with_days_first
from chat_fn.grammar.counting import OF_A_MONTH
from chat_fn.grammar.dates import DATES
from chat_fn.grammar.numbers import tokenize
from chat_fn.grammar.reading import COURTESY, nothing_else, shared_lexicon, tagged
from chat_fn.grammar.reckoning import Ambiguous, Day, NoSuchDate, WrongWeekday
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.stays import STAYS
from chat_fn.grammar.tokens import Token, has, only, values

_RULES = (
    Rule("DATE", "the? day before yesterday", build=lambda: Day(days=-2)),
    Rule("DATE", "yesterday", "last night", build=lambda: Day(days=-1)),
    Rule("DATE", "this morning", build=lambda: Day(days=0)),
    Rule("DATE", "count=COUNT unit=UNIT ago", "a unit=UNIT ago", build=lambda unit, count=1: Day(days=-count * unit)),
    Rule("DATE", "weekday=WEEKDAY of? last week", "last week on? weekday=WEEKDAY",
         build=lambda weekday: Day(weekday=weekday, weeks=-1)),
    *OF_A_MONTH,  # "the last Friday of April" is not last Friday
    Rule("WEEKDAY", "this? last|past it=WEEKDAY"),
    Rule("UNCLEAR", "CHANGE IT|ARTICLE|date|day* from"),  # what follows is the old date
    Rule("UNCLEAR", "the one"),  # not the 1st
    *STAYS,
)  # fmt: skip
_AROUND = "DATE ARRIVAL ARRIVE born date birth birthday day visit happened"


def calendar_date(text: str, today: date | None = None, *, past: bool = False, day_first: bool = False) -> date | None:
    """One real date. With no `today` it needs a four-digit year.

    With `today`, a date that leaves something open is its next occurrence or, if `past`, its latest.
    With `day_first`, 10/03 is in March.
    """
    said = shared_lexicon().tag(with_days_first(text, tokenize(text))) if day_first else tagged(text)
    try:
        return _dated(said) if today is None else _relative(said, today, past=past)
    except (Ambiguous, NoSuchDate, WrongWeekday, OverflowError):
        return None


def _dated(said: list[Token]) -> date | None:
    tokens = rewrite(said, DATES)
    days: list[Day] = values(tokens, "DATE")
    if len(days) == 1 and days[0].year in values(said, "YEAR") and only(tokens, f"DATE FILLER was born {COURTESY}"):
        return days[0].on_or_after(date.min, date.min)
    return None


def _relative(said: list[Token], today: date, *, past: bool) -> date | None:
    tokens = rewrite(said, _RULES)
    days: list[Day] = values(tokens, "DATE") + values(tokens, "ARRIVAL")
    if len(days) != 1 or not nothing_else(tokens, _AROUND):
        return None
    day = days[0]
    if not (past or (has(said, "last past") and not day.is_dated)):
        return day.on_or_after(today, today)
    if day.year and day.year > today.year and not has(said, "YEAR"):  # "3/14/90"
        day = day._replace(year=day.year - 100)
    return day.on_or_before(today)
