"""What must happen once, or not at all, however a flow is put together."""

import asyncio
from contextlib import suppress
from typing import ClassVar

import pytest

from chat_fn import App
from chat_fn.engine import Confirm, Count, End, Flow, FlowError, Form, Menu, PersonName, Phone, Put, Step

from chat_fn.engine import Options, direct, go, subflow  # isort: skip
from chat_fn.engine.errors import WriteConflict
from chat_fn.engine.runtime.worker import JOB_ATTEMPTS, Worker
from frontdesk.testing import Conversation
from tests.chat_fn.engine.flows import Prompted, flow_of


async def settle(job) -> str:
    job.stage(Count("seats", {"taken": 1}, limit=job.services["seats"]))
    return job.services["name"]


class Receipt(Prompted):
    def pending_question(self, turn):
        return direct("Anything else?")

    async def without_model(self, turn):
        return turn.aside()


class Print(Step):
    async def decide(self, turn):
        return go(End)


class Printing(Flow):
    name, steps = "printing", (Print,)


class Pay(Confirm):
    action = "pay"

    async def confirmed(self, turn):
        turn.stage(Count("payments", {"made": 1}))
        match turn.services["then"]:
            case "wait":
                turn.wait_for(settle)
            case "subflow":
                return subflow(Printing)
        return direct("Paid.")

    async def on_results(self, turn, results):
        turn.show(f"Settled: {results}")
        return go(Receipt)

    async def on_return(self, turn, result):
        return go(Receipt)


class Till(Flow):
    name, steps, jobs, subflows = "till", (Pay, Receipt), (settle,), (Printing,)


def paid(then, seats=1):
    chat = Conversation(Till({"then": then, "seats": seats, "name": "till"}))
    chat.say()
    chat.say("yes")
    return chat


@pytest.mark.parametrize("then", ["stay", "wait", "subflow"])
def test_one_read_back_is_acted_on_once(then):
    chat = paid(then)
    chat.run_jobs()
    for message in "back", "yes", "back", "yes":
        assert "Reply YES" not in chat.say(message).message
    assert asyncio.run(chat.store.read("payments")).data["made"] == 1


def test_a_waiting_user_hears_of_a_job_whose_writes_never_land():
    chat = paid("wait", seats=0)
    assert chat.say("talk to a person").handoff
    worker = Worker(chat.conversations)
    [ticket] = asyncio.run(worker.waiting())
    for attempt in range(1, JOB_ATTEMPTS + 1):
        with suppress(WriteConflict):
            asyncio.run(worker.run(ticket.key, attempt))
    assert chat.recall().message.startswith("Settled: [None]")


def test_a_shared_subflow_s_job_has_its_own_caller_s_services():
    class Call(Step):
        async def decide(self, turn):
            return subflow(Till)

    def caller(name):
        flow = type("Caller", (Flow,), {"name": name, "steps": (Call,), "subflows": (Till,)})
        return flow({"then": "wait", "seats": 1, "name": name})

    chat = Conversation(App([caller("first"), caller("second")]))
    chat.flow = "second"
    chat.say()
    chat.say("yes")
    chat.run_jobs()
    assert chat.recall().message.startswith("Settled: ['second']")


def test_a_child_that_fails_leaves_nothing_behind():
    class Spoil(Prompted):
        async def on_enter(self, turn):
            turn.stage(Put("half#done", {}))
            raise OSError

    class Parent(Prompted):
        async def on_crossing(self, turn, message, prior):
            [failure] = await asyncio.gather(turn.run(Spoil), return_exceptions=True)
            return direct(type(failure).__name__)

    chat = Conversation(flow_of(Parent, Spoil))
    assert (chat.say().message, asyncio.run(chat.store.read("half#done"))) == ("OSError", None)


class Who(Form):
    name: PersonName

    async def submitted(self, turn):
        return go(Choose)


class WhoAndPhone(Who):
    options = Options(name="who")

    phone: Phone


class Choose(Menu[str]):
    CHOICES: ClassVar = ["Keep it", "Drop it"]

    async def choices(self, turn):
        return self.CHOICES

    async def chosen(self, turn, item):
        return go(End).with_state(reply=item)


def test_a_form_that_gains_a_field_after_it_was_submitted_starts_the_session_afresh():
    before = Conversation(flow_of(Who, Choose))
    before.say("I'm Ann Lee")
    chat = Conversation(flow_of(WhoAndPhone, Choose), store=before.store)
    chat.session = before.session
    assert "start our conversation again" in chat.say("1").message


def test_an_item_that_sounds_like_a_no_can_be_picked():
    chat = Conversation(flow_of(Who, Choose))
    assert [chat.say(message) for message in ["I'm Ann Lee", "keep it"]][-1].message == "Keep it"


def test_a_field_may_have_an_everyday_name_but_not_a_hook_s():
    class Ask(Form):
        question: str

        async def submitted(self, turn):
            return go(End).with_state(reply=self.question)

    chat = Conversation(flow_of(Ask))
    assert [chat.say(message) for message in [None, "my tap drips"]][-1].message == "my tap drips"

    with pytest.warns(UserWarning, match="shadows"):

        class Sign(Pay):
            terms: str = ""

    with pytest.raises(FlowError, match="Sign cannot have a field `terms`"):
        Conversation(flow_of(Sign))
