"""What Responses and Chat Completions share, beyond what every API does."""

import asyncio
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from chat_fn.adapters import chat_completions, responses
from chat_fn.engine import Call
from chat_fn.engine.model import ModelRequest, Schema, Unanswerable
from chat_fn.settings import Settings, SettingsError
from frontdesk.testing import ModelUnavailable, call
from harness import ROOT
from harness.chat_completions import chat_server
from harness.gateway import serve_handler
from harness.responses import Failure, Unsupported, responses_server
from tests.chat_fn.adapters.models import asking, chat_with, failure_from, failure_of, model_at, replies


@pytest.fixture(params=[responses_server, chat_server], ids=["responses", "chat"])
def scripted(request):
    return request.param


def effort_of(body):
    return body["reasoning"]["effort"] if "reasoning" in body else body.get("reasoning_effort")


def room_of(body):
    [room] = [body[name] for name in ("max_output_tokens", "max_completion_tokens", "max_tokens") if name in body]
    return room


def arguments_in(body):
    calls = [call["function"] for it in body.get("messages", ()) for call in it.get("tool_calls", ())]
    return [it["arguments"] for it in calls or body["input"] if "arguments" in it]


def test_the_key_and_the_models_name_are_sent(scripted):
    with scripted("Here.") as server:
        chat_with(server).say("hi")
    assert (server.requests[0]["model"], server.keys) == ("usual", ["Bearer key"])


def test_an_account_and_a_gateways_headers_are_sent(scripted, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "proj_2")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Route: https://eu.example.com\nauthorization: Basic abc")
    heard = []

    def gateway(event, context):
        heard.append(event["headers"])
        return {"statusCode": 401, "body": "No."}

    with scripted() as server, serve_handler(gateway) as url:
        server.url = url
        assert failure_of(chat_with(server)) == "AuthenticationError"
    names = ["openai-organization", "openai-project", "x-route", "authorization"]
    assert [heard[0][name] for name in names] == ["org-1", "proj_2", "https://eu.example.com", "Basic abc"]


def test_a_model_on_this_machine_is_not_reached_through_a_proxy(scripted, monkeypatch):
    with scripted("Here.") as server, serve_handler(lambda event, context: {"statusCode": 502, "body": ""}) as proxy:
        monkeypatch.setenv("http_proxy", proxy)
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.delenv("NO_PROXY", raising=False)
        assert chat_with(server).say("hi").message == "Here."


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_takes_no_gateway_key_or_message_to_another_server(scripted, monkeypatch, status):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "api-key: secret")
    heard = []

    def other(event, context):
        heard.append(event)
        return {"statusCode": 404, "body": ""}

    with scripted() as server, serve_handler(other) as elsewhere:
        moved = {"statusCode": status, "headers": {"location": elsewhere}, "body": ""}
        with serve_handler(lambda event, context: moved) as server.url:
            failure = failure_of(chat_with(server))
    assert (heard, failure) == ([], "redirected")


@pytest.mark.parametrize(
    ("status", "name"), [(404, "NotFoundError"), (429, "RateLimitError"), (403, "PermissionDeniedError")]
)
def test_the_log_names_an_error_as_the_runbook_does(scripted, status, name):
    with scripted(Failure(status, {"retry-after": "60"}, "It quotes the guest.")) as server:
        assert failure_of(chat_with(server)) == name


@pytest.mark.parametrize(
    ("url", "settings", "variable"),
    [
        ("https://models.example.com/v1/chat/completions", {}, "OPENAI_BASE_URL"),
        ("https://example.openai.azure.com/", {}, "OPENAI_BASE_URL"),
        ("https://api.anthropic.com/v1/", {"FRONTDESK_STRICT_OUTPUT": "off"}, "FRONTDESK_VISION"),
        ("https://api.anthropic.com/v1/", {"FRONTDESK_VISION": "images"}, "FRONTDESK_STRICT_OUTPUT"),
    ],
)
def test_a_server_that_cannot_work_as_set_is_refused_at_start(url, settings, variable):
    with pytest.raises(SettingsError, match=f"^{variable}: must"):
        Settings.read(environ={"OPENAI_BASE_URL": url, "FRONTDESK_MODEL_API": "chat", **settings})


def test_each_providers_settings_in_the_manual_are_accepted():
    manual = (ROOT / "docs" / "providers.md").read_text()
    examples = [dict(re.findall(r"\b([A-Z_]+)=(\S+)", block)) for block in manual.split("```")[1::2]]
    assert sum(Settings.read(environ=example).has_model for example in examples) == 7


@pytest.mark.parametrize("reasoning", [False, True])
def test_broken_arguments_are_not_sent_back(scripted, reasoning):
    with scripted(Call("look", '{"cut'), "Sorry.", reasoning=reasoning) as server:
        chat_with(server).say("look")
    assert arguments_in(server.requests[1]) == ["{}"]


@pytest.mark.parametrize("name", ["gpt-4o", "my-deployment"])
def test_a_model_that_does_not_reason_refuses_only_the_first_request(scripted, name):
    with scripted(call("look"), "Seen.", "Again.", not_reasoning=(name,)) as server:
        chat = chat_with(server, model=name)
        assert [chat.say("look").message, chat.say("and now?").message] == ["Seen.", "Again."]
    assert [*map(effort_of, server.requests)] == ["low", None, None, None]
    assert room_of(server.requests[-1]) == 4_000
    assert not any("phase" in item for item in server.requests[-1].get("input", ()))
    assert chat.trace.failures == {}


def test_a_model_that_reasons_keeps_its_effort_and_room_after_one_refusal(scripted):
    with scripted(400, "Here.", "Again.", reasoning=True) as server:
        chat = chat_with(server)
        assert [chat.say("hi").message, chat.say("hi").message] == ["Here.", "Again."]
    assert (effort_of(server.requests[-1]), room_of(server.requests[-1])) == ("low", 16_000)


@pytest.mark.parametrize(
    ("refused", "named", "reasoning", "after_the_first"),
    [
        ("temperature", "temperature", True, [("low", None), ("low", None)]),
        ("temperature", None, False, [(None, 0), (None, None), (None, None)]),
        ("temperature", None, True, [(None, 0), (None, None), ("low", None)]),
        ("reasoning_effort", None, False, [(None, 0), (None, 0)]),
    ],
)
def test_a_temperature_is_kept_until_it_is_refused(refused, named, reasoning, after_the_first):
    def check(body):
        if refused in body:
            raise Unsupported("It is not supported with this model.", named)

    with chat_server("Here.", "Again.", reasoning=reasoning) as server:
        server.check = check
        replies(model_at(server), *[asking(temperature=0)] * 2)
    assert [(effort_of(body), body.get("temperature")) for body in server.requests] == [("low", 0), *after_the_first]


def test_a_temperature_that_was_never_sent_costs_no_further_try():
    with responses_server(400, 400) as server:
        assert type(failure_from(model_at(server), temperature=0)) is Unanswerable


def test_a_refusal_for_another_cause_is_logged_and_changes_nothing(scripted):
    with scripted(400, 400, "Here.") as server:
        chat = chat_with(server)
        assert failure_of(chat) == "BadRequestError"
        chat.say("hi")
    assert effort_of(server.requests[-1]) == "low"


@pytest.mark.parametrize(
    ("setting", "of_step", "sent"), [("", None, "low"), ("high", None, "high"), ("high", "none", "none")]
)
def test_an_effort_is_always_set(scripted, setting, of_step, sent):
    with scripted("Here.") as server:
        asyncio.run(model_at(server, effort=setting).respond(ModelRequest("Help.", [], effort=of_step)))
    assert effort_of(server.requests[0]) == sent


def test_an_account_with_no_credit_is_not_a_rate_limit(scripted):
    with scripted(Failure(429, code="insufficient_quota")) as server:
        assert type(failure_from(model_at(server))) is ModelUnavailable


def test_a_request_that_no_minute_has_the_tokens_for_is_not_waited_out(scripted):
    message = "Request too large for usual on tokens per min (TPM): Limit 30000, Requested 37313."
    with scripted(Failure(429, message=message, code="rate_limit_exceeded")) as server:
        assert type(failure_from(model_at(server))) is Unanswerable


@pytest.mark.parametrize("status", [200, 500])
def test_a_huge_reply_is_refused_before_it_has_arrived(status):
    megabytes_sent = []

    class Flood(BaseHTTPRequestHandler):
        def do_POST(self):
            self.send_response_only(status)
            self.end_headers()
            with suppress(ConnectionError):
                for _ in range(300):
                    self.wfile.write(b" " * 1_000_000)
                    megabytes_sent.append(1)

    with HTTPServer(("127.0.0.1", 0), Flood) as server:
        serving = threading.Thread(target=server.handle_request, daemon=True)
        serving.start()
        server.environment = {"OPENAI_BASE_URL": f"http://127.0.0.1:{server.server_port}", "OPENAI_API_KEY": "key"}
        assert failure_of(chat_with(server)) == "reply too large"
        serving.join(10)
    assert not serving.is_alive()
    assert len(megabytes_sent) < 50  # the rest of what was sent lay in the sockets' buffers


@pytest.mark.parametrize("format", [responses, chat_completions])
def test_without_strict_mode_only_what_has_no_default_is_required(format):
    schema = Schema("order", "", {"type": "object", "required": ["drink", "size"]}, needed=["drink"])
    [tool] = format.request_body(ModelRequest("Help.", [], tools=[schema]), "any", strict=False)["tools"]
    function = tool.get("function", tool)
    assert (function["strict"], function["parameters"]["required"]) == (False, ["drink"])
