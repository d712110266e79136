"""What a model may choose among. A small one is drawn to choices that do not apply, so those are left out."""

import re

from chat_fn.engine import Pointer, Turn, point
from chat_fn.engine.pointing import ANY
from chat_fn.flows.hotel import guest
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from chat_fn.grammar import clauses, is_question
from chat_fn.grammar.tokens import words

MOST_CITIES = 30
PLACES = ("downtown", "near the airport")
_ALWAYS = ("needs", "headcount", "budget", "arrives", "leaves", "nights", "celebrates", "just chatting")
_IMPLIED = {  # restatements whose number a message may only imply, as "Al is joining us" does
    "needs": ("one bed", "two beds", "1 bed", "2 beds", "1 room", "2 rooms", "two rooms"),
    "headcount": ("1 more", "2 more", "1 fewer", "2 fewer"),
    "nights": ("1", "1 more", "1 fewer"),
}
_HOW_MANY_ROOMS = re.compile(r"(?:\d|any) rooms?")
_OF_A_HOTEL = re.compile(
    r"(?i)\b(?:(?:the|that|which) (?:[\w-]+ ){0,2}(?:one|place|hotel|inn|motel|lodge|\w*house)"
    r"|whichever|whatever|\w+est|name[ds]?)\b"
)
_OF_A_BOOKING = re.compile(
    r"(?i)\b(?:book|r[eé]serv|buch|prenot|confirm|already|cancel|ann?ul|storn|existing|set up|arranged|sorted|upcoming"
    r"|with you|(?:went|gone|go|fell|fallen) through|i (?:did|made|got) )"
)
_ASKING = re.compile(
    r"(?i)[?\uff1f]|\b(?:am i|(?:is|are) (?:there|it|that|they)|how (?:far|long|much|late|early)|what time"
    r"|(?:do|does|will|would|can|could|should) (?:i|we|they|it|any\w+)"
    r"|wonder\w*|curious|(?:to|you) know|any (?:idea|tip|rec\w+)s?)\b"
)
_CHANGE_OF_PLAN = re.compile(
    r"(?i)n.t\b|\b(?:no|not|never|instead|after all|decided|change|turns out|home|second thought|news|now|actually)\b"
)
_OF_A_PERSON = re.compile(
    r"(?i)\b(?:human|person|people|some(?:one|body)|any(?:one|body)|staff|manager|supervisor|agent|employee|reception"
    r"|desk|real|(?:ro)?bot|machine|talk|speak|call|ring|phone|habl|parl|sprech|fala|quelqu|jemand|mensch)"
)


async def pointers(turn: Turn[Hotels]) -> list[Pointer]:
    """What the model points at in the guest's message."""
    kinds, chosen, brand = _kinds(turn), filters(turn), turn.services.brand
    needs = [*(it.label for it in brand.amenities.values()), *brand.room_types, *PLACES]
    if _CHANGE_OF_PLAN.search(turn.text):  # "we'll leave the car at home" is too like a wish for parking
        needs = [need for need in needs if need not in chosen]
    on_offer = {"needs": needs, "no longer needs": chosen}

    def applies(example: Pointer) -> bool:
        """Not if it would teach a need that this brand cannot meet, or that this guest never had."""
        if example.kind not in on_offer or _HOW_MANY_ROOMS.fullmatch(example.plainly):
            return True
        return any(example.plainly in label for label in on_offer[example.kind])

    lists_hotels = "picks hotel" in kinds and _OF_A_HOTEL.search(turn.text)  # the names distract from all else
    prompt = turn.say("pointing.md", kinds=kinds, filters=chosen, cities=_cities(turn), lists_hotels=lists_hotels)
    return await point(turn, prompt, {kind: (ANY, *_IMPLIED.get(kind, ())) for kind in kinds}, applies)


def _kinds(turn: Turn[Hotels]) -> list[str]:
    """Those that make sense for this message now."""
    trip, scene, said = turn.state(Trip), guest.scene_of(turn), words(turn.text)
    mentioned = turn.services.language.hotels(turn.text, scene)
    asks = _ASKING.search(turn.text) or any(is_question(turn.text[start:end]) for start, end in clauses(turn.text))
    conditions = {
        "no longer needs": filters(turn),
        "moves whole stay": scene.check_in or trip.reservation,
        "picks hotel": scene.hotels,
        "compares hotels": len(mentioned) > 1 or (scene.hotels and "compare" in said),
        "wants the list": scene.check_out and not (scene.hotels or scene.has_booking),
        "existing booking": trip.code or not scene.check_in or _OF_A_BOOKING.search(turn.text),
        "asks about": asks,
        "asks about city": asks,
        "gives name": "name" in guest.missing_details(turn),
        "wants a human": _OF_A_PERSON.search(turn.text),
    }
    return [*_ALWAYS, *(kind for kind, holds in conditions.items() if holds)]


def filters(turn: Turn[Hotels]) -> list[str]:
    """Those that the guest has set, and so may drop."""
    amenities = turn.services.brand.amenities
    labels = [amenities[key].label for key in turn.state(Trip).wishes.amenity_keys if key in amenities]
    return [*labels, *_places_wanted(turn)]


def _places_wanted(turn: Turn[Hotels]) -> list[str]:
    miles = turn.state(Trip).wishes.max_distance_miles
    return [place for place, most in zip(PLACES, (miles.city_center, miles.airport), strict=True) if most]


def _cities(turn: Turn[Hotels]) -> list[str]:
    """Those to choose among. A long list would cost more than it helps, and the grammar knows their names."""
    return turn.services.cities if 1 < len(turn.services.cities) <= MOST_CITIES else []
