"""The events that the webhook is sent."""

import hashlib
from datetime import datetime

from chat_fn.engine import Flow, Host, Job, new_job
from chat_fn.engine.store import Write
from chat_fn.flows.hotel.ledger import Ledger
from chat_fn.flows.hotel.reservation import Booking, Reservation
from chat_fn.flows.hotel.services import Hotels

LISTENER = "webhook"
TYPES = {"booked": "booking.created", "changed": "booking.changed", "cancelled": "booking.cancelled"}
DETAILS = ("city", "prices", "charges", "guests", "needs", "requests")
FIELDS = {*Booking.model_fields, *Booking.model_computed_fields, *DETAILS}


async def post_news(job: Job[Hotels], booking: Reservation, event: str) -> None:
    happened_at = booking.cancelled_at or booking.changed_at or booking.booked_at
    await _post(job, booking, TYPES[event], happened_at, str(booking.revision))


def about_erasure(flow: Flow[Hotels], host: Host, code: str) -> list[Write]:
    """To be committed with the writes that take the guest out of this booking."""
    return [new_job(flow, post_erasure, code)] if host.webhook else []


async def post_erasure(job: Job[Hotels], code: str) -> None:
    """It waits for any event that is on its way, which would otherwise bring the guest's data back."""
    from chat_fn.flows.hotel.telling import turn_to_tell  # no turn needs it

    if job.host.webhook is None:  # a local server asked for it, which cannot know whether the stack has one
        return
    async with turn_to_tell(job.host, code, LISTENER):
        booking = await Ledger(job.host.store, job.now, is_staff=True).find(code)
        if booking.erased_at:  # or it has a new guest since, and the event of that change tells of them
            await _post(job, booking, "booking.erased", booking.erased_at, f"erased#{booking.erased_at}")


async def _post(job: Job[Hotels], booking: Reservation, kind: str, happened_at: datetime, occasion: str) -> None:
    """`occasion` tells the booking's events apart, and is the same for a repeat."""
    digest = hashlib.sha256(f"{booking.confirmation}#{occasion}".encode()).hexdigest()
    data = booking.model_dump(mode="json", include=FIELDS)
    await job.post(f"evt_{digest[:32]}", {"type": kind, "timestamp": happened_at.isoformat(), "data": data})
