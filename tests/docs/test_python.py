"""Run the Python of each page of the manual, in an empty folder.

- A page's `python` fences run in order, as one program.
- A fence with a file's name above it is saved as that file. If it is Python, it runs by itself, and so do its tests.
- Once the program has set `chat` to a Conversation, each `chat` fence is said to that.
- A fence that begins with `# Fragment:` cannot run alone, so only its syntax is checked.
"""

import ast
import runpy
import sys
from pathlib import Path

import pytest

from harness import ROOT
from tests.docs.markdown import PAGES, exchanges, fences, is_as_shown, name_of

WITH_PYTHON = [page for page in PAGES if any(fence.language.startswith("py") for fence in fences(page))]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in tmp_path, tmp_path / "src":
        folder.mkdir(exist_ok=True)
        monkeypatch.syspath_prepend(folder)
    forget_modules(tmp_path.parent)
    yield
    forget_modules(tmp_path.parent)


def forget_modules(folder):
    """Several tests write a package of the same name, each in its own temporary folder."""
    for name, module in [*sys.modules.items()]:
        if str(folder) in (getattr(module, "__file__", None) or str(getattr(module, "__path__", ""))):
            del sys.modules[name]


def play(chat, transcript):
    _, said = exchanges(transcript)
    for message, shown in said:
        reply = chat.say(message).message
        assert is_as_shown(reply, shown), f"> {message}\n{reply}\nThe page shows:\n{shown}"


def program_of(page):
    """Each line keeps its number in the page, so that a traceback leads to it."""
    program = ""
    for fence in fences(page):
        padding = "\n" * (fence.line - 1 - program.count("\n"))
        if fence.language == "chat" and "chat = Conversation(" in program:
            program += f"{padding}play(chat, {fence.text!r})\n"
        elif fence.language.startswith("py") and not fence.filename:
            if fence.text.startswith("# Fragment: "):
                ast.parse(fence.text)
            else:
                program += padding + fence.text
    return program


def run(file):
    names = runpy.run_path(str(file.resolve()), {"play": play}, run_name="example")
    for name, test in names.items():
        if name.startswith("test_"):
            test()


def run_page(page):
    files = {Path(fence.filename): fence.text for fence in fences(page) if fence.filename}
    files[Path("example.py")] = program_of(page)
    for file, text in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    for file in files:
        if file.suffix == ".py":
            run(file)


@pytest.mark.parametrize("page", WITH_PYTHON, ids=name_of)
def test_the_python_of_a_page_runs(page):
    run_page(page)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("forms.md", "See you on the castle tour, Ann Lee.", "See you on the harbour walk, Ann Lee."),
        ("state.md", "limit=1)", "limit=2)"),
        ("first-flow.md", "ready in 10 minutes", "ready in 5 minutes"),
    ],
)
def test_an_example_that_has_drifted_fails(name, old, new):
    page = Path(name)
    page.write_text((ROOT / "docs" / name).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(AssertionError):
        run_page(page)


def test_two_modules_may_each_quote_a_step_of_the_same_name():
    """Python's typing shares one `Go["Book"]` between them."""
    run_page(ROOT / "docs/forms.md")
    run_page(ROOT / "docs/forms.md")


def test_the_worked_turn_lists_hooks_in_the_order_that_they_run():
    page = ROOT / "docs/engine.md"
    table = page.read_text("utf-8").partition("| Hook | What happens |")[2].partition("\n\n")[0]
    listed = [row.split("`")[1] for row in table.splitlines() if row.startswith("| `")]
    called = []

    def note_call(frame, event, _):
        if event == "call" and getattr(frame.f_locals.get("turn"), "text", None) == "A latte, please":
            called.append(f"{type(frame.f_locals.get('self')).__name__}.{frame.f_code.co_name}")

    sys.setprofile(note_call)
    try:
        run_page(page)
    finally:
        sys.setprofile(None)
    assert len(listed) == 10
    assert [hook for hook in called if hook in listed] == listed
