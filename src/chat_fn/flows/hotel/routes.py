"""Routes for the holder of a confirmation code."""

from contextlib import suppress
from typing import Annotated

from fastapi import FastAPI, Query, Request

from chat_fn.engine import Flow, Host, Refusal
from chat_fn.engine.store import Conflict, StoreUnavailable
from chat_fn.flows.hotel.codes import find_code
from chat_fn.flows.hotel.ledger import Booking, Ledger, Reservation
from chat_fn.flows.hotel.notices import Notices
from chat_fn.flows.hotel.services import Hotels

ATTEMPTS = 3
TimesChanged = Annotated[
    int | None, Query(alias="timesChanged", ge=0, description="As you last saw it. If it has risen, nothing is done.")
]


class ChangedMeanwhile(Refusal):
    """This booking has been changed meanwhile, so it was not cancelled."""

    code = "terms_changed"


def add_guest_routes(api: FastAPI, host: Host, flow: Flow[Hotels]) -> None:
    @api.get("/bookings/{confirmation}")
    async def read_booking(request: Request, confirmation: str) -> Booking:
        """Look a booking up. The code's case and hyphens do not matter."""
        return await Ledger(host.store, host.now(flow.time_zone)).find(find_code(confirmation), request.state.owner)

    @api.post("/bookings/{confirmation}/cancel")
    async def cancel_booking(request: Request, confirmation: str, times_changed: TimesChanged = None) -> Booking:
        """Cancel, until the deadline in the terms. Doing it again changes nothing."""
        return await cancel(flow, host, find_code(confirmation), request.state.owner, times_changed=times_changed)


async def cancel(
    flow: Flow[Hotels],
    host: Host,
    code: str | None,
    owner: str | None = None,
    *,
    is_staff: bool = False,
    times_changed: int | None = None,
) -> Reservation:
    """Cancel outside a conversation. After a race or a lost acknowledgement, the next read tells."""
    ledger = Ledger(host.store, host.now(flow.time_zone), is_staff)
    for _ in range(ATTEMPTS):
        booking = await ledger.find(code, owner)
        if booking.status == "confirmed" and times_changed not in (None, booking.times_changed):
            raise ChangedMeanwhile
        cancelled, writes = ledger.cancellation(booking)
        with suppress(Conflict, StoreUnavailable):
            if writes:
                await host.commit([*writes, *Notices(flow, host).about(cancelled.confirmation, "cancelled")])
            return cancelled
    raise StoreUnavailable
