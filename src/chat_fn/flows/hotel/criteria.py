"""What the guest is looking for, and how a change is merged into it."""

import math
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from decimal import ROUND_DOWN, Decimal
from typing import Literal, Self

from pydantic import Field

from chat_fn.flows.hotel.meaning import Choices, Criterion
from chat_fn.flows.hotel.reservation import Reservation
from shared.pricing import MAX_NIGHTS, MAX_ROOMS, Budget, Distances
from shared.wire import Money, Wire

MAX_DAYS_AHEAD = 5 * 365
MAX_AMOUNT = 1_000_000
MAX_GUESTS = 1_000

Objection = Literal[
    "past", "tonight", "far", "reversed", "length", "mismatch", "budget", "distance", "guests", "rooms", "party"
]
LargestRoom = Callable[["Wishes"], int]  # how many the largest room that meets these wishes sleeps


class Objected(Exception):
    def __init__(self, objection: Objection) -> None:
        self.objection = objection


class Criteria(Wire):
    check_in: date | None = None
    check_out: date | None = None
    nights: int | None = None
    city: str | None = None
    rooms: int = 1
    budget: Budget = Field(default_factory=Budget)
    room_types: list[str] = Field(default_factory=list)
    amenities: list[str] = Field(default_factory=list)
    any_amenities: list[list[str]] = Field(default_factory=list)  # of each group, any one will do
    hotel_id: str | None = None
    max_distance_miles: Distances = Field(default_factory=Distances)

    @property
    def stay(self) -> tuple[date, date]:
        """The dates, which are known wherever there are offers."""
        assert self.check_in and self.check_out
        return self.check_in, self.check_out


class Wishes(Criteria):
    """The criteria, with what the guest said that is not shown among them."""

    guests: int | None = None
    babies: int = 0  # among the guests; they sleep in cots
    rooms_asked: int = 1  # a party that these cannot sleep gets more
    total_budget: Money | None = None  # for the whole stay, which the nightly limit follows
    by_length: bool = False  # they gave nights rather than a check-out, so a new check-in moves both dates

    @classmethod
    def of(cls, booking: Reservation) -> Self:
        """The wishes that a booking meets exactly."""
        return cls(
            check_in=booking.check_in,
            check_out=booking.check_out,
            nights=(booking.check_out - booking.check_in).days,
            hotel_id=booking.hotel_id,
            room_types=[booking.room_type],
            rooms=booking.rooms,
            rooms_asked=booking.rooms,
            guests=booking.guests,
            babies=booking.babies,
        )

    @property
    def sleepers(self) -> int:
        return (self.guests or 1) - self.babies

    @property
    def sleepers_a_room(self) -> int:
        return math.ceil(self.sleepers / self.rooms)

    @property
    def room_nights(self) -> int:
        return self.rooms * (self.nights or 0)

    @property
    def has_dates(self) -> bool:
        return bool(self.check_in and self.check_out)

    @property
    def amenity_keys(self) -> list[str]:
        return [key for group in (self.amenities, *self.any_amenities) for key in group]

    def values(self) -> dict[str, object]:
        miles = self.max_distance_miles
        return {
            "city": self.city,
            "dates": (self.check_in, self.check_out, self.nights),
            "budget": (self.budget.min, self.budget.max, self.total_budget),
            "room": [*self.room_types],
            "amenities": [*self.amenities, *self.any_amenities],
            "hotel": self.hotel_id,
            "airport": miles.airport,
            "center": miles.city_center,
            "guests": (self.guests, self.babies),
            "rooms": self.rooms,
        }

    def merge(self, choices: Choices, today: date, largest_room: LargestRoom) -> Iterator[Objection]:
        """Take every part of a change that is valid, and yield an objection to each that is not."""
        for criterion in choices.drop or ():
            self.drop(criterion)
        self.room_types = [*dict.fromkeys(choices.room_types or self.room_types)]
        self.hotel_id = choices.hotel_id or self.hotel_id
        self.city = choices.city or self.city
        self.change_amenities(choices)
        parts: list[Callable[[], None]] = [
            lambda: self._merge_stay(choices, today),
            lambda: self._merge_rooms(choices),
            lambda: self._merge_party(choices, largest_room),
            lambda: self._merge_budget(choices),
            lambda: self._merge_miles(choices),
        ]
        for merge_part in parts:
            try:
                merge_part()
            except Objected as objected:
                yield objected.objection

    def drop(self, criterion: Criterion) -> None:
        match criterion:
            case "dates":
                self.check_in = self.check_out = self.nights = None
            case "budget":
                self.budget, self.total_budget = Budget(), None
            case "room":
                self.room_types = []
            case "amenities":
                self.amenities, self.any_amenities = [], []
            case "hotel":
                self.hotel_id = None
            case "city":
                self.city = None
            case "airport":
                self.max_distance_miles.airport = None
            case "center":
                self.max_distance_miles.city_center = None

    def change_amenities(self, choices: Choices) -> None:
        """A group with one amenity left becomes a plain wish. A group that a plain wish already meets is dropped."""
        unwanted = choices.remove_amenities or ()
        groups = [[key] for key in (*self.amenities, *(choices.amenities or ()))]
        groups += [*self.any_amenities, *(choices.any_amenities or ())]
        kept = [*dict.fromkeys(tuple(key for key in group if key not in unwanted) for group in groups)]
        self.amenities = [group[0] for group in kept if len(group) == 1]
        self.any_amenities = [[*group] for group in kept if len(group) > 1 and {*group}.isdisjoint(self.amenities)]

    def _merge_stay(self, choices: Choices, today: date) -> None:
        start, end, nights = choices.check_in, choices.check_out, choices.nights
        if (start, end, nights) == (None, None, None):
            return
        _check_stay(start, end, nights, today)
        by_length = end is None and (nights is not None or self.by_length)
        # Any two of the three fix a stay. Where the guest gave only one, a second comes from the stay so far.
        if start and not (end or nights):
            end_holds = self.check_out and not by_length and 0 < (self.check_out - start).days <= MAX_NIGHTS
            if end_holds or not self.nights:
                end = self.check_out
            else:
                nights = self.nights
        elif not start and not (end and nights):
            start = self.check_in
            if not start:
                end, nights = end or self.check_out, nights or self.nights
        if start and end:
            nights = nights or (end - start).days
        elif start and nights:
            end = start + timedelta(nights)
        elif end and nights:
            start = end - timedelta(nights)
        _check_stay(start, end, nights, today)
        self.check_in, self.check_out, self.nights, self.by_length = start, end, nights, by_length

    def _merge_budget(self, choices: Choices) -> None:
        if choices.total_budget is not None and not 1 <= choices.total_budget <= MAX_AMOUNT:
            raise Objected("budget")
        low, high = choices.min_budget, choices.max_budget
        self.total_budget = choices.total_budget or (self.total_budget if high is None else None)
        if self.total_budget and self.nights:
            high = (self.total_budget / self.nights / self.rooms).quantize(Decimal("0.01"), ROUND_DOWN)
        if low is None and high is None:
            return
        ceiling = MAX_AMOUNT if high is None else high
        if not (1 <= ceiling <= MAX_AMOUNT and 0 <= (low or 0) <= ceiling):
            raise Objected("budget")
        # A new limit overrules an old one that it contradicts.
        if low is None and high and (self.budget.min or 0) <= high:
            low = self.budget.min
        elif high is None and (self.budget.max or 0) >= (low or 0):
            high = self.budget.max
        self.budget = Budget(min=_to_the_cent(low), max=_to_the_cent(high))

    def _merge_miles(self, choices: Choices) -> None:
        if any(it is not None and not 0 < it < MAX_AMOUNT for it in (choices.airport_miles, choices.center_miles)):
            raise Objected("distance")
        miles = self.max_distance_miles
        miles.airport = choices.airport_miles or miles.airport
        miles.city_center = choices.center_miles or miles.city_center

    def _merge_rooms(self, choices: Choices) -> None:
        if choices.rooms is not None and not 0 < choices.rooms <= MAX_ROOMS:
            raise Objected("rooms")
        self.rooms_asked = choices.rooms or self.rooms_asked

    def _merge_party(self, choices: Choices, largest_room: LargestRoom) -> None:
        """Take the party, and as many rooms as it needs."""
        if choices.guests is not None and not 0 < choices.guests <= MAX_GUESTS:
            raise Objected("guests")
        guests = choices.guests or self.guests
        babies = min(choices.babies or 0, choices.guests - 1) if choices.guests else self.babies
        needed = math.ceil((guests - babies) / largest_room(self)) if guests else 1
        if needed > MAX_ROOMS:
            raise Objected("party")
        self.guests, self.babies, self.rooms = guests, babies, max(needed, self.rooms_asked)


def _check_stay(start: date | None, end: date | None, nights: int | None, today: date) -> None:
    if any(day and day < today for day in (start, end)):
        raise Objected("past")
    if start and end and end <= start:
        raise Objected("reversed")
    if start == today or (end and end <= today + timedelta(1)):
        raise Objected("tonight")
    if any(day and day > today + timedelta(MAX_DAYS_AHEAD) for day in (start, end)):
        raise Objected("far")
    if nights is not None and not 0 < nights <= MAX_NIGHTS:
        raise Objected("length")
    if start and end and nights not in (None, (end - start).days):
        raise Objected("mismatch")


def _to_the_cent(amount: Decimal | None) -> Decimal | None:
    """A limit of nothing is no limit."""
    cents = round(amount, 2) if amount else None
    return cents or None
