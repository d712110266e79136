"""A brand in two cities, with its own locale, charges and rules."""

from datetime import date

import pytest

from tests.chat_fn.flows.hotel.guests import someone
from tests.chat_fn.flows.hotel.visits import Visit, offered, words

pytestmark = pytest.mark.usefixtures("portugal")

LISBON = "Lisbon, 5 to 8 March, 2 guests"
PHONE = "+351 210 000 000"


def test_the_city_is_asked_for_and_a_search_waits_for_it():
    visit = Visit("hello")
    assert (visit.last.view["asking"], visit.last.suggestions[:2]) == ("city", ["Lisbon", "Porto"])
    assert visit.tell("5 to 8 March").view["asking"] == "city"
    assert offered(visit.tell("Porto")) == [("rabelo", "Double", 210)]


def test_a_guest_who_asks_for_lisbon_is_booked_there_though_porto_is_cheaper():
    reply = Visit("a room in Lisbon for 2 people", "5 to 8 March", "the cheapest one", "yes").last
    assert (reply.view["booking"]["hotelId"], reply.view["criteria"]["city"]) == ("azulejo", "Lisbon")
    assert "Casa Azulejo in Lisbon" in reply.message


@pytest.mark.parametrize("said", ["under 80", "what about Rabelo House?", "more", "how much is a family room?"])
def test_nothing_offers_porto_to_them(said):
    reply = Visit(LISBON, said).last
    assert "rabelo" not in [it["hotelId"] for it in reply.view["hotels"]]
    assert "Rabelo" not in reply.message.replace("Rabelo House is in Porto, and you asked for Lisbon", "")


def test_a_search_of_any_city_names_each_hotels_own():
    reply = Visit("5 to 8 March", "any city").last
    assert [it["city"] for it in reply.view["hotels"]] == ["Porto", "Lisbon", "Lisbon"]
    assert "1. Rabelo House in Porto" in reply.message


def test_a_new_city_at_the_read_back_leaves_the_old_hotel():
    reply = Visit(LISBON, "1", "actually Porto").last
    assert (reply.view["pick"], offered(reply)) == (None, [("rabelo", "Double", 210)])


def test_dates_amounts_and_distances_are_the_brands_own():
    visit = Visit("Lisbon, 10/03/2027 for 1 night, under €1.200, within 1,5 km of the centre")
    assert all(it in words(visit.last) for it in ("Wednesday, 10 March 2027", "1 200 € a night", "within 1,5 km"))
    assert visit.last.view["criteria"]["maxDistanceMiles"]["cityCenter"] == pytest.approx(0.932, abs=0.001)
    assert "8 km from the airport and 1 km from" in visit.tell("tell me about 1").message
    table = words(visit.tell("any distance", "compare 1 and 2 on price and distance"))
    assert all(it in table for it in ("Wed 10 Mar", "100,00 €", "2,5 km"))


def test_a_question_on_a_tax_gets_its_amount_from_the_list():
    assert "City tax 24,00 €" in words(Visit(LISBON, "what is the city tax?").last)


def test_charges_are_itemised_before_an_order_books():
    visit = Visit(LISBON, "book 2")
    # Three nights at 120; 4 a night for each of two guests; 6% of 360.
    lines = ["Double, 3 nights: 360,00 €", "City tax: 24,00 €", "VAT: 21,60 €", "405,60 € in total", "ann@example.com"]
    assert visit.last.view["asking"] == "confirm"
    assert all(line in words(visit.last) for line in lines)
    assert visit.tell("yes").view["booking"]["total"] == 405.6


def test_the_same_order_books_once_they_have_been_seen():
    assert Visit(LISBON, "book 2", "book 1").last.view["booking"] is None
    assert Visit(LISBON, "book 2", "book 2").last.completed


def test_with_no_charges_an_order_books_at_once():
    assert Visit("Porto, 5 to 8 March", "book 1").last.completed


def test_a_charge_for_each_guest_waits_for_the_party():
    visit = Visit("Lisbon, 5 to 8 March", "book 1")
    assert visit.last.view["asking"] == "guests"
    assert visit.tell("yes").view["booking"] is None
    assert "City tax: 24,00 €" in words(visit.tell("2"))
    assert visit.tell("yes").view["booking"]["total"] == 324


def test_a_budget_for_the_whole_stay_counts_the_charges():
    assert offered(Visit(f"{LISBON}, €400 in total").last) == [("azulejo", "Double", 324)]


@pytest.mark.parametrize(
    ("said", "rule", "left"),
    [
        ("Lisbon, 11 to 13 June", "Casa Azulejo in Lisbon has a minimum stay of 3 nights", ["miradouro"]),
        ("Porto, 8 to 11 April", "Rabelo House in Porto is closed on the night of Friday, 9 April 2027", []),
    ],
)
def test_the_guest_hears_which_rule_stands_in_the_way(said, rule, left):
    reply = Visit(said).last
    assert rule in reply.message
    assert "sold out" not in reply.message
    assert [it["hotelId"] for it in reply.view["hotels"]] == left


@pytest.mark.parametrize("message", ["search", "book 1"])
def test_a_night_that_staff_close_is_named(message):
    visit = Visit("Porto, 5 to 8 March")
    visit.close("rabelo", ["Double", "Family"], date(2027, 3, 6))
    assert "closed on the night of Saturday, 6 March 2027" in visit.tell(message).message
    assert visit.bookings == []


def test_what_a_room_sleeps_is_each_hotels_own():
    assert offered(Visit("Lisbon, 5 to 8 March, a suite for 3 guests").last) == [("azulejo", "Suite", 426)]


def test_several_rooms_are_one_booking_with_one_total():
    visit = Visit("Porto, 5 to 8 March, 3 rooms")
    assert visit.last.view["criteria"]["rooms"] == 3
    booking = visit.tell("book 1").view["booking"]
    assert (booking["rooms"], booking["total"]) == (3, 630)
    assert visit.sold("rabelo", "Double") == {5: 3, 6: 3, 7: 3}


def test_they_are_held_together_or_not_at_all():
    visit = Visit("Porto, 5 to 8 March, 3 rooms")
    Visit("Porto, 7 to 8 March", "book 1", store=visit.store, context=someone("bo"))
    assert "Nothing is booked" in visit.tell("book 1").message
    assert visit.sold("rabelo", "Double") == {7: 1}


@pytest.mark.parametrize(
    ("said", "rooms", "offer"),
    [
        ("Lisbon, 5 to 8 March, 7 guests", 2, ("miradouro", "Family", 1165.2)),
        ("Porto, 5 to 8 March, 4 guests, a double", 2, ("rabelo", "Double", 420)),
        ("Porto, 5 to 8 March, 6 guests", 3, ("rabelo", "Double", 630)),  # it has one family room
    ],
)
def test_a_party_too_big_for_one_room_is_offered_more(said, rooms, offer):
    reply = Visit(said).last
    assert (reply.view["criteria"]["rooms"], offered(reply)) == (rooms, [offer])


def test_a_smaller_party_is_back_to_one_room():
    assert Visit("Lisbon, 5 to 8 March, 7 guests", "2 guests").last.view["criteria"]["rooms"] == 1


def test_several_rooms_are_counted_before_the_search():
    visit = Visit("Porto, 5 to 8 March, we need several rooms")
    assert (visit.last.view["asking"], visit.last.view["hotels"]) == ("rooms", [])
    assert offered(visit.tell("2")) == [("rabelo", "Double", 420)]


@pytest.mark.parametrize("group", ["6 rooms", "25 guests"])
def test_more_than_five_rooms_are_referred_to_a_person(group):
    reply = Visit(f"Lisbon, 5 to 8 March, {group}").last
    assert (PHONE in reply.message, reply.view["hotels"], reply.view["criteria"]["rooms"]) == (True, [], 1)


@pytest.mark.parametrize("before", [[], ["Lisbon, 5 to 8 March"]])
def test_the_room_types_are_told_when_asked_for(before):
    assert "Suite (sleeps 2 to 3)" in Visit(*before, "what rooms do you have?").last.message


def test_a_hotel_that_is_ruled_out_leaves_the_list():
    visit = Visit("Lisbon, 5 to 8 March, 2 guests", "1", "anything but Casa Azulejo")
    assert visit.last.message.startswith("I've taken Casa Azulejo in Lisbon off this list.")
    visit.tell("the cheapest one", "yes")
    assert [it.hotel_id for it in visit.bookings] == ["miradouro"]


def test_a_closed_room_is_named_when_a_dearer_one_takes_its_place():
    visit = Visit()
    visit.close("azulejo", ["Double"], date(2027, 3, 6))
    reply = visit.tell("Lisbon, 5 to 8 March")
    assert "closed on the night of Saturday, 6 March 2027 (Double)" in reply.message
    assert ("azulejo", "Suite", 402) in offered(reply)


def test_a_minimum_stay_is_named_when_a_dearer_room_has_none(data):
    data(
        "dates.json",
        lambda _: {"azulejo": [{"from": "2027-03-01", "to": "2027-03-31", "room": "Double", "minStay": 4}]},
    )
    assert "minimum stay of 4 nights" in Visit("Lisbon, 5 to 8 March").last.message


def test_a_party_hears_of_hotels_that_only_have_smaller_rooms():
    visit = Visit("Lisbon, 5 to 8 March, 4 people")
    assert 'say "2 rooms"' in visit.last.message
    assert "azulejo" in [hotel_id for hotel_id, _, _ in offered(visit.tell("2 rooms"))]


def test_a_party_too_large_for_one_booking_is_asked_how_many_rooms():
    assert Visit("Lisbon, 5 to 8 March, 24 people").last.view["asking"] == "rooms"
