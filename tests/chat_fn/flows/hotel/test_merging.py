"""A model adds to what the grammar read. Nothing that the guest said is lost on the way, or made worse."""

import pytest

from frontdesk.testing import ModelUnavailable, pointing
from tests.chat_fn.flows.hotel.guests import SEARCH, guest, reply_to

NO_DATES = "yes"


def after(scene, message, *acts):
    return reply_to("hi", scene, message, script=[pointing(*acts)])


def stay(reply):
    return reply.view["criteria"]["checkIn"], reply.view["criteria"]["checkOut"]


@pytest.mark.parametrize(
    "line", [ModelUnavailable(), pointing(), pointing(("my sister is a florist", "just chatting", "a story"))], ids=repr
)
def test_what_the_grammar_read_stands_beside_a_story(line):
    view = reply_to(SEARCH, "3 adults, parking, years ago my sister is a florist", script=[line]).view
    assert (view["guests"], view["criteria"]["amenities"]) == (3, ["freeParking"])


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("the one where I can cook for 3 adults", ("the one where I can cook for 3 adults", "picks hotel", "kitchen")),
        ("3 adults somewhere I can whack a ball?", ("whack a ball", "asks about", "tennis")),
        ("3 adults, Imogen is a florist", ("3 adults, Imogen is a florist", "headcount", "me, Imogen")),
    ],
)
def test_a_party_that_is_stated_stands(message, act):
    assert after(SEARCH, message, act).view["guests"] == 3


def test_a_wish_beside_a_pick_is_still_a_wish():
    message = "the Dapplewood one, the boss stomachs 150"
    assert after(SEARCH, message, ("boss stomachs 150", "budget", "under 150")).view["criteria"]["budget"]["max"] == 150


@pytest.mark.parametrize(
    ("message", "plainly", "most"),
    [
        ("for the 2027 expo the boss stomachs 150", "under 150", 150),
        ("I'd hate to part with 120 euros", "under 120", None),
    ],
)
def test_a_budget_is_in_our_currency_and_is_no_other_number(message, plainly, most):
    assert after(SEARCH, message, (message, "budget", plainly)).view["criteria"]["budget"]["max"] == most


def test_a_question_beside_a_wish_is_still_answered():
    message = "Imogen brings her racket, is there a mikvah for Imogen?"
    reply = after(SEARCH, message, ("Imogen brings her racket", "needs", "tennis"))
    assert reply.message.startswith("I'm sorry, I don't know")


@pytest.mark.parametrize(
    ("message", "quote", "unread"),
    [
        ("Imogen brings her racket, and marmosets abound, and I sleepwalk", None, "I sleepwalk"),
        ("necesito raquetas sin piscina", "necesito raquetas", "sin piscina"),
    ],
)
def test_words_that_one_wish_cannot_account_for_are_reported(message, quote, unread):
    assert unread in after(SEARCH, message, (quote or message, "needs", "tennis")).unread


def test_one_hint_is_not_made_into_several_by_repeating_it():
    acts = [("Imogen brings her racket", "needs", need) for need in ("tennis", "gym", "kitchen")]
    assert after(SEARCH, "Imogen brings her racket", *acts).view["criteria"]["amenities"] == ["tennis"]


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("we can forget the sauna malarkey", ("forget the sauna", "no longer needs", "sauna")),
        ("my sister is a florist", ("a florist", "moves whole stay", "next weekend")),
        ("flibber wug", ("flibber", "picks hotel", "the dearest")),
        ("we flit off on day 0", ("day 0", "leaves", "0")),
    ],
)
def test_a_value_with_no_support_changes_nothing(message, act):
    before, reply = reply_to(f"parking, {SEARCH}"), after(f"parking, {SEARCH}", message, act)
    assert (reply.view["criteria"], reply.step) == (before.view["criteria"], before.step)


def test_two_numbers_do_not_bear_out_a_month():
    assert stay(after(NO_DATES, "llego el 3 y somos 4", ("llego el 3", "arrives", "April 3")))[0] != "2028-04-03"


def test_the_guests_year_is_kept():
    acts = [("el 3 de agosto de 2028", "arrives", "August 3"), ("el 5", "leaves", "August 5")]
    assert stay(after(NO_DATES, "llego el 3 de agosto de 2028 y me voy el 5", *acts)) == ("2028-08-03", "2028-08-05")


def test_a_plain_check_in_outranks_the_models():
    reply = after(SEARCH, "check in August 10, my sister flits in on the 12th", ("on the 12th", "arrives", "the 12th"))
    assert stay(reply)[0] == "2027-08-10"


def test_a_hint_about_a_booking_is_passed_on_and_starts_no_search():
    booked = guest(SEARCH, "1")
    code, line = booked.last.view["booking"]["confirmation"], pointing(("Imogen brings her ferret", "needs", "pets"))
    chat = guest(code, "Imogen brings her ferret", script=[line], store=booked.store)
    assert (chat.last.step, "Imogen brings her ferret" in chat.last.message) == ("manage", True)
