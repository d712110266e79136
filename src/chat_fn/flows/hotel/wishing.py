"""Taking the guest's wishes, keeping them true to today's data, and knowing what a search must still wait for."""

import math
from collections.abc import Collection
from decimal import Decimal
from functools import partial

from chat_fn.engine import Turn
from chat_fn.flows.hotel.criteria import Objection, Wishes
from chat_fn.flows.hotel.listing import PAGE
from chat_fn.flows.hotel.meaning import Choices, Criterion, Question
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip

# The questions that a guest may skip, and the criteria that answer each.
OPTIONAL: dict[Question, list[Criterion]] = {
    "budget": ["budget"],
    "room": ["room"],
    "amenities": ["amenities"],
    "distances": ["airport", "center"],
}


def missing(turn: Turn[Hotels]) -> Question | None:
    """The next question that a search has to wait for."""
    trip, hotels = turn.state(Trip), turn.services
    wishes = trip.wishes
    if len(hotels.cities) > 1:
        if not (wishes.city or wishes.hotel_id or "city" in trip.waived):
            return "city"
    elif not (trip.area_suits or hotels.has_one_hotel):
        return "area"
    if not wishes.check_in:
        return "check_in" if wishes.check_out or wishes.nights else "dates"
    if not wishes.check_out:
        return "check_out"
    if trip.wants_several:
        return "rooms"
    if hotels.has_one_hotel and not (wishes.guests or "guests" in trip.waived):
        return "guests"
    return None


def next_optional(turn: Turn[Hotels]) -> Question | None:
    """The next question that helps to choose between hotels, of those that the brand's data can answer."""
    hotels = turn.services
    if hotels.has_one_hotel:
        return None
    is_known = {"amenities": bool(hotels.brand.amenities), "distances": hotels.has_distances}
    unanswered = (question for question in OPTIONAL if question not in turn.state(Trip).answered)
    return next((it for it in unanswered if is_known.get(it, True)), None)


def waive(turn: Turn[Hotels], question: Question) -> None:
    waived = turn.state(Trip).waived
    if question not in waived:
        waived.append(question)


def waive_the_rest(turn: Turn[Hotels]) -> None:
    """A guest who has given dates and says "search" is asked nothing more."""
    trip = turn.state(Trip)
    trip.area_suits, trip.wants_several = True, False
    while (question := missing(turn)) in ("city", "guests"):
        waive(turn, question)


def merge(turn: Turn[Hotels], wishes: Wishes, choices: Choices) -> list[Objection]:
    return [*wishes.merge(choices, turn.today, partial(largest_room, turn.services))]


def largest_room(hotels: Hotels, wishes: Wishes) -> int:
    """How many the largest room that meets these wishes sleeps or, if none does, the largest of all."""
    rooms = [(hotel_id, *room) for hotel_id, sleeps in hotels.sleeps.items() for room in sleeps.items()]
    fitting = [
        sleeps
        for hotel_id, room_type, sleeps in rooms
        if wishes.hotel_id in (None, hotel_id)
        and hotels.is_in(hotel_id, wishes.city)
        and (room_type in wishes.room_types or not wishes.room_types)
    ]
    return max(fitting or [sleeps for _, _, sleeps in rooms], default=1)


def room_sizes(turn: Turn[Hotels], hotel_ids: Collection[str] = ()) -> dict[str, list[int]]:
    """The room types of these hotels, or else of those in the guest's city, with what they sleep at each."""
    hotels, city = turn.services, turn.state(Trip).wishes.city
    sizes: dict[str, list[int]] = {}
    for hotel_id in hotel_ids or [it for it in hotels.sleeps if hotels.is_in(it, city)]:
        for room_type, sleeps in hotels.sleeps.get(hotel_id, {}).items():
            sizes.setdefault(room_type, []).append(sleeps)
    return {room_type: sizes[room_type] for room_type in hotels.brand.room_types if room_type in sizes}


def take_choices(turn: Turn[Hotels], choices: Choices) -> bool:
    """Merge the choices and read back what they changed. False if a part of them was refused."""
    trip = turn.state(Trip)
    wishes = trip.wishes
    if choices.cheaper and choices.max_budget is None:
        choices = choices.model_copy(update={"max_budget": _cheaper(turn)})
    before, amenities_before = wishes.values(), wishes.amenity_keys
    if choices.city and wishes.hotel_id and turn.services.city_of.get(wishes.hotel_id) != choices.city:
        wishes.drop("hotel")
    objections = merge(turn, wishes, choices)
    if choices.rooms or wishes.rooms > 1 or turn.asked == "rooms":
        trip.wants_several = False
    trip.wants_several |= "party" in objections  # a part of the group can still be booked
    changed = [name for name, value in wishes.values().items() if value != before[name]]
    if changed:
        trip.clear_offers()
    noted = [*dict.fromkeys([*changed, *(choices.drop or ())])]
    settled = {*noted, "budget"} if choices.cheaper else {*noted}
    _follow_the_guest(turn, changed, settled)
    if noted:
        turn.tell("noted", names=noted, dropped=[key for key in amenities_before if key not in wishes.amenity_keys])
    if wishes.rooms > wishes.rooms_asked and ("rooms" in changed or choices.rooms) and not objections:
        turn.tell("more_rooms", party=wishes)
    if "petFriendly" in (choices.remove_amenities or ()) and "petFriendly" not in amenities_before:
        turn.tell("pets_not_ruled_out")
    for objection in objections:
        turn.tell(f"cannot_{objection}")
    return not objections


def _follow_the_guest(turn: Turn[Hotels], changed: list[str], settled: set[str]) -> None:
    """Nothing is asked that has been answered, and a guest who says more than was asked is not questioned further."""
    trip = turn.state(Trip)
    trip.take_the_lead(turn.asked)
    expected = {"city"} if turn.asked == "city" else {"city", "dates"}
    says_more = turn.asked not in OPTIONAL and not expected.issuperset(changed)
    if turn.services.has_one_hotel or says_more:
        trip.is_leading = True
    trip.answered = [it for it, names in OPTIONAL.items() if it in trip.answered or settled & {*names}]
    if "city" in settled and not trip.wishes.city:
        waive(turn, "city")


def _cheaper(turn: Turn[Hotels]) -> Decimal | None:
    """A nightly limit below the hotel under discussion, or else below half of the list, or below the old limit."""
    listing, limit = turn.state(Trip).listing, turn.state(Trip).wishes.budget.max
    if not listing.offers:
        turn.tell("cheapest_first")
        return Decimal(math.ceil(limit * Decimal("0.8"))) if limit else None
    by_price = sorted(listing.offers, key=lambda offer: max(offer.prices))
    middle = by_price[min(len(by_price), PAGE) // 2]
    too_dear = listing.discussed or middle
    lower = Decimal(math.ceil(max(too_dear.prices)) - 1)
    # In any order but by price, a cheaper hotel may be on a later page.
    leaves_any = max(by_price[0].prices) <= lower or listing.order != "price"
    if listing.order == "price" and not (leaves_any and listing.discussed):
        turn.tell("already_cheapest", offer=by_price[0])
    return lower if leaves_any else None


def has_lapsed(turn: Turn[Hotels]) -> bool:
    """If check-in day came while the guest was away, say so, and drop the dates and their offers."""
    trip = turn.state(Trip)
    if trip.wishes.stay[0] > turn.today:
        return False
    trip.wishes.drop("dates")
    trip.clear_offers()
    turn.tell("lapsed")
    return True


def is_outdated(turn: Turn[Hotels]) -> bool:
    """If the brand has since dropped what the search relies on, say so, and drop it and its offers."""
    trip, brand = turn.state(Trip), turn.services.brand
    wishes, listing = trip.wishes, trip.listing
    rooms = [*wishes.room_types, *(offer.room_type for offer in listing.offers)]
    gone = [room for room in dict.fromkeys(rooms) if room not in brand.room_types]
    gone += [key for key in wishes.amenity_keys if key not in brand.amenities]
    has_left_city = wishes.city is not None and wishes.city not in turn.services.cities
    has_new_currency = listing.currency not in (None, brand.currency.code)
    if not (gone or has_left_city or has_new_currency):
        return False
    if gone:
        wishes.room_types = [room for room in wishes.room_types if room not in gone]
        wishes.change_amenities(Choices(remove_amenities=gone))
        turn.tell("no_longer_offered", gone=gone)
    if has_left_city:
        turn.tell("left_city")
        wishes.drop("city")
    if has_new_currency:
        wishes.drop("budget")
        turn.tell("new_currency")
    trip.clear_offers()
    return True
