"""The offers of one search, under the numbers that the guest picks by."""

import math
from collections.abc import Sequence
from decimal import Decimal
from operator import not_

from pydantic import Field

from shared.pricing import Distances, Order, Quote, Rate
from shared.wire import Wire

PAGE = 10
MAX_OFFERS = 100  # from one search, which bounds the session's size


class Offer(Rate):
    number: int
    hotel_id: str
    hotel_name: str
    city: str | None = Field(default=None, exclude_if=not_)
    address: str
    amenities: list[str]
    distance_miles: Distances
    room_types: list[str]

    @classmethod
    def of(cls, quote: Quote, number: int) -> "Offer":
        room_types = [room for room, count in quote.rooms.items() if count]
        return cls.model_validate(dict(quote) | {"number": number, "room_types": room_types})


def rank(hotel: Offer | Quote, order: Order) -> Decimal | float:
    if order == "price":
        return hotel.total
    miles = hotel.distance_miles.airport if order == "airport" else hotel.distance_miles.city_center
    return math.inf if miles is None else miles


class Listing(Wire):
    offers: list[Offer] = Field(default_factory=list)  # all that a number can refer to
    currency: str | None = None  # of their prices
    by_room: bool = False  # the offers are the rooms of one hotel
    # The numbers of offers that sold out or that the guest ruled out, by key. No other offer may take them.
    sold_out: dict[str, int] = Field(default_factory=dict)
    order: Order = "price"
    pages: list[list[int]] = Field(default_factory=list)  # those shown so far in this order
    has_more: bool = False
    focus: int | None = None  # the number of the offer under discussion

    def key(self, offer: Offer | Quote) -> str:
        """What tells an offer from the others, and stays the same from one search to the next."""
        return offer.room_type if self.by_room else offer.hotel_id

    @property
    def numbers(self) -> dict[str, int]:
        """By key. They hold until the next search."""
        return self.sold_out | {self.key(offer): offer.number for offer in self.offers}

    @property
    def listed(self) -> list[int]:
        """The numbers on every page that has been shown in this order."""
        return [number for page in self.pages for number in page]

    @property
    def shown(self) -> list[int]:
        """The last page that still has offers, or else whichever offers are left."""
        live = [offer.number for offer in self.offers]
        pages = ([number for number in page if number in live] for page in reversed(self.pages))
        return next(filter(None, pages), live[:PAGE])

    @property
    def discussed(self) -> Offer | None:
        """The hotel that "it" means."""
        if len(self.offers) == 1:
            return self.offers[0]
        return self.find(self.focus) if self.focus else None

    def numbered(self, numbers: Sequence[int]) -> list[Offer]:
        by_number = {offer.number: offer for offer in self.offers}
        return [by_number[number] for number in numbers if number in by_number]

    def find(self, number: int) -> Offer | None:
        return next((offer for offer in self.offers if offer.number == number), None)

    def successor(self, earlier: Offer) -> Offer | None:
        """What an offer of an earlier search has become in this one, if it is listed."""
        return next((offer for offer in self.offers if self.key(offer) == self.key(earlier)), None)

    def add_page(self, quotes: Sequence[Quote], has_more: bool) -> None:
        """Number the page's hotels. One that was listed before keeps its number, at its price now."""
        numbers = self.numbers
        fresh = [Offer.of(it, numbers.setdefault(self.key(it), len(numbers) + 1)) for it in quotes]
        self.pages.append([offer.number for offer in fresh])
        by_number = {offer.number: offer for offer in [*self.offers, *fresh]}
        listed_first = dict.fromkeys([*self.listed, *by_number])
        self.offers = [by_number[number] for number in listed_first if number in by_number]
        self.has_more = has_more

    def include(self, quote: Quote) -> Offer:
        """Number a hotel that is on no page yet, so that the guest can refer to it."""
        numbers = self.numbers
        offer = Offer.of(quote, numbers.get(self.key(quote), len(numbers) + 1))
        self.sold_out.pop(self.key(quote), None)
        if not self.find(offer.number):
            self.offers.append(offer)
        self.update(offer)
        return offer

    def update(self, offer: Offer) -> None:
        self.offers = [offer if each.number == offer.number else each for each in self.offers]

    def withdraw(self, offer: Offer) -> None:
        self.offers = [each for each in self.offers if each.number != offer.number]
        self.sold_out[self.key(offer)] = offer.number
