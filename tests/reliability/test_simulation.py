"""Guests compete for scarce rooms while every call that the service makes may fail.

FRONTDESK_SIMULATED sets the number of conversations. Every run is the same, so a failure repeats.
"""

import asyncio
import os
from collections import Counter
from datetime import date, timedelta
from random import Random

import httpx2
from moto.core.model_instances import reset_model_data

from chat_fn.api import create_api
from chat_fn.engine.model import ModelReply
from chat_fn.engine.store import Delete
from frontdesk.testing import call
from tests.api.client import PUZZLE, desk, refusal
from tests.reliability.books import audit, nights, scarce_pricing
from tests.reliability.faults import SITES, Death, Faulty, Scheduler

CONVERSATIONS = int(os.environ.get("FRONTDESK_SIMULATED") or 50)
AT_ONCE = 10
SUITES = {"alder": 2, "birch": 1, "cedar": 1}
PATIENCE = 100  # tries of one request, and turns of one conversation


class World:
    """It is also the model, which makes the calls that each guest's message was meant to bring about."""

    def __init__(self, store, pricing):
        self.store, self.random, self.counts = store, Random(4), Counter()
        self.scheduler = Scheduler(self.random)
        self.faulty = faulty = Faulty(self.scheduler, store, self, pricing, on_sale=self.check_rooms)
        desks = [desk(faulty, faulty, faulty, readers=readers) for readers in ("on", "off")]
        self.clients = [
            httpx2.AsyncClient(transport=httpx2.ASGITransport(create_api(it)), base_url="http://localhost")
            for it in desks
        ]
        self.meanings, self.ever_full = {}, set()

    def chance(self, odds):
        return self.random.random() < odds

    async def respond(self, request):
        heard = [entry.text for entry in request.history if getattr(entry, "role", None) == "user"][-1]
        offered = {tool.name for tool in request.tools}
        calls = [it for it in self.meanings.get(heard, ()) if it.name in offered][:1]
        return ModelReply(text="" if calls else "Portland is lovely.", calls=calls, input_tokens=10)

    async def request(self, method, path, **options):
        """Try until there is an answer that is not worth retrying."""
        for _ in range(PATIENCE):
            self.counts["requests"] += 1
            try:
                response = await self.random.choice(self.clients).request(method, path, **options)
            except Death:
                continue
            if response.status_code >= 500:
                assert refusal(response) == (503, "store_unavailable")
            elif self.chance(0.05):
                self.counts["replies lost"] += 1
            else:
                return response
        raise AssertionError(f"{method} {path} never got through")

    async def check_rooms(self):
        bookings, sold = await audit(self.store)
        assert all(count <= SUITES[hotel] for (hotel, _, _), count in sold.items())
        self.ever_full |= {(hotel, night) for (hotel, _, night), n in sold.items() if n == SUITES[hotel]}
        return bookings

    async def round(self):
        guests = [Traveller(self, f"Guest {number}") for number in range(AT_ONCE)]
        await self.scheduler.run(*(guest.travel() for guest in guests))

        bookings = await self.check_rooms()
        stored = [(it["guest"]["name"], it["confirmation"], it["status"]) for it in bookings]
        assert sorted(stored) == [(it.name, it.code, it.status) for it in guests if it.code]
        records = [record async for record in self.store.scan("")]
        assert sum(it.data["used"] for it in records if it.key.endswith("#bookings")) == len(bookings)
        await self.store.commit([Delete(record.key) for record in records])
        self.ever_full.clear()
        self.counts["conversations"] += AT_ONCE


class Chat:
    """A client that retries, repeats itself, has a second tab, and now and then sends no key."""

    def __init__(self, world, **fields):
        self.world, self.fields, self.reply, self.acknowledged = world, fields, None, {}

    async def say(self, *messages):
        """Send these at once, from the same revision, and return the session's latest reply."""
        world, sends = self.world, []
        for message, *meaning in messages:
            world.meanings[message] = meaning
            key = {} if world.chance(0.1) else {"Idempotency-Key": str(world.random.random())}
            copies = 2 if self.reply and world.chance(0.15) else 1
            world.counts["duplicates"] += copies - 1
            sends += [self._send(message, key) for _ in range(copies)]
        replies = [*filter(None, await world.scheduler.together(*sends))]
        self.reply = replies[0] if replies else (await self._recall())["reply"]
        self.fields = {"session": self.reply["session"], "revision": self.reply["revision"]}
        return self.reply

    async def check_nothing_is_lost(self):
        recalled = await self._recall()
        texts = [entry["text"] for entry in recalled["transcript"]]
        turns = [*zip(texts[::2], texts[1::2], strict=True)]
        assert recalled["reply"]["revision"] == self.reply["revision"]
        for revision, turn in zip(range(self.reply["revision"], 0, -1), reversed(turns), strict=False):
            assert self.acknowledged.get(revision, turn) == turn

    async def _send(self, message, headers):
        body = {"message": message, **self.fields}
        response = await self.world.request("POST", "/chat", json=body, headers=headers)
        if response.status_code != 200:
            assert refusal(response) in [(409, "session_conflict"), (409, "session_completed")]
            self.world.counts["conflicts"] += 1
            return None
        reply = response.json()
        turn = (message, reply["message"])
        assert reply["revision"] == body.get("revision", 0) + 1
        assert self.acknowledged.setdefault(reply["revision"], turn) == turn
        return reply

    async def _recall(self):
        return (await self.world.request("GET", f"/sessions/{self.reply['session']}")).json()


class Traveller:
    def __init__(self, world, name):
        self.world, self.name, self.code, self.status = world, name, None, None
        check_in = date(2027, 8, 29) + timedelta(world.random.randrange(4))
        self.stay = str(check_in), str(check_in + timedelta(world.random.randint(1, 4)))

    async def travel(self):
        world = self.world
        await world.scheduler.pause(world.random.randrange(40))
        if booking := await self.shop():
            self.code, self.status = booking["confirmation"], booking["status"]
            assert (await world.request("GET", f"/bookings/{self.code}")).json() == booking
            ways = world.random.sample([self.cancel_by_api, self.cancel_in_chat], world.random.randint(0, 2))
            await world.scheduler.together(*(cancel() for cancel in ways))
        world.counts[self.status or "turned away"] += 1

    async def shop(self):
        chat = Chat(self.world, context={"guest": {"name": self.name}})
        reply = await chat.say(self.search())
        for _ in range(PATIENCE):
            messages, wanted = self.next_move(reply)
            reply = await chat.say(*messages)
            if "just sold out" in reply["message"]:
                self.world.counts["apologies"] += 1
                assert any(map(self.was_full, wanted))
            if reply["completed"]:
                await chat.check_nothing_is_lost()
                booking = reply["view"]["booking"]
                if booking:
                    assert booking["hotelId"] in wanted
                    assert (booking["checkIn"], booking["checkOut"]) == self.stay
                return booking
        raise AssertionError(f"The conversation cannot finish: {reply['message']}")

    def next_move(self, reply):
        """What to say, with the calls that it means, and the hotels that it consents to."""
        world, view = self.world, reply["view"]
        hotels = {offer["number"]: offer["hotelId"] for offer in view["hotels"]}
        if "Every hotel that matches is sold out" in reply["message"]:
            assert all(map(self.was_full, SUITES))
            return [("goodbye", call("terminate_session"))], []
        if view["asking"] == "confirm":
            return [("yes", call("confirm_booking"))], [hotels[view["pick"]]]
        if not hotels:
            return [self.search()], []
        if world.chance(0.1):
            return [(PUZZLE,)], []
        if world.chance(0.2):
            return [("the cheapest one", call("chosen_hotel", hotel=str(min(hotels))))], []
        picks = world.random.sample([*hotels], 2 if len(hotels) > 1 and world.chance(0.2) else 1)
        return [(f"book {n}", call("chosen_hotel", hotel=str(n))) for n in picks], [hotels[n] for n in picks]

    def search(self):
        check_in, check_out = self.stay
        meaning = call("capture_choices", check_in=check_in, check_out=check_out, search=True)
        return f"{check_in} to {check_out}, search", meaning

    def was_full(self, hotel):
        return any((hotel, night) in self.world.ever_full for night in nights(*self.stay))

    async def cancel_by_api(self):
        self.status = (await self.world.request("POST", f"/bookings/{self.code}/cancel")).json()["status"]
        assert self.status == "cancelled"

    async def cancel_in_chat(self):
        chat, asking = Chat(self.world), None
        for _ in range(PATIENCE):
            request = f"cancel {self.code}", call("find_booking", cancel=True)
            view = (await chat.say(("yes", call("cancel_booking")) if asking == "cancel" else request))["view"]
            asking = view["asking"]
            if view["booking"] and view["booking"]["status"] == "cancelled":
                self.status = "cancelled"
                return await chat.check_nothing_is_lost()
        raise AssertionError(f"The cancellation cannot finish: {chat.reply['message']}")


def test_the_books_balance_under_every_fault(any_store, tmp_path):
    async def simulate():
        while world.counts["conversations"] < CONVERSATIONS:
            await world.round()
            reset_model_data()  # moto keeps every item that it ever made: gigabytes, in a long run

    world = World(any_store, scarce_pricing(tmp_path, SUITES))
    asyncio.run(simulate())

    injected = world.faulty.injected
    print(f"\n{type(any_store).__name__}: {dict(world.counts)}, faults: {injected.total()}")
    assert [(it.name, fault) for it in SITES for fault in it.faults if not injected[it.name, fault]] == []
    assert all(world.counts[it] for it in ["confirmed", "cancelled", "turned away", "apologies", "conflicts"])
