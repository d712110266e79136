"""Format 2 adds a flow's state, subflows, blocks, jobs and batches. Later releases must open these samples."""

from hashlib import sha256

import pytest

from chat_fn import App
from chat_fn.engine.dictionary import DICTIONARY
from clinic import diary
from clinic.flow import Clinic
from frontdesk.testing import Conversation, MemoryStore
from tests.examples.clinic.patients import MONDAY, NINE, THREE, booked
from tests.releases.format_2.errands import Errands
from tests.releases.samples import like, load, restore

SAMPLES = load("format_2/samples.json")
CASES = SAMPLES["cases"]


def resume(name, store=None):
    store = restore(store or MemoryStore(), SAMPLES["items"])
    chat = Conversation(App([Clinic, Errands]), store=store, today=MONDAY, mcp={"diary": diary.server})
    chat.session, chat.flow = CASES[name]["session"], CASES[name]["reply"]["flow"]
    return chat


@pytest.mark.parametrize("name", CASES)
def test_a_session_is_recalled_and_replays_its_last_key(name):
    case, chat = CASES[name], resume(name)
    assert like(case["reply"], chat.recall().model_dump(mode="json")) == case["reply"]
    assert chat.say(case["lastMessage"], key=case["lastMessage"]) == chat.recall()


def test_a_subflow_gets_the_results_of_its_half_done_batch_and_returns(any_store):
    chat = resume("waiting", any_store)
    assert chat.run_jobs() == 3  # the batch's other two, and the reminder
    assert chat.recall().message == "Jo Doe: [9, 1, 4]"


def test_a_stored_job_runs():
    diary.reminders.clear()
    resume("booked").run_jobs()
    [(email, text)] = diary.reminders.values()
    assert email == "bo@example.com"
    assert NINE in text


@pytest.mark.parametrize(
    ("name", "appointments"), [("read_back", [f"Ann Lee, {THREE}", f"Bo Ray, {NINE}"]), ("cancelling", [])]
)
def test_a_yes_answers_a_stored_read_back(name, appointments):
    chat = resume(name)
    assert chat.say("yes").completed
    assert booked(chat.store) == appointments


def test_the_dictionary_that_sessions_were_packed_with_is_unchanged():
    """No stored session opens with any other. Do not mend this by making new samples: add a format."""
    assert sha256(DICTIONARY).hexdigest() == "c5536cffee994e5aea222945e9059e9e86ff5be35b86bdf19ede862812690884"
