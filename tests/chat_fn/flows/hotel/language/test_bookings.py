"""Messages about a booking that was made earlier."""

from dataclasses import replace

import pytest

from chat_fn.flows.hotel.language.bookings import read_booked
from chat_fn.flows.hotel.meaning import Booked, Doubt
from tests.chat_fn.flows.hotel.language.scenes import FRESH, LISTED

CODE, OTHER = "CDF2-GH34-JK67", "MNP8-QR92-TVWX"
HELD = replace(FRESH, has_booking=True, asked="manage")
READ_BACK = replace(LISTED, asked="confirm")

WANTS = {
    "see": [
        "I already have a booking", "i booked with you last week", "where's my reservation",
        "can you pull up my booking", "check my booking", "my booking", "I'd like to check on a reservation",
        "I have a confirmation code",
    ],
    "change": [
        "change my booking", "need to ammend my resevation",
        "I've got a room booked for Friday and need to push it back a day", "could I add a night to my reservation",
        "want to extend our stay", "I booked the wrong dates", "Hi, I made a booking yesterday and I need to alter it",
        "can i swap my reservation to a different hotel", "I'd like to make a change to my booking",
        "I need to make changes to an existing reservation", "is it possible to modify a booking",
        "need to reschedule my stay", "can you add another guest to my booking",
        "I want to stay an extra night on my reservation", "I have a reservation but want a bigger room",
        "I'd like a different room for my booking", "modify reservation", "booking amendment please",
    ],
    "cancel": [
        "pls cancle my booking", "I don't need the reservation anymore", "we won't be needing the room after all",
        "Something's come up and we can't make our booking", "I want cancel reservation", "cancel", "i need to cancel",
        "how do I cancel my booking?", "I'd like to cancel the hotel",
        "my flight got cancelled so I need to cancel my room", "get rid of my reservation",
        "I no longer require my booking", "my reservation is no longer needed", "please cancel my upcoming stay",
        "cancel my booking, is there a fee?", "cancel reservation", "reservation cancellation",
        "I want my reservation cancelled", "i would like to get my booking cancelled", "please remove my reservation",
        "i won't be able to make it, so take my reservation off", "I can't come anymore, please cancel",
        "plans changed, we don't need the booking", "i dont want my reservation",
        "can you cancel the reservation for 2 tonight", "will you cancel my reservation if possible",
        "I need to cancel, my mum is ill", "I've decided not to come, call off the booking",
    ],
    "code": [
        "I lost my code", "can't find my confirmation number", "never got the confirmation email",
        "what is my confirmation number",
    ],
    None: [
        "what's your cancellation policy?", "can I cancel later?", "can I cancel my booking for free?",
        "what if I need to cancel", "I want free cancellation", "don't cancel my booking", "I do not want to cancel",
        "change the dates", "cancel the parking", "cancel breakfast", "I'd like to make a booking",
        "I need a reservation for two", "can I have a reservation for Friday",
        "my flight was cancelled, I need a room tonight", "we have a dinner reservation at 8",
        "I booked flights for March 5 to 8", "I don't have a booking yet", "do you have a promo code",
        "I want to change my room to a suite", "my stay is March 5 to 8", "put my booking under Jo Park",
        "I'm booking for my boss, add parking", "can I get a reservation for March 5 with an extra night",
        "I need a hotel, my other booking fell through", "I had to cancel my last trip, now I want a room in May",
        "I need a room I can cancel", "I want a booking that I can change later",
        "please find a reservation for me in Portland", "can you help with a booking",
        "I have a question about booking a room", "book the room",
    ],
}  # fmt: skip


@pytest.mark.parametrize(("text", "wants"), [(text, wants) for wants, texts in WANTS.items() for text in texts])
def test_what_is_wanted_of_a_booking(text, wants):
    assert read_booked(text, FRESH) == (wants and Booked(wants))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("cdf2 gh34 jk67", Booked("see", CODE)),
        ("it's CDF2GH34JK67.", Booked("see", CODE)),
        ("C D F 2 G H 3 4 J K 6 7", Booked("see", CODE)),
        (f"cancel {CODE} please", Booked("cancel", CODE)),
        ("cancel H7NT-N2W8-C4XT", Booked("cancel", "H7NT-N2W8-C4XT")),
        (f"don't cancel {CODE}", Booked("see", CODE)),
        (f"what if I cancel {CODE}?", Booked("see", CODE)),
        (f"move {CODE} to Friday", Booked("change", CODE)),
        (f"keep {CODE} and cancel {OTHER}", Booked("cancel", OTHER)),
        (f"cancel {CODE}, not {OTHER}", Booked("cancel", CODE)),
        (f"cancel {CODE} and {OTHER}", Doubt("which_code")),
        (f"{CODE} cancel, {OTHER} keep", Doubt("which_code")),
        (CODE[:-1], Doubt("code")),
        ("cdf2gh34jk677", Doubt("code")),
        ("call 4477 2233 468", None),
    ],
)
def test_codes(text, meant):
    assert read_booked(text, FRESH) == meant


@pytest.mark.parametrize(
    ("text", "scene", "wants"),
    [
        ("cancel it", HELD, "cancel"),
        ("have it cancelled", HELD, "cancel"),
        ("have you cancelled it?", HELD, "see"),
        ("can I move it to March 12?", HELD, "change"),
        ("can I cancel later?", HELD, None),
        ("I can't come until 11pm", HELD, None),
        ("forget it", HELD, None),
        ("no, don't cancel it", HELD, None),
        ("yes, cancel it", replace(HELD, asked="cancel"), None),
        ("cancel", READ_BACK, None),
        ("can I cancel my booking?", READ_BACK, None),
        ("change my booking to 3 nights", READ_BACK, None),
        ("change the booking", LISTED, None),
        ("I need to change a booking I made last week", LISTED, "change"),
        ("I don't have it", replace(FRESH, asked="code"), "code"),
    ],
)
def test_the_scene_says_which_booking_is_meant(text, scene, wants):
    assert read_booked(text, scene) == (wants and Booked(wants))
