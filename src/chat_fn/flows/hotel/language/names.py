"""Finding the offers' names in a message: whole, in part or misspelt."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from chat_fn.grammar.numbers import tokenize
from chat_fn.grammar.tokens import Lexicon, Token

SHORTEST_MISSPELT = 5
LONGEST_NAME = 12  # words


class Mention(NamedTuple):
    """The offers that some words could mean. It is `sure` if they could mean nothing else."""

    numbers: tuple[int, ...]
    sure: bool = False


def _slips(word: str) -> set[str]:
    """Two words one slip apart share one of these."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


class Names:
    def __init__(self, hotels: Mapping[int, str], vocabulary: Lexicon) -> None:
        self._known = vocabulary.phrases
        self._lexicon = Lexicon()
        self._spellings: dict[str, str] = {}
        whole, parts = defaultdict(list), defaultdict(list)
        for number, name in hotels.items():
            tokens = tokenize(name)[:LONGEST_NAME]
            said = [token.word for token in tokens]
            own = [word for word in said if word.isalpha() and word not in self._known]
            if own or len(said) > 1:
                whole[" ".join(said[said[0] == "the" :]), bool(own) or len(said) > 2].append(number)
            runs = (said[start:end] for end in range(len(said) + 1) for start in range(end))
            for part in {" ".join(run) for run in runs if any(word in own for word in run)}:
                parts[part].append(number)
            self._spellings |= {
                s: word for word in own if len(word) >= SHORTEST_MISSPELT for s in _slips(word)
            }
        for part, numbers in parts.items():
            self._lexicon.add(part, "NAME", Mention(tuple(numbers)))
        for (name, sure), numbers in whole.items():
            for phrase in (name, f"the {name}"):
                self._lexicon.add(phrase, "NAME", Mention(tuple(numbers), sure))

    def tag(self, tokens: list[Token]) -> list[Token]:
        respelt = [self._respelt(token) for token in tokens]
        exact = all(token is other for token, other in zip(tokens, respelt, strict=True))
        tagged = self._lexicon.tag(respelt)
        for at, token in enumerate(tagged):
            if name := token.tags.get("NAME"):
                tagged[at] = Token("", {"NAME": name._replace(sure=name.sure and exact)})
        return tagged

    def _respelt(self, token: Token) -> Token:
        word = token.word
        if not 3 < len(word) < 30 or word in self._known or word in self._lexicon.phrases:
            return token
        meant = min((self._spellings[slip] for slip in _slips(word) if slip in self._spellings), default=None)
        return Token(meant, {}) if meant else token
