"""The reference conversation, and what a good model answers to each message when the readers are off."""

from datetime import date

from frontdesk.testing import pointing

TODAY = date(2027, 7, 15)
CONTEXT = {"guest": {"name": "Ann Lee", "email": "ann@example.com"}}  # without it, the last turn asks who is booking
_MEANINGS = [
    ("Hi", "small_talk", ""),
    ("yes", "small_talk", "agreeing"),
    ("8/1/2027 to 8/8/2027", "check_in", "8/1/2027 to 8/8/2027"),
    ("max 700", "budget", "under 700"),
    ("suite", "beds", "suite"),
    ("free wifi, parking", "amenity", "free WiFi"),
    ("none", "location", "any distance"),
    ("search", "show_hotels", ""),
    ("change to a 2 bed rooms, search", "beds", "two beds"),
    ("compare hotel 2,5,8 on price", "compare_hotels", ""),
    ("compare on amenities", "compare_hotels", ""),
    ("compare hotels 2,5 on price", "compare_hotels", ""),
    ("resume booking", "small_talk", "going on"),
    ("8", "picks_hotel", "book 8"),
]
TURNS = [(message, [pointing((message, kind, plainly))]) for message, kind, plainly in _MEANINGS]
MESSAGES = [message for message, _ in TURNS]
MODEL_SCRIPT = [line for _, lines in TURNS for line in lines]
