"""The one door for a model's prose: labelled advice on the trip, with nothing in it to act on or to rely on."""

import re
import unicodedata

from chat_fn.engine import Advice, Turn, write
from chat_fn.flows.hotel.cues import cue_in
from chat_fn.flows.hotel.meaning import Ask, Understanding
from chat_fn.flows.hotel.services import Hotels
from chat_fn.grammar.foreign import may_be_english

MOST_ADVICE_CHARACTERS = 600
_OUR_BUSINESS = re.compile(
    r"\b(?:hotel|room|suite|book(?!s)|reserv|confirm|(?<!at )night(?!life)|cancel|refund|price|cost|fee|tax(?!i)"
    r"|pay|rate|discount|percent|property|code|noted"
    r"|money|deposit|surcharge|check.?in|check-?out|(?:my|our|your|the|this) stay"
    r"|(?:first|second|third|last|this|that|which) one\b|\w{4}-\w{4}-\w{4}\b)",
    re.IGNORECASE,
)
_ON_A_HOTEL = re.compile(r"\b(?:do(?:es)? (?:it|they)|(?:will|can) they|your|on.?site|inside)\b", re.IGNORECASE)
_FROM_A_HOTEL = re.compile(r"\b(?:far|close|near|walk|driv|trek|hike|long|mile|it\b|they\b|these\b)", re.IGNORECASE)
_ACTIONABLE = re.compile(
    r"[$€£¥%@<>{}\[\]`]|\d{3}|\w\.[a-z]{2,}\b|://|\b(?:dollars?|euros?|bucks)\b"
    r"|\d+ \w+(?: \w+)? (?:st|street|ave|avenue|rd|road|blvd)\b"
    r"|\b(?:done|all set|(?:i|we)(?:.ve|.ll| have| will| \w+ed))\b",  # a claim to have acted
    re.IGNORECASE,
)


async def advise(turn: Turn[Hotels], understanding: Understanding) -> bool:
    """Show the model's answer, unless the message or the answer touches on what is ours to say."""
    questions = (act for act in understanding.acts if isinstance(act, Ask))
    if not _is_on_the_trip(turn) or _is_our_business(turn, turn.text) or any(map(_is_for_facts, questions)):
        return False
    text = " ".join(unicodedata.normalize("NFKC", await write(turn, turn.say("advice.md"))).split())
    if not text or len(text) > MOST_ADVICE_CHARACTERS or _is_our_business(turn, text) or _ACTIONABLE.search(text):
        turn.note("guided", cause="refused")
        return False
    turn.show(Advice(text), first=True)
    return True


def _is_on_the_trip(turn: Turn[Hotels]) -> bool:
    """A question must show that it is, since "does it have a sauna?" has no word that gives it away."""
    places = [turn.services.brand.area.name.partition(",")[0], *turn.services.cities]
    names_a_place = any(place.casefold() in turn.text.casefold() for place in places)
    has_a_sign = names_a_place or cue_in(turn.text, "the city") or cue_in(turn.text, "the trip")
    return bool(has_a_sign) and may_be_english(turn.text) and not _ON_A_HOTEL.search(turn.text)


def _is_for_facts(ask: Ask) -> bool:
    """Not "what's worth seeing in town?", though the grammar takes "town" for a distance."""
    if ask.hotels or ask.topic not in ("distance", "amenity"):
        return bool(ask.hotels or ask.topic)
    return bool(_FROM_A_HOTEL.search(ask.words)) or not cue_in(ask.words, "the city")


def _is_our_business(turn: Turn[Hotels], text: str) -> bool:
    names = [turn.services.brand.name, *turn.services.names.values()]
    return bool(_OUR_BUSINESS.search(text)) or any(name.casefold() in text.casefold() for name in names)
