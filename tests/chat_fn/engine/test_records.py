"""Reading the store, and staging writes."""

import asyncio

import pytest

from chat_fn.engine import Count, Delete, FlowError, Put, direct, tool
from chat_fn.engine.errors import ModelUnavailable, SessionLimit, WriteConflict
from chat_fn.engine.model import ModelReply
from frontdesk.testing import Conversation, ScriptedModel, call
from tests.chat_fn.engine.flows import Prompted, flow_of


class Staging(Prompted):
    @tool
    async def act(self, turn) -> object:
        """Act."""
        await turn.services(turn)
        return direct("Done.")


def acting(action, store, calls=1):
    return Conversation(flow_of(Staging, services=action), ScriptedModel(*[call("act")] * calls), store=store)


def staging(*writes, **options):
    async def action(turn):
        turn.stage(*writes, **options)

    return action


def data(store, key):
    record = asyncio.run(store.read(key))
    return record and {name: value for name, value in record.data.items() if name != "format"}


def test_a_flow_reads_what_it_wrote(any_store):
    async def visit(turn):
        record = await turn.store.read("visits")
        turn.stage(Put("visits", {"n": record.data["n"] + 1}, record.version) if record else Put("visits", {"n": 1}))

    with acting(visit, any_store, calls=2) as chat:
        chat.say("one")
        chat.say("two")
    assert data(any_store, "visits") == {"n": 2}


@pytest.mark.parametrize(("if_full", "said"), [(None, "not enough"), (direct("Sold out."), "Sold out.")])
def test_a_full_count_is_heard_of_once_and_costs_no_more_model_calls(any_store, if_full, said):
    with acting(staging(Count("seats", {"n": 1}, limit=1), if_full=if_full), any_store, calls=2) as chat:
        chat.say("one")
        reply = chat.say("two")
    assert (reply.message.count(said), reply.usage.model_calls) == (1, 1)
    assert not reply.message.startswith("Done")
    assert data(any_store, "seats") == {"n": 1}


def test_counts_on_one_key_merge_and_keep_their_own_limits(any_store):
    counts = Count("day", {"a": 1}, limit=2), Count("day", {"a": 1, "b": 5}, limit=9), Count("day", {"b": -1})
    with acting(staging(*counts), any_store, calls=2) as chat:
        chat.say("one")
        assert "not enough" in chat.say("two").message
    assert data(any_store, "day") == {"a": 2, "b": 4}


def test_deleting_a_record_that_has_changed_is_a_conflict(any_store):
    for version in 0, 1:
        asyncio.run(any_store.commit([Put("note", {"text": "kept"}, version)]))
    with acting(staging(Delete("note", 1)), any_store) as chat, pytest.raises(WriteConflict):
        chat.say("delete it")
    assert data(any_store, "note") == {"text": "kept"}
    acting(staging(Delete("note", 2)), any_store).say("delete it")
    assert data(any_store, "note") is None


def test_two_puts_of_one_record_name_the_cause():
    with pytest.raises(FlowError, match="two writes to the same note record"):
        acting(staging(Put("note#1", {}), Put("note#1", {})), None).say("go")


def test_an_opening_turn_that_is_retried_with_its_key_is_applied_once(any_store):
    key, count = "3f1d6c0e-5b7a-4e0b-9d3a-7c2b1a0f9e8d", Count("visits", {"n": 1})
    replies = [acting(staging(count), any_store).say("hi", key=key) for _ in range(2)]
    assert (replies[0], data(any_store, "visits")) == (replies[1], {"n": 1})


@pytest.mark.parametrize(("key", "owners"), [("1", (None, None)), ("1", ("ann", "ann")), ("f" * 32, ("ann", "bo"))])
def test_a_short_key_or_another_s_key_opens_a_new_session(any_store, key, owners):
    first, second = (Conversation(store=any_store, owner=owner).say("hi", key=key).session for owner in owners)
    assert first != second


@pytest.mark.parametrize("is_cut_off", [False, True])
def test_failed_turns_count_against_the_session_s_tokens(is_cut_off):
    class Costly:
        spent = 0

        async def respond(self, request):
            self.spent += 40
            if self.spent == 40:
                return ModelReply(text="Hello.", input_tokens=40)
            if is_cut_off:
                failure = ModelUnavailable()
                failure.tokens = 40
                raise failure
            return ModelReply(calls=[call("no_such_tool")], input_tokens=40)

    chat = Conversation(flow_of(Prompted), model := Costly())
    chat.conversations.session_tokens = 100
    chat.say("hi")
    for _ in range(5):
        with pytest.raises((ModelUnavailable, SessionLimit)) as refusal:
            chat.say("again")
    assert (model.spent, refusal.type) == (120, SessionLimit)
