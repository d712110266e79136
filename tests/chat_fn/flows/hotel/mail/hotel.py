"""The hotel's API with its jobs held back, so that a test decides when and in which order they run."""

import asyncio

from fastapi.testclient import TestClient
from icalendar import Calendar

from chat_fn.api import create_api
from chat_fn.flows.hotel.ledger import Ledger
from chat_fn.flows.hotel.notices import Notices
from chat_fn.jobs import attempt_job
from frontdesk.testing import MemoryStore
from tests.support.client import Guest, desk

SENDER, GUEST, STAFF = "bookings@fernhollow.example", "ann@example.com", "stay@fernhollow.example"
WEBHOOK_KEY = "whsec_" + "c2VjcmV0" * 4


class Hotel:
    def __init__(self, **settings):
        self.store = MemoryStore()
        self.desk = desk(self.store, staff_key="staff", **settings)
        self.host, self.flow = self.desk.conversations.host, self.desk.conversations.flows[0]
        self.client = TestClient(create_api(self.desk))
        self.asked_for = []  # the keys of jobs, in order
        self.host.on_jobs = self.asked_for.extend

    def book(self, **fields):
        return Guest(self.client).book(**fields)

    def cancel(self, code):
        assert self.client.post(f"/bookings/{code}/cancel").is_success

    def change(self, code, **details):
        """Store any details at all, even those that the chat would refuse."""

        async def change():
            ledger = Ledger(self.store, self.host.now())
            before = await ledger.find(code)
            _, writes = ledger.change(before, before.model_copy(update=details))
            await self.host.commit([*writes, *Notices(self.flow, self.host).about(code, "changed")])

        asyncio.run(change())

    def attempt(self, key):
        return attempt_job(self.desk.worker, key, 1)

    def run_jobs(self):
        """Attempt each job once, and give the outcomes of those that were not done before."""
        attempts = [asyncio.run(self.attempt(key)) for key in self.asked_for]
        return [attempt.outcome for attempt in attempts if attempt.outcome != "already_done"]


def text_of(message):
    return message.get_body().get_content()


def calendar_of(message):
    [attachment] = message.iter_attachments()
    calendar = Calendar.from_ical(attachment.get_content())
    assert attachment.get_param("method") == calendar["METHOD"]
    return calendar
