"""`frontdesk check` names the file and the fault."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from frontdesk.cli import app
from frontdesk.testing import Conversation, ScriptedModel
from shared.layers import layer
from tests.docs.guide import write_guide


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.fixture
def layers(tmp_path, monkeypatch):
    for name in ("prompts", "data"):
        monkeypatch.setenv(f"FRONTDESK_{name.upper()}_DIR", str(shutil.copytree(layer(name), tmp_path / name)))
    return tmp_path


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("prompts/hotel/advice.md", "{{ brand", "{{ bnard", "no variable `bnard`"),
        ("prompts/hotel/advice.md", "{{ brand", "{% brand", "line"),
        ("prompts/hotel/advice.md", "brand.area", "brand.aera", "no field `aera`"),
        (
            "prompts/hotel/replies.toml",
            "{{ quote.total | money",
            "{{ qote.total | money",
            "repriced: no variable `qote`",
        ),
        (
            "prompts/hotel/replies.toml",
            "{{ quote.total | money",
            "{{ quote.total | mony",
            "repriced: line 1: No filter",
        ),
        ("prompts/hotel/replies.toml", "\nno_more =", "\nno_mor =", "no_more: missing"),
        ("prompts/hotel/replies.toml", "\nask_room =", "\nask_rom =", "ask_room: missing"),
        ("prompts/hotel/replies.toml", "\nno_more =", "\nno_more", "line"),
        ("data/brand.json", "America/Los_Angeles", "Portland", "timeZone"),
        ("data/brand.json", '"15:00"', "3", "checkIn"),
        ("data/hotels.json", '"freeWiFi"', '"freeWine"', "freeWine"),
        ("data/answers.json", '"answer"', '"anwser"', "entry 1: anwser"),
        ("data/answers.json", '["When is breakfast?"]', '"When is breakfast?"', "entry 3: questions"),
        ("data/answers.json", '"answer"', '"hotels": ["alder-hose"], "answer"', "entry 1: hotels: no hotel"),
        ("data/answers.json", '."},', '."}', "line 3"),
    ],
)
def test_a_fault_in_a_layer(layers, file, old, new, fault):
    edit(layers / file, old, new)
    result = CliRunner().invoke(app, ["check"])
    assert result.exit_code == 1
    assert str(layers / file) in result.stderr
    assert fault in result.stderr


def test_files_saved_on_windows_say_the_same(layers):
    said = Conversation().say("Aug 3 for 2 nights, search").message
    for path in layers.rglob("*.*"):
        path.write_text(path.read_text(), "utf-8-sig", newline="\r\n")
    assert CliRunner().invoke(app, ["check"]).exit_code == 0
    assert Conversation().say("Aug 3 for 2 nights, search").message == said


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("flow.py", "(Order, Pickup)", "(Order,)", "Order.choose leads to Pickup, not in `steps`"),
        ("flow.py", "async def choose", "def choose", "Order.choose must be `async def`"),
        ("flow.py", "minutes: int", "minutes: dict[str, int]", "set_minutes: strict schemas allow no dict"),
        ("flow.py", "minutes: int", "minutes", "needs a type for `minutes`"),
        ("flow.py", '"""Record the customer\'s drink."""', "", "Order.choose needs a docstring"),
        ("flow.py", "drink: str", "async def on_response(self, turn, text) -> Stay: ...", "cannot return Stay"),
        ("flow.py", "class Cafe", "class Bar", "FRONTDESK_FLOWS: cannot load cafe.flow:Cafe"),
        ("flow.py", '"cafe"', '"hotel"', "two flows have one name"),
        (
            "flow.py",
            "class Order(Step):",
            "class Buy(Step): ...\nOrder = Buy\nclass _(Step):",
            "cafe/prompts/buy.md: missing",
        ),
        ("prompts/pickup.md", "{{ drink }}", "{{ beverage }}", "pickup.md: no variable `beverage`"),
    ],
)
def test_a_fault_in_a_team_s_own_flow(tmp_path, monkeypatch, file, old, new, fault):
    write_guide(tmp_path)
    edit(tmp_path / "cafe" / file, old, new)
    monkeypatch.setenv("FRONTDESK_FLOWS", "cafe.flow:Cafe")
    command = [Path(sys.executable).with_name("frontdesk"), "check"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert fault in result.stderr
    assert "Traceback" not in result.stderr


def test_an_unused_script_fails_the_test():
    with pytest.raises(AssertionError, match="unused"), Conversation(model=ScriptedModel("Never said.")) as chat:
        chat.say("hi")
