"""A live session meets a new version of its flow."""

import pytest

from chat_fn.engine import Flow, Options, State, direct, go
from frontdesk.testing import Conversation
from tests.chat_fn.engine.flows import Prompted


class Basket(State):
    fruit: str = ""


class Listed(State):
    version = 2

    fruit: list[str] = []  # noqa: RUF012 (pydantic copies it)


class Migrated(Listed):
    @classmethod
    def migrate(cls, stored, version):
        return {"fruit": [stored["fruit"]]}


class Retyped(State):
    fruit: int = 0


class Pick(Prompted):
    size: str = ""

    def pending_question(self, turn):
        return direct("Which fruit?")

    async def on_answer(self, turn):
        turn.state(Basket).fruit, self.size = turn.text, "large"
        return go(Pay)


class Resized(Pick):
    options = Options(name="pick")

    size: int = 0


class Pay(Prompted):
    def read(self, turn):
        return self.pending_question(turn)

    def pending_question(self, turn):
        return direct(f"Pay for {turn.state(State).fruit}?")


def shop(state=Basket, steps=(Pick, Pay)):
    return type("Shop", (Flow,), {"name": "shop", "steps": steps, "state": state})()


def after_deploy(flow):
    before = Conversation(shop())
    before.say()
    before.say("fig")
    chat = Conversation(flow, store=before.store)
    chat.session = before.session
    assert chat.recall().message == "Pay for fig?"
    return chat.say("yes")


@pytest.mark.parametrize(("state", "said"), [(Basket, "Pay for fig?"), (Migrated, "Pay for ['fig']?")])
def test_a_state_loads_or_migrates(state, said):
    assert after_deploy(shop(state)).message == said


@pytest.mark.parametrize("flow", [shop(Listed), shop(Retyped), shop(steps=(Resized, Pay)), shop(steps=(Pick,))])
def test_otherwise_everything_starts_afresh_and_the_user_is_told(flow):
    reply = after_deploy(flow)
    assert "start our conversation again" in reply.message
    assert (reply.step, reply.message.endswith("Which fruit?")) == ("pick", True)
