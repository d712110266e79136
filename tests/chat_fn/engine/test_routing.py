"""Routes and hooks, on small flows made for the purpose."""

import asyncio
from typing import Any

import pytest

from chat_fn.engine import (
    Direct,
    End,
    Flow,
    FlowError,
    Go,
    Options,
    Stay,
    Step,
    Turn,
    direct,
    go,
    parse_json,
    stay,
    tool,
)  # fmt: skip
from chat_fn.engine.errors import TurnTimeout
from frontdesk.testing import Conversation, ModelUnavailable, ScriptedModel, call
from tests.chat_fn.engine.flows import Prompted, flow_of


class Logged(Prompted):
    async def on_enter(self, turn):
        turn.services.append(f"enter {self.step_name()} {dict(self)}")

    async def on_exit(self, turn):
        turn.services.append(f"exit {self.step_name()}")

    async def on_crossing(self, turn, message, prior):
        turn.services.append(f"cross {prior and prior.step_name()} {message}")
        return message


class Second(Logged):
    count: int = 0

    @tool
    async def finish(self, turn: Turn) -> Go[End]:
        """Finish."""
        return go(End).with_state(reply="Fixed.").with_prompt("Say goodbye.")


class First(Logged):
    def read(self, turn):
        return self.onward.call(7) if turn.text == "seven" else None

    @tool
    async def onward(self, turn: Turn, count: int) -> Go[Second] | Stay | Direct:
        """Move on."""
        if count < 0:
            return stay("Too few.")
        if count == 0:
            return direct("None, then.", suggestions=["One"])
        route = go(Second).with_state(count=count).with_message(turn.text)
        return route.with_prompt("Be brief.").with_content_type("text/markdown")


def two_steps(*script, **options):
    log = []
    return Conversation(flow_of(First, Second, services=log), ScriptedModel(*script), **options), log


def test_hooks_run_in_the_documented_order_and_see_the_handed_state():
    chat, log = two_steps("Seven it is.")
    with chat:
        reply = chat.say("seven")
    assert log == ["enter first {}", "cross None seven", "exit first", "enter second {'count': 7}", "cross first seven"]
    assert (reply.step, reply.message, reply.content_type) == ("second", "Seven it is.", "text/markdown")


def test_with_prompt_reaches_one_model_call():
    chat, _ = two_steps("One.", "Two.")
    with chat:
        chat.say("seven")
        chat.say("and?")
    assert [it.instructions for it in chat.host.model.requests] == ["Help.\n\nBe brief.", "Help."]


def test_readers_can_be_turned_off():
    chat, _ = two_steps("Hm?", readers=False)
    with chat:
        assert chat.say("seven").step == "first"


def test_stay_gives_the_model_feedback_and_direct_ends_the_turn():
    chat, _ = two_steps(call("onward", count=-1), call("onward", count=0))
    with chat:
        reply = chat.say("some")
    assert chat.host.model.requests[1].history[-1].results[0].output == "Too few."
    assert (reply.message, [*reply.suggestions], reply.usage.model_calls) == ("None, then.", ["One"], 2)


@pytest.mark.parametrize(
    ("bad", "feedback"),
    [
        (call("onward", count="many"), "count: Input should be a valid integer"),
        (call("onward"), "count: Field required"),
        (call("onward", count=1, more=2), "more: Extra inputs"),
        (call("fly"), "No such tool. Tools: onward."),
    ],
)
def test_a_bad_call_goes_back_to_the_model(bad, feedback):
    chat, _ = two_steps(bad, "Sorry.")
    with chat:
        assert chat.say("go").step == "first"
    assert feedback in chat.host.model.requests[1].history[-1].results[0].output


def test_of_several_calls_the_first_transition_wins_and_each_gets_a_result():
    chat, log = two_steps([call("onward", count=-1), call("onward", count=1), call("onward", count=2)], "Hi.")
    with chat:
        chat.say("go")
    results = [event.detail["result"] for event in chat.trace.events if event.kind == "call"]
    assert [result.split(":")[0] for result in results] == ["Too few.", "Done.", "Not run"]
    assert "enter second {'count': 1}" in log


@pytest.mark.parametrize(("line", "said"), [("So long!", "So long!"), (ModelUnavailable(), "Fixed.")])
def test_the_terminal_step_words_its_instruction_if_it_can_and_keeps_the_content_type(line, said):
    chat, _ = two_steps("Hi.", call("finish"), line)
    with chat:
        chat.say("seven")
        reply = chat.say("bye")
    assert (reply.completed, reply.message, reply.content_type) == (True, said, "text/markdown")
    last = chat.host.model.requests[-1]
    assert (last.instructions, last.history, last.tools) == ("Say goodbye.", [], [])


def test_a_model_that_loops_is_stopped_and_nothing_is_applied():
    chat, _ = two_steps("Hello.", *[call("onward", count=-1)] * 6, "Back.")
    with chat:
        chat.say("hi")
        with pytest.raises(ModelUnavailable):
            chat.say("loop")
        assert chat.say("again").revision == 2


def test_a_model_that_hangs_is_stopped_at_the_deadline():
    class Hanging:
        async def respond(self, request):
            await asyncio.Event().wait()

    chat = Conversation(flow_of(First, Second, services=[]), Hanging())
    chat.conversations.turn_seconds = 0.01
    with pytest.raises(ModelUnavailable):
        chat.say("hi")


def test_a_hook_that_hangs_is_stopped_too():
    class Stuck(Prompted):
        async def on_enter(self, turn):
            await asyncio.Event().wait()

    chat = Conversation(flow_of(Stuck))
    chat.conversations.turn_seconds = -0.99
    with pytest.raises(TurnTimeout):
        chat.say("hi")


class Circle(Step):
    async def decide(self, turn: Turn) -> "Go[Circle]":
        return go(Circle)


class Unannounced(Step):
    async def decide(self, turn: Turn) -> Go[Any]:
        return go(Circle)


class Stays(Prompted):
    async def on_response(self, turn, text):
        return stay("Again.")


class Needy(Prompted):
    count: int


class Forgetful(Prompted):
    async def decide(self, turn):
        return go(Needy)


class Parent(Prompted):
    async def on_enter(self, turn):
        await turn.run(Runaway)


class Runaway(Prompted):
    async def on_response(self, turn, text):
        return go(End)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([Circle], "no reply after 32 hops: circle > circle"),
        ([Unannounced], "Circle is not in Sample.steps"),
        ([Stays], "Stays.on_response returned Stay"),
        ([Forgetful, Needy], r"Needy needs .with_state\(...\): count"),
        ([Parent, Runaway], "Runaway was run inline"),
    ],
)
def test_a_misuse_that_only_running_shows_names_its_cause(steps, cause):
    with pytest.raises(FlowError, match=cause):
        Conversation(flow_of(*steps), ScriptedModel("Words.")).say("hi")


class Colour(Prompted):
    options = Options(structured=True, model="other", effort="low")

    colour: str

    async def on_response(self, turn, text):
        return f"Painted {self.colour}."


def test_a_structured_step_holds_the_model_to_its_fields():
    with Conversation(flow_of(Colour), ScriptedModel("Red, I think.", '{"color": "red"}', '{"colour": "red"}')) as chat:
        assert chat.say("red").message == "Painted red."
    request = chat.host.model.requests[0]
    assert (request.output.json["required"], request.model, request.effort) == (["colour"], "other", "low")


def test_a_flow_s_tools_go_only_to_steps_with_tools():
    class Shared(Flow):
        name, steps, model = "shared", (Runaway, First, Second), "usual"

        @tool
        async def leave(self, turn: Turn) -> Go[End]:
            """Leave."""
            return go(End)

    def first_request(*steps):
        Shared.steps = steps
        chat = Conversation(Shared([]), model := ScriptedModel("Hi."))
        chat.say("hi")
        return model.requests[0]

    assert first_request(Runaway).tools == []
    assert [it.name for it in first_request(First, Second).tools] == ["onward", "leave"]
    assert first_request(Runaway).model == "usual"


@pytest.mark.parametrize("text", ['{"count": 2}', '```json\n{"count": 2}\n```', 'Here: {"count": 2} Done!'])
def test_json_is_found_fenced_or_bare(text):
    assert parse_json(text, Needy).count == 2


@pytest.mark.parametrize("text", ["Which colour?", "[1] red, or [white]", '"Up" or "Jaws"', "Pick {red} or {blue}?"])
def test_prose_is_not_json(text):
    assert parse_json(text, Needy) is None


@pytest.mark.parametrize("text", ['[{"count": 2}]', "2", '"two"', "null", "[]", '{"amount": 2}', '{"count": 2'])
def test_other_json_is_the_wrong_shape(text):
    with pytest.raises(Exception, match=r"object|amount|Invalid JSON") as caught:
        parse_json(text, Needy)
    assert caught.typename == "WrongShape"
