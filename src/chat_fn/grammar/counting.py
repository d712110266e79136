"""Days that take a sum: "Good Friday", "the last Friday of April", "the weekend after Easter"."""

from calendar import FRIDAY, MONDAY, SATURDAY, SUNDAY
from functools import partial

from chat_fn.grammar.english import MLK_DAY
from chat_fn.grammar.reckoning import Day
from chat_fn.grammar.rules import Rule

Span = tuple[Day, Day]


def _in_month(nth: int | None, month: int | None = None, year: int | None = None, months: int | None = None) -> Day:
    """The day of that number, or with none the last."""
    return Day(nth or 31, month, year, months=months, ends_month=not nth)


def _nth_weekday(weekday: int, nth: int | None = None, **month: int) -> Day | None:
    if nth is None:
        return _in_month(None, **month).stepped(-6, weekday)
    return _in_month(7 * nth - 6, **month).stepped(0, weekday) if 1 <= nth <= 4 else None


def _nth_weekend(**said: int) -> Span | None:
    """Weekends are counted by their Saturdays."""
    saturday = _nth_weekday(SATURDAY, **said)
    return saturday and _weekend(saturday)


def _nights_of_month(end: str, count: int = 1, **month: int) -> Span:
    first = _in_month(None, **month).stepped(1 - count) if end == "last" else _in_month(1, **month)
    return first, first.stepped(count)


def _named(it: int | tuple[int, ...] | None, year: int | None = None) -> Day | None:
    """See HOLIDAY in the vocabulary."""
    match it:
        case int(offset):
            return Day(year=year, easter=True, named=True).stepped(offset)
        case (day, month):
            return Day(day, month, year, named=True)
        case (day, month, weekday):
            return Day(day, month, year, named=True).stepped(0, weekday)
    return None


def _weekday_from(it: Day, way: str, weekday: int) -> Day:
    return it.stepped(1 if way == "after" else -7, weekday)


def _days_from(it: Day, way: str = "after", days: int = 1) -> Day:
    return it.stepped(days if way == "after" else -days)


def _from_now(it: Day, days: int) -> Day | None:
    """In "a week from Friday", Friday is the coming one, whenever the stay is."""
    if it.day or it.is_dated:
        return None  # "two weeks from May 5" is a stay
    return (Day(days=0).stepped(1, it.weekday) if it.is_a_weekday else it).stepped(days)


def _weekend(it: Day | None = None, weeks: int = 0, long: str = "") -> Span:
    day = it or Day(weekday=SATURDAY, weeks=weeks)
    first = day._replace(edge="weekend_start")
    return first, first.stepped(1, MONDAY) if long else day._replace(edge="weekend_end")


def _weekend_from(it: Day, way: str, long: str = "") -> Span | None:
    if way == "before" and it.anchor.named and it.onto == MONDAY:
        return None  # the holiday's own weekend, or the one before that?
    return _weekend(_weekday_from(it, way, FRIDAY if way == "after" else SUNDAY), long=long)


def _in_year(weekend: Span, year: int) -> Span | None:
    first, last = weekend
    is_open = not first.year and (first.month or first.anchor.easter)
    return (first._replace(year=year), last._replace(year=year)) if is_open else None


def _day_within(it: Day, week: Day | None = None, weekend: Span | None = None) -> Day | None:
    """A weekday of a week, or the one nearest to a weekend. A Sunday may start a week or end it."""
    if not it.is_a_weekday:
        return None
    if weekend:
        return weekend[0].stepped(-3, it.weekday)
    return week.stepped(0, it.weekday) if week and it.weekday != SUNDAY else None


def _days_within(it: Day, last: Day, week: Day | None = None, weekend: Span | None = None) -> Span | None:
    first = _day_within(it, week, weekend)
    return (first, last) if first and last.is_a_weekday else None


def _of_a_month(*parts: str) -> list[str]:
    months = ("month=MONTH year=YEAR?", "months=WHICH month")
    return [f"the? {part} in|of {month}" for part in parts for month in months]


OF_A_MONTH = (
    Rule("DATE", *_of_a_month("nth=ORDINAL weekday=WEEKDAY", "last|final weekday=WEEKDAY"), build=_nth_weekday),
    Rule("SPAN WEEKEND WEEKEND_OF", *_of_a_month("nth=ORDINAL weekend", "last|final weekend"), build=_nth_weekend),
    Rule("DATE", *_of_a_month("nth=ORDINAL day"), build=_in_month),
    Rule("DATE", *_of_a_month("last|final day"), build=lambda **month: _in_month(None, **month).stepped()),
    Rule("SPAN", *_of_a_month("end=first|last count=COUNT? night|nights|days"), build=_nights_of_month),
    Rule("UNCLEAR", "<the first|second|third|fourth|fifth WEEKDAY", "ORDINAL WEEKDAY in|of MONTH"),
)

# A FEAST is a named day that gives no date: its date here is not known, or it only says what the stay is for.
NAMED = (
    # As phrases of the vocabulary, these words would no longer pass for a person's name.
    Rule("HOLIDAY", "martin luther king jr? .? day", build=lambda: MLK_DAY),
    Rule("HOLIDAY", "st|saint .? it=HOLIDAY"),
    Rule("weekend", "<HOLIDAY weekend"),  # so that it is no UNKNOWN word below
    Rule("UNCLEAR", "<sounds|looks|all|very good_friday"),
    Rule("FEAST", "orthodox|greek|russian|chinese|lunar|jewish|canadian|mexican|indian|british|uk HOLIDAY"),
    Rule("DATE", "HOLIDAY it=DATE", build=lambda it: it if it.month else None),  # "Thanksgiving Nov 24 to 28"
    Rule("FEAST", "HOLIDAY UNKNOWN|OCCASION|DATE|holiday|vacation|trip|getaway|time|period", "<happy|merry HOLIDAY"),
    Rule("DATE NAMED_DAY SEASON", "WHICH? it=SEASON year=YEAR?", build=_named),
    Rule("DATE NAMED_DAY", "WHICH? it=HOLIDAY year=YEAR?", build=_named),
    Rule("FEAST", "the? WEEKDAY|weekend before|after HOLIDAY|FEAST", "HOLIDAY long? weekend?",
         "holiday|presidents long? weekend"),
)  # fmt: skip

WEEKDAY_STEPS = (
    Rule("UNCLEAR", "COUNT WEEKDAY before|after DATE"),  # "two Fridays after Easter"
    Rule("DATE", "the? weekday=WEEKDAY night? way=before|after the? it=DATE", build=_weekday_from),
    Rule("ARRIVAL", "it=NAMED_DAY PAUSE|POLITE|FILLER* ARRIVE on? the weekday=WEEKDAY way=before", build=_weekday_from),
    Rule("UNCLEAR", "the? WEEKDAY|weekend AFTER_NEXT WEEKDAY"),  # "the Friday after next Monday" is no stay
    Rule("DATE", "the? weekday=WEEKDAY AFTER_NEXT", build=partial(Day, weeks=2)),
    Rule("UNCLEAR", "the WEEKDAY after the|my|our|UNKNOWN|OCCASION"),
)

# These build on the lengths of a stay.
STEPS = (
    Rule("UNCLEAR", "<need|want|book|spend|like|THING COUNTED before|after the? DATE"),  # how long, or how far off?
    Rule("DATE STEPPED", "days=COUNTED way=before|after the? it=DATE",
         "the day|night|evening way=before|after the? it=DATE", build=_days_from),
    Rule("DATE", "said=DATE ,? it=STEPPED",  # "Friday, the day after Thanksgiving"
         build=lambda said, it: it._replace(weekday=said.weekday) if said.is_a_weekday else None),
    Rule("FEAST", "the week before|after the? DATE"),
    Rule("DATE", "days=IN_WEEKS from it=DATE", "<check_in|check_out days=COUNTED from it=DATE", build=_from_now),
)  # fmt: skip

_DAYS = "the? it=DATE TO the? last=DATE"
WEEKENDS = (
    Rule("SPAN WEEKEND WEEKEND_OF", "the? long=long? weekend way=before|after the? it=DATE", build=_weekend_from),
    Rule("SPAN WEEKEND", "the? long=long? weekend AFTER_NEXT", build=partial(_weekend, weeks=2)),
    Rule("SPAN WEEKEND WEEKEND_OF", "a|the? long=long? weekend of|over|for it=NAMED_DAY", build=_weekend),
    Rule("SPAN WEEKEND WEEKEND_OF", "the? it=DATE long=long? weekend",
         build=lambda it, long="": _weekend(it, long=long) if it.is_dated else None),
    Rule("SPAN WEEKEND", "the? long=long? weekend of the? it=DATE", "the? weeks=WHICH weekend", build=_weekend),
    Rule("SPAN WEEKEND WEEKEND_OF", "weekend=WEEKEND_OF ,|in|of? year=YEAR", build=_in_year),
    Rule("WEEK FEAST", "the? week of the? it=DATE", "it=NAMED_DAY week",
         build=lambda it: it._replace(edge="week_start")),
    Rule("SPAN", f"week=WEEK ,|:|(|from* {_DAYS} )?", f"weekend=WEEKEND ,|:|(|from* {_DAYS} )?",
         "weekend=WEEKEND ,? ARRIVE on? the? it=DATE ,|and* LEAVE on? the? last=DATE",
         f"{_DAYS} ,|of|in|on|during? week=WEEK", f"{_DAYS} ,|of|on|over? weekend=WEEKEND", build=_days_within),
    Rule("DATE", "the? it=DATE of|in week=WEEK", "the? it=DATE of weekend=WEEKEND", build=_day_within),
    Rule("FEAST", "<for|over|around|about|at|during|the|my|our SEASON"),
)  # fmt: skip
THE_WEEKEND = Rule("SPAN", "the weekend", build=_weekend)
