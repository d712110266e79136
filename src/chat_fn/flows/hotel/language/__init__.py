"""Reads a guest's message with no model, and abstains unless it can account for all of it."""

from functools import lru_cache

from chat_fn.flows.hotel.language.criteria import ASKED, read_criteria
from chat_fn.flows.hotel.language.names import Names
from chat_fn.flows.hotel.language.needs import PARTY, needs_in, party_in
from chat_fn.flows.hotel.language.offers import read_offers
from chat_fn.flows.hotel.language.talk import read_answer, read_opening, read_request
from chat_fn.flows.hotel.language.vocabulary import lexicon_of
from chat_fn.flows.hotel.meaning import Choices, Meaning, Need, No, Scene
from chat_fn.grammar.numbers import tokenize
from chat_fn.grammar.rules import rewrite
from shared.brand import Brand


class Language:
    def __init__(self, brand: Brand) -> None:
        self._lexicon = lexicon_of(brand)
        self._room_types = list(brand.room_types)
        self._names = lru_cache(maxsize=64)(lambda hotels: Names(dict(hotels), self._lexicon))

    def understand(self, text: str, scene: Scene) -> Meaning | None:
        words = tokenize(text)
        if scene.hotels:
            words = self._names(tuple(scene.hotels.items())).tag(words)
        tokens = self._lexicon.tag(words)
        meaning = (
            (read_opening(tokens, scene) if scene.asked in (None, "area") and not scene.hotels else None)
            or read_answer(tokens, scene)
            or read_request(tokens)
            or (read_offers(tokens, scene) if scene.hotels else None)
            or read_criteria(tokens, scene, self._room_types)
        )
        if meaning == No() and scene.asked in ASKED:
            return Choices.model_construct(drop=list(ASKED[scene.asked]))
        return meaning

    def needs(self, text: str) -> list[Need]:
        """What the guest needs that cannot be promised, whether or not the rest is understood."""
        return needs_in(self._lexicon.tag(tokenize(text)))

    def party(self, text: str) -> int | None:
        return party_in(rewrite(self._lexicon.tag(tokenize(text)), PARTY))
