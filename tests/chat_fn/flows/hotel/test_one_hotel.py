"""A brand with one hotel offers its rooms."""

import pytest

from tests.chat_fn.flows.hotel.guests import someone
from tests.chat_fn.flows.hotel.visits import Visit, offered

pytestmark = pytest.mark.usefixtures("inn")

STAY = "5 to 8 March for 2 people"


def test_it_asks_for_dates_and_the_party_and_then_lists_the_rooms():
    visit = Visit()
    assert [visit.tell(it).view["asking"] for it in ("hello", "5 to 8 March", "2")] == ["dates", "guests", "list"]
    assert offered(visit.last) == [("curlew", "Double", 270), ("curlew", "Loft", 450)]
    assert "1. Double: £270.00 in total, sleeps 2" in visit.last.message


@pytest.mark.parametrize(
    "said", [["2"], ["the loft please", "yes"], ["the cheapest one", "actually the loft", "yes"], ["book 2"]]
)
def test_the_room_that_is_picked_is_the_one_booked(said):
    booking = Visit(STAY, *said).last.view["booking"]
    assert (booking["roomType"], booking["total"]) == ("Loft", 450)


def test_new_dates_at_the_read_back_keep_the_room():
    booking = Visit(STAY, "I like 2", "make it 2 nights", "yes").last.view["booking"]
    assert (booking["roomType"], booking["total"]) == ("Loft", 300)


def test_a_room_that_no_longer_fits_is_not_swapped_unsaid():
    reply = Visit(STAY, "I like 1", "make it 3 people").last
    assert ("The Double is not on offer" in reply.message, reply.view["pick"]) == (True, None)


def test_a_room_that_sells_out_leaves_the_others_their_numbers():
    visit = Visit("5 to 8 March, search")
    Visit(STAY, "book 2", store=visit.store, context=someone("bo"))
    reply = visit.tell("book 3")
    assert "just sold out" in reply.message
    assert [(it["number"], it["roomType"]) for it in reply.view["hotels"]] == [(1, "Single"), (2, "Double")]


def test_a_minimum_stay_on_one_room_is_said_beside_the_others():
    reply = Visit("1 to 3 August for 2 people").last
    assert "minimum stay of 4 nights for the night of Sunday, 1 August 2027 (Loft)" in reply.message
    assert offered(reply) == [("curlew", "Double", 180)]


@pytest.mark.parametrize("before", [[], [STAY]])
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("do you have parking?", "No, The Curlew Inn lists no parking."),
        ("is breakfast included?", "Yes, The Curlew Inn offers free breakfast."),
        ("how far is the airport?", "I don't know that distance"),
        ("how much is the loft?", "£150.00 a night"),
    ],
)
def test_questions_are_about_that_hotel(before, question, answer):
    assert answer in Visit(*before, question).last.message


def test_rooms_are_compared_on_price():
    assert Visit(STAY, "compare 1 and 2").last.view["comparison"]["names"] == ["Double", "Loft"]
