"""A stay: when it starts, when it ends and how long it is, or any part of that."""

from datetime import date, timedelta
from typing import NamedTuple

from chat_fn.grammar.counting import OF_A_MONTH, STEPS, WEEKENDS
from chat_fn.grammar.dates import DAYS, SPANS
from chat_fn.grammar.reckoning import Ambiguous, Day
from chat_fn.grammar.rules import Rule
from chat_fn.grammar.tokens import Token, values

STAY_TAGS = "DATE SPAN ARRIVAL DEPARTURE LENGTH LONGER SHIFT NEW_MONTH MONTHS_ON"
HALF_A_YEAR = timedelta(183)
LIKELY_STAY = timedelta(21)
WRAP_GAP = 10  # "Aug 28-2" runs into September; "Aug 8-1" is the wrong way round


class Period(NamedTuple):
    start: date | None = None
    end: date | None = None
    nights: int | None = None


class Shift(NamedTuple):
    """The days by which each end of a stay moves."""

    start: int
    end: int


def _shift(days: int, way: int) -> Shift:
    return Shift(days * way, days * way)


def _in_month(month: int, it: Day | tuple[Day, Day]) -> Day | tuple[Day, Day] | None:
    """Gives a month that was said apart to a day, or to the first day of a span, that has none."""
    first, last = (it, it) if isinstance(it, Day) else it
    if first.day is None or first.month or last.month:
        return None
    return first._replace(month=month) if isinstance(it, Day) else (first._replace(month=month), last)


def _length(unit: int, count: int = 1) -> int:
    return count * unit


_GAP = "FILLER|STAYING|POLITE|THING|CHANGE|CLOCK|when|:|-*"
_ADD = "add|adding|added|extend|extending|extended|tack_on"
_DROP = "drop|remove|take_off|cancel|skip"
_IT = "IT|ARTICLE|STAYING|THING*"
_COUNTED = ("count=COUNT whole|full? unit=UNIT", "a whole|full|single? unit=UNIT")
STAYS = (
    Rule("COUNT", "a? couple of?", build=lambda: 2),
    *OF_A_MONTH,
    Rule("LONGER", "count=COUNT more|extra|additional unit=UNIT", "another count=COUNT? unit=UNIT",
         "a|an extra|additional unit=UNIT", "count=COUNT unit=UNIT more|longer", "a unit=UNIT longer",
         f"{_ADD} {_IT} by|for? count=COUNT unit=UNIT", f"{_ADD} {_IT} by|for? a unit=UNIT", build=_length),
    Rule("LONGER", "count=COUNT less|fewer unit=UNIT", "count=COUNT unit=UNIT less|fewer|shorter",
         "a unit=UNIT less|shorter",
         f"shorten|reduce|cut {_IT} short? by count=COUNT unit=UNIT", f"shorten|reduce|cut {_IT} short? by a unit=UNIT",
         f"{_DROP} count=COUNT unit=UNIT", f"{_DROP} a unit=UNIT", f"{_DROP} the|my|our last count=COUNT? unit=UNIT",
         build=lambda **said: -_length(**said)),
    Rule("SHIFT", f"{_DROP} the|my|our first count=COUNT? unit=UNIT", build=lambda **said: Shift(_length(**said), 0)),
    Rule("UNCLEAR", "the first|last COUNT? UNIT"),
    Rule("LENGTH", "COUNT days and|,|/? it=COUNT nights|night", "it=COUNT nights|night and|,|/? COUNT days"),
    Rule("LENGTH COUNTED IN_WEEKS", *_COUNTED, build=lambda unit, count=1: count * unit if unit > 1 else None),
    Rule("LENGTH COUNTED", *_COUNTED, build=_length),
    Rule("LENGTH", "weeks=LENGTH and days=LENGTH",
         build=lambda weeks, days: weeks + days if weeks % 7 == 0 and days < 7 else None),
    Rule("SHIFT", "days=LENGTH way=WAY", "way=WAY by days=LENGTH", build=_shift),
    Rule("SHIFT", f"push|pushed|MOVE|put {_IT} back by? days=LENGTH",
         f"postpone|delay {_IT} by|for? days=LENGTH", build=lambda days: _shift(days, 1)),
    Rule("SHIFT", f"bring {_IT} forward by? days=LENGTH", build=lambda days: _shift(days, -1)),
    Rule("MONTHS_ON", "count=COUNT month|months way=WAY", "a month way=WAY", build=lambda way, count=1: count * way),
    Rule("UNCLEAR", "LEAVE MONTHS_ON"),
    Rule("UNCLEAR", f"MOVE|push {_IT} forward|up|by+ LENGTH"),  # which way?
    Rule("DATE", "in days=LENGTH time?", "days=LENGTH from now", build=Day),
    Rule("LENGTH IMPLIED", "overnight", "for the night", "the next|following day|morning", "next day|morning",
         "just|only that night", build=lambda: 1),
    Rule("DURATION", "for|stay|staying all? the? next? it=LENGTH"),
    Rule("LENGTH DURATION", "it=DURATION"),
    *DAYS,
    *STEPS,
    *WEEKENDS,
    Rule("LENGTH IMPLIED", "<LEAVE the day|morning after", build=lambda: 1),
    Rule("SHIFT", "the following week|weekend", "the week|weekend after that?", build=lambda: _shift(7, 1)),
    Rule("SHIFT", "the week|weekend before that?", build=lambda: _shift(7, -1)),
    Rule("SHIFT", "the night|day|evening before", build=lambda: _shift(1, -1)),
    Rule("SHIFT", "ARRIVE it=SHIFT", build=lambda it: it._replace(end=0)),
    Rule("SHIFT", "LEAVE|stay it=SHIFT", build=lambda it: it._replace(start=0)),
    *SPANS,
    Rule("SPAN", "month=MONTH ,|:|from|on|the* it=SPAN", "it=SPAN ,|in|of+ month=MONTH", build=_in_month),
    Rule("DATE", "month=MONTH ,|:|from|on|the* it=DATE", "it=DATE ,|in|of+ month=MONTH", build=_in_month),
    Rule("NEW_MONTH", "meant|mean|make_it in? it=MONTH", "same dates|days but|,? in|for? it=MONTH",
         "in? it=MONTH instead", "it=MONTH ,? not MONTH"),
    Rule("IDLE", "<NEW_MONTH ,? not MONTH"),
    Rule("SPAN", "ARRIVE and|/ LEAVE dates|are|is|:|will|be|on* first=DATE and|,|/ the? last=DATE respectively?",
         "first=DATE ARRIVE ,|and? last=DATE LEAVE",
         build=lambda first, last: (first, last)),
    Rule("UNCLEAR", "CHANGE ARTICLE? ARRIVE|LEAVE date? from the? SPAN"),  # from the old date to the new
    Rule("SPAN CHANGED", "change the? it=SPAN"),
    Rule("SPAN MOVED_FROM", "MOVE IT|ARTICLE|THING|date|dates* from the? it=SPAN"),
    Rule("DEPARTURE", "check_out|checking_out|until|through on? it=WEEKEND",
         build=lambda it: it[1] if it[1].is_dated else None),
    Rule("SPAN OPEN_ENDED", f"ARRIVE|from {_GAP} it=WEEKEND"),
    Rule("SPAN", f"ARRIVE|from|for {_GAP} it=SPAN"),
    Rule("ARRIVAL", f"ARRIVE {_GAP} it=DATE", "from the? it=DATE"),
    Rule("DEPARTURE", f"LEAVE+ {_GAP} it=DATE"),
    Rule("DEPARTURE", f"it=DATE ,? {_GAP} LEAVE"),
    Rule("ARRIVAL", f"it=DATE {_GAP} ARRIVE"),
    Rule("DEPARTURE", "<ARRIVAL and|,? I? go|going on? the? it=DATE",
         "<ARRIVAL|DATE|DEPARTURE and|,|then|FILLER|STAYING|ARRIVE|UNKNOWN* "
         "home|back|go_back|off|away+ again? on? the? it=DATE"),
    Rule("DEPARTURE", "<ARRIVAL and|,|I|stay* until day=DAY", "<ARRIVAL and|,|I* LEAVE|go_back on day=DAY", build=Day),
    # Whoever leaves twice leaves home first: "we fly out on May 3 and return on the 7th".
    Rule("SPAN", "first=DEPARTURE and|,|then|I* last=DEPARTURE", build=lambda first, last: (first, last)),
    Rule("UNCLEAR", "am|are|is|be away", "by the? DATE", "add the? DATE"),
)  # fmt: skip


def read_stay(tokens: list[Token], today: date, known: Period, *, ending: bool = False) -> Period | None:
    """What tokens rewritten by STAYS change of a stay, or None if they conflict.

    `ending` says that the end was asked for. Raises NoSuchDate and WrongWeekday.
    """
    spans, lone = values(tokens, "SPAN"), values(tokens, "DATE")
    firsts = values(tokens, "ARRIVAL") + [first for first, _ in spans]
    lasts = values(tokens, "DEPARTURE") + [last for _, last in spans]
    lengths = values(tokens, "LENGTH")
    if len(lasts) + len(lengths) > 1:  # "check in Easter weekend, for 4 nights" gives an end of its own
        lasts = [last for last in lasts if last not in [end for _, end in values(tokens, "OPEN_ENDED")]]
    extensions = [] if lasts else values(tokens, "LONGER")  # "add a day, through Friday" says it twice
    for more in extensions:
        if (nights := known.nights or _nights(known)) is None:
            return None
        lengths.append(nights + more)
    if ending and not (firsts or lasts or lengths):
        lasts += lone
    else:
        firsts += lone
    if months := values(tokens, "NEW_MONTH"):
        if firsts or lasts or known.start is None:
            return None
        days = (Day(known.start.day, months[0]).on_or_after(today, today) - known.start).days
        return _shifted(known, Shift(days, days), lengths[0] if lengths else None)
    if steps := values(tokens, "MONTHS_ON"):
        return None if firsts or lasts else _months_later(known, steps[0], lengths[0] if lengths else None)
    if shifts := values(tokens, "SHIFT"):
        if len(shifts) == 1 and not (firsts or lasts):
            return _shifted(known, shifts[0], lengths[0] if lengths else None)
        if lasts or any(shift.start or shift.end < 0 for shift in shifts):
            return None  # "the wedding is on May 5, and I'll come a day early"
        lengths += [shift.end for shift in shifts]  # "May 5, leaving 3 days later"
    if max(len(firsts), len(lasts), len(set(lengths))) > 1:
        return None

    start = end = None
    try:
        if firsts and lasts:
            start, end = _both(firsts[0], lasts[0], known.start, today)
        elif firsts:
            start = _near(firsts[0], known.start, today)
        elif lasts:
            end = _end(lasts[0], known.start, today)
    except (Ambiguous, OverflowError):  # "in 9999999 weeks" overflows
        return None
    stay = Period(start, end, lengths[0] if lengths else None)
    return stay if None in stay or _nights(stay) == stay.nights else None


def _shifted(known: Period, shift: Shift, nights: int | None) -> Period | None:
    if known.start is None or max(abs(shift.start), abs(shift.end)) > 2 * HALF_A_YEAR.days:
        return None
    start, length = known.start + timedelta(shift.start), _nights(known) or known.nights
    if nights or length is None:
        return Period(start, None, nights) if shift.start else None
    return Period(start, known.start + timedelta(length + shift.end))


def _months_later(known: Period, months: int, nights: int | None) -> Period | None:
    if known.start is None or abs(months) > 12:
        return None
    start = Day(known.start.day, months=months).on_or_after(known.start, known.start)
    days = (start - known.start).days
    return _shifted(known, Shift(days, days), nights)


def _nights(stay: Period) -> int | None:
    return (stay.end - stay.start).days if stay.start and stay.end else None


def _near(first: Day, before: date | None, today: date) -> date:
    """A bare day that corrects a start ("make it the 5th") stays in that start's month, and a weekday in its week."""
    if before and first.anchor.day and not first.is_dated:
        today = max(today, before.replace(day=1))
    elif before and first.anchor.is_a_weekday:
        return first.on_or_after(max(today, before - timedelta(3)), today)
    return first.on_or_after(today, today)


def _end(last: Day, start: date | None, today: date) -> date:
    if start is None:
        return last.on_or_after(today, today)
    # A named month is taken nearest to the start, so that a reversed stay stays reversed.
    earliest = start - HALF_A_YEAR if last.is_dated else start + timedelta(1)
    end = last.on_or_after(max(earliest, min(start, today)) if last.origin or last.named else earliest, today)
    return end + timedelta(7) if last.weeks and end <= start else end


def _up_to(first: Day, end: date, today: date) -> tuple[date, date]:
    """In "Thursday to Easter Monday" and "the 26th to Easter", the start is the last such day before the end."""
    coming = first.on_or_after(today, today)
    if not first.is_a_weekday and first != Day(first.day):
        return coming, end
    latest = first.on_or_before(end - timedelta(1) if first.day else end)
    if latest != coming and end - coming <= LIKELY_STAY:
        raise Ambiguous
    return latest, end


def _month_after(month: int, months: int) -> int:
    return (month + months - 1) % 12 + 1


def _both(first: Day, last: Day, before: date | None, today: date) -> tuple[date, date]:
    """Each end borrows the month and year that only the other gives."""
    if last.edge and last._replace(edge=first.edge) == first:  # ends of one weekend
        return _near(first, before, today), _near(last, before, today)
    if last.is_dated and (last.origin or last.named) and not first.is_dated:
        return _up_to(first, last.on_or_after(today, today), today)
    if first.day and last.day:
        months_apart = 1 if first.day - last.day > WRAP_GAP else 0
        if first.month is None and first.months is None:
            month = last.month and _month_after(last.month, -months_apart)
            first = first._replace(month=month, months=last.months and last.months - months_apart)
        elif last.month is None and last.months is None and (not months_apart or last.year):
            last = last._replace(month=first.month and _month_after(first.month, months_apart), months=first.months)
    if last.year and last.is_dated and not first.year and (first.month or first.anchor.easter):
        spans_new_year = first.month and last.month and first.month - last.month > 6
        first = first._replace(year=last.year - 1 if spans_new_year else last.year)
    start = _near(first, before, today)
    return start, _end(last, start, today)
