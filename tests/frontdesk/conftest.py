import signal
from contextlib import ExitStack

import pytest
from typer.testing import CliRunner

from chat_fn.settings import Settings
from frontdesk.cli import app
from frontdesk.server import Server
from frontdesk.sqlite import SqliteStore

KEY = "a-key-for-the-tests"


@pytest.fixture
def frontdesk(tmp_path, monkeypatch):
    """Run the command in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    on_terminate = signal.getsignal(signal.SIGTERM)

    def run(*arguments, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        return CliRunner().invoke(app, [*map(str, arguments)], input=lines, catch_exceptions=False)

    yield run
    signal.signal(signal.SIGTERM, on_terminate)


@pytest.fixture
def serve(tmp_path):
    """Start a server on served.db, and give the options that reach it."""
    with ExitStack() as servers:

        def start(**environ):
            settings = Settings.read(environ={"FRONTDESK_ACCESS_KEY": KEY, **environ})
            server = Server(settings, SqliteStore(tmp_path / "served.db"))
            return "--url", servers.enter_context(server.in_background()), "--key", KEY

        yield start


@pytest.fixture
def tamper(monkeypatch):
    """Pass each response through `change(request, response)` on its way to the command."""
    import httpx2

    send = httpx2.Client.send
    return lambda change: monkeypatch.setattr(
        httpx2.Client, "send", lambda self, request: change(request, send(self, request))
    )
