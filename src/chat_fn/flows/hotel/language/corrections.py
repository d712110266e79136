"""A guest who corrects a word in mid-sentence, as in "April 7, no sorry, the 8th", means what they said last."""

from chat_fn.flows.hotel.language.amounts import Amount
from chat_fn.flows.hotel.language.limits import LAST_DAY
from chat_fn.flows.hotel.language.parties import Who
from chat_fn.grammar.reckoning import Day
from chat_fn.grammar.rules import Rule

_AROUND = "RETRACTING|no|or|i|um|uh|er|oh|well|say|let_us|it|is|that|,|-|.*"
RATHER = f"{_AROUND} RETRACTING {_AROUND}"
# A bare "no" corrects a number. Before a room it refuses one: "a king, no twins".
NO_RATHER = f"{_AROUND} RETRACTING|no {_AROUND}"

Span = tuple[Day, Day]


def _day(wrong: Day, it: Day) -> Day:
    """A bare day keeps the month of the one that it replaces."""
    return it._replace(month=wrong.month) if it.day and not it.month and it.months is None else it


def _span(wrong: Day | Span, it: Span | None = None, first: int = 0, last: int = 0) -> Span | None:
    start = wrong if isinstance(wrong, Day) else wrong[0]._replace(month=wrong[0].month or wrong[1].month)
    if it is None:
        return (Day(first, start.month), Day(last)) if start.month and first < last else None
    return it if it[1].month else (_day(start, it[0]), it[1])


def _end(wrong: Span, it: Day | int) -> Span | None:
    """Which end a lone day replaces is plain only if it is later than the last."""
    first, last = wrong
    new = Day(it) if isinstance(it, int) else it
    is_same_month = new.month in (None, last.month or first.month)
    is_later = new.day and last.day and last.day < new.day <= LAST_DAY
    return (first, _day(last, new)) if is_same_month and is_later else None


def _who(wrong: Who, it: Who) -> Who | None:
    """In "2 adults, sorry, 1 child" nobody is replaced."""
    counts_the_same_kinds = [*map(bool, wrong)] == [*map(bool, it)]
    return it if counts_the_same_kinds else None


def _amount(wrong: Amount, it: Amount) -> Amount | None:
    if wrong.high is None or it.high is None or wrong.low or it.low or it.doubt or it.total or it.places:
        return None
    is_same_unit = it.unit in (None, wrong.unit or "money")
    is_near_in_size = wrong.high <= 3 * it.high and it.high <= 3 * wrong.high
    return wrong._replace(high=it.high, unit=wrong.unit or it.unit) if is_same_unit and is_near_in_size else None


CORRECTED_PIECES = (
    Rule("SPAN", f"wrong=DATE|ARRIVAL|SPAN {NO_RATHER} the? it=SPAN",
         f"wrong=DATE|ARRIVAL|SPAN {NO_RATHER} first=DAY TO last=DAY", build=_span),
    Rule("SPAN", f"wrong=SPAN {NO_RATHER} the? it=DATE|DAY", build=_end),
    *(Rule(kind, f"wrong={kind} {NO_RATHER} the? it=DATE|{kind}", build=_day)
      for kind in ("DATE", "ARRIVAL", "DEPARTURE")),
    *(Rule(kind, f"{kind} {NO_RATHER} it={kind}") for kind in ("LENGTH", "PARTY", "ROOMS")),
    Rule("WHO", f"wrong=WHO {NO_RATHER} it=WHO", build=_who),
    Rule("ROOM", f"ROOM {RATHER} a? it=ROOM"),
)  # fmt: skip
CORRECTED_AMOUNT = Rule("AMOUNT", f"wrong=AMOUNT {NO_RATHER} it=AMOUNT", build=_amount)
