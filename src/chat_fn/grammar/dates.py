"""The ways of saying a date, and a span from one date to another."""

from functools import partial

from chat_fn.grammar.counting import NAMED, OF_A_MONTH, THE_WEEKEND, WEEKDAY_STEPS, WEEKENDS, Span
from chat_fn.grammar.reckoning import Day
from chat_fn.grammar.rules import Rule


def _in_full(year: int | None) -> int | None:
    return year + 2000 if year is not None and year < 100 else year


def _numeric(second: int, first: int = 0, month: int = 0, year: int | None = None) -> Day:
    """Month first, as in the US, unless that cannot be. After a year, the month always comes first."""
    month, day = (second, first) if first > 12 else (month or first, second)
    return Day(day, month, _in_full(year))


def _numeric_span(
    a: int, b: int, c: int, d: int, start: int | None = None, year: int | None = None, *, day_first: bool = False
) -> Span:
    """In "5/8 to 15/8", one date shows that both put the day first. Nor is "5/3 to 8/3" three months."""
    start, year = _in_full(start), _in_full(year)
    is_day_first = day_first or max(a, c) > 12 or (b == d <= 12 and c - a > 1)
    return (Day(a, b, start), Day(c, d, year)) if is_day_first else (Day(b, a, start), Day(d, c, year))


def _with_weekday(it: Day, weekday: int) -> Day | None:
    return it._replace(weekday=weekday) if it.weekday is None else None


def _span(first: Day | int, last: Day | int, year: int | None = None) -> Span:
    first, last = (Day(end) if isinstance(end, int) else end for end in (first, last))
    return first, last._replace(year=year or last.year)


def _with_weekends(first: Day | Span, last: Day | Span) -> Span | None:
    """A span that starts with a weekend, or ends with one, takes in all of it."""
    end = last if isinstance(last, Day) else last[1]
    return (first if isinstance(first, Day) else first[0], end) if isinstance(last, Day) or end.is_dated else None


def _two_nights(first: int, last: int, weeks: int | None = None) -> Span | None:
    return (Day(weekday=first, weeks=weeks), Day(weekday=(last + 1) % 7)) if (last - first) % 7 == 1 else None


DAYS = (
    Rule("SPAN", "first=WEEKDAY night? and last=WEEKDAY night|nights weeks=WHICH week",
         "weeks=WHICH? first=WEEKDAY night? and last=WEEKDAY night|nights", build=_two_nights),
    Rule("SPAN", "a=DAY_FIRST / b=DAY / start=YEAR|DAY TO c=DAY_FIRST / d=DAY / year=YEAR|DAY",
         "a=DAY_FIRST / b=DAY TO c=DAY_FIRST / d=DAY / year=YEAR|DAY", "a=DAY_FIRST / b=DAY TO c=DAY_FIRST / d=DAY",
         build=partial(_numeric_span, day_first=True)),
    Rule("SPAN", "a=DAY / b=DAY / start=YEAR|DAY TO c=DAY / d=DAY / year=YEAR|DAY",
         "a=DAY / b=DAY TO c=DAY / d=DAY / year=YEAR", build=_numeric_span),
    Rule("DATE", "year=YEAR - month=DAY - second=DAY", "year=YEAR / month=DAY / second=DAY",
         "second=DAY_FIRST - month=DAY - year=YEAR", "second=DAY_FIRST / month=DAY / year=YEAR|DAY",
         "first=DAY - second=DAY - year=YEAR", "first=DAY / second=DAY / year=YEAR|DAY", build=_numeric),
    Rule("SPAN", "a=DAY / b=DAY TO c=DAY / d=DAY", build=_numeric_span),
    Rule("UNCLEAR", "24 / 7"),
    Rule("DATE", "second=DAY_FIRST / month=DAY", "first=DAY / second=DAY", build=_numeric),
    Rule("DAY ORDINAL", "<from|TO|on|the day it=DAY"),
    Rule("ONLY_NIGHT", "just|only for? the night of"),
    Rule("MONTHS", "it=WHICH month"),
    Rule(
        "DATE",
        "month=MONTH .|-? the? day=DAY ,|of|in? year=YEAR",
        "day=DAY day? of|-|/? month=MONTH .|,|of|in|-|/? year=YEAR",
        "month=MONTH .? the? day=DAY",
        "day=DAY day? of|in? month=MONTH",
        "<from|TO|on|the day=DAY . month=MONTH",
        "day=DAY day? of|in? months=MONTHS",
        "months=MONTHS ,|on? the? day=DAY",
        "day=DAY of the month",
        build=Day,
    ),
    Rule("UNCLEAR", "ORDINAL one|option|choice"),
    Rule("DATE", "<the|WEEKDAY|TO day=ORDINAL", "days=SOON", build=Day),
    Rule("IDIOM", "first|second|third"),  # "first, a suite"; "just a second"
    Rule("DATE", "day=ORDINAL", build=Day),
    Rule("DATE", "weekday=WEEKDAY day=DAY", build=Day),
    *NAMED,
    Rule("DATE", "it=DATE ,|of? this year"),
    Rule("DATE", "WHICH? weekday=WEEKDAY .? ,? the? it=DATE", "it=DATE ( weekday=WEEKDAY )",
         "it=NAMED_DAY weekday=WEEKDAY", build=_with_weekday),
    *WEEKDAY_STEPS,
    Rule(
        "DATE",
        "WHICH? weekday=WEEKDAY ,|of? weeks=WHICH week",
        "weeks=WHICH week ,|on? weekday=WEEKDAY",
        "the following weekday=WEEKDAY",
        "the weekday=WEEKDAY after",
        "weeks=WHICH? weekday=WEEKDAY",
        build=Day,
    ),
    Rule("SPAN", "just|only for? it=DATE night", "it=DATE night only", "ONLY_NIGHT the? it=DATE",
         build=lambda it: (it, Day())),
    Rule("DATE", "it=DATE DAYPART", "the DAYPART of the? it=DATE"),
)  # fmt: skip
SPANS = (
    Rule("SPAN", "first=WEEKEND TO the? last=DATE|WEEKEND", "first=DATE TO last=WEEKEND", build=_with_weekends),
    Rule(
        "SPAN",
        "between the? first=DATE|DAY and|TO the? last=DATE",
        "between the? first=DATE and|TO the? last=DAY",
        "first=DATE ,? TO* the? last=DATE in|,? year=YEAR",
        "first=DATE ,|;? TO+ the? last=DATE",
        "first=DATE last=DATE",
        "first=DATE in ,|and? the? last=DATE|DAY out",
        "first=DATE TO the? last=DAY in|,? year=YEAR",
        "first=DATE TO the? last=DAY",
        "first=DAY TO the? last=DATE",
        build=_span,
    ),
    Rule("DATE", "the day=DAY", build=Day),
    THE_WEEKEND,
)  # fmt: skip
DATES = (*OF_A_MONTH, *DAYS, *WEEKENDS, *SPANS)
