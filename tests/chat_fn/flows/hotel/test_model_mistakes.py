"""The mistakes that small models make, which the guest's own words or the model's gist put right."""

import json

import pytest

from frontdesk.testing import pointing
from tests.chat_fn.flows.hotel.guests import SEARCH, guest, reply_to

TWO = "Aug 3 to Aug 5 for 2 guests, search"


def after(scene, message, *acts, gist="", then=()):
    line = json.dumps(json.loads(pointing(*acts)) | {"gist": gist})
    return reply_to("hi", scene, message, script=[line, *then])


@pytest.mark.parametrize(
    ("scene", "message", "acts", "stay"),
    [
        (SEARCH, "the shindig got postponed two days", [("postponed", "move_whole_stay", "2 days earlier")], (5, 7)),
        (SEARCH, "duty beckons so chop the last night", [("the last night", "check_out", "1 day later")], (3, 4)),
        (SEARCH, "duty beckons so chop the first night", [("first night", "nights", "1 fewer")], (4, 5)),
        (SEARCH, "drat, wrong week, the shindig is the one after", [("drat", "check_in", "N days later")], (10, 12)),
        (
            "yes",
            "we fly back August 12 and crave the three nights before that",
            [("August 12", "check_in", "August 12"), ("three nights", "nights", "3")],
            (9, 12),
        ),
        (
            "yes",
            "the gala is on August 12, we'd come the day before and scarper the day after",
            [("gala is on August 12", "check_in", "August 12"), ("scarper the day after", "check_out", "August 13")],
            (11, 13),
        ),
    ],
)
def test_the_guests_words_say_how_the_stay_changes(scene, message, acts, stay):
    criteria = after(scene, message, *acts).view["criteria"]
    assert (criteria["checkIn"], criteria["checkOut"]) == tuple(f"2027-08-{day:02}" for day in stay)


@pytest.mark.parametrize(
    ("message", "kind", "plainly", "guests", "rooms"),
    [
        ("Kieran's bailed on us", "guests", "1 more", 1, 1),
        ("my godson is tagging along, apparently", "guests", "my godson", 3, 1),
        ("my godson is tagging along, apparently", "beds", "1 more", 3, 1),
        ("we're squabbling, so not sharing a room", "beds", "2 beds", 2, 2),
        ("she thrashes in her sleep", "beds", "2 rooms", 2, 1),
    ],
)
def test_the_guests_words_say_how_the_party_changes(message, kind, plainly, guests, rooms):
    view = after(TWO, message, (message, kind, plainly)).view
    assert (view["guests"], view["criteria"]["rooms"]) == (guests, rooms)


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("I used to busk downtown, what a lark", ("busk downtown", "location", "downtown")),
        ("the neighbor's dog is yowling", ("neighbor's dog", "amenity", "pet-friendly")),
        ("gosh, less than I feared", ("less than I feared", "budget", "cheaper")),
        ("one shudders at the thought", ("one shudders", "picks_hotel", "the closest to the airport")),
        ("I must unearth my diary", ("unearth my diary", "existing_booking", "find")),
        ("beats languishing on hold", ("on hold", "speak_to_human", "yes")),
    ],
)
def test_a_remark_changes_nothing(message, act):
    before, reply = reply_to(SEARCH), after(SEARCH, message, act, gist="They make a remark.")
    assert (reply.view["criteria"], reply.step, reply.handoff) == (before.view["criteria"], before.step, False)


@pytest.mark.parametrize(
    ("gist", "amenities"),
    [("They want a budget of 140, including breakfast.", ["freeBreakfast"]), ("They do not need breakfast.", [])],
)
def test_the_gist_supplies_a_wish_that_has_no_act(gist, amenities):
    reply = after(SEARCH, "Höchstens 140, bitte mit Frühstück", ("Höchstens 140", "budget", "under 140"), gist=gist)
    assert (reply.view["criteria"]["amenities"], bool(reply.unread)) == (amenities, not amenities)


def test_the_gist_corrects_the_topic_of_a_question():
    message = "must I bring galoshes?"
    reply = after(SEARCH, message, (message, "asks_about", "address"), gist="They ask about weather.", then=["Yes."])
    assert reply.blocks[0].type == "advice"


def test_a_quote_in_the_third_person_is_found():
    reply = after(SEARCH, "we'd each relish our own", ("they relish their own", "beds", "2 beds"))
    assert reply.view["criteria"]["roomTypes"] == ["two beds"]


@pytest.mark.parametrize(
    ("message", "act", "hotel"),
    [
        ("the one in Gresham tickles me", ("in Gresham", "picks_hotel", "the cheapest"), "Sorrel Station Hotel"),
        ("the one where I can rustle up supper", ("rustle up supper", "amenity", "kitchen"), "Rainbarrel Inn"),
        ("I'd never stomach the one in Gresham", ("in Gresham", "location", "Gresham"), None),
        ("gimme the one that isn't in Gresham", ("isn't in Gresham", "picks_hotel", "the cheapest"), None),
        ("gimme the one furthest from Gresham", ("furthest from Gresham", "picks_hotel", "the cheapest"), None),
        ("gimme the one not far from Gresham", ("Gresham", "picks_hotel", "the cheapest"), "Sorrel Station Hotel"),
    ],
)
def test_code_finds_the_hotel_that_is_described(message, act, hotel):
    view = after("March 5 to 8, search", message, act, gist="They choose a hotel.").view
    assert next((it["hotelName"] for it in view["hotels"] if it["number"] == view["pick"]), None) == hotel
    assert not view["booking"]


def test_of_several_places_only_the_one_that_the_guest_hints_at_is_taken():
    message = "we yearn to be in the middle of the hubbub"
    criteria = after(SEARCH, message, (message, "location", "downtown, near the airport")).view["criteria"]
    assert criteria["maxDistanceMiles"] == {"airport": None, "cityCenter": 2}


@pytest.mark.parametrize("act", [("no_longer_needs", "downtown"), ("location", "anywhere")])
def test_a_place_that_is_set_can_be_dropped(act):
    line = pointing(("the sticks will do", *act))
    chat = guest(f"downtown, {SEARCH}", "bah, the sticks will do", script=[line])
    assert chat.last.view["criteria"]["maxDistanceMiles"]["cityCenter"] is None


def test_a_rise_is_added_to_the_budget():
    message = "I could scrounge another twenty bucks"
    reply = after(f"under 100, {SEARCH}", message, ("twenty bucks", "budget", "20 in total"))
    assert reply.view["criteria"]["budget"]["max"] == 120


def test_a_quote_of_the_filler_counts_when_the_grammar_read_nothing():
    message = "we're never up in time for breakfast, so that can go"
    reply = after(f"breakfast, {SEARCH}", message, ("that can go", "no_longer_needs", "free breakfast"))
    assert reply.view["criteria"]["amenities"] == []
