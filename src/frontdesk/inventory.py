"""Holding the hotel's data to the rooms that are already sold."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from chat_fn.engine import Host
from chat_fn.flows.hotel.ledger import Reservation, reservations
from chat_fn.flows.hotel.rooms import Stock, held_by, nights_of
from pricing_fn.catalogue import load_catalogue
from pricing_fn.hotels import Hotel
from shared.answers import check_answers
from shared.layers import layer


@dataclass
class Findings:
    gone: list[str] = field(default_factory=list)  # rooms are counted by id, so under a new one they would sell twice
    oversold: list[str] = field(default_factory=list)


def audit(host: Host, data: Path | None = None) -> Findings:
    """This scans the store."""
    data = data or layer("data")
    catalogue, file = load_catalogue(data), data / "hotels.json"
    hotels = {hotel.id: hotel for hotel in catalogue.hotels}
    today = host.now(catalogue.brand.time_zone).date()
    check_answers(data, hotels)
    findings = Findings()
    live, stock = asyncio.run(_read(host, today))
    for hotel_id, bookings in sorted(live.items()):
        if hotel_id not in hotels:
            findings.gone.append(
                f"{file}: no hotel has the id {hotel_id} ({bookings[0].hotel_name}), but {_holding(bookings)} it."
                " Give the hotel that id again, or its rooms would be sold twice. Its name is free to change."
            )
            continue
        for room in sorted({booking.room_type for booking in bookings}):
            of_room = [booking for booking in bookings if booking.room_type == room]
            if room in hotels[hotel_id].rooms:
                findings.oversold += (f"{file}: {it}" for it in _oversold(hotels[hotel_id], of_room, stock, today))
            else:
                findings.gone.append(
                    f"{file}: {hotel_id}: rooms: there is no {room!r}, but {_holding(of_room)} it."
                    " Put the room type back under that name, or those rooms could be sold twice."
                )
    return findings


async def _read(host: Host, today: date) -> tuple[dict[str, list[Reservation]], Stock]:
    """Each hotel's live bookings, and the months that those are in."""
    by_hotel, stock = defaultdict(list), Stock(host.store)
    async for booking in reservations(host.store):
        if booking.status == "confirmed" and booking.check_out > today:
            by_hotel[booking.hotel_id].append(booking)
    for hotel_id, bookings in by_hotel.items():
        await stock.read([hotel_id], (night for it in bookings for night in nights_of(it.check_in, it.check_out)))
    return by_hotel, stock


def _oversold(hotel: Hotel, bookings: Sequence[Reservation], stock: Stock, today: date) -> Iterator[str]:
    """A night that staff have allotted does not go by the data, so it is no fault of the data's."""
    sold = Counter(held for booking in bookings for held in held_by(booking).elements())
    for held, count in sorted(sold.items()):
        _, room, night = held
        if night >= today and count > hotel.rooms[room] and stock.allotment(held) is None:
            yield (
                f"{hotel.id}: rooms: {room!r} has {hotel.rooms[room]}, but the night of {night} has {count} sold."
                f" Raise it to {count}, or move the guests whom `frontdesk bookings` lists."
            )


def _holding(bookings: Sequence[Reservation]) -> str:
    """Codes are left out: whoever reads one in a deploy's log could cancel the booking."""
    last = max(booking.check_out for booking in bookings)
    return f"1 booking, ending {last}, holds" if len(bookings) == 1 else f"{len(bookings)} bookings, to {last}, hold"
