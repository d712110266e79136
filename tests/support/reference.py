"""The reference conversation, and what a good model answers to each message when the readers are off."""

from datetime import date

from frontdesk.testing import call

TODAY = date(2027, 7, 15)
TURNS = [
    ("Hi", [call("assist", topic="repeat")]),
    ("yes", [call("capture_choices")]),
    ("8/1/2027 to 8/8/2027", [call("capture_choices", check_in="2027-08-01", check_out="2027-08-08")]),
    ("max 700", [call("capture_choices", max_budget=700)]),
    ("suite", [call("capture_choices", room_types=["suite"])]),
    ("free wifi, parking", [call("capture_choices", amenities=["freeWiFi", "freeParking"])]),
    ("none", [call("capture_choices", drop=["airport", "center"])]),
    ("search", [call("capture_choices", search=True)]),
    (
        "change to a 2 bed rooms, search",
        [call("search_again"), call("capture_choices", room_types=["two beds"], search=True)],
    ),
    ("compare hotel 2,5,8 on price", [call("go_compare", hotels=[2, 5, 8], feature="price")]),
    ("compare on amenities", [call("generate_comparison", feature="amenities")]),
    ("compare hotels 2,5 on price", [call("generate_comparison", hotels=[2, 5], feature="price")]),
    ("resume booking", [call("resume_booking")]),
    ("8", [call("chosen_hotel", hotel="8")]),
]
MESSAGES = [message for message, _ in TURNS]
MODEL_SCRIPT = [line for _, lines in TURNS for line in lines]
