import json
import re
import shutil
import socket

import httpx2
import pytest

from harness.responses import responses_server
from shared.layers import layer
from tests.chat_fn.web.workshop import MARKUP, workshop
from tests.frontdesk.typed import booking_of

SEARCH = "8/1/2027 to 8/3/2027, search"


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setenv("HOTEL_FLOW_CURRENT_DATE", "2027-07-15")


def test_a_list_and_a_comparison_are_shown_once(frontdesk):
    result = frontdesk("chat", typed=[SEARCH, "", "compare 1 and 2 on price"])
    listed, compared = result.stdout.split("> compare")
    assert result.exit_code == 0
    assert len(re.findall(r"^\d+\. .+\$[\d.]+ in total", listed, re.M)) == listed.count("in total") == 10
    assert len(re.findall(r"Total +\$[\d.]+ +\$[\d.]+", compared)) == 1
    assert "|" not in compared
    assert "Try: Compare on amenities" in compared


def test_any_flows_blocks_are_drawn_and_its_jobs_are_waited_for(frontdesk):
    details = "Name: Ann Lee; Email: ann@example.com; Day: July 20; Arrival: 9am; Bikes: 1; Frame: steel; Fault: rust"
    with workshop() as (url, deliveries):
        deliveries.release(2)
        result = frontdesk("chat", "--url", url, typed=[details, "2", "yes"])
    form, menu, read_back, end = result.stdout.split("\n> ")
    assert "Name: …; Email: …; Day: …" in form
    assert "General advice, written by AI:\nKeep the chain dry" in menu
    assert (menu.count("Safety check"), menu.count(f"3. {MARKUP}")) == (1, 1)
    assert re.search(r"Service +Full service.*Name +Ann Lee.*Try: Yes, order it · No", read_back, re.S)
    assert re.search(r"of 2 done.*All is ready.*Chain +ordered.*Please bring:\n- Your lock's key", end, re.S)
    assert "resume" not in result.stderr


def test_a_session_resumes_where_it_was_left(frontdesk):
    option = re.search(r"--session=\S+", frontdesk("chat", typed=[SEARCH]).stderr)[0]
    resumed = frontdesk("chat", option, typed=booking_of(2))
    [booking] = json.loads(frontdesk("bookings", "--json").stdout)
    assert re.search(rf"^2\. {booking['hotelName']}", resumed.stdout, re.M)
    assert booking["confirmation"] in resumed.stdout
    assert "resume" not in resumed.stderr


def test_the_conversation_goes_on_after_a_booking_until_a_goodbye(frontdesk):
    result = frontdesk("chat", typed=[SEARCH, *booking_of(1), "add a night", "yes", "goodbye", "cancel it"])
    [booking] = json.loads(frontdesk("bookings", "--json").stdout)
    assert (booking["checkOut"], booking["status"]) == ("2027-08-04", "confirmed")
    assert result.stdout.rstrip().endswith("Goodbye!")


def test_a_forms_shortcut_is_explained_once(frontdesk):
    with workshop() as (url, _):
        result = frontdesk("chat", "--url", url, typed=["Ann Lee", "ann@example.com"])
    assert result.stdout.count("You can give several at once") == 1


def test_text_from_guests_and_the_catalogue_stays_text(frontdesk, tmp_path, monkeypatch):
    data = shutil.copytree(layer("data"), tmp_path / "data")
    hotels = json.loads((data / "hotels.json").read_text())
    hotels[0] |= {"name": "[red]Inn[/b] :smile:", "basePrice": 1}
    (data / "hotels.json").write_text(json.dumps(hotels))
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(data))
    output = frontdesk("chat", typed=["\x1b]0;title\x07[/b]", SEARCH]).stdout
    assert "[red]Inn[/b] :smile:" in output
    assert "]0;title" in output
    assert not {"\x1b", "\x07"} & {*output}


def test_a_models_text_stays_text(frontdesk, monkeypatch):
    with responses_server("\x1b[2J\x9b[bold]Which cities?") as model:
        monkeypatch.setenv("OPENAI_BASE_URL", model.url)
        monkeypatch.setenv("FRONTDESK_MODEL", "scripted")
        output = frontdesk("chat", "--flow", "basic").stdout
    assert "\ufffd[2J\ufffd[bold]Which cities?" in output


@pytest.mark.parametrize("fault", ["lost", "503"])
def test_a_failed_send_is_retried_under_its_key_and_books_once(frontdesk, tamper, fault):
    sent = []

    def fail_once(request, response):
        if not response.json()["completed"]:
            return response
        sent.append((request.headers["Idempotency-Key"], json.loads(request.content)["revision"]))
        if len(sent) == 1 and fault == "lost":
            raise httpx2.ReadError("lost")
        return httpx2.Response(503) if len(sent) == 1 else response

    tamper(fail_once)
    output = frontdesk("chat", typed=[SEARCH, *booking_of(1)]).stdout
    [booking] = json.loads(frontdesk("bookings", "--json").stdout)
    assert booking["confirmation"] in output
    assert sent == [(sent[0][0], 4)] * 2


def test_a_remote_server_needs_its_key(frontdesk, serve, monkeypatch):
    _, url, _, key = serve()
    refused = frontdesk("chat", "--url", url)
    assert refused.exit_code == 1
    assert "FRONTDESK_ACCESS_KEY" in refused.stderr
    monkeypatch.setenv("FRONTDESK_ACCESS_KEY", key)
    assert "Welcome" in frontdesk("chat", "--url", f"{url}/").stdout


def test_a_server_that_is_down_is_named(frontdesk):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        result = frontdesk("chat", "--url", url)
    assert result.exit_code == 1
    assert f"No answer from {url}" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--url", "nowhere"], "must begin with http"),
        (["--session", "gone"], "no such session"),
        (["--flow", "spa"], "No flow has that name"),
        (["--flow", "basic"], "needs a language model"),
        (["--db", "notes.txt"], "notes.txt: file is not a database"),
        (["--db", "notes.txt/inner.db"], "Cannot use notes.txt/inner.db"),
    ],
)
def test_errors_name_their_cause(frontdesk, tmp_path, options, cause):
    (tmp_path / "notes.txt").write_text("This is no database. " * 20)
    result = frontdesk("chat", *options)
    assert result.exit_code == 1
    assert cause in result.stderr


def test_piped_input_stops_at_a_refusal(frontdesk):
    result = frontdesk("chat", typed=[SEARCH, "x" * 4_001, *booking_of(1)])
    assert result.exit_code == 1
    assert "4,000 characters" in result.stderr
    assert frontdesk("bookings").stdout == "No bookings.\n"
