"""From text as it is typed to tagged tokens."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from chat_fn.grammar.english import SPELLINGS
from shared.text import unaccented

Table = Mapping[str, str | Mapping[Any, str]]
"""Each tag's phrases, separated by commas; or, where the tag has values, each value's phrases."""

_MARKS = str.maketrans(
    dict.fromkeys("‘’ʼ`´", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("“”", '"')
    | {"。": ".", "⁄": "/", "½": " 1/2"}
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufe0f\ufeff🏻🏼🏽🏾🏿")
)
_CONTRACTIONS = {"d": "would", "ll": "will", "re": "are", "ve": "have"}
_WORD = re.compile(
    r"""\d+(?:st|nd|rd|th)\b
      | \d{1,3}(?:,\d{3})+(?:\.\d+)?(?!\d) | \d+(?:\.\d+)* | (?<!\S)\.\d+
      | \b(?:a|au|c|ca|nz|hk|r|s|mx)\$ | \bw/(?:o\b)? | [a-z]+(?:'[a-z]+)* | (?u:[^\W\d_a-z]+) | [:;][()]
      | (?<!\S)-(?=[\d$])(?P<minus>)
      | (?<=\w)-(?=[a-z])(?P<hyphen>)
      | (?<=[^\s:])[ \t\r]*\n\s*(?=\S)(?P<linebreak>)
      | \S""",
    re.VERBOSE | re.ASCII,
)


class Token:
    """A word or phrase with all that it may be: its tags, in capitals, and its own words.

    `start` and `end` place it in the text as typed.
    """

    __slots__ = ("end", "start", "tags", "word")

    def __init__(self, word: str, tags: dict[str, Any], start: int = 0, end: int = 0) -> None:
        self.word = word
        self.tags = tags
        self.start = start
        self.end = end

    def also(self, **tags: object) -> "Token":
        return Token(self.word, self.tags | tags, self.start, self.end)

    def __repr__(self) -> str:
        return f"Token({self.word!r}, {self.tags})"


def words(text: str) -> list[str]:
    """The words, numerals and marks of a text, in lower case and standard spelling."""
    return [word for word, _, _ in located_words(text)]


@lru_cache(maxsize=16)  # a turn tries many readers on one text
def located_words(text: str) -> Sequence[tuple[str, int, int]]:
    """Each word, with where it starts and ends in the text as typed. A line break is a semicolon."""
    plain, origins = folded(text)
    found = []
    for match in _WORD.finditer(plain):
        word = match.lastgroup or match[0]
        if word == "hyphen":
            continue
        if word == "linebreak":
            word = ";"
        elif "'" in word:
            word = _uncontracted(word)
        start, end = origins[match.start()], origins[match.end() - 1] + 1
        found += [(part, start, end) for part in SPELLINGS.get(word, word).split()]
    return found


def folded(text: str) -> tuple[str, Sequence[int]]:
    """The text in lower case with plain marks and no accents, and where each of its characters came from."""
    if text.isascii():
        return text.lower().replace("`", "'"), range(len(text))
    parts = list(map(_folded_character, text))
    return "".join(parts), [at for at, part in enumerate(parts) for _ in part]


@lru_cache(maxsize=512)
def _folded_character(typed: str) -> str:
    plain = unaccented(typed.translate(_MARKS))
    return plain.translate(_MARKS).casefold()  # taking "¼" or "™" apart gives new marks and capitals


def _uncontracted(word: str) -> str:
    stem, _, ending = word.rpartition("'")
    return f"{stem} {_CONTRACTIONS[ending]}" if ending in _CONTRACTIONS else word.replace("'", "")


class Lexicon:
    """Phrases and their tags. The longest phrase wins, and carries every tag that lists it."""

    def __init__(self, *tables: Table) -> None:
        self.phrases: dict[str, dict[str, Any]] = {}
        self.words: set[str] = set()
        self._longest: dict[str, int] = {}  # by first word
        self._add_tables(tables)

    def extended(self, *tables: Table) -> "Lexicon":
        """A copy with more phrases, which costs far less than building it anew."""
        copy = Lexicon()
        copy.phrases, copy.words, copy._longest = self.phrases.copy(), self.words.copy(), self._longest.copy()
        copy._add_tables(tables)
        return copy

    def _add_tables(self, tables: Iterable[Table]) -> None:
        for table in tables:
            for tag, entry in table.items():
                for value, phrases in ({True: entry} if isinstance(entry, str) else entry).items():
                    for phrase in phrases.split(", "):
                        self.add(phrase, tag, value)

    def add(self, phrase: str, tag: str, value: object) -> None:
        tags = self.phrases.get(phrase) or {phrase.replace(" ", "_"): phrase}
        self.phrases[phrase] = {**tags, tag: value}  # a new dict, since a copy may share the old one
        self.words.update(parts := phrase.split())
        if len(parts) > self._longest.get(parts[0], 1):
            self._longest[parts[0]] = len(parts)

    def tag(self, tokens: list[Token]) -> list[Token]:
        said = [token.word for token in tokens]
        tagged, at = [], 0
        while at < len(tokens):
            size = min(self._longest.get(said[at], 1), len(said) - at)
            while size > 1 and " ".join(said[at : at + size]) not in self.phrases:
                size -= 1
            phrase = " ".join(said[at : at + size])
            own = tokens[at].tags if size == 1 else {}
            tagged.append(
                Token(phrase, own | self.phrases.get(phrase, {}), tokens[at].start, tokens[at + size - 1].end)
            )
            at += size
        return tagged


def values(tokens: Iterable[Token], tag: str) -> list[Any]:
    return [token.tags[tag] for token in tokens if tag in token.tags]


def has(tokens: Iterable[Token], tags: str) -> bool:
    wanted = _group(tags)
    for token in tokens:  # noqa: SIM110 (the grammar's busiest loop, and `any` is slower)
        if not wanted.isdisjoint(token.tags):
            return True
    return False


def only(tokens: Iterable[Token], tags: str) -> bool:
    """Whether these tags account for every token."""
    allowed = _group(tags)
    for token in tokens:  # noqa: SIM110 (as in `has`)
        if allowed.isdisjoint(token.tags):
            return False
    return True


@cache
def _group(tags: str) -> frozenset[str]:
    return frozenset(tags.split())
