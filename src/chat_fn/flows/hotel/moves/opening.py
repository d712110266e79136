"""Opening the booking that a message is about, and reading the message again in its light."""

from dataclasses import replace

from chat_fn.engine import Turn
from chat_fn.flows.hotel import booking, guest
from chat_fn.flows.hotel.language.parts import names_some_rooms
from chat_fn.flows.hotel.meaning import Act, Ask, Booked, Choices, Contact, Doubt, Request, Say, Understanding, first
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip

LONGEST_HELD_OVER = 500  # characters
MOST_HELD_OVER = 2
Detail = Choices | Contact | Request


async def with_booking_open(turn: Turn[Hotels], understanding: Understanding) -> Understanding:
    """Open the booking that the message is about. A change is then read again: "a week later" needs its dates."""
    trip, booked = turn.state(Trip), first(Booked, understanding.acts)
    if booked is None or (trip.reservation and booked.code in (None, trip.code)):
        return _fitted(turn, turn.text, understanding)
    requests = _changes_asked_for(turn, booked)
    trip.close_booking()
    overlapped = trip.overlap if booked.wants == "change" else None  # which the read-back has offered to move
    trip.code = booked.code or overlapped or trip.code
    if not await booking.reread(turn):
        if trip.code:
            turn.tell("unknown_code")
        trip.code, trip.held_over = None, [it for it in requests if len(it) <= LONGEST_HELD_OVER][:MOST_HELD_OVER]
        return understanding
    trip.held_over = []
    for request in requests:
        again = turn.services.language.read(request, replace(guest.scene_of(turn), asked="amend"))
        if details := [act for act in again.acts if isinstance(act, Detail | Doubt)]:
            others = [act for act in understanding.acts if not isinstance(act, Booked | Detail | Doubt)]
            return _fitted(turn, request, Understanding((Booked("change", trip.code), *details, *others), again.unread))
    return understanding


def _changes_asked_for(turn: Turn[Hotels], booked: Booked) -> list[str]:
    """The messages that may say how the booking should change, the latest first."""
    if booked.wants == "cancel":
        return []
    own = [turn.text] if booked.wants == "change" else []
    if turn.state(Trip).overlap:
        return [*own, turn.say("move_to_these_dates")]
    return [*own, *turn.state(Trip).held_over]


def _fitted(turn: Turn[Hotels], text: str, read: Understanding) -> Understanding:
    """The same, less the wishes that no change to the open booking could meet."""
    live, booked, choices = turn.state(Trip).live_booking, first(Booked, read.acts), first(Choices, read.acts)
    if not (live and choices) or Say("another") in read.acts or (booked and booked.wants != "change"):
        return read
    others: list[Act] = [act for act in read.acts if not isinstance(act, Booked | Choices)]
    if live.rooms > 1 and choices.wished - {"rooms", "guests", "babies"} and names_some_rooms(text):
        turn.tell("rooms_alike")
        return Understanding((Booked("change"), *others))
    if (booked or turn.asked == "amend") and choices.wished and choices.wished <= {"amenities", "any_amenities"}:
        # A hotel's amenities come with every room, so "add breakfast" can only ask whether it has that.
        groups = [*([key] for key in choices.amenities or ()), *(choices.any_amenities or ())]
        asks = [Ask(text, "amenity", tuple(group)) for group in groups]
        return Understanding((*asks, *(others or [Booked("see")])), read.unread)
    return read
