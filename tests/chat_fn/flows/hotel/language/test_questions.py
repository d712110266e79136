"""Questions are told from wishes that have the same form, and get their topic."""

from dataclasses import replace

import pytest

from chat_fn.flows.hotel.language.lexicon import lexicon_of
from chat_fn.flows.hotel.language.names import Names
from chat_fn.flows.hotel.language.questions import read_questions
from chat_fn.grammar.numbers import tokenize
from tests.chat_fn.flows.hotel.language.scenes import BRAND, LISTED

LEXICON = lexicon_of(BRAND)
NAMES = Names(LISTED.hotels.items(), LEXICON.words)

# Each key gives a topic, then ":" and an aspect, "@" and the hotels, or "*" for the whole list.
QUESTIONS = {
    "amenity": [
        "breakfast?", "have they got a car park", "has it got a gym", "hotel have parking?",
        "it is possible bring dog?", "there is wifi in room?", "dogs allowed?", "dose it have a pool",
        "do they hav wifi", "anywhere to eat?", "what about parking?", "and breakfast?", "pets ok?",
        "before I book, does it have parking", "I need to know about parking", "can I get breakfast there?",
        "do the rooms have a kitchen?", "do you have wifi in the rooms", "is there wifi in all rooms",
        "Is it dog friendly or not", "no parking?", "so no pool then?", "can I charge my tesla there",
    ],
    "amenity amenity": ["is there wifi and parking?", "does it have a pool or a gym"],
    "amenity:cost": [
        "is parking free", "is there a fee for the dog?", "is breakfast included in the price",
        "how much is parking per night", "Is there a charge for wifi", "ok and the wifi, is it free",
        "Does the price include breakfast", "are there any pet fees",
    ],
    "amenity:hours": ["when does the gym open?", "pool open in winter?", "what time is breakfast served"],
    "amenity:other": [
        "is the pool heated?", "what sort of brekkie do they do", "where do we park", "whats the parking situation",
        "could my rabbit come too?", "is there anywhere to get dinner", "can we use the pool at 10pm?",
        "Sorry to be a pain but would there be somewhere to leave the car overnight?",
        "Do I need to book breakfast in advance?", "is there a kitchen in the suite",
    ],
    "amenity@2": ["any idea if 2 has a gym", "do you have a gym at hotel 2"],
    "amenity@1": ["does alder house do breakfast"],
    "amenity*": [
        "which ones have a gym?", "do any of these allow dogs", "which of them has free parking?",
        "which hotels have a pool",
    ],
    "amenity@2,3": ["does 2 or 3 have a pool"],
    "price@3 amenity@3": ["how much is 3 and does it have a pool"],
    "details@3": ["tell me about 3", "what does 3 have"],
    "details@2": ["more info on the second one pls", "what amenities does 2 have", "details 2"],
    "details@4": ["whats number 4 like", "can you tell me a bit more about Cedar Court?"],
    "room@3": ["does 3 have two beds?"],
    "room": ["what kind of bed is it", "how many people does the suite sleep", "is that a king bed?"],
    "check_in@2": ["When can I check in at hotel 2?"],
    "check_out": ["what time's checkout", "is late checkout possible", "what time do we need to be out by"],
    "check_in": ["check in time", "can we check in at 2pm?", "how late can we arrive"],
    "check_in check_out": ["what are check in and check out times"],
    "distance": [
        "How far from the airport?", "is it walkable to downtown", "how do I get there from the airport",
        "how long does it take to get to the airport", "how many miles to town", "is it central",
    ],
    "distance@2": ["how far is 2 from the centre"],
    "distance@3": ["is 3 near the airport?"],
    "distance*": ["which is closest to downtown?", "which is nearest the airport"],
    "price*": ["which one's cheapest", "whats the cheapest you have", "what's your cheapest room"],
    "None": [
        "how far is the zoo", "is it near the convention center?", "is the area safe at night?", "do you have a spa",
        "is there a lift", "do kids stay free?", "do you have cots?", "what's the weather like in March",
        "is there an AAA discount", "can I get a discount?", "can i leave my bags before check in?", "are you a robot",
        "is that for both of us?", "is reception open 24 hours", "is it far from the stadium",
        "is it any good", "is it wheelchair accessible",
    ],
    "price": [
        "how much is a room?", "hw much", "whats the total", "how much for 3 nights?", "price?",
        "what are your rates like", "is that per night or total", "how much would the suite be",
        "why is it so expensive",
    ],
    "address": ["where is it", "what's the address and phone number"],
    "address@2": ["whereabouts is number 2"],
    "status": [
        "wait, is it booked?", "did that go through", "so am I all booked then?", "have you booked it",
        "is my booking confirmed",
    ],
    "cancellation": [
        "can I cancel later?", "is it refundable", "what if my plans change", "cancellation policy",
        "can I change the dates later?", "can I get a refund if I cancel", "is there free cancellation",
    ],
    "tax": ["does that include tax", "any hidden fees?", "is that the final price"],
    "payment": [
        "do i pay now or at the hotel", "do you need a card", "can I pay cash", "do you take amex?", "when do I pay",
        "will I be charged now", "how do I pay",
    ],
    "confirmation": ["will I get a confirmation email", "will you send me a confirmation?"],
    "minimum_stay": ["is there a minimum stay?", "is there a 2 night minimum"],
    "why_details": ["why do you need my email?", "what do you need my name for"],
    "area": ["where are your hotels?"],
    "criteria": ["what have I asked for so far"],
    "smoking": ["can I smoke on the balcony", "Is it a non smoking hotel"],
    "price@2": ["how much was number 2 again"],
    "details": ["what's in the room", "tell me more"],
    "details@1": ["whats the first one like"],
}  # fmt: skip
NO_QUESTIONS = [
    "Do you have any rooms March 5 to 8?", "can I get a dog friendly room?", "do you have anything with a pool?",
    "can you find me a hotel?", "could we make it 3 nights?", "how about the 5th?", "anything cheaper?",
    "can I book 2?", "any more?", "can you compare 1 and 2?", "can I talk to a person?",
    "is there anything closer to downtown?", "got anything under 150?", "is there a cheaper one?",
    "are there any others", "what else have you got", "any chance of a suite?", "is March 5 available?",
    "could we do two beds instead?", "can we check out on the 9th instead?", "can you add breakfast?",
    "would you have a twin room for friday", "I was wondering if you had any availability next weekend",
    "do you have space for 4 people?", "can I see the list again?", "I'd like a room which has a kitchen",
    "somewhere where there is parking", "budget is 200, is that ok?", "under 200?", "3?", "can I have number 2 please",
    "what's the difference between 1 and 2", "parking is a must", "we will need parking", "price is no object",
    "let me know what you have for June 3-5", "is it possible to stay one more night", "can it be near the airport?",
    "do you have hotels in Seattle?", "I don't know", "I don't care how far it is", "doesn't matter what it costs",
    "yes, that is right", "is fine", "what I need is a suite with parking", "do you have a room for two with parking",
    "is there a hotel near the airport", "which hotels are available in March",
    "could I possibly get somewhere with free parking", "may I have 2", "can we go up to 250",
    "can you do it for less", "can you show me the ones with a pool", "would 3 nights be possible",
    "would 200 be enough?", "is 150 a night possible", "are you able to find something downtown",
    "do you do family rooms", "can I bring the budget down to 150", "is there one with a pool",
    "do you have one with two beds", "have you anything for the 5th", "can we arrive a day earlier",
    "can I stay until Sunday", "what about 3", "what about something with a gym", "hello?", "what?", "how are you",
    "tell me what you have", "2 adults?", "what do you mean", "how about downtown", "when: March 5 to 8", "Will Smith",
    "do it",
]  # fmt: skip


def asks(text, asked="list"):
    return read_questions(text, LEXICON.tag(NAMES.tag(tokenize(text))), replace(LISTED, asked=asked), LEXICON)


def summary(ask):
    aspect = f":{ask.aspect}" if ask.aspect else ""
    hotels = "@" + ",".join(map(str, ask.hotels)) if ask.hotels else ""
    return f"{ask.topic}{aspect}{hotels}{'*' if ask.of_list else ''}"


@pytest.mark.parametrize(("text", "meant"), [(text, meant) for meant, texts in QUESTIONS.items() for text in texts])
def test_a_question_gets_its_topic(text, meant):
    assert " ".join(map(summary, asks(text))) == meant


@pytest.mark.parametrize("text", NO_QUESTIONS)
def test_a_request_or_a_wish_asks_nothing(text):
    assert asks(text) == []


def test_a_question_names_what_it_is_about():
    assert [ask.keys for ask in asks("is there wifi and parking?")] == [("freeWiFi",), ("freeParking",)]
    assert asks("could my rabbit come too?")[0].keys == ("petFriendly",)
    [nearest] = asks("which is closest to downtown?")
    assert (nearest.keys, nearest.best) == (("center",), True)


def test_a_doubtful_answer_to_the_amenities_question_is_a_wish():
    assert asks("breakfast?", asked="amenities") == []


def test_a_smoking_room_is_asked_about_and_a_non_smoking_one_is_searched_for():
    assert [ask.topic for ask in asks("do you have a room for smokers?")] == ["smoking"]
    assert asks("do you have non-smoking rooms?") == []
