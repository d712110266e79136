"""Needs that a booking here cannot promise. Each is said, however the rest of the message was handled."""

from chat_fn.engine import Turn
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip

KEPT = ("split_stay", "wheelchair")  # stored with the booking, and said again there


def take(turn: Turn[Hotels]) -> list[str]:
    """Keep this message's needs, and give what must be said about them."""
    trip, needs = turn.state(Trip), turn.services.language.needs(turn.text)
    trip.needs = [*dict.fromkeys([*trip.needs, *(need for need in needs if need in KEPT)])]
    if "several_rooms" in needs and trip.wishes.rooms == 1 and not trip.reservation:
        trip.wants_several = True
    return [turn.say(f"cannot_{need}") for need in needs]
