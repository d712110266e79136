"""Offers: quotes from pricing that have a room free, under the numbers that the guest picks by."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal

from chat_fn.engine import Turn
from chat_fn.flows.hotel.criteria import Wishes
from chat_fn.flows.hotel.services import Hotels
from shared.pricing import Distances, Order, Quote, Rate, Relaxation, Results, Search

PAGE = 10
MAX_OFFERS = 100  # from one search, which bounds the session's size


class Offer(Rate):
    number: int
    hotel_id: str
    hotel_name: str
    address: str
    amenities: list[str]
    distance_miles: Distances
    room_types: list[str]

    @classmethod
    def of(cls, quote: Quote, number: int) -> "Offer":
        room_types = [room for room, count in quote.rooms.items() if count]
        return cls.model_validate(dict(quote) | {"number": number, "room_types": room_types})


@dataclass(frozen=True)
class Page:
    quotes: Sequence[Quote]
    has_more: bool
    matches: int  # sold out or not
    relaxations: Sequence[Relaxation]


def rank(hotel: Offer | Quote, order: Order) -> Decimal | float:
    miles = hotel.distance_miles
    return hotel.total if order == "price" else (miles.airport if order == "airport" else miles.city_center) or 0


async def find_page(turn: Turn[Hotels], wishes: Wishes, order: Order = "price", skip: Collection[str] = ()) -> Page:
    """The next hotels in this order that have a room free, leaving out the ids in `skip`."""
    check_in, check_out = wishes.stay
    rooms = turn.services.brand.room_types
    roomy = [room for room in wishes.room_types or rooms if rooms[room].sleeps >= (wishes.guests or 1)]
    search = Search(
        start_date=check_in,
        end_date=check_out,
        amenities=wishes.amenities,
        room_types=roomy if wishes.guests and roomy else wishes.room_types,
        budget=wishes.budget,
        max_distance_miles=wishes.max_distance_miles,
        order=order,
        limit=2 * PAGE + len(skip),
    )
    free: list[Quote] = []
    while True:
        results = await _search(turn, search)
        unseen = [quote for quote in results.hotels if quote.hotel_id not in skip]
        free += await turn.services.ledger.free_rooms(unseen, check_in, check_out)
        free.sort(key=lambda quote: rank(quote, order))  # a dearer room type may have taken a sold-out one's place
        search.offset += len(results.hotels)
        is_last = not results.hotels or search.offset >= results.matches
        if is_last or (len(free) > PAGE and rank(free[PAGE - 1], order) <= rank(results.hotels[-1], order)):
            return Page(free[:PAGE], len(free) > PAGE, results.matches, results.relaxations)
        search.limit = min(2 * search.offset, 500)


async def requote(turn: Turn[Hotels], wishes: Wishes, offer: Offer) -> Quote | None:
    """The offer at its price now, if its room is still sold and free."""
    check_in, check_out = wishes.stay
    search = Search(start_date=check_in, end_date=check_out, hotel_ids=[offer.hotel_id], room_types=[offer.room_type])
    free = await turn.services.ledger.free_rooms((await _search(turn, search)).hotels, check_in, check_out)
    return next((quote for quote in free if quote.room_type == offer.room_type), None)


async def _search(turn: Turn[Hotels], search: Search) -> Results:
    return await turn.services.pricing.search(search, min(turn.services.pricing_seconds, turn.seconds_left))
