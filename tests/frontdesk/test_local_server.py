"""The local server answers this machine's own programs and its own page, and nothing else."""

from contextlib import contextmanager

import httpx2
import pytest

from chat_fn.settings import Settings, SettingsError
from frontdesk.local import local_settings
from frontdesk.server import Server
from frontdesk.sqlite import SqliteStore
from harness.reference import CONTEXT
from tests.support.client import Guest, environment, refusal

SITE = "https://hotel.example.test"


@contextmanager
def running(db=":memory:", **settings):
    settings = Settings.read(environ=environment(pricing_seconds=20, **settings))
    with (
        Server(settings, SqliteStore(db)).in_background() as url,
        httpx2.Client(base_url=url, trust_env=False, timeout=60) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def local():
    with running(access="public", origins=SITE) as client:
        yield client


@pytest.mark.parametrize("path", ["/chat", "/mcp"])
@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("host", "other.example.test"),
        ("host", "localhost.example.test:8000"),
        ("host", "127.0.0.1.example.test"),
        ("origin", "https://other.example.test"),
        ("origin", "http://localhost:1"),
        ("origin", "null"),
    ],
)
def test_a_foreign_host_or_origin_is_refused(local, path, header, value):
    assert refusal(local.post(path, json={}, headers={header: value})) == (403, "forbidden")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8000", "127.0.0.1:8000", "[::1]", "[::1]:8000"])
def test_its_own_page_and_named_origins_are_answered(local, host):
    for origin in f"http://{host}", SITE:
        assert local.post("/chat", headers={"host": host, "origin": origin}).is_success


def test_a_key_guards_pricing_too_and_the_chat_still_reaches_it():
    with running(access_key="right") as client:
        assert refusal(client.post("/chat")) == refusal(client.post("/mcp")) == (401, "unauthorized")
        client.headers["authorization"] = "Bearer right"
        assert Guest(client).book()


@pytest.mark.parametrize("settings", [{}, {"access_key": ""}, {"access_key": "right", "access": "public"}])
@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "hotel.example.test"])
def test_settings_for_any_address_but_loopback_need_a_key_in_force(monkeypatch, host, settings):
    for name, value in environment(**settings).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SettingsError, match="FRONTDESK_ACCESS_KEY"):
        local_settings(host)


@pytest.mark.parametrize(("access", "cause"), [("key", "FRONTDESK_ACCESS_KEY="), ("jwt", "API Gateway")])
def test_a_mode_that_would_admit_nobody_is_refused_at_start(access, cause):
    with pytest.raises(SettingsError, match=cause):
        local_settings(environ=environment(access=access))


def test_loopback_is_public_until_there_is_a_key(monkeypatch):
    assert local_settings().access == "public"
    monkeypatch.setenv("FRONTDESK_ACCESS_KEY", "right")
    assert local_settings().access == local_settings("0.0.0.0").access == "key"


def test_a_conversation_survives_a_restart(tmp_path):
    with running(tmp_path / "frontdesk.db", access="public") as client:
        listed = client.post("/chat", json={"message": "Aug 3 to Aug 5, search", "context": CONTEXT}).json()
    with running(tmp_path / "frontdesk.db", access="public") as client:
        booked = client.post("/chat", json={"message": "2", "session": listed["session"]}).json()
    assert booked["view"]["booking"]["hotelId"] == listed["view"]["hotels"][1]["hotelId"]
