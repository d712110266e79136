"""Holding the hotel's data to the rooms that are already sold."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from chat_fn.engine import Host
from chat_fn.flows.hotel.ledger import reservations
from chat_fn.flows.hotel.rooms import RoomNight, Stock, nights_of
from pricing_fn.catalogue import load_catalogue
from pricing_fn.hotels import Hotel
from shared.answers import check_answers
from shared.layers import layer


@dataclass
class Findings:
    gone: list[str] = field(default_factory=list)  # rooms are counted by id, so under a new one they would sell twice
    oversold: list[str] = field(default_factory=list)


class _Stay(NamedTuple):
    """All that matters here of a booking. To keep 100,000 whole would take half a gigabyte."""

    hotel_name: str
    check_in: date
    check_out: date
    rooms: int


def audit(host: Host, data: Path | None = None) -> Findings:
    """This scans the store."""
    data = data or layer("data")
    catalogue, file = load_catalogue(data), data / "hotels.json"
    hotels = {hotel.id: hotel for hotel in catalogue.hotels}
    today = host.now(catalogue.brand.time_zone).date()
    check_answers(data, hotels)
    findings = Findings()
    live, stock = asyncio.run(_read(host, today))
    for hotel_id, by_room in sorted(live.items()):
        if hotel_id not in hotels:
            stays = sum(by_room.values(), Counter())
            findings.gone.append(
                f"{file}: no hotel has the id {hotel_id} ({next(iter(stays)).hotel_name}), but {_holding(stays)} it."
                " Give the hotel that id again, or its rooms would be sold twice. Its name is free to change."
            )
            continue
        for room, stays in sorted(by_room.items()):
            if room in hotels[hotel_id].rooms:
                findings.oversold += (f"{file}: {it}" for it in _oversold(hotels[hotel_id], room, stays, stock, today))
            else:
                findings.gone.append(
                    f"{file}: {hotel_id}: rooms: there is no {room!r}, but {_holding(stays)} it."
                    " Put the room type back under that name, or those rooms could be sold twice."
                )
    return findings


async def _read(host: Host, today: date) -> tuple[dict[str, dict[str, Counter[_Stay]]], Stock]:
    """The live bookings, by hotel and room type; and the months that those are in."""
    live: dict[str, dict[str, Counter[_Stay]]] = defaultdict(lambda: defaultdict(Counter))
    async for it in reservations(host.store):
        if it.status == "confirmed" and it.check_out > today:
            live[it.hotel_id][it.room_type][_Stay(it.hotel_name, it.check_in, it.check_out, it.rooms)] += 1
    stock = Stock(host.store)
    for hotel_id, by_room in live.items():
        await stock.read([hotel_id], (night for stays in by_room.values() for night in _sold(stays)))
    return live, stock


def _sold(stays: Counter[_Stay]) -> Counter[date]:
    sold: Counter[date] = Counter()
    for stay, bookings in stays.items():
        for night in nights_of(stay.check_in, stay.check_out):
            sold[night] += bookings * stay.rooms
    return sold


def _oversold(hotel: Hotel, room: str, stays: Counter[_Stay], stock: Stock, today: date) -> Iterator[str]:
    """A night that staff have allotted does not go by the data, so it is no fault of the data's."""
    for night, count in sorted(_sold(stays).items()):
        if night >= today and count > hotel.rooms[room] and stock.allotment(RoomNight(hotel.id, room, night)) is None:
            yield (
                f"{hotel.id}: rooms: {room!r} has {hotel.rooms[room]}, but the night of {night} has {count} sold."
                f" Raise it to {count}, or move the guests whom `frontdesk bookings` lists."
            )


def _holding(stays: Counter[_Stay]) -> str:
    """Codes are left out: whoever reads one in a deploy's log could cancel the booking."""
    bookings, last = stays.total(), max(stay.check_out for stay in stays)
    return f"1 booking, ending {last}, holds" if bookings == 1 else f"{bookings} bookings, to {last}, hold"
