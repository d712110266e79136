"""Reads a guest's message with no model."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from itertools import dropwhile

from chat_fn.flows.hotel.codes import without_codes
from chat_fn.flows.hotel.language.areas import with_states
from chat_fn.flows.hotel.language.bookings import read_booked
from chat_fn.flows.hotel.language.changes import read_another, with_details
from chat_fn.flows.hotel.language.chatter import is_busy, is_idle, is_putting_off, read_chatter
from chat_fn.flows.hotel.language.clauses import Clause, clauses_in
from chat_fn.flows.hotel.language.contacts import take_contact
from chat_fn.flows.hotel.language.criteria import DISPUTE, read_criteria, waived
from chat_fn.flows.hotel.language.directory import Directory
from chat_fn.flows.hotel.language.fields import Stock
from chat_fn.flows.hotel.language.lexicon import Cities, lexicon_of
from chat_fn.flows.hotel.language.message import Message, inferred
from chat_fn.flows.hotel.language.names import Names
from chat_fn.flows.hotel.language.needs import needs_in
from chat_fn.flows.hotel.language.offers import favoured, hotels_in, read_offers, with_room_picked
from chat_fn.flows.hotel.language.parties import party_in
from chat_fn.flows.hotel.language.questions import read_questions
from chat_fn.flows.hotel.language.requests import take_notes
from chat_fn.flows.hotel.language.respelling import respelled
from chat_fn.flows.hotel.language.settling import settled
from chat_fn.flows.hotel.language.talk import leading_answer, read_answer, read_change, read_opening
from chat_fn.flows.hotel.language.trust import is_denied
from chat_fn.flows.hotel.language.wishes import CLOCKS, CRITERIA_ASKED, WISHES
from chat_fn.flows.hotel.meaning import (
    Act,
    Ask,
    Booked,
    Browse,
    Choices,
    Comparing,
    Doubt,
    Need,
    No,
    Pick,
    PickBest,
    Say,
    Scene,
    Understanding,
    Yes,
)
from chat_fn.grammar import clauses
from chat_fn.grammar.rules import rewrite
from chat_fn.grammar.spelling import Speller
from chat_fn.grammar.tokens import Token, has, only
from shared.brand import Brand

MOST_WORDS = 200  # of a message that is read as a whole
MENDED = {  # a slip is mended in a word that has one of these tags
    "MONTH",
    "WEEKDAY",
    "ARRIVE",
    "AMENITY",
    "CITY",
    "PLACE",
    "CRITERION",
    "COMPARE",
    "MEMBERS",
    "PEOPLE",
    "CHEAP",
    "BEST",
    "UNIT",
}
LONG_WORD = 7  # so long that a slip in it is rarely another word
_STEERING = (Choices, Comparing, Browse, Pick, PickBest, Doubt)
_OF_A_STAY = ("amenity", "smoking", "check_in", "check_out", "distance", "address", "payment", "tax")
_OF_MONEY = ("price", "tax", "payment", "cancellation")


def _has_wish(clause: Clause) -> bool:
    is_named = has(clause.said, "ROOM PLACE CITY NAME MONTH WEEKDAY CURRENCY")
    return is_named or has(clause.tokens, "AMENITY UNWANTED UNCLEAR PARTY GROUP")


class Language:
    def __init__(
        self, brand: Brand, directory: Callable[[], Mapping[str, str]] = dict, cities: Cities | None = None
    ) -> None:
        """`directory` gives every hotel's name by its id. It is called only for unknown words or a city."""
        self._lexicon = lexicon_of(brand, cities)
        self._words = lru_cache(maxsize=1)(partial(respelled, conventions=brand.formats.conventions))
        self._stock = Stock(tuple(brand.room_types), tuple(cities or ()), has_km=brand.distance_unit == "km")
        self._directory = Directory(directory)
        self._names = lru_cache(maxsize=64)(partial(Names, vocabulary=self._lexicon.words))
        self._tagged_text = lru_cache(maxsize=1)(lambda text: self._tagged(self._words(text)))
        self._last: tuple[tuple[str, Scene] | None, Understanding] = None, Understanding()

    def read(self, text: str, scene: Scene) -> Understanding:
        """Every act of a message, and the words of substance that are in none."""
        # Several steps read the same message in one turn, so the last reading is kept.
        question, understanding = self._last
        if question != (text, scene):
            understanding = self._read(text, scene)
            self._last = (text, scene), understanding
        return understanding

    def understand(self, text: str, scene: Scene) -> Act | None:
        """The one act that accounts for every word of a message, if there is one."""
        if act := self._plain(text, self._tokens(text, scene), scene):
            return act
        understanding = self.read(text, scene)
        is_whole = len(understanding.acts) == 1 and not understanding.unread
        return understanding.acts[0] if is_whole and isinstance(understanding.acts[0], Ask | Booked) else None

    def needs(self, text: str) -> list[Need]:
        """What the guest needs that cannot be promised, whether or not the rest is understood."""
        return needs_in(self._tagged_text(text))

    def hotels(self, text: str, scene: Scene) -> tuple[int, ...]:
        """The offers that the words mention, whether or not the rest is understood."""
        return hotels_in(self._tokens(text, scene), scene) if scene.hotels else ()

    def is_denied(self, text: str) -> bool:
        """Whether the words hold a negation, a condition or a past tense that is no part of a wish."""
        return is_denied(rewrite(self._tagged_text(text), (*CLOCKS, *WISHES)))

    def party(self, text: str) -> int | None:
        party = party_in(rewrite(self._tagged_text(text), (*CLOCKS, *WISHES)))
        return party.guests if party else None

    def _read(self, text: str, scene: Scene) -> Understanding:
        notes, rest = take_notes(text)
        if not notes:
            return with_room_picked(self._read_words(text, scene), scene)
        read = self._read_words(rest, scene) if rest else Understanding()
        return Understanding(tuple(settled([*map(inferred, read.acts), *notes], [*read.unread])), read.unread)

    def _read_words(self, text: str, scene: Scene) -> Understanding:
        if scene.has_booking and (another := read_another(text, scene, self._read_wishes)):
            return another
        if booked := read_booked(text, scene):
            read = with_details(booked, text, scene, self._read_wishes)
            asks = self._questions_beside(booked, text, scene)
            return Understanding((*read.acts, *asks), read.unread or self._left_beside(read, asks, text, scene))
        return self._read_wishes(text, scene)

    def _read_wishes(self, text: str, scene: Scene) -> Understanding:
        # Where a name was asked for, "April May" is one. Elsewhere a plain reply needs no search for a name.
        taken = take_contact(text, scene, self._lexicon) if scene.wants_name else None
        if not (taken and taken[0]):
            tokens = self._tokens(text, scene)
            act = self._plain(text, tokens, scene)
            if isinstance(act, Choices) and not act.drop and (answer := leading_answer(tokens)):
                return Understanding((answer, act))
            if act and not (isinstance(act, Doubt) and has(tokens, ", ; and with")):  # a doubt hides no other wish
                return Understanding((act,))
        contacts, stretches = taken or take_contact(text, scene, self._lexicon)
        found = [
            clause
            for stretch in stretches
            for clause in clauses_in(stretch, self._directory.tag(stretch, self._tokens(stretch, scene)))
        ]
        understanding = Message(scene, self._stock, self._lexicon).read(found, contacts)
        is_chatter = all(isinstance(act, Say) or act == Yes() for act in understanding.acts)
        if understanding.unread and is_chatter and not any(map(_has_wish, found)) and is_busy(text):
            return Understanding((Say("pause"),))
        is_blank = understanding == Understanding() and text.strip()
        return Understanding(unread=(text.strip(),)) if is_blank else understanding

    def _questions_beside(self, booked: Booked | Doubt, text: str, scene: Scene) -> list[Ask]:
        """What is asked of the hotel in a message about a booking: "I have a booking, is parking free?"."""
        words = without_codes(text)
        parts = [words[start:end] for start, end in clauses(words)]
        is_beside = len(parts) > 1 or words != text
        others = [part for part in parts if is_beside and not read_booked(part, scene)]
        asks = [ask for part in others for ask in read_questions(part, self._tokens(part, scene), scene, self._lexicon)]
        is_cancelling = isinstance(booked, Booked) and booked.wants == "cancel"
        if is_cancelling and (on_cost := [ask for ask in asks if ask.topic in _OF_MONEY]):  # "is there a fee?"
            return [Ask(on_cost[0].words, "cancellation")]
        return [ask for ask in asks if ask.topic in _OF_A_STAY]

    def _left_beside(self, read: Understanding, asks: list[Ask], text: str, scene: Scene) -> tuple[str, ...]:
        """What follows a cancellation or a look-up, and is about something else: "cancel it, and I left my scarf"."""
        match read.acts:
            case (Booked("cancel" | "see"),):
                parts = [text[start:end] for start, end in clauses(text)]
            case _:
                return ()
        following = dropwhile(lambda part: not read_booked(part, scene), parts)
        answered = {ask.words for ask in asks}
        others = [part for part in following if part not in answered and not read_booked(part, scene)]
        return tuple(part for part in others if has(self._tokens(part, scene), "UNKNOWN") and not is_idle(part))

    def _plain(self, text: str, tokens: list[Token], scene: Scene) -> Act | None:
        if len(tokens) > MOST_WORDS or has(tokens[-1:], "and"):  # an essay, or sent too soon
            return None
        if has(tokens, "HELLO") and only(tokens, "HELLO PAUSE"):  # the usual first message, so a cold start feels it
            return Say("hello")
        if has(tokens, "SOON WEEKDAY later morning week") and is_putting_off(text, scene):
            return None
        offer = read_offers(tokens, scene) if scene.hotels else None
        act = offer or read_opening(tokens, scene) or read_answer(tokens, scene) or read_change(tokens)
        if isinstance(act, No) and scene.asked in CRITERIA_ASKED:
            return Say("change") if has(tokens, DISPUTE) else Choices.model_construct(**waived({}, scene))
        if act is None and not has(rewrite(tokens, CLOCKS), "CLOCK"):
            act = read_criteria(rewrite(tokens, WISHES), scene, self._stock) or read_chatter(text)
        if isinstance(act, Doubt) and not offer and scene.hotels and favoured(tokens, scene):
            return None  # "the second would suit me" names no day
        is_a_comparison = isinstance(act, Comparing) and has(tokens, "differ what_about how_about NOT over better")
        is_steering = isinstance(act, _STEERING) or act == Say("room")
        if is_steering and not is_a_comparison and self._is_a_question(text, tokens, scene):
            return None
        if act == Say("goodbye") and scene.asked in ("confirm", "cancel") and has(tokens, "YES GOOD"):
            return None  # after "yes, bye" the guest would leave thinking it done
        if act is None and not scene.hotels and isinstance(premature := read_offers(tokens, scene), Pick):
            return premature if premature.how == "ordered" else None
        return act

    def _is_a_question(self, text: str, tokens: list[Token], scene: Scene) -> bool:
        """The same words can ask or wish: "can I get breakfast there?", "can I get breakfast too?"."""
        may_ask = has(tokens, "ASKING REQUEST TELL they")
        return may_ask and any(ask.topic for ask in read_questions(text, tokens, scene, self._lexicon))

    def _tokens(self, text: str, scene: Scene) -> list[Token]:
        if scene.hotels and not scene.offered_rooms:
            tokens = self._tagged(self._names(tuple(scene.hotels.items())).tag(self._words(text)))
        else:
            tokens = self._tagged_text(text)
        return self._directory.tag(text, tokens) if has(tokens, "CITY") else with_states(text, tokens)

    def _tagged(self, words: list[Token]) -> list[Token]:
        tokens = self._lexicon.tag([self._mended(token) for token in words])
        return [token.also(UNKNOWN=True) if self._is_unknown(token) else token for token in tokens]

    def _is_unknown(self, token: Token) -> bool:
        return token.word.isalpha() and token.word not in self._lexicon.words

    def _mended(self, token: Token) -> Token:
        meant = self._speller.meant(token.word) if self._is_unknown(token) else None
        return Token(meant, {meant: meant}, token.start, token.end) if meant else token

    @cached_property
    def _speller(self) -> Speller:
        """It mends the words of a wish. `consent` never sees what it mends."""
        words = ((word, tags) for word, tags in self._lexicon.phrases.items() if " " not in word)
        return Speller(
            word
            for word, tags in words
            if not MENDED.isdisjoint(tags) or (len(word) >= LONG_WORD and not {"FILLER", "PERK"}.isdisjoint(tags))
        )
