"""The hotels on sale, and the answer to a search of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import chain, islice
from pathlib import Path
from typing import Any

from pydantic.alias_generators import to_snake

from pricing_fn.calendar import CLOSED
from pricing_fn.hotels import Hotel, load_hotels, unknown
from pricing_fn.index import Fits, Index
from pricing_fn.rates import Rates, load_rates
from pricing_fn.stay import Room, Stay
from shared.brand import Brand, load_brand
from shared.charges import ChargeRule, load_charges
from shared.dates import DateRule, load_dates
from shared.layers import DataError
from shared.pricing import MAX_RESTRICTIONS, Budget, Distances, Order, Quote, Relaxation, Restriction, Results, Search


class InvalidSearch(ValueError):
    """The search cannot be answered as it stands. The message names the field."""


class Catalogue:
    def __init__(
        self,
        brand: Brand,
        rates: Rates,
        hotels: Iterable[Hotel],
        dates: Mapping[str, Sequence[DateRule]] | None = None,
        charges: Sequence[ChargeRule] = (),
    ) -> None:
        self.brand, self.rates, self.dates, self.charges = brand, rates, dates or {}, charges
        self.hotels = sorted(hotels, key=lambda it: (it.base_price or min(it.prices.values(), default=0), it.id))
        self._index = Index(brand, self._rooms())

    def search(self, search: Search) -> Results:
        self._check(search)
        stay = Stay(search, self.rates)
        fits = self._index.fits(search, stay)
        positions = fits.positions
        matches = self._index.hotels_at(positions)
        ordered = self._ordered(search.order, matches, fits, stay)
        end = min(search.offset + (search.limit or len(matches)), len(matches))
        page = islice(ordered, search.offset, end) if search.offset < end else ()
        return Results(
            hotels=[self._quote(self.hotels[rank], positions, stay) for rank in page],
            matches=len(matches),
            relaxations=[] if matches else self._relaxations(search, stay),
            restrictions=[self._restriction(position, stay) for position in fits.ruled_out[:MAX_RESTRICTIONS]],
        )

    def usual_price(self, hotel: Hotel, room: str) -> Decimal:
        """Of a night that no dated rule prices, before any factor for the date."""
        if room in hotel.prices:
            return hotel.prices[room]
        assert hotel.base_price
        return hotel.base_price * self.rates.room_types[room]

    def _rooms(self) -> Iterator[Room]:
        everywhere = [rule for rule in self.charges if not rule.hotels]
        own = defaultdict(list)
        for rule in self.charges:
            for hotel_id in set(rule.hotels):
                own[hotel_id].append(rule)
        for rank, hotel in enumerate(self.hotels):
            rules, charges = self.dates.get(hotel.id, ()), everywhere + own.get(hotel.id, [])
            for name, count in hotel.rooms.items():
                if count:
                    price = self.usual_price(hotel, name)
                    yield Room(hotel, rank, name, price, hotel.is_seasonal(name), rules, charges)

    def _check(self, search: Search) -> None:
        faults = chain(
            unknown("amenities", search.amenities, self.brand.amenities),
            unknown("anyAmenities", [key for group in search.any_amenities for key in group], self.brand.amenities),
            unknown("roomTypes", search.room_types, self.brand.room_types),
        )
        if fault := next(faults, None):
            raise InvalidSearch(fault)

    def _ordered(self, order: Order, matches: set[int], fits: Fits, stay: Stay) -> Iterator[int]:
        """The ranks of the matches in order, with ties going to the lower rank."""
        unlisted = set(matches)
        index = self._index
        for rank in index.cheapest_first(fits, stay) if order == "price" else index.nearest_first(to_snake(order)):
            if rank in unlisted:
                unlisted.remove(rank)
                yield rank

    def _quote(self, hotel: Hotel, fitting: set[int], stay: Stay) -> Quote:
        rooms = (self._index.rooms[position] for position in self._index.positions_at[hotel.id] if position in fitting)
        cheapest, *others = sorted(map(stay.rate, rooms), key=lambda rate: rate.total)  # a tie keeps the usual order
        return Quote(
            room_type=cheapest.room_type,
            prices=cheapest.prices,
            charges=cheapest.charges,
            total=cheapest.total,
            hotel_id=hotel.id,
            hotel_name=hotel.name,
            city=hotel.city,
            address=hotel.address,
            amenities=hotel.amenities,
            distance_miles=Distances(
                airport=hotel.distance_miles.airport, city_center=hotel.distance_miles.city_center
            ),
            rooms={room: count for room in self.brand.room_types if (count := hotel.rooms.get(room))},
            sleeps=hotel.sleeps,
            alternatives=others,
        )

    def _restriction(self, position: int, stay: Stay) -> Restriction:
        room = self._index.rooms[position]
        min_stay, night = room.calendar.strictest(stay.check_in, stay.check_out)
        return Restriction(
            hotel_id=room.hotel.id,
            hotel_name=room.hotel.name,
            room_type=room.name,
            rule="closed" if min_stay == CLOSED else "minStay",
            night=date.fromordinal(night),
            min_stay=None if min_stay == CLOSED else min_stay,
        )

    def _relaxations(self, search: Search, stay: Stay) -> list[Relaxation]:
        dropped = list(_droppable(search))
        counts = self._index.count_hotels([search.model_copy(update=change) for _, change in dropped], stay)
        return [Relaxation(**what, hotels=count) for (what, _), count in zip(dropped, counts, strict=True)]


def _droppable(search: Search) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each criterion that the search has, with the change that drops it."""
    if search.budget != Budget():
        yield {"criterion": "budget"}, {"budget": Budget()}
    if search.room_types:
        yield {"criterion": "roomTypes"}, {"room_types": []}
    amenities = dict.fromkeys(search.amenities)
    for amenity in amenities:
        others = [other for other in amenities if other != amenity]
        yield {"criterion": "amenities", "amenity": amenity}, {"amenities": others}
    if len(amenities) > 1 or search.any_amenities:
        yield {"criterion": "amenities"}, {"amenities": [], "any_amenities": []}
    miles = search.max_distance_miles
    if miles.airport is not None:
        yield {"criterion": "airport"}, {"max_distance_miles": Distances(city_center=miles.city_center)}
    if miles.city_center is not None:
        yield {"criterion": "cityCenter"}, {"max_distance_miles": Distances(airport=miles.airport)}
    if search.city is not None:
        yield {"criterion": "city"}, {"city": None}


def load_catalogue(data: Path) -> Catalogue:
    brand = load_brand(data)
    hotels, dates, charges = load_hotels(data, brand), load_dates(data), load_charges(data)
    by_id = {hotel.id: hotel for hotel in hotels}
    if faults := list(_date_faults(dates, by_id)):
        raise DataError.of(data / "dates.json", faults)
    if faults := list(_charge_faults(charges, by_id)):
        raise DataError.of(data / "charges.json", faults)
    return Catalogue(brand, load_rates(data, brand, hotels), hotels, dates, charges)


def _date_faults(dates: Mapping[str, Sequence[DateRule]], hotels: Mapping[str, Hotel]) -> Iterator[str]:
    for hotel_id, rules in dates.items():
        if hotel_id in hotels:
            rooms = sorted({rule["room"] for rule in rules if "room" in rule})
            yield from unknown(f"{hotel_id}: room", rooms, hotels[hotel_id].rooms)
        else:
            yield _no_hotel(hotel_id)


def _charge_faults(charges: Sequence[ChargeRule], hotels: Mapping[str, Hotel]) -> Iterator[str]:
    charged: dict[str, set[str]] = defaultdict(set)  # the hotels' ids, by label
    for rule in charges:
        yield from (f"{rule.label}: {_no_hotel(it)}" for it in rule.hotels if it not in hotels)
        if twice := charged[rule.label.casefold()].intersection(rule.hotels or hotels):
            yield f"{rule.label}: {min(twice)} would charge it twice"
        charged[rule.label.casefold()].update(rule.hotels or hotels)


def _no_hotel(hotel_id: str) -> str:
    return f"no hotel in hotels.json has the id {hotel_id!r:.80}"
