"""Patients of the clinic, and an audit of its records."""

import asyncio
from collections import Counter
from datetime import date

from clinic.app import app
from clinic.appointments import Appointment, code_in
from frontdesk.testing import Conversation

MONDAY = date(2027, 3, 1)
ANN = "Ann Lee, ann@example.com, March 3"
BO = "Bo Ray, bo@example.com, March 3"
NINE = "Wednesday, March 3, 2027 at 9:00 AM with Dr Okafor"
THREE = "Wednesday, March 3, 2027 at 3:00 PM with Dr Lindqvist"


def patient(*said, **options):
    """A conversation in which these have been said."""
    chat = Conversation(app, today=MONDAY, **options)
    for message in said:
        chat.last = chat.say(message)
    return chat


def book(store, details=ANN, time="9am"):
    return code_in(patient(details, time, "yes", store=store).last.message)


async def audit(store):
    """The appointments, once they are seen to hold exactly the slots that are counted as taken, one each."""
    appointments = [Appointment(**record.data) async for record in store.scan("appointment#")]
    taken = Counter({record.key: record.data["taken"] async for record in store.scan("slot#")})
    assert taken == Counter(appointment.slot.key for appointment in appointments)
    assert set(taken.values()) <= {0, 1}
    return appointments


def booked(store):
    return sorted(map(str, asyncio.run(audit(store))))
