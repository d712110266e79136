"""A booking, and the record that stores it. docs/bookings.md gives its format."""

import json
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from typing import Any, Literal, Self

from pydantic import Field, computed_field

from chat_fn.engine.store import Record
from shared.brand import Brand
from shared.pricing import MAX_ROOMS, Charge, Quote
from shared.wire import Money, Wire

BOOKINGS = "booking#"
PERSONAL = ("guest", "owner", "needs", "requests")
QUOTED = ("hotel_id", "hotel_name", "address", "city", "room_type", "prices", "charges", "total")


class Booking(Wire):
    """What the holder of the code may see."""

    confirmation: str
    status: Literal["confirmed", "cancelled"] = "confirmed"
    hotel_id: str
    hotel_name: str
    room_type: str
    rooms: int = Field(default=1, ge=1, le=MAX_ROOMS)
    check_in: date
    check_out: date
    total: Money  # for all its rooms, with the charges
    currency: str
    guest: dict[str, str | None] | None = Field(default=None, exclude=True)
    revision: int = Field(default=0, exclude=True)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def guest_name(self) -> str | None:
        return (self.guest or {}).get("name")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def times_changed(self) -> int:
        """Send it with a cancellation, and a booking that has been changed since is not cancelled."""
        return self.revision - 1 if self.status == "cancelled" and self.revision else self.revision


class Reservation(Booking):
    """A booking in full, as it is stored."""

    format: Literal[1] = 1
    address: str
    city: str | None = None
    prices: list[Money]  # of one room, for each night
    charges: list[Charge] = Field(default_factory=list)
    guest: dict[str, str | None] | None = None
    guests: int | None = None
    babies: int = 0  # among the guests
    needs: list[str] = Field(default_factory=list)
    requests: list[str] = Field(default_factory=list)  # in the guest's words
    owner: str | None = None
    booked_at: datetime
    cancel_by: datetime
    cancelled_at: datetime | None = None
    changed_at: datetime | None = None
    erased_at: datetime | None = None
    revision: int = 0  # raised by each change and by the cancellation, as a calendar file's SEQUENCE is
    version: int = Field(default=0, exclude=True)
    is_listed: bool = Field(default=True, exclude=True)

    @classmethod
    def from_record(cls, record: Record) -> Self:
        return cls.model_validate({**record.data, "version": record.version, "isListed": is_listed(record)})

    def as_data(self) -> dict[str, Any]:
        text = self.model_dump_json(round_trip=True)
        self.model_validate_json(text)  # a copy is not validated, and once stored it would never open again
        data: dict[str, Any] = json.loads(text, parse_float=Decimal)
        return data

    @property
    def key(self) -> str:
        return BOOKINGS + self.confirmation

    @property
    def guest_email(self) -> str | None:
        return (self.guest or {}).get("email")

    def can_cancel(self, now: datetime) -> bool:
        """Whether the guest can still cancel it, or change its dates or rooms."""
        return self.status == "confirmed" and now <= self.cancel_by

    def overlaps(self, check_in: date, check_out: date) -> bool:
        return self.check_in < check_out and check_in < self.check_out

    def requoted(self, quote: Quote, check_in: date, check_out: date, rooms: int, brand: Brand) -> Self:
        """The same booking on new terms. It keeps the deadline that it was sold with, unless the arrival moves."""
        terms = terms_of(quote, check_in, check_out, rooms, brand)
        if check_in == self.check_in:
            terms["cancel_by"] = self.cancel_by
        return self.model_copy(update=terms)

    def anonymous(self, now: datetime) -> Self:
        """The same rooms and prices, with nothing left that tells of a person."""
        blank = {name: Reservation.model_fields[name].get_default(call_default_factory=True) for name in PERSONAL}
        return self.model_copy(update=blank | {"erased_at": now.astimezone(UTC)})


def is_listed(record: Record) -> bool:
    """False if a release that had no index, and no revisions, was the last to write this booking."""
    return "revision" in record.data


def terms_of(quote: Quote, check_in: date, check_out: date, rooms: int, brand: Brand) -> dict[str, Any]:
    """The fields of a reservation that a quote for these dates and rooms decides."""
    quoted = {name: value for name, value in quote if name in QUOTED}
    stay = {"check_in": check_in, "check_out": check_out, "rooms": rooms}
    return quoted | stay | {"currency": brand.currency.code, "cancel_by": deadline_for(check_in, brand)}


def deadline_for(check_in: date, brand: Brand) -> datetime:
    """When free cancellation ends, for a stay that begins on this day."""
    arrival = datetime.combine(check_in, brand.terms.check_in, brand.time_zone).astimezone(UTC)
    return arrival - timedelta(hours=brand.terms.cancel_hours_before_check_in)
