"""Names, email addresses and phone numbers are taken from any message, and the rest is left as typed."""

from dataclasses import replace

import pytest

from chat_fn.flows.hotel.language.contacts import take_contact
from chat_fn.flows.hotel.language.lexicon import lexicon_of
from chat_fn.flows.hotel.meaning import Contact, Doubt
from tests.chat_fn.flows.hotel.language.scenes import BRAND, LISTED

LEXICON = lexicon_of(BRAND)
ASKED = replace(LISTED, wants_name=True)

VOLUNTEERED = [
    (
        "Hi this is Tom Becker, tom@example.com, I'd like a room March 5 to 8",
        [Contact("Tom Becker", "tom@example.com")],
        ["Hi", "I'd like a room March 5 to 8"],
    ),
    ("Rui Matos, rui@example.com, +1 503 555 0100", [Contact("Rui Matos", "rui@example.com", "+1 503 555 0100")], []),
    ("book 2 for my boss Dana Fox, dana@example.com", [Contact("Dana Fox", "dana@example.com")], ["book 2"]),
    ("put it under Jo Park", [Contact("Jo Park")], []),
    ("it's spelled Jon Smith", [Contact("Jon Smith")], []),
    ("Name: Ann Lee\nEmail: ann@example.com\nGuests: 2", [Contact("Ann Lee", "ann@example.com")], ["Guests: 2"]),
    ("my name is tom becker and my email is tom@example.com", [Contact("tom becker", "tom@example.com")], []),
    ("my name is tom becker email tom@example.com", [Contact("tom becker", "tom@example.com")], []),
    ("priya nair priya@example.com", [Contact("priya nair", "priya@example.com")], []),
    ("I'm Tom Becker looking for a room", [Contact("Tom Becker")], ["looking for a room"]),
    ("book 2 for Ann Lee, ann@example.com", [Contact("Ann Lee", "ann@example.com")], ["book 2"]),
    ("yes please, Ann Lee ann@example.com", [Contact("Ann Lee", "ann@example.com")], ["yes please"]),
    ("Ann Lee <ann@example.com>", [Contact("Ann Lee", "ann@example.com")], []),
    ("Ann Lee - ann@example.com", [Contact("Ann Lee", "ann@example.com")], []),
    ("Ann Lee / ann@example.com", [Contact("Ann Lee", "ann@example.com")], []),
    ("ann@example.com is my email, name's Ann Lee", [Contact("Ann Lee", "ann@example.com")], []),
    ("ann@gmail", [Doubt("email", {"said": "ann@gmail"})], []),
    ("Ann Lee, ann@gmail", [Contact("Ann Lee"), Doubt("email", {"said": "ann@gmail"})], []),
    ("Tom Becker here, need a room", [Contact("Tom Becker")], ["need a room"]),
    ("Hello my name is Maria Garcia I need a room", [Contact("Maria Garcia")], ["Hello", "I need a room"]),
    ("Hi, I'm Dave", [Contact("Dave")], ["Hi"]),
    ("my name is john i need a room", [Contact("john")], ["i need a room"]),
    ("my name's Wei Chen and you can reach me on 07700 900123", [Contact("Wei Chen", None, "07700 900123")], []),
    (
        "email: a@example.com phone: 503-555-0100 name: Al Green",
        [Contact("Al Green", "a@example.com", "503-555-0100")],
        [],
    ),
    ("actually use ann2@example.com instead", [Contact(None, "ann2@example.com")], ["actually", "instead"]),
    (
        "sorry it's ann@example.org not ann@example.com",
        [Contact(None, "ann@example.org")],
        ["sorry", "not ann@example.com"],
    ),
    ("Need a room March 5-8.\nThanks,\nJo Park", [Contact("Jo Park")], ["Need a room March 5-8.\nThanks"]),
    ("book it, jo@example.com", [Contact(None, "jo@example.com")], ["book it"]),
    ("Go Ahead, jo@example.com", [Contact(None, "jo@example.com")], ["Go Ahead"]),
]
ANSWERS = [
    ("Ann Lee and ann@example.com", [Contact("Ann Lee", "ann@example.com")], []),
    ("will smith", [Contact("will smith")], []),
    ("Dr. Siobhán O'Neill", [Contact("Dr. Siobhán O'Neill")], []),
    ("Max King", [Contact("Max King")], []),
    ("June Park", [Contact("June Park")], []),
    ("Grace", [Contact("Grace")], []),
    ("Rose West", [Contact("Rose West")], []),
    ("Daisy Flowers", [Contact("Daisy Flowers")], []),
    ("sure, it's Ann Lee", [Contact("Ann Lee")], ["sure"]),
    ("first name Ann, last name Lee", [Contact("Ann Lee")], []),
    ("John and Mary Smith", [Contact("John and Mary Smith")], []),
    ("Ann Lee, we'll arrive late", [Contact("Ann Lee")], ["we'll arrive late"]),
    ("the booking is for my mother, Ruth Cole", [Contact("Ruth Cole")], ["the booking is for my mother"]),
    ("李明", [Contact("李明")], []),
    ("ann lee thanks", [Contact("ann lee")], []),
    ("Tom Becker tom@example.com 5035550100", [Contact("Tom Becker", "tom@example.com", "5035550100")], []),
    ("tom", [Contact("tom")], []),
    ("Mr Patel", [Contact("Mr Patel")], []),
    ("It's Sarah Jones", [Contact("Sarah Jones")], []),
    ("its sarah jones", [Contact("sarah jones")], []),
    ("TOM BECKER", [Contact("TOM BECKER")], []),
    ("Maria de la Cruz", [Contact("Maria de la Cruz")], []),
    ("Tom Price", [Contact("Tom Price")], []),
    ("Mark Young", [Contact("Mark Young")], []),
    ("Ann Lee. Is there parking?", [Contact("Ann Lee")], ["Is there parking?"]),
    ("Ann Lee 503 555 0100", [Contact("Ann Lee", None, "503 555 0100")], []),
    ("yes Ann Lee", [Contact("Ann Lee")], ["yes"]),
]
NO_INTRODUCTIONS = [
    "I'm Looking For A Room", "I'm in Portland for Rose Festival", "this is Perfect", "I'm Canadian", "arriving @ 5pm",
    "hi im dave", "not ann@example.com", "I'm Vegetarian", "I am Travelling Alone", "I'm from New York",
    "under 200 for Tom",
]  # fmt: skip
NO_NAMES = [
    "Not Sure", "Hold On", "Meu nome", "Back to the list", "Alder House", "Two Beds", "King Suite",
    "Late Arrival", "Show More", "free wifi", "tom.becker at example dot com", "rather not say", "too pricey",
    "different dates", "Sounds lovely",
]  # fmt: skip


@pytest.mark.parametrize(("text", "acts", "left"), VOLUNTEERED)
def test_details_are_taken_unasked(text, acts, left):
    assert take_contact(text, LISTED, LEXICON) == (acts, left)


@pytest.mark.parametrize(("text", "acts", "left"), ANSWERS)
def test_a_bare_name_counts_when_one_was_asked_for(text, acts, left):
    assert take_contact(text, ASKED, LEXICON) == (acts, left)


@pytest.mark.parametrize("text", NO_INTRODUCTIONS)
def test_what_only_looks_like_an_introduction_is_left(text):
    assert take_contact(text, LISTED, LEXICON) == ([], [text])


@pytest.mark.parametrize("text", NO_NAMES)
def test_a_command_a_wish_or_a_hotel_is_no_name(text):
    assert take_contact(text, ASKED, LEXICON) == ([], [text])
