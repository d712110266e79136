"""The stay in a message, and ways of giving one that the shared rules leave, such as a list of nights."""

from collections.abc import Sequence
from datetime import date, timedelta

from chat_fn.flows.hotel.language.fields import Fields, Stock, Unclear, given
from chat_fn.flows.hotel.meaning import Doubt, Scene
from chat_fn.grammar.reckoning import Ambiguous, Day, NoSuchDate, WrongWeekday
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.stays import STAY_TAGS, Period, read_stay
from chat_fn.grammar.tokens import Token, has, values

JUST_PASSED = timedelta(7)
LAST_HOUR = 12
LOOSE_DATE = "MONTH FEAST next week month weekend earlier later"  # a part of a date that no rule could place


def _nights(first: Day, last: int, between: Sequence[object] = ()) -> int | None:
    days = [first.day, *(day for day in between if isinstance(day, int)), last]
    return len(days) if days == list(range(last - len(days) + 1, last + 1)) else None


def _no_hour(day: int) -> Day | None:
    """ "Check out 11" may give a time, and "check out 3" a hotel to look at."""
    return Day(day) if day > LAST_HOUR else None


RESTATED = (
    Rule("DEPARTURE", "check_out|checking_out on|is|:? day=DAY", build=_no_hour),
    Rule("OTHERS", "<I|have|got work on? the? DATE", "<I work SPAN", "back at|to work on? the? DATE",
         "lease|school|term|contract gets|lets|is? DEPARTURE"),
    Rule("UNCLEAR", "nights of the? DAY ,|and|DAY+ the? DATE"),
    Rule("ARRIVAL FIRST_NIGHT", "the? nights of the? it=DATE"),
    Rule("LENGTH", "<first=FIRST_NIGHT between=DAY|,* and the? last=DAY", build=_nights),
    Rule("SPAN", "SPAN ,? to it=SPAN"),
)  # fmt: skip
_BOTH_ENDS = Rule("SPAN", "first=DATE and|,|; last=DATE", build=lambda first, last: (first, last))


def stay_fields(tokens: list[Token], scene: Scene, stock: Stock) -> Fields:
    has_both_ends = has(tokens, "SPAN") or (has(tokens, "ARRIVAL") and has(tokens, "DEPARTURE"))
    if has(tokens, "OCCASION") and has_both_ends:  # "the wedding is on May 6, so May 5 to 7"
        tokens = [token for token in tokens if "DATE" not in token.tags]
    if has(tokens, "SPAN ARRIVAL") and all(day.is_dated for day in _starts(tokens)):  # "Easter, so March 26 to 29"
        tokens = [token for token in tokens if "NAMED_DAY" not in token.tags]
    if scene.check_out and has(tokens, "SEASON") and not has(tokens, "CHANGE make_it instead LENGTH"):
        raise Unclear  # "are you open at Easter?" moves no stay
    pieces = [token for token in tokens if has([token], STAY_TAGS)]
    if scene.check_out and len(pieces) == 1 and values(pieces, "COVERED") == [1]:
        return {}  # "$160 for one night" gives a rate, and does not cut the stay short
    if scene.hotels and _may_be_a_row(tokens, scene):
        raise Unclear(Doubt("which_hotel", {"numbers": []}))
    if scene.asked == "city" and values(tokens, "DATE") in ([Day(1)], [Day(2)], [Day(3)]):
        raise Unclear(Doubt("which_city", {"cities": list(stock.cities)}))  # "the first"
    if has(tokens, LOOSE_DATE) and not all(day.is_dated for day in _starts(tokens)):
        raise Unclear  # "the second week of May, Monday to Thursday"
    known = Period(scene.check_in, scene.check_out, scene.nights)
    paired = rewrite(tokens, [_BOTH_ENDS]) if scene.asked in (None, "area", "dates") else tokens
    try:
        stay = read_stay(paired, scene.today, known, ending=_is_of_the_end(tokens, scene))
    except NoSuchDate as error:
        raise Unclear(Doubt("no_such_date", {"said": error.said})) from None
    except WrongWeekday as error:
        raise Unclear(Doubt("weekday", {"day": error.day, "said": error.said})) from None
    is_paired = len(paired) < len(tokens)  # "Friday and Saturday" may be one night or two
    if stay is None or (is_paired and stay.start and stay.end and (stay.end - stay.start).days < 2):
        raise Unclear
    if stay.start and (passed := _just_passed(paired, stay.start, scene.today)):
        raise Unclear(Doubt("begun", {"day": passed}))
    if has(tokens, "CHANGED") and stay.start and stay.end:  # "change April 12 to April 11" may name one end twice
        if stay.start == scene.check_out:
            return {"check_out": stay.end}
        if stay.end < stay.start == scene.check_in:
            return {"check_in": stay.end}
    if stay.start and stay.end and scene.check_out and _is_moved(tokens, stay, scene):
        return {"check_in": stay.end, "check_out": stay.end + (scene.check_out - stay.start)}
    return given(check_in=stay.start, check_out=stay.end, nights=stay.nights)


def _is_of_the_end(tokens: list[Token], scene: Scene) -> bool:
    """Whether a lone day is the check-out, as in "the 15th, not the 14th" of a stay that ends on the 14th."""
    end = scene.check_out
    replaced: list[Day] = values(tokens, "REPLACED")
    is_replaced = end and any(day.day == end.day if day.day else day.weekday == end.weekday() for day in replaced)
    return scene.asked == "check_out" or bool(is_replaced)


def _is_moved(tokens: list[Token], stay: Period, scene: Scene) -> bool:
    """Where a stay starts on May 5, "move it from May 5 to May 12" gives its old start and its new one."""
    return stay.start == scene.check_in and has(tokens, "MOVED_FROM")


def _starts(tokens: list[Token]) -> list[Day]:
    """Each day that may start the stay. A span is known by the end that gives its month."""
    spans = [first if first.is_dated else last for first, last in values(tokens, "SPAN")]
    return [*values(tokens, "DATE"), *values(tokens, "ARRIVAL"), *spans]


def _may_be_a_row(tokens: list[Token], scene: Scene) -> bool:
    """Beside a list, "the second" is more often a hotel than a day."""
    is_bare = any(day == Day(day.day) and 0 < (day.day or 0) <= len(scene.shown) for day in values(tokens, "DATE"))
    return is_bare and not has(tokens, "make_it CHANGE LENGTH DEPARTURE come")


def _just_passed(tokens: list[Token], start: date, today: date) -> date | None:
    """The day that has only just gone by, where a start with no year was taken for next year's."""
    days = [
        *values(tokens, "DATE"),
        *values(tokens, "ARRIVAL"),
        *(end for span in values(tokens, "SPAN") for end in span),
    ]
    if not days or start <= today or (start.month, start.day) == (2, 29) or any(day.year for day in days):
        return None
    is_counted = days[0].origin and days[0].is_dated
    try:
        passed = days[0].on_or_after(today - JUST_PASSED, today) if is_counted else start.replace(year=start.year - 1)
    except (Ambiguous, WrongWeekday):  # the words do not fit the earlier day
        return None
    if days[0].anchor.named and passed.year < today.year:  # on January 2, New Year's Eve is the coming one
        return None
    return passed if today - JUST_PASSED <= passed < today else None
