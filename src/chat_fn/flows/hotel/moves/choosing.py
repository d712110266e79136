"""The moves that lead to a new booking: a wish, a look through the list, a comparison and a pick."""

from chat_fn.engine import Go, Turn, go
from chat_fn.flows.hotel import comparison, searching, wishing
from chat_fn.flows.hotel.listing import Offer
from chat_fn.flows.hotel.meaning import Browse, Choices, Comparing, Pick, PickBest
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from chat_fn.flows.hotel.steps import Book, Compare, Explore, Move, Present, show_list


async def wish(turn: Turn[Hotels], choices: Choices) -> Move | None:
    """Take the wishes, search if it is time to, and show what that gives."""
    trip = turn.state(Trip)
    leave_booking(turn)
    choices, named = _with_hotel_apart(turn, choices)
    is_accepted = wishing.take_choices(turn, choices)
    if trip.listing.offers and not (named or choices.search):  # a change would have cleared them
        if is_accepted and choices != Choices(cheaper=choices.cheaper):
            turn.tell("unchanged")
        return None if isinstance(turn.step, Present | Compare | Book) else show_list(turn)
    if choices.search and trip.wishes.has_dates:
        wishing.waive_the_rest(turn)
    elif choices.search and is_accepted:
        turn.tell("dates_first")
    if wishing.missing(turn) or not is_accepted:
        return None if trip.listing.offers else go(Explore)
    if choices.search or (trip.is_leading and not trip.listing.offers):
        ways_out = await searching.search_afresh(turn)
        if not trip.listing.offers:
            return go(Explore).with_state(ways_out=ways_out)
    offer = await searching.offer_at(turn, named) if named else await _kept_offer(turn, choices)
    return read_back(turn, offer) or show_list(turn)


def leave_booking(turn: Turn[Hotels]) -> None:
    """A guest who turns from a booking to a search must not think that it replaces the booking."""
    if turn.state(Trip).live_booking:
        turn.tell("still_stands")
    turn.state(Trip).close_booking()


def _with_hotel_apart(turn: Turn[Hotels], choices: Choices) -> tuple[Choices, str | None]:
    """The wishes, and any hotel among them that is a pick. With no list to pick from, a hotel narrows the search."""
    trip, hotels, hotel_id = turn.state(Trip), turn.services, choices.hotel_id
    if hotel_id is None:
        return choices, None
    without_it = choices.model_copy(update={"hotel_id": None})
    if hotels.has_one_hotel:
        return without_it, None
    city = choices.city or (None if "city" in (choices.drop or ()) else trip.wishes.city)
    if city not in (None, hotels.city_of.get(hotel_id)):
        turn.tell("other_city", hotel_id=hotel_id, city=city)
        return without_it, None
    there = trip.wishes.model_copy(update={"hotel_id": hotel_id})
    needs_more_rooms = there.sleepers_a_room > wishing.largest_room(hotels, there)
    return (without_it, hotel_id) if trip.listing.offers and not needs_more_rooms else (choices, None)


async def _kept_offer(turn: Turn[Hotels], choices: Choices) -> Offer | None:
    """A change to a read-back keeps its hotel, unless it asks for others."""
    listing = turn.state(Trip).listing
    if not isinstance(turn.step, Book) or choices.asks_for_others:
        return None
    if choices.city not in (None, turn.step.offer.city):
        return None
    if listing.by_room and choices.room_types:
        return listing.discussed
    before = turn.step.offer
    offer = await searching.offer_again(turn, before)
    if offer and offer.room_type != before.room_type and choices.guests and not choices.room_types:
        turn.tell("other_room", offer=offer, before=before)
    return offer


async def use_list(
    turn: Turn[Hotels], act: Pick | PickBest | Comparing | Browse, offers: dict[int, Offer]
) -> Move | None:
    """`offers` are those that the guest saw, by number. A wish in the same message may have changed the list."""
    trip = turn.state(Trip)
    match act:
        case Pick(number) if number in offers:
            return read_back(turn, await searching.offer_again(turn, offers[number]))
        case _ if not trip.listing.offers:
            turn.tell("no_list")
        case Pick():
            turn.tell("not_listed")
        case PickBest(by):
            return read_back(turn, await searching.best_offer(turn, by))
        case Comparing(numbers, features):
            comparison.show(turn, await _renumbered(turn, numbers, offers), features)
            return go(Compare)
        case Browse(without=numbers) if numbers:
            return _rule_out(turn, [offers[number] for number in numbers if number in offers])
        case Browse(more=True) if trip.wishes.hotel_id:
            return await wish(turn, Choices(drop=["hotel"]))
        case Browse(more, order):
            return show_list(turn) if not (more or order) or await searching.browse(turn, order) else None
    return None


def _rule_out(turn: Turn[Hotels], seen: list[Offer]) -> Move:
    trip = turn.state(Trip)
    for offer in filter(None, map(trip.listing.successor, seen)):
        trip.listing.withdraw(offer)
    trip.compared = []
    turn.tell("ruled_out" if seen else "not_listed", offers=seen)
    return show_list(turn)


def read_back(turn: Turn[Hotels], offer: Offer | None) -> Go[Book | Explore] | None:
    if offer is None:
        return None
    if isinstance(turn.step, Book) and turn.step.offer.hotel_id != offer.hotel_id:
        turn.tell("other_hotel", offer=offer, before=turn.step.offer)
    return go(Explore) if wishing.has_lapsed(turn) else go(Book).with_state(offer=offer)


async def _renumbered(turn: Turn[Hotels], numbers: tuple[int, ...], offers: dict[int, Offer]) -> tuple[int, ...]:
    """The numbers that these offers have now, less any that a wish in the same message has ruled out."""
    if not {*numbers} <= offers.keys():
        return numbers
    found = [await searching.offer_again(turn, offers[number]) for number in numbers]
    return tuple(offer.number for offer in found if offer)
