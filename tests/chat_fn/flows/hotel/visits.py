"""Whole visits to the small brands: a guest who goes on talking after a booking, as on the page."""

import asyncio
from datetime import date, datetime

from chat_fn.flows.hotel.ledger import reservations
from chat_fn.flows.hotel.office import Office
from frontdesk.testing import Conversation
from harness.reference import CONTEXT

TODAY = date(2027, 1, 2)


class Post:
    """A mail server that keeps what it is sent."""

    def __init__(self):
        self.sent = []

    async def send(self, mail):
        self.sent.append(mail)


class Visit(Conversation):
    def __init__(self, *said, context=CONTEXT, mail=None, **options):
        super().__init__("hotel", today=TODAY, **options)
        self.host.mail, self.context, self.last = mail, context, None
        self.tell(*said)

    def tell(self, *said):
        """Say each in turn, and give the last reply."""
        for message in said:
            after = self.session if self.last and self.last.completed else None
            self.session = None if after else self.session
            self.last = self.say(message, after=after, context=None if self.last else self.context)
        return self.last

    def at(self, moment):
        self.host.pinned_time = datetime.fromisoformat(moment)
        return self

    @property
    def code(self):
        return self.last.view["booking"]["confirmation"]

    @property
    def bookings(self):
        """All that the store holds, by check-in."""

        async def read():
            return [it async for it in reservations(self.store)]

        return sorted(asyncio.run(read()), key=lambda it: it.check_in)

    def sold(self, hotel_id, room_type):
        """The rooms sold on each day of March that has any."""
        office = Office(self.store, self.host.now())
        nights = asyncio.run(office.calendar(hotel_id, {room_type: 9}, date(2027, 3, 1), date(2027, 3, 31)))
        return {it.night.day: it.sold for it in nights[room_type] if it.sold}

    def close(self, hotel_id, room_types, night):
        """As the staff do at the desk."""
        asyncio.run(Office(self.store, self.host.now()).set_availability(hotel_id, room_types, night, night, 0))


def words(reply):
    """The message, with plain spaces in its amounts."""
    return reply.message.replace("\xa0", " ").replace("\u202f", " ")


def offered(reply):
    return [(it["hotelId"], it["roomType"], it["total"]) for it in reply.view["hotels"]]
