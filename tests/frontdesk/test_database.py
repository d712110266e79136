"""The database file as its operator meets it, with the command in a process of its own."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from frontdesk.client import Client
from frontdesk.sqlite import SqliteStore
from harness.chat_completions import chat_server
from tests.frontdesk.test_bookings import book
from tests.frontdesk.typed import booking_of
from tests.support.client import ADVICE, PUZZLE, using
from tests.support.needs import need

COMMAND = Path(sys.executable).with_name("frontdesk")
SEARCH = "8/1/2027 to 8/3/2027, search"
STOPS = pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.setenv("HOTEL_FLOW_CURRENT_DATE", "2027-07-15")
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    return tmp_path / "desk" / "frontdesk.db"


@contextmanager
def running(*arguments, stop):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    on_interrupt = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would hand on SIG_IGN
    with subprocess.Popen([COMMAND, *arguments], text=True, **pipes) as process:
        signal.signal(signal.SIGINT, on_interrupt)
        try:
            yield process
            process.send_signal(stop)
            process.wait(30)
            process.last_words = process.stderr.read()
        finally:
            process.kill()


def run_as_a_user(*arguments):
    """Root may write to anything, so it gives that power up."""
    prefix = []
    if os.geteuid() == 0:
        setpriv = need(shutil.which("setpriv"), "as root, this test needs setpriv")
        prefix = [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    return subprocess.run([*prefix, COMMAND, *arguments], input="", capture_output=True, text=True, timeout=60)


@STOPS
def test_a_stopped_server_leaves_one_whole_file(frontdesk, db, stop):
    with running("serve", "--port", "0", "--db", db, stop=stop) as server:
        url = re.search(r"http://\S+", server.stderr.readline())[0]
        with closing(Client(url, proxies=False)) as client:
            reply = None
            for message in SEARCH, *booking_of(1):
                reply = client.say(message, reply)
    assert [*db.parent.iterdir()] == [db]
    assert reply.view["booking"]["confirmation"] in frontdesk("bookings", "--db", shutil.copy(db, "copy.db")).stdout


@STOPS
def test_a_stopped_chat_leaves_one_whole_file_and_says_how_to_resume(frontdesk, db, stop):
    with running("chat", "--db", db, stop=stop) as chat:
        print(SEARCH, file=chat.stdin, flush=True)
        next(line for line in chat.stdout if re.match(r" ?10\b", line))
    session = re.search(r"--session=\S+", chat.last_words)[0]
    assert [*db.parent.iterdir()] == [db]
    assert frontdesk("chat", session, "--db", shutil.copy(db, "copy.db"), typed=booking_of(1)).exit_code == 0
    assert len(json.loads(frontdesk("bookings", "--json", "--db", "copy.db").stdout)) == 1


def test_a_server_speaks_chat_completions_to_its_model_when_told_to(db, monkeypatch):
    with chat_server(*ADVICE) as model:
        for name, value in (using(model) | {"FRONTDESK_MODEL_API": "chat", "FRONTDESK_TURN_SECONDS": "60"}).items():
            monkeypatch.setenv(name, value)
        with running("serve", "--port", "0", "--db", db, stop=signal.SIGTERM) as server:
            url = re.search(r"http://\S+", server.stderr.readline())[0]
            with closing(Client(url, proxies=False)) as client:
                assert "Portland is lovely." in client.say(PUZZLE, None).message


@pytest.mark.parametrize("part", ["file", "folder"])
def test_a_read_only_database_is_refused_at_start_but_can_be_listed(db, part):
    code = book(SqliteStore(db), 1)
    locked = db if part == "file" else db.parent
    locked.chmod(0o500)
    for command in (["serve", "--port", "0"], ["chat"]):
        refused = run_as_a_user(*command, "--db", db)
        assert refused.returncode == 1
        assert f"{locked.resolve()} is read-only" in refused.stderr
    assert code in run_as_a_user("bookings", "--db", db).stdout


def test_the_csv_is_marked_as_utf_8_whatever_the_locale(db):
    book(SqliteStore(db), 1, name="José 李")
    environ = os.environ | {"PYTHONIOENCODING": "cp1252"}
    exported = subprocess.check_output([COMMAND, "bookings", "--csv", "--db", db], env=environ).decode()
    assert exported.startswith('\ufeff"confirmation",')
    assert '"José 李"' in exported
