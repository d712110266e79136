"""An author's slips: each works as meant, or fails with its cause and commits nothing."""

import asyncio
from datetime import date, time
from zoneinfo import ZoneInfo

import pytest

from chat_fn.engine import Card, Confirm, Count, End, FlowError, Form, Items, Menu, PersonName, Put, Table

from chat_fn.engine import direct, go, tool  # isort: skip
from chat_fn.engine.errors import McpUnavailable
from frontdesk.testing import Conversation
from tests.chat_fn.engine.flows import Prompted, flow_of


async def forgetful(self, turn, *_):
    turn.stage(Count("hires", {"made": 1}))
    go(End)


class Hire(Confirm):
    confirmed = declined = forgetful


class Who(Form):
    name: PersonName
    submitted = forgetful


class Pick(Menu[str]):
    chosen = forgetful

    async def choices(self, turn):
        return ["City", "Cargo"]


class Take(Prompted):
    def pending_question(self, turn):
        return direct("Ready?")

    def read(self, turn):
        return self.take.call()

    @tool
    async def take(self, turn):
        """Take it."""
        await forgetful(self, turn)


@pytest.mark.parametrize(("step", "message"), [(Hire, "yes"), (Hire, "no"), (Who, "Ann Lee"), (Pick, "1"), (Take, "x")])
def test_a_forgotten_return_commits_nothing(step, message):
    chat = Conversation(flow_of(step))
    before = chat.say().revision
    with pytest.raises(FlowError, match="is a `return` missing"):
        chat.say(message)
    assert (asyncio.run(chat.store.read("hires")), chat.recall().revision) == (None, before)


def entering(hook):
    class Enter(Prompted):
        async def on_enter(self, turn):
            return hook(turn)

    return Conversation(flow_of(Enter))


def test_terms_of_any_type_are_read_back_and_can_be_agreed_to():
    class Terms(Confirm):
        def terms(self, turn):
            return {"Hours": 3, "Helmet": True, "Note": None, "Day": date(2027, 3, 3), "At": time(9)}

        async def confirmed(self, turn):
            return go(End).with_state(reply="Hired.")

    chat = Conversation(flow_of(Terms))
    facts = "- Hours: 3\n- Helmet: yes\n- Note: none\n- Day: Wednesday, March 3, 2027\n- At: 9:00 AM"
    assert facts in chat.say().message
    assert chat.say("yes").message == "Hired."


def test_blocks_spell_their_values():
    chat = entering(lambda turn: direct(Table(["Bike", 2027], [["City", 5]]), Items([False]), Card("Sizes", {1: 2.5})))
    chat.say()
    assert chat.recall().blocks == [
        Table(["Bike", "2027"], [["City", "5"]]),
        Items(["no"], numbers=[]),
        Card("Sizes", {"1": "2.5"}),
    ]


@pytest.mark.parametrize("reply", [direct("Hi", asking=5), direct(Card("Bike", {}, kind=5)), direct("Hi", 5)])
def test_a_reply_that_could_not_be_loaded_again_is_not_stored(reply):
    with pytest.raises(FlowError, match="cannot be loaded again: reply"):
        entering(lambda turn: reply).say()


def test_a_route_from_on_enter_is_taken():
    assert entering(lambda turn: go(End).with_state(reply="Closed.")).say().message == "Closed."


def test_a_child_that_replies_on_entering_needs_no_model():
    class Child(Prompted):
        async def on_enter(self, turn):
            return direct("Known already.")

    class Parent(Prompted):
        async def decide(self, turn):
            await turn.run(Child)
            return direct("Done.")

    assert Conversation(flow_of(Parent, Child)).say().message == "Done."


def test_a_time_zone_is_a_tzinfo():
    flow = flow_of(Who)
    flow.time_zone = ZoneInfo("Europe/London")
    assert Conversation(flow).say().success
    flow.time_zone = "Europe/London"
    with pytest.raises(FlowError, match=r"Sample\.time_zone must be a tzinfo, such as ZoneInfo"):
        Conversation(flow)


@pytest.mark.parametrize(
    ("member", "value", "fault"),
    [("terms", forgetful, "terms must be a plain `def`"), ("things", ("bike", "hire"), "things must be one string")],
)
def test_a_member_of_the_wrong_kind_is_refused_before_any_turn(member, value, fault):
    with pytest.raises(FlowError, match=fault):
        Conversation(flow_of(type("Slip", (Hire,), {member: value, "__module__": __name__})))


def test_a_value_that_no_record_holds_is_named():
    chat = entering(lambda turn: turn.stage(Put("hire#1", {"legs": [{"day": date(2027, 3, 3)}]})))
    with pytest.raises(FlowError, match=r'the date in data\.legs\.day: .* model_dump\(mode="json"\)'):
        chat.say()


def test_an_unknown_server_s_message_says_where_to_name_it():
    with pytest.raises(McpUnavailable, match=r"App\(mcp="):
        entering(lambda turn: turn.mcp("locks")).say()
