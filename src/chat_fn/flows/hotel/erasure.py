"""Erasing a guest. Their bookings stay, with no one's name on them, so the rooms sold stay right."""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from chat_fn.engine import Flow, Host, Job, new_job
from chat_fn.engine.host import JOBS
from chat_fn.engine.outbox import OUTBOX
from chat_fn.engine.packing import unpack
from chat_fn.engine.store import Conflict, Delete, Record, Store, StoreUnavailable
from chat_fn.flows.hotel import index
from chat_fn.flows.hotel.ledger import Ledger
from chat_fn.flows.hotel.reservation import Reservation
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.upkeep import complete_index, erasing

SESSIONS = "session#"
# The kinds of record that may hold what a guest wrote or was told. No index knows whom a message names.
SWEPT = (JOBS, OUTBOX, "result#", SESSIONS)
REQUEST_SECONDS = 8
ATTEMPTS = 5


@dataclass
class Erased:
    codes: list[str]  # of the guest's bookings
    records: int  # sessions, jobs and mails that were deleted
    is_complete: bool  # if not, a job is deleting the rest of those


async def erase(flow: Flow[Hotels], host: Host, email: str) -> Erased:
    """Doing it again is harmless, and finishes what a failure cut short."""
    store = host.store
    await complete_index(store, REQUEST_SECONDS)
    bookings = [booking async for booking in index.under(store, index.email_heading(email))]
    # Staff may book under the hotel's own address, which nearly every session and mail holds.
    is_the_hotels = email.strip().casefold() == flow.services.brand.contact.email.casefold()
    sweep = Sweep(store, "" if is_the_hotels else email.strip(), [booking.confirmation for booking in bookings])
    for booking in bookings:  # first, so that no session or mail can take the guest from them afterwards
        await _anonymize(flow, host, booking)
    if stopped_at := await sweep.go("", REQUEST_SECONDS):
        await host.commit([new_job(flow, finish_erasing, sweep.email, sweep.codes, stopped_at)])
    await store.scrub()
    return Erased(sweep.codes, sweep.deleted, is_complete=stopped_at is None)


async def finish_erasing(job: Job[Hotels], email: str, codes: list[str], after: str) -> None:
    store = job.host.store
    if stopped_at := await Sweep(store, email, codes).go(after, job.seconds_left / 2):
        job.later(finish_erasing, email, codes, stopped_at)
    else:
        await store.commit([Delete(JOBS + job.key)])  # it holds the address too, so it must go before the scrub
        await store.scrub()


async def _anonymize(flow: Flow[Hotels], host: Host, booking: Reservation) -> None:
    for _ in range(ATTEMPTS):
        with suppress(Conflict):
            return await host.commit(erasing(flow, host, booking))
        booking = await Ledger(host.store, host.now(), is_staff=True).find(booking.confirmation)
    raise StoreUnavailable


@dataclass
class Sweep:
    """Deletes the records that mention an email, or one of its bookings."""

    store: Store
    email: str  # empty, to go by the codes alone
    codes: list[str]
    deleted: int = 0

    async def go(self, after: str, seconds: float) -> str | None:
        """The key at which time ran out, if it did."""
        until = time.monotonic() + seconds
        async for record in self.store.scan(SWEPT, after):
            if self._is_guests(record):
                waiting = record.data.get("session") if record.key.startswith(JOBS) else None  # it would wait for ever
                await self.store.commit([Delete(key) for key in (record.key, waiting) if key])
                self.deleted += 1
            if time.monotonic() >= until:
                return record.key
        return None

    def _is_guests(self, record: Record) -> bool:
        if record.data.get("name") == finish_erasing.__name__:
            return False
        # A job that has only a code stays: the hotel must still hear that the booking was made or cancelled.
        codes = [] if record.key.startswith(JOBS) else self.codes
        return any(mentions(text, self.email, codes) for text in _texts(record))


def mentions(text: str, email: str, codes: Sequence[str] = ()) -> bool:
    """Whether the text holds one of the codes, or this very address: jo.ann@example.com is not ann@example.com."""
    address = rf"(?<![^\W_])(?<!\w[._+'-]){re.escape(email.casefold())}(?![^\W_]|[.-]\w)"
    return any(code in text for code in codes) or bool(email and re.search(address, text.casefold()))


def _texts(record: Record) -> Iterator[str]:
    for value in record.data.values():
        text = unpack(value).decode() if record.key.startswith(SESSIONS) and isinstance(value, bytes) else value
        if isinstance(text, str):
            yield re.sub(r"\\[nrt]", " ", text)  # as JSON writes a line's end
