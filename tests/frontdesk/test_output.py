"""What an author sees in the terminal: the cause of their own error, and no library's chatter."""

import os
import subprocess
import sys

import httpx2
import pytest

APP = """
from mcp.server import MCPServer

from chat_fn import App
from chat_fn.engine import Flow, Step, direct

server = MCPServer("locks")

class Ask(Step):
    async def decide(self, turn):
        return direct("Which bike?")

    def read(self, turn):
        return direct({"city": "Unlocked."}[turn.text])

class Bikes(Flow):
    name, steps = "bikes", (Ask,)

app = App([Bikes], local_mcp={"locks": "bikes:server"})
"""
COMMAND = [sys.executable, "-c", "from frontdesk.cli import app; app()"]


@pytest.fixture
def project(tmp_path):
    (tmp_path / "bikes.py").write_text(APP)
    return {"cwd": tmp_path, "env": os.environ | {"FRONTDESK_APP": "bikes:app"}, "text": True}


def test_chat_shows_the_cause_of_a_crash_and_nothing_else(project):
    result = subprocess.run([*COMMAND, "chat"], input="city\ncargo\n", capture_output=True, timeout=60, **project)
    assert "Unlocked." in result.stdout
    assert 'bikes.py", line' in result.stderr and "KeyError: 'cargo'" in result.stderr
    assert "HTTP Request" not in result.stderr


def test_serve_logs_a_request_once(project):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], **pipes, **project) as server:
        try:
            url = server.stderr.readline().split()[3]
            assert httpx2.post(f"{url}/chat", json={}, trust_env=False).json()["flow"] == "bikes"
        finally:
            server.terminate()
        log, others = server.communicate(timeout=30)
    assert (log.count('"request"'), others) == (1, "")
