"""What a guest can ask for in any step."""

import pytest

from frontdesk.testing import pointing
from tests.chat_fn.flows.hotel.guests import PHONE, SEARCH, guest, reply_to

STEPS = {
    "explore": ["hi", "yes", "Aug 3 to Aug 5"],
    "present": [SEARCH, "tell me about 1"],
    "compare": [SEARCH, "compare 1 and 2"],
    "confirm": [SEARCH, "the cheapest one"],
    "manage": [SEARCH, "find my booking"],
}
each_step = pytest.mark.parametrize("step", STEPS)


def question(reply):
    return reply.message.split("\n\n")[-1]


@each_step
@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("show my criteria", "Tuesday, August 3, 2027"),
        ("help", "start over"),
        ("can I talk to a person?", PHONE),
        ("are taxes included?", "all taxes"),
        ("do I pay now?", "at the hotel"),
        ("what is the cancellation policy?", "24 hours"),
        ("flibber", "didn't follow"),
    ],
)
def test_an_aside_is_answered_and_followed_by_the_pending_question(step, message, answer):
    chat = guest(*STEPS[step])
    reply = chat.say(message)
    assert answer in reply.message
    assert (reply.step, question(reply), reply.view) == (step, question(chat.last), chat.last.view)
    assert reply.handoff == ("person" in message)
    assert reply.suggestions


@each_step
def test_repeat(step):
    chat = guest(*STEPS[step])
    assert chat.say("say that again").message == chat.last.message


@each_step
def test_start_over(step):
    reply = reply_to(*STEPS[step], "start over")
    assert (reply.view["asking"], reply.view["criteria"]["checkIn"], reply.view["hotels"]) == ("dates", None, [])


@each_step
def test_a_correction_leaves_no_offer_at_the_old_price(step):
    view = reply_to(*STEPS[step], "actually make it 3 nights").view
    pick = 1 if step == "confirm" else None  # it is read back at its new price
    assert (view["criteria"]["checkOut"], view["pick"], view["comparison"]) == ("2027-08-06", pick, None)
    assert [len(it["prices"]) for it in view["hotels"]] == ([] if step == "explore" else [3] * 10)


def test_a_wish_that_changes_nothing_says_so_and_keeps_the_pick():
    reply = reply_to(*STEPS["confirm"], "make it 2 nights")
    assert ("no change" in reply.message, reply.view["pick"]) == (True, 1)


@each_step
def test_goodbye(step):
    reply = reply_to(*STEPS[step], "bye")
    assert (reply.completed, reply.view["booking"]) == (True, None)


SITUATIONS = [
    *(said[:depth] for said in STEPS.values() for depth in range(1, len(said) + 1)),
    *([None], ["3 nights"], ["Aug 3"], [*STEPS["explore"], "any"], [*STEPS["explore"], "any", "any"]),
    *([*STEPS["explore"], "any", "any", "any"], [*STEPS["explore"], "any", "any", "any", "any"]),
    *([SEARCH, "compare"], [SEARCH, "compare 1 and 2 on price"], [SEARCH, "change the search"]),
    *([SEARCH, "does 3 take pets?"], [SEARCH, "sort by distance to the airport"], ["Aug 3-5 at Alder House"]),
    *(["Aug 3-5, a pool, tennis, a suite under $200"], ["{code}"], ["cancel {code}"]),
]


@pytest.mark.parametrize("said", dict.fromkeys(map(tuple, SITUATIONS)), ids=str)
def test_every_suggestion_is_understood(said):
    booked = guest(SEARCH, "1")
    said = [it and it.format(code=booked.last.view["booking"]["confirmation"]) for it in said]
    suggestions = reply_to(*said, store=booked.store).suggestions
    assert suggestions
    for suggestion in reversed(suggestions):  # the yes to cancelling comes last
        chat = guest(*said, store=booked.store)
        reply = chat.say(suggestion)
        assert not reply.unread, suggestion
        assert reply.message != chat.last.message, suggestion
        assert 'Try "' not in reply.message, suggestion


def test_a_guest_can_book_by_the_first_suggestions_alone():
    chat = guest(None)
    while chat.last.step == "explore":
        assert chat.last.revision < 12
        chat.last = chat.say(chat.last.suggestions[0])
    assert chat.say("book 1").completed


def test_the_model_can_keep_a_note_that_no_reader_spots():
    note = "my father sleepwalks"
    reply = reply_to(SEARCH, note, script=[pointing((note, "celebrates", ""))])
    assert (reply.view["requests"], note in reply.message) == ([note], True)


@pytest.mark.parametrize("plainly", ["goodbye", "start over", "no"])
@pytest.mark.parametrize("said", [["hi"], [SEARCH]])
def test_the_model_cannot_end_the_chat_or_throw_a_search_away(said, plainly):
    with guest(*said, script=[pointing(("flibber", "wants the list", plainly))]) as chat:
        reply = chat.say("flibber")
    assert (reply.completed, reply.view["hotels"]) == (False, chat.last.view["hotels"])


@pytest.mark.parametrize(
    ("kind", "plainly"),
    [("needs", "free breakfast and under 90"), ("budget", "with free breakfast"), ("headcount", "a suite")],
)
def test_a_restatement_outside_its_kind_changes_nothing(kind, plainly):
    with guest(SEARCH, script=[pointing(("flibber", kind, plainly))]) as chat:
        before = chat.last.view["criteria"]
        reply = chat.say("flibber")
    assert (reply.view["criteria"], reply.unread) == (before, ["flibber"])


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("flibber, we don't fancy free breakfast much", ("free breakfast", "needs", "free breakfast")),
        ("my sister is a florist", ("my sister is a florist", "arrives", "next Friday")),
        ("del 3 al 5 de marzo", ("del 3 al 5 de marzo", "arrives", "August 3 to August 5")),
        ("flibber Jo Doe flibber", ("Jo Doe", "gives name", "")),
    ],
)
def test_a_pointer_that_the_message_does_not_bear_out_changes_nothing(message, act):
    with guest(SEARCH, script=[pointing(act)]) as chat:
        before, reply = chat.last.view, chat.say(message)
    assert (reply.view["criteria"], reply.view["guest"]) == (before["criteria"], before["guest"])


@pytest.mark.parametrize("pause", ["hold on, I have to ask my wife. We arrive at 1am", "don't book yet, we need a cot"])
def test_an_ok_after_a_pause_with_a_note_does_not_book(pause):
    assert reply_to(SEARCH, "the cheapest one", pause, "ok").view["booking"] is None
