"""Loose, formal and learners' wordings, and their neighbours that must change nothing."""

from dataclasses import replace
from datetime import date

import pytest

from chat_fn.flows.hotel.meaning import Ask, Booked, Browse, Choices, Comparing, Contact, Pick, PickBest, Say
from tests.chat_fn.flows.hotel.guests import SEARCH, reply_to
from tests.chat_fn.flows.hotel.language.scenes import FRESH, LANGUAGE, LISTED

LIST = replace(LISTED, asked="list")
READ_BACK = replace(LISTED, asked="confirm", discussed=2)
DETAILS = replace(LISTED, asked="guest", discussed=2, wants_name=True)
POOLS = [["indoorPool", "outdoorPool"]]


def acts(text, scene=LIST):
    return LANGUAGE.read(text, scene).acts


def stay(first, last):
    return Choices(check_in=date(*first), check_out=date(*last))


MEANINGS = {
    "The first on the list will be satisfactory.": Pick(1, "inferred"),
    "the one at the top": Pick(1, "inferred"),
    "third one down": Pick(3, "inferred"),
    "I think the third one's for me": Pick(3, "inferred"),
    "number 5 catches my eye": Pick(5, "inferred"),
    "you've sold me on Cedar Court": Pick(4, "inferred"),
    "whichever costs least": PickBest("price"),
    "chepest one": PickBest("price"),
    "what does 2 have that 3 doesn't?": Comparing((2, 3), ("amenities",)),
    "which is better, 2 or 3?": Comparing((2, 3)),
    "a swimming pool which is inside": Choices(amenities=["indoorPool"]),
    "the pool must be outside": Choices(amenities=["outdoorPool"]),
    "pool inside 2 miles of downtown": Choices(any_amenities=POOLS, center_miles=2),
    "the kids will riot if there's no pool": Choices(any_amenities=POOLS),
    "can't live without wifi": Choices(amenities=["freeWiFi"]),
    "nice to have breakfast thrown in": Choices(amenities=["freeBreakfast"]),
    "can you cut it down to ones where breakfast is free": Choices(amenities=["freeBreakfast"]),
    "my dog comes everywhere with me": Choices(amenities=["petFriendly"]),
    "I cannot pay more of 160 dollars for one night": Choices(max_budget=160),
    "anything over 200 is too much": Choices(max_budget=200),
    "close to PDX airport": Choices(airport_miles=5),
    "just us two": Choices(guests=2),
    "I come with my husband": Choices(guests=2),
    "it's me, the wife and our 3 boys": Choices(guests=5),
    "I'd rather not pay to park": Choices(amenities=["freeParking"]),
    "we can't leave the dog at home": Choices(amenities=["petFriendly"]),
    "doesn't need to be pet friendly anymore": Choices(remove_amenities=["petFriendly"]),
    "no parking fees": Choices(amenities=["freeParking"]),
    "one seventy-five a night": Choices(max_budget=175),
    "nothing north of 140": Choices(max_budget=140),
    "500 for all three nights": Choices(total_budget=500, nights=3),
    "me and the twins": Choices(guests=3),
    "my brother's tagging along, so that makes three": Choices(guests=3),
    "anything but Alder House": Browse(without=(1,)),
    "hold on let me check with the group chat": Say("pause"),
    "One moment please, I must consult my diary": Say("pause"),
    "She's going to be so surprised!": Say("thanks"),
    "hmm lemme think": Say("pause"),
    "one sec, grabbing my coffee": Say("pause"),
    "thanks, you're making this so easy": Say("thanks"),
    "I have already one reservation, I want see the details": Booked("see"),
}


@pytest.mark.parametrize("text", MEANINGS)
def test_wording(text):
    assert acts(text) == (MEANINGS[text],)


@pytest.mark.parametrize(
    "text",
    [
        "whichever costs peanuts",
        "if there's no pool that's fine",
        "if there is no parking I'll take the bus",
        "I'm not feeling number 3",
        "my sister is happy at Cedar Court",
        "the wedding is the first weekend in September",
        "Of Alder House and Cedar Court, which is nearer the center?",
    ],
)
def test_a_remark_or_a_question_neither_wishes_nor_picks(text):
    assert not any(isinstance(act, Choices | Pick | PickBest) for act in acts(text))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("first weekend in September, friday to sunday", stay((2027, 9, 3), (2027, 9, 5))),
        ("last weekend of August", stay((2027, 8, 27), (2027, 8, 29))),
        ("first weekend in July", stay((2028, 6, 30), (2028, 7, 2))),
        ("the nights of August 3, 4 and 5", Choices(check_in=date(2027, 8, 3), nights=3)),
        ("aug 13 sorry 14 to 16", stay((2027, 8, 14), (2027, 8, 16))),
        ("Aug 3 to 5, no wait, 4 to 6", stay((2027, 8, 4), (2027, 8, 6))),
    ],
)
def test_stays(text, meant):
    assert acts(text, FRESH) == (meant,)


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("From what hour may I have the room?", "check_in"),
        ("If something comes up, can I get out of this later?", "cancellation"),
        ("wifi's free right?", "amenity"),
        ("just curious, do they take dogs", "amenity"),
    ],
)
def test_questions(text, topic):
    assert [act.topic for act in acts(text, READ_BACK) if isinstance(act, Ask)] == [topic]


@pytest.mark.parametrize("text", ["Oops, I meant a different one", "That is not the hotel I intended."])
def test_the_wrong_hotel_leads_back_to_the_list(text):
    assert acts(text, READ_BACK) == (Browse(),)


@pytest.mark.parametrize("lead", ["put", "Please record it as", "That would be", "goes under", "I am called"])
def test_a_dictated_name(lead):
    assert acts(f"{lead} Ann Lee, ann@example.com", DETAILS) == (Contact("Ann Lee", "ann@example.com"),)


def test_those_who_come_along_are_counted_with_the_rest():
    assert acts("My husband and I will come with our baby girl") == (Choices(guests=3, babies=1),)


def test_the_nearest_of_two_is_one_hotel():
    assert reply_to(SEARCH, "of 1 and 2, which is nearer the airport?").message.count("the nearest") == 1


def test_no_pets_gets_a_word():
    assert "can't rule those out" in reply_to("Aug 3 to 5 no pets please").message


def test_a_loose_yes_hears_that_nothing_is_booked():
    assert "nothing is booked yet" in reply_to(SEARCH, "I like 2", "never mind, book it").message


@pytest.mark.parametrize(
    "text",
    [
        "What kinds of rooms do Alder House and Cedar Court have?",
        "Do Alder House and the Otter Bend both have parking?",
        "I don't like Alder House and Cedar Court",
        "my sister dropped out, just 2 now",
        "book 2 if it has a pool",
    ],
)
def test_a_hotel_that_is_only_spoken_of_is_not_picked(text):
    read = LANGUAGE.read(text, LIST)
    assert read.acts or read.unread
    assert not any(isinstance(act, Pick | Choices) for act in read.acts)


@pytest.mark.parametrize("reason", ["my wife is diabetic", "I'm thinking of zorbing", "my mother is coming"])
def test_a_pause_hides_nothing_of_substance(reason):
    assert LANGUAGE.read(f"hang on, {reason}", LIST).unread == (reason,)


def test_a_nightly_budget_can_be_put_right_as_a_total():
    assert acts("for the whole stay I mean", replace(LIST, budget=600)) == (Choices(total_budget=600),)


def test_a_stray_word_is_no_part_of_a_name():
    read = LANGUAGE.read("Lena Ortiz emaill lena@example.com", DETAILS)
    assert (read.acts, read.unread) == ((Contact("Lena Ortiz", "lena@example.com"),), ("emaill",))


def test_asking_whether_there_is_another_room_instead_switches_to_it():
    assert reply_to(SEARCH, "tell me about 1", "do you have a suite instead").message.startswith("Noted: suite.")


def test_words_that_give_no_date_get_one_apology():
    assert reply_to("Friday week").message.count('week"') == 1
