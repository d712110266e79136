"""Worked examples for pointing. A small model copies what it is shown, so it is shown those nearest to the message."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from chat_fn.engine.errors import FlowError

MOST_SHOWN = 7
MOST_WEIGHED = 40
AGREEING = 3  # examples, of those that mean the same
STEM = 5  # letters, by which a word is known in its other forms
_MARKED = re.compile(r"\[([^][]+)\]\(([\w ]+): *([^()]*)\)")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|s|e)\b")
# Chinese and the like go by the character. This is slow to compile, so that waits for its first use.
_WORD = r"[\u2e80-\ud7ff]|[0-9]+|[^\W\d\u2e80-\ud7ff]+|\?"


class Pointer(NamedTuple):
    kind: str  # only a hint: models mislabel
    quote: str  # exactly as the user wrote it
    plainly: str  # the model's restatement; empty if its kind forbids it, or it adds a number, a month or a day


class Example(NamedTuple):
    message: str
    pointers: list[Pointer]


class Examples:
    """One to a line, each act marked as in `my firm rejects [any bill past 130](budget: under 130)`."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._examples = [example for file in files for example in _read(file)]
        self._having: dict[str, list[int]] = defaultdict(list)  # by term, the numbers of the examples that have it
        self._lengths: list[int] = []
        for number, example in enumerate(self._examples):
            terms = _terms(example.message)
            self._lengths.append(len(terms))
            for term in terms:
                self._having[term].append(number)

    def __iter__(self) -> Iterator[Example]:
        return iter(self._examples)

    def nearest(self, message: str, applies: Callable[[Pointer], bool]) -> list[Example]:
        """Of those whose every act applies. The nearest comes last, where a model heeds it most."""
        ranked = ((self._examples[number], closeness) for number, closeness in self._closeness(message))
        fitting = (pair for pair in ranked if all(map(applies, pair[0].pointers)))
        return _by_agreement([*islice(fitting, MOST_WEIGHED)])[-MOST_SHOWN:]

    def _closeness(self, message: str) -> list[tuple[int, float]]:
        """By the example's number, closest first. Rare words count most."""
        closeness: dict[int, float] = defaultdict(float)
        for term in sorted(_terms(message) & self._having.keys()):
            rarity = math.log(1 + len(self._examples) / len(self._having[term])) ** 2
            weight = rarity / len(term.split())  # the words of a pair have already counted
            for number in self._having[term]:
                closeness[number] += weight / math.sqrt(self._lengths[number])
        return sorted(closeness.items(), key=itemgetter(1), reverse=True)


def _by_agreement(close: Sequence[tuple[Example, float]]) -> list[Example]:
    """Best last. One example may share a word by chance, so each gains from the closest few that mean the same."""
    alike: dict[tuple[str, str], list[float]] = defaultdict(list)
    for example, closeness in close:
        for meaning in {*map(_meaning, example.pointers)}:
            alike[meaning].append(closeness)

    def score(pair: tuple[Example, float]) -> float:
        example, closeness = pair
        support = [sum(alike[_meaning(pointer)][:AGREEING]) / AGREEING for pointer in example.pointers]
        return closeness + sum(support) / len(support)

    return [example for example, _ in sorted(close, key=score)]


def _meaning(pointer: Pointer) -> tuple[str, str]:
    """Values with a number, such as dates and prices, are all alike."""
    return pointer.kind, "" if re.search("[0-9]", pointer.plainly) else pointer.plainly


def _read(file: Path) -> Iterator[Example]:
    for number, line in enumerate(map(str.strip, file.read_text("utf-8-sig").splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        message = _MARKED.sub(r"\1", line)
        if "](" in message or message == line:
            raise FlowError(f"{file}, line {number}: mark each act as [the user's words](kind: value)")
        yield Example(message, [Pointer(kind, quote, plainly) for quote, kind, plainly in _MARKED.findall(line)])


def _terms(text: str) -> set[str]:
    """Its words' stems, alone and in pairs. All numbers count as one word, since any would do in an example."""
    stems = ["0" if word.isdigit() else word[:STEM] for word in re.findall(_WORD, _ENDING.sub("", text.casefold()))]
    return {*stems, *map(" ".join, pairwise(stems))}
