"""A small brand whose prices can be worked by hand, and its desk."""

import asyncio
import json
import shutil
from datetime import UTC, date, datetime, timedelta

from fastapi.testclient import TestClient

from chat_fn.api import create_api
from chat_fn.flows.hotel.codes import new_code
from chat_fn.flows.hotel.ledger import Ledger, Reservation
from shared.layers import layer
from tests.support.client import Guest, desk

KEY = "a-staff-key-that-is-long-enough"
STAFF = {"Authorization": f"Bearer {KEY}"}
ANN = {"name": "Ann Lee", "email": "ann@example.com"}
YEAR = {"from": "2027-01-01", "to": "2027-12-31"}
DATES = {
    "alder-house": [
        {"room": "one bed", **YEAR, "price": 100},
        {"room": "suite", **YEAR, "price": 250},
        {"from": "2027-09-10", "to": "2027-09-11", "minStay": 3},
        {"from": "2027-09-20", "to": "2027-09-20", "closed": True},
    ]
}
CHARGES = [{"label": "City tax", "amount": 2, "per": "guest night"}]


def write_data(folder):
    """The sample, in which Alder House has 40 rooms with one bed at 100, and 4 suites at 250."""
    data = shutil.copytree(layer("data"), folder / "data")
    (data / "dates.json").write_text(json.dumps(DATES))
    (data / "charges.json").write_text(json.dumps(CHARGES))
    return data


def reservation(check_in="2027-08-05", nights=2, rooms=1, room_type="one bed", guest=ANN, guests=2, **more):
    arrival, price, tax = date.fromisoformat(check_in), 250 if room_type == "suite" else 100, 2 * guests * nights
    fields = {
        "confirmation": new_code(),
        "hotel_id": "alder-house",
        "hotel_name": "Alder House",
        "address": "214 SW Quillwort Street, Portland, OR",
        "room_type": room_type,
        "rooms": rooms,
        "check_in": arrival,
        "check_out": arrival + timedelta(nights),
        "prices": [price] * nights,
        "charges": [{"label": "City tax", "amount": tax}],
        "total": price * nights * rooms + tax,
        "currency": "USD",
        "guest": guest,
        "guests": guests,
        "booked_at": datetime(2027, 7, 1, 17, 30, tzinfo=UTC),
        "cancel_by": datetime.fromisoformat(f"{check_in}T22:00Z") - timedelta(1),
    }
    return Reservation(**fields | more)


async def store_all(store, reservations):
    for each in reservations:
        await store.commit(Ledger(store, each.booked_at).booking(each, 10_000))
    return [each.confirmation for each in reservations]


class Hotel:
    def __init__(self, store, pricing=None, **settings):
        self.store, self.wired = store, desk(store, pricing, staff_key=KEY, **settings)
        self.api = create_api(self.wired)
        self.public, self.staff = TestClient(self.api), TestClient(self.api, headers=STAFF)

    def book(self, *args, **fields):
        return self.hold([reservation(*args, **fields)])[0]

    def hold(self, reservations):
        return asyncio.run(store_all(self.store, reservations))

    def chat(self, *messages, guest=None):
        """A conversation, after which every job has run."""
        visitor = Guest(self.public)
        visitor.say(context={"guest": guest})
        for message in messages:
            visitor.reply = visitor.say(message)
        self.run_jobs()
        return visitor

    def run_jobs(self, order=list):
        async def run():
            while tickets := await self.wired.worker.waiting():
                for ticket in order(tickets):
                    await self.wired.worker.run(ticket.key)

        asyncio.run(run())

    def get(self, path, **query):
        return _answer(self.staff.get(f"/staff/{path}", params=query))

    def post(self, path, **body):
        return _answer(self.staff.post(f"/staff/{path}", json=body))

    def allot(self, first, last, rooms, room_type=None):
        body = {"hotelId": "alder-house", "roomType": room_type, "from": first, "to": last, "rooms": rooms}
        return _answer(self.staff.put("/staff/availability", json=body))

    def codes(self, **query):
        return [booking["confirmation"] for booking in self.get("bookings", **query)["bookings"]]

    def nights(self, figure, room_type="one bed", month="2027-08"):
        """One figure of the calendar, by the day of the month."""
        nights = self.get("availability", hotelId="alder-house", month=month)["nights"]
        return {int(it["night"][8:]): r[figure] for it in nights for r in it["rooms"] if r["roomType"] == room_type}

    def sold(self, room_type="one bed", month="2027-08"):
        return {day: sold for day, sold in self.nights("sold", room_type, month).items() if sold}

    def mail(self):
        self.run_jobs()
        return self.get("mail")["mail"]


def _answer(response):
    assert response.status_code == 200, response.text
    return response.json()
