"""Holds a model's pointers against the guest's own words, which outrank them."""

import re
from collections.abc import Sequence

from chat_fn.engine import Pointer, Turn
from chat_fn.flows.hotel import redating, restating
from chat_fn.flows.hotel.cues import cue_in
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from chat_fn.grammar import clauses, numbers_in
from chat_fn.grammar.foreign import is_relative, may_be_english

_FROM_STORIES = ("needs", "budget", "celebrates")  # what a model finds in "I used to work downtown"
_PLACES = ("the closest to the airport", "the closest to downtown")
_MEASURES = ("the cheapest", "the dearest", *_PLACES)
_DESCRIPTION = re.compile(r"(?i)\b(?:one|place|hotel) (?:that|which|where|with).*")  # its own "not" refuses nothing


def vetted(turn: Turn[Hotels], pointers: Sequence[Pointer]) -> list[Pointer]:
    """Less those that the words contradict, and with those mended that they correct."""
    is_story = _is_story(turn.text)
    kept: list[Pointer] = []
    for pointer in pointers:
        needs_so_far = sum(it.kind == "needs" and it.quote == pointer.quote for it in kept)
        is_one_too_many = pointer.kind == "needs" and needs_so_far >= max(1, len(clauses(pointer.quote)))
        if not (is_one_too_many or _is_refused(turn, pointer) or (is_story and pointer.kind in _FROM_STORIES)):
            kept.append(_mended(turn, pointer))
    return kept


def _is_story(message: str) -> bool:
    """Whether it tells of another time, place or person, and asks for nothing."""
    return bool(cue_in(message, "story")) and not cue_in(message, "wish")


def _is_refused(turn: Turn[Hotels], pointer: Pointer) -> bool:
    """Whether the guest names the thing only to refuse it, as in "I don't want Alder House" or "I can't do May 5"."""
    kind, quote, plainly = pointer
    before, is_denied = _lead_in(quote, turn.text), turn.services.language.is_denied
    match kind:
        case "picks hotel":
            return is_denied(before + _DESCRIPTION.sub("", quote))
        case "arrives" | "leaves":
            is_unchanged = cue_in(quote, "unchanged") and not redating.days_in(quote)  # "same day home"
            is_last_night = kind == "leaves" and "night" in quote  # "we won't need Sunday night"
            is_a_day = not is_last_night and not plainly.endswith(("earlier", "later"))
            return bool(is_unchanged) or (is_a_day and redating.refuses_a_day(before + quote))
        case "existing booking":
            return not (turn.state(Trip).code or cue_in(turn.text, "a booking")) and may_be_english(turn.text)
        case "needs":  # only one that is named, since a hint may well be a denial: "I can't go a day without a swim"
            return is_denied(before) and restating.wish_in(turn, quote, "needs") is not None
    return False


def _lead_in(quote: str, message: str) -> str:
    """The words of its clause that come before the quote."""
    start = message.find(quote)
    return message[max((first for first, _ in clauses(message) if first <= start), default=0) : start]


def _mended(turn: Turn[Hotels], pointer: Pointer) -> Pointer:
    kind, quote, plainly = _refiled(turn, pointer)
    message = turn.text
    if kind in redating.KINDS:
        return _mended_days(Pointer(kind, quote, plainly), message)
    match kind:
        case "headcount":
            plainly = _mended_party(plainly, message)
        case "needs" | "no longer needs":
            plainly = _mended_need(plainly, message)
        case "budget":
            plainly = _mended_budget(plainly, message)
        case "picks hotel" if plainly in _MEASURES and not cue_in(message, plainly):
            plainly = ""  # a model that cannot tell which hotel is meant falls back on "the cheapest"
        case "picks hotel" if re.search("closest|nearest|shortest", plainly):
            plainly = _sole_cue(message, *_PLACES)
    return Pointer(kind, quote, plainly)


def _refiled(turn: Turn[Hotels], pointer: Pointer) -> Pointer:
    """Under the kind that its value belongs to."""
    kind, _, plainly = pointer
    if kind == "headcount" and re.search(r"\b(?:rooms?|beds?)$", plainly):
        kind = "needs"
    elif kind == "needs" and "?" in turn.text and not restating.wish_in(turn, plainly, kind):
        kind = "asks about"
    elif kind == "asks about" and _sole_cue(turn.text, "no first night", "no last night") and "night" in plainly:
        kind = "nights"  # "could you lop the last night off?"
    if kind == "asks about" and cue_in(turn.text, "the city") and not restating.question(turn, pointer):
        kind = "asks about city"
    return pointer._replace(kind=kind)


def _mended_need(plainly: str, message: str) -> str:
    if plainly.endswith("door pool") and not cue_in(message, "in or out"):
        return "pool"
    if plainly == "2 rooms" and may_be_english(message) and not cue_in(message, "rooms"):
        return "two beds"
    if plainly in ("one bed", "1 bed") and cue_in(message, "apart"):
        return "two beds"
    if plainly == "near the airport" and _sole_cue(message, *_PLACES) == "the closest to downtown":
        return "downtown"
    return plainly


def _mended_days(pointer: Pointer, message: str) -> Pointer:
    """Small models often have the direction wrong, or the end of the stay."""
    kind, quote, plainly = pointer
    if cue_in(message, "no first night"):
        return Pointer("arrives", quote, "1 day later")
    if cue_in(message, "no last night"):
        return Pointer("leaves", quote, "1 day earlier")
    if kind == "moves whole stay" and cue_in(message, "same end"):
        kind = "arrives"
    if kind == "arrives" and redating.days_in(quote):
        if cue_in(_lead_in(quote, message) + quote, "leaving"):
            return Pointer("leaves", quote, plainly)
        if cue_in(message, "the day before") and plainly and plainly in quote and not is_relative(plainly):
            return Pointer(kind, quote, f"1 day before {plainly}")
    way = _sole_cue(message, "earlier", "later")
    return Pointer(kind, quote, re.sub("earlier|later", way, plainly)) if way else Pointer(kind, quote, plainly)


def _mended_budget(plainly: str, message: str) -> str:
    """A figure may be a rise, or be for the whole stay."""
    amounts = numbers_in(plainly)
    if amounts and amounts == numbers_in(cue_in(message, "rise")):
        return f"{amounts[0]} more"
    is_a_total = cue_in(message, "whole stay") and not cue_in(message, "nightly")
    return f"{amounts[0]} in total" if amounts and is_a_total and plainly.startswith("under") else plainly


def _mended_party(plainly: str, message: str) -> str:
    way = _sole_cue(message, "more", "fewer")
    is_one_other = re.fullmatch(r"(?:my|their|a) [\w-]*[^s]", plainly)  # and so not the whole party
    if way and is_one_other:
        return f"1 {way}"
    if may_be_english(message):
        if plainly == "1" and not cue_in(message, "alone"):
            return ""
        if plainly.endswith("more") and not (way or cue_in(message, "in the party")):
            return ""
    return re.sub("more|fewer", way, plainly) if way else plainly


def _sole_cue(message: str, *names: str) -> str:
    said = [name for name in names if cue_in(message, name)]
    return said[0] if len(said) == 1 else ""
