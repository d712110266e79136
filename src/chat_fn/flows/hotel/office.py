"""What staff ask of the ledger: lists of bookings, and the calendar of rooms."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from chat_fn.engine.store import Conflict, Store, StoreUnavailable
from chat_fn.flows.hotel import index
from chat_fn.flows.hotel.codes import find_code
from chat_fn.flows.hotel.ledger import Ledger, UnknownBooking
from chat_fn.flows.hotel.reservation import Reservation
from chat_fn.flows.hotel.rooms import RoomNight, Stock, nights_of
from chat_fn.flows.hotel.upkeep import complete_index

PAGE = 50
MOST_NIGHTS = 731  # in one call. Their months fit one transaction
ATTEMPTS = 8


class Page(NamedTuple):
    bookings: list[Reservation]
    next: str | None  # give it as `after`, for the page that follows


class Night(NamedTuple):
    night: date
    sold: int
    rooms: int  # for sale in all: the allotment, or else the catalogue's number
    allotment: int | None

    @property
    def left(self) -> int:
        return max(self.rooms - self.sold, 0)


@dataclass
class Office:
    """Lists are in order of arrival, and hold cancelled bookings too."""

    store: Store
    now: datetime

    async def arrivals(self, first: date, last: date, after: str | None = None, limit: int = PAGE) -> Page:
        """The bookings that begin on these days, both included."""
        await complete_index(self.store)
        start, batch = max(_place(after), str(first)), min(limit + 1, 1000)
        return await _page(index.under(self.store, index.ARRIVALS, start, f"{last}~", batch), limit)

    async def search(self, text: str, after: str | None = None, limit: int = PAGE) -> Page:
        """By a code, an email, or a surname with any other words of the name."""
        if "@" not in text and (code := find_code(text)):
            with suppress(UnknownBooking):
                return Page([await Ledger(self.store, self.now, is_staff=True).find(code)], None)
        name = index.closed_up(text)
        words = index.words_of(name)
        if not words:
            return Page([], None)
        await complete_index(self.store)
        if "@" in text:
            return await _page(index.under(self.store, index.email_heading(text), _place(after)), limit)
        listed = index.under(self.store, index.surname_heading(index.surnames_of(name)[-1]), _place(after))
        return await _page((it async for it in listed if index.is_named(it, words)), limit)

    async def calendar(
        self, hotel_id: str, usual: Mapping[str, int], first: date, last: date
    ) -> dict[str, list[Night]]:
        """These nights, both included, for each room type. `usual` is the catalogue's number of rooms of each."""
        nights, stock = _nights(first, last), Stock(self.store)
        await stock.read([hotel_id], nights)

        def night_of(room: RoomNight) -> Night:
            return Night(room.night, stock.sold(room), stock.limit(room, usual[room.room_type]), stock.allotment(room))

        return {name: [night_of(RoomNight(hotel_id, name, night)) for night in nights] for name in usual}

    async def set_availability(
        self, hotel_id: str, room_types: Sequence[str], first: date, last: date, rooms: int | None
    ) -> None:
        """Allot so many rooms on these nights, both included: 0 closes them, and None restores the catalogue's.

        Bookings that are already made stay, even if they hold more.
        """
        nights, stock = _nights(first, last), Stock(self.store)
        wanted = [RoomNight(hotel_id, name, night) for name in room_types for night in nights]
        for _ in range(ATTEMPTS):
            await stock.read([hotel_id], nights)
            with suppress(Conflict):  # a room was sold meanwhile
                if writes := stock.allotting(wanted, rooms):
                    await self.store.commit(writes)
                return
        raise StoreUnavailable


def _place(cursor: str | None) -> str:
    """Any text is some place in the order, but the store refuses a very long one."""
    return (cursor or "")[:100]


def _nights(first: date, last: date) -> list[date]:
    if not 0 <= (last - first).days < MOST_NIGHTS:
        raise ValueError(f"Give 1 to {MOST_NIGHTS} nights, not {first} to {last}")
    return [*nights_of(first, last), last]


async def _page(bookings: AsyncIterator[Reservation], limit: int) -> Page:
    found: list[Reservation] = []
    async for booking in bookings:
        if len(found) == limit:
            return Page(found, index.place_of(found[-1]))
        found.append(booking)
    return Page(found, None)
