"""A small grammar for replies that need no model. It gives None unless it accounts for every word."""

from datetime import date
from decimal import Decimal
from functools import cache

from chat_fn.grammar.consent import COURTESY, agreement, refusal
from chat_fn.grammar.dates import DATES, NoSuchDate, WrongWeekday
from chat_fn.grammar.english import WORDS
from chat_fn.grammar.numbers import tokenize
from chat_fn.grammar.rules import rewrite
from chat_fn.grammar.tokens import Lexicon, Token, only, values

__all__ = ["calendar_date", "number", "yes_or_no"]


def yes_or_no(text: str) -> bool | None:
    tokens = _tagged(text)
    if agreement(tokens) is not None:
        return True
    return False if refusal(tokens) else None


def number(text: str) -> Decimal | None:
    """One number, in digits or words."""
    tokens = _tagged(text)
    found: list[Decimal] = values(tokens, "NUMBER")
    return found[0] if len(found) == 1 and only(tokens, f"NUMBER FILLER {COURTESY}") else None


def calendar_date(text: str) -> date | None:
    """One real date with a four-digit year, past or future."""
    said = _tagged(text)
    tokens = rewrite(said, DATES)
    match values(tokens, "DATE"):
        case [day] if day.year in values(said, "YEAR") and only(tokens, f"DATE FILLER was born {COURTESY}"):
            try:
                found: date = day.on_or_after(date.min, date.min)
            except (NoSuchDate, WrongWeekday):
                return None
            return found
    return None


@cache
def _english() -> Lexicon:
    return Lexicon(WORDS)


def _tagged(text: str) -> list[Token]:
    return _english().tag(tokenize(text))
