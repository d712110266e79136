"""Finding the rooms that fit a search, without pricing each night of each.

Every room has a position, and a criterion is a set of positions, held as the bits of an int. Rooms with no dated rules
stand in order of price, so a budget is a range of them and only the cheapest are ever priced. Each of the others costs
one look-up in its calendar.
"""

import heapq
import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, reduce
from itertools import compress
from operator import and_, attrgetter, or_

from pricing_fn.calendar import Calendar, from_cents, to_cents
from pricing_fn.stay import Room, Stay
from shared.brand import Brand
from shared.pricing import Budget, Search
from shared.text import tidy

Positions = int

_BEYOND_ANY_PRICE = Decimal(10**15)
_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_BYTES_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")


@dataclass
class Fits:
    """The positions of the rooms that meet a search."""

    shelves: list[list[int]] = field(default_factory=list)  # of rooms with no dated rules, each cheapest first
    dated: dict[int, int] = field(default_factory=dict)  # the others, with the sum of one room's nights in cents
    ruled_out: list[int] = field(default_factory=list)  # those that would fit, but for a closure or a minimum stay

    @property
    def positions(self) -> set[int]:
        return set(self.dated).union(*self.shelves)


class Index:
    def __init__(self, brand: Brand, rooms: Iterable[Room]) -> None:
        self._brand = brand
        self._kept: dict[tuple[str, object], Positions] = {}
        self._nearest: dict[str, list[int]] = {}
        self.rooms = sorted(sorted(rooms, key=attrgetter("price")), key=_shelf)
        self.ranks = [room.rank for room in self.rooms]
        self._calendars: list[Calendar | None] = [None] * len(self.rooms)  # quicker to reach than through a room
        self.positions_at: dict[str, list[int]] = defaultdict(list)  # by hotel id
        for position, room in enumerate(self.rooms):
            self.positions_at[room.hotel.id].append(position)
        self._shelves: dict[str, range] = {}
        start = 0
        for shelf, size in Counter(map(_shelf, self.rooms)).items():
            self._shelves[shelf] = range(start, start + size)
            start += size

    def fits(self, search: Search, stay: Stay) -> Fits:
        return self._fits(self._wanted(search), stay, search.budget)

    def hotels_at(self, positions: Iterable[int]) -> set[int]:
        """The ranks of the hotels that these rooms are in."""
        return set(map(self.ranks.__getitem__, positions))

    def count_hotels(self, searches: Sequence[Search], stay: Stay) -> Iterator[int]:
        """How many hotels each search matches. Searches that have the same budget share their look-ups."""
        fitting: dict[tuple[Decimal | None, Decimal | None], set[int]] = {}
        wanted = [(search.budget, self._wanted(search)) for search in searches]
        for budget, positions in wanted:
            if (bounds := (budget.min, budget.max)) not in fitting:
                by_any = reduce(or_, (theirs for other, theirs in wanted if other == budget))
                fitting[bounds] = self._fits(by_any, stay, budget).positions
            yield len(self.hotels_at(fitting[bounds].intersection(_members(positions, range(len(self.rooms))))))

    def cheapest_first(self, fits: Fits, stay: Stay) -> Iterator[int]:
        """The hotels' ranks, by the totals of their rooms. A hotel comes once for each of its rooms."""

        def priced(shelf: list[int]) -> Iterator[tuple[Decimal, int]]:
            return ((sum(stay.prices(self.rooms[position]), Decimal()), position) for position in shelf)

        by_cost = sorted(fits.dated, key=fits.dated.__getitem__)
        dated = ((from_cents(fits.dated[position]), position) for position in by_cost)
        # Charges differ by hotel, so a room waits here until no room still to come could cost less.
        waiting: list[tuple[Decimal, int]] = []
        for one_room, position in heapq.merge(dated, *map(priced, fits.shelves)):
            while waiting and waiting[0][0] < one_room * stay.rooms:
                yield heapq.heappop(waiting)[1]
            heapq.heappush(waiting, (stay.total(self.rooms[position], one_room), self.ranks[position]))
        yield from (rank for _, rank in sorted(waiting))

    def _fits(self, wanted: Positions, stay: Stay, budget: Budget) -> Fits:
        fits = Fits()
        for name, shelf in self._shelves.items():
            if name == "dated":
                self._look_up(_members(wanted, shelf), stay, budget, fits)
            else:
                fits.shelves.append(_members(wanted, self._affordable(shelf, stay, budget)))
        return fits

    def _wanted(self, search: Search) -> Positions:
        """The rooms that meet all but the budget and the dated rules."""
        wanted = [self._with_amenity(amenity) for amenity in set(search.amenities)]
        wanted += [reduce(or_, map(self._with_amenity, set(group)), 0) for group in search.any_amenities]
        if search.room_types:
            wanted.append(reduce(or_, map(self._of_type, set(search.room_types))))
        if search.hotel_ids is not None:
            ids = set(search.hotel_ids)
            wanted.append(sum(1 << position for it in ids for position in self.positions_at.get(it, ())))
        if search.city is not None:
            wanted.append(self._in_city(tidy(search.city).casefold()))
        if search.sleeps:
            wanted.append(self._sleeping(search.sleeps))
        for place, limit in search.max_distance_miles:
            if limit is not None:
                wanted.append(_positions([miles <= limit for miles in self._miles[place]]))
        return reduce(and_, wanted, (1 << len(self.rooms)) - 1)

    def nearest_first(self, place: str) -> Iterator[int]:
        """The hotels' ranks, by their distance from "airport" or "city_center"."""
        if place not in self._nearest:
            self._nearest[place] = [rank for _, rank in sorted(set(zip(self._miles[place], self.ranks, strict=True)))]
        return iter(self._nearest[place])

    @cached_property
    def _miles(self) -> dict[str, list[float]]:
        """For each place, by position. An unknown distance is beyond any limit."""
        places = [room.hotel.distance_miles for room in self.rooms]
        return {
            "airport": [math.inf if it.airport is None else it.airport for it in places],
            "city_center": [math.inf if it.city_center is None else it.city_center for it in places],
        }

    def _with_amenity(self, amenity: str) -> Positions:
        return self._where(("amenity", amenity), lambda room: amenity in room.hotel.amenities)

    def _of_type(self, name: str) -> Positions:
        return self._where(("type", name), lambda room: room.name == name)

    def _in_city(self, city: str) -> Positions:
        return self._where(("city", city), lambda room: (room.hotel.city or "").casefold() == city)

    def _sleeping(self, least: int) -> Positions:
        return self._where(("sleeps", least), lambda room: self._brand.sleeps(room.name, room.hotel.sleeps) >= least)

    def _where(self, key: tuple[str, object], test: Callable[[Room], bool]) -> Positions:
        """Worked out when first asked for. An empty set is not kept, so made-up cities cannot fill the memory."""
        if positions := self._kept.get(key) or _positions(map(test, self.rooms)):
            self._kept[key] = positions
        return positions

    def _affordable(self, shelf: range, stay: Stay, budget: Budget) -> range:
        start, stop = shelf.start, shelf.stop
        if budget.min is not None:
            start = bisect_left(self.rooms, budget.min, start, stop, key=stay.cheapest_night)
        if budget.max is not None:
            stop = bisect_right(self.rooms, budget.max, start, stop, key=stay.dearest_night)
        return range(start, stop)

    def _look_up(self, positions: list[int], stay: Stay, budget: Budget, fits: Fits) -> None:
        check_in, check_out, nights = stay.check_in, stay.check_out, stay.nights
        least = 0 if budget.min is None else math.ceil(min(budget.min, _BEYOND_ANY_PRICE) * 100)
        most = to_cents(_BEYOND_ANY_PRICE if budget.max is None else min(budget.max, _BEYOND_ANY_PRICE))
        calendars = self._calendars
        for position in positions:
            if not (calendar := calendars[position]):
                calendar = calendars[position] = self.rooms[position].calendar
            cost, lowest, highest, min_stay = calendar.look_up(check_in, check_out)
            if not lowest:  # some nights are left to the factors
                prices = stay.prices(self.rooms[position])
                cost, lowest, highest = map(to_cents, (sum(prices, Decimal()), min(prices), max(prices)))
            if lowest < least or highest > most:
                continue
            if min_stay > nights:
                fits.ruled_out.append(position)
            else:
                fits.dated[position] = cost


def _shelf(room: Room) -> str:
    return "dated" if room.hotel_rules else "seasonal" if room.is_seasonal else "flat"


def _positions(flags: Iterable[bool]) -> Positions:
    """The positions whose flag is true."""
    return int(bytes(flags).translate(_BYTES_TO_DIGITS)[::-1] or b"0", 2)


def _members(positions: Positions, within: range) -> list[int]:
    flags = f"{positions:b}".encode()[::-1].translate(_DIGITS_TO_BYTES)
    return list(compress(within, flags[within.start : within.stop]))
