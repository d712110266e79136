"""Routes for finding, changing, cancelling and exporting bookings."""

import re
from datetime import date, datetime
from typing import Annotated, Self

from fastapi import APIRouter, Query, Response

from chat_fn.engine import Flow, Host
from chat_fn.flows.hotel import index
from chat_fn.flows.hotel.codes import find_code
from chat_fn.flows.hotel.ledger import Ledger
from chat_fn.flows.hotel.office import Office
from chat_fn.flows.hotel.reservation import Booking, Reservation
from chat_fn.flows.hotel.routes import TimesChanged, cancel
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.staff import sheet
from chat_fn.flows.hotel.staff.changing import Change, Changing
from chat_fn.flows.hotel.staff.inputs import Cursor, Day, Words
from chat_fn.flows.hotel.staff.refusals import Invalid
from shared.pricing import Charge
from shared.wire import Money, Wire

EXPORT_ROWS = 2000
EXPORT_BYTES = 1_500_000  # Lambda's 6 MB hold the body as a JSON string, in which it can be three times as long
NEXT_HEADER = "x-next"


class StaffBooking(Booking):
    guest_email: str | None
    guest_phone: str | None
    guests: int | None
    city: str | None
    prices: list[Money]
    charges: list[Charge]
    needs: list[str]
    requests: list[str]
    booked_at: datetime
    cancel_by: datetime
    cancelled_at: datetime | None
    version: int

    @classmethod
    def of(cls, booking: Reservation) -> Self:
        contact = {"guest_email": booking.guest_email, "guest_phone": (booking.guest or {}).get("phone")}
        return cls.model_validate(dict(booking) | contact)


class Bookings(Wire):
    bookings: list[StaffBooking]
    next: str | None


class Preview(Wire):
    before: StaffBooking
    after: StaffBooking


class Sheet(Response):
    media_type = "text/csv"


def add_routes(staff: APIRouter, host: Host, flow: Flow[Hotels]) -> None:
    def office() -> Office:
        return Office(host.store, host.now(flow.time_zone))

    @staff.get("/bookings")
    async def list_bookings(
        arriving: Day | None = None, q: Words | None = None, after: Cursor | None = None
    ) -> Bookings:
        """A day's arrivals, or the bookings of a code, an email or a surname. Give `next` as `after` for more."""
        if arriving and q is None:
            page = await office().arrivals(arriving, arriving, after)
        elif q is not None and arriving is None:
            page = await office().search(q, after)
            if not page.bookings and "@" not in q and (other := _respelt(q)) != q.lower():
                page = await office().search(other, after)
        else:
            raise Invalid("Give either arriving, a date such as 2027-03-05, or q, a code, an email or a surname.")
        return Bookings(bookings=[StaffBooking.of(booking) for booking in page.bookings], next=page.next)

    @staff.get("/bookings/{confirmation}")
    async def show_booking(confirmation: str) -> StaffBooking:
        ledger = Ledger(host.store, host.now(flow.time_zone), is_staff=True)
        return StaffBooking.of(await ledger.find(find_code(confirmation)))

    @staff.post("/bookings/{confirmation}/preview")
    async def preview_change(confirmation: str, change: Change) -> Preview:
        """The old and the new terms of a change, which is not made."""
        before, after = await Changing(flow, host).preview(find_code(confirmation), change)
        return Preview(before=StaffBooking.of(before), after=StaffBooking.of(after))

    @staff.post("/bookings/{confirmation}/change")
    async def change_booking(confirmation: str, change: Change) -> StaffBooking:
        """Change it under the same code, past the guest's deadline too. A new price needs its `total`."""
        return StaffBooking.of(await Changing(flow, host).make(find_code(confirmation), change))

    @staff.post("/bookings/{confirmation}/cancel")
    async def cancel_for_guest(confirmation: str, times_changed: TimesChanged = None) -> StaffBooking:
        """Cancel, past the guest's deadline too. Doing it again changes nothing."""
        return StaffBooking.of(
            await cancel(flow, host, find_code(confirmation), is_staff=True, times_changed=times_changed)
        )

    @staff.get("/export", response_class=Sheet)
    async def export_bookings(
        first: Annotated[Day | None, Query(alias="from")] = None,
        last: Annotated[Day | None, Query(alias="to")] = None,
        after: Cursor | None = None,
    ) -> Sheet:
        """The bookings that arrive on these days, or all. While a part has `X-Next`, give that as `after`."""
        if first and last and last < first:
            raise Invalid("The last day must not be before the first.")
        page = await office().arrivals(first or date.min, last or date.max, after, EXPORT_ROWS)
        decimal = flow.services.brand.formats.conventions.decimal
        body, rest = bytearray(b"" if after else sheet.heading(decimal).encode()), page.next
        for booking in page.bookings:
            body += sheet.row(booking.model_dump(mode="json"), decimal).encode()
            if len(body) > EXPORT_BYTES:
                rest = index.place_of(booking)
                break
        headers = {"content-disposition": 'attachment; filename="bookings.csv"'}
        return Sheet(bytes(body), headers=headers | ({NEXT_HEADER: rest} if rest else {}))


def _respelt(name: str) -> str:
    """Mueller for Müller, and the reverse. The index leaves accents out, so there Müller is Muller."""
    spelt_out = name.lower().translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"}))
    return spelt_out if spelt_out != name.lower() else re.sub("([aou])e", r"\1", spelt_out)
