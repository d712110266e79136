"""Finding the operator's own answer to a question, by the words that carry its meaning."""

from collections import defaultdict
from collections.abc import Sequence

from chat_fn.grammar.reading import tagged
from chat_fn.grammar.tokens import has
from shared.answers import Answer
from shared.brand import Brand

_ALIKE = (
    "fee charge cost price much extra pay surcharge",
    "hours when time open opening close closing",
    "cot crib",
    "luggage bags baggage suitcases",
    "store storage leave",
)
_EMPTY = (
    "PAUSE POLITE THANKS HELLO FILLER ASKING REQUEST IS IT I ARTICLE can could may any does offer provide available "
    "allowed hotel room bring there if and or from about"
)


class Faq:
    """An answer fits when a guest's question holds every telling word of one of its own."""

    def __init__(self, answers: Sequence[Answer], brand: Brand) -> None:
        groups = [group.split() for group in _ALIKE]
        groups += [[key, amenity.label, *amenity.synonyms] for key, amenity in brand.amenities.items()]
        meanings = defaultdict(set)
        for group in groups:
            for word in group:
                meanings[word.casefold()].add(group[0])
        # A word with several meanings is left out: "pool" could mean either kind.
        same = {word: meant.pop() for word, meant in meanings.items() if len(meant) == 1}
        self._same = {_stem(word): meant for word, meant in same.items()}
        self._phrases = {words: meant for words, meant in same.items() if " " in words}
        ours = [it for it in answers if it.is_true_of(brand.name)]
        self._wordings = [(self.telling(asked), it) for it in ours for asked in it.questions]

    def find(self, question: str, hotel_id: str | None) -> str | None:
        """The closest answer that is true of this hotel, or with None, of them all. A hotel's own comes first."""
        asked = self._telling(question) | self.telling(question)
        fitting = [
            (words, it)
            for words, it in self._wordings
            if words and words <= asked and (not it.hotels or hotel_id in it.hotels)
        ]
        if not fitting:
            return None
        _, closest = max(fitting, key=_closeness)
        return closest.answer

    def telling(self, question: str) -> set[str]:
        """The words that carry a question's meaning. Questions that are alike have the same."""
        return self._telling(self._joined(question))

    def _joined(self, text: str) -> str:
        """With each name of several words, such as "fitness center", as one word."""
        text = " ".join(text.casefold().split())
        for words, meant in self._phrases.items():
            text = text.replace(words, meant)
        return text

    def _telling(self, text: str) -> set[str]:
        telling = set()
        for token in tagged(text):
            stems = [_stem(word) for word in token.word.split() if word.isalnum()]
            known = {self._same[stem] for stem in stems if stem in self._same}
            telling |= known or (set() if has([token], _EMPTY) else {*stems})
        return telling


def _closeness(wording: tuple[set[str], Answer]) -> tuple[int, bool]:
    words, answer = wording
    return len(words), bool(answer.hotels)


def _stem(word: str) -> str:
    return word.removesuffix("s") if len(word) > 3 else word
