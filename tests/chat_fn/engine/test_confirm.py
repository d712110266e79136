"""Consent, menus and repairs, on a flow that holds one of a few seats."""

import asyncio

import pytest

from chat_fn.engine import Confirm, Count, End, Flow, Form, Menu, PersonName, Put, direct, go, tool
from frontdesk.sqlite import SqliteStore
from frontdesk.testing import Conversation, ScriptedModel, call
from tests.chat_fn.engine.flows import Prompted, flow_of


class Who(Form):
    name: PersonName

    async def submitted(self, turn):
        return go(Seat)


class Seat(Menu[str]):
    async def choices(self, turn):
        return turn.services["seats"]

    async def chosen(self, turn, item):
        return go(Hold).with_state(name=turn.state(Who).name, seat=item)


class Hold(Confirm):
    name: str
    seat: str

    def terms(self, turn):
        return super().terms(turn) | {"Price": turn.services["price"]}

    async def confirmed(self, turn):
        turn.stage(Put(f"held#{self.name}", {"seat": self.seat}))
        turn.stage(Count(f"seat#{self.seat}", {"taken": 1}, limit=1), if_full=go(Seat))
        return go(End).with_state(reply=f"{self.name} has the {self.seat}.")


class Theatre(Flow):
    """I hold theatre seats."""

    name, steps = "theatre", (Who, Seat, Hold)

    @tool
    async def book(self, turn) -> object:
        """Book the stalls."""
        return go(Hold).with_state(name="Ann Lee", seat="stalls").with_message("yes")


def theatre(*said, script=None, seats=("stalls", "balcony"), **options):
    model = None if script is None else ScriptedModel(*script)
    chat = Conversation(Theatre({"seats": seats, "price": "$20"}), model, **options)
    for message in None, *said:
        chat.last = chat.say(message)
    return chat


def held(chat):
    async def read():
        return {record.key: record.data["seat"] async for record in chat.store.scan("held#")}

    return asyncio.run(read())


READ_BACK = ("Ann Lee", "1")


def test_the_terms_are_read_back():
    assert theatre(*READ_BACK).last.message.splitlines()[1:] == [
        *("- Name: Ann Lee", "- Seat: stalls", "- Price: $20"),
        *("", "Shall I book this? Reply YES to book."),
    ]


@pytest.mark.parametrize(
    "said",
    [["yes"], ["Yes, book it"], ["sounds good"], ["that's correct"], ["help", "yes"], ["hmm", "ok", "book it"]],
)
@pytest.mark.parametrize("readers", [True, False])
def test_a_yes_acts(said, readers):
    chat = theatre(*READ_BACK)
    chat.host.readers = readers
    assert [chat.say(message) for message in said][-1].completed
    assert held(chat) == {"held#Ann Lee": "stalls"}


@pytest.mark.parametrize(
    "said",
    [
        *([it] for it in ["No, do not book", "good, thanks", "looks nice", "continue", "yeah, right", "yes?"]),
        *([it] for it in ["yes, cancel it", "yes, if it's near the exit"]),
        ["help", "sounds good"],
        ["is it far from the stage?", "ok"],
        ["no", "yes"],
        ["start over", "yes"],
    ],
)
def test_nothing_else_does(said):
    assert held(theatre(*READ_BACK, *said)) == {}


@pytest.mark.parametrize("message", ["No, do not book", "yes"])
@pytest.mark.parametrize("tool", ["book", "confirmed"])
def test_no_model_can_act(message, tool):
    chat = theatre(script=[call(tool), "You're booked!"], readers=False)
    assert "booked" not in chat.say(message).message
    assert held(chat) == {}


def test_changed_terms_need_a_new_yes():
    chat = theatre(*READ_BACK)
    chat.conversations.flows[0].services["price"] = "$25"
    assert ("$25" in chat.say("yes").message, held(chat)) == (True, {})
    assert not chat.say("ok").completed
    assert chat.say("yes").completed


def test_a_detail_is_corrected_from_a_later_step():
    assert held(theatre(*READ_BACK, "actually my name is Anne Lee", "yes")) == {"held#Anne Lee": "stalls"}
    assert held(theatre(*READ_BACK, "the balcony instead", "yes")) == {"held#Ann Lee": "balcony"}


def test_no_and_back_go_back_one_question_at_a_time():
    chat = theatre(*READ_BACK)
    assert [chat.say(it).step for it in ["no", "go back", "continue", "back", "back"]] == [
        *("seat", "who", "seat", "who", "who")
    ]


@pytest.mark.parametrize("depth", range(3))
@pytest.mark.parametrize(("message", "answer"), [("help", "I hold theatre seats."), ("talk to a person", "flagged")])
def test_the_pending_question_follows_a_side_answer(depth, message, answer):
    chat = theatre(*READ_BACK[:depth])
    question = chat.last.message.split("\n\n")[-1]
    assert chat.say("say that again").message == chat.last.message
    reply = chat.say(message)
    assert (answer in reply.message, reply.message.endswith(question)) == (True, True)
    assert reply.handoff == ("person" in message)


def test_a_model_s_question_follows_side_answers_too():
    with Conversation(flow_of(Prompted), ScriptedModel("Which size?")) as chat:
        chat.say("hi")
        replies = [chat.say(message).message for message in ["help", "repeat that", "a human please", "go back"]]
    assert [reply.split("\n\n")[1:] for reply in replies] == [["Which size?"]] * 4


def test_a_menu_refuses_what_is_not_on_it_and_goes_back_when_empty():
    assert "isn't on the list" in theatre("Ann Lee", "7").last.message
    for words in ("none of those work", "cancel", "never mind"):
        assert theatre("Ann Lee", words).last.step == "who"
    reply = theatre("Ann Lee", seats=()).last
    assert ("nothing to choose from" in reply.message, reply.step) == (True, "who")


def test_the_flow_hears_of_a_full_count_and_keeps_none_of_that_turn():
    store = SqliteStore(":memory:")
    late = theatre("Bo Wu", "stalls", store=store)
    theatre(*READ_BACK, "yes", store=store)
    reply = late.say("yes")
    assert (reply.step, reply.message.startswith("I'm sorry, there is not enough")) == ("seat", True)
    assert "Bo Wu has" not in reply.message
    assert held(late) == {"held#Ann Lee": "stalls"}
    assert [late.say(it) for it in ["2", "yes"]][-1].message == "Bo Wu has the balcony."


def test_back_does_not_lead_to_what_was_done():
    class Pay(Confirm):
        action = "pay"

        async def confirmed(self, turn):
            return go(Paid)

    class Paid(Prompted):
        def pending_question(self, turn):
            return direct("Anything else?", handoff=True)

    chat = Conversation(flow_of(Pay, Paid))
    replies = [chat.say(it) for it in [None, "yes, pay it", "back"]]
    assert [(it.step, it.handoff) for it in replies] == [("pay", False), ("paid", True), ("paid", True)]
