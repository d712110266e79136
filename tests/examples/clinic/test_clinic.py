"""The clinic as patients meet it, with no model."""

import pytest

from chat_fn.engine import McpUnavailable
from clinic.appointments import code_in
from tests.examples.clinic.patients import ANN, BO, NINE, THREE, book, booked, patient


def test_a_patient_books_question_by_question_and_is_reminded(store, reminders):
    chat = patient("hi", "Ann Lee", "ann@example.com", "Wednesday", "3", store=store)
    assert f"- Name: Ann Lee\n- Email: ann@example.com\n- Slot: {THREE}" in chat.last.message
    assert (booked(store), chat.run_jobs()) == ([], 0)

    reply = chat.say("yes, book it")
    assert reply.completed
    assert (booked(store), reminders) == ([f"Ann Lee, {THREE}"], {})

    assert chat.run_jobs() == 1
    [(email, text)] = reminders.values()
    assert (email, code_in(text)) == ("ann@example.com", code_in(reply.message))
    assert THREE in text


def test_a_slot_that_is_held_is_not_offered(store):
    book(store, BO)
    offered = patient(ANN, store=store).last.message
    assert NINE not in offered
    assert f"2. {THREE}" in offered


def test_of_two_patients_who_say_yes_to_one_slot_the_second_picks_again(store):
    ann = patient(ANN, "9am", store=store)
    book(store, BO)
    reply = ann.say("yes")
    assert reply.message.startswith("I'm sorry, there is not enough")
    assert NINE not in reply.message
    assert (booked(store), ann.run_jobs()) == ([f"Bo Ray, {NINE}"], 1)

    ann.say("3pm")
    ann.say("yes")
    assert booked(store) == [f"Ann Lee, {THREE}", f"Bo Ray, {NINE}"]


def test_a_day_with_nothing_free_leads_to_another():
    chat = patient("Ann Lee, ann@example.com, Saturday")
    assert "nothing is free on that day.\n\nWhich day" in chat.last.message
    assert NINE in chat.say("Wednesday").message


def test_a_move_frees_the_old_slot_and_holds_the_new(store, reminders):
    code = book(store)
    chat = patient(code.lower(), "move it", "March 3", "3pm", store=store)
    assert f"- Appointment: Ann Lee, {NINE}\n- To: {THREE}" in chat.last.message
    assert code in chat.say("yes").message
    assert booked(store) == [f"Ann Lee, {THREE}"]
    assert NINE in patient(BO, store=store).last.message
    assert chat.run_jobs() == len(reminders) == 2


def test_a_move_to_a_slot_that_has_just_gone_keeps_the_old_one(store):
    chat = patient(book(store), "move it", "March 3", "3pm", store=store)
    book(store, BO, "3pm")
    assert chat.say("yes").step == "pick_slot"
    assert booked(store) == [f"Ann Lee, {NINE}", f"Bo Ray, {THREE}"]


def test_a_cancellation_frees_the_slot(store):
    code = book(store)
    chat = patient("I need to cancel my appointment", f"it's {code}", "cancel it", "yes", store=store)
    assert (chat.last.message, booked(store)) == ("Your appointment is cancelled.", [])
    assert "can't find" in patient(code, store=store).last.message


def test_a_wrong_code_is_asked_for_again(store):
    code, chat = book(store), patient("AAAA-BBBB-CCCC", store=store)
    assert "I can't find an appointment with that code.\n\nWhat is your appointment's code?" in chat.last.message
    assert NINE in chat.say(code).message


@pytest.mark.parametrize("answer", ["no", "no, keep it", "great, thanks", "yes, but not yet", "yes, book it"])
def test_only_a_yes_cancels(store, answer):
    patient(book(store), "cancel it", answer, store=store)
    assert booked(store) == [f"Ann Lee, {NINE}"]


def test_a_yes_to_an_appointment_that_has_since_moved_does_nothing(store):
    code = book(store)
    chat = patient(code, "cancel it", store=store)
    patient(code, "move it", "March 3", "3pm", "yes", store=store)
    assert f"It is now: Ann Lee, {THREE}" in chat.say("yes").message
    assert booked(store) == [f"Ann Lee, {THREE}"]


def test_a_cancelled_appointment_cannot_be_moved(store):
    code = book(store)
    chat = patient(code, "move it", "March 3", "3pm", store=store)
    patient(code, "cancel it", "yes", store=store)
    assert (chat.say("yes").message, booked(store)) == ("Your appointment is cancelled.", [])


@pytest.mark.parametrize(
    ("correction", "term"),
    [("actually my email is ann@work.example", "Email: ann@work.example"), ("3pm instead", f"Slot: {THREE}")],
)
def test_a_correction_is_read_back(correction, term):
    reply = patient(ANN, "9am", correction).last
    assert reply.step == "book"
    assert term in reply.message


@pytest.mark.parametrize(
    "opener", ["Hi, I'd like to book an appointment for Wednesday please", "Can I see a doctor on March 3?"]
)
def test_the_day_in_an_opening_sentence_is_kept(opener):
    assert NINE in patient(opener, "Ann Lee", "ann@example.com").last.message


@pytest.mark.parametrize(
    "opener", ["I need a sun screen prescription", "I saw Dr Okafor on February 20", "I can't come on Friday"]
)
def test_a_day_that_is_no_wish_is_not_taken(opener):
    assert patient(opener, "Ann Lee", "ann@example.com").last.message.endswith("We are open Monday to Friday.")


def test_a_code_beside_a_day_is_looked_up(store):
    chat = patient(f"I want to reschedule {book(store)} to Friday", store=store)
    assert NINE in chat.last.message
    assert chat.say("reschedule").step == "new_day"


def test_a_day_said_of_an_appointment_does_not_start_a_new_booking(store):
    assert patient(book(store), "Friday", store=store).last.step == "manage"


def test_a_turn_in_which_the_diary_fails_can_be_sent_again():
    class Down:
        async def call(self, tool, arguments):
            raise McpUnavailable

    chat = patient("hi")
    working, chat.host.servers = chat.host.servers, {"diary": Down()}
    with pytest.raises(McpUnavailable):
        chat.say(ANN)
    chat.host.servers = working
    assert NINE in chat.say(ANN).message
