"""Follow each page of the manual from top to bottom, in a new folder that holds the sample's data.

- In a `console` fence, each `$ command` is run, and must print the lines under it.
- In a `chat` fence, each `> message` is said to `frontdesk chat`, which must reply with the lines under it.
  Once a page's Python has made a `chat` of its own, test_python.py plays these fences instead.
- Any other fence with a file's name above it is saved as that file. An `sh` fence is never run.

White space does not count in a comparison, and `…` stands for any text.
"""

import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.docs.markdown import COMMAND, PAGES, ROOT, exchanges, fences, is_as_shown, name_of
from tests.docs.terminal import Terminal

TODAY = "2027-01-04"

WITH_EXAMPLES = [page for page in PAGES if any(fence.language in ("console", "chat") for fence in fences(page))]


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FRONTDESK_CURRENT_DATE", TODAY)
    with ExitStack() as servers:
        yield Terminal(monkeypatch, servers)


def check_commands(terminal, text):
    before, commands = exchanges(text, COMMAND)
    assert not before, "A console example starts with `$ `"
    for command, shown in commands:
        status, printed = terminal.run(command)
        assert is_as_shown(printed, shown), f"$ {command}\n{printed}\nThe page shows:\n{shown}"
        assert (status != 0) == shown.startswith("Error:"), f"$ {command}\n{printed}\nIt exited with {status}"


def check_conversation(terminal, text):
    shown_greeting, turns = exchanges(text)
    greeting, *replies = terminal.chat([message for message, _ in turns])
    assert is_as_shown(greeting, shown_greeting or "…"), f"{greeting}\nThe page shows:\n{shown_greeting}"
    for (message, shown), reply in zip(turns, replies, strict=True):
        assert is_as_shown(reply, shown), f"> {message}\n{reply}\nThe page shows:\n{shown}"


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=name_of)
def test_a_page_shows_what_really_happens(page, terminal):
    has_own_chat = False
    for fence in fences(page):
        has_own_chat |= "chat = Conversation(" in fence.text
        if fence.language == "console":
            check_commands(terminal, fence.text)
        elif fence.language == "chat" and not has_own_chat:
            check_conversation(terminal, fence.text)
        elif fence.filename:
            file = Path(fence.filename)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(fence.text, "utf-8")


@pytest.mark.parametrize(
    ("check", "example"),
    [
        (check_commands, "$ echo 396.00\n369.00\n"),
        (check_commands, "$ echo one two\none\n"),
        (check_commands, "$ false\n"),
        (check_commands, "$ curl localhost:8000/health\n…\n"),
        (check_conversation, "> March 5 to 8\nYou're booked! …\n"),
    ],
)
def test_an_example_that_has_drifted_fails(terminal, check, example):
    with pytest.raises(AssertionError):
        check(terminal, example)
