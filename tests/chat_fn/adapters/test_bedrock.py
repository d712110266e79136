"""What is peculiar to Bedrock."""

import json
import os

import pytest
from pydantic import BaseModel
from pydantic_core import to_json

from chat_fn.app import app
from chat_fn.engine import Call
from chat_fn.engine.model import Schema
from chat_fn.engine.schema import strict_schema
from chat_fn.settings import Settings, SettingsError
from chat_fn.wiring import wire
from frontdesk.testing import call
from harness.converse import REFUSALS, check_request, converse_response, converse_server
from harness.responses import Rejected
from tests.chat_fn.adapters.models import PDF, PLACE, asking, chat_with, failure_of, model_at, replies, reply_to

HI = {"role": "user", "content": [{"text": "Hi"}]}
USE = {"role": "assistant", "content": [{"toolUse": {"toolUseId": "a", "name": "look", "input": {}}}]}
TOOLS = {"toolConfig": {"tools": [{"toolSpec": {"name": "look", "inputSchema": {"json": {"type": "object"}}}}]}}


def changed(line, **changes):
    return lambda body: converse_response(line, body) | changes


def extras_in(body):
    return {field for field in REFUSALS if f'"{field}":' in json.dumps(body)}


def result(*content):
    return {"role": "user", "content": [{"toolResult": {"toolUseId": "a", "content": [*content]}}]}


def document(name):
    return {"document": {"format": "pdf", "name": name, "source": {"bytes": "AA=="}}}


@pytest.mark.parametrize(
    "name", ["amazon.nova-pro-v1:0", "arn:aws:bedrock:us-west-2:123456789012:application-inference-profile/a1b2"]
)
def test_a_call_is_signed_with_aws_credentials_and_needs_no_key(name):
    with converse_server("Here.") as server:
        reply_to(model_at(server, model=name))
    assert server.requests[0]["modelId"] == name
    assert "/us-west-2/bedrock/aws4_request" in server.keys[0]


@pytest.mark.parametrize("lacking", [[], *([field] for field in REFUSALS), [*REFUSALS]], ids=str)
def test_a_model_is_asked_without_just_what_it_lacks_and_refuses_that_only_once(lacking):
    request = asking(files=[PDF], output=PLACE)
    with converse_server('{"city": "Rome"}', '{"city": "Oslo"}', lacking=lacking) as server:
        assert [json.loads(it.text)["city"] for it in replies(model_at(server), request, request)] == ["Rome", "Oslo"]
    last = server.requests[-1]
    assert (len(server.requests), extras_in(last)) == (2 + len(lacking), REFUSALS.keys() - lacking)
    assert ("city" in last["system"][0]["text"]) == ("toolChoice" in lacking)


def test_a_nested_schema_is_spelled_out_even_if_it_holds_itself():
    class Part(BaseModel):
        name: str
        parts: list["Part"]

    class Order(BaseModel):
        part: Part

    with converse_server("{}") as server:
        reply_to(model_at(server), output=Schema("order", "", strict_schema(Order, None)))
    [tool] = server.requests[0]["toolConfig"]["tools"]
    part = tool["toolSpec"]["inputSchema"]["json"]["properties"]["part"]
    assert part["properties"] == {"name": {"type": "string"}, "parts": {"type": "array", "items": {"type": "object"}}}


def test_a_refusal_that_names_nothing_teaches_nothing():
    with converse_server(400, "One.", "Two.") as server:
        replies(model_at(server), asking(), asking())
    assert [*map(extras_in, server.requests)] == [{"effort", "maxTokens"}, set(), {"effort", "maxTokens"}]


@pytest.mark.parametrize(("effort", "sent"), [("none", "low"), ("high", "high")])
def test_the_effort_is_one_that_bedrock_knows(effort, sent):
    with converse_server("Here.") as server:
        reply_to(model_at(server, effort=effort))
    assert server.requests[0]["outputConfig"] == {"effort": sent}


def test_reasoning_goes_back_within_a_turn_and_is_not_stored():
    with converse_server(call("look"), "Seen.", "Again.", reasoning=True) as server:
        chat = chat_with(server)
        assert [chat.say("look").message, chat.say("and now?").message] == ["Seen.", "Again."]
    assert ["reasoningContent" in json.dumps(body) for body in server.requests] == [False, True, False]


def test_sealed_reasoning_goes_back_and_leaves_the_trace_fit_to_show():
    sealed = {"reasoningContent": {"redactedContent": "//79"}}

    def sealed_call(body):
        reply = converse_response(call("look"), body)
        reply["output"]["message"]["content"].insert(0, sealed)
        return reply

    with converse_server(sealed_call, "Seen.") as server:
        chat = chat_with(server)
        chat.say("look")
    assert sealed in server.requests[1]["messages"][1]["content"]
    assert b"Seen." in to_json(chat.trace.events, fallback=repr)


def test_a_garbled_tools_name_does_not_spoil_the_session():
    with converse_server(Call("look<|channel|>"), "Sorry.") as server:
        assert chat_with(server).say("look").message == "Sorry."


def test_cited_words_are_kept_and_thinking_aloud_is_not():
    cited = {"citationsContent": {"content": [{"text": "88"}], "citations": []}}
    content = [{"text": "<thinking>Add up.</thinking>\nThe total is "}, cited, {"text": "."}]
    with converse_server(changed("", output={"message": {"role": "assistant", "content": content}})) as server:
        assert reply_to(model_at(server)).text == "The total is 88."


def test_cached_tokens_count_as_input():
    usage = {"inputTokens": 5, "cacheReadInputTokens": 60, "cacheWriteInputTokens": 5, "outputTokens": 30}
    with converse_server(changed("Here.", usage=usage)) as server:
        assert reply_to(model_at(server)).input_tokens == 70


@pytest.mark.parametrize(
    ("line", "logged"),
    [
        (changed("Half", stopReason="model_context_window_exceeded"), "reply cut off"),
        (changed("Blocked.", stopReason="guardrail_intervened"), "reply filtered"),
        (changed(call("look"), stopReason="malformed_tool_use"), "reply failed"),
        (403, "AccessDeniedException"),
    ],
)
def test_the_log_names_the_cause_of_a_failure(line, logged):
    with converse_server(line) as server:
        assert failure_of(chat_with(server)) == logged


@pytest.mark.parametrize(
    ("settings", "variable"),
    [
        ({}, "FRONTDESK_MODEL"),
        ({"FRONTDESK_MODEL": "gpt-6-luna"}, "FRONTDESK_MODEL"),
        ({"FRONTDESK_MODEL": "amazon.nova-pro-v1:0", "FRONTDESK_STRONG_MODEL": "Nova Pro"}, "FRONTDESK_STRONG_MODEL"),
        ({"FRONTDESK_MODEL": "amazon.nova-pro-v1:0"}, "AWS_DEFAULT_REGION"),
    ],
)
def test_settings_that_cannot_work_are_refused_at_start(settings, variable):
    os.environ |= {"FRONTDESK_MODEL_API": "bedrock", **settings}
    with pytest.raises(SettingsError, match=f"^{variable}: Bedrock needs .* such as"):
        wire(app, Settings.read(), None)


@pytest.mark.parametrize(
    "fault",
    [
        {"messages": [HI, HI]},
        {"messages": [{"role": "user", "content": [{"text": " "}]}]},
        {"messages": [HI, USE, result({"text": "Done."})]},
        {"messages": [HI, USE, result({"text": ""})], **TOOLS},
        {"messages": [HI, USE, result()], **TOOLS},
        {"messages": [HI, USE, HI], **TOOLS},
        {"messages": [{"role": "user", "content": [document("march")]}]},
        {"messages": [{"role": "user", "content": [document("march.pdf"), {"text": "Read."}]}]},
        {"toolConfig": {"tools": []}},
        {"modelId": "two words"},
        {"max_tokens": 9},
    ],
)
def test_the_scripted_server_is_strict(fault):
    check_request({"modelId": "m", "messages": [HI, USE, result({"text": "Done."})], **TOOLS})
    with pytest.raises(Rejected):
        check_request({"modelId": "m", "messages": [HI]} | fault)
