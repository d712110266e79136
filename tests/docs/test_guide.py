"""What the manual claims of its examples is so."""

import os
import re
import subprocess
import sys

from chat_fn.flows.hotel.flow import HotelFlow
from frontdesk.graph import mermaid
from harness import ROOT
from tests.docs.guide import DOCS, guide_files


def test_a_flow_that_a_model_leads_is_short():
    assert sum(len(code.splitlines()) for code in guide_files().values()) < 50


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


def test_the_docs_show_the_graph_that_the_code_has():
    assert f"```mermaid\n{mermaid(HotelFlow)}\n```" in (DOCS / "hotel.md").read_text()
