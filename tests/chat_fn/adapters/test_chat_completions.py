"""What is peculiar to the Chat Completions format."""

import asyncio

import pytest

from chat_fn.engine.model import FilesRefused, ModelRequest, Schema
from frontdesk.testing import call
from harness.chat_completions import chat_server, check_request, completion
from harness.responses import Failure, Rejected
from tests.chat_fn.adapters.models import PNG, chat_with, failure_from, failure_of, model_at, reply_to


def changed(line, **changes):
    return lambda body: completion(line, body) | changes


def efforts(server):
    return [request.get("reasoning_effort") for request in server.requests]


def test_each_call_is_answered_in_this_turn_and_in_the_history():
    with chat_server([call("look"), call("look")], "Seen.", "Again.") as server:
        chat = chat_with(server)
        assert [chat.say("look twice").message, chat.say("and now?").message] == ["Seen.", "Again."]
    _, second, third = [[message["role"] for message in request["messages"]] for request in server.requests]
    assert second == ["system", "user", "assistant", "tool", "tool"]
    assert third[-5:] == ["assistant", "tool", "tool", "assistant", "user"]


def test_a_model_that_cannot_reason_with_tools_reasons_only_where_there_are_none():
    async def ask(model):
        look = Schema("look", "", {"type": "object", "properties": {}, "additionalProperties": False})
        return [(await model.respond(ModelRequest("Help.", [], tools))).text for tools in ([look], [look], [])]

    with chat_server("One.", "Two.", "Three.", reasoning=True) as server:
        assert asyncio.run(ask(model_at(server, model="gpt-5.6"))) == ["One.", "Two.", "Three."]
    assert efforts(server) == ["low", "none", "none", "low"]


def test_a_model_that_refuses_its_effort_reasons_as_it_likes():
    with chat_server("Here.", reasoning=True) as server:
        assert (
            asyncio.run(model_at(server, model="o3", effort="none").respond(ModelRequest("Help.", []))).text == "Here."
        )
    assert (efforts(server)[-1], server.requests[-1]["max_completion_tokens"]) == (None, 16_000)


def test_a_model_that_refuses_to_be_held_to_one_call_still_answers():
    with chat_server(call("look"), "Seen.", reasoning=True) as server:
        assert chat_with(server, model="o3").say("look").message == "Seen."


@pytest.mark.parametrize(
    ("line", "logged"),
    [
        (changed("Half a sen", usage={"prompt_tokens": 9, "completion_tokens": 16_000}), "reply cut off"),
        (changed(call("look"), error={"code": "server_error"}), "reply failed"),
        (changed("", choices=[]), "reply failed"),
    ],
)
def test_nothing_is_taken_from_a_reply_that_is_not_whole(line, logged):
    with chat_server(line) as server:
        chat = chat_with(server)
        assert failure_of(chat) == logged
    assert len(server.requests) == 1
    assert "call" not in {event.kind for event in chat.trace.events}


def test_a_calls_signature_goes_back_within_a_turn_and_is_not_stored():
    signature = {"google": {"thought_signature": "opaque"}}

    def signed(body):
        reply = completion([call("look"), call("look")], body)
        reply["choices"][0]["message"]["tool_calls"][0]["extra_content"] = signature
        return reply

    with chat_server(signed, "Seen.", "Again.") as server:
        chat = chat_with(server)
        chat.say("look twice")
        chat.say("and now?")
    calls = [[it for message in body["messages"] for it in message.get("tool_calls", ())] for body in server.requests]
    assert [[it.get("extra_content") for it in made] for made in calls] == [[], [signature, None], [None, None]]


def test_reasoning_that_is_counted_only_in_the_total_is_output():
    with chat_server(
        changed("Hi.", usage={"prompt_tokens": 70, "completion_tokens": 2, "total_tokens": 100})
    ) as server:
        assert reply_to(model_at(server)).output_tokens == 30


def test_a_local_server_that_cannot_see_refuses_the_file():
    with chat_server(Failure(500, message="image input is not supported")) as server:
        assert type(failure_from(model_at(server), files=[PNG])) is FilesRefused


@pytest.mark.parametrize(
    "fault",
    [
        {"messages": [{"role": "assistant", "tool_calls": [{"id": "a"}]}]},
        {"messages": [{"role": "tool", "tool_call_id": "a", "content": ""}]},
        {"tools": [{"type": "function", "function": {"name": "a", "strict": True, "parameters": {"type": "object"}}}]},
        {"parallel_tool_calls": False},
        {"max_output_tokens": 9},
    ],
)
def test_the_scripted_server_is_strict(fault):
    valid = {"model": "m", "messages": [{"role": "user", "content": "Hi"}]}
    check_request(valid)
    with pytest.raises(Rejected):
        check_request(valid | fault)
