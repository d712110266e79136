"""Present and Compare."""

import pytest

from frontdesk.sqlite import SqliteStore
from frontdesk.testing import pointing
from tests.chat_fn.flows.hotel.guests import SEARCH, guest, hotel, reply_to, someone


def names(reply):
    return {it["number"]: it["hotelName"] for it in reply.view["hotels"]}


def test_more_lists_every_hotel_once_cheapest_first():
    chat = guest(SEARCH, "more", "more", "more")
    offers = chat.last.view["hotels"]
    assert [it["number"] for it in offers] == [*range(1, 37)]
    assert [it["total"] for it in offers] == sorted(it["total"] for it in offers)
    assert chat.last.view["shown"] == [*range(31, 37)]
    assert "no more" in chat.say("more").message
    assert chat.say("book 4").view["booking"]["hotelId"] == offers[3]["hotelId"]


def test_sorting_covers_hotels_not_yet_shown_and_keeps_numbers():
    everything = reply_to(SEARCH, "more", "more", "more").view["hotels"]
    chat = guest(SEARCH)
    reply = chat.say("sort by distance to the city center")
    nearest = sorted(it["distanceMiles"]["cityCenter"] for it in everything)[:10]
    assert [it["distanceMiles"]["cityCenter"] for it in reply.view["hotels"][:10]] == nearest
    assert names(chat.last).items() <= names(reply).items()
    assert chat.say("sort by price").view["shown"] == [*range(1, 11)]


def test_asking_to_change_without_changing_keeps_the_offers():
    assert reply_to(SEARCH, "change the search", "book 2").view["booking"]


def test_a_comparison_asks_for_what_is_missing_and_remembers_the_hotels():
    chat = guest(SEARCH)
    assert chat.say("compare on price").view["asking"] == "compare_hotels"
    reply = chat.say("2 and 5")
    offers = [reply.view["hotels"][index] for index in (1, 4)]
    assert reply.view["comparison"]["rows"] == [
        {"label": "Tue, Aug 3", "values": [it["prices"][0] for it in offers]},
        {"label": "Wed, Aug 4", "values": [it["prices"][1] for it in offers]},
        {"label": "Total", "values": [it["total"] for it in offers]},
    ]
    for feature in ("amenities", "room types", "distance"):
        reply = chat.say(f"compare on {feature}")
        assert reply.view["comparison"]["numbers"] == [2, 5]
        assert f"5. {offers[1]['hotelName']}" in reply.message
    assert chat.say("compare 1 and 3").view["asking"] == "compare_feature"
    assert chat.say("back to the list").view["comparison"] is None


@pytest.mark.parametrize("message", ["book 99", "book the Grand Imaginary", "compare 1 and 99 on price"])
def test_a_hotel_that_is_not_listed(message):
    chat = guest(SEARCH)
    reply = chat.say(message)
    assert "isn't on your list" in reply.message
    assert names(reply) == names(chat.last)


def test_a_hotel_that_the_model_made_up():
    reply = reply_to(
        SEARCH, "the swanky one", script=[pointing(("the swanky one", "picks hotel", "book Grand Imaginary"))]
    )
    assert (reply.view["pick"], reply.unread) == (None, ["the swanky one"])


def test_a_question_on_a_hotel_is_answered_from_its_facts():
    reply = reply_to(SEARCH, "where is 2?")
    assert reply.view["hotels"][1]["address"] in reply.message


def test_a_sold_out_room_gives_way_to_the_next_and_the_order_holds(data):
    data("hotels.json", lambda _: [hotel("ash", 100, {"one bed": 1, "suite": 1}), hotel("elm", 110, {"one bed": 1})])
    store = SqliteStore(":memory:")
    listed = []
    for n in range(4):
        chat = guest(SEARCH, store=store, context=someone(n))
        listed.append([(it["hotelId"], it["roomType"]) for it in chat.last.view["hotels"]])
        chat.say("1")
    assert listed == [
        [("ash", "one bed"), ("elm", "one bed")],
        [("elm", "one bed"), ("ash", "suite")],
        [("ash", "suite")],
        [],
    ]
    assert "sold out" in chat.last.message


def test_free_rooms_are_found_behind_many_sold_out_hotels(data):
    data("hotels.json", lambda _: [hotel(f"h{n}", 100 + n, {"one bed": 1}) for n in range(26)])
    store = SqliteStore(":memory:")
    *_, last = [reply_to(SEARCH, "1", store=store, context=someone(n)) for n in range(26)]
    assert last.view["booking"]["hotelId"] == "h25"


def test_a_pick_after_the_list_was_cleared():
    assert "no list of hotels" in reply_to(SEARCH, "under $20", "book 1").message


def test_a_name_that_is_a_number_does_not_take_another_hotel_s_place(data):
    data("hotels.json", lambda _: [hotel("ash", 100, {"suite": 1}, name="2"), hotel("elm", 110, {"suite": 1})])
    assert reply_to(SEARCH, "book the Elm Lodge").view["booking"]["hotelId"] == "elm"
