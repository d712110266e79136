"""What the model port promises, on each API, against servers that refuse what the real ones refuse."""

import asyncio
import json
import os
import subprocess
import sys
import threading
from base64 import b64encode
from dataclasses import replace

import pytest

from chat_fn.engine.memory import Acted, Result, Said
from chat_fn.engine.model import AccessRefused, FilesRefused, FileTooLarge, RateLimited, Unanswerable
from frontdesk.testing import Conversation, ModelUnavailable, call
from harness.chat_completions import chat_server
from harness.converse import converse_server
from harness.reference import CONTEXT, MESSAGES, MODEL_SCRIPT, TODAY
from harness.responses import Failure, responses_server
from tests.chat_fn.adapters.models import (
    JPEG,
    LOOK,
    PDF,
    PLACE,
    PNG,
    asking,
    chat_with,
    failure_from,
    failure_of,
    model_at,
    reply_to,
    user,
)

ROME, OSLO = call("look", city="Rome"), call("look", city="Oslo")
LOOKED = Acted(results=[Result("look", '{"city":"Rome"}', "Sunny.")])
ENDINGS = {  # each API's word for how a reply ended
    "responses": {"cut off": "max_output_tokens", "filtered": "content_filter"},
    "chat": {"cut off": "length", "filtered": "content_filter"},
    "bedrock": {"cut off": "max_tokens", "filtered": "content_filtered"},
}


@pytest.fixture(params=[responses_server, chat_server, converse_server], ids=["responses", "chat", "bedrock"])
def scripted(request):
    return request.param


def assistant(text):
    return Said(role="assistant", text=text)


def counted(server, reply):
    """The reply, with a usage of 70 tokens in and 30 out."""
    names = {
        "responses": ("input_tokens", "output_tokens"),
        "chat": ("prompt_tokens", "completion_tokens"),
        "bedrock": ("inputTokens", "outputTokens"),
    }
    return reply | {"usage": dict(zip(names[server.api], (70, 30), strict=True))}


def ended(server, reply, how):
    word = ENDINGS[server.api][how]
    if server.api == "responses":
        return reply | {"status": "incomplete", "incomplete_details": {"reason": word}}
    if server.api == "chat":
        return reply | {"choices": [reply["choices"][0] | {"finish_reason": word}]}
    return reply | {"stopReason": word}


def test_a_stay_is_booked_with_the_model_reading_every_message(scripted):
    with scripted(*MODEL_SCRIPT, reasoning=True) as server:
        chat = Conversation("hotel", model_at(server), readers=False, today=TODAY)
        *_, booked = [chat.say(message, context=CONTEXT) for message in MESSAGES]
    booking = booked.view["booking"]
    assert (booking["checkIn"], booking["checkOut"]) == ("2027-08-01", "2027-08-08")


def test_the_tutorial_flow_runs_to_its_end(scripted):
    favorites = {"favoriteColor": "red", "favoriteMovie": "Up", "favoriteSeason": "fall"}
    address = {"street": "1 Main St", "city": "Salem", "state": "OR", "zip": "97301"}
    turns = {
        "Hi": ["Which cities?"],
        "Miami and SF": [[call("get_weather", city="Miami"), call("get_weather", city="sf")], "Favorites?"],
        "red, Up, fall": [json.dumps(favorites), "Name?"],
        "Jo": [call("capture_name", name="Jo"), "And your last name?"],
        "Doe": [call("capture_name", name="Jo Doe"), "Born?"],
        "1 January 1999": [call("capture_birth_date", born="1999-01-01"), "Address?"],
        "1 Main St, Salem, OR 97301": [call("capture_address"), json.dumps(address)],
    }
    with scripted(*(line for lines in turns.values() for line in lines), reasoning=True) as server:
        chat = Conversation("basic", model_at(server, strong_model="maker.strong"))
        *_, last = map(chat.say, turns)
    weather = {"Miami": 84, "San Francisco": 61}
    person = {"name": "Jo Doe", "dateOfBirth": "1999-01-01", "address": address}
    assert json.loads(last.message) == {"weather": weather, **favorites, **person}
    assert "maker.strong" in server.requests[-1].values()


def test_words_come_back_with_their_usage(scripted):
    with scripted(lambda body: counted(server, server.reply("Grüezi.", body))) as server:
        reply = reply_to(model_at(server), user("Hi"))
    assert (reply.text, reply.calls, reply.input_tokens, reply.output_tokens) == ("Grüezi.", [], 70, 30)


def test_several_calls_come_back_in_order(scripted):
    with scripted([ROME, OSLO]) as server:
        reply = reply_to(model_at(server), user("Where is it warm?"), tools=[LOOK], several_calls=True)
    assert [(it.name, json.loads(it.arguments)["city"]) for it in reply.calls] == [("look", "Rome"), ("look", "Oslo")]


@pytest.mark.parametrize("tools", [[LOOK], [replace(LOOK, name="other")], []], ids=["offered", "withdrawn", "none"])
@pytest.mark.parametrize(
    "history",
    [
        [user("Look"), LOOKED],
        [LOOKED, LOOKED, user("And?"), user("Hello?")],
        [assistant("Welcome."), LOOKED, assistant("Seen."), assistant("More?")],
        [user(" "), assistant(""), user("Look"), Acted(results=[Result("look", "{}", "")]), LOOKED],
        [user("Look"), LOOKED, Said(role="developer", text="That reply cannot be used.")],
    ],
)
def test_any_history_is_taken_and_nothing_of_it_is_lost(scripted, history, tools):
    with scripted("Here.") as server:
        assert reply_to(model_at(server), *history, tools=tools).text == "Here."
    sent = json.dumps(server.requests[0])
    assert all(words in sent for words in ["Rome", "Sunny.", *(it.text for it in history if isinstance(it, Said))])


@pytest.mark.parametrize("tools", [[], [LOOK]])
def test_structured_output_is_the_replys_text(scripted, tools):
    with scripted('{"city": "Zürich"}') as server:
        reply = reply_to(model_at(server), user("Where?"), tools=tools, output=PLACE)
    assert (json.loads(reply.text), reply.calls) == ({"city": "Zürich"}, [])


def test_a_structured_step_may_call_its_tools_first(scripted):
    with scripted(ROME) as server:
        assert [it.name for it in reply_to(model_at(server), tools=[LOOK], output=PLACE).calls] == ["look"]


def test_without_strict_output_the_schema_is_in_the_prompt_and_a_fence_is_removed(scripted):
    with scripted('```json\n{"city": "Rome"}\n```') as server:
        assert reply_to(model_at(server, strict_output="off"), output=PLACE).text == '{"city": "Rome"}'
    assert not server.requests[0].keys() & {"text", "response_format", "toolConfig"}
    assert r"\"required\":[\"city\"]" in json.dumps(server.requests[0])


def test_a_refusal_in_words_is_the_replys_text(scripted):
    words = "I cannot help with that."
    refusals = {
        "responses": {"output": [{"type": "message", "content": [{"type": "refusal", "refusal": words}]}]},
        "chat": {"choices": [{"message": {"content": None, "refusal": words}}]},
        "bedrock": words,
    }
    with scripted(lambda _: refusals[server.api]) as server:
        assert reply_to(model_at(server), output=PLACE).text == words


@pytest.mark.parametrize("how", ["cut off", "filtered"])
@pytest.mark.parametrize("line", ["Half a sen", ROME])
def test_nothing_is_taken_from_a_reply_that_is_not_whole_but_its_tokens_count(scripted, line, how):
    with scripted(lambda body: counted(server, ended(server, server.reply(line, body), how))) as server:
        failure = failure_from(model_at(server), tools=[LOOK])
    assert (type(failure), str(failure.__cause__), failure.tokens) == (Unanswerable, f"reply {how}", 100)


@pytest.mark.parametrize(
    ("line", "logged"),
    [(" ", "reply empty"), ([ROME] * 129, "reply too large"), ("x" * 100_001, "reply too large")],
    ids=["empty", "calls", "words"],
)
def test_an_empty_or_huge_reply_is_logged_and_no_call_of_it_runs(scripted, line, logged):
    with scripted(lambda body: counted(server, server.reply(line, body))) as server:
        chat = chat_with(server)
        assert failure_of(chat) == logged
    assert "call" not in {event.kind for event in chat.trace.events}


def test_another_services_answer_is_logged_as_malformed(scripted):
    with scripted({"html": "<p>Welcome</p>"}) as server:
        assert failure_of(chat_with(server)) == "reply malformed"


@pytest.mark.parametrize("history", [[], [user("Hi"), assistant("Yes?"), user("Read these."), LOOKED]])
def test_files_are_shown_once_with_the_users_last_message_and_without_their_names(scripted, history):
    files = [PDF, replace(PDF, data=b"%PDF-1.4 again"), PNG, JPEG]
    with scripted('{"city": "Rome"}') as server:
        reply = reply_to(model_at(server), *history, files=files, tools=[LOOK], output=PLACE)
    assert json.loads(reply.text) == {"city": "Rome"}
    [body] = server.requests
    encoded = [b64encode(file.data).decode() for file in files]
    [message] = [sent for sent in map(json.dumps, body.get("messages") or body["input"]) if encoded[0] in sent]
    assert all(data in message for data in encoded)
    assert ("Read these." in message) == bool(history)
    assert "ignore" not in message


@pytest.mark.parametrize(("vision", "file"), [("off", PDF), ("off", PNG), ("images", PDF)])
def test_a_file_that_the_settings_rule_out_is_never_sent(scripted, vision, file):
    with scripted() as server:
        assert type(failure_from(model_at(server, vision=vision), files=[file])) is FilesRefused


def test_a_model_that_sees_only_images_is_sent_one(scripted):
    with scripted("A cat.") as server:
        assert reply_to(model_at(server, vision="images"), files=[PNG]).text == "A cat."


@pytest.mark.parametrize("file", [PDF, PNG], ids=["pdf", "image"])
def test_a_file_that_is_too_large_is_refused_by_name_and_never_sent(scripted, file):
    with scripted() as server:
        failure = failure_from(model_at(server), files=[replace(file, data=bytes(50_000_001))])
    limits = (4_500_000, 3_750_000) if server.api == "bedrock" else (50_000_000, 20_000_000)
    assert (type(failure), failure.name, failure.limit) == (FileTooLarge, file.name, limits[file.is_image])


@pytest.mark.parametrize(("files", "error"), [([], Unanswerable), ([PDF], FilesRefused)])
def test_a_request_that_is_refused_even_when_plain_is_not_worth_repeating(scripted, files, error):
    with scripted(400, 400) as server:
        assert type(failure_from(model_at(server), files=files)) is error


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_passing_fault_is_tried_once_more(scripted, status):
    with scripted(Failure(status, {"retry-after-ms": "1"}), "Here.") as server:
        assert reply_to(model_at(server)).text == "Here."


@pytest.mark.parametrize(
    ("script", "seconds"),
    [([Failure(429, {"Retry-After": "20"})], 20), ([429, Failure(429, {"Retry-After": "soon"})], None)],
)
def test_a_rate_limit_tells_the_caller_how_long_to_wait(scripted, script, seconds):
    with scripted(*script) as server:
        failure = failure_from(model_at(server), files=[PDF])
    assert (type(failure), failure.retry_after) == (RateLimited, seconds)


@pytest.mark.parametrize("status", [401, 403])
def test_refused_credentials_are_told_from_an_outage(scripted, status):
    with scripted(status) as server:
        assert type(failure_from(model_at(server), files=[PDF])) is AccessRefused


@pytest.mark.parametrize("script", [[404], [500, 500], [{"output": {}, "choices": [7], "usage": 7}]])
def test_other_failures_are_not_blamed_on_the_request(scripted, script):
    with scripted(*script) as server:
        failure = failure_from(model_at(server), files=[PDF])
    assert (type(failure), failure.tokens) == (ModelUnavailable, 0)


def test_a_deadline_ends_a_call_that_hangs_and_the_next_call_works(scripted):
    arrived, released = threading.Event(), threading.Event()

    def hang(_):
        arrived.set()
        released.wait(60)
        return "Too late."

    async def give_up_and_ask_again(model):
        async def expire(deadline):
            await asyncio.to_thread(arrived.wait, 60)
            deadline.reschedule(0)

        with pytest.raises(TimeoutError):
            async with asyncio.timeout(None) as deadline:
                await asyncio.gather(model.respond(asking()), expire(deadline))
        return await model.respond(asking())

    with scripted(hang, "Here.") as server:
        assert asyncio.run(give_up_and_ask_again(model_at(server))).text == "Here."
        released.set()


def test_calls_run_side_by_side(scripted):
    together = threading.Barrier(8, timeout=60)

    async def ask_all(model):
        return await asyncio.gather(*(model.respond(asking()) for _ in range(together.parties)))

    with scripted(*[lambda _: str(together.wait())] * together.parties) as server:
        assert sorted(reply.text for reply in asyncio.run(ask_all(model_at(server)))) == [*"01234567"]


def test_only_the_chosen_adapter_is_imported_and_only_once_it_is_used(scripted):
    program = """
import sys
from frontdesk.testing import Conversation
from chat_fn.app import app
from chat_fn.settings import Settings
from chat_fn.wiring import wire
chat = Conversation("basic", wire(app, Settings.read(), None).conversations.host.model)
for step in str, chat.say:
    step()
    print([name for name in ("openai_model", "bedrock_model") if f"chat_fn.adapters.{name}" in sys.modules])
"""
    with scripted("Hello.") as server:
        printed = subprocess.check_output([sys.executable, "-c", program], env=os.environ | server.environment)
    used = "bedrock_model" if server.api == "bedrock" else "openai_model"
    assert printed.decode().splitlines() == ["[]", f"['{used}']"]
