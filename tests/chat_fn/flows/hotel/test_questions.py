"""A question is answered first and truly, and leaves the search alone."""

from typing import get_args

import pytest

from chat_fn.engine import McpUnavailable
from chat_fn.flows.hotel.meaning import Topic
from frontdesk.testing import CataloguePricing
from tests.chat_fn.flows.hotel.guests import PHONE, SEARCH, first_paragraph, guest, hotel, reply_to

ASH = hotel("ash", 100, {"one bed": 9, "suite": 9}, amenities=["fitnessCenter", "nonSmoking", "petFriendly"])
ELM = hotel("elm", 200, {"one bed": 9}, address="2 Elm St", distanceMiles={"airport": 9, "cityCenter": 1})
OAK = hotel("oak", 300, {"one bed": 9}, amenities=["fitnessCenter", "freeBreakfast"], address="3 Oak St")

SITUATIONS = {
    "no list": ["hi", "yes"],
    "list": [SEARCH],
    "one hotel": [SEARCH, "tell me about 2"],
    "comparison": [SEARCH, "compare 1 and 2 on price"],
    "read-back": [SEARCH, "I like 2"],
    "booking": ["{code}"],
}
# For each topic, a question and what the answer holds: with no list, of the list, of the pair, and of Elm Lodge.
ANSWERS = {
    "amenity": (
        "is there a gym?",
        "Yes, 2 of our hotels offer fitness center",
        "Yes, Ash Lodge (1) and Oak Lodge (3) offer fitness center",
        "Yes, Ash Lodge (1) offers fitness center",
        "No, Elm Lodge lists no fitness center.",
    ),
    "smoking": (
        "can I smoke?",
        "1 of our hotels is non-smoking",
        *["Ash Lodge (1) is non-smoking"] * 2,
        "isn't listed",
    ),
    "room": ("what room types are there?", *["suite (sleeps 5)"] * 3, "Elm Lodge has these rooms: one bed (sleeps 2)."),
    "price": ("how much is it?", "start at $149.50 a night", "$780.00", "$260.00", "$520.00 in total"),
    "address": ("what's the address?", "Portland", "Oak Lodge is at 3 Oak St", "1 Sample St", "is at 2 Elm St"),
    "distance": ("how far is it from the airport?", "depends", "(3) is 5 miles", "(1) is 5 miles", "is 9 miles"),
    "details": ("tell me about Elm Lodge", *["Elm Lodge is at 2 Elm St, 9 miles from the airport"] * 4),
    "check_in": ("when is check-in?", *["Check-in is from 3:00 PM"] * 4),
    "check_out": ("what time is checkout?", *["Check-out is by 11:00 AM"] * 4),
    "tax": ("are taxes included?", *["all taxes"] * 4),
    "payment": ("how do I pay?", *["at the hotel"] * 4),
    "cancellation": ("can I cancel for free?", "24 hours", *["3:00 PM PDT on Monday, August 2, 2027"] * 3),
    "minimum_stay": ("is there a minimum stay?", "When I search", *["may set a minimum stay for some dates"] * 3),
    "confirmation": ("will I get an email?", *["No, "] * 4),
    "criteria": ("show my criteria", *["Your search so far"] * 4),
    "status": ("is it booked?", *["No, nothing is booked"] * 4),
    "area": ("where are your hotels?", *["Portland, Oregon"] * 4),
    "why_details": ("why do you need my email?", *["to reach you"] * 4),
    "notes": ("does the hotel know about the dog?", *["To add a note"] * 4),
}
COLUMNS = {"no list": 1, "list": 2, "comparison": 3, "one hotel": 4, "read-back": 4, "booking": 4}


@pytest.fixture
def three_hotels(data):
    data("hotels.json", lambda _: [ASH, ELM, OAK])


def search_of(reply):
    return [reply.view[part] for part in ("criteria", "guests", "hotels", "shown", "pick", "booking")]


def test_every_topic_is_covered():
    assert {*ANSWERS} == {*get_args(Topic)}


@pytest.mark.parametrize("situation", SITUATIONS)
def test_each_topic_is_answered_first_and_changes_nothing(three_hotels, situation):
    booked = guest(SEARCH, "2")
    said = [it.format(code=booked.last.view["booking"]["confirmation"]) for it in SITUATIONS[situation]]
    for topic, row in ANSWERS.items():
        chat = guest(*said, store=booked.store)
        reply = chat.say(row[0])
        answer = "is confirmed" if (topic, situation) == ("status", "booking") else row[COLUMNS[situation]]
        assert answer in first_paragraph(reply), topic
        assert search_of(reply) == search_of(chat.last), topic


@pytest.mark.parametrize("situation", ["no list", "list"])
def test_with_pricing_down_an_answer_is_true_or_says_that_pricing_is_down(three_hotels, situation):
    async def down(search):
        raise McpUnavailable

    for topic, row in ANSWERS.items():
        chat = guest(*SITUATIONS[situation], mcp={"pricing": (pricing := CataloguePricing())})
        pricing.search = down
        reply = chat.say(row[0])
        needs_pricing = situation == "no list" and topic in ("amenity", "smoking", "price", "details")
        assert ("Pricing is unavailable" if needs_pricing else row[COLUMNS[situation]]) in first_paragraph(reply), topic
        assert search_of(reply) == search_of(chat.last), topic


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is parking free?", "Yes, 8 of these 10 hotels offer free parking"),
        ("breakfast?", "Yes, 8 of these 10 hotels offer free breakfast"),
        ("is there a fee for the dog?", "Where pets are welcome, they stay at no charge. 6 of these 10 hotels take"),
        ("When can I check in at hotel 2?", "Check-in is from 3:00 PM"),
        ("How far from the airport?", "Nettlecombe Motor Inn (1) is 3.7 miles from the airport."),
        ("does 3 have two beds?", "Yes. Sorrel Station Hotel has"),
        ("when is the pool open at 3?", "Sorrel Station Hotel offers indoor pool, but I don't know its hours."),
        ("is there a helipad?", f"I'm sorry, I don't know that. Our team can tell you: {PHONE}"),
    ],
)
def test_everyday_questions_on_the_list(question, answer):
    assert reply_to(SEARCH, question).message.startswith(answer)


def test_a_list_holds_only_hotels_that_take_the_stay():
    assert "takes your stay of 2 nights." in reply_to(SEARCH, "is there a minimum stay?").message


def test_the_price_of_a_room_is_given_before_any_dates():
    assert reply_to("how much is a room?").message.startswith("Prices start at $")


def test_a_price_is_that_of_the_room_and_the_stay_asked_about(three_hotels):
    assert "(Ash Lodge, suite)" in first_paragraph(reply_to(SEARCH, "how much is a suite?"))
    assert "$780.00 in total" in first_paragraph(reply_to(SEARCH, "make it 3 nights. How much is 2?"))


@pytest.mark.parametrize("question", ["Can I bring my dog?", "do they take pets?"])
def test_a_no_comes_with_an_offer_to_filter(question):
    chat = guest(SEARCH, "tell me about 3", question)
    assert (
        chat.last.message
        == "No, Sorrel Station Hotel isn't listed as taking pets.\n\nShall I list only the hotels that take pets?"
    )
    assert chat.last.view["criteria"]["amenities"] == []
    assert chat.say("yes").view["criteria"]["amenities"] == ["petFriendly"]


def test_a_yes_does_not_take_up_a_filter_that_was_never_offered():
    reply = reply_to(SEARCH, "book 3", "Can I bring my dog?", "yes", context=None)
    assert (reply.view["criteria"]["amenities"], reply.view["pick"]) == ([], 3)


@pytest.mark.parametrize("question", ["Which is closest to downtown?", "which one is nearest the city center?"])
def test_the_nearest_is_the_nearest_of_all(question):
    everything = reply_to(SEARCH, "more", "more", "more").view["hotels"]
    nearest = min(everything, key=lambda it: it["distanceMiles"]["cityCenter"])
    chat = guest(SEARCH, question)
    assert chat.last.message.startswith(nearest["hotelName"])
    assert f"{nearest['distanceMiles']['cityCenter']} miles from the city center" in chat.last.message
    assert f"Shall I book {nearest['hotelName']}" in chat.say("yes").message


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (["hi", "do you have a sauna?"], "None has a {{ sauna }}."),
        ([SEARCH, "does 1 have a sauna?"], "None has a {{ sauna }}."),
        ([SEARCH, "does 2 have a sauna?"], "Yes, on the roof."),
        ([SEARCH, "tell me about 2", "is there a sauna?"], "Yes, on the roof."),
        ([SEARCH, "is there a sauna?"], "None has a {{ sauna }}. Elm Lodge: Yes, on the roof."),
        (["hi", "is there a sauna at Elm Lodge?"], "Yes, on the roof."),
        ([SEARCH, "what time does the gym open at 3?"], "From 6 AM. Oak Lodge offers fitness center."),
        ([SEARCH, "what time does the gym open at 2?"], "Elm Lodge lists no fitness center."),
    ],
)
def test_the_operator_s_answers_for_the_brand_and_for_one_hotel(three_hotels, data, said, answer):
    answers = [
        {"questions": ["Is there a sauna?"], "answer": "None has a {{ sauna }}."},
        {"questions": ["Is there a sauna?"], "answer": "Yes, on the roof.", "hotels": ["elm"]},
        {"questions": ["When is the fitness center open?"], "answer": "From 6 AM."},
    ]
    data("answers.json", lambda _: answers)
    assert first_paragraph(reply_to(*said)) == answer


def test_the_file_of_answers_is_optional(data, tmp_path):
    (tmp_path / "data" / "answers.json").unlink()
    assert "I don't know" in reply_to("can I store my luggage?").message
