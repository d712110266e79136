"""Messages as they are spoken: corrected in mid-sentence, wrapped in a story, or put indirectly."""

from dataclasses import replace

import pytest

from chat_fn.flows.hotel.meaning import Ask, Booked, Browse, Choices, Contact, Pick, Request, Say, Understanding
from chat_fn.grammar import consent
from tests.chat_fn.flows.hotel.language.scenes import FRESH, LANGUAGE, LISTED, PLANNED, iberian

LIST = replace(LISTED, asked="list")  # August 1 to 4
READ_BACK = replace(LISTED, asked="confirm", discussed=2)
BOOKED = replace(PLANNED, asked="manage", has_booking=True, guests=2)
POOLS = [["indoorPool", "outdoorPool"]]


def acts(text, scene, kind, language=LANGUAGE):
    return [act for act in language.read(text, scene).acts if isinstance(act, kind)]


def stay(check_in, check_out):
    return {"check_in": f"2027-{check_in}", "check_out": f"2027-{check_out}"}


CORRECTIONS = [
    ("September seventh no sorry eighth through the eleventh", FRESH, stay("09-08", "09-11")),
    ("Sept 3 to 7, no, 8", FRESH, stay("09-03", "09-08")),
    ("coming Sept 7 I mean Sept 8 for two nights, no, three nights", FRESH, {"check_in": "2027-09-08", "nights": 3}),
    ("we get in the 2nd not the 1st", LIST, {"check_in": "2027-08-02"}),
    ("make it the 6th not the 4th", LIST, {"check_out": "2027-08-06"}),
    ("three people I mean two people", LIST, {"guests": 2}),
    ("2 adults and 2 kids, no wait, 3 kids", LIST, {"guests": 5}),
    ("under one twenty actually make that one fifty", LIST, {"max_budget": 150}),
    ("one bed no actually two beds", LIST, {"room_types": ["two beds"]}),
    # These correct nothing.
    ("2 adults, sorry, 2 kids", LIST, {"guests": 4}),
    ("a king, no twins", LIST, {"room_types": ["one bed"]}),
]
STAYS = [
    ("for Thanksgiving, coming the Wednesday before and leaving Saturday", FRESH, stay("11-24", "11-27")),
    ("two days before Christmas until the 27th", FRESH, stay("12-23", "12-27")),
    ("flying out Sept 3 and going back on the 7th", FRESH, stay("09-03", "09-07")),
    ("we come on 3 September and go back on 7", FRESH, stay("09-03", "09-07")),
    ("Sept 3 to 5 for a dog show", FRESH, stay("09-03", "09-05")),
    ("sept 9 in, 11 out", FRESH, stay("09-09", "09-11")),
    ("we're over for a fortnight from 9th August", FRESH, {"check_in": "2027-08-09", "nights": 14}),
    ("Client just added a day. Extend through Thursday morning.", LIST, {"check_out": "2027-08-05"}),
    ("cancel the last night", BOOKED, {"nights": 2}),
    ("drop the first night", BOOKED, stay("08-02", "08-04")),
    ("change 1 August to 31 July", BOOKED, {"check_in": "2027-07-31"}),
    ("change 4 August to 6 August", BOOKED, {"check_out": "2027-08-06"}),
]
WISHES = [
    ("I drive electric so I need to plug in overnight", LIST, {"amenities": ["evCharging"]}),
    ("and wifi i wfh", LIST, {"amenities": ["freeWiFi"]}),
    ("I can't start the day without a proper breakfast", LIST, {"amenities": ["freeBreakfast"]}),
    ("it would be great if it had a kitchen", LIST, {"amenities": ["kitchen"]}),
    ("a pool or there will be a mutiny", LIST, {"any_amenities": POOLS}),
    ("Two queens in each", LIST, {"room_types": ["two beds"]}),
    ("we need parking without charge", LIST, {"amenities": ["freeParking"]}),
    ("we are in three", LIST, {"guests": 3}),
    ("fairly central", LIST, {"center_miles": 2}),
    ("can't really justify more than 150", LIST, {"max_budget": 150}),
    ("two couples after a room each", LIST, {"guests": 4, "rooms": 2}),
    ("I've got a terrier, she'll be with me", LIST, {"amenities": ["petFriendly"]}),
    ("my husband Peter Schmidt is coming too", BOOKED, {"guests": 3}),
]


@pytest.mark.parametrize(("text", "scene", "fields"), [*CORRECTIONS, *STAYS, *WISHES])
def test_just_what_was_wished_is_taken(text, scene, fields):
    assert acts(text, scene, Choices) == [Choices(**fields)]


def test_a_new_total_of_guests_picks_no_hotel():
    read = LANGUAGE.read("hang on my brother's coming now too so that's three", replace(LIST, guests=2))
    assert read.acts == (Choices(guests=3),)


@pytest.mark.parametrize(
    "text",
    ["coming for Christmas, Friday to Monday", "the Wednesday before", "I must let the dog out", "downtown is unsafe",
     "somewhere to plug in my laptop", "the second one is ugly", "photos of Cedar Court", "first I must ask my wife",
     "my sister works at Cedar Court", "just checking with the wife"],
)  # fmt: skip
def test_what_only_looks_like_a_wish_or_a_pick_is_none(text):
    assert not acts(text, LIST, Choices | Pick)


@pytest.mark.parametrize(
    "text",
    ["The second one looks decent", "second one slaps", "Pop me down for Otter Bend", "the first no wait the second",
     "I believe the second would suit me", "the second property, please", "I'll take the second, it's the cheapest"],
)  # fmt: skip
def test_a_hotel_named_in_answer_to_the_list_is_read_back(text):
    assert acts(text, LIST, object) == [Pick(2, "inferred")]


@pytest.mark.parametrize(
    "text",
    ["brb boss calling", "hang on, let me show these to him", "Stepping into a call, back in five",
     "one sec, dog's barking", "Sorry, the doorbell just went", "Just a min, discussing with my wife"],
)  # fmt: skip
def test_an_interruption_is_a_pause(text):
    assert LANGUAGE.read(text, LIST) == Understanding((Say("pause"),))


@pytest.mark.parametrize(
    ("text", "topic", "aspect"),
    [
        ("Kids are asking if there's an outdoor pool", "amenity", None),
        ("does that one have like a gym or anything", "amenity", None),
        ("Just making sure there's parking", "amenity", None),
        ("my youngest wonders if the pool is heated", "amenity", "other"),
        ("From what hour we can enter", "check_in", None),
        ("In which street is the hotel?", "address", None),
        ("Is this prepaid or settled at checkout?", "payment", None),
        ("what's it gonna run me", "price", None),
        ("what food is it known for?", None, None),
        ("Do you have a ski room?", None, None),
    ],
)
def test_a_question_however_it_is_put(text, topic, aspect):
    assert [(ask.topic, ask.aspect) for ask in LANGUAGE.read(text, READ_BACK).acts] == [(topic, aspect)]


def test_whether_smoking_is_banned_asks_after_the_amenity():
    assert acts("Is smoking forbidden there?", READ_BACK, Ask)[0].keys == ("nonSmoking",)


@pytest.mark.parametrize(
    ("text", "scene", "act"),
    [
        ("is that all of them?", LIST, Browse(more=True)),
        ("Jun Halloran, jun@example.com", READ_BACK, Contact("Jun Halloran", "jun@example.com")),
        ("my number is 0171 5551234, Petra Lang", replace(FRESH, asked="contact"),
         Contact("Petra Lang", phone="0171 5551234")),
        ("kids have the flu, we're not coming", FRESH, Booked("cancel")),
        ("whats my booking?", BOOKED, Booked("see")),
        ("cancel 2 nights", BOOKED, Booked("change")),
        ("we arrive at 23.30", BOOKED, Request("we arrive at 23.30")),
    ],
)  # fmt: skip
def test_other_acts(text, scene, act):
    assert acts(text, scene, type(act)) == [act]


@pytest.mark.parametrize("text", ["how about 15.11. to 17.11.?", "visiting family 15 to 17 November"])
def test_an_operators_dates_and_room_names_are_not_mistaken(text):
    assert acts(text, FRESH, Choices, iberian("de-DE")) == [Choices(**stay("11-15", "11-17"))]


@pytest.mark.parametrize(
    "text",
    ["Smashing, book it", "Yes, crack on", "Yes, kindly do the needful", "yes pls book it quick",
     "Yes please, go ahead with it", "Yes! She's going to love it.", "Yes, it all checks out", "book it in my name"],
)  # fmt: skip
def test_a_yes_with_praise_or_manner_is_explicit(text):
    assert consent(text) == "explicit"


@pytest.mark.parametrize(
    "text",
    ["smashing", "it all checks out", "ok, happy with that", "yes, run it by me", "yes, happy to wait",
     "yes, she will do it", "yes, is it fine", "yes, I agree with", "yes, quick question", "Refundable, book it"],
)  # fmt: skip
def test_approval_alone_or_with_more_to_it_is_no_consent(text):
    assert consent(text) is None
