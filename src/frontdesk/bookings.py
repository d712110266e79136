"""`frontdesk bookings`: the operator's list."""

import asyncio
import gc
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from rich.cells import cell_len, set_cell_size

from chat_fn.engine.store import Record, Store
from chat_fn.flows.hotel.reservation import BOOKINGS, Reservation
from chat_fn.flows.hotel.staff import sheet
from chat_fn.settings import Settings
from frontdesk.storage import existing

HEADS = ["Check-in", "Check-out", "Code", "Status", "Hotel", "Room", "Total", "Guest"]


def print_json(db: Path) -> None:
    def as_json(record: Record) -> str:
        return Reservation.from_record(record).model_dump_json(indent=2, ensure_ascii=True)

    opening = "[\n  "
    for text in _by_arrival(db, as_json):
        sys.stdout.write(opening + text.replace("\n", "\n  "))
        opening = ",\n  "
    print("\n]" if opening.startswith(",") else "[]")


def print_csv(db: Path) -> None:
    rows = _by_arrival(db, lambda record: sheet.row(record.data))
    sys.stdout.buffer.write(sheet.heading().encode())
    sys.stdout.buffer.writelines(map(str.encode, rows))


def print_list(db: Path) -> None:
    """One line a booking, however long, so that the list can be searched and paged."""
    widths: list[int] = []

    def measured(record: Record) -> str:
        cells = _cells(Reservation.from_record(record))
        widths[:] = map(max, widths or map(cell_len, HEADS), map(cell_len, cells))
        return "\t".join(cells)

    lines = _by_arrival(db, measured)
    if not widths:
        return print("No bookings.")
    _print_line(HEADS, widths)
    for line in lines:
        _print_line(line.split("\t"), widths)


def _by_arrival(db: Path, write: Callable[[Record], str]) -> Iterator[str]:
    """What `write` makes of each booking. All are read before this returns.

    It scans the store, and so works on a read-only copy, which could not be given an index. A nameless temporary
    file does the sorting, so that memory stays flat however many bookings there are.
    """
    gc.set_threshold(100_000)  # by default, each page of records sets off several collections that find nothing
    pile = sqlite3.connect("")
    pile.execute("CREATE TABLE bookings (day, hotel, code, text)")

    async def read(store: Store) -> None:
        async for record in store.scan(BOOKINGS):
            row = record.data["checkIn"], record.data["hotelName"], record.key, write(record)
            pile.execute("INSERT INTO bookings VALUES (?, ?, ?, ?)", row)

    def in_order() -> Iterator[str]:
        with closing(pile):
            yield from (text for (text,) in pile.execute("SELECT text FROM bookings ORDER BY day, hotel, code"))

    with existing(Settings.read(), db) as store:
        asyncio.run(read(store))
    return in_order()


def _cells(booking: Reservation) -> list[str]:
    rooms = booking.room_type if booking.rooms == 1 else f"{booking.rooms} x {booking.room_type}"
    guest = [booking.guest_name, (booking.guest or {}).get("phone"), "; ".join(booking.requests)]
    return [
        str(booking.check_in),
        str(booking.check_out),
        booking.confirmation,
        booking.status,
        sheet.on_one_line(booking.hotel_name),
        sheet.on_one_line(rooms),
        f"{booking.total:.2f}",
        "  ".join(sheet.on_one_line(part) for part in guest if part),
    ]


def _print_line(cells: list[str], widths: list[int]) -> None:
    *words, total, guest = cells
    print("  ".join([*map(set_cell_size, words, widths), total.rjust(widths[-2]), guest]))
