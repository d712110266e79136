"""A daily walk through the bookings, which lists those that the index lacks and takes guests' data out of old ones.

It can stop anywhere and go on later, and several may run at once: each write lands only if its booking is unchanged.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from chat_fn.engine import Flow, Host, Job
from chat_fn.engine.store import Check, Conflict, IndexUnavailable, Put, Record, Store, StoreUnavailable, Write
from chat_fn.flows.hotel import events, index
from chat_fn.flows.hotel.reservation import BOOKINGS, PERSONAL, Reservation, is_listed
from chat_fn.flows.hotel.services import Hotels

PROGRESS = "upkeep#bookings"
REQUEST_SECONDS = 15
AT_ONCE = 14  # a booking takes up to 7 writes, and a transaction holds 100
ATTEMPTS = 5


async def complete_index(store: Store, seconds: float = REQUEST_SECONDS) -> None:
    """Make sure that the index holds the bookings of earlier releases. Once it does, this is one read."""
    progress = await store.read(PROGRESS)
    if not (progress and progress.data["isIndexed"]) and not await Walk(store).go(progress, seconds):
        raise IndexUnavailable


async def tidy_bookings(job: Job[Hotels]) -> None:
    """Go on with today's walk, unless it is done. One that outlasts this job is passed to the next."""
    today = min(job.today, real_today(job))  # a date that is pinned for a trial must not erase anyone early
    ended_by = today - timedelta(job.services.brand.policy.keep_guest_data_days)
    progress = await job.store.read(PROGRESS)
    if progress and progress.data["endedBy"] == str(ended_by):
        return
    if not await Walk(job.host.store, ended_by, job).go(progress, job.seconds_left / 2):
        job.later(tidy_bookings)


def real_today(job: Job[Hotels]) -> date:
    return datetime.now(job.flow.time_zone).date()


def erasing(flow: Flow[Hotels], host: Host, booking: Reservation) -> list[Write]:
    """The writes that take the guest out of a booking, and have the webhook told. Give them to `host.commit`."""
    anonymous = booking.anonymous(host.now(flow.time_zone))
    return [*index.storing(booking, anonymous), *events.about_erasure(flow, host, booking.confirmation)]


@dataclass
class Walk:
    store: Store
    ended_by: date = date.min  # a booking loses its guest if it checks out on this day or before
    job: Job[Hotels] | None = None  # the daily one. Without it, the walk only lists

    async def go(self, progress: Record | None, seconds: float) -> bool:
        """Walk on from where the last one stopped, and say whether the end was reached in time."""
        until = time.monotonic() + seconds
        state: dict[str, object] = {"format": 1, "isIndexed": False, "endedBy": None, "after": "", "hasErased": False}
        state |= progress.data if progress else {}
        waiting: list[Record] = []
        async for record in self.store.scan(BOOKINGS, str(state["after"])):
            if self._is_due(record):
                state["hasErased"] = True
            if self._is_due(record) or not is_listed(record):
                waiting.append(record)
            is_late = time.monotonic() >= until
            if is_late or len(waiting) == AT_ONCE:
                await self._mend(waiting)
                waiting = []
            if is_late:
                with suppress(Conflict):  # another walk has noted how far it came
                    version = progress.version if progress else 0
                    await self.store.commit([Put(PROGRESS, state | {"after": record.key}, version)])
                return False
        await self._mend(waiting)
        if state["hasErased"]:
            await self.store.scrub()
        done = {"format": 1, "isIndexed": True, "endedBy": str(self.ended_by)}
        await self.store.commit([Put(PROGRESS, done, version=None)])
        return True

    def _is_due(self, record: Record) -> bool:
        return record.data["checkOut"] <= str(self.ended_by) and any(map(record.data.get, PERSONAL))

    async def _mend(self, records: Sequence[Record]) -> None:
        for _ in range(ATTEMPTS):
            with suppress(Conflict):
                if writes := await self._writes(records):
                    await (self.job.host if self.job else self.store).commit(writes)
                return
            records = [*(await self.store.read_many([record.key for record in records])).values()]
        raise StoreUnavailable

    async def _writes(self, records: Sequence[Record]) -> list[Write]:
        writes: list[Write] = []
        unlisted: dict[str, list[Write]] = {}  # by the key of the entry for its arrival
        for record in records:
            booking = Reservation.from_record(record)
            if self.job and self._is_due(record):
                writes += erasing(self.job.flow, self.job.host, booking)
            elif not booking.is_listed:
                # The booking itself is left alone, since followers of the stream take any write to it for news.
                entries = index.entries_of(booking)
                unlisted[entries[0].key] = [Check(booking.key, booking.version), *entries]
        listed = await self.store.read_many([*unlisted]) if unlisted else {}
        return writes + [write for key, listing in unlisted.items() if key not in listed for write in listing]
