"""The docs' code runs, and their pictures are the flows' own."""

import os
import re
import subprocess
import sys

import pytest

from chat_fn.flows.basic.flow import BasicFlow
from chat_fn.flows.hotel.flow import HotelFlow
from frontdesk.graph import mermaid
from harness import ROOT
from tests.docs.guide import DOCS, guide_files, write_guide


def test_the_first_flow_is_short_and_passes_its_test(tmp_path):
    write_guide(tmp_path)
    assert sum(len(code.splitlines()) for code in guide_files().values()) < 50
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, check=True)


def test_the_type_checker_catches_misuse(tmp_path):
    code = guide_files()["cafe/flow.py"]
    misuses = """
class Wrong(Order):
    async def on_response(self, turn: Turn, text: str) -> Stay:  # here
        go(Pickup).with_state(drink=1)  # here
        go(Pickup).with_state()  # here
        self.choose.call(drink="tea")  # here
        return stay("No.")

    async def decide(self, turn: Turn) -> Go[Order]:
        return go(Pickup)  # here
"""
    (tmp_path / "cafe.py").write_text(code + misuses)
    env = os.environ | {"MYPYPATH": str(ROOT / "src")}
    command = [sys.executable, "-m", "mypy", "--strict", "cafe.py"]
    report = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True).stdout
    marked = {number for number, line in enumerate((code + misuses).splitlines(), 1) if line.endswith("# here")}
    assert {int(line) for line in re.findall(r"cafe.py:(\d+): error", report)} == marked, report


@pytest.mark.parametrize(("flow", "page"), [(HotelFlow, "hotel.md"), (BasicFlow, "engine.md")])
def test_the_docs_show_the_graph_that_the_code_has(flow, page):
    assert f"```mermaid\n{mermaid(flow)}\n```" in (DOCS / page).read_text()


@pytest.mark.parametrize("page", ["forms.md", "state.md", "composing.md", "models.md"])
def test_the_example_that_leads_a_page_runs(page, tmp_path):
    [code] = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(), re.S)
    assert "\nassert " in code
    (tmp_path / "example.py").write_text(code)
    subprocess.run([sys.executable, "example.py"], cwd=tmp_path, check=True)
