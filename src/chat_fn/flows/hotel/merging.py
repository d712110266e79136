"""One understanding of a message, from the grammar's acts and those that a model pointed to."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from chat_fn.flows.hotel.meaning import Act, Ask, Booked, Choices, Doubt, Pick, Understanding, first
from chat_fn.flows.hotel.restating import STAY
from chat_fn.grammar import clauses

OF_SUBSTANCE = 3  # long words; so many beside a quote may be a wish of their own
_FOREIGN_AND = re.compile(r" (?:y|et|und|e) ")  # the grammar cuts at none of these, so one run may hold two wishes


def merged(
    message: str, known: Understanding, stay: Sequence[Choices], added: Sequence[Act], quotes: Sequence[str]
) -> Understanding:
    """`stay` and `added` are the model's acts, and `quotes` the words that it accounts for."""
    kept = [*_still_standing(known.acts, [*stay, *added], quotes)]
    if any(isinstance(act, Ask | Pick) for act in added) and len(clauses(message)) == 1:
        kept = [act for act in kept if not isinstance(act, Choices)]  # "today" in a question is no check-in
    acts = _with_one_wish([*reversed(stay), *kept, *added])
    return Understanding(acts, tuple(words for run in known.unread for words in _still_unread(run, quotes)))


def without_party(known: Understanding) -> Understanding:
    acts = (act.model_copy(update={"guests": None}) if isinstance(act, Choices) else act for act in known.acts)
    return Understanding(tuple(acts), known.unread)


def touches(run: str, quote: str) -> bool:
    return quote in run or run in quote or not _long_words(run).isdisjoint(_long_words(quote))


def _still_standing(acts: Sequence[Act], added: Sequence[Act], quotes: Sequence[str]) -> Iterator[Act]:
    """The grammar's acts, less the questions and doubts that the model has settled."""
    wishes = [act for act in added if isinstance(act, Choices)]
    for act in acts:
        match act:
            case Ask(topic="status") if first(Booked, added):
                pass
            case Ask(words) if any(touches(words, quote) for quote in quotes):
                if act.topic and wishes and not first(Ask, added):  # a wish is no answer to a question
                    yield act
            case Choices() if act.wished == {"nights"} and first(Booked, added):
                pass  # "we need to move it a day"
            case Doubt("dates") if any(STAY & wish.wished for wish in wishes):
                pass
            case Choices() if act.check_in and any(it.check_out and it.check_out <= act.check_in for it in wishes):
                yield act.model_copy(update={"check_in": None})  # "I work on Monday, so we leave a day early"
            case Choices() if act.min_budget and any(wish.max_budget == act.min_budget for wish in wishes):
                yield act.model_copy(update={"min_budget": None})  # "past 180" went on "and my boss has a fit"
            case _:
                yield act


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
                wishes[name] = [*wishes.get(name, ()), *value] if "amenities" in name else wishes.get(name, value)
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
        pieces = re.split("|".join(map(re.escape, inside)), words)
        return [piece.strip() for piece in pieces if len(_long_words(piece)) >= OF_SUBSTANCE]
    ours = _long_words(words)
    unquoted = ours - _long_words(" ".join(quotes))
    is_covered = any(words in quote for quote in quotes) or 2 * len(unquoted) < len(ours)
    return [] if is_covered else [words]


def _long_words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}|\d+", text.casefold()))
