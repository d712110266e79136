"""Changing a booking under its code, and a second booking that may have been meant as a change."""

import asyncio
from datetime import date

import pytest

from chat_fn.flows.hotel import index
from frontdesk.testing import CataloguePricing, ScriptedModel, pointing
from harness.reference import CONTEXT
from tests.chat_fn.flows.hotel.guests import someone
from tests.chat_fn.flows.hotel.visits import Visit, words

pytestmark = pytest.mark.usefixtures("portugal")

BOOK = ("Lisbon, 5 to 8 March, 2 guests", "1", "yes")  # a double at Casa Azulejo: 300, and 24 in tax
MOVE = "Can I move my booking to March 12 to March 15?"


def terms(booking):
    return booking.check_in.day, booking.check_out.day, booking.room_type, booking.rooms, booking.total


AS_BOOKED = (5, 8, "Double", 1, 324)


@pytest.mark.parametrize(
    ("said", "changed"),
    [
        ([MOVE], (12, 15, "Double", 1, 324)),
        (["make it a week later"], (12, 15, "Double", 1, 324)),
        (["move my booking to 3 March"], (3, 6, "Double", 1, 324)),
        (["move my check-in to 3 March"], (3, 8, "Double", 1, 540)),
        (["add a night"], (5, 9, "Double", 1, 432)),
        (["6 to 8 March"], (6, 8, "Double", 1, 216)),
        (["change my booking", "a suite"], (5, 8, "Suite", 1, 414)),
        (["add a room"], (5, 8, "Double", 2, 624)),
        (["we are 3 people now"], (5, 8, "Double", 2, 636)),
        (["we are 3 people now", "a suite instead"], (5, 8, "Suite", 1, 426)),
        (["add a night", "make it a week later"], (12, 16, "Double", 1, 432)),
    ],
)
def test_a_change_is_read_back_and_made_under_the_same_code(said, changed):
    visit = Visit(*BOOK)
    code, reply = visit.code, visit.tell(*said)
    assert (reply.step, reply.view["asking"], reply.view["change"]["total"]) == ("manage", "confirm", changed[-1])
    assert all(f"{total},00 €" in words(reply) for total in (324, changed[-1]))
    assert [terms(it) for it in visit.bookings] == [AS_BOOKED]

    assert visit.tell("yes").view["booking"]["total"] == changed[-1]
    assert [(it.confirmation, terms(it)) for it in visit.bookings] == [(code, changed)]
    first, last, room_type, rooms, _ = changed
    held = {"Double": {}, "Suite": {}, room_type: dict.fromkeys(range(first, last), rooms)}
    assert {room: visit.sold("azulejo", room) for room in held} == held


@pytest.mark.parametrize(
    "said",
    [
        ["no"],
        ["no", "yes"],
        ["thanks"],
        ["is breakfast included?", "ok"],
        ["yes, cancel it"],
        ["yes, but a week later"],
        ["back", "yes"],
        ["change the dates"],
        ["I want to change the room"],
    ],
)
def test_nothing_but_a_yes_to_the_read_back_changes_it(said):
    [booking] = Visit(*BOOK, MOVE, *said).bookings
    assert (terms(booking), booking.status) == (AS_BOOKED, "confirmed")


def test_a_model_cannot_say_the_yes():
    visit = Visit(*BOOK, MOVE)
    visit.host.model = ScriptedModel(pointing(("so mote it be", "wants the list", "yes")))
    assert visit.tell("so mote it be").view["asking"] == "confirm"
    assert terms(visit.bookings[0]) == AS_BOOKED


@pytest.mark.parametrize(
    "said",
    [
        ["Change booking {code} to 2027-03-12 to 2027-03-15"],
        ["move booking {code} a week later"],
        [MOVE, "{code}"],
        ["move my booking a week later", "ABC1-0000-ZZZZ", "it's {code}"],
        ["{code}", "make it a week later"],
    ],
)
def test_a_new_conversation_changes_it_by_its_code(said):
    first = Visit(*BOOK)
    visit = Visit(*(it.format(code=first.code) for it in said), "yes", store=first.store, context=None)
    assert [terms(it) for it in visit.bookings] == [(12, 15, "Double", 1, 324)]


def test_the_last_room_can_be_moved_onto_its_own_nights():
    visit = Visit("Lisbon, 5 to 8 March, a suite for 2 guests", "1", "yes", "add a night", "yes")
    assert visit.sold("azulejo", "Suite") == {5: 1, 6: 1, 7: 1, 8: 1}


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("move it to 11 to 13 June", "minimum stay of 3 nights"),
        ("move it to 19 to 21 March", "closed on the night of Saturday, 20 March"),
        ("make it 5 rooms", "does not have 5 such rooms left"),
        ("make it 6 rooms", "1 to 5 rooms"),
        ("change my booking to a family room", "its rooms are Double and Suite"),
        ("change my booking to Miradouro Velho", "not its hotel"),
    ],
)
def test_a_refusal_says_why_and_leaves_the_booking_as_it_was(said, why):
    visit = Visit(*BOOK)
    visit.close("azulejo", ["Double"], date(2027, 3, 20))
    reply = visit.tell(said)
    assert all(it in reply.message for it in (why, "stands as it was"))
    visit.tell("yes")
    assert [terms(it) for it in visit.bookings] == [AS_BOOKED]


def test_a_room_that_goes_before_the_yes_leaves_the_booking_as_it_was():
    visit = Visit(*BOOK, "change my booking to a suite")
    Visit("Lisbon, 7 to 9 March, a suite for 2 guests", "1", "yes", store=visit.store, context=someone("bo"))
    reply = visit.tell("yes")
    assert all(it in reply.message for it in ("sold out", "stands as it was"))
    assert (terms(visit.bookings[0]), visit.sold("azulejo", "Double")) == (AS_BOOKED, {5: 1, 6: 1, 7: 1})


@pytest.mark.parametrize(("before", "after"), [([], [MOVE, "yes"]), ([MOVE], ["yes"])])
def test_past_the_deadline_the_stay_cannot_be_moved(before, after):
    visit = Visit(*BOOK, *before).at("2027-03-03T15:00:01+00:00")
    assert "which has passed" in " ".join(visit.tell(it).message for it in after)
    assert terms(visit.bookings[0]) == AS_BOOKED


def test_past_the_deadline_a_note_can_still_be_added():
    visit = Visit(*BOOK).at("2027-03-05T12:00+00:00")
    visit.tell("we'll arrive around 1am", "yes")
    assert visit.bookings[0].requests == ["we'll arrive around 1am"]


def test_dates_that_could_not_be_cancelled_say_so_before_the_yes():
    assert "could no longer be cancelled" in Visit(*BOOK, "move it to 3 to 5 January").last.message


def with_dearer_doubles(pricing, data):
    data("hotels.json", lambda hotels: [it | {"prices": it["prices"] | {"Double": 110}} for it in hotels])
    pricing.catalogue = CataloguePricing().catalogue


def test_a_price_that_changes_before_the_yes_needs_a_new_one(data):
    pricing = CataloguePricing()
    visit = Visit(*BOOK, MOVE, mcp={"pricing": pricing})
    with_dearer_doubles(pricing, data)
    assert "from 324,00 € to 354,00 €" in words(visit.tell("yes"))
    assert terms(visit.bookings[0]) == AS_BOOKED
    assert visit.tell("yes").view["booking"]["total"] == 354


def test_a_change_of_details_keeps_the_price(data):
    pricing = CataloguePricing()
    visit = Visit(*BOOK, mcp={"pricing": pricing})
    with_dearer_doubles(pricing, data)
    reply = visit.tell("my name is Ann Li, li@example.com, +351 912 345 678", "note: a quiet room")
    assert all(it in reply.message for it in ("Ann Lee", "Ann Li", "li@example.com", "a quiet room"))
    reply = visit.tell("yes")
    assert reply.view["booking"]["guestName"] == reply.view["guest"]["name"] == "Ann Li"
    [booking] = visit.bookings
    assert booking.guest == {"name": "Ann Li", "email": "li@example.com", "phone": "+351 912 345 678"}
    assert (booking.requests, booking.total) == (["a quiet room"], 324)

    visit.tell("make it 1 guest", "yes")  # only the tax for each guest follows the party
    assert (visit.bookings[0].guests, visit.bookings[0].total) == (1, 312)


def test_a_name_that_is_declined_goes_nowhere():
    reply = Visit(*BOOK, "my name is Ann Li", "no").last
    assert reply.view["booking"]["guestName"] == reply.view["guest"]["name"] == "Ann Lee"


@pytest.mark.parametrize("elsewhere", ["add a night", "cancel it"])
def test_a_yes_to_terms_that_have_since_changed_elsewhere_does_nothing(elsewhere):
    visit = Visit(*BOOK, MOVE)
    [other] = Visit(visit.code, elsewhere, "yes", store=visit.store).bookings
    assert visit.tell("yes").view["asking"] == "manage"
    assert visit.bookings == [other]


def test_the_booking_is_still_known_during_a_new_search():
    visit = Visit(*BOOK, "Porto, 20 to 22 March", "change my booking to 12 to 15 March", "yes")
    assert [terms(it) for it in visit.bookings] == [(12, 15, "Double", 1, 324)]


def test_a_cancelled_booking_is_not_changed():
    visit = Visit(*BOOK, "cancel it", "yes", MOVE)
    assert "can no longer be changed" in visit.last.message
    assert visit.sold("azulejo", "Double") == {}


OVERLAPPING = ("Porto, 7 to 9 March", "book 1")


def holding(*codes):
    return CONTEXT | {"confirmations": [*codes]}


@pytest.mark.parametrize("pick", ["book 1", "the first one"])
def test_whoever_types_an_email_learns_nothing_of_its_bookings(pick):
    def heard(store):
        visit = Visit(OVERLAPPING[0], pick, store=store)
        return visit.last.message.replace(visit.code, "") if visit.last.completed else visit.last.message

    assert heard(Visit(*BOOK).store) == heard(Visit(*BOOK, context=someone("bo")).store)


def test_a_caller_who_holds_the_code_is_warned_and_may_book_all_the_same():
    first = Visit(*BOOK)
    visit = Visit(*OVERLAPPING, store=first.store, context=holding("CDFG-HJKM-2346", 7, first.code.lower()))
    assert (visit.last.view["asking"], f"already have booking {first.code}" in visit.last.message) == ("confirm", True)
    visit.tell("yes")
    assert len(visit.bookings) == 2


@pytest.mark.parametrize("answer", ["move my booking", "{code}"])
def test_they_may_move_the_first_booking_instead(answer):
    first = Visit(*BOOK)
    visit = Visit(*OVERLAPPING, answer.format(code=first.code), "yes", store=first.store, context=holding(first.code))
    assert [terms(it) for it in visit.bookings] == [(7, 9, "Double", 1, 216)]


def test_a_guest_who_is_signed_in_is_warned_of_their_own_bookings_alone():
    first = Visit(*BOOK, owner="ann")
    assert first.code in Visit(*OVERLAPPING, store=first.store, owner="ann").last.message
    assert Visit(*OVERLAPPING, store=first.store, owner="bo", context=holding(first.code)).last.completed


@pytest.mark.parametrize("answer", ["move my booking", "move it"])
def test_a_conversation_that_knows_the_first_needs_no_code(answer):
    visit = Visit(*BOOK, *OVERLAPPING)
    assert visit.bookings[0].confirmation in visit.last.message
    visit.tell(answer, "yes")
    assert [terms(it) for it in visit.bookings] == [(7, 9, "Double", 1, 216)]


def test_a_booking_made_during_the_read_back_is_questioned_too():
    visit = Visit(*BOOK[:2], owner="ann")
    Visit(*BOOK, store=visit.store, owner="ann")
    assert "already have booking" in visit.tell("yes").message
    assert len(visit.bookings) == 1


def test_a_stay_that_begins_as_the_first_ends_is_not_questioned():
    first = Visit(*BOOK)
    assert Visit("Porto, 8 to 9 March", "book 1", store=first.store, context=holding(first.code)).last.completed


def test_move_my_booking_does_not_move_a_known_one_that_is_for_other_nights():
    visit = Visit(*BOOK, "book another room", "Porto, 20 to 22 May", "book 1")
    visit.tell("I need a room in Lisbon, 7 to 9 March, 2 guests, search", "1", "move my booking", "yes")
    assert [it.check_in for it in visit.bookings] == [date(2027, 3, 7), date(2027, 5, 20)]


def test_two_rooms_become_the_one_room():
    visit = Visit("Miradouro Velho, 5 to 8 March, 4 guests, two double rooms", "1", "yes")
    visit.tell("upgrade to a family room and just have the one room", "yes")
    assert [(it.room_type, it.rooms) for it in visit.bookings] == [("Family", 1)]


def test_a_new_name_adds_no_room_where_rooms_now_sleep_fewer(data):
    first = Visit(*BOOK)
    data("hotels.json", lambda hotels: [it | {"sleeps": {"Double": 1}} for it in hotels])
    [booking] = Visit(first.code, "my name is Ann Li", "yes", store=first.store).bookings
    assert (booking.guest_name, terms(booking)) == ("Ann Li", AS_BOOKED)


@pytest.mark.parametrize(
    ("said", "heard", "asking"),
    [
        ("{code} is breakfast included?", "Yes, Casa Azulejo offers free breakfast", "manage"),
        ("{code}, where is the hotel?", "Casa Azulejo in Lisbon is at Rua das Andorinhas 12", "manage"),
        ("{code} we'll arrive around 1am", "we'll arrive around 1am", "confirm"),
        ("{code}, 12 to 15 March", "haven't used those dates", "manage"),
        ("cancel {code} and book 12 to 15 March instead", "haven't used those dates", "cancel"),
        ("{code}: cancel 6 to 8 March", "haven't used those dates", "cancel"),
        ("cancel {code}, is there a fee?", "cancel for free until", "cancel"),
        ("cancel {code} and let me talk to a person", "passed this conversation to our team", "cancel"),
    ],
)
def test_what_is_said_beside_a_code_is_heard(said, heard, asking):
    first = Visit(*BOOK)
    reply = Visit(said.format(code=first.code), store=first.store).last
    assert heard in reply.message
    assert reply.view["asking"] == asking


def test_a_bookings_own_dates_only_say_which_it_is():
    assert Visit(*BOOK, "cancel my booking for 5 to 8 March").last.message.startswith("Shall I cancel")


def test_a_note_waits_for_the_code():
    first = Visit(*BOOK)
    visit = Visit("I have a booking, and we'll arrive around 1am", first.code, "yes", store=first.store)
    assert visit.bookings[0].requests == ["we'll arrive around 1am"]


TWO_ROOMS = ("Lisbon, 5 to 8 March, 4 guests, two double rooms", "1", "yes")


@pytest.mark.parametrize("is_code_known", [True, False])
@pytest.mark.parametrize("said", ["cancel my room for my sister, keep the other one", "cancel my sister's room"])
def test_cancelling_what_may_be_one_room_of_two_is_asked_about(said, is_code_known):
    first = Visit(*TWO_ROOMS)
    visit = Visit(*([first.code, said] if is_code_known else [said, first.code]), store=first.store)
    assert visit.last.suggestions[:2] == ["Cancel one room", "Cancel the whole booking"]
    visit.tell("yes")
    assert visit.bookings[0].status == "confirmed"
    visit.tell("Cancel the whole booking", "yes")
    assert visit.bookings[0].status == "cancelled"


@pytest.mark.parametrize("said", ["cancel it", "cancel both rooms", "please cancel my booking"])
def test_cancelling_all_the_rooms_is_read_back_at_once(said):
    assert Visit(*TWO_ROOMS, said).last.view["asking"] == "cancel"


@pytest.mark.parametrize("left", ["just 2 of us", "2"])
def test_dropping_a_room_that_the_party_needs_asks_who_is_left(left):
    visit = Visit(*TWO_ROOMS, "cancel one of the rooms")
    assert visit.last.view["asking"] == "guests"
    visit.tell(left, "yes")
    assert [terms(it) for it in visit.bookings] == [AS_BOOKED]


@pytest.mark.parametrize(
    "said",
    [
        "make one of the rooms a suite",
        "make one room a suite",
        "change my sister's room to a suite",
        "add a night for one of the rooms",
    ],
)
def test_a_change_to_one_room_of_two_is_not_made_to_both(said):
    visit = Visit(*TWO_ROOMS, said)
    assert "all of one type and for the same nights" in visit.last.message
    visit.tell("yes")
    assert [terms(it) for it in visit.bookings] == [(5, 8, "Double", 2, 648)]


def test_a_room_can_be_added_along_with_a_night():
    visit = Visit(*TWO_ROOMS, "add an extra room and add a night", "yes")
    assert [terms(it)[:4] for it in visit.bookings] == [(5, 9, "Double", 3)]


@pytest.mark.parametrize(("said", "answer"), [("can I add breakfast?", "Yes, "), ("add parking", "No, ")])
def test_adding_an_amenity_asks_whether_the_hotel_has_it(said, answer):
    assert Visit(*BOOK, said).last.message.startswith(f"{answer}Casa Azulejo")


def test_an_erased_guest_can_still_change_their_stay():
    first = Visit(*BOOK)
    [booked] = first.bookings
    asyncio.run(first.store.commit(index.storing(booked, booked.anonymous(first.host.now()))))
    [booking] = Visit(first.code, "add a night", "yes", store=first.store).bookings
    assert (booking.check_out.day, booking.guest) == (9, None)


def test_someone_who_joins_a_party_of_unknown_size_is_asked_about():
    with Visit("5 to 8 March, search", "book 1") as visit:
        assert "give me the whole party" in visit.tell("my wife is coming too").message
        assert visit.tell("2 guests").view["asking"] == "confirm"
