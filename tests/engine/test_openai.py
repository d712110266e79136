"""The OpenAI adapter, against a server that refuses what the real API refuses."""

import pytest

from chat_fn.adapters.openai_model import OpenAIModel, request_body
from chat_fn.engine import Call
from frontdesk.testing import Conversation, ModelUnavailable, call
from tests.engine.flows import flow_of
from tests.engine.test_memory import Bounded
from tests.hotel.guests import guest
from tests.support.responses import Rejected, check_request, response, responses_server


def chat_with(server):
    return Conversation(flow_of(Bounded), OpenAIModel(lambda: "key", server.url, {None: "usual"}))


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


def test_broken_arguments_are_not_sent_back():
    with responses_server(Call("look", '{"cut'), "Sorry.") as server:
        chat_with(server).say("look")
    assert server.requests[1]["input"][1]["arguments"] == "{}"


@pytest.mark.parametrize("status", [429, 500])
def test_a_passing_fault_is_tried_once_more(status):
    with responses_server(status, "Here.") as server:
        assert chat_with(server).say("hi").message == "Here."


def cut_off(body):
    return response("Half a sen", body) | {"status": "incomplete"}


@pytest.mark.parametrize("script", [[401], [500, 500], [{}], [{"output": [7]}], [cut_off], [""]])
def test_other_failures_mean_that_the_model_is_unavailable(script):
    with responses_server(*script) as server, pytest.raises(ModelUnavailable):
        chat_with(server).say("hi")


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


def test_without_strict_mode_only_what_has_no_default_is_required():
    chat = guest("Aug 3 to 5, search", "a puzzle", script=["Hm."])
    body = request_body(chat.conversations.model.requests[0], "any", strict=False)
    required = {tool["name"]: tool["parameters"]["required"] for tool in body["tools"] if not tool["strict"]}
    assert (required["chosen_hotel"], required["go_compare"]) == (["hotel"], [])
