"""Patients compete for scarce slots, move and cancel, while the store, the diary and the workers all fail."""

import re
from collections import Counter

from chat_fn.adapters.deferred import DeferredMcp
from chat_fn.adapters.dynamodb import DynamoStore
from clinic import diary
from clinic.app import app
from clinic.appointments import code_in
from tests.examples.clinic.patients import audit
from tests.reliability import faults
from tests.reliability.world import AT_ONCE, PATIENCE, Chat, World

DAYS = ["July 19", "July 20"]  # six slots in all
SLOT = re.compile(r"\w+day, July \d+, 2027 at [\d:]+ [AP]M with Dr \w+")


class Clinic(World):
    conversations = 30
    outages = ("store_unavailable", "mcp_unavailable")
    sites = (
        *(faults.READ, faults.READ_MANY, faults.MCP, faults.TURN, faults.BOOKING, faults.MOVE, faults.CANCELLATION),
        *(faults.READ_JOB, faults.EFFECT, faults.FINISH_JOB),
    )
    outcomes = ("booked", "moved", "cancelled", "turned away", "just taken", "changed meanwhile", "jobs run at once")

    def __init__(self, store):
        super().__init__(app, store, {"diary": DeferredMcp.in_process(lambda: diary.server)})
        self.ever_held = set()

    async def check_after(self, site):
        if site in (faults.BOOKING, faults.MOVE, faults.CANCELLATION):
            self.ever_held |= {str(appointment.slot) for appointment in await audit(self.store)}

    async def round(self):
        diary.reminders.clear()
        self.ever_held.clear()
        patients = [Patient(self, f"patient{number}@example.com") for number in range(AT_ONCE)]
        await self.scheduler.run(*(patient.visit() for patient in patients))

        live = {it.code: it for it in patients if it.code and not it.wants_to_cancel}
        appointments = await audit(self.store)
        assert sorted(it.code for it in appointments) == sorted(live)
        for appointment in appointments:
            patient = live[appointment.code]
            assert appointment.email == patient.email
            assert str(appointment.slot) in (patient.slots[1:] or patient.slots)  # two moves may land in either order

        # One reminder for each booking and move that a patient was told of, and no other.
        sent = Counter((email, SLOT.search(text)[0]) for email, text in diary.reminders.values())
        assert sent == Counter((patient.email, slot) for patient in patients for slot in patient.slots)


class Patient:
    def __init__(self, world, email):
        self.world, self.email, self.code, self.slots, self.wants_to_cancel = world, email, None, [], False

    async def visit(self):
        world = self.world
        await world.scheduler.pause(world.random.randrange(300))
        if farewell := await self.talk(f"Ann Lee, {self.email}, {world.random.choice(DAYS)}"):
            self.code = code_in(farewell)
            wishes = world.random.sample(["move it", "move it", "cancel it"], world.random.randint(1, 3))
            self.wants_to_cancel = "cancel it" in wishes
            await world.scheduler.together(*(self.talk(self.code, wish) for wish in wishes))

    async def talk(self, opening, wish=None):
        """Give the last message, or None if the day is full or the appointment has gone."""
        world, chat = self.world, Chat(self.world)
        reply = await chat.say(opening)
        for _ in range(PATIENCE):
            message = reply["message"]
            if "nothing is free" in message:
                world.counts["turned away"] += 1
                return None
            if "can't find" in message:
                assert self.wants_to_cancel and wish != "cancel it"  # another tab got there first
                return None
            before, reply = reply, await chat.say(*self.next_move(reply, wish))
            world.counts["changed meanwhile"] += "has changed in the meantime" in reply["message"]
            if "not enough" in reply["message"]:
                world.counts["just taken"] += 1
                assert SLOT.findall(message)[-1] in world.ever_held
            if reply["completed"]:
                await chat.check_nothing_is_lost()
                self.note_outcome(before, reply["message"])
                return reply["message"]
        raise AssertionError(f"The conversation cannot finish: {reply['message']}")

    def next_move(self, reply, wish):
        random = self.world.random
        match reply["step"]:
            case "pick_slot":
                free = SLOT.findall(reply["message"])
                return random.sample(free, 2 if len(free) > 1 and self.world.chance(0.2) else 1)
            case "manage":
                return [wish]
            case "new_day":
                return [random.choice(DAYS)]
            case "book" | "move" | "cancel":
                return ["yes"]
        raise AssertionError(f"The patient is lost: {reply['message']}")

    def note_outcome(self, read_back, farewell):
        if "is cancelled" in farewell:
            assert self.wants_to_cancel
            self.world.counts["cancelled"] += 1
        else:
            [slot] = SLOT.findall(farewell)
            assert slot == SLOT.findall(read_back["message"])[-1]
            self.slots.append(slot)
            self.world.counts["moved" if self.code else "booked"] += 1


def test_slots_and_reminders_balance_under_every_fault(any_store):
    world = Clinic(any_store)
    if isinstance(any_store, DynamoStore):  # moto is slow, so it plays only the start of the run that meets every fault
        world.conversations, world.sites, world.outcomes = 20, (), ("booked",)
    world.simulate()
