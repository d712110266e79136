"""Every part of a message counts, and a remark beside it changes nothing."""

import pytest

from tests.chat_fn.flows.hotel.guests import SEARCH, first_paragraph, guest, hotel, reply_to

READ_BACK = [SEARCH, "I like 2"]


@pytest.fixture
def booked():
    store = guest().store
    return store, reply_to(SEARCH, "1", store=store).view["booking"]["confirmation"]


@pytest.mark.parametrize(
    "said",
    [
        [*READ_BACK, "no, don't book it, is there parking?"],
        [*READ_BACK, "no, we need a cot"],
        [SEARCH, "book 2, no"],
    ],
    ids=str,
)
def test_a_no_beside_other_words_still_declines(said):
    assert reply_to(*said).view["asking"] != "confirm"
    assert reply_to(*said, "yes").view["booking"] is None


def test_a_no_beside_a_question_keeps_a_booking(booked):
    store, code = booked
    chat = guest(f"cancel {code}", "no, keep it. Is there parking?", store=store)
    assert "parking" in chat.last.message
    assert chat.say("yes").view["booking"]["status"] == "confirmed"


def test_a_no_with_a_correction_is_read_back_again():
    assert "in the name of Bob Ray?" in reply_to(*READ_BACK, "no, my name is Bob Ray").message


def test_an_order_that_trails_off_is_read_back():
    view = reply_to(SEARCH, "book 2...").view
    assert (view["pick"], view["booking"]) == (2, None)


@pytest.mark.parametrize(
    "remark",
    [
        *("I'm Diabetic", "I'm Gold Member", "I am Muslim, is the breakfast halal?", "Is it under Burnside Bridge"),
        *("the conference name is Open Source Summit", "I'm visiting my friend, his name is Bob Ray"),
        *("is your email stay@fernhollow.example?", "do not use old@example.com", "is your number +1 503 555 0142?"),
        *("my boss's email is boss@example.net, don't send it there", "my flight number is 503 555 0199"),
        *("my last hotel cost $300 a night", "I'll stay at the last minute", "my last hotel was noisy"),
        *("send a copy to my assistant pat@example.com", "my husband will leave on the 4th but I'm staying"),
        *("I need the 6th", "no, the 6th", "can we do the 7th instead", "wait is it Aug 3? I need the 6th"),
        *("I'll book it tomorrow", "let me sleep on it and book tomorrow", "I'll book 3 tomorrow"),
    ],
)
def test_a_remark_changes_nothing(remark):
    chat = guest(*READ_BACK)
    before, after = chat.last.view, chat.say(remark).view
    assert all(before[part] == after[part] for part in ("guest", "criteria", "pick", "requests"))


@pytest.mark.parametrize("message", ["put it under Bob Ray", "can you change the name on my booking to Bob Ray"])
def test_a_name_is_changed_on_request(message):
    assert "in the name of Bob Ray?" in reply_to(*READ_BACK, message).message


def test_the_cheapest_with_a_new_wish_sets_no_budget():
    criteria = reply_to(SEARCH, "the cheapest, but with a pool").view["criteria"]
    assert (criteria["budget"]["max"], len(criteria["anyAmenities"])) == (None, 1)


@pytest.mark.parametrize(
    ("said", "notes"),
    [
        (["we need a cot", "actually no cot"], []),
        (["we need a cot", "a quiet room", "forget the cot"], ["quiet room"]),
        (["we need a cot", "we don't need the cot any more"], []),
        (["we need a cot", "a quiet room", "remove the notes"], []),
        (["allergic to feathers", "no feathers"], ["allergic to feathers", "no feathers"]),
    ],
    ids=str,
)
def test_a_note_can_be_taken_back(said, notes):
    assert reply_to(*READ_BACK, *said).view["requests"] == notes


def test_a_stay_in_the_past_hides_no_wish_and_no_name():
    assert reply_to("I booked last year and loved it. Aug 3 to 5 for 2").view["hotels"]
    reply = reply_to(*READ_BACK, "Ann Lee, ann@example.com, I booked with you before", context=None)
    assert "in the name of Ann Lee?" in reply.message


def test_a_question_beside_a_booking_is_answered(booked):
    store, code = booked
    assert "free parking" in reply_to("I have a booking, is parking free?").message
    answer = reply_to(f"{code}, is there a gym?", store=store).message.splitlines()[0]
    assert ("Nettlecombe" in answer, "fitness center" in answer) == (True, True)


def test_details_given_with_another_area_are_kept():
    reply = reply_to("Aug 3 to 5 in Seattle, Ann Lee, ann@example.com", "yes", "I like 2", context=None)
    assert "in the name of Ann Lee?" in reply.message


@pytest.mark.parametrize("said", [["{code}", "is it cancelled?"], ["was {code} cancelled?"]], ids=str)
def test_a_question_on_status_opens_no_cancellation(booked, said):
    store, code = booked
    reply = reply_to(*(it.format(code=code) for it in said), store=store)
    assert (reply.view["asking"], f"{code} is confirmed" in reply.message) == ("manage", True)


def test_a_yes_to_a_filter_counts_beside_another_wish():
    criteria = reply_to(SEARCH, "is parking free?", "yes please, and breakfast too").view["criteria"]
    assert {*criteria["amenities"]} == {"freeParking", "freeBreakfast"}


def test_a_comparison_keeps_its_hotels_through_a_new_search():
    chat = guest(SEARCH)
    names = [hotel["hotelName"] for hotel in chat.last.view["hotels"][1:3]]
    chat.say("compare 2 and 3. Within 30 miles of the airport, over $95")
    message = chat.say("on price").message
    assert all(name in message for name in names)


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("I need the 6th", "Do you mean a date or a hotel?"),
        ("no, the 6th one", "That is another hotel"),
        ("I'll let you know on Friday", "Take your time"),
        ("how many nights is that", "Your search so far"),
        ("only if it's refundable", "Cancelling is free"),
        ("yeah no", "nothing is booked"),
        ("no thanks, I found somewhere else", "Goodbye"),
        ("yes as long as it has a pool", "Dapplewood Inn has no room that meets all your wishes"),
    ],
)
def test_replies_to_a_read_back(message, answer):
    assert answer in reply_to(*READ_BACK, message).message


@pytest.mark.parametrize("change", ["there are 2 of us", "yes, but make it one night longer"])
def test_a_change_to_a_read_back_keeps_the_hotel(change):
    chat = guest(*READ_BACK, change)
    assert (chat.last.view["booking"], "Shall I book Dapplewood Inn" in chat.last.message) == (None, True)
    offer, booking = chat.last.view["hotels"][chat.last.view["pick"] - 1], chat.say("yes").view["booking"]
    assert (booking["hotelName"], booking["total"]) == ("Dapplewood Inn", offer["total"])
    assert f"${offer['total']:.2f} in total" in chat.last.message


def test_a_weight_is_no_price_and_a_journey_no_distance():
    assert reply_to(SEARCH, "I have a 20 pound dog").view["criteria"]["amenities"] == ["petFriendly"]
    assert "USD" not in reply_to(SEARCH, "my dog is 30 pounds, is that ok?").message
    assert "from the airport or" not in reply_to(SEARCH, "I'm driving 300 miles").message


@pytest.mark.parametrize(
    "message", ["Aug 3 to 5 no pets please I'm allergic", "we got married June 12 2002, and we'd like a room Aug 3-5"]
)
def test_dates_are_taken_beside_a_story(message):
    assert reply_to(message).view["criteria"]["checkIn"] == "2027-08-03"


def test_one_more_guest_is_counted():
    assert reply_to("Aug 3-5 for 4 people", "grandma is coming too").view["guests"] == 5


def test_yes_and_no_fit_the_question_on_smoking(data):
    data("hotels.json", lambda _: [hotel("ash", 90, {"suite": 1}, amenities=["nonSmoking"])])
    assert reply_to(SEARCH, "is 1 smoke free?").message.startswith("Yes, Ash Lodge is non-smoking")
    assert reply_to(SEARCH, "can I smoke at 1?").message.startswith("No, Ash Lodge is non-smoking")


def test_what_is_unknown_of_an_amenity_gets_no_yes():
    assert reply_to(SEARCH, "is the pool at 3 heated").message.startswith("Sorrel Station Hotel offers")


def test_a_follow_up_asks_the_same_of_another_hotel():
    chat = guest(SEARCH, "is parking free at 2?")
    for message, number in (("what about 3", 3), ("and 4?", 4)):
        reply = chat.say(message)
        answer, name = first_paragraph(reply), reply.view["hotels"][number - 1]["hotelName"]
        assert (name in answer, "parking" in answer, reply.view["asking"]) == (True, True, "pick")


def test_why_is_about_the_details_that_were_asked_for():
    assert "whose booking it is" in reply_to(*READ_BACK, "Why Do You Need It", context=None).message


def test_an_amenity_that_is_dropped_is_named():
    reply = reply_to("Aug 3-5, a gym and breakfast", "drop the gym")
    assert first_paragraph(reply) == "Noted: free breakfast. I've dropped fitness center."
