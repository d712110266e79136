"""A number, and a pick from a numbered list."""

import re
from decimal import Decimal

from chat_fn.grammar.numbers import tokenize
from chat_fn.grammar.reading import nothing_else, tagged
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import has, values

# Each way of naming a currency, with the codes that it may stand for.
_CURRENCIES = {
    "$ dollar dollars buck bucks": "USD CAD AUD NZD SGD HKD",
    "usd": "USD",
    "£ pound pounds quid gbp": "GBP",
    "€ euro euros eur": "EUR",
    "¥": "JPY CNY",
}
CURRENCY = " ".join(_CURRENCIES)

_DURATIONS = {"minute": "mins?", "hour": "hrs?|h", "day": "d", "night": "nts?", "week": "wks?"}  # and their short forms
_DECIMAL_COMMA = r"(?<![\d.,])(\d+),(\d\d)(?![\d,])"
_IDIOMS = (
    Rule("IDIOM", "NUMBER am"),  # a time, though "am" is filler elsewhere
    Rule("IDIOM", "this|that|the|GOOD one", "a|one second", "a ORDINAL"),  # "that one", "just a second"
)
_NUMBERS = (
    Rule("NUMBER", "whole=COUNT and a half", build=lambda whole: whole + Decimal("0.5")),
    Rule("NUMBER", "just|only the one", build=lambda: Decimal(1)),
    *_IDIOMS,
)
_POSITIONS = (
    Rule("POSITION", "the it=ORDINAL one|option|choice?", "it=ORDINAL one|option|choice"),
    Rule("POSITION", "the? top one|option", "the? earliest|soonest one|option?", build=lambda: 1),
    Rule("POSITION", "the? last|bottom|final|latest one|option|choice?", build=lambda: -1),
    *_IDIOMS,
    Rule("POSITION", "number|option|choice|item|num|#* it=COUNT|ORDINAL"),
    Rule("POSITION", "it=POSITION on|in the|your list"),
)


def number(text: str, beside: str = "") -> Decimal | None:
    """One number, in digits or words. `beside` is the other words that may stand with it."""
    tokens = rewrite(tagged(re.sub(_DECIMAL_COMMA, r"\1.\2", text)), _NUMBERS)
    found: list[Decimal] = values(tokens, "NUMBER")
    return found[0] if len(found) == 1 and nothing_else(tokens, f"NUMBER {beside}") else None


def amount(text: str, currency: str | None = None) -> Decimal | None:
    """One number, with or without a currency. Given an ISO code, it takes no other currency than that."""
    names = (names for names, codes in _CURRENCIES.items() if currency is None or currency in codes.split())
    return number(text, " ".join(names))


def count_of(text: str, things: str) -> Decimal | None:
    """A number that is said with what it counts: "4 guests", "3h", "an hour". "In an hour" is none."""
    thing = things.casefold().removesuffix("s")
    names = f"{re.escape(thing)}s?"
    if thing in _DURATIONS:
        text = re.sub(rf"(?i)\ban? (?={thing}\b)", "1 ", text)
        names += f"|{_DURATIONS[thing]}"
    rest, times_named = re.subn(rf"(?i)(?<![a-z'’])(?:{names})\b", " ", text)
    return number(rest) if times_named == 1 and "in" not in rest.casefold().split()[:1] else None


def may_continue_number(text: str) -> bool:
    """Whether it could be the rest of a number before it, as in "2 and a quarter" or "2 hours and 30 minutes"."""
    opening = [token for token in tokenize(text) if token.word != "a"][:1]
    return has(opening, "NUMBER half quarter third bit")


def numbers_in(text: str) -> list[Decimal]:
    """Every number in the text, whatever stands around it. Ordinals count."""
    tokens = tokenize(text)
    return [Decimal(token.tags[tag]) for token in tokens for tag in ("NUMBER", "ORDINAL") if tag in token.tags]


def position(text: str) -> int | None:
    """A pick from a numbered list, counted from 1. The last is -1."""
    tokens = rewrite(tagged(text), _POSITIONS)
    found: list[int] = values(tokens, "POSITION")
    return found[0] if len(found) == 1 and found[0] and nothing_else(tokens, "POSITION") else None
