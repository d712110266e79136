"""A flow's worked examples, of which the model is shown the nearest."""

import json

import pytest

from chat_fn.engine import End, Flow, FlowError, Form, go
from frontdesk.testing import Conversation, ScriptedModel, pointing

LINES = [
    "# Sizes",
    "a table for [the four of us](size: 4), by the window",
    "",
    "we are [a whole rugby team](size: 15)",
    "our [rugby shirts are red](colour: red)",
    *(f"just [{size} rugby fans](size: {size})" for size in range(2, 9)),
]


class Party(Form):
    size: int

    async def submitted(self, turn):
        return go(End)


class Tables(Flow):
    name, steps = "tables", (Party,)


@pytest.fixture
def examples(tmp_path, monkeypatch):
    monkeypatch.setenv("FRONTDESK_PROMPTS_DIR", str(tmp_path))
    (tmp_path / "tables" / "examples").mkdir(parents=True)
    return tmp_path / "tables" / "examples" / "sizes.txt"


def shown_for(message):
    model = ScriptedModel(pointing())
    chat = Conversation(Tables, model)
    chat.say()
    chat.say(message)
    return [said.text for said in model.requests[0].history if not said.text.startswith("Fields:")][3:]


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", " \r\n")])
def test_the_seven_nearest_of_the_forms_own_kinds_are_shown_with_the_nearest_last(examples, encoding, newline):
    examples.write_bytes(newline.join(LINES).encode(encoding))
    shown = shown_for("the entire Rugby team, in shirts")
    assert (len(shown), shown[-2]) == (14, "Message: we are a whole rugby team")
    assert json.loads(shown[-1]) == {"acts": [{"kind": "size", "value": "15", "quote": "a whole rugby team"}]}
    assert "colour" not in str(shown)


@pytest.mark.parametrize("line", ["no marks at all", "for [four](size 4)", "[two](size: 2) or three](size: 3)"])
def test_a_line_that_is_badly_marked_is_named(examples, line):
    examples.write_text(f"# Sizes\n{line}\n")
    with pytest.raises(FlowError, match=r"sizes\.txt, line 2: mark each act"):
        shown_for("the entire rugby team")
