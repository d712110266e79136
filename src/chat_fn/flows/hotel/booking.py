"""Turning an offer into a booking, if it still stands exactly as the guest saw it; finding it, and cancelling it."""

from contextlib import suppress
from datetime import UTC, datetime

from chat_fn.engine import Turn
from chat_fn.flows.hotel import guest, searching
from chat_fn.flows.hotel.codes import find_code, new_code
from chat_fn.flows.hotel.criteria import Wishes
from chat_fn.flows.hotel.ledger import Ledger, UnknownBooking
from chat_fn.flows.hotel.listing import Offer
from chat_fn.flows.hotel.notices import Notices
from chat_fn.flows.hotel.reservation import BOOKINGS, Reservation, deadline_for, terms_of
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from shared.pricing import Quote

MOST_CODES_HELD = 20


def cancel_by(turn: Turn[Hotels]) -> datetime:
    """When free cancellation would end, for the stay that is being searched."""
    return deadline_for(turn.state(Trip).wishes.stay[0], turn.services.brand)


def is_final(turn: Turn[Hotels]) -> bool:
    """Would a booking of this stay be past cancelling from the start?"""
    return turn.now > cancel_by(turn)


async def overlap(turn: Turn[Hotels]) -> str | None:
    """The code of the guest's own booking for any night of this stay, unless they have said that they want another.

    Anyone can type an email, so a booking is theirs only if they hold its code or are signed in as its owner.
    Of any other, they hear in the mail that goes to that address.
    """
    trip, email = turn.state(Trip), guest.details(turn).get("email")
    if trip.wants_another:
        return None
    keys = [BOOKINGS + code for code in _codes_held(turn)]
    records = await turn.store.read_many(keys) if keys else {}
    held = [Reservation.from_record(records[key]) for key in keys if key in records]
    if turn.owner and email:
        held += await Ledger.of(turn).live_bookings(email, turn.owner, trip.wishes.stay)
    live = (it for it in held if it.status == "confirmed" and it.owner == turn.owner)
    return next((it.confirmation for it in live if it.overlaps(*trip.wishes.stay)), None)


def _codes_held(turn: Turn[Hotels]) -> list[str]:
    """The one last spoken of, and those in `context.confirmations`, which a caller may fill with anything."""
    given = turn.context.get("confirmations")
    codes = [find_code(str(it)) for it in given[:MOST_CODES_HELD]] if isinstance(given, list) else []
    return [*dict.fromkeys(filter(None, [turn.state(Trip).code, *codes]))]


async def book(turn: Turn[Hotels], offer: Offer) -> bool:
    """Stage the booking. If it cannot be made as offered, tell the guest why, and bring the list up to date."""
    trip = turn.state(Trip)
    stay = trip.wishes.model_dump(include={"check_in", "check_out", "rooms", "guests", "babies"}, by_alias=False)
    page = await searching.find_page(turn, Wishes(**stay, hotel_id=offer.hotel_id, room_types=[offer.room_type]))
    if page is None:
        return False
    if not page.quotes:
        turn.tell("not_booked" if searching.tell_rules(turn, page) else "sold_out", offer=offer)
        trip.listing.withdraw(offer)
        trip.compared = []
        return False
    quote = page.quotes[0]
    if _has_changed(turn, offer, quote):
        trip.listing.update(Offer.of(quote, offer.number))
        return False
    trip.reservation = _reservation(turn, quote)
    if trip.code:  # so that a third booking is still held against the first
        turn.context["confirmations"] = _codes_held(turn)[:MOST_CODES_HELD]
    trip.code = trip.reservation.confirmation
    trip.clear_offers()
    writes = page.ledger.booking(trip.reservation, quote.rooms[quote.room_type])
    turn.stage(*writes, *Notices.of(turn).about(trip.code, "booked"))
    return True


async def reread(turn: Turn[Hotels]) -> Reservation | None:
    """Read the guest's booking afresh. If it has been changed or cancelled elsewhere, a change to it is void."""
    trip = turn.state(Trip)
    before, trip.reservation = trip.reservation, None
    with suppress(UnknownBooking):
        trip.reservation = await Ledger.of(turn).find(trip.code, turn.owner)
    if differ(before, trip.reservation):
        trip.change = None
    return trip.reservation


def differ(before: Reservation | None, now: Reservation | None) -> bool:
    """Whether a booking has been changed, cancelled or erased between two readings."""
    stamps = [it and (it.status, it.revision, it.erased_at) for it in (before, now)]
    return stamps[0] != stamps[1]


def cancel(turn: Turn[Hotels], reservation: Reservation) -> None:
    turn.state(Trip).reservation, writes = Ledger.of(turn).cancellation(reservation)
    turn.stage(*writes, *Notices.of(turn).about(reservation.confirmation, "cancelled"))


def _has_changed(turn: Turn[Hotels], offer: Offer, quote: Quote) -> bool:
    """Tell the guest each way in which the hotel is no longer what was listed."""
    changes = {
        "repriced": (quote.total, quote.charges) != (offer.total, offer.charges),
        "renamed": quote.hotel_name != offer.hotel_name,
        "moved": (quote.address, quote.city, quote.distance_miles) != (offer.address, offer.city, offer.distance_miles),
        "lost_amenities": not {*offer.amenities} <= {*quote.amenities},
    }
    for change, has_happened in changes.items():
        if has_happened:
            turn.tell(change, offer=offer, quote=quote)
    return any(changes.values())


def _reservation(turn: Turn[Hotels], quote: Quote) -> Reservation:
    trip = turn.state(Trip)
    wishes = trip.wishes
    return Reservation(
        confirmation=new_code(),
        guest=turn.context.get("guest"),
        guests=wishes.guests,
        babies=wishes.babies,
        needs=trip.needs,
        requests=guest.with_cot(turn, trip.requests, wishes.babies),
        owner=turn.owner,
        booked_at=turn.now.astimezone(UTC),
        **terms_of(quote, *wishes.stay, wishes.rooms, turn.services.brand),
    )
