"""Reading for an operator's own brand: its cities, room types, locale and unit."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from chat_fn.flows.hotel.meaning import Choices, Contact, Doubt, Pick, Say, Understanding
from chat_fn.grammar import calendar_date
from shared.formats import miles_from_km
from tests.chat_fn.flows.hotel.language.scenes import FRESH, LANGUAGE, PLANNED, TODAY, iberian

IBERIAN = iberian()
ROOMS = {1: "Double", 2: "Deluxe Double", 3: "Suíte"}
MARCH = {"check_in": date(2028, 3, 5), "check_out": date(2028, 3, 8)}


def wish(**fields):
    return Understanding((Choices(**fields),))


WISHES = {
    "a room in Lisbon": {"city": "Lisbon"},
    "Lisboa please": {"city": "Lisbon"},
    "in Porto instead": {"city": "Porto"},
    "not Porto": {"city": "Lisbon"},
    "Porto, not Lisbon": {"city": "Porto"},
    "I'm flying from Lisbon, need a hotel in Porto": {"city": "Porto"},
    "either city": {"drop": ["city"]},
    "Lisbon or Porto": {"drop": ["city"]},
    "any city, any room": {"drop": ["city", "room"]},
    "within 2 km of Lisbon airport": {"city": "Lisbon", "airport_miles": miles_from_km(2)},
    "Hotel Porto": {"hotel_id": "porto"},
    "patio da se": {"hotel_id": "se"},
    "10/03/2028 for 1 night": {"check_in": date(2028, 3, 10), "nights": 1},
    "10.03. for 2 nights": {"check_in": date(2028, 3, 10), "nights": 2},
    "05/03/2028 - 08/03/2028": MARCH,
    "05-03-2028 to 08-03-2028": MARCH,
    "5.3. to 8.3.": MARCH,
    "5.-8.03.2028": MARCH,
    "2028-03-05 to 2028-03-08": MARCH,
    "8/15 to 8/18": {"check_in": date(2027, 8, 15), "check_out": date(2027, 8, 18)},
    "under €1.200": {"max_budget": 1200},
    "under 1 200 €": {"max_budget": 1200},
    "under €10.03": {"max_budget": Decimal("10.03")},
    "up to 1.200,50€ total": {"total_budget": Decimal("1200.5")},
    "1,5 km from the centre": {"center_miles": miles_from_km(1.5)},
    "500 m from the centre": {"center_miles": miles_from_km(0.5)},
    "within 2 of the airport": {"airport_miles": miles_from_km(2)},
    "within 2 miles of the airport": {"airport_miles": 2},
    "a suite": {"room_types": ["Suíte"]},
    "a deluxe": {"room_types": ["Deluxe Double"]},
    "a twin": {"room_types": ["Twin Room"]},
    "2 doubles": {"room_types": ["Double"], "rooms": 2},
    "family of four": {"guests": 4},
}


@pytest.mark.parametrize("text", WISHES)
def test_a_european_brands_wishes(text):
    assert IBERIAN.read(text, FRESH) == wish(**WISHES[text])


@pytest.mark.parametrize("text", ["my sister lives in Porto", "Porto was lovely", "2 double beds", "two bedrooms"])
def test_what_only_looks_like_a_wish_is_left_unread(text):
    assert IBERIAN.read(text, FRESH) == Understanding(unread=(text,))


def test_ruling_out_one_of_three_cities_gets_a_question():
    read = iberian(cities=("Évora", "Lisbon", "Porto")).read("not evora", FRESH)
    assert read.acts == (Doubt("which_city", {"cities": ["Lisbon", "Porto"]}),)


def test_a_brands_only_city_is_its_area():
    assert iberian(cities=("Porto",)).read("a room in Porto", FRESH).acts == (Say("room"),)


def test_a_city_may_be_part_of_a_hotels_name_or_a_guests():
    listed = replace(PLANNED, asked="list", hotels={1: "Hotel Porto", 2: "Porto Ribeira Inn"}, shown=(1, 2))
    assert IBERIAN.read("Porto", listed) == wish(city="Porto")
    assert IBERIAN.read("Porto Ribeira", listed).acts == (Pick(2, "inferred"),)
    assert IBERIAN.read("ana porto", replace(listed, asked="guest", wants_name=True)).acts == (Contact("ana porto"),)


@pytest.mark.parametrize(("text", "number"), [("the suite", 3), ("book the deluxe", 2), ("a double please", 1)])
def test_one_hotels_room_is_picked_by_name(text, number):
    scene = replace(PLANNED, asked="list", hotels=ROOMS, offered_rooms=ROOMS, shown=(1, 2, 3))
    assert IBERIAN.read(text, scene).acts == (Pick(number, "inferred"),)


def test_a_us_brand_keeps_its_order_and_still_converts_km():
    assert LANGUAGE.read("10/03/2027", FRESH) == wish(check_in=date(2027, 10, 3))
    assert LANGUAGE.read("1,5 km from downtown", FRESH) == wish(center_miles=miles_from_km(1.5))


@pytest.mark.parametrize("text", ["10/03/2028", "10/03", "10.03.", "10.3.2028", "March 10"])
def test_any_flow_can_read_the_day_first(text):
    assert calendar_date(text, TODAY, day_first=True) == date(2028, 3, 10)


def test_an_ordinal_before_a_number_is_no_group_of_thousands():
    assert IBERIAN.read("around first 100", FRESH).unread
