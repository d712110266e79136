"""Finding the hotels that meet the guest's wishes and have rooms free, and saying why when there are none."""

import asyncio
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from chat_fn.engine import Turn
from chat_fn.flows.hotel import wishing
from chat_fn.flows.hotel.criteria import Wishes
from chat_fn.flows.hotel.ledger import Ledger
from chat_fn.flows.hotel.listing import MAX_OFFERS, PAGE, Listing, Offer, rank
from chat_fn.flows.hotel.meaning import Choices, Criterion
from chat_fn.flows.hotel.pricing import search_hotels
from chat_fn.flows.hotel.reservation import Reservation
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from shared.pricing import MAX_ROOMS, Order, Quote, Restriction, Search

MOST_WAYS_OUT = 8  # each is a search
MOST_RULES_TOLD = 5
MOST_QUOTES_A_CALL = 500


@dataclass(frozen=True)
class Page:
    quotes: Sequence[Quote]
    has_more: bool
    is_sold_out: bool  # some room that fits has been sold
    restrictions: Sequence[Restriction]  # the rules and closures that keep other rooms off it
    ledger: Ledger  # it has read the allotments that a booking of these rooms must hold to


async def search_afresh(turn: Turn[Hotels]) -> list[str] | None:
    """Replace the list with a new search's first page. If that is empty, say why, and give messages that would help."""
    trip = turn.state(Trip)
    trip.answered = [*wishing.OPTIONAL]
    trip.is_leading = True
    if wishing.has_lapsed(turn) or (page := await _find_listing(turn, trip.wishes)) is None:
        return None
    trip.clear_offers()
    has_rules = tell_rules(turn, page)
    if not page.quotes and (page.is_sold_out or has_rules):
        page = await _in_smaller_rooms(turn) or page
    if not page.quotes:
        if page.is_sold_out:
            turn.tell("all_sold_out", has_rules=has_rules)
        else:
            turn.tell("none_left" if has_rules else "no_hotels")
        return await _ways_out(turn, has_rules)
    _tell_of_smaller_rooms(turn)
    trip.listing = Listing(currency=turn.services.brand.currency.code, by_room=turn.services.has_one_hotel)
    trip.listing.add_page(page.quotes, page.has_more)
    return None


async def _in_smaller_rooms(turn: Turn[Hotels]) -> Page | None:
    """A party whose large rooms are gone gets more rooms, unless it has a room or a budget in mind."""
    trip = turn.state(Trip)
    wishes = trip.wishes.model_copy(deep=True)
    while _can_spread(wishes) and not (wishes.room_types or wishes.budget.max):
        wishing.merge(turn, wishes, Choices(rooms=wishes.rooms + 1))
        if (page := await _find_listing(turn, wishes)) is None:
            break
        if page.quotes:
            trip.wishes = wishes
            turn.tell("smaller_rooms")
            return page
    return None


def _tell_of_smaller_rooms(turn: Turn[Hotels]) -> None:
    """A hotel with no room large enough is not listed, so say how many of its rooms the party would take."""
    hotels, wishes = turn.services, turn.state(Trip).wishes
    if not _can_spread(wishes) or wishes.room_types or wishes.hotel_id:
        return
    nearby = [rooms for hotel_id, rooms in hotels.sleeps.items() if hotels.is_in(hotel_id, wishes.city)]
    largest = [max(rooms.values()) for rooms in nearby if rooms]
    if too_small := [sleeps for sleeps in largest if sleeps < wishes.sleepers_a_room]:
        needed = math.ceil(wishes.sleepers / max(too_small))
        if needed <= MAX_ROOMS:
            turn.tell("only_smaller_rooms", count=len(too_small), needed=needed)


def _can_spread(wishes: Wishes) -> bool:
    """Whether one more room would help. Two people are never parted unasked."""
    return wishes.sleepers_a_room > 2 and wishes.rooms < MAX_ROOMS


def tell_rules(turn: Turn[Hotels], page: Page) -> bool:
    """Say which minimum stay or closed night rules out each room, if any does. Hotels with none left come first."""
    offered = {quote.hotel_id for quote in page.quotes}
    rooms_by_rule: dict[tuple[object, ...], list[Restriction]] = {}
    for it in sorted(page.restrictions, key=lambda it: it.hotel_id in offered):
        rooms_by_rule.setdefault((it.hotel_id, it.rule, it.night, it.min_stay), []).append(it)
    if rooms_by_rule:
        turn.tell("rules", rules=[*rooms_by_rule.values()][:MOST_RULES_TOLD])
    return bool(rooms_by_rule)


async def _ways_out(turn: Turn[Hotels], has_rules: bool) -> list[str]:
    """Advice is given only once the very search that it leads to has been seen to find a free room."""

    async def tried(change: Choices) -> Page | None:
        wishes = turn.state(Trip).wishes.model_copy(deep=True)
        wishing.merge(turn, wishes, change)
        return await _find_listing(turn, wishes)

    changes = [*_relaxations(turn.state(Trip).wishes)][:MOST_WAYS_OUT]
    pages = await asyncio.gather(*map(tried, changes))
    ways = [(change, page) for change, page in zip(changes, pages, strict=True) if page and page.quotes]
    droppable = [criterion for change in changes for criterion in change.drop or ()]
    if not ways and len(droppable) > 1:  # no single change helps, so try them all at once
        everything = Choices(drop=droppable)
        page = await tried(everything)
        if page and page.quotes:
            ways = [(everything, page)]
    turn.tell("ways_out", ways=ways, has_rules=has_rules)
    return [turn.say("way_out", change=change) for change, _ in ways]


def _relaxations(wishes: Wishes) -> Iterator[Choices]:
    """The city is not among them: a guest who is going to one has no use for a room in another."""
    unset, values = Wishes().values(), wishes.values()
    criteria: list[Criterion] = ["hotel", "budget", "room", "airport", "center", "amenities"]
    yield from (Choices(drop=[criterion]) for criterion in criteria if values[criterion] != unset[criterion])
    if _can_spread(wishes):
        yield Choices(rooms=wishes.rooms + 1)
    groups = [*([key] for key in wishes.amenities), *wishes.any_amenities]
    yield from (Choices(remove_amenities=group) for group in groups if len(groups) > 1)


async def best_offer(turn: Turn[Hotels], by: Order) -> Offer | None:
    """The offer that "the cheaper one" or "the nearest" picks: of those being compared, or else of all."""
    trip = turn.state(Trip)
    if trip.is_comparing and (compared := trip.listing.numbered(trip.compared)):
        return min(compared, key=lambda offer: rank(offer, by))
    return await best_of_all(turn, by)


async def best_of_all(turn: Turn[Hotels], by: Order) -> Offer | None:
    """The cheapest or nearest of all that match, whether or not it has been listed yet."""
    trip = turn.state(Trip)
    if trip.listing.order == by or not trip.listing.has_more or len(trip.listing.numbers) >= MAX_OFFERS:
        return min(trip.listing.offers, key=lambda offer: rank(offer, by))
    page = await find_page(turn, trip.wishes, by, by_room=trip.listing.by_room)
    return trip.listing.include(page.quotes[0]) if page and page.quotes else None


async def offer_at(turn: Turn[Hotels], hotel_id: str) -> Offer | None:
    """That hotel's offer in this search, listed or not. If it has none, say why."""
    trip = turn.state(Trip)
    if listed := next((offer for offer in trip.listing.offers if offer.hotel_id == hotel_id), None):
        return listed
    if not trip.listing.offers:
        return None
    page = await find_page(turn, trip.wishes.model_copy(update={"hotel_id": hotel_id}))
    if page and not page.quotes and not tell_rules(turn, page):
        turn.tell("hotel_sold_out" if page.is_sold_out else "hotel_unfit", hotel_id=hotel_id)
    return trip.listing.include(page.quotes[0]) if page and page.quotes else None


async def offer_again(turn: Turn[Hotels], earlier: Offer) -> Offer | None:
    """What an offer is now, since the same message may have changed the search."""
    listing = turn.state(Trip).listing
    if not listing.by_room:
        return await offer_at(turn, earlier.hotel_id)
    if (offer := listing.successor(earlier)) is None:
        turn.tell("room_unfit", offer=earlier)
    return offer


async def browse(turn: Turn[Hotels], order: Order | None) -> bool:
    """List the first page in a new order, or the next in this one. If there is none, say why."""
    listing = turn.state(Trip).listing
    if len(listing.numbers) >= MAX_OFFERS:
        turn.tell("too_many")
        return False
    listed = [] if order else listing.listed
    skip = {key for key, number in listing.numbers.items() if number in listed}
    page = await find_page(turn, turn.state(Trip).wishes, order or listing.order, skip, by_room=listing.by_room)
    if page is None:
        return False
    if not page.quotes:
        turn.tell("no_more")
        return False
    if order:
        listing.order, listing.pages = order, []
    listing.add_page(page.quotes, page.has_more)
    return True


async def _find_listing(turn: Turn[Hotels], wishes: Wishes) -> Page | None:
    return await find_page(turn, wishes, by_room=turn.services.has_one_hotel)


async def find_page(
    turn: Turn[Hotels],
    wishes: Wishes,
    order: Order = "price",
    skip: Collection[str] = (),
    *,
    by_room: bool = False,
    held: Reservation | None = None,
) -> Page | None:
    """The next hotels, or rooms, that are free, leaving out the keys in `skip`. None if pricing is down.

    `held` is a booking that is being changed, whose own rooms count as free.
    """
    search = _search_for(wishes, order, limit=2 * PAGE + len(skip))
    key = Listing(by_room=by_room).key
    free: list[Quote] = []
    restrictions: list[Restriction] = []
    ledger, is_sold_out = Ledger.of(turn), False
    while results := await search_hotels(turn, search):
        quotes = _each_room(results.hotels) if by_room else results.hotels
        unseen = [quote for quote in quotes if key(quote) not in skip]
        vacant = await ledger.free_rooms(unseen, *wishes.stay, wishes.rooms, held)
        free += [quote for quote in vacant if not wishes.total_budget or quote.total <= wishes.total_budget]
        free.sort(key=lambda quote: rank(quote, order))  # a dearer room type may have taken a sold-out one's place

        # A room that is not on offer is either closed by the staff or sold out.
        on_offer = {key(quote): quote.room_type for quote in vacant}
        unavailable = _each_room([quote for quote in unseen if key(quote) not in on_offer])
        closures = [*_closures(ledger, unavailable, wishes)]
        is_sold_out |= len(unavailable) > len(closures)
        passed_over = [quote for quote in unseen if key(quote) in on_offer and on_offer[key(quote)] != quote.room_type]
        closures += _closures(ledger, passed_over, wishes)
        restrictions += [it for it in (*results.restrictions, *closures) if it not in restrictions]

        search.offset += len(results.hotels)
        is_last = not results.hotels or search.offset >= results.matches
        # Pricing sorts its results, so once its last one ranks behind a full page, no later one can join that page.
        if is_last or (len(free) > PAGE and rank(free[PAGE - 1], order) <= rank(results.hotels[-1], order)):
            return Page(free[:PAGE], len(free) > PAGE, is_sold_out, restrictions, ledger)
        search.limit = min(2 * search.offset, MOST_QUOTES_A_CALL)
    return None


def _search_for(wishes: Wishes, order: Order, limit: int) -> Search:
    check_in, check_out = wishes.stay
    return Search(
        start_date=check_in,
        end_date=check_out,
        city=wishes.city,
        rooms=wishes.rooms,
        guests=wishes.guests,
        sleeps=wishes.sleepers_a_room if wishes.guests else None,
        amenities=wishes.amenities,
        any_amenities=wishes.any_amenities,
        hotel_ids=[wishes.hotel_id] if wishes.hotel_id else None,
        room_types=wishes.room_types,
        budget=wishes.budget,
        max_distance_miles=wishes.max_distance_miles,
        order=order,
        limit=limit,
    )


def _closures(ledger: Ledger, rooms: Sequence[Quote], wishes: Wishes) -> Iterator[Restriction]:
    """To a guest, a night that staff have closed is the same as one that the rates close."""
    for it in rooms:
        if night := ledger.closed_night(it.hotel_id, it.room_type, *wishes.stay):
            yield Restriction(
                hotel_id=it.hotel_id, hotel_name=it.hotel_name, room_type=it.room_type, rule="closed", night=night
            )


def _each_room(quotes: Sequence[Quote]) -> list[Quote]:
    """A quote of its own for each room type of each hotel."""
    rates = ((quote, rate) for quote in quotes for rate in (quote, *quote.alternatives))
    return [quote.model_copy(update={**dict(rate), "alternatives": []}) for quote, rate in rates]
