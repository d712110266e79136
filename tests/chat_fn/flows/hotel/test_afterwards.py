"""What follows a booking: the conversation that knows it, mail, limits, and what is left for the staff."""

import asyncio

import pytest

from chat_fn.engine.outbox import Outbox
from chat_fn.engine.visitors import Visitors
from chat_fn.flows.hotel.staff import handoffs, unanswered
from chat_fn.flows.hotel.staff.daybook import Daybook
from frontdesk.testing import MemoryStore
from tests.chat_fn.flows.hotel.visits import Post, Visit, offered

pytestmark = pytest.mark.usefixtures("inn")

BOOK = ("5 to 8 March for 2 people", "book 1")
PHONE = "+44 1632 960123"


def test_thanks_are_answered_with_the_booking_in_hand():
    reply = Visit(*BOOK, "thanks").last
    assert (reply.step, reply.view["booking"]["status"]) == ("manage", "confirmed")
    assert reply.message.startswith("You're welcome.")


def test_cancel_it_needs_no_code():
    visit = Visit(*BOOK, "thanks", "cancel it")
    assert visit.last.view["asking"] == "cancel"
    assert visit.tell("yes").view["booking"]["status"] == "cancelled"


def test_the_second_room_is_offered_for_the_same_nights_and_is_not_questioned():
    visit = Visit(*BOOK, "now the second room please", "1")
    assert offered(visit.last)[0] == ("curlew", "Single", 180)
    assert visit.tell("book 1").completed
    assert {(it.room_type, it.check_in.day, it.status) for it in visit.bookings} == {
        ("Double", 5, "confirmed"),
        ("Single", 5, "confirmed"),
    }


def test_bare_dates_may_have_meant_a_second_stay():
    visit = Visit(*BOOK, "20 to 22 March")
    assert '"book another room"' in visit.last.message
    visit.tell("book another room", "2", "book 1")
    assert [it.check_in.day for it in visit.bookings] == [5, 20]


def test_a_name_corrected_in_the_chat_is_the_one_stored():
    saved = {"guest": {"name": "Jon Smyth", "email": "jon@example.com"}}
    visit = Visit(BOOK[0], "I like 1", "my name is Jon Smith", "yes", context=saved)
    assert visit.last.view["booking"]["guestName"] == visit.bookings[0].guest_name == "Jon Smith"


def test_booking_changing_and_cancelling_each_send_the_mail_that_they_promise():
    post = Post()
    visit = Visit(BOOK[0], mail=post)
    assert "confirmation will go to ann@example.com" in visit.tell("I like 1").message
    for count, said in enumerate([["yes"], ["add a night", "yes"], ["cancel it", "yes"]], 1):
        assert "emailing a confirmation to ann@example.com" in visit.tell(*said).message
        visit.run_jobs()
        assert [visit.code in it.text for it in post.sent if it.to == "ann@example.com"] == [True] * count


@pytest.mark.parametrize("has_outbox", [False, True])
def test_with_no_mail_server_none_is_promised(has_outbox):
    store = MemoryStore()
    visit = Visit(BOOK[0], store=store, mail=Outbox(store) if has_outbox else None)
    said = [visit.tell(it).message for it in ("I like 1", "yes", "add a night", "yes", "cancel it", "yes")]
    assert "Please keep this code" in said[1]
    assert not any(promise in message for message in said for promise in ("emailing", "will go to"))
    lost = Visit("I lost my code", store=store, mail=visit.host.mail).last.message
    assert ("can't email it" in lost, PHONE in lost) == (True, True)


def test_a_lost_code_is_mailed_and_the_reply_is_the_same_with_no_booking():
    booked, post = Visit(*BOOK), Post()
    known, unknown = (
        Visit("I lost my code", "ann@example.com", store=store, mail=post, context=None)
        for store in (booked.store, None)
    )
    assert (known.last.message, known.last.view) == (unknown.last.message, unknown.last.view)
    known.run_jobs()
    unknown.run_jobs()
    assert [(it.to, booked.code in it.text) for it in post.sent] == [("ann@example.com", True)]


def limited(*said, store=None, **limits):
    visit = Visit(store=store, mail=Post())
    visit.host.visitors = Visitors({"confirmations": 9, "units": 99, "mails": 9, "notes": 9, "tokens": 9} | limits)
    visit.tell(*said)
    return visit


@pytest.mark.parametrize(
    ("said", "limits"),
    [
        (["cancel it", "yes", "20 to 22 March, search", "book 1"], {"confirmations": 1}),
        (["add a room", "yes"], {"units": 5}),
        (["another room for 2 people", "book 1"], {"units": 5}),
    ],
)
def test_a_visitor_cannot_take_more_than_their_share(said, limits):
    visit = limited(*BOOK, *said, **limits)
    assert all(it in visit.last.message for it in ("one guest in a day", PHONE))
    assert [it.rooms for it in visit.bookings] == [1]


def test_a_move_takes_no_more_of_that_share():
    assert limited(*BOOK, "make it a week later", "yes", units=3).bookings[0].check_in.day == 12


def test_nor_can_they_have_mail_sent_without_end():
    visit = limited("I lost my code", "I lost my code", mails=1)
    assert "one guest in a day" in visit.last.message


def on_the_desk(visit, book):
    visit.run_jobs()
    daybook = Daybook(book, visit.host)
    return [*asyncio.run(daybook.entries(daybook.today)).values()]


def test_a_guest_who_asks_for_a_person_is_asked_how_to_reach_them():
    visit = Visit(BOOK[0], "talk to a person", context=None)
    assert (visit.last.handoff, visit.last.view["asking"]) == (True, "contact")
    reply = visit.tell("rui@example.com")
    assert ("given that to our team" in reply.message, reply.view["asking"]) == (True, "pick")
    assert [it["guest"] for it in on_the_desk(visit, handoffs.BOOK)] == [{"email": "rui@example.com"}]


def test_one_who_is_known_is_not_asked_again():
    visit = Visit(*BOOK, "can I speak to someone?")
    assert (visit.last.view["asking"], "reply to ann@example.com" in visit.last.message) == ("manage", True)
    assert [it["confirmation"] for it in on_the_desk(visit, handoffs.BOOK)] == [visit.code]


def test_only_the_questions_with_no_answer_are_recorded():
    visit = Visit("is breakfast included?", "is there a sauna?", "what time is check-in?")
    assert [it["words"] for it in on_the_desk(visit, unanswered.BOOK)] == ["is there a sauna?"]


@pytest.mark.parametrize(
    ("said", "is_for_staff"),
    [("let me talk to a person", True), ("let me speak with a real human", True), ("let me talk to my manager", False)],
)
def test_let_me_talk_to_a_person_is_no_pause(said, is_for_staff):
    assert ("passed this conversation" in Visit(*BOOK, said).last.message) == is_for_staff


def test_no_mail_is_promised_to_an_address_that_cannot_be_mailed():
    visit = Visit(
        BOOK[0], "I like 1", mail=Post(), context={"guest": {"name": "José Paz", "email": "josé@example.com"}}
    )
    said = [visit.last, visit.tell("yes"), visit.tell("add a night"), visit.tell("yes")]
    assert "keep this code" in said[1].message
    assert not any(promise in reply.message for reply in said for promise in ("emailing", "will go to"))
    assert "can't email it" in visit.tell("I lost my code, josé@example.com").message


def test_the_confirmation_is_resent_if_it_can_be():
    asked = "can you resend the confirmation email?"
    assert "emailing its code and dates to ann@example.com" in Visit(*BOOK, asked, mail=Post()).last.message
    assert "can't email" in Visit(*BOOK, asked).last.message


def test_an_email_is_promised_only_where_one_is_sent():
    asked = "will I get an email?"
    assert Visit(asked, mail=Post()).last.message.startswith("Yes, once you book")
    assert Visit(*BOOK, asked, mail=Post()).last.message.startswith("Yes, the confirmation goes to ann@example.com")
    assert Visit(*BOOK, asked).last.message.startswith("No, so please keep your code")
