"""Mends a slip of the fingers."""

from collections.abc import Iterable

SHORTEST, LONGEST = 5, 30


def _shortened(word: str) -> set[str]:
    """Two words that are one slip apart have one of these in common."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(1, len(word)))}


class Speller:
    """Finds the word meant when a letter is dropped, added or swapped, or, if `loose`, replaced."""

    def __init__(self, words: Iterable[str], *, loose: bool = False) -> None:
        self._loose = loose
        self._words = {short: word for word in words if SHORTEST <= len(word) <= LONGEST for short in _shortened(word)}

    def meant(self, typed: str) -> str | None:
        if not SHORTEST <= len(typed) <= LONGEST:
            return None
        near = {self._words[short] for short in _shortened(typed) if short in self._words}
        if not self._loose:
            near = {word for word in near if len(word) != len(typed) or sorted(word) == sorted(typed)}
        return min(near, default=None)
