"""`frontdesk check` knows each way in which a flow names a template, and what that template is given."""

from importlib import import_module
from uuid import uuid4

import pytest

from chat_fn.engine import FlowError
from frontdesk.testing import Conversation

FILES = {
    "flow.py": """
from chat_fn.engine import *

async def remind(job: Job, name: str) -> None:
    job.say("reminder", name=name)

class Details(Form):
    name: PersonName

    async def submitted(self, turn: Turn) -> Direct:
        return turn.ask("size", sizes=["small"])

class Bill(State):
    amount: int

class Pay(Step):
    async def decide(self, turn: Turn) -> Direct:
        return direct(turn.say("due", tip=1))

class Paying(Flow):
    name, state = "paying", Bill
    steps = (Pay,)

    def facts(self, turn):
        return {"amount": turn.state(Bill).amount}

class Tipping(Flow):
    name = "tipping"
    steps = (Pay,)

    def facts(self, turn):
        return {"amount": 0}

class Shop(Flow):
    name, jobs, subflows = "shop", (remind,), (Tipping,)
    steps = (Details,)

    def facts(self, turn):
        return {"shop": "Bean"}
""",
    "prompts/replies.toml": """
reminder = "Hello {{ name }}"
ask_name = "Who is this, asks {{ shop }}?"
ask_size = "Which of {{ sizes }}?"
suggest_size = "{{ sizes[0] }}"
form_refused = "We refuse {{ label }}: {{ reason }}"
due = "Pay {{ amount }} and {{ tip }}"
""",
    "prompts/details.md": '{{ description }} {{ shop }} {% include "filling.md" %}',
}


@pytest.fixture
def check(tmp_path, monkeypatch):
    def run(old="", new=""):
        assert any(old in text for text in FILES.values())
        package = tmp_path / f"shop{uuid4().hex}"
        (package / "prompts").mkdir(parents=True)
        for name, text in FILES.items():
            (package / name).write_text(text.replace(old, new))
        monkeypatch.syspath_prepend(tmp_path)
        return Conversation(import_module(f"{package.name}.flow").Shop)

    return run


@pytest.mark.parametrize("subflow", ["Tipping", "Paying"])
def test_a_sound_flow_passes(check, subflow):
    assert check("(Tipping,)", f"({subflow},)").say().message == "Who is this, asks Bean?"


def test_a_reply_that_may_be_picked_at_run_time_passes(check):
    assert check("due =", 'greeting_monday = "Hello"\ndue =').say().success


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Hello {{ name }}", "Hello from {{ shop }}", "reminder: no variable `shop`"),
        ("reminder =", "remindr =", "reminder: missing"),
        ("asks {{ shop }}", "{{ name }}", "ask_name: no variable `name`"),
        ("ask_size =", "ask_sise =", "ask_size: missing"),
        ("sizes[0]", "tip", "suggest_size: no variable `tip`"),
        ("{{ reason }}", "{{ sizes }}", "form_refused: no variable `sizes`"),
        ("{{ description }}", "{{ name }}", "details.md: no variable `name`"),
        ("Pay {{ amount }}", "Pay {{ shop }}", "due: no variable `shop`"),
        ("We refuse", "{{ shop }} refuses", "form_refused: no variable `shop`"),  # the subflow has no such fact
        ("due =", "dew =", "due: missing"),
        ("ask_name =", "ask_nmae =", "ask_nmae: never used. Rename it ask_name"),
        ("suggest_size =", "sugest_size =", "sugest_size: never used. Rename it suggest_size"),
        ("form_refused =", "form_refuse =", "form_refuse: never used. Rename it form_refused"),
    ],
)
def test_a_fault_is_named(check, old, new, fault):
    with pytest.raises(FlowError, match=fault):
        check(old, new)


def test_a_flow_is_not_checked_against_another_that_has_the_same_kind_of_menu(tmp_path, monkeypatch):
    """pydantic makes `Menu[bytes]` once, and files it under the module that wrote it first."""
    flow = """
from chat_fn.engine import *

class Pick(Menu[bytes]):
    async def choices(self, turn): return [b"a"]
    async def chosen(self, turn, item): return go(End)

class Shop(Flow):
    name = "shop"
    steps = (Pick,)
"""
    (tmp_path / "first_shop.py").write_text(flow + "def greet(turn): return turn.say('only_in_the_first')\n")
    (tmp_path / "second_shop.py").write_text(flow)
    monkeypatch.syspath_prepend(tmp_path)
    import_module("first_shop")
    assert Conversation(import_module("second_shop").Shop).say().success
