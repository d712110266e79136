"""What a step holds in one turn is what it holds in the next."""

from typing import Literal

import pytest
from pydantic import BaseModel, Field

from chat_fn.engine import FlowError, Options, direct
from frontdesk.testing import Conversation
from tests.chat_fn.engine.flows import Prompted, flow_of


class Card(BaseModel):
    kind: Literal["card"] = "card"


class Cash(BaseModel):
    kind: Literal["cash"] = "cash"


class Till(Prompted):
    paid: Card | Cash | None = None
    note: str = Field("", alias="memo")
    count: int = Field(0, le=10)

    def read(self, turn):
        match turn.text:
            case "pay":
                self.paid, self.note = Cash(), "exact"
            case "overfill":
                self.count = 11
            case "forget":
                turn.forget(Till)
        return direct(f"{self.paid!r} {self.note} {self.count}")


def test_unions_and_aliases_survive():
    chat = Conversation(flow_of(Till))
    assert [chat.say(it).message for it in ("pay", "forget", "show")] == ["Cash(kind='cash') exact 0"] * 3


def test_a_state_that_could_not_be_loaded_is_not_stored():
    chat = Conversation(flow_of(Till))
    before = chat.say("pay").message
    with pytest.raises(FlowError, match="Till's state is not valid: count"):
        chat.say("overfill")
    assert chat.say("show").message == before


def test_a_structured_step_may_wait_unfilled():
    class Form(Prompted):
        options = Options(structured=True)

        colour: str

        async def without_model(self, turn):
            return direct(f"Asked: {turn.asked}", asking="colour")

    chat = Conversation(flow_of(Form))
    assert [chat.say("hi").message for _ in range(2)] == ["Asked: None", "Asked: colour"]
