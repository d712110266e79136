"""What the two functions write to CloudWatch."""

import json
import logging

import pytest

from chat_fn.adapters.dynamodb import DynamoStore
from harness.responses import responses_server
from tests.support.client import ADVICE, PUZZLE, SEARCH, Guest, refusal, using


class Output:
    """The lines that the functions print, and all that any logger is given."""

    def __init__(self, capsys, caplog):
        self.capsys, self.caplog = capsys, caplog

    def take(self):
        out, err = self.capsys.readouterr()
        self.text = out + err + self.caplog.text
        lines = [json.loads(line) for line in out.splitlines()]
        self.chat = [line for line in lines if "route" in line]
        self.pricing = [line for line in lines if "duration_ms" in line]
        self.metrics = {
            metric["Name"]: line[metric["Name"]]
            for line in lines
            for group in line.get("_aws", {}).get("CloudWatchMetrics", [])
            for metric in group["Metrics"]
        }
        return self


@pytest.fixture
def output(deploy, capsys, caplog):
    caplog.set_level(logging.INFO)  # as Lambda's runtime may set it
    return Output(capsys, caplog)


def test_a_turn_is_one_line_and_its_metrics(deploy, output):
    Guest(deploy(access="public")).say(SEARCH)
    [line] = output.take().chat
    assert line.items() >= {"route": "POST /chat", "status": 200, "outcome": "ok", "level": "INFO"}.items()
    assert line.items() >= {"flow": "hotel", "step": "present", "understood_by": "reader"}.items()
    assert line["ms"] > line["store_ms"] > 0 and line["ms"] > line["pricing_ms"] > 0
    assert output.metrics.items() >= {"Turns": 1, "TurnMs": line["ms"], "Searches": 1}.items()


def test_one_correlation_id_runs_through_both_functions(deploy, output):
    client = deploy(access="public")
    ids = [Guest(client).send(SEARCH).headers["x-correlation-id"] for _ in range(2)]
    assert ids[0] != ids[1]
    assert [line["correlation_id"] for line in output.take().chat] == ids
    assert [line["correlation_id"] for line in output.pricing] == ids


def test_the_models_share_is_counted(deploy, output):
    with responses_server(*ADVICE) as model:
        usage = Guest(deploy(using(model), access="public")).say(PUZZLE)["usage"]
    [line] = output.take().chat
    assert (line["understood_by"], line["input_tokens"]) == ("model", usage["inputTokens"])
    assert line["model_ms"] > 0
    assert output.metrics["ModelCalls"] == 2
    assert output.metrics["ModelTokens"] == usage["inputTokens"] + usage["outputTokens"]


def test_replays_and_refusals_have_their_own_outcomes(deploy, output):
    guest = Guest(deploy(access="public"))
    guest.say("Hi", "key")
    guest.say("Hi", "key")
    guest.send("yes", revision=9)
    assert [line["outcome"] for line in output.take().chat] == ["ok", "replayed", "session_conflict"]
    assert len({line["session"] for line in output.chat}) == 1


def failures(output):
    return {name for name in output.take().metrics if name.endswith(("Failures", "Errors", "Capped"))}


def test_a_guided_reply_does_not_hide_a_model_outage(deploy, output):
    with responses_server(401) as model:
        Guest(deploy(using(model), access="public")).say(PUZZLE)
    assert failures(output) == {"ModelFailures"}
    assert output.chat[0]["understood_by"] == "guided"


def test_the_token_cap_is_no_outage(deploy, output):
    with responses_server() as model:
        Guest(deploy(using(model), access="public", daily_tokens=0)).say(PUZZLE)
    assert failures(output) == {"ModelCapped"}


def test_an_apology_does_not_hide_a_pricing_outage(deploy, output, pricing_url):
    client = deploy({"FRONTDESK_PRICING_URL": f"{pricing_url}/nowhere"}, access="public")
    assert "Pricing is unavailable" in Guest(client).say(SEARCH)["message"]
    assert failures(output) == {"McpFailures", "PricingFailures"}


def test_an_unset_pricing_address_is_an_outage_too(deploy, output):
    Guest(deploy({"FRONTDESK_PRICING_URL": ""}, access="public")).say(SEARCH)
    assert failures(output) == {"McpFailures", "PricingFailures"}


@pytest.mark.parametrize("message", ["Hi", PUZZLE], ids=["at the commit", "at the token cap"])
def test_a_store_outage_is_a_server_error(deploy, output, message):
    with responses_server() as model:
        client = deploy(using(model), access="public", table="missing")
        assert refusal(Guest(client).send(message)) == (503, "store_unavailable")
    assert failures(output) == {"StoreFailures", "ServerErrors"}
    assert output.chat[0]["level"] == "ERROR"


def test_logs_hold_route_templates_and_nothing_private(deploy, output):
    with responses_server(*ADVICE) as model:
        client = deploy({"OPENAI_BASE_URL": model.url, "OPENAI_API_KEY": "sk-private"}, access_key="private-key")
        client.headers["authorization"] = "Bearer private-key"
        guest = Guest(client)
        guest.say(PUZZLE, "private-retry", context={"guest": {"name": "Private Person", "email": "private@a.test"}})
    code = guest.book()
    guest.recall()
    guest.send(flow="private-flow")
    client.get(f"/bookings/{code}?private")
    client.post(f"/bookings/{code}/cancel")
    client.delete(f"/sessions/{guest.session}")
    client.get(f"/private/{code}")
    client.get(f"/bookings/{code}", headers={"authorization": "Bearer private-guess"})

    assert [line["route"] for line in output.take().chat[3:8]] == [
        "GET /sessions/{id}",
        "POST /chat",
        "GET /bookings/{confirmation}",
        "POST /bookings/{confirmation}/cancel",
        "DELETE /sessions/{id}",
    ]
    for private in "private", "painter", "lovely", "8/30", code, guest.session:
        assert private.lower() not in output.text.lower()
    assert refusal(Guest(client, output.chat[0]["session"]).recall()) == (404, "unknown_session")


def test_a_crash_is_logged_by_its_place_and_never_its_words(deploy, output, monkeypatch):
    async def crash(store, writes):
        raise ValueError(PUZZLE, guest.session) from KeyError(PUZZLE)

    guest = Guest(deploy(access="public"))
    guest.say()
    monkeypatch.setattr(DynamoStore, "commit", crash)
    response = guest.send(PUZZLE)

    assert refusal(response) == (500, "internal_error") and "ValueError" not in response.text
    assert failures(output) == {"ServerErrors"}
    assert "ValueError" in output.chat[1]["crash"] and "in crash" in output.chat[1]["crash"]
    for private in "painter", guest.session:
        assert private not in output.text + response.text
