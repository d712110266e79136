"""The mistakes that small models make, which the guest's own words put right."""

import pytest

from frontdesk.testing import pointing
from tests.chat_fn.flows.hotel.guests import SEARCH, guest, reply_to

TWO = "Aug 3 to Aug 5 for 2 guests, search"


def after(scene, message, *acts, then=()):
    return reply_to("hi", scene, message, script=[pointing(*acts), *then])


@pytest.mark.parametrize(
    ("scene", "message", "acts", "stay"),
    [
        (SEARCH, "the shindig got postponed two days", [("postponed", "moves whole stay", "2 days earlier")], (5, 7)),
        (SEARCH, "duty beckons so chop the last night", [("the last night", "leaves", "1 day later")], (3, 4)),
        (SEARCH, "duty beckons so chop the first night", [("first night", "nights", "1 fewer")], (4, 5)),
        (
            "yes",
            "we fly back August 12 and crave the three nights before that",
            [("August 12", "arrives", "August 12"), ("three nights", "nights", "3")],
            (9, 12),
        ),
        (
            "yes",
            "the gala is on August 12, we'd come the day before and scarper the day after",
            [("gala is on August 12", "arrives", "August 12"), ("scarper the day after", "leaves", "August 13")],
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
        ("Kieran's bailed on us", "headcount", "1 more", 1, 1),
        ("my godson is tagging along, apparently", "headcount", "my godson", 3, 1),
        ("she thrashes in her sleep", "needs", "2 rooms", 2, 1),
    ],
)
def test_the_guests_words_say_how_the_party_changes(message, kind, plainly, guests, rooms):
    view = after(TWO, message, (message, kind, plainly)).view
    assert (view["guests"], view["criteria"]["rooms"]) == (guests, rooms)


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("I used to busk downtown, what a lark", ("busk downtown", "needs", "downtown")),
        ("the neighbor's dog is yowling", ("neighbor's dog", "needs", "pet-friendly")),
        ("gosh, less than I feared", ("less than I feared", "budget", "cheaper")),
        ("one shudders at the thought", ("one shudders", "picks hotel", "the closest to the airport")),
        ("I must unearth my diary", ("unearth my diary", "existing booking", "find")),
        ("beats languishing on hold", ("on hold", "wants a human", "yes")),
    ],
)
def test_a_remark_changes_nothing(message, act):
    before, reply = reply_to(SEARCH), after(SEARCH, message, act)
    assert (reply.view["criteria"], reply.step, reply.handoff) == (before.view["criteria"], before.step, False)


def test_a_quote_in_the_third_person_is_found():
    reply = after(SEARCH, "we'd each relish our own", ("they relish their own", "needs", "2 beds"))
    assert reply.view["criteria"]["roomTypes"] == ["two beds"]


@pytest.mark.parametrize(
    ("message", "act", "hotel"),
    [
        ("the one in Gresham tickles me", ("in Gresham", "picks hotel", "the cheapest"), "Sorrel Station Hotel"),
        ("the one where I can rustle up supper", ("rustle up supper", "needs", "kitchen"), "Rainbarrel Inn"),
        ("I'd never stomach the one in Gresham", ("in Gresham", "needs", "Gresham"), None),
        ("gimme the one that isn't in Gresham", ("isn't in Gresham", "picks hotel", "the cheapest"), None),
        ("gimme the one furthest from Gresham", ("furthest from Gresham", "picks hotel", "the cheapest"), None),
        ("gimme the one not far from Gresham", ("Gresham", "picks hotel", "the cheapest"), "Sorrel Station Hotel"),
    ],
)
def test_code_finds_the_hotel_that_is_described(message, act, hotel):
    view = after("March 5 to 8, search", message, act).view
    assert next((it["hotelName"] for it in view["hotels"] if it["number"] == view["pick"]), None) == hotel
    assert not view["booking"]


@pytest.mark.parametrize("plainly", ["downtown, near the airport", "a gym and a kitchen"])
def test_one_hint_does_not_bear_out_several_needs(plainly):
    message = "we yearn for the hubbub"
    reply = after(SEARCH, message, (message, "needs", plainly))
    assert (reply.view["criteria"], reply.unread) == (reply_to(SEARCH).view["criteria"], [message])


def test_a_place_that_is_set_can_be_dropped():
    line = pointing(("the sticks will do", "no longer needs", "downtown"))
    chat = guest(f"downtown, {SEARCH}", "bah, the sticks will do", script=[line])
    assert chat.last.view["criteria"]["maxDistanceMiles"]["cityCenter"] is None


@pytest.mark.parametrize(
    ("message", "either", "amenities"),
    [
        ("the tots adore a paddle", [["indoorPool", "outdoorPool"]], []),
        ("the tots paddle alfresco in the sun", [], ["outdoorPool"]),
    ],
)
def test_a_kind_of_pool_needs_a_word_for_it(message, either, amenities):
    criteria = after(SEARCH, message, (message, "needs", "outdoor pool")).view["criteria"]
    assert (criteria["anyAmenities"], criteria["amenities"]) == (either, amenities)


def test_an_end_of_the_stay_that_is_said_to_be_the_same_stays():
    acts = [("wafts me in the day before", "arrives", "1 day earlier"), ("same day home", "leaves", "1 day after")]
    criteria = after(SEARCH, "the zeppelin wafts me in the day before, same day home", *acts).view["criteria"]
    assert (criteria["checkIn"], criteria["checkOut"]) == ("2027-08-02", "2027-08-05")


def test_a_stray_word_in_small_talk_sets_no_filter():
    reply = after(SEARCH, "drat, Ed's dog ate my geraniums", ("Ed's dog ate my geraniums", "just chatting", "a story"))
    assert reply.view["criteria"]["amenities"] == []


def test_a_rise_is_added_to_the_budget():
    message = "I could scrounge another twenty bucks"
    reply = after(f"under 100, {SEARCH}", message, ("twenty bucks", "budget", "20 in total"))
    assert reply.view["criteria"]["budget"]["max"] == 120


def test_a_quote_of_the_filler_counts_when_the_grammar_read_nothing():
    message = "we're never up in time for breakfast, so that can go"
    reply = after(f"breakfast, {SEARCH}", message, ("that can go", "no longer needs", "free breakfast"))
    assert reply.view["criteria"]["amenities"] == []
