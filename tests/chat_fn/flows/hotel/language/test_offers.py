import pytest

from chat_fn.flows.hotel.meaning import Ask, Browse, Comparing, Doubt, Pick, PickBest
from tests.chat_fn.flows.hotel.language.scenes import LISTED, read

ALL = tuple(range(1, 9))


@pytest.mark.parametrize(
    ("text", "number", "how"),
    [
        ("Book 1", 1, "ordered"),
        ("yes, book 3", 3, "ordered"),
        ("I'd like to reserve #3 please", 3, "ordered"),
        ("go ahead and book the second one", 2, "inferred"),
        ("book number two", 2, "ordered"),
        ("book me a room at the alder house", 1, "ordered"),
        ("book Pool Hall Lodge", 5, "ordered"),
        ("book <b>Larch</b> & Co", 8, "ordered"),
        ("8", 8, "named"),
        ("2 please", 2, "named"),
        ("the second", 2, "inferred"),
        ("Otter Bend Inn", 2, "inferred"),
        ("1. The Alder House", 1, "inferred"),
        ("I'll take 3", 3, "inferred"),
        ("99", 99, "named"),
        ("#8", 8, "named"),
        ("8...", 8, "inferred"),
        ("take 5", 5, "inferred"),
        ("4 sure", 4, "inferred"),
        ("second", 2, "inferred"),
        ("the 4th", 4, "inferred"),
        ("3?", 3, "inferred"),
        ("can I book 3?", 3, "inferred"),
        ("I like 3", 3, "inferred"),
        ("book two", 2, "inferred"),
        ("the last one", 8, "inferred"),
        ("alder", 1, "inferred"),
        ("book the Aldar House", 1, "inferred"),
        ("airport suites", 3, "inferred"),
        ("yes book hotel", 6, "inferred"),
        ("no, 3", 3, "inferred"),
    ],
)
def test_picks(text, number, how):
    assert read(text, "list", LISTED) == Pick(number, how)


@pytest.mark.parametrize("name", ["Hotel 5", "The Hotel 5", "Hotel Five", "Number 5", "Option 5"])
def test_a_name_that_looks_like_another_number_is_read_back(name):
    hotels = {**LISTED.hotels, 2: name}
    assert read(f"book {name}", "list", LISTED, hotels=hotels) == Pick(2, "inferred")


def test_an_ordinal_follows_the_order_shown():
    assert read("book the second", "list", LISTED, shown=(5, 7, 2)) == Pick(7, "inferred")


@pytest.mark.parametrize(
    "text",
    [
        "book 1 room",
        "book for 2",
        "book one",
        "book 3 nights",
        "book 3 tomorrow",
        "book 3 later",
        "book 2 and 3",
        "2 or 3",
        "3 and",
        "don't book 3",
        "not the alder house",
        "book 3 if it has a pool",
        "3 is too expensive",
        "I booked 3",
        "cancel 3",
        "3 👎",
        "3 :(",
        "-3",
        "3.5",
        "one second",
    ],
)
def test_these_pick_nothing(text):
    assert not isinstance(read(text, "list", LISTED), Pick)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("book the Grand Foo", Doubt("unknown_hotel")),
        ("book cedar", Doubt("which_hotel", {"numbers": [4, 7]})),
        ("book the cheapest one", PickBest("price")),
        ("the one closest to the airport", PickBest("airport")),
        ("the nearest", Doubt("place")),
        ("compare hotel 2,5,8 on price", Comparing((2, 5, 8), ("price",))),
        ("Compare 1, 2 and 3 on price", Comparing((1, 2, 3), ("price",))),
        ("compare alder house with cedar court", Comparing((1, 4))),
        ("what's the difference between 2 and 5?", Comparing((2, 5))),
        ("2 vs. 5", Comparing((2, 5))),
        ("compare 1-3", Comparing((1, 2, 3))),
        ("compare the first three", Comparing((1, 2, 3))),
        ("Compare all", Comparing(ALL)),
        ("Compare on amenities", Comparing(features=("amenities",))),
        ("Compare on room types", Comparing(features=("rooms",))),
        ("Compare on distance", Comparing(features=("distance",))),
        ("More hotels", Browse(more=True)),
        ("what else do you have?", Browse(more=True)),
        ("Sort by price", Browse(order="price")),
        ("cheapest first", Browse(order="price")),
        ("Sort by distance to the airport", Browse(order="airport")),
        ("Sort by distance to the city center", Browse(order="cityCenter")),
        ("sort by distance", Doubt("place")),
        ("Back to the list", Browse()),
        ("resume booking", Browse()),
    ],
)
def test_moves(text, meaning):
    assert read(text, "list", LISTED) == meaning


@pytest.mark.parametrize(
    ("text", "topic", "hotels"),
    [
        ("does 3 have a pool?", "amenity", (3,)),
        ("where is the Alder House", "address", (1,)),
        ("tell me more about 2", "details", (2,)),
        ("how much is it", "price", ()),
        ("and how far away is this one", "distance", ()),
    ],
)
def test_a_question_is_neither_a_pick_nor_a_wish(text, topic, hotels):
    ask = read(text, "list", LISTED)
    assert isinstance(ask, Ask)
    assert (ask.topic, ask.hotels) == (topic, hotels)


@pytest.mark.parametrize(
    ("asked", "text", "meaning"),
    [
        ("compare_hotels", "2 and 5", Comparing((2, 5))),
        ("compare_hotels", "2", Comparing((2,))),
        ("compare_hotels", "all of them", Comparing(ALL)),
        ("compare_hotels", "book 2", Pick(2, "ordered")),
        ("compare_feature", "amenities please", Comparing(features=("amenities",))),
        ("pick", "what about price?", Comparing(features=("price",))),
    ],
)
def test_answers_while_comparing(asked, text, meaning):
    assert read(text, asked, LISTED) == meaning
