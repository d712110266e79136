"""What is peculiar to the Responses format."""

import asyncio

import pytest

from chat_fn.engine.memory import Acted, Result, Said
from chat_fn.engine.model import ModelRequest
from frontdesk.testing import call
from harness.responses import Rejected, check_request, response, responses_server
from tests.chat_fn.adapters.models import chat_with, failure_of, model_at


def changed(line, **changes):
    return lambda body: response(line, body) | changes


def with_commentary(line, reasoning=None):
    """The line, after a remark that is not meant for the user. `reasoning` is an item to put first."""

    def answer(body):
        [remark] = response("Let me see.", body)["output"]
        reply = response(line, body)
        items = [it | {"phase": "final_answer"} if it["type"] == "message" else it for it in reply["output"]]
        return reply | {"output": [*filter(None, [reasoning]), remark | {"phase": "commentary"}, *items]}

    return answer


def test_reasoning_is_replayed_within_a_turn_and_not_stored():
    with responses_server([call("look"), call("look")], "Seen.", "Again.", reasoning=True) as server:
        chat = chat_with(server)
        first = chat.say("look twice")
        chat.say("and now?")
    kinds = [[item["type"] for item in request["input"]] for request in server.requests]
    assert kinds[1] == ["message", "reasoning", *["function_call"] * 2, *["function_call_output"] * 2]
    assert "reasoning" not in kinds[2]
    assert "function_call_output" in kinds[2]
    assert first.usage.input_tokens > first.usage.output_tokens > 0
    assert (server.requests[0]["model"], server.keys[0]) == ("usual", "Bearer key")


def test_reasoning_is_not_replayed_to_another_model():
    async def hand_over(model):
        asked = Said(role="user", text="look")
        reply = await model.respond(ModelRequest("Help.", [asked]))
        acted = Acted(results=[Result("look", "{}", "Done.")], replay=reply.replay)
        return await model.respond(ModelRequest("Help.", [asked, acted], model="gpt-4.1"))

    with responses_server(call("look"), "Seen.", reasoning=True) as server:
        assert asyncio.run(hand_over(model_at(server))).text == "Seen."


@pytest.mark.parametrize("reasoning", [None, {"type": "reasoning", "id": "r", "encrypted_content": "opaque"}])
def test_commentary_is_left_out_of_the_answer_and_phases_stay_in_the_history(reasoning):
    with responses_server(with_commentary(call("look"), reasoning), with_commentary("Seen."), "Again.") as server:
        chat = chat_with(server)
        assert chat.say("look").message == "Seen."
        chat.say("and now?")
    phases = [[it["phase"] for it in request["input"] if it.get("role") == "assistant"] for request in server.requests]
    assert phases == [[], ["commentary"], ["final_answer"]]


def test_reasoning_that_cannot_be_replayed_takes_the_ids_with_it():
    with responses_server(with_commentary(call("look"), {"type": "reasoning", "id": "r"}), "Seen.") as server:
        chat_with(server).say("look")
    items = server.requests[1]["input"]
    assert [item["type"] for item in items] == ["message", "message", "function_call", "function_call_output"]
    assert not any("id" in item for item in items)


@pytest.mark.parametrize(
    ("line", "logged"),
    [
        (
            changed("", status="incomplete", output=[{"type": "reasoning", "encrypted_content": "opaque"}]),
            "reply cut off",
        ),
        (changed("Half a sen", usage={"input_tokens": 9, "output_tokens": 16_000}), "reply cut off"),
        (changed(call("look"), status="failed", error={"code": "server_error"}), "reply failed"),
        (changed(call("look"), status="cancelled"), "reply failed"),
        (changed("", output=[{"type": "reasoning", "encrypted_content": "opaque"}]), "reply empty"),
    ],
)
def test_nothing_is_taken_from_a_reply_that_is_not_whole(line, logged):
    with responses_server(line) as server:
        chat = chat_with(server)
        assert failure_of(chat) == logged
    assert len(server.requests) == 1
    assert "call" not in {event.kind for event in chat.trace.events}


@pytest.mark.parametrize(
    "fault",
    [
        {"input": [{"type": "function_call", "call_id": "a"}]},
        {"input": [{"type": "function_call_output", "call_id": "a"}]},
        {"tools": [{"name": "a", "strict": True, "parameters": {"type": "object", "properties": {}}}]},
    ],
)
def test_the_scripted_server_is_strict(fault):
    valid = {"model": "m", "store": False, "input": [{"type": "message"}]}
    check_request(valid)
    with pytest.raises(Rejected):
        check_request(valid | fault)
