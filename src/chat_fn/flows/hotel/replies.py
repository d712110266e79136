"""The hotel's replies that are more than words: the list, a booking, and a change to one."""

from chat_fn.engine import Card, Direct, Items, Table, Turn, direct
from chat_fn.engine.wording import spelled
from chat_fn.flows.hotel.listing import Offer
from chat_fn.flows.hotel.reservation import Reservation
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from shared.pricing import Quote


def named(hotel: Offer | Quote | Reservation) -> str:
    """A hotel's name, with its city if it has one and the name does not end in it."""
    is_placed = not hotel.city or hotel.hotel_name.endswith((f" of {hotel.city}", f" in {hotel.city}"))
    return spelled(hotel.hotel_name if is_placed else f"{hotel.hotel_name} in {hotel.city}")


def times(room_type: str, rooms: int) -> str:
    return room_type if rooms == 1 else f"{rooms} rooms ({room_type})"


def offer_list(turn: Turn[Hotels]) -> Direct:
    listing = turn.state(Trip).listing
    lines = turn.say("offer_lines", offers=listing.numbered(listing.shown)).splitlines()
    return turn.ask("list").after(turn.say("list_heading"), Items(lines, numbers=listing.shown, kind="offers"))


def booking_card(turn: Turn[Hotels]) -> Card:
    title, _, facts = turn.say("booking_card").partition("\n")
    return Card(title, _by_label(facts), kind="booking")


def booked(turn: Turn[Hotels]) -> Direct:
    return direct(turn.say("booked"), booking_card(turn), turn.say("booked_terms"))


def found(turn: Turn[Hotels]) -> Direct:
    """A booking's status now."""
    return direct(turn.say("found"), booking_card(turn), turn.say("found_terms"))


def change_read_back(turn: Turn[Hotels], old: Reservation, new: Reservation) -> Direct:
    """The old terms beside the new."""
    before = _by_label(turn.say("change_terms", it=old, other=new))
    after = _by_label(turn.say("change_terms", it=new, other=old))
    rows = [[label, before[label], after[label]] for label in before]
    table = Table(["", *turn.say("change_columns").splitlines()], rows, kind="change")
    question = direct(
        turn.say("confirm_change", new=new),
        suggestions=turn.say("suggest_change_answers").splitlines(),
        asking="confirm",
    )
    return question.after(turn.say("change_heading"), table)


def _by_label(lines: str) -> dict[str, str]:
    """Facts are written in replies.toml as `Label: value` lines."""
    return dict(line.split(": ", 1) for line in lines.splitlines())
