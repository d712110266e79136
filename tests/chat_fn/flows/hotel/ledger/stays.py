"""One hotel with three suites and three doubles, booked straight through the ledger."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from chat_fn.flows.hotel.codes import new_code
from chat_fn.flows.hotel.ledger import Ledger
from chat_fn.flows.hotel.office import Office
from chat_fn.flows.hotel.reservation import Reservation, terms_of
from shared.brand import load_brand
from shared.layers import layer
from shared.pricing import Distances, Quote
from tests.reliability.books import audit

NOW = datetime(2027, 7, 15, 12, tzinfo=UTC)
BRAND = load_brand(layer("data"))
ROOMS = {"suite": 3, "double": 3}


def august(day):
    """Past 31, it is September."""
    return date(2027, 7, 31) + timedelta(day)


def quote(nights, room="suite", rooms=1):
    rate = {"room_type": room, "prices": [100] * nights, "total": 100 * nights * rooms}
    hotel = {"hotel_id": "alder", "hotel_name": "Alder House", "address": "1 Main Street", "amenities": []}
    return Quote(**rate, **hotel, distance_miles=Distances(), rooms=ROOMS)


def stay(first, last, rooms=1, name="Ann Lee", email="ann@example.com", **more):
    terms = terms_of(quote(last - first, rooms=rooms), august(first), august(last), rooms, BRAND)
    return Reservation(confirmation=new_code(), guest={"name": name, "email": email}, booked_at=NOW, **terms, **more)


@dataclass
class Books:
    store: Any

    @property
    def office(self):
        return Office(self.store, NOW)

    def ledger(self, now=NOW, **options):
        return Ledger(self.store, now, **options)

    async def booking(self, reservation):
        """The writes that would make it, or None if the rooms are not free."""
        ledger, nights = self.ledger(), len(reservation.prices)
        free = await ledger.free_rooms([quote(nights)], reservation.check_in, reservation.check_out, reservation.rooms)
        return ledger.booking(reservation, ROOMS["suite"]) if free else None

    async def book(self, *terms, **details):
        reservation = stay(*terms, **details)
        writes = await self.booking(reservation)
        await self.store.commit(writes or [])
        return writes and reservation.confirmation

    async def changing(self, code, first, last, rooms=1, room="suite", **options):
        """The writes that would move it, or None if the rooms are not free."""
        ledger, wanted = self.ledger(**options), quote(last - first, room, rooms)
        before = await ledger.find(code)
        if not await ledger.free_rooms([wanted], august(first), august(last), rooms, held=before):
            return None
        return ledger.change(before, before.requoted(wanted, august(first), august(last), rooms, BRAND), ROOMS[room])[1]

    async def rename(self, code, name, email, **options):
        ledger = self.ledger(**options)
        before = await ledger.find(code)
        _, writes = ledger.change(before, before.model_copy(update={"guest": {"name": name, "email": email}}))
        await self.store.commit(writes)

    async def cancel(self, code, **options):
        ledger = self.ledger(**options)
        await self.store.commit(ledger.cancellation(await ledger.find(code))[1])

    async def allot(self, first, last, rooms):
        await self.office.set_availability("alder", ["suite"], august(first), august(last), rooms)

    async def sold(self, room="suite"):
        """By day of August, once the rooms sold are seen to equal the live bookings."""
        _, sold = await audit(self.store)
        return {(date.fromisoformat(night) - august(0)).days: n for (_, of, night), n in sold.items() if of == room}

    async def found(self, text):
        return [booking.confirmation for booking in (await self.office.search(text)).bookings]

    async def keys(self, prefix):
        return [record.key async for record in self.store.scan(prefix)]
