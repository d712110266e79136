"""Telling the guest, the hotel and the webhook how a booking stands.

Jobs may run late, twice or at once. So each tells of the booking as it is now, takes turns with other jobs for each
listener, and notes the revision that the listener has heard.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from chat_fn.engine import Job
from chat_fn.flows.hotel import events, letters, upkeep
from chat_fn.flows.hotel.ledger import Ledger
from chat_fn.flows.hotel.reservation import Reservation
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.telling import turn_to_tell


class News(NamedTuple):
    booking: Reservation
    event: str
    earlier: str | None  # a summary of the stay as the listener last heard it, if it differs now


Telling = Callable[[Job[Hotels], News], Awaitable[None]]


async def announce(job: Job[Hotels], code: str, is_new: bool) -> None:
    listeners: dict[str, Telling] = {"guest": _mail_guest, "hotel": _mail_hotel} if job.host.mail else {}
    if job.host.webhook:
        listeners[events.LISTENER] = _post_event
    tellings = (_tell_once(job, code, is_new, name, tell) for name, tell in listeners.items())
    for failure in filter(None, await asyncio.gather(*tellings, return_exceptions=True)):
        raise failure


async def send_codes(job: Job[Hotels], heading: str) -> None:
    await upkeep.complete_index(job.host.store)
    if job.host.mail and (bookings := await Ledger.of(job).live_under(heading)):
        await job.mail(letters.codes(job, bookings))


async def _tell_once(job: Job[Hotels], code: str, is_new: bool, listener: str, tell: Telling) -> None:
    async with turn_to_tell(job.host, code, listener) as heard:
        booking = await Ledger(job.host.store, job.now, is_staff=True).find(code)
        if heard.is_before(booking.revision):
            event = _event_of(booking, is_first_word=is_new and heard.revision is None)
            summary = letters.summary(job, booking)
            await tell(job, News(booking, event, earlier=None if heard.summary == summary else heard.summary))
            heard.revision, heard.summary = booking.revision, summary


def _event_of(booking: Reservation, is_first_word: bool) -> str:
    if booking.status == "cancelled":
        return "cancelled"
    return "booked" if is_first_word else "changed"


async def _mail_guest(job: Job[Hotels], news: News) -> None:
    if news.booking.guest_email:
        await job.mail(letters.to_guest(job, news.booking, news.event, await _overlapping(job, news.booking)))


async def _mail_hotel(job: Job[Hotels], news: News) -> None:
    overlapping = await _overlapping(job, news.booking)
    await job.mail(letters.to_hotel(job, news.booking, news.event, news.earlier, overlapping))


async def _post_event(job: Job[Hotels], news: News) -> None:
    await events.post_news(job, news.booking, news.event)


async def _overlapping(job: Job[Hotels], booking: Reservation) -> list[Reservation]:
    """The other bookings of its email for these nights. The chat cannot tell who has typed that email, but mail can."""
    if booking.status == "cancelled" or not booking.guest_email:
        return []
    stay = booking.check_in, booking.check_out
    live = await Ledger.of(job).live_bookings(booking.guest_email, booking.owner, stay)
    return [it for it in live if it.confirmation != booking.confirmation]
