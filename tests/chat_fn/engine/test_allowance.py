"""The caps on tokens."""

import asyncio

import pytest

from chat_fn.engine.allowance import ABANDONED_TOKENS, Allowance, AllowanceSpent, CappedModel
from chat_fn.engine.errors import ModelUnavailable, SessionLimit
from chat_fn.engine.model import ModelReply, ModelRequest
from chat_fn.engine.visitors import Visitors
from frontdesk.testing import Conversation, MemoryStore
from tests.chat_fn.engine.flows import Prompted, flow_of


def test_a_call_that_its_deadline_cuts_short_still_counts():
    async def ask_twice():
        class Slow:
            async def respond(self, request):
                deadline.reschedule(0)
                await asyncio.Event().wait()

        model = CappedModel(Slow(), Allowance(MemoryStore(), "tokens", ABANDONED_TOKENS), Visitors({"tokens": 10**6}))
        for outcome in TimeoutError, AllowanceSpent:
            with pytest.raises(outcome):
                async with asyncio.timeout(None) as deadline:
                    await model.respond(ModelRequest("Help.", []))

    asyncio.run(ask_twice())


def test_it_counts_against_its_session_too():
    class Stalling:
        has_greeted = False

        async def respond(self, request):
            if self.has_greeted:
                raise TimeoutError  # as its deadline does
            self.has_greeted = True
            return ModelReply("Hello.")

    chat = Conversation(flow_of(Prompted), Stalling())
    chat.conversations.session_tokens = 2 * ABANDONED_TOKENS
    chat.say("hi")
    for outcome in ModelUnavailable, ModelUnavailable, SessionLimit:
        with pytest.raises(outcome):
            chat.say("again")
