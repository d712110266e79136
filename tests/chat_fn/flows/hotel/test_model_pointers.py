"""What code makes of a small model's answers, in the forms that one really gives."""

import json
import re

import pytest

from frontdesk.testing import pointing
from tests.chat_fn.flows.hotel.guests import SEARCH, guest, reply_to

NO_DATES = "yes"
FOUR = "Aug 3 to Aug 5 for 4 guests, search"


def after(scene, message, *acts):
    return reply_to("hi", scene, message, script=[pointing(*acts)])


@pytest.mark.parametrize(
    ("scene", "message", "acts", "stay"),
    [
        (
            NO_DATES,
            "the gala is on August 12th, we'd come the day before and scarper the day after",
            [("the day before", "arrives", "August 12"), ("the day after", "leaves", "August 12 - 1 day after")],
            (11, 13),
        ),
        (
            NO_DATES,
            "the expo runs August 11 through 13 but I want to get in the night before, and I'll flit on the 13th",
            [("the night before the expo", "arrives", "August 11 night"), ("on the 13th", "leaves", "August 13")],
            (10, 13),
        ),
        (
            NO_DATES,
            "wheels touch down August 7 and lift off 72 hours later",
            [("touch down August 7", "arrives", "August 7"), ("72 hours later", "leaves", "72 hours later")],
            (7, 10),
        ),
        (
            NO_DATES,
            "llego el 3 de agosto y me voy el jueves",
            [("el 3 de agosto", "arrives", "August 3"), ("el jueves", "leaves", "Thursday")],
            (3, 5),
        ),
        (SEARCH, "the shindig slid a fortnight", [("slid a fortnight", "moves whole stay", "2 weeks later")], (17, 19)),
        (SEARCH, "I can't wriggle free till the 4th", [("till the 4th", "arrives", "the 4th")], (4, 5)),
        (SEARCH, "they summon me from the 2nd, alas", [("from the 2nd", "arrives", "March 2")], (2, 5)),
    ],
)
def test_code_works_out_the_days(scene, message, acts, stay):
    criteria = after(scene, message, *acts).view["criteria"]
    assert (criteria["checkIn"], criteria["checkOut"]) == tuple(f"2027-08-{day:02}" for day in stay)


@pytest.mark.parametrize(
    ("scene", "message", "plainly", "guests"),
    [
        (SEARCH, "moi, ma femme et les jumeaux, deux", "me, wife, 2 sons", 4),
        (SEARCH, "my folks have wangled an invite", "me, parents", 3),
        (SEARCH, "my folks have wangled an invite", "2 more", 3),
        (FOUR, "Kieran's bailed on us", "1 fewer", 3),
        (FOUR, "my brood has wangled an invite", "me, kids", 4),
        (FOUR, "my brood has wangled an invite", "me, 7 kids", 4),
        (FOUR, "moi, ma femme et le chien", "me, wife, dog", 2),
        (FOUR, "hmpf zut", "me, wife", 4),
    ],
)
def test_code_counts_the_party(scene, message, plainly, guests):
    assert after(scene, message, (message, "headcount", plainly)).view["guests"] == guests


@pytest.mark.parametrize(
    ("message", "plainly", "most"),
    [
        ("accounting bounces anything past one-eighty a night", "under 180", 180),
        ("mi jefe paga hasta 130", "130 in total", 130),
        ("mi jefe paga 300 en total", "300 in total", 150),
        ("mi jefe paga 300 en total, dos noches", "2 in total", 150),
        ("I'd hate to part with a Benjamin", "under 100", 100),
        ("I'd hate to part with a monkey", "under 500", None),
        ("nicht über hundertzwanzig", "under 120", 120),
        ("no pago más de ciento treinta y cinco", "under 135", 135),
    ],
)
def test_a_budget_is_the_guests_own_figure(message, plainly, most):
    budget = after(SEARCH, message, (message, "budget", plainly)).view["criteria"]["budget"]
    assert budget == {"min": None, "max": most}


@pytest.mark.parametrize(("quote", "amenities"), [("pack her racket", ["tennis"]), ("loves a good rally", [])])
def test_a_misquote_counts_only_if_most_of_it_is_in_the_message(quote, amenities):
    reply = after(SEARCH, "my niece has packed her racket", (quote, "needs", "tennis"))
    assert reply.view["criteria"]["amenities"] == amenities


@pytest.mark.parametrize(
    ("message", "act"),
    [
        ("I can't do August 9", ("August 9", "arrives", "August 9")),
        ("my sister is a florist", ("a florist", "leaves", "Christmas Eve")),
        ("just staggered back from the gym", ("the gym", "just chatting", "their day")),
        ("my brother dug ditches in Portland", ("Portland", "needs", "Portland")),
        ("my aunt would never stomach number 2", ("number 2", "picks hotel", "the cheapest")),
    ],
)
def test_these_change_nothing(message, act):
    before, view = reply_to(SEARCH).view, after(SEARCH, message, act).view
    assert (view["criteria"], view["pick"]) == (before["criteria"], None)


def test_a_wish_that_the_model_passes_over_is_said_to_be_unread():
    reply = after(SEARCH, "Ich brauche einen Parkplatz und höchstens 140 pro Nacht", ("Parkplatz", "needs", "parking"))
    assert (reply.view["criteria"]["amenities"], reply.unread) == (["freeParking"], ["höchstens 140 pro Nacht"])


@pytest.mark.parametrize("message", ["when do they turf us out?", "can I loll on the morning before they turf us out?"])
def test_a_question_filed_under_check_out_gets_the_time(message):
    assert "11:00 AM" in after(SEARCH, message, (message, "leaves", "exact time")).message


def test_a_short_quote_does_not_account_for_a_long_run():
    reply = after(SEARCH, "Imogen brings her racket plus sundry bedazzled marmosets", ("her racket", "needs", "tennis"))
    assert (reply.view["criteria"]["amenities"], reply.unread) == (["tennis"], ["plus sundry bedazzled marmosets"])


def test_the_model_settles_the_topic_of_a_roundabout_question():
    message = "how much of a slog is it from there to catch my plane?"
    reply = after(SEARCH, message, (message, "asks about", "distance to the airport"))
    assert "miles from the airport" in reply.message.split("\n\n")[0]


def test_a_question_on_what_an_amenity_costs_is_not_answered_with_a_yes():
    message = "does Biscuit swell the bill at all, being only a wee thing?"
    reply = after(SEARCH, message, (message, "asks about", "pet-friendly"))
    assert reply.message.startswith("Where pets are welcome, they stay at no charge.")


def test_a_question_finds_the_operators_answer_by_its_topic():
    reply = after(SEARCH, "will they mind my trunks till teatime?", ("mind my trunks", "asks about", "store luggage"))
    assert reply.message.startswith("Every front desk keeps luggage")


def test_the_model_is_offered_only_the_kinds_that_may_apply():
    chat = guest(SEARCH, "flibber wug", "is the flibber one wug?", script=[pointing()] * 2)
    schemas = [request.output.json["properties"]["acts"]["items"] for request in chat.host.model.requests]
    for_remark, for_question = ({*schema["properties"]["kind"]["enum"]} for schema in schemas)
    assert for_question - for_remark == {"asks about", "asks about city"}


@pytest.mark.parametrize(("scene", "kind"), [(SEARCH, "needs"), (f"parking, {SEARCH}", "no longer needs")])
def test_the_model_is_shown_examples_that_are_near_the_message_and_apply(scene, kind):
    chat = guest(scene, "bah, we've decided to leave the car somewhere", script=[pointing()])
    [request] = chat.host.model.requests
    shown = [act for said in request.history if said.role == "assistant" for act in json.loads(said.text)["acts"]]
    assert {act["kind"] for act in shown if act["value"] == "free parking"} == {kind}


def test_every_example_of_a_wish_has_a_value_that_code_can_read():
    examples = guest().conversations.flows[0].prompts.examples
    values = {
        (it.kind, it.plainly) for example in examples for it in example.pointers if it.kind in ("needs", "budget")
    }
    for kind, plainly in values:
        message = f"flibber {' '.join(re.findall('[0-9]+', plainly))} rooms wug outside total"
        reply = after(f"under 900, {SEARCH}" if kind == "budget" else NO_DATES, message, ("flibber", kind, plainly))
        assert "Noted:" in reply.message or "flibber" not in str(reply.unread), plainly
