import pytest

from chat_fn.flows.hotel.meaning import Choices, Doubt, Say
from tests.chat_fn.flows.hotel.language.scenes import BRAND, LANGUAGE, LISTED, PLANNED, read

POOLS = ["indoorPool", "outdoorPool"]


@pytest.mark.parametrize(
    ("asked", "text", "fields"),
    [
        ("budget", "max 700", {"max_budget": 700}),
        ("budget", "$1,200", {"max_budget": 1200}),
        ("budget", "one fifty", {"max_budget": 150}),
        ("budget", "no more than 200", {"max_budget": 200}),
        ("budget", "100+", {"min_budget": 100}),
        ("budget", "from 100", {"min_budget": 100}),
        ("budget", "100 min 200 max", {"min_budget": 100, "max_budget": 200}),
        ("budget", "300-100", {"min_budget": 300, "max_budget": 100}),
        ("budget", "$150 a night for 3 nights", {"max_budget": 150, "nights": 3}),
        ("budget", "600 total", {"total_budget": 600}),
        ("budget", "$600 for 3 nights", {"total_budget": 600, "nights": 3}),
        ("amenities", "pool, wifi", {"any_amenities": [POOLS], "amenities": ["freeWiFi"]}),
        ("amenities", "wifi or gym", {"any_amenities": [["freeWiFi", "fitnessCenter"]]}),
        ("distances", "10 minutes from the airport", {"airport_miles": 5}),
        ("budget", "No limit", {"drop": ["budget"]}),
        ("budget", "no", {"drop": ["budget"]}),
        ("budget", "none, search", {"drop": ["budget"], "search": True}),
        ("room", "2 bed rooms", {"room_types": ["two beds"]}),
        ("room", "two beds or a suite", {"room_types": ["two beds", "suite"]}),
        ("room", "anything but a suite", {"room_types": ["one bed", "two beds"]}),
        ("room", "do you have a suite?", {"room_types": ["suite"]}),
        ("room", "two", {"room_types": ["two beds"]}),
        ("room", "don't care, but under 200", {"drop": ["room"], "max_budget": 200}),
        ("room", "I don't want a suite, two beds please", {"room_types": ["two beds"]}),
        ("room", "Any room", {"drop": ["room"]}),
        ("amenities", "free wifi, parking", {"amenities": ["freeWiFi", "freeParking"]}),
        ("amenities", "no smoking please", {"amenities": ["nonSmoking"]}),
        ("amenities", "No preference", {"drop": ["amenities"]}),
        ("distances", "none", {"drop": ["airport", "center"]}),
        ("distances", "Within 2 miles of the city center", {"center_miles": 2}),
        ("distances", "half a mile from downtown", {"center_miles": 0.5}),
        ("distances", "airport 10 downtown 3", {"airport_miles": 10, "center_miles": 3}),
        ("distances", "10 km from the airport", {"airport_miles": 6.21371}),
        (
            None,
            "Hi! I want to book a hotel in Portland, Aug 1, 3 nights, 2 adults, suite, under $200, wifi",
            {
                "check_in": "2027-08-01",
                "nights": 3,
                "guests": 2,
                "room_types": ["suite"],
                "max_budget": 200,
                "amenities": ["freeWiFi"],
            },
        ),
    ],
)
def test_answers(asked, text, fields):
    assert read(text, asked) == Choices(**fields)


@pytest.mark.parametrize(("asked", "scene"), [("search", PLANNED), ("list", LISTED), ("confirm", LISTED)])
@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("Search", {"search": True}),
        ("search again", {"search": True}),
        ("change to a 2 bed rooms, search", {"room_types": ["two beds"], "search": True}),
        ("can you make it a suite?", {"room_types": ["suite"]}),
        ("switch from one bed to a suite", {"room_types": ["suite"]}),
        ("drop the budget to 300", {"max_budget": 300}),
        ("anything under 300?", {"max_budget": 300}),
        ("take parking off", {"remove_amenities": ["freeParking"]}),
        ("suite too", {"room_types": ["one bed", "suite"]}),
        ("Under $150", {"max_budget": 150}),
        ("raise the budget to 300", {"max_budget": 300}),
        ("remove the budget", {"drop": ["budget"]}),
        ("no budget limit", {"drop": ["budget"]}),
        ("no pool", {"remove_amenities": POOLS}),
        ("without breakfast", {"remove_amenities": ["freeBreakfast"]}),
        ("gym instead of pool", {"amenities": ["fitnessCenter"], "remove_amenities": POOLS}),
        ("drop parking and add a gym", {"amenities": ["fitnessCenter"], "remove_amenities": ["freeParking"]}),
        ("only wifi", {"amenities": ["freeWiFi"], "drop": ["amenities"]}),
        ("only 2 nights, with wifi", {"amenities": ["freeWiFi"], "nights": 2}),
        ("2 people", {"guests": 2}),
        ("Any budget, search", {"drop": ["budget"], "search": True}),
        ("Any room, search", {"drop": ["room"], "search": True}),
        ("Any amenities, search", {"drop": ["amenities"], "search": True}),
        ("Any distance to the airport, search", {"drop": ["airport"], "search": True}),
        ("Any distance to the city center, search", {"drop": ["center"], "search": True}),
    ],
)
def test_changes_at_any_point(text, fields, asked, scene):
    assert read(text, asked, scene) == Choices(**fields)


@pytest.mark.parametrize("key", BRAND.amenities)
def test_every_amenity_is_known_by_label_and_key(key):
    label = BRAND.amenities[key].label
    assert read(label, "amenities") == read(key, "amenities") == Choices(amenities=[key])
    assert read(f"Remove {label}, search", "change") == Choices(remove_amenities=[key], search=True)


@pytest.mark.parametrize("key", BRAND.room_types)
def test_every_room_is_known_by_each_of_its_words(key):
    for word in (key, *BRAND.room_types[key].synonyms):
        assert key in read(word, "room").room_types


@pytest.mark.parametrize(
    ("asked", "text", "doubt"),
    [
        ("budget", "€200", Doubt("currency")),
        ("budget", "200 canadian dollars", Doubt("currency")),
        ("budget", "C$200", Doubt("currency")),
        ("budget", "$1.500", Doubt("amount", {"said": "1.500"})),
        ("budget", "$150 for 2 nights", Doubt("stay_budget")),
        ("budget", "700 a week", Doubt("stay_budget")),
        ("distances", "5", Doubt("place", {"miles": 5})),
    ],
)
def test_doubts(asked, text, doubt):
    assert read(text, asked) == doubt


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        ("budget", "not 200"),
        ("budget", "2"),
        ("budget", "wait, no"),
        ("budget", "parking under $20"),
        ("room", "the first one"),
        ("room", "two bedrooms"),
        ("amenities", "pet free"),
        ("amenities", "indoor parking"),
        ("amenities", "my dog is at home"),
        ("amenities", "24/7 gym"),
        ("dates", "at least 3 nights"),
        ("dates", "by friday"),
        ("dates", "the conference ends Aug 5"),
        ("budget", "200 is too much"),
        ("budget", "is 200 enough"),
        ("budget", "200 per person"),
        ("budget", "200 each"),
        ("budget", "-50"),
        ("budget", "1-2k"),
        ("room", "a suite with two beds"),
        ("room", "3 beds"),
        ("amenities", "wifi and a spa"),
        ("amenities", "no pool, gym"),
        ("amenities", "wifi 👎"),
        ("distances", "at least 5 miles from the airport"),
        ("distances", "40 minutes from the airport"),
        ("budget", "I'd rather not 200"),
        ("room", "a suite is not important"),
        ("search", "any day but Aug 5"),
        ("search", "definitely not Aug 5"),
        ("search", "Aug 5 no"),
        ("search", "no need to search"),
        ("search", "don't search"),
        ("search", "raise the budget by 50"),
        ("search", "add $50 to the budget"),
        ("search", "raise it by $50"),
        ("search", "yes, as long as it allows pets"),
    ],
)
def test_what_is_not_accounted_for_is_left_alone(asked, text):
    assert read(text, asked) is None


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("my mother uses a wheelchair, is that a problem?", ["wheelchair"]),
        ("is there no wheelchair access?", ["wheelchair"]),
        ("we can't stay anywhere without wheelchair access", ["wheelchair"]),
        ("no need for wheelchair access", []),
        ("I don't need an accessible room", []),
        ("2 rooms for tonight", ["tonight"]),
        ("a few rooms", ["several_rooms"]),
        ("two king rooms", []),
        ("two bed rooms", []),
        ("connecting rooms", []),
        ("1 room", []),
        ("check in today", ["tonight"]),
        ("book it today", []),
        ("not tonight", []),
        ("Aug 1-3 and then Aug 10-12", ["split_stay"]),
        ("Aug 1-3 or Aug 10-12", []),
    ],
)
def test_needs(text, needs):
    assert LANGUAGE.needs(text) == needs


@pytest.mark.parametrize("text", ["that's not right", "wrong", "scratch that"])
def test_disputing_a_read_back_does_not_waive_the_next_question(text):
    assert read(text, "budget", PLANNED) == Say("change")


def test_a_need_leaves_the_rest_of_the_message_readable():
    assert read("I need wheelchair access", "amenities") == Say("needs")
    assert read("wifi and wheelchair access", "amenities") == Choices(amenities=["freeWiFi"])


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("there are 6 of us, is that awkward?", 6),
        ("2 adults and 3 kids", 5),
        ("4 people: 2 adults, 2 children", 4),
        ("me, my wife and our 2 kids", 4),
        ("a family of five", 5),
        ("a room for 6", 6),
        ("a room for 6 nights", None),
        ("a suite for 200", None),
    ],
)
def test_party(text, size):
    assert LANGUAGE.party(text) == size
