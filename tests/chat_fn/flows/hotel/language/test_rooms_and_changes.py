"""A number of rooms, and what is said about a booking that has been made."""

from dataclasses import replace
from datetime import date

import pytest

from chat_fn.flows.hotel.meaning import Booked, Choices, Contact, Say, Understanding
from chat_fn.grammar import consent
from tests.chat_fn.flows.hotel.language.scenes import FRESH, LANGUAGE, LISTED, PLANNED

CODE = "7DM8-VC36-X7PV"
BOOKED = replace(PLANNED, asked="manage", has_booking=True, guests=2, rooms=2, knows_name=True)  # August 1 to 4
CHANGE = Booked("change")


def august(first, last):
    return Choices(check_in=date(2027, 8, first), check_out=date(2027, 8, last))


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("two rooms", {"rooms": 2}),
        ("book 2 rooms", {"rooms": 2}),
        ("a second room", {"rooms": 2}),
        ("a room each", {"rooms": 4}),
        ("three of us, separate rooms", {"guests": 3, "rooms": 3}),
        ("three rooms for six adults", {"guests": 6, "rooms": 3}),
        ("2 suites", {"rooms": 2, "room_types": ["suite"]}),
        ("2 rooms with two beds", {"rooms": 2, "room_types": ["two beds"]}),
        ("two beds", {"room_types": ["two beds"]}),
        ("a room for two", {"guests": 2}),
        ("8 rooms", {"rooms": 8}),
    ],
)
def test_rooms_are_told_from_beds_and_guests(text, fields):
    assert LANGUAGE.read(text, replace(LISTED, asked="list", guests=4)) == Understanding((Choices(**fields),))


@pytest.mark.parametrize("asked", ["guests", "rooms"])
def test_a_bare_number_answers_the_question(asked):
    assert LANGUAGE.read("3", replace(PLANNED, asked=asked)).acts == (Choices(**{asked: 3}),)


def test_rooms_of_two_types_are_not_taken_for_one():
    assert LANGUAGE.needs("2 king rooms and a suite") == LANGUAGE.needs("a king and a suite") == ["several_rooms"]


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("can I move my booking to August 12 to 15", (CHANGE, august(12, 15))),
        ("move it from August 1 to August 8", (CHANGE, august(8, 11))),
        ("move it from Aug 1-4 to Aug 10-12", (CHANGE, august(10, 12))),
        ("push my stay back a week?", (CHANGE, august(8, 11))),
        ("extend it by a night", (CHANGE, Choices(nights=4))),
        (f"shorten {CODE} by one night", (Booked("change", CODE), Choices(nights=2))),
        ("add a room", (CHANGE, Choices(rooms=3))),
        ("cancel one of the rooms", (CHANGE, Choices(rooms=1))),
        ("change the name to Ann Li", (CHANGE, Contact("Ann Li"))),
        ("I'd like to modify my reservation", (CHANGE,)),
        ("cancel it", (Booked("cancel"),)),
        ("thanks", (Say("thanks"),)),
        ("now the second room please", (Say("another"),)),
        ("I also need a room August 20 to 22", (Say("another"), august(20, 22))),
    ],
)
def test_after_a_booking(text, acts):
    assert LANGUAGE.read(text, BOOKED) == Understanding(acts)


@pytest.mark.parametrize("text", ["see you on the next trip", "my other room was noisy", "no other room thanks"])
def test_a_remark_asks_for_no_further_booking(text):
    assert Say("another") not in LANGUAGE.read(text, BOOKED).acts


def test_what_a_change_cannot_take_is_reported():
    read = LANGUAGE.read("change my booking to a suite with a zorbing rink", BOOKED)
    assert read == Understanding((CHANGE, Choices(room_types=["suite"])), ("zorbing rink",))


def test_a_change_may_open_the_chat():
    read = LANGUAGE.read(f"Change booking {CODE} to 2027-08-12 to 2027-08-15", FRESH)
    assert read == Understanding((Booked("change", CODE), august(12, 15)))


def test_a_lost_code_comes_with_its_address():
    read = LANGUAGE.read("I lost my code, it was sent to ann@example.com", FRESH)
    assert read == Understanding((Booked("code"), Contact(email="ann@example.com")))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        *((it, "explicit") for it in ("yes, change it", "move it", "make the change", "yes, change my booking")),
        *((it, None) for it in ("cancel it", "change the dates", "I want to change it", "change my booking")),
        ("keep it", "no"),
    ],
)
def test_consent_to_a_change(text, answer):
    assert consent(text, "change") == answer
