import pytest

from chat_fn.engine import Go, Memory, Options, Stay, Turn, go, stay, tool
from chat_fn.engine.memory import History, Said
from frontdesk.testing import Conversation, ModelUnavailable, ScriptedModel, call
from tests.chat_fn.engine.flows import Prompted, flow_of

SHARED = Options(memory=Memory("shared"))


class Private(Prompted):
    pass


class Sharing(Prompted):
    options = SHARED


class Erasing(Prompted):
    options = SHARED

    async def on_enter(self, turn):
        turn.history.clear()


class Hub(Prompted):
    options = SHARED

    @tool
    async def visit(self, turn: Turn, step: str) -> Go[Private | Sharing | Erasing]:
        """Visit a step."""
        return go({"private": Private, "sharing": Sharing, "erasing": Erasing}[step])


def heard(request):
    return [entry.text for entry in request.history if isinstance(entry, Said)]


@pytest.mark.parametrize(("step", "history"), [("private", []), ("sharing", ["secret"]), ("erasing", [])])
def test_a_history_is_private_shared_or_erased(step, history):
    model = ScriptedModel(call("visit", step=step), "Hi.")
    with Conversation(flow_of(Hub, Private, Sharing, Erasing), model) as chat:
        chat.say("secret")
    assert heard(model.requests[-1]) == history


class Bounded(Prompted):
    options = Options(memory=Memory(max_bytes=300))

    @tool
    async def look(self, turn: Turn) -> Stay:
        """Look."""
        return stay("é" * 40)


def test_the_oldest_entries_go_but_the_message_in_hand_is_whole():
    model = ScriptedModel(*[call("look"), "Seen."] * 20, "Long.", "Short.")
    with Conversation(flow_of(Bounded), model) as chat:
        for number in range(20):
            chat.say(f"message {number}")
        chat.say("x" * 4000)
        chat.say("next")
    *earlier, newest = model.requests[-2].history
    assert 150 < sum(entry.size for entry in earlier) <= 300
    assert "message 19" in heard(model.requests[-2])
    assert newest.text == "x" * 4000
    assert heard(model.requests[-1]) == ["Long.", "next"]


class Summarised(Prompted):
    options = Options(memory=Memory(max_bytes=600, summarise_after=200))


def test_old_messages_fold_into_a_summary():
    model = ScriptedModel("One.", "Two.", "They said a and b.", "Three.")
    with Conversation(flow_of(Summarised), model) as chat:
        for message in ("a" * 100, "b" * 100, "c"):
            chat.say(message)
    assert "a" * 100 in heard(model.requests[2])[0]
    assert heard(model.requests[3]) == ["(Summary of earlier messages: They said a and b.)", "Two.", "c"]


@pytest.mark.parametrize("failure", [ModelUnavailable(), " ", "long " * 2000])
def test_a_failed_summary_loses_nothing(failure):
    model = ScriptedModel("One.", failure, "Two.", failure, "Three.", "Notes.")
    with Conversation(flow_of(Summarised), model) as chat:
        assert chat.say("a" * 300).message == "One."
        with pytest.raises(ModelUnavailable):  # neither summarised nor within the bound, so not taken
            chat.say("b" * 300)
        chat.say("c")
    assert heard(model.requests[-2]) == ["a" * 300, "One.", "c"]


def test_a_history_holds_only_whole_words_that_the_user_wrote():
    history = History(summary="They are called Bo.")
    history.add("user", "I'm Annabel  Lee, 我叫李明, born March 14")
    history.add("user", "Ask for my name, Cy.", by_code=True)
    history.add("assistant", "Hello, Di.")
    assert all(map(history.holds, ["annabel lee", "李明", "14"]))
    assert not any(map(history.holds, ["Ann", "Bo", "Cy", "Di", "1914", "1", ""]))
