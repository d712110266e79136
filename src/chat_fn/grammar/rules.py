"""Rules that rewrite a run of tokens as one token.

A pattern is a row of slots. A slot lists tags or words, as in `MONTH` or `of|in`; may end in `?` (optional),
`*` (any number) or `+` (at least one); and may start with `name=`, which hands its value to the rule's
builder. A first slot that starts with `<` must come before the run, and is left as it is. A phrase is written
with `_` for its spaces.
"""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import Any

from chat_fn.grammar.tokens import Token

LONGEST_RUN = 10  # bounds `*` and `+`, which keeps matching linear
_REPEATS = {"?": (0, 1), "*": (0, LONGEST_RUN), "+": (1, LONGEST_RUN)}


class _Slot:
    def __init__(self, source: str) -> None:
        self.name, _, body = source.rpartition("=")
        self.least, self.most = _REPEATS.get(body[-1], (1, 1))
        self.choices = body.rstrip("?*+").split("|")
        self.tags = frozenset(self.choices)

    def value(self, run: list[Token]) -> Any:
        found = [next(token.tags[tag] for tag in self.choices if tag in token.tags) for token in run]
        return found if self.most > 1 else found[0]


_slot = cache(_Slot)


def _match(slots: list[_Slot], tokens: list[Token], at: int, named: dict[str, Any]) -> int | None:
    """Where the slots end if they fit from `at`, each taking as much as it can."""
    if not slots:
        return at
    slot, end = slots[0], at
    limit = min(at + slot.most, len(tokens))
    while end < limit and not slot.tags.isdisjoint(tokens[end].tags):
        end += 1
    for stop in range(end, at + slot.least - 1, -1):
        if (last := _match(slots[1:], tokens, stop, named)) is not None:
            if slot.name and stop > at:
                named[slot.name] = slot.value(tokens[at:stop])
            return last
    return None


class _Pattern:
    def __init__(self, source: str) -> None:
        self.slots = [_slot(part) for part in source.removeprefix("<").split()]
        self.required = [slot.tags for slot in self.slots if slot.least]
        self.behind = 1 if source.startswith("<") else 0  # how many slots come before the run
        # A run starts with a token that fits its first required slot, or an optional slot before that one.
        leading = next(at for at, slot in enumerate(self.slots) if slot.least and at >= self.behind) + 1
        self.starts = frozenset[str]().union(*(slot.tags for slot in self.slots[self.behind : leading]))


def _same(it: object = True) -> object:
    return it


class Rule:
    """Gives `tags` to whatever fits a pattern, from left to right.

    The value is `build(**named slots)`, and None declines the match. By default it is the slot named `it`.
    """

    def __init__(self, tags: str, *patterns: str, build: Callable[..., object] = _same) -> None:
        self.tags = tags.split()
        self._sources = patterns
        self._build = build

    @cached_property
    def patterns(self) -> list[_Pattern]:
        return [_Pattern(source) for source in self._sources]

    @cached_property
    def cues(self) -> frozenset[str]:
        """No pattern fits without one of these, so most messages skip the rule at once."""
        return frozenset[str]().union(*(min(pattern.required, key=len) for pattern in self.patterns))

    def apply(self, patterns: list[_Pattern], tokens: list[Token]) -> list[Token]:
        rewritten, at = [], 0
        while at < len(tokens):
            token, end = tokens[at], at + 1
            for pattern in patterns:
                if pattern.starts.isdisjoint(token.tags) or at < pattern.behind:
                    continue
                named: dict[str, Any] = {}
                stop = _match(pattern.slots, tokens, at - pattern.behind, named)
                if stop is not None and (value := self._build(**named)) is not None:
                    token, end = Token("", dict.fromkeys(self.tags, value), token.start, tokens[stop - 1].end), stop
                    break
            rewritten.append(token)
            at = end
        return rewritten


def rewrite(tokens: list[Token], rules: Iterable[Rule]) -> list[Token]:
    """Apply each rule once, in order, so that later rules build on earlier ones."""
    seen = {tag for token in tokens for tag in token.tags}
    for rule in rules:
        if seen.isdisjoint(rule.cues):
            continue
        possible = []
        for pattern in rule.patterns:
            for tags in pattern.required:
                if seen.isdisjoint(tags):
                    break
            else:
                possible.append(pattern)
        if possible and (rewritten := rule.apply(possible, tokens)) != tokens:
            tokens = rewritten
            seen = {tag for token in tokens for tag in token.tags}
    return tokens
