"""Guests compete for scarce rooms, and staff close nights, while every call that the service makes may fail."""

import re
import time
from collections import Counter
from types import SimpleNamespace

from chat_fn.adapters.dynamodb import DynamoStore
from chat_fn.app import app
from chat_fn.engine.model import ModelReply
from chat_fn.flows.hotel import announcing, index, telling
from frontdesk.testing import pointing
from tests.reliability import faults
from tests.reliability.books import audit, scarce_pricing
from tests.reliability.faults import ALLOTMENT, BOOKING, CANCELLATION, CHANGE, Death
from tests.reliability.travellers import SUITES, Traveller, clerk, terms_of
from tests.reliability.world import AT_ONCE, World
from tests.support.client import PUZZLE


class Hotels(World):
    """It is also the model, which points at the whole of each guest's message, and the clock of the mail's leases."""

    sites = (
        *(faults.READ, faults.READ_MANY, faults.LISTED, faults.TURN, faults.TOKENS, faults.MODEL, faults.MCP),
        *(BOOKING, CHANGE, CANCELLATION, ALLOTMENT, faults.READ_JOB, faults.TOLD, faults.MAIL, faults.FINISH_JOB),
    )
    outcomes = (
        *("confirmed", "cancelled", "turned away", "apologies", "conflicts"),
        *("several rooms", "changed", "changes refused", "closures met"),
    )

    def __init__(self, store, pricing):
        super().__init__(app, store, {"pricing": pricing}, model=self)
        self.said, self.sold, self.fewest_left = {PUZZLE, "yes"}, Counter(), {}
        self.clock, self.working = time.time(), 0

    async def respond(self, request):
        if not request.output:
            return ModelReply(text="Portland is lovely.", input_tokens=10)
        heard = max((it for it in self.said if request.history[-1].text.endswith(it)), key=len)
        kind = "asks about city" if heard == PUZZLE else "wants the list"
        return ModelReply(text=pointing((heard, kind, heard)), input_tokens=10)

    def saying(self, message):
        self.said.add(message)
        return message

    def is_news(self, answer):
        return bool(re.match(r"Booking \S+ is (cancelled|confirmed)\.", answer))

    async def gather(self, *works, return_exceptions):
        """As asyncio's, with the scheduler choosing the order."""

        async def outcome(work):
            try:
                return await work
            except (Death, Exception) as failure:
                return failure

        return await self.scheduler.together(*map(outcome, works))

    async def _work(self, key, attempt):
        """A lease outlasts any live worker, so time passes only while there is none. A queue waits for that."""
        while attempt > 1 and self.working:
            await self.scheduler.pause()
        if not self.working:
            self.clock += 2 * telling.LEASE_SECONDS
        self.working += 1
        try:
            return await super()._work(key, attempt)
        finally:
            self.working -= 1

    async def check_after(self, site):
        if site in (BOOKING, CHANGE, CANCELLATION, ALLOTMENT):
            await self.check_rooms()

    async def check_rooms(self):
        """Rooms sold equal live bookings, and no commit has sold a room beyond a night's allotment."""
        bookings, sold = await audit(self.store)
        allotted = {}
        async for record in self.store.scan("rooms#"):
            _, hotel, month = record.key.split("#")
            for name, rooms in record.data.get("allotments", {}).items():
                allotted[hotel, "suite", f"{month}-{name[-2:]}"] = rooms
        for room in {*sold, *allotted}:
            hotel, _, night = room
            left = allotted.get(room, SUITES[hotel]) - sold[room]
            assert left >= 0 or sold[room] <= self.sold[room]
            self.fewest_left[hotel, night] = min(left, self.fewest_left.get((hotel, night), left))
        self.sold = sold
        return bookings

    async def check_index(self, bookings):
        places = {it["guest"]["email"]: f"{it['checkIn']}#{it['confirmation']}" for it in bookings}
        assert [place for place, _ in await self.store.listed(index.ARRIVALS)] == sorted(places.values())
        entries = [record.key async for record in self.store.scan("entry#email")]
        assert sorted(entries) == sorted(f"entry#{index.email_heading(email)}#{it}" for email, it in places.items())

    def check_mail(self, bookings):
        """Each guest's mails never go back to older terms, and the last tells how the booking stands."""
        heard = {}
        for mail in filter(lambda mail: mail.calendar, self.faulty.mails):
            revision = int(re.search(r"SEQUENCE:(\d+)", mail.calendar)[1])
            assert revision >= heard.get(mail.to, (0, False))[0]
            heard[mail.to] = revision, "is cancelled" in mail.subject
        assert heard == {it["guest"]["email"]: (it["revision"], it["status"] == "cancelled") for it in bookings}
        assert {mail.about for mail in self.faulty.mails if not mail.calendar} == heard.keys()  # the hotel's

    async def round(self):
        guests = [Traveller(self, number) for number in range(AT_ONCE)]
        await self.scheduler.run(*(guest.travel() for guest in guests), clerk(self), clerk(self))

        bookings = await self.check_rooms()
        stored = [(it["guest"]["name"], it["confirmation"], it["status"], terms_of(it)) for it in bookings]
        assert sorted(stored) == [(it.guest["name"], it.code, it.status, it.terms) for it in guests if it.code]
        days = [record async for record in self.store.scan("day#")]
        assert sum(it.data["used"] for it in days if it.key.endswith("#bookings")) == len(bookings)
        await self.check_index(bookings)
        self.check_mail(bookings)
        for seen in self.sold, self.fewest_left, self.faulty.mails:
            seen.clear()


def test_the_books_balance_under_every_fault(any_store, tmp_path, monkeypatch):
    pricing = scarce_pricing(tmp_path, SUITES)
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(tmp_path / "data"))
    world = Hotels(any_store, pricing)
    monkeypatch.setattr(announcing, "asyncio", SimpleNamespace(gather=world.gather))
    monkeypatch.setattr(telling, "time", SimpleNamespace(time=lambda: world.clock))
    if isinstance(any_store, DynamoStore):  # moto is slow, so it plays only the start of the run that meets every fault
        world.conversations, world.sites, world.outcomes = 20, (), ("changed", "several rooms", "cancelled")
    world.simulate()
