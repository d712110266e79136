"""The day's cap on tokens."""

import asyncio

import pytest

from chat_fn.engine.allowance import ABANDONED_TOKENS, Allowance, AllowanceSpent, CappedModel
from chat_fn.engine.model import ModelRequest
from chat_fn.engine.visitors import Visitors
from frontdesk.testing import MemoryStore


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
