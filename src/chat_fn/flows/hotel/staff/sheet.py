"""Bookings as a CSV file, in which what a guest wrote stays text."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from shared.text import no_formula

BYTE_ORDER_MARK = "\ufeff"  # Excel knows UTF-8 only by this
COLUMNS = (
    *("confirmation", "status", "checkIn", "checkOut", "hotelId", "hotelName", "roomType", "total", "currency"),
    *("guestName", "guestEmail", "guests", "needs", "bookedAt", "cancelledAt", "guestPhone", "requests"),
    *("rooms", "city", "charges"),
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def heading(decimal: str = ".") -> str:
    return BYTE_ORDER_MARK + _line(COLUMNS, decimal)


def row(booking: Mapping[str, Any], decimal: str = ".") -> str:
    """From a booking's fields as they are stored, since to make a Reservation of each would slow an export by half.

    The cells are in the order of COLUMNS. A booking of the first release has no rooms, requests, city or charges.
    """
    guest, other_separator = booking.get("guest") or {}, "," if decimal == "," else ";"

    def text(words: str | None) -> str:
        return _as_text(words, other_separator) if words else ""

    cells = [
        booking["confirmation"],
        booking["status"],
        booking["checkIn"],
        booking["checkOut"],
        _recurring_text(booking["hotelId"], other_separator),
        _recurring_text(booking["hotelName"], other_separator),
        _recurring_text(booking["roomType"], other_separator),
        f"{booking['total']:.2f}".replace(".", decimal),
        booking["currency"],
        text(guest.get("name")),
        text(guest.get("email")),
        str(booking.get("guests") or ""),
        text(" ".join(booking.get("needs", ()))),
        booking["bookedAt"],
        booking.get("cancelledAt") or "",
        text(guest.get("phone")),
        text("; ".join(booking.get("requests", ()))),
        str(booking.get("rooms", 1)),
        text(booking.get("city")),
        text("; ".join([f"{charge['label']} {charge['amount']:.2f}" for charge in booking.get("charges", ())])),
    ]
    return _line(cells, decimal)


def on_one_line(text: str) -> str:
    """With no character that would steer a terminal."""
    if not text.isprintable():
        text = _CONTROL.sub(lambda control: " " if control[0].isspace() else "\N{REPLACEMENT CHARACTER}", text)
    return " ".join(text.split())


def _as_text(words: str, other_separator: str) -> str:
    """What goes between a cell's quotation marks, so that no spreadsheet takes any of it for a formula.

    One that splits at the other separator than the file's begins a new cell after each. It may also drop the
    quotation marks and spaces with which that cell begins.
    """
    cell = on_one_line(words)
    if other_separator not in cell and '"' not in cell:
        return no_formula(cell)
    guarded = re.sub(
        rf'(^|{other_separator})([" ]*)([^{other_separator}]*)', lambda it: it[1] + it[2] + no_formula(it[3]), cell
    )
    return guarded.replace('"', '""')


_recurring_text = lru_cache(maxsize=1_000)(_as_text)


def _line(cells: Iterable[str], decimal: str) -> str:
    """Where the comma is the decimal mark, a spreadsheet looks for semicolons."""
    between = '";"' if decimal == "," else '","'
    return f'"{between.join(cells)}"\n'
