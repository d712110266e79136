"""A reader's terminal, in which a page's examples are typed."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

from typer.testing import CliRunner

from frontdesk.cli import app
from frontdesk.server import Server

SHOWN_ADDRESS = "127.0.0.1:8000"
USUAL_ADDRESS = re.compile(r"(localhost|127\.0\.0\.1):8000")
SHELL_SYNTAX = re.compile(r"[|<>*$&;]")


class Terminal:
    """Plain `frontdesk` commands run in this process, which saves a second each. The rest go to bash."""

    def __init__(self, monkeypatch, servers):
        self._monkeypatch, self._servers = monkeypatch, servers
        self._address = None
        monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("COLUMNS", "120")
        monkeypatch.setattr(sys, "path", [*sys.path])  # each command adds its folder

    def run(self, command):
        """Give the command's exit status, and what it prints."""
        if USUAL_ADDRESS.search(command):
            assert self._address, f"The page has to run `frontdesk serve` before: {command}"
            command = USUAL_ADDRESS.sub(self._address, command)
        status, printed = self._run(command)
        return status, printed.replace(self._address or SHOWN_ADDRESS, SHOWN_ADDRESS)

    def chat(self, messages):
        """Give the greeting, and then the reply to each message."""
        result = _frontdesk(["chat"], typed="".join(f"{message}\n" for message in messages))
        assert result.exit_code == 0, result.output
        _frontdesk(["jobs", "--run"])  # on a slow machine, the chat may have left before its mail was sent
        return re.split(r"^> .*\n", result.stdout, flags=re.MULTILINE)

    def _run(self, command):
        match shlex.split(command, comments=True):
            case ["cd", folder]:
                self._monkeypatch.chdir(folder)
                return 0, ""
            case ["export", *assignments]:
                for name in re.findall(r"(?:^| )(\w+)=", " ".join(assignments)):
                    self._monkeypatch.setenv(name, _bash(f'{command}\nprintf %s "${name}"').stdout)
                return 0, ""
            case ["frontdesk", "serve", *options]:
                return self._serve(options)
            case ["frontdesk", *arguments] if not SHELL_SYNTAX.search(command):
                result = _frontdesk(arguments)
                return result.exit_code, result.output
        process = _bash(command)
        return process.returncode, process.stdout + (process.stderr if process.returncode else "")

    def _serve(self, options):
        """Leave a server running on a free port. It has no log, which would land in other commands' output."""

        def run_in_background(server):
            self._address = self._servers.enter_context(server.in_background()).removeprefix("http://")

        with patch.object(Server, "run", run_in_background), patch("chat_fn.telemetry.Telemetry"):
            result = _frontdesk(["serve", *options, "--port", "0"])
        return result.exit_code, result.output


def _frontdesk(arguments, typed=""):
    with patch("signal.signal"):  # the commands would take over the test run's own SIGTERM
        return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)


def _bash(command):
    arguments = ["bash", "-o", "pipefail", "-c", command]
    return subprocess.run(arguments, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
