"""One understanding of a message, from the grammar's acts and those that a model pointed to."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from chat_fn.engine import Pointer
from chat_fn.flows.hotel.meaning import Act, Ask, Booked, Choices, Doubt, Understanding
from chat_fn.flows.hotel.restating import STAY
from chat_fn.grammar import clauses

MOST_QUOTED_CLAUSES = 2  # a wish and its reason; one act cannot account for more
LEAD_IN = 2  # long words; so few before a quote only introduce it, as "we are bringing" does
_FOREIGN_AND = re.compile(r" (?:y|et|und|e) ")  # the grammar cuts at none of these, so one run may hold two wishes
_BENDING = re.compile(r"(?i)\d|\b(?:without|except|sin|sans|ohne|senza|sem)\b")


def merged(
    known: Understanding, stay: Mapping[Pointer, Choices], found: Mapping[Pointer, Act], answered: Sequence[str]
) -> Understanding:
    """`stay` and `found` hold the model's acts, and `answered` the questions that have had its advice."""
    answered = [*answered, *(pointer.quote for pointer, act in found.items() if isinstance(act, Ask))]
    quotes = [*answered, *(pointer.quote for pointer in [*stay, *found])]
    kept = _still_standing(known.acts, [*stay.values(), *found.values()], quotes, answered)
    acts = _with_one_wish([*reversed([*stay.values()]), *kept, *found.values()])
    quotes = [quote for quote in quotes if len(clauses(quote)) <= max(MOST_QUOTED_CLAUSES, len(quotes))]
    return Understanding(acts, tuple(words for run in known.unread for words in _still_unread(run, quotes)))


def without(known: Understanding, fields: set[str]) -> Understanding:
    """Less these fields of its wishes."""
    acts = (Choices(**act.model_dump(exclude=fields)) if isinstance(act, Choices) else act for act in known.acts)
    return Understanding(tuple(acts), known.unread) if fields else known


def touches(run: str, quote: str) -> bool:
    return quote in run or run in quote or not _long_words(run).isdisjoint(_long_words(quote))


def _still_standing(
    acts: Sequence[Act], added: Sequence[Act], quotes: Sequence[str], answered: Sequence[str]
) -> Iterator[Act]:
    """The grammar's acts, less the questions and doubts that the model has settled."""
    wishes = [act for act in added if isinstance(act, Choices)]
    is_of_a_booking = any(isinstance(act, Booked) for act in added)
    for act in acts:
        match act:
            case Ask(topic="status") if is_of_a_booking:
                pass
            case Ask(words) if any(touches(words, quote) for quote in answered):
                pass
            case Ask(words, topic=None) if any(_is_all_about(quote, words) for quote in quotes):
                pass  # "could we linger till Tuesday?" was a wish
            case Choices() if act.wished == {"nights"} and is_of_a_booking:
                pass  # "we need to move it a day"
            case Doubt("dates") if any(STAY & wish.wished for wish in wishes):
                pass
            case Choices() if act.check_in and any(it.check_out and it.check_out <= act.check_in for it in wishes):
                yield act.model_copy(update={"check_in": None})  # "I work on Monday, so we leave a day early"
            case Choices() if act.min_budget and any(wish.max_budget == act.min_budget for wish in wishes):
                yield act.model_copy(update={"min_budget": None})  # "past 180" went on "and my boss has a fit"
            case _:
                yield act


def _is_all_about(quote: str, question: str) -> bool:
    """Whether most of the quote lies in the question, and not in another clause."""
    quoted = _long_words(quote)
    return quote in question or 2 * len(quoted & _long_words(question)) > len(quoted)


def _with_one_wish(acts: Sequence[Act]) -> tuple[Act, ...]:
    """With all wishes as one act. Amenities add up; for the rest, the first wins."""
    wishes: dict[str, Any] = {}
    others: list[Act] = []
    for act in acts:
        if isinstance(act, Choices):
            given = act.model_dump(exclude_defaults=True)
            if wishes.keys() & {"check_out", "nights"}:  # a stay has one end
                given = {name: value for name, value in given.items() if name not in ("check_out", "nights")}
            for name, value in given.items():
                if "amenities" in name:
                    wishes.setdefault(name, []).extend(value)
                else:
                    wishes.setdefault(name, value)
        elif act not in others:
            others.append(act)
    return (*others, Choices(**wishes)) if wishes else tuple(others)


def _still_unread(run: str, quotes: Sequence[str]) -> list[str]:
    """The parts of a run that no quote accounts for."""
    touching = [quote for quote in quotes if touches(run, quote)]
    if not touching:
        return [run]
    return [words for part in _FOREIGN_AND.split(run) for words in _beside(part, touching)]


def _beside(words: str, quotes: Sequence[str]) -> list[str]:
    """What stands beside the quotes, where that is enough to matter."""
    if inside := [quote for quote in quotes if quote in words]:
        lead_in, *rest = map(str.strip, re.split("|".join(map(re.escape, inside)), words))
        is_plain = len(_long_words(lead_in)) <= LEAD_IN and not _BENDING.search(lead_in)
        pieces = rest if is_plain else [lead_in, *rest]
        return [piece for piece in pieces if len(_long_words(piece)) > 1 or _BENDING.search(piece)]
    ours = _long_words(words)
    unquoted = ours - _long_words(" ".join(quotes))
    is_covered = any(words in quote for quote in quotes) or 2 * len(unquoted) < len(ours)
    return [] if is_covered else [words]


def _long_words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}|\d+", text.casefold()))
