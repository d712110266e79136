"""The reference conversation, with what the model says to each kind of contestant."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bench.model import Line
from frontdesk.testing import Conversation, ScriptedModel, call, pointing
from harness.reference import CONTEXT, MESSAGES, TODAY, TURNS


class Cue(NamedTuple):
    message: str
    lines: Sequence[Line]


REFERENCE = [Cue(*turn) for turn in TURNS]
SEARCHES_AND_BOOKING = (8, 9, 14)  # turns, from 1
_RAIN = "What is there to see in Portland on a rainy day?"
QUESTION = Cue(_RAIN, [pointing((_RAIN, "asks about city", "")), "Try the art museum, then a bookshop."])


@cache
def for_peers() -> list[Cue]:
    """A peer's model calls a tool where it needs facts, then says what Frontdesk said on that turn."""
    conversation = Conversation(model=ScriptedModel(), today=TODAY)
    replies = [
        conversation.say(message, context=CONTEXT).model_dump(mode="json", by_alias=True) for message in MESSAGES
    ]
    ids = {hotel["number"]: hotel["hotelId"] for hotel in replies[8]["view"]["hotels"]}
    dates = {"check_in": "2027-08-01", "check_out": "2027-08-08"}
    stay = {**dates, "room": "two beds"}
    wishes = {"max_budget": 700, "amenities": ["freeWiFi", "freeParking"]}
    three = [ids[2], ids[5], ids[8]]
    calls = {
        8: call("search_hotels", **dates, room="suite", **wishes),
        9: call("search_hotels", **stay, **wishes),
        10: call("compare_hotels", **stay, hotel_ids=three, feature="prices"),
        11: call("compare_hotels", **stay, hotel_ids=three, feature="amenities"),
        12: call("compare_hotels", **stay, hotel_ids=three[:2], feature="prices"),
        14: call("book_hotel", **stay, hotel_id=ids[8]),
    }
    return [
        Cue(message, [calls[turn], reply["message"]] if turn in calls else [reply["message"]])
        for turn, (message, reply) in enumerate(zip(MESSAGES, replies, strict=True), 1)
    ]
