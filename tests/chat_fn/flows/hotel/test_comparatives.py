"""A comparative with "the" picks a hotel. With "a" or "something", it is a wish."""

import pytest

from tests.chat_fn.flows.hotel.guests import SEARCH, guest, reply_to

COMPARISON = "compare 5 and 2 on price"
PICKS = [
    *("the less expensive one", "the cheaper one", "book the cheaper hotel", "let's go with the lower priced option"),
    *("the more affordable one please", "whichever is cheaper", "the one that's less costly", "the cheaper of them"),
]


def pick_and_budget(reply):
    return reply.view["pick"], reply.view["criteria"]["budget"]["max"]


@pytest.mark.parametrize("message", PICKS)
def test_after_a_list_it_reads_back_the_cheapest(message):
    reply = reply_to(SEARCH, message)
    assert (reply.step, *pick_and_budget(reply)) == ("confirm", 1, None)


@pytest.mark.parametrize("message", [*PICKS, "the less pricey of the two", "the cheapest one"])
def test_after_a_comparison_it_reads_back_one_of_those_compared(message):
    reply = reply_to(SEARCH, COMPARISON, message)
    assert (reply.step, *pick_and_budget(reply)) == ("confirm", 2, None)


@pytest.mark.parametrize("message", ["the closer one to the airport", "the nearer of the two to the airport"])
def test_distance_is_read_like_price(message):
    with guest(SEARCH, COMPARISON) as chat:
        miles = {it["number"]: it["distanceMiles"]["airport"] for it in chat.last.view["hotels"]}
        assert chat.say(message).view["pick"] == min((2, 5), key=miles.get)


def test_of_the_two_is_asked_about_where_ten_were_shown():
    reply = reply_to(SEARCH, "the cheaper of the two")
    assert "Which one do you mean?" in reply.message
    assert pick_and_budget(reply) == (None, None)


def test_the_cheaper_room_of_one_hotel_is_picked(inn):
    assert pick_and_budget(reply_to(SEARCH, "the cheaper room")) == (1, None)


@pytest.mark.parametrize("message", ["a less expensive one", "the cheaper ones", "the cheaper the better"])
def test_a_wish_for_cheaper_hotels_still_sets_a_budget(message):
    pick, budget = pick_and_budget(reply_to(SEARCH, COMPARISON, message))
    assert pick is None and budget is not None
