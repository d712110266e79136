from datetime import datetime

import pytest

from chat_fn.engine import McpSlow, McpUnavailable
from frontdesk.testing import CataloguePricing, ModelUnavailable, pointing
from tests.chat_fn.flows.hotel.guests import PHONE, SEARCH, criteria, first_paragraph, guest, reply_to


def test_the_flow_speaks_first_and_says_that_it_is_guided():
    reply = reply_to(None)
    assert "Portland" in reply.message
    assert "guided mode" in reply.message
    assert reply.view["criteria"] == {
        **{"checkIn": None, "checkOut": None, "nights": None, "budget": {"min": None, "max": None}},
        **{"roomTypes": [], "amenities": [], "maxDistanceMiles": {"airport": None, "cityCenter": None}},
        **{"anyAmenities": [], "hotelId": None, "city": None, "rooms": 1},
    }
    assert (reply.view["hotels"], reply.view["comparison"], reply.view["booking"]) == ([], None, None)


@pytest.mark.parametrize("script", [None, []])
def test_another_area_ends_with_a_referral(script):
    reply = reply_to("hi", "no", script=script)
    assert reply.completed
    assert "travel agent" in reply.message


def test_what_is_answered_is_not_asked():
    assert reply_to("hi", "yes", "Aug 3-5", "a suite with wifi, under $300").view["asking"] == "distances"


@pytest.mark.parametrize("said", [["Aug 3-5"], ["I need a room", "Aug 3-5"], ["hi", "a suite", "Aug 3", "2 nights"]])
def test_a_guest_who_leads_gets_a_search_once_the_dates_are_known(said):
    assert reply_to(*said).view["asking"] == "list"


@pytest.mark.parametrize(
    ("said", "stay"),
    [
        (["3 nights"], (None, None, 3)),
        (["leaving Aug 9"], (None, "2027-08-09", None)),
        (["leaving Aug 9", "3 nights"], ("2027-08-06", "2027-08-09", 3)),
        (["leaving Aug 9", "Aug 7"], ("2027-08-07", "2027-08-09", 2)),
        (["Aug 3", "2"], ("2027-08-03", "2027-08-05", 2)),
        (["Dec 30", "Jan 2"], ("2027-12-30", "2028-01-02", 3)),
        (["Aug 3 to Aug 9", "check in on Aug 5"], ("2027-08-05", "2027-08-09", 4)),
        (["Aug 3 to Aug 9", "check in on Sep 5"], ("2027-09-05", "2027-09-11", 6)),
        (["Aug 3 for 6 nights", "check in on Aug 5"], ("2027-08-05", "2027-08-11", 6)),
        (["Aug 3 to Aug 9", "make it 2 nights"], ("2027-08-03", "2027-08-05", 2)),
        (["tomorrow for 30 nights"], ("2027-07-16", "2027-08-15", 30)),
    ],
)
def test_a_stay_is_put_together_from_its_parts(said, stay):
    found = criteria("yes", *said)
    assert (found["checkIn"], found["checkOut"], found["nights"]) == stay


@pytest.mark.parametrize(
    ("dates", "objection"),
    [
        ("7/1/2027 to 7/3/2027", "has passed"),
        ("8/8/2027 to 8/1/2027", "must come after"),
        ("8/1/2027 to 9/1/2027", "1 to 30 nights"),
        ("today for 2 nights", "from tomorrow"),
        ("8/1/2040 to 8/3/2040", "five years"),
        ("Feb 30 to Mar 2", "no such date"),
        ("Monday Aug 1 for 2 nights", "is not a Monday"),
    ],
)
def test_bad_dates_are_refused_by_cause_and_lose_nothing(dates, objection):
    chat = guest("Aug 3 to Aug 5, a suite")
    reply = chat.say(dates)
    assert reply.message.count(objection) == 1
    assert reply.view["criteria"] == chat.last.view["criteria"]


def test_the_good_part_of_a_message_is_kept():
    assert criteria("8/8/2027 to 8/1/2027, a suite")["roomTypes"] == ["suite"]


def test_today_is_the_hotels_today():
    chat = guest()
    chat.host.pinned_time = datetime.fromisoformat("2027-07-16T03:00Z")
    assert chat.say("July 16 for 1 night").view["criteria"]["checkIn"] == "2027-07-16"


def test_criteria_are_added_changed_and_removed():
    found = criteria(SEARCH, "wifi and a gym, $100 to $200", "drop the gym, add breakfast", "at least $250")
    assert (found["amenities"], found["budget"]) == (["freeWiFi", "freeBreakfast"], {"min": 250, "max": None})


def test_a_pool_is_either_kind_until_the_guest_says_which():
    chat = guest(SEARCH, "a pool and wifi")
    assert "indoor pool or outdoor pool" in chat.last.message
    held = [{*it["amenities"]} & {"indoorPool", "outdoorPool"} for it in chat.last.view["hotels"]]
    assert all(held)
    assert {"indoorPool"} in held
    found = chat.say("outdoor").view["criteria"]
    assert (found["amenities"], found["anyAmenities"]) == (["freeWiFi", "outdoorPool"], [])


def test_an_empty_search_says_what_to_relax_and_its_suggestion_works():
    chat = guest("Aug 3 to Aug 5, under $20, tennis, search")
    assert (chat.last.view["hotels"], chat.last.view["criteria"]["budget"]["max"]) == ([], 20)
    found = chat.say(chat.last.suggestions[0]).view["hotels"]
    assert "No hotels match" in chat.last.message
    assert f"Without the budget: {len(found)} hotels" in chat.last.message


@pytest.mark.parametrize(("error", "said"), [(McpUnavailable, "is unavailable"), (McpSlow, "too long")])
def test_a_pricing_outage_keeps_the_criteria(error, said):
    class FailingOnce(CataloguePricing):
        async def search(self, search):
            self.search = super().search
            raise error

    chat = guest(SEARCH, mcp={"pricing": FailingOnce()})
    assert said in chat.last.message
    assert len(chat.say("yes").view["hotels"]) == 10


def test_a_model_failure_is_said_with_a_hint_and_the_talk_goes_on():
    with guest("yes", "whenever the roses bloom", script=[ModelUnavailable()]) as chat:
        assert "isn't answering" in chat.last.message
        assert "March 5 to March 8" in chat.last.message
        assert chat.say(SEARCH).step == "present"


def test_whatever_the_model_changes_is_read_back():
    acts = [("my purse holds 222", "budget", "under 222"), ("we live offline", "no longer needs", "free WiFi")]
    reply = reply_to("Aug 3-5 with wifi", "my purse holds 222; we live offline", script=[pointing(*acts)])
    assert all(fact in first_paragraph(reply) for fact in ("$222", "no particular amenities"))


@pytest.mark.parametrize("plainly", ["under 222", "September 1 to September 3", "with tennis, a gym and a kitchen"])
def test_a_value_that_the_guest_did_not_give_is_not_stored(plainly):
    reply = reply_to(SEARCH, "flibber", script=[pointing(("flibber", "budget", plainly))])
    assert reply.view["criteria"] == criteria(SEARCH)


@pytest.mark.parametrize(
    "need", ["for tonight", "we need 6 rooms", "a split stay", "wheelchair access", "there are 29 of us"]
)
@pytest.mark.parametrize("script", [None, [pointing()]])
def test_a_need_that_cannot_be_promised_is_said_even_if_the_rest_is_not_understood(need, script):
    assert PHONE in guest(SEARCH, f"flibber wug. {need}", script=script).last.message


def test_a_need_is_said_again_with_the_booking():
    assert "wheelchair" in reply_to("I need wheelchair access", SEARCH, "1").message


def test_a_party_is_offered_only_rooms_that_sleep_it():
    assert {it["roomType"] for it in reply_to("3 adults", SEARCH).view["hotels"]} <= {"two beds", "suite"}
    assert "can't sleep 3, so that takes 2 rooms" in reply_to("3 adults", "one bed").message
