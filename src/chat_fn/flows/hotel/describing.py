"""A pick by description, as in "the one in Gresham". The model says what singles the hotel out, and code finds it."""

import re
from collections.abc import Sequence

from chat_fn.engine import Pointer, Turn
from chat_fn.flows.hotel.listing import Offer
from chat_fn.flows.hotel.meaning import Act, Choices, Pick, PickBest
from chat_fn.flows.hotel.merging import touches
from chat_fn.flows.hotel.restating import AMENITIES, changes_only, hotels_named, wish_in
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from chat_fn.grammar import clauses, is_question
from chat_fn.grammar.foreign import numbers_meant
from chat_fn.grammar.tokens import words
from shared.pricing import Order

OF_A_NAME = 6  # letters
_BEST: dict[str, Order] = {
    "the cheapest": "price",
    "cheaper": "price",
    "the closest to the airport": "airport",
    "near the airport": "airport",
    "the closest to downtown": "cityCenter",
    "downtown": "cityCenter",
}
_SINGLING_OUT = re.compile(
    r"(?i)\b(?:(?:the|that) (?!same|big)(?:\w+ )?one\b(?! (?:bed|night|thing|before|after))"
    r"|(?:the|that) (?:place|hotel) (?:with|where|that|which|in|on)\b|sounding (?:one|place)\b|whichever\b)"
)
_AVOIDED = re.compile(r"\b(?:not|nowhere|outside|away|far|farthest|furthest|except|other than)(?: \w+){0,3}$")
_STREET = {"street", "avenue", "road", "drive", "lane", "way", "boulevard", "court", "place"}


def singling_out(turn: Turn[Hotels]) -> str:
    """The clause, if any, in which the guest chooses a listed hotel without naming it."""
    for start, end in clauses(turn.text) if _shown(turn) else ():
        clause = turn.text[start:end]
        if (found := _SINGLING_OUT.search(clause)) and not is_question(clause):
            return "" if turn.services.language.is_denied(clause[: found.start()]) else clause
    return ""


def is_a_pick(turn: Turn[Hotels], pointer: Pointer) -> bool:
    """In "I'll take the one with a kitchen", what a model calls a need is a pick."""
    clause = singling_out(turn) if pointer.kind in ("needs", "budget") else ""
    return pointer.kind == "picks hotel" or bool(clause and touches(clause, pointer.quote))


def pick(turn: Turn[Hotels], pointer: Pointer) -> Act | None:
    """The guest's own word for a hotel, its street, its town or its price outranks the model's."""
    if named := hotels_named(turn, pointer.quote):
        return _sole(named)
    shown, said = _shown(turn), f" {' '.join(words(turn.text))} "
    if any(_is_avoided(place, said) for offer in shown for place in _places(offer) if f" {place} " in said):
        return None
    if meant := _sole([offer.number for offer in shown if _is_spoken_of(offer, said)]):
        return meant
    if order := _BEST.get(pointer.plainly):
        return PickBest(order)
    if pointer.plainly == "the dearest" and shown:
        return _sole([max(shown, key=lambda offer: offer.total).number])
    if need := wish_in(turn, pointer.plainly, "needs"):
        return _sole(_having(turn, need)) or need  # where several have it, the list is narrowed to those
    called = set(words(pointer.plainly)) - {"the", "one"}
    return _sole([offer.number for offer in shown if called and called <= {*words(offer.hotel_name)}])


def _is_spoken_of(offer: Offer, said: str) -> bool:
    """By its street or town, its total, or a part of its name, as in "the huckleberry place"."""
    has_its_total = any(abs(offer.total - number) < 1 for number in numbers_meant(said))
    name = words(offer.hotel_name)[0]
    long_words = (word for word in said.split() if len(word) >= OF_A_NAME)
    has_its_name = any(word[:OF_A_NAME] in name for word in long_words)
    return has_its_total or has_its_name or any(f" {place} " in said for place in _places(offer))


def _is_avoided(place: str, said: str) -> bool:
    """As in "the one that is not in Gresham"."""
    before = said.partition(f" {place} ")[0]
    return bool(_AVOIDED.search(before.replace(" not far ", " near ")))


def _having(turn: Turn[Hotels], need: Choices) -> list[int]:
    if need.room_types and need.wished == {"room_types"}:
        return [offer.number for offer in _shown(turn) if offer.room_type in need.room_types]
    if not changes_only(need, AMENITIES):
        return []
    groups = [*([key] for key in need.amenities or ()), *(need.any_amenities or ())]
    return [offer.number for offer in _shown(turn) if all({*group} & {*offer.amenities} for group in groups)]


def _shown(turn: Turn[Hotels]) -> list[Offer]:
    listing = turn.state(Trip).listing
    return listing.numbered(listing.shown)


def _places(offer: Offer) -> list[str]:
    """The street and the town: "marmalade" and "oregon city" in "12 SE Marmalade Street, Oregon City, OR"."""
    parts = [words(part) for part in offer.address.split(",")]
    names = (" ".join(it for it in part if it.isalpha() and len(it) > 2 and it not in _STREET) for part in parts)
    return [name for name in names if name]


def _sole(numbers: Sequence[int]) -> Pick | None:
    """As `inferred`, so that it is read back."""
    return Pick(numbers[0], "inferred") if len(numbers) == 1 else None
