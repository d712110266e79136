"""The programs and data files in the manual of d8c940e, copied under format_1/docs, run unchanged."""

import ast
import asyncio
import os
import shlex
import shutil
import subprocess
import sys
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from chat_fn.api import create_api
from frontdesk.testing import CataloguePricing, Conversation, MemoryStore, ScriptedModel, call
from harness.reference import CONTEXT
from tests.releases.samples import HERE, load
from tests.support.client import desk

DOCS = HERE / "format_1/docs"
TODAY = date(2027, 7, 15)


@pytest.fixture(autouse=True)
def released_data(monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(DOCS / "data"))


def shell(lines, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["sh", "-ec", "\n".join(lines)]
    done = subprocess.run(command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def lines_of(name):
    return (DOCS / name).read_text().splitlines()


def results_of(name, **names):
    """Run a snippet, and give the value of each of its expressions."""
    results = []
    for statement in ast.parse((DOCS / name).read_text()).body:
        run = eval if isinstance(statement, ast.Expr) else exec
        results += [run(ast.unparse(statement), names)]
    return results


def test_the_first_flow_passes_its_test_and_its_commands(tmp_path):
    folder = shutil.copytree(DOCS / "first-flow", tmp_path / "project")
    (folder / "test_cafe.py.txt").rename(folder / "test_cafe.py")
    *commands, _chat_with_openai = lines_of("first-flow/commands.sh")
    output = shell(commands, folder)
    assert "1 passed" in output
    assert "choose" in output  # an edge of the graph


def test_the_readmes_step_works_in_the_first_flow(monkeypatch):
    monkeypatch.syspath_prepend(DOCS / "first-flow")
    from cafe import flow

    names = dict(vars(flow))
    exec((DOCS / "readme/order.py.txt").read_text(), names)
    cafe = type("Cafe", (flow.Cafe,), {"steps": (names["Order"], flow.Pickup), "__module__": flow.__name__})
    with Conversation(cafe(), ScriptedModel(call("choose", drink="latte"), "When?")) as chat:
        assert chat.say("A latte").step == "pickup"


def test_the_scenario_passes(tmp_path):
    (tmp_path / "scenarios").mkdir()
    shutil.copy(DOCS / "evaluation/scenario.yaml", tmp_path / "scenarios")
    once, repeated, _against_a_stack = lines_of("evaluation/commands.sh")
    assert "the cheapest one" in shell([once, repeated], tmp_path)


def test_the_request_gets_a_reply_with_every_field_that_was_shown():
    _curl, address, _data, body = shlex.split((DOCS / "api/chat.sh").read_text())
    client = TestClient(create_api(desk(MemoryStore())))
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # as `curl -d` sends it
    reply = client.post(f"http://{address}", content=body, headers=form).json()
    shown = load("format_1/docs/api/reply.json")
    assert {name: type(reply[name]) for name in shown} == {name: type(value) for name, value in shown.items()}
    assert (reply["step"], reply["usage"]) == (shown["step"], shown["usage"])


def test_the_grammar_gives_what_was_shown():
    from chat_fn.grammar import calendar_date, number, yes_or_no

    results = results_of("readers/grammar.py.txt", yes_or_no=yes_or_no, number=number, calendar_date=calendar_date)
    assert results == [True, Decimal(105), date(1990, 3, 14)]


def test_the_hotels_language_gives_what_was_shown():
    from chat_fn.flows.hotel.language import Language
    from chat_fn.flows.hotel.meaning import Choices, Scene
    from shared.brand import load_brand

    names = {"Language": Language, "Scene": Scene, "brand": load_brand(DOCS / "data"), "today": TODAY}
    _, choices, *others = results_of("readers/language.py.txt", **names)
    assert isinstance(choices, Choices)
    assert others == [None, ["wheelchair"], 5]


def test_the_sample_hotel_is_priced_as_was_shown(tmp_path):
    data = shutil.copytree(DOCS / "data", tmp_path / "data")
    arguments, shown = load("format_1/docs/pricing/arguments.json"), load("format_1/docs/pricing/result.json")
    assert asyncio.run(CataloguePricing(data).call("search_hotels", arguments)) == shown

    shutil.copy(DOCS / "pricing/hotels.json", data)
    [hotel] = asyncio.run(CataloguePricing(data).call("search_hotels", arguments))["hotels"]
    assert (hotel["hotelId"], hotel["total"]) == ("alder-house", shown["hotels"][0]["total"])


def test_the_stream_filter_matches_a_new_booking():
    [rule] = load("format_1/docs/bookings/stream-filter.json")["dynamodb"]["Keys"]["pk"]["S"]
    chat = Conversation("hotel", today=TODAY)
    chat.say("Aug 3 to Aug 5, search")
    code = chat.say("book 1", context=CONTEXT).view["booking"]["confirmation"]
    assert asyncio.run(chat.store.read(rule["prefix"] + code)).data["status"] == "confirmed"
