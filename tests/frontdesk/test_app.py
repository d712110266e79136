"""An app of one's own: in the commands, in tests, and on Lambda."""

import os
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.catalogue import CataloguePricing
from frontdesk.server import Server
from frontdesk.testing import Conversation, MemoryStore
from harness import ROOT
from tests.support import post_office
from tests.support.mcp import serve_asgi

APP = "tests.support.post_office:app"


def python(code, **env):
    options = {"cwd": ROOT, "env": os.environ | env, "capture_output": True, "text": True}
    return subprocess.run([sys.executable, "-c", code], **options)


def test_importing_app_costs_nothing():
    loaded = python("import sys; from chat_fn import App; print(*sys.modules)").stdout.split()
    assert "chat_fn.application" in loaded and not {"pydantic", "chat_fn.engine"} & {*loaded}


def test_another_app_loads_nothing_of_the_hotel():
    result = python(
        "import sys; from frontdesk import cli, testing, server, local\n"
        "cli.app(['check'], standalone_mode=False)\n"
        "server.Server(local.local_settings(), testing.MemoryStore())\n"
        "print(*sys.modules)",
        FRONTDESK_APP=APP,
    )
    verdict, loaded = result.stdout.splitlines()
    assert verdict == "No faults in the flows (post, weighing) or prompts."
    hotel = ("chat_fn.flows", "pricing_fn", "shared.brand", "shared.pricing")
    assert not [module for module in loaded.split() if module.startswith(hotel)]


@pytest.mark.parametrize(("role", "needed"), [("handler", "FRONTDESK_TABLE"), ("worker", "FRONTDESK_QUEUE_URL")])
def test_on_lambda_the_function_that_is_starting_is_set_up_during_init(role, needed):
    result = python("import tests.support.post_office", AWS_LAMBDA_FUNCTION_NAME="post", _HANDLER=f"post.app.{role}")
    assert f"SettingsError: {needed}" in result.stderr


def test_the_variable_then_pyproject_then_the_shipped_app(frontdesk, monkeypatch):
    assert "(hotel, basic, invoice)" in frontdesk("check").stdout
    Path("pyproject.toml").write_text(f'[tool.frontdesk]\napp = "{APP}"')
    assert "(post, weighing)" in frontdesk("check").stdout
    assert "Counter" in frontdesk("graph", "post").stdout and frontdesk("graph", "hotel").exit_code == 2
    monkeypatch.setenv("FRONTDESK_APP", "chat_fn.app:app")
    assert "(hotel, basic, invoice)" in frontdesk("check").stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [('app = "nowhere:app"', "cannot load nowhere:app"), ('app = "os:sep"', "is not an App"), ("app =", "line 2")],
)
def test_a_wrong_app_is_refused_with_its_cause(frontdesk, line, cause):
    Path("pyproject.toml").write_text(f"[tool.frontdesk]\n{line}\n")
    result = frontdesk("check")
    assert result.exit_code == 1 and "pyproject.toml" in result.stderr and cause in result.stderr


def test_check_loads_the_stand_ins(frontdesk, monkeypatch):
    monkeypatch.setenv("FRONTDESK_APP", APP)
    monkeypatch.setattr(post_office.app, "local_mcp", {"scales": "os:sep"})
    assert "local_mcp: scales: os:sep is no server" in frontdesk("check").stderr


def test_only_commands_that_need_a_model_ask_for_its_name(frontdesk, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:0/v1")
    assert frontdesk("graph", "hotel").exit_code == 0
    assert "no database" in frontdesk("bookings").stderr
    assert "FRONTDESK_MODEL" in frontdesk("check").stderr


def test_only_the_hotels_server_offers_pricing():
    server = Server(Settings.read(environ={"FRONTDESK_ACCESS": "public"}), MemoryStore(), app=post_office.app)
    with server.in_background() as url:
        assert httpx2.post(f"{url}/mcp", json={}, trust_env=False).status_code == 404


@pytest.mark.parametrize("flows", ["basic", "hotel, basic, chat_fn.flows.basic.flow:BasicFlow"])
def test_a_stack_names_a_sample_by_its_name_or_its_class(flows):
    from chat_fn.app import app

    desk = wire(app, Settings.read(environ={"FRONTDESK_FLOWS": flows}), MemoryStore())
    assert [flow.name for flow in desk.conversations.flows] == ["hotel", "basic"]
    assert not desk.conversations.host.servers  # no stand-in is deployed


def test_a_conversation_takes_a_flow_in_any_form_and_a_server_in_any_form():
    class Own:
        async def call(self, tool, arguments):
            return 6

    with serve_asgi(post_office.scales().streamable_http_app()) as url:
        for flow, server in [
            (post_office.Weighing, post_office.scales()),
            (post_office.Weighing(), f"{url}/mcp"),
            (post_office.Weighing, Own()),
        ]:
            assert Conversation(flow, mcp={"scales": server}).say("letter").message == "6 grams"
    assert Conversation(post_office.app).say("letter").flow == "post"
    assert Conversation("hotel", mcp={"pricing": CataloguePricing()}).say("tomorrow for 1 night, search").view["hotels"]
