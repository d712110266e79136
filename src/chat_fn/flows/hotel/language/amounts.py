"""Budgets and distances: a number or a range, with a unit, a bound and a place."""

from decimal import Decimal
from typing import NamedTuple

from chat_fn.grammar.rules import Rule

MONEY, MILES = "money", "miles"


class Amount(NamedTuple):
    """A number by itself is an upper limit."""

    high: Decimal | None
    low: Decimal | None = None
    unit: str | None = None
    bounded: bool = False
    places: tuple[str, ...] = ()


def _money(high: Decimal, low: Decimal | None = None) -> Amount:
    return Amount(high, low, MONEY)


def _miles(scale: float, high: Decimal = Decimal(1), half: object = None) -> Amount:
    return Amount(round((high + Decimal("0.5") * bool(half)) * Decimal(scale), 2), unit=MILES)


def _range(low: Amount, high: Amount) -> Amount | None:
    if low.bounded or (low.unit and high.unit and low.unit != high.unit):
        return None
    unit = low.unit or high.unit
    return Amount(high.high, None if unit == MILES else low.high, unit, bounded=True)


def _bounded(it: Amount, over: object = None) -> Amount | None:
    if it.low is not None:
        return None if over else it
    return Amount(None, it.high, it.unit, bounded=True) if over else it._replace(bounded=True)


def _priced(it: Amount, criterion: str = "budget") -> Amount | None:
    return it._replace(unit=MONEY) if criterion == "budget" and it.unit != MILES else None


def _placed(it: Amount, places: tuple[str, ...] = ("airport", "center")) -> Amount | None:
    return None if it.unit == MONEY or it.places else it._replace(unit=MILES, places=places)


UNITS = (
    Rule("AMOUNT", "CURRENCY high=NUMBER a? night|day", "high=NUMBER CURRENCY? a night|day",
         "CURRENCY high=NUMBER usd|dollars?", "high=NUMBER us? CURRENCY", build=_money),
    Rule("AMOUNT", "half of? a? scale=MILES", "1 /|⁄ 2 a? scale=MILES",
         build=lambda scale: _miles(scale, Decimal("0.5"))),
    Rule("AMOUNT", "high=NUMBER and a half=half scale=MILES", "a scale=MILES and a half=half",
         "high=NUMBER scale=MILES", "a scale=MILES", build=_miles),
)  # fmt: skip

_LINK = "FILLER|PAYING|ROUGHLY|POLITE|CHANGE|LIMIT|stay|:|-*"
_APART = "FILLER|AWAY|ROUGHLY|POLITE|CHANGE|LIMIT|:|-*"
AMOUNTS = (
    Rule("AMOUNT", "high=NUMBER", build=Amount),
    Rule("AMOUNT", "between low=AMOUNT and|TO high=AMOUNT", "from? low=AMOUNT TO high=AMOUNT", build=_range),
    Rule("AMOUNT", "it=AMOUNT ish? NIGHTLY", "it=AMOUNT ish? a night|day", build=_priced),
    Rule("UNDER", "NOT|no|nothing FILLER|PAYING|ANY|stay|much* OVER"),
    Rule("OVER", "NOT|no|nothing FILLER|PAYING|ANY|stay* under|below|less_than|lower_than|cheaper_than"),
    Rule(
        "AMOUNT",
        "UNDER+ FILLER|ROUGHLY|PAYING|NIGHTLY|budget|price|rate|distance|:* it=AMOUNT",
        "over=OVER FILLER|ROUGHLY|PAYING|NIGHTLY|budget|price|rate|:* it=AMOUNT",
        "it=AMOUNT is|ARTICLE* OR_LESS",
        "it=AMOUNT is|ARTICLE* over=OR_MORE",
        build=_bounded,
    ),
    Rule("AMOUNT", f"criterion=CRITERION {_LINK} it=AMOUNT", "it=AMOUNT criterion=CRITERION",
         f"spend|pay|afford {_LINK} it=AMOUNT", "it=AMOUNT NIGHTLY", build=_priced),
    Rule("PLACE", "one=PLACE and|or from|of|to? the? other=PLACE", build=lambda one, other: one + other),
    Rule("AMOUNT", f"it=AMOUNT {_APART} places=PLACE", f"places=PLACE {_APART} it=AMOUNT", build=_placed),
    Rule("AMOUNT", f"it=AMOUNT {_APART} both|each", build=_placed),
)  # fmt: skip
