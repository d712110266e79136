"""Budgets and distances: a number or a range, with a unit, a bound and a place."""

from decimal import Decimal
from typing import Literal, NamedTuple

from chat_fn.flows.hotel.meaning import Doubt
from chat_fn.grammar.rules import Rule

HALF = Decimal("0.5")
FARTHEST = 40  # "near the airport under 150" is a price


class Amount(NamedTuple):
    """A number by itself is an upper limit."""

    high: Decimal | None
    low: Decimal | None = None
    unit: Literal["money", "length"] | None = None
    bounded: bool = False
    nightly: bool = False
    places: tuple[str, ...] = ()
    city: str | None = None  # that the places are in
    total: bool = False  # for the whole stay
    doubt: Doubt | None = None
    length_unit: str | None = None  # "mi" or "km"; with none, the brand's


def _money(high: Decimal, night: object = None) -> Amount:
    return Amount(high, unit="money", nightly=bool(night))


def _doubted(doubt: Doubt) -> Amount:
    return Amount(Decimal(0), unit="money", doubt=doubt)


def _is_money(unit: str | None, size: Decimal | None) -> bool:
    """With no unit, a number is money if it is too large to be a distance."""
    return unit == "money" if unit else (size or 0) > FARTHEST


def _total(it: Amount) -> Amount | None:
    return it._replace(unit="money", total=True) if _is_money(it.unit, it.high) and not it.nightly else None


def _length(scale: tuple[str, int], high: Decimal = Decimal(1), half: object = None) -> Amount:
    """`scale` is a unit, and how many of what was said make one of it."""
    unit, parts = scale
    length = high + HALF if half else high
    return Amount(length / parts, unit="length", length_unit=unit)


def _hundreds(rest: int, first: int = 1, night: object = None) -> Amount | None:
    """A price said as "one fifty"."""
    return _money(Decimal(100 * first + rest), night) if first < 10 and 10 <= rest < 100 else None


def _range(low: Amount, high: Amount) -> Amount | None:
    unit = low.unit or high.unit
    if low.high is None or high.high is None or (high.unit or unit) != unit:
        return None
    if 0 < low.high * 100 < high.high:  # "1-2k"
        return None
    return high._replace(
        low=None if unit == "length" else low.high, unit=unit, bounded=True, doubt=low.doubt or high.doubt
    )


def _bounded(it: Amount, over: object = None) -> Amount | None:
    if over and it.bounded:
        return None
    return it._replace(high=None, low=it.high, bounded=True) if over else it._replace(bounded=True)


def _priced(it: Amount, criterion: str = "budget", night: object = None) -> Amount | None:
    if criterion != "budget" or it.unit == "length":
        return None
    return it._replace(unit="money", nightly=it.nightly or bool(night))


def _placed(it: Amount, places: tuple[str, ...], city: str | None = None) -> Amount | None:
    is_money = _is_money(it.unit, it.high or it.low)
    return None if is_money or it.places else it._replace(unit="length", places=places, city=city)


# These run before the dates are read, and the rest after.
UNITS = (
    Rule("AMOUNT", "CURRENCY? said=DOTTED CURRENCY", "CURRENCY said=DOTTED",
         build=lambda said: _doubted(Doubt("amount", {"said": said}))),
    Rule("AMOUNT", "CURRENCY? NUMBER in? FOREIGN CURRENCY|FOREIGN?", "FOREIGN CURRENCY? NUMBER",
         build=lambda: _doubted(Doubt("currency"))),
    Rule("AMOUNT", "first=SPELLED rest=SPELLED CURRENCY", "a buck rest=SPELLED",
         "first=SPELLED rest=SPELLED a night=night", build=_hundreds),
    Rule("AMOUNT", "CURRENCY high=NUMBER a? night=night|day", "high=NUMBER CURRENCY? a night=night|day",
         "CURRENCY high=NUMBER usd|dollars?", "high=NUMBER us? CURRENCY", build=_money),
    Rule("NIGHTLY", "<AMOUNT|ish|or_so|OR_LESS|OR_MORE a night|day", "<AMOUNT for|the|by night"),
    Rule("AMOUNT", "AMOUNT a|per week", build=lambda: _doubted(Doubt("stay_budget"))),
    Rule("AMOUNT", "high=NUMBER a|per week",
         build=lambda high: _doubted(Doubt("stay_budget")) if high > FARTHEST else None),
    Rule("AMOUNT", "a? half of? a? scale=LENGTH_UNIT", "1 / 2 a? scale=LENGTH_UNIT",
         build=lambda scale: _length(scale, HALF)),
    Rule("AMOUNT", "a? couple of? hundred CURRENCY?", build=lambda: _money(Decimal(200))),
    Rule("AMOUNT", "a? couple of? scale=LENGTH_UNIT", build=lambda scale: _length(scale, Decimal(2))),
    Rule("AMOUNT", "high=NUMBER and a half=half scale=LENGTH_UNIT", "a scale=LENGTH_UNIT and a half=half",
         "high=NUMBER scale=LENGTH_UNIT", "a scale=LENGTH_UNIT", build=_length),
)  # fmt: skip

_LINK = "FILLER|NIGHTLY|PAYING|ROUGHLY|POLITE|CHANGE|LIMIT|stay|:|-*"
_APART = "FILLER|AREA|AWAY|ROUGHLY|POLITE|CHANGE|LIMIT|:|-*"
_BOUND = "FILLER|ROUGHLY|PAYING|NIGHTLY|budget|price|rate|distance|:|-*"
AMOUNTS = (
    Rule("AMOUNT", "first=SPELLED rest=SPELLED", build=_hundreds),
    Rule("AMOUNT", "high=NUMBER", build=Amount),
    Rule("AMOUNT", "between low=AMOUNT and|TO high=AMOUNT", "from? low=AMOUNT TO high=AMOUNT", build=_range),
    Rule("AMOUNT", "it=AMOUNT ish|or_so? night=NIGHTLY", build=_priced),
    Rule("AMOUNT", "no|REMOVE the? minimum|min price|budget?", "NOT have|need to be OVER AMOUNT",
         build=lambda: Amount(None, Decimal(0), "money")),
    Rule("UNCLEAR", "NOT have|need to be UNDER AMOUNT"),
    Rule("UNDER", "NOT|no|nothing FILLER|PAYING|ANY|POLITE|UNKNOWN|stay|much|cost|care* OVER"),
    Rule("OVER", "NOT|no|nothing FILLER|PAYING|ANY|stay* under|below|less_than|lower_than|cheaper_than"),
    Rule("AMOUNT", f"UNDER+ {_BOUND} it=AMOUNT", f"over=OVER {_BOUND} it=AMOUNT", "over=from it=AMOUNT",
         "it=AMOUNT is|ARTICLE|absolute|hard|very* OR_LESS", "it=AMOUNT is|ARTICLE* over=OR_MORE", build=_bounded),
    Rule("AMOUNT", "<PAYING until|to it=AMOUNT", build=_bounded),
    Rule("PLACE", "one=PLACE and|or from|of|to? the? other=PLACE", build=lambda one, other: one + other),
    Rule("OTHERS", "each other"),
    Rule("PLACE", "<from|of|to|NEARBY both|each|either", build=lambda: ("airport", "center")),
    Rule("AMOUNT", f"it=AMOUNT {_APART} city=CITY? places=PLACE",
         f"places=PLACE {_APART} it=AMOUNT", build=_placed),
    Rule("AMOUNT", f"criterion=CRITERION {_LINK} it=AMOUNT", "it=AMOUNT criterion=CRITERION",
         f"spend|pay|afford {_LINK} it=AMOUNT", "it=AMOUNT night=NIGHTLY", "it=AMOUNT a night=night",
         build=_priced),
    Rule("AMOUNT", f"places=PLACE , {_APART} it=AMOUNT", build=_placed),
    Rule("AMOUNT", "it=AMOUNT OR_LESS", build=_bounded),
    Rule("AMOUNT", "it=AMOUNT for|in? the|my|our? OVERALL",
         "OVERALL budget|price|cost|FILLER|:* it=AMOUNT", build=_total),
    Rule("AMOUNT", "it=AMOUNT OR_LESS", build=_bounded),
    Rule("IDLE", "INSTEAD_OF AMOUNT|LENGTH"),
    Rule("UNCLEAR", "by|add|plus|+|another|extra|additional AMOUNT"),  # a step, not a limit
)  # fmt: skip
