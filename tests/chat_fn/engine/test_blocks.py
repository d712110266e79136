"""A reply's blocks, and its message."""

import asyncio
from dataclasses import replace

from chat_fn.engine import Advice, Button, Buttons, Card, Flow, Items, Table, Text, direct
from frontdesk.testing import Conversation, ScriptedModel
from tests.chat_fn.engine.flows import Prompted, flow_of

BLOCKS = [
    Text("Here you are."),
    Items(["Fig", "Plum"], numbers=[3, 4], kind="fruit"),
    Table(["Fruit", "Price"], [["Fig | ripe", "$1"]]),
    Card("Order", {"Total": "$1"}),
    Advice("Figs keep for a week."),
    Buttons([Button("More", "show more")]),
]
MESSAGE = """Here you are.

3. Fig
4. Plum

| Fruit      | Price |
| ---------- | ----- |
| Fig / ripe | $1    |

Order
- Total: $1

General advice, written by AI: Figs keep for a week."""


class Stall(Prompted):
    def pending_question(self, turn):
        return direct(*BLOCKS, suggestions=["Pay"])


def test_the_message_spells_the_blocks_out_and_both_are_stored():
    chat = Conversation(flow_of(Stall))
    reply = chat.say()
    assert (reply.message, reply.blocks) == (MESSAGE, [*BLOCKS, Buttons([Button("Pay", "Pay")])])
    assert chat.recall().model_dump_json() == reply.model_dump_json()


def test_lists_and_tables_in_text_become_blocks():
    text = "Hi.\n\nWe have:\n- figs\n- plums\n\n1. Pick\n2. Pay\n\n| a | b |\n|---|---|\n| 1 | 2 |"
    reply = Conversation(flow_of(Prompted), ScriptedModel(text)).say("hi")
    assert reply.message == text
    assert reply.blocks == [
        Text("Hi."),
        Items(["figs", "plums"], title="We have:"),
        Items(["Pick", "Pay"], numbers=[1, 2]),
        Table(["a", "b"], [["1", "2"]]),
    ]


def test_a_flow_can_reword_a_reply_s_text():
    class Loud(Flow):
        name, steps = "loud", (Prompted,)

        def on_reply(self, turn, reply):
            return replace(reply, text=reply.text.upper())

    assert Conversation(Loud(), ScriptedModel("Hi.")).say("hi").blocks == [Text("HI.")]


def test_a_conversation_can_be_held_in_an_async_test():
    async def test():
        return Conversation(flow_of(Stall)).say().message

    assert asyncio.run(test()) == MESSAGE
