"""The people of the hotel's simulation: guests who book, change and cancel, and a clerk who closes nights."""

import re
from datetime import date, timedelta

from tests.reliability.books import nights
from tests.reliability.world import PATIENCE, STAFF_KEY, Chat
from tests.support.client import PUZZLE

SUITES = {"alder": 3, "birch": 2, "cedar": 1}
FIRST_NIGHT = date(2027, 8, 29)
STAFF = {"Authorization": f"Bearer {STAFF_KEY}"}


def wish(random):
    """A stay near a month's end, and its number of rooms."""
    check_in = FIRST_NIGHT + timedelta(random.randrange(4))
    return str(check_in), str(check_in + timedelta(random.randint(1, 4))), random.choice([1, 1, 2])


def terms_of(booking):
    return booking["checkIn"], booking["checkOut"], booking["rooms"]


async def clerk(world):
    """Closes a night or cuts it to one room, and may restore it."""
    night = str(FIRST_NIGHT + timedelta(world.random.randrange(6)))
    nights = {"hotelId": world.random.choice([*SUITES]), "roomType": None, "from": night, "to": night}
    for rooms in [world.random.choice([0, 0, 1]), None][: world.random.randint(1, 2)]:
        await world.scheduler.pause(world.random.randrange(80))
        response = await world.request("PUT", "/staff/availability", json=nights | {"rooms": rooms}, headers=STAFF)
        assert response.status_code == 200


class Traveller:
    def __init__(self, world, number):
        self.world, self.code, self.status = world, None, None
        self.guest = {"name": f"Guest Number{number}", "email": f"guest{number}@example.test"}
        self.terms = wish(world.random)

    async def travel(self):
        world = self.world
        await world.scheduler.pause(world.random.randrange(40))
        if booking := await self.shop():
            self.code, self.status = booking["confirmation"], booking["status"]
            assert (await world.request("GET", f"/bookings/{self.code}")).json() == booking
            ways = [self.cancel_by_api, self.cancel_at_desk, self.cancel_in_chat]
            deeds = world.random.sample(ways, world.random.choice([0, 0, 1, 2]))
            deeds += [self.change] if world.chance(0.7) else []
            await world.scheduler.together(*(deed() for deed in deeds))
        world.counts[self.status or "turned away"] += 1

    async def shop(self):
        chat = Chat(self.world, guest=self.guest)
        reply = await chat.say(self.search())
        for _ in range(PATIENCE):
            messages, wanted = self.next_move(reply)
            reply = await chat.say(*messages)
            self.world.counts["closures met"] += "is closed on" in reply["message"]
            if "just sold out" in reply["message"]:
                self.world.counts["apologies"] += 1
                assert any(self.was_short(hotel, self.terms) for hotel in wanted)
            if reply["completed"]:
                await chat.check_nothing_is_lost()
                if booking := reply["view"]["booking"]:
                    assert booking["hotelId"] in wanted
                    assert terms_of(booking) == self.terms
                    self.world.counts["several rooms"] += booking["rooms"] > 1
                return booking
        raise AssertionError(f"The conversation cannot finish: {reply['message']}")

    def next_move(self, reply):
        """What to say, and the hotels that it consents to."""
        world, view = self.world, reply["view"]
        hotels = {offer["number"]: offer["hotelId"] for offer in view["hotels"]}
        if re.search("that matches (is sold out|has fewer)|So I have no room", reply["message"]):
            assert all(self.was_short(hotel, self.terms) for hotel in SUITES)
            return [world.saying("goodbye")], []
        if view["asking"] == "confirm":
            return ["yes"], [hotels[view["pick"]]]
        if not hotels:
            return [self.search()], []
        if world.chance(0.1):
            return [PUZZLE], []
        if world.chance(0.2):
            return [world.saying("the cheapest one")], []
        picks = world.random.sample([*hotels], 2 if len(hotels) > 1 and world.chance(0.2) else 1)
        orders = [world.saying(f"book {n}") for n in picks]
        return orders, [hotels[n] for n in picks]

    def search(self):
        return self.world.saying(f"{_spoken(self.terms)}, search")

    def was_short(self, hotel, terms):
        """Did one of these nights ever have fewer rooms left than this?"""
        *stay, rooms = terms
        return any(self.world.fewest_left.get((hotel, night), SUITES[hotel]) < rooms for night in nights(*stay))

    async def change(self):
        chat, asking, wanted = Chat(self.world), None, wish(self.world.random)
        request = self.world.saying(f"change booking {self.code} to {_spoken(wanted)}")
        for _ in range(PATIENCE):
            reply = await chat.say("yes" if asking == "confirm" else request)
            asking, booking = reply["view"]["asking"], reply["view"]["booking"]
            if booking is None:  # the model was down
                continue
            if terms_of(booking) == wanted:
                self.world.counts["changed"] += wanted != self.terms
                self.terms = wanted
                return
            assert terms_of(booking) == self.terms
            if booking["status"] == "cancelled":
                return
            if "stands as it was" in reply["message"] and "Pricing" not in reply["message"]:
                self.world.counts["changes refused"] += 1
                assert self.was_short(booking["hotelId"], wanted)
                return
        raise AssertionError(f"The change cannot finish: {chat.reply['message']}")

    async def cancel_by_api(self, prefix="", headers=None):
        await self.world.scheduler.pause(self.world.random.randrange(60))
        response = await self.world.request("POST", f"{prefix}/bookings/{self.code}/cancel", headers=headers)
        self.status = response.json()["status"]
        assert self.status == "cancelled"

    async def cancel_at_desk(self):
        await self.cancel_by_api("/staff", STAFF)

    async def cancel_in_chat(self):
        chat, asking = Chat(self.world), None
        request = self.world.saying(f"cancel {self.code}")
        for _ in range(PATIENCE):
            view = (await chat.say("yes" if asking == "cancel" else request))["view"]
            asking = view["asking"]
            if view["booking"] and view["booking"]["status"] == "cancelled":
                self.status = "cancelled"
                return await chat.check_nothing_is_lost()
        raise AssertionError(f"The cancellation cannot finish: {chat.reply['message']}")


def _spoken(terms):
    check_in, check_out, rooms = terms
    return f"{check_in} to {check_out}, {rooms} room{'s' * (rooms > 1)}"
