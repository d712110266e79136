"""Steps that are run inline, and flows that call flows."""

import asyncio
import json
from typing import Annotated

import pytest

from chat_fn.engine import (
    End,
    Flow,
    FlowError,
    Form,
    Memory,
    OneOf,
    Options,
    PersonName,
    State,
    Step,
    direct,
    go,
    stay,
    subflow,
    tool,
)
from chat_fn.engine.errors import TooManyModelCalls
from chat_fn.engine.model import ModelReply
from frontdesk.testing import Conversation, ScriptedModel, call
from tests.chat_fn.engine.flows import Prompted, flow_of

SHARED = Memory("shared")


class Extract(Prompted):
    options = Options(structured=True, memory=SHARED)

    page: int = 0
    word: str = ""


class Echo:
    """Answers later requests sooner, with the last word that it was shown."""

    def __init__(self):
        self.requests, self.at_once, self.most_at_once = [], 0, 0

    async def respond(self, request):
        self.requests.append(request)
        self.at_once += 1
        self.most_at_once = max(self.most_at_once, self.at_once)
        await asyncio.sleep(0.02 / len(self.requests))
        self.at_once -= 1
        return ModelReply(text=json.dumps({"word": request.history[-1].text, "page": -1}), input_tokens=10)


class Splitter(Prompted):
    options = Options(memory=SHARED)

    async def on_answer(self, turn):
        pages = enumerate(turn.text.split())
        children = await asyncio.gather(*(turn.run(Extract(page=page), word) for page, word in pages))
        return direct(" ".join(f"{child.page}:{child.word}" for child in children))

    def pending_question(self, turn):
        return direct("Words?")


def test_many_children_run_at_once_each_with_its_own_input_result_and_history():
    words = [f"w{number}" for number in range(20)]
    chat = Conversation(flow_of(Splitter, Extract), model := Echo())
    chat.say()
    reply = chat.say(" ".join(words))
    assert (reply.step, reply.message) == ("splitter", " ".join(f"{n}:{word}" for n, word in enumerate(words)))
    assert sorted([entry.text for entry in it.history] for it in model.requests) == sorted([word] for word in words)
    assert model.requests[0].output.json["required"] == ["word"]
    assert (reply.usage.model_calls, reply.usage.input_tokens, model.most_at_once) == (20, 200, 8)


class Notes(State):
    lines: list[str] = []  # noqa: RUF012 (pydantic copies it)


class Scribble(Prompted):
    @tool
    async def scribble(self, turn) -> object:
        """Scribble."""
        turn.state(Notes).lines.append("child")
        return stay("Go on.")


class Delegating(Prompted):
    async def on_crossing(self, turn, message, prior):
        await turn.run(Scribble)
        return direct(f"Lines: {turn.state(Notes).lines}")


class Office(Flow):
    name, steps, state = "office", (Delegating, Scribble), Notes

    @tool
    async def leave(self, turn) -> object:
        """Leave."""
        return go(End)


def test_a_child_has_only_its_own_tools_and_cannot_change_the_flow_s_state():
    with Conversation(Office(), model := ScriptedModel(call("scribble"), "Done.")) as chat:
        assert chat.say("hi").message == "Lines: []"
    assert [tool.name for tool in model.requests[0].tools] == ["scribble"]


def test_a_child_that_never_finishes_gives_the_true_cause():
    with pytest.raises(TooManyModelCalls):
        Conversation(Office(), ScriptedModel(*[call("scribble")] * 6)).say("hi")


@pytest.mark.parametrize("colours", [["red"], lambda services: ["red"]])
def test_a_structured_step_is_held_to_its_allowed_values(colours):
    class Paint(Prompted):
        options = Options(structured=True)

        colour: Annotated[str, OneOf(colours)]

        async def on_response(self, turn, text):
            return self.colour

    with Conversation(flow_of(Paint), model := ScriptedModel('{"colour": "mauve"}', '{"colour": "red"}')) as chat:
        assert chat.say("paint it").message == "red"
    assert "must be one of: red" in model.requests[1].history[-1].text


class Identity(State):
    greeting: str
    name: str = ""


class AskName(Form):
    name: PersonName

    async def submitted(self, turn):
        identity = turn.state(Identity)
        identity.name = self.name
        return go(End).with_state(reply=f"{identity.greeting}, {self.name}.")


class Identify(Flow):
    name, steps, state = "identify", (AskName,), Identity


class Reception(Step):
    async def decide(self, turn):
        return subflow(Identify, Identity(greeting="Welcome"))

    async def on_return(self, turn, result):
        turn.state(Notes).lines.append(result.name)
        return go(End).with_state(reply="Take a seat.")


class Lobby(Flow):
    name, steps, state, subflows = "lobby", (Reception,), Notes, (Identify,)

    def view(self, turn):
        return {"visitors": turn.state(Notes).lines}


def test_a_called_flow_asks_its_questions_and_returns_its_state():
    chat = Conversation(Lobby())
    replies = [chat.say(message) for message in [None, "help", "start over", "Ann Lee"]]
    assert [(it.flow, it.step, it.completed) for it in replies[:3]] == [("lobby", "ask_name", False)] * 3
    assert replies[-1].message.endswith("Welcome, Ann Lee.\n\nTake a seat.")
    assert (replies[-1].completed, replies[-1].view) == (True, {"visitors": ["Ann Lee"]})


class Roll(Step):
    async def decide(self, turn):
        runs = (turn.run_flow(Identify, Identity(greeting="Hi"), line) for line in turn.text.splitlines())
        return go(End).with_state(reply="; ".join(identity.name for identity in await asyncio.gather(*runs)))


class Register(Flow):
    name, steps, subflows = "register", (Roll,), (Identify,)


def test_flows_run_inline_unless_they_have_to_ask():
    assert Conversation(Register()).say("I'm Ann Lee\nI'm Bo Wu").message == "Ann Lee; Bo Wu"
    with pytest.raises(FlowError, match="AskName waits for the user"):
        Conversation(Register()).say("hello")
