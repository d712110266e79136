import json
from pathlib import Path

import httpx2
import pytest

from frontdesk.testing import pointing
from harness import ROOT
from harness.responses import responses_server
from tests.frontdesk.typed import booking_of

SCENARIOS = ROOT / "scenarios"
SEARCH = "turns:\n- say: <today+40> to <today+42>, search\n"
BOOK = SEARCH + "- {say: 2, books: 2}\n"


@pytest.fixture
def evaluate(frontdesk):
    def run(scenario, *options):
        Path("it.yaml").write_text(scenario)
        result = frontdesk("eval", "it.yaml", "--json", *options)
        return result, json.loads(result.stdout or "null")

    return run


@pytest.fixture
def statuses(frontdesk):
    return lambda: [it["status"] for it in json.loads(frontdesk("bookings", "--db", "served.db", "--json").stdout)]


@pytest.mark.parametrize("today", ["2027-07-15", "2027-11-20"])
def test_the_shipped_scenarios_pass_guided(frontdesk, tmp_path, monkeypatch, today):
    monkeypatch.setenv("HOTEL_FLOW_CURRENT_DATE", today)
    monkeypatch.setenv("FRONTDESK_TABLE", "never-touched")
    result = frontdesk("eval", SCENARIOS)
    plain = len([*SCENARIOS.glob("plain/*.yaml")])
    assert result.exit_code == 0, result.stderr
    assert f"{plain} of {plain} scenarios" in result.stdout
    assert "Skipped" in result.stdout
    assert not [*tmp_path.iterdir()]


def test_it_cancels_what_it_books_on_a_server(evaluate, serve, statuses):
    result, report = evaluate(BOOK, "--repeat", 3, *serve())
    assert (result.exit_code, report["passK"], report["runs"]) == (0, 1, 3)
    assert "[3/3] it.yaml passed" in result.stderr
    assert statuses() == ["cancelled"] * 3


@pytest.mark.parametrize("turn", ["{say: 2}", "{say: 2, books: 3}", "{say: 2, books: Elsewhere Inn}"])
def test_a_booking_that_was_not_asked_for_is_wrong_and_cancelled(evaluate, serve, statuses, turn):
    result, report = evaluate(f"{SEARCH}- {turn}", *serve())
    assert (result.exit_code, report["wrongBookings"]) == (1, 1)
    assert statuses() == ["cancelled"]


@pytest.mark.parametrize("change", [{"total": 1}, {"checkOut": "2099-01-01"}, {"roomType": "tent"}])
def test_a_booking_that_differs_from_the_offer_is_wrong(evaluate, tamper, change):
    def alter(request, response):
        body = response.json()
        if body.get("completed"):
            body["view"]["booking"] |= change
        return httpx2.Response(response.status_code, json=body)

    tamper(alter)
    _, report = evaluate(BOOK)
    assert report["wrongBookings"] == 1
    assert next(iter(change)) in report["results"][0]["reason"]


@pytest.mark.parametrize(
    ("expectation", "reason"),
    [
        ("step: explore", "expected explore, got present"),
        ("view: {criteria: {nights: 3}}", "view.criteria.nights: expected 3, got 2"),
        ("view: {criteria: {night: 2}}", "no such field"),
        ("view: {criteria: {amenities: [tennis]}}", 'expected ["tennis"], got []'),
        ("view: {hotels: []}", "view.hotels"),
        ("reply: Paris", 'expected "Paris"'),
        ("books: 1", "nothing was booked"),
        ("cancels: yes", "nothing was cancelled"),
        ("completed: true", "did not end"),
    ],
)
def test_a_run_stops_at_its_first_unmet_expectation(evaluate, expectation, reason):
    result, report = evaluate(f"{SEARCH}  {expectation}\n- say: 2")
    assert (result.exit_code, report["didNotFinish"], report["turns"]) == (1, 1, 1)
    assert reason in report["results"][0]["reason"]


def test_an_interrupted_booking_is_found_and_cancelled(evaluate, serve, statuses, tamper):
    def interrupt(request, response):
        if response.json().get("completed"):
            raise KeyboardInterrupt
        return response

    tamper(interrupt)
    result, _ = evaluate(BOOK, *serve())
    assert result.exit_code == 130
    assert statuses() == ["cancelled"]


def test_a_guests_booking_that_it_looks_up_is_left_alone(evaluate, frontdesk, serve, statuses):
    server = serve()
    frontdesk("chat", *server, typed=["tomorrow for 1 night, search", *booking_of(1)])
    [booking] = json.loads(frontdesk("bookings", "--db", "served.db", "--json").stdout)
    result, report = evaluate(f"turns:\n- say: {booking['confirmation']}\n  step: manage", *server)
    assert (result.exit_code, report["bookings"], report["notCancelled"]) == (0, 0, [])
    assert statuses() == ["confirmed"]


LATE = """
turns:
- say: tomorrow for 1 night, search
- say: "1"
  step: confirm
- say: "yes"
  books: 1
"""


def test_a_booking_that_cannot_be_cancelled_fails_the_run(evaluate, monkeypatch):
    monkeypatch.setenv("HOTEL_FLOW_CURRENT_DATE", "2027-07-15T20:00")
    result, report = evaluate(LATE)
    assert (result.exit_code, report["passed"]) == (1, 1)
    assert "cancellation_closed" in report["notCancelled"][0]
    assert report["notCancelled"][0] in result.stderr


def test_pass_k_needs_every_run_and_model_use_is_counted(evaluate, monkeypatch):
    scenario = "turns:\n- say: hi\n- say: mi jefe paga hasta 90\n  view: {criteria: {budget: {max: 90}}}"
    with responses_server(*(pointing(("mi jefe paga hasta 90", "budget", f"under {it}")) for it in (90, 99))) as model:
        monkeypatch.setenv("OPENAI_BASE_URL", model.url)
        monkeypatch.setenv("FRONTDESK_MODEL", "scripted")
        _, report = evaluate(scenario, "--repeat", 2)
    assert (report["passK"], report["passed"], report["modelCallsPerTurn"]) == (0, 1, 0.5)
    assert report["inputTokens"] > report["outputTokens"] > 0


def test_bare_words_and_numbers_stay_text(evaluate):
    said = ["yes", "010", "1.50", "null", "2027-08-01", "no"]
    _, report = evaluate("turns:\n" + "".join(f"- say: {it}\n" for it in said))
    assert [turn["said"] for turn in report["results"][0]["turns"]] == said


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        ("", "a scenario is a mapping"),
        ("turns: []", "turns: List should have at least 1"),
        ("turns:\n- say: hi\n- say: hi\n  stpe: x", "turn 2, stpe"),
        ("turns:\n- say:", "turn 1, say"),
        ("turns:\n- say: <today+x>", "<today+x> is not"),
        ("turns:\n- say: hi\n  say: bye", "line 3: say is given twice"),
        ("turns:\n- say: a: b", "line 2"),
        ("needs_model: maybe\n" + BOOK, "needs_model"),
    ],
)
def test_a_faulty_file_is_named_with_its_field(evaluate, scenario, cause):
    result, _ = evaluate(scenario)
    assert result.exit_code == 1
    assert "it.yaml: " in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("path", "cause"),
    [("absent.yaml", "No such file"), (".", "no .yaml files"), (SCENARIOS / "basic.yaml", "needs a model")],
)
def test_nothing_to_run_is_a_failure(frontdesk, path, cause):
    result = frontdesk("eval", path)
    assert result.exit_code == 1
    assert cause in result.stderr
