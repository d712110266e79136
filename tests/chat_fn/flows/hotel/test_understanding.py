"""Whole conversations with no model: a message is read rightly or is said not to be, and only a clear yes books."""

import pytest

from tests.chat_fn.flows.hotel.guests import (
    PHONE,
    SEARCH,
    criteria,
    first_paragraph,
    guest,
    hotel,
    reply_to,
    stored_booking,
)

READ_BACK = [SEARCH, "I like 2"]
POOLS = [["indoorPool", "outdoorPool"]]


def wishes(reply):
    """The criteria that are set, and the party, in one flat mapping."""
    found = reply.view["criteria"]
    flat = found | found["budget"] | found["maxDistanceMiles"] | {"guests": reply.view["guests"]}
    flat["rooms"] = None if found["rooms"] == 1 else found["rooms"]
    return {name: value for name, value in flat.items() if value and not isinstance(value, dict)}


def stay(check_in, check_out, nights):
    return {"checkIn": f"2027-{check_in}", "checkOut": f"2027-{check_out}", "nights": nights}


AUGUST = stay("08-03", "08-05", 2)


@pytest.mark.parametrize(
    ("said", "more"),
    [
        (["I need a hotel downtown Aug 3 to 5"], {"cityCenter": 2}),
        (["somewhere central, Aug 3 to 5"], {"cityCenter": 2}),
        (["Aug 3-5 near the airport under 150"], {"airport": 5, "max": 150}),
        (["Aug 3-5, close to the airport, max 140"], {"airport": 5, "max": 140}),
        (["Aug 3-5, parking and breakfast", "drop the parking, breakfast only"], {"amenities": ["freeBreakfast"]}),
        (["Aug 3-5, breakfast", "no need for breakfast, parking is essential"], {"amenities": ["freeParking"]}),
        (["Aug 3-5, a gym and wifi", "forget the gym but keep the wifi"], {"amenities": ["freeWiFi"]}),
        (["Aug 3-5 with a gym", "no more gym"], {}),
        (["Aug 3-5 with a dog", "actually the dog is staying home"], {}),
        (["Aug 3-5 with a dog", "we're leaving the dog at home"], {}),
        (["Aug 3-5 for me and my two kids"], {"guests": 3}),
        (["Aug 3-5 with my wife and two kids"], {"guests": 4}),
        (["Aug 3-5, my husband and I plus our daughter"], {"guests": 3}),
        (["Aug 3-5 with a pool"], {"anyAmenities": POOLS}),
        (["Aug 3-5 with a pool", "either is fine"], {"anyAmenities": POOLS}),
        (["Do you have any rooms available Aug 3 to 5?"], {}),
        (
            ["Family of four, summer break Aug 3-5, two queens and free breakfast please"],
            {"guests": 4, "roomTypes": ["two beds"], "amenities": ["freeBreakfast"]},
        ),
        (["August 3 to August 5, 2 adults 2 children aged 4 and 7"], {"guests": 4}),
        (["3-5 Aug, with a small dog"], {"amenities": ["petFriendly"]}),
        (["3 August, two nights, arriving around midnight"], {}),
        (["3-5 August, suite at Alder House"], {"roomTypes": ["suite"], "hotelId": "alder-house"}),
        (["Hi this is Tom Becker, tom@example.com, I'd like a room Aug 3 to 5"], {}),
        ([SEARCH, "that's too expensive, under 110"], {"max": 110}),
        (["Aug 3-5, $300 in total"], {"max": 150}),
        ([SEARCH, "swimming pool inside"], {"amenities": ["indoorPool"]}),
        ([SEARCH, "bus from airport"], {"amenities": ["airportShuttle"]}),
        (["Aug 3-5 with our golden retriever"], {"amenities": ["petFriendly"]}),
        (["Aug 3-5 at Alder House", "any hotel"], {}),
        (["Aug 3-5 at Alder House", "any of your hotels with a gym"], {"amenities": ["fitnessCenter"]}),
    ],
)
def test_wishes_are_taken_and_searched_for(said, more):
    reply = reply_to(*said)
    assert wishes(reply) == AUGUST | more
    assert reply.view["hotels"]


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (["Sep 2 to 5", "make it the 9th to the 12th"], stay("09-09", "09-12", 3)),
        (["Sep 2 to 5", "how about the 20th to the 22nd"], stay("09-20", "09-22", 2)),
        ([SEARCH, "make it a week later"], stay("08-10", "08-12", 2)),
        ([SEARCH, "one more night"], stay("08-03", "08-06", 3)),
        (["2027-10-31\nGuests: 2"], {"checkIn": "2027-10-31", "guests": 2}),
    ],
)
def test_dates_are_read_against_the_conversation(said, expected):
    assert wishes(reply_to(*said)) == expected


def test_a_baby_needs_a_cot_and_no_bed():
    chat = guest("Aug 3-5, one bed, 2 adults and a baby")
    assert ("cot" in chat.last.message, "can't sleep" in chat.last.message) == (True, False)
    chat.say("book 1")
    assert stored_booking(chat)["requests"] == ["A cot"]


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("I'm meeting 3 friends for dinner, any tips?", ""),
        ("my 2 sisters live nearby", ""),
        ("$1.500", "two ways"),
        ("A$200", "can't convert"),
        ("under 200 euros", "can't convert"),
        ("Portland, ME", "only book in Portland, Oregon"),
        ("July 14 to 17", "has passed"),
        ("I can't do August 9", "haven't taken any dates"),
        ("not sure", "nothing is booked"),
        ("wait", "Take your time"),
        ("let me think", "Take your time"),
        ("thanks", "You're welcome"),
    ],
)
def test_these_leave_the_search_alone(message, answer):
    chat = guest(SEARCH)
    reply = chat.say(message)
    assert (wishes(reply), reply.view["hotels"]) == (AUGUST, chat.last.view["hotels"])
    assert answer in first_paragraph(reply)


@pytest.mark.parametrize("message", ["something cheaper", "too expensive", "anything less pricey?"])
def test_cheaper_becomes_a_stated_budget_below_the_hotel_in_hand(message):
    chat = guest(SEARCH, "tell me about 4")
    dear, reply = chat.last.view["hotels"][3], chat.say(message)
    assert f"up to ${reply.view['criteria']['budget']['max']:.0f} a night" in reply.message
    assert 0 < max(it["total"] for it in reply.view["hotels"]) < dear["total"]


def test_when_nothing_is_cheaper_it_says_so_and_keeps_the_pick():
    reply = reply_to(SEARCH, "the cheapest one", "something cheaper")
    assert "The cheapest for this search is Nettlecombe" in reply.message
    assert (wishes(reply), reply.view["pick"]) == (AUGUST, 1)


@pytest.mark.parametrize(
    "message",
    [
        "Aug 9 to 12 for 2 adults and 2 kids, under $100, search",
        "Aug 3-5, a pool, tennis, a suite under $200",
        "Aug 3-5, a pool and a kitchen, within 1 mile of the airport",
        "Aug 3-5 at Alder House with a gym",
        "Aug 3-5, tennis, under $20, within 0.1 miles of the city center",
    ],
)
def test_advice_on_an_empty_search_comes_true(message):
    empty = reply_to(message)
    promises = [line.rpartition(": ")[2] for line in empty.message.splitlines() if line.startswith("- Without")]
    assert promises
    for promise, suggestion in zip(promises, empty.suggestions[:-1], strict=False):
        reply = reply_to(message, suggestion)
        count, has_more = len(reply.view["hotels"]), "More hotels" in reply.suggestions
        assert promise.removesuffix("s") == f"{'more than ' if has_more else ''}{count} hotel", suggestion


def test_that_advice_counts_sold_out_rooms_and_the_party(data):
    rooms = {"ash": {"two beds": 1}, "elm": {"two beds": 1}, "oak": {"one bed": 5}}
    data("hotels.json", lambda _: [hotel(name, 100, each) for name, each in rooms.items()])
    store = guest("Aug 3-5, two beds", "1").store
    reply = reply_to("Aug 3-5, 4 adults, under $50", store=store)
    assert [line for line in reply.message.splitlines() if "Without" in line] == ["- Without the budget: 1 hotel"]


def test_a_hotel_is_found_by_name_off_the_page_or_said_to_be_sold_out(data):
    data("hotels.json", lambda hotels: [*hotels, hotel("ash", 900, {"suite": 1})])
    first = guest(SEARCH, "book Ash Lodge")
    assert "Shall I book Ash Lodge" in first.last.message
    first.say("yes")
    assert "Ash Lodge is sold out" in reply_to(SEARCH, "book Ash Lodge", store=first.store).message


def test_two_comparisons_in_one_message():
    message = reply_to(SEARCH, "compare 1, 2 and 3 on price and distance").message
    assert ("Price by night:" in message, "Distance:" in message) == (True, True)


@pytest.mark.parametrize("pick", ["take 5", "4 sure", "second", "the 4th", "Rainbarrel Inn...", "maybe 3", "5?"])
def test_a_loose_pick_does_not_book_at_once(pick):
    assert reply_to(SEARCH, pick).view["booking"] is None


def test_a_hotel_named_like_a_row_is_not_taken_for_that_row(data):
    data("hotels.json", lambda hotels: [hotels[0] | {"name": "Hotel 5", "basePrice": 10}, *hotels[1:]])
    assert reply_to(SEARCH, "book Hotel 5").view["booking"] is None


@pytest.mark.parametrize(
    "said",
    [
        ["don't book anything yet", "good, thanks"],
        ["not sure", "talk to a person", "great, thanks"],
        ["wait, is it booked?", "oh good"],
        ["can I cancel later?", "oh right"],
        ["is there parking?", "ok"],
        ["tell me about 3", "yes"],
        *([it] for it in ("looks nice", "all good, thanks", "that's it, thanks", "ok so", "continue", "right...")),
        *([it] for it in ("yeah, right", "lovely, thank you", "yes, we'll arrive around 1am")),
    ],
    ids=str,
)
def test_none_of_these_is_a_yes_to_the_read_back(said):
    assert reply_to(*READ_BACK, *said).view["booking"] is None


@pytest.mark.parametrize("said", [["tell me about 3", "I'll take this one"], ["no, I meant 3"], ["sorry, 3"]])
def test_another_hotel_gets_its_own_read_back(said):
    view = reply_to(*READ_BACK, *said).view
    assert (view["pick"], view["booking"]) == (3, None)


def test_the_other_one_gets_a_question():
    reply = reply_to(*READ_BACK, "no, the other one")
    assert (reply.message.startswith("Which one"), reply.view["shown"]) == (True, [*range(1, 11)])


@pytest.mark.parametrize(
    ("message", "name"),
    [
        *(("Not Sure", None), ("Hold On", None), ("One Moment", None)),
        *(("Meu nome é Carla Souza", "Carla Souza"), ("will smith", "will smith"), ("I'm May Day", "May Day")),
        *(("The guest is Ann Lee", "Ann Lee"), ("Certainly: Helen Marsh", "Helen Marsh")),
        *(("me llamo Ana Ruiz", "Ana Ruiz"), ("the guest is diabetic", None), ("Sure: One Moment", None)),
    ],
)
def test_a_name_is_told_from_other_words(message, name):
    reply = reply_to(SEARCH, "book 1", "ann@example.com", message, context=None)
    assert (f"in the name of {name}?" if name else "I need your name") in reply.message


def test_half_an_email_is_refused():
    message = reply_to(SEARCH, "book 1", "ann@gmail", context=None).message
    assert ("isn't a whole email" in message, "I need your name and email" in message) == (True, True)


def test_details_from_an_earlier_message_are_not_asked_for_again():
    chat = guest("Hi this is Tom Becker, tom@example.com, I'd like a room Aug 3 to 5", "book 1", context=None)
    assert stored_booking(chat)["guest"] == {"name": "Tom Becker", "email": "tom@example.com"}


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (["I already have a booking"], "confirmation code"),
        (["change my booking"], "confirmation code"),
        (["change my booking", "{code}"], "What would you like to change?"),
        (["I lost my code"], PHONE),
        (["{short}"], "Please check it"),
        (["find my booking", "{short}"], "Please check it"),
    ],
)
def test_a_returning_guest_is_told_how_to_reach_their_booking(said, answer):
    store, code = guest().store, "ABC1-2345-WXYZ"
    if "{code}" in said:
        code = reply_to(SEARCH, "1", store=store).view["booking"]["confirmation"]
    assert answer in reply_to(*(it.format(code=code, short=code[:-1]) for it in said), store=store).message


def test_of_two_codes_the_one_to_keep_is_not_offered_for_cancelling():
    store = guest().store
    stays = (SEARCH, "Aug 10 to Aug 12, search")
    kept, other = (reply_to(stay, "1", store=store).view["booking"]["confirmation"] for stay in stays)
    reply = reply_to(f"keep {kept} and cancel {other}", store=store)
    assert kept not in reply.message
    assert f"cancel booking {other}" in reply.message or "Which booking" in reply.message


def test_a_wish_for_a_room_answers_the_question_of_the_area():
    assert reply_to("hi", "I need a room").view["asking"] == "dates"
    assert criteria("hi", "with parking")["amenities"] == ["freeParking"]


@pytest.mark.parametrize("message", ["don't cancel", "don't book it", "keep it", "not yet"])
def test_refusing_something_else_is_no_refusal_of_the_area(message):
    reply = reply_to("hi", message)
    assert (reply.completed, reply.view["asking"]) == (False, "area")


@pytest.mark.parametrize("message", ["yes, book it", "yes, confirm the booking"])
def test_a_yes_to_booking_leaves_the_question_of_cancelling_open(message):
    store = guest().store
    code = reply_to(SEARCH, "1", store=store).view["booking"]["confirmation"]
    view = reply_to(f"cancel {code}", message, store=store).view
    assert (view["asking"], view["booking"]["status"]) == ("cancel", "confirmed")


def test_a_date_with_hyphens_is_no_broken_code():
    assert "confirmation code" not in reply_to("hi", "aug-15th-2027").message


@pytest.mark.parametrize(
    ("said", "notes"),
    [
        (["Aug 3 to 5, note: late arrival, search"], ["late arrival"]),
        ([SEARCH, "note: =SUM(A1) x"], ["=SUM(A1) x"]),
        ([SEARCH, "Note: allergic to nuts, cats and dogs (mildly)"], ["allergic to nuts, cats and dogs (mildly)"]),
        (["Note: cancel the newspaper\nAug 3 to 5\nNote: no flowers"], ["cancel the newspaper", "no flowers"]),
        ([SEARCH, "note: a cot. Book 2"], ["a cot"]),
        (["Aug 3 to 5 (note: a cot), search"], ["a cot"]),
        ([SEARCH, "side note: is there parking?"], []),
    ],
)
def test_a_note_is_passed_on_whole_and_changes_nothing_else(said, notes):
    reply = reply_to(*said)
    assert (reply.view["requests"], wishes(reply), reply.view["booking"]) == (notes, AUGUST, None)
    assert reply.view["hotels"]
