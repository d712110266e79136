"""The reference conversation, and what a good model answers to each message when the readers are off."""

from datetime import date

from frontdesk.testing import pointing

TODAY = date(2027, 7, 15)
CONTEXT = {"guest": {"name": "Ann Lee", "email": "ann@example.com"}}  # without it, the last turn asks who is booking
_MEANINGS = [
    ("Hi", "just chatting", ""),
    ("yes", "just chatting", "agreeing"),
    ("8/1/2027 to 8/8/2027", "arrives", "8/1/2027 to 8/8/2027"),
    ("max 700", "budget", "under 700"),
    ("suite", "needs", "suite"),
    ("free wifi, parking", "needs", "free WiFi"),
    ("none", "needs", "any distance"),
    ("search", "wants the list", ""),
    ("change to a 2 bed rooms, search", "needs", "two beds"),
    ("compare hotel 2,5,8 on price", "compares hotels", ""),
    ("compare on amenities", "compares hotels", ""),
    ("compare hotels 2,5 on price", "compares hotels", ""),
    ("resume booking", "just chatting", "going on"),
    ("8", "picks hotel", "book 8"),
]
TURNS = [(message, [pointing((message, kind, plainly))]) for message, kind, plainly in _MEANINGS]
MESSAGES = [message for message, _ in TURNS]
MODEL_SCRIPT = [line for _, lines in TURNS for line in lines]
