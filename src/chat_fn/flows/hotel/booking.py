"""The one place where a booking is made. Consent comes from the guest's own message, never from a model."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta

from chat_fn.engine import End, Go, Turn, go
from chat_fn.flows.hotel import compare, confirm, explore, guest, manage, present
from chat_fn.flows.hotel.codes import new_code
from chat_fn.flows.hotel.ledger import Reservation
from chat_fn.flows.hotel.meaning import Pick, Yes
from chat_fn.flows.hotel.offers import Offer, requote
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.step import tell_of_outage
from shared.pricing import PricingUnavailable, Quote


def has_consent(turn: Turn[Hotels], offer: Offer) -> bool:
    if turn.services.language.needs(turn.text):  # they must first hear what we cannot promise
        return False
    match guest.meaning(turn):
        case Pick(number, "ordered"):
            return number == offer.number
        case Pick(number, "named"):
            return number == offer.number and turn.asked == "list"
        case Yes(None | "book"):
            return turn.asked == "confirm" and isinstance(turn.step, confirm.Confirm) and turn.step.offer == offer
    return False


def missing_details(turn: Turn[Hotels]) -> list[str]:
    required = ["name", "email"] if turn.services.brand.policy.require_guest_details else []
    return [key for key in required if not ((turn.context.get("guest") or {}).get(key) or "").strip()]


async def choose(turn: Turn[Hotels], offer: Offer) -> Go[End | confirm.Confirm | present.Present | explore.Explore]:
    """Book the offer if the guest has consented and it still stands as shown, or else say why not."""
    hotels, exploring, listing = turn.services, turn.state(explore.Explore), turn.state(present.Present)
    listing.focus = offer.number
    if exploring.has_lapsed(turn):
        return go(explore.Explore)
    if not has_consent(turn, offer) or missing_details(turn):
        return _read_back(offer)
    try:
        quote = await requote(turn, exploring.wishes, offer)
    except PricingUnavailable as error:
        tell_of_outage(turn, error)
        return _read_back(offer)
    if quote is None:
        turn.tell("sold_out", offer=offer)
        turn.forget(compare.Compare)
        listing.withdraw(offer)
        return go(present.Present) if listing.offers else go(explore.Explore)
    if quote.total != offer.total:
        repriced = Offer.of(quote, offer.number)
        turn.tell("repriced", offer=offer, total=quote.total)
        listing.offers = [repriced if each.number == offer.number else each for each in listing.offers]
        return _read_back(repriced)
    if hotels.daily_bookings:
        if await hotels.daily_bookings.is_spent():
            turn.tell("full_day")
            return _read_back(offer)
        turn.stage(hotels.daily_bookings.use(1, bounded=True))
    reservation = turn.state(manage.Manage).reservation = _reservation(turn, quote)
    turn.stage(*hotels.ledger.booking(reservation, quote.rooms[quote.room_type]))
    turn.forget(present.Present, compare.Compare, confirm.Confirm)
    return go(End).with_state(reply=turn.say("booked"))


def _read_back(offer: Offer) -> Go[confirm.Confirm]:
    return go(confirm.Confirm).with_state(offer=offer)


def _reservation(turn: Turn[Hotels], quote: Quote) -> Reservation:
    brand, exploring = turn.services.brand, turn.state(explore.Explore)
    check_in, check_out = exploring.wishes.stay
    arrival = datetime.combine(check_in, brand.terms.check_in, brand.time_zone).astimezone(UTC)
    return Reservation(
        confirmation=new_code(),
        hotel_id=quote.hotel_id,
        hotel_name=quote.hotel_name,
        address=quote.address,
        room_type=quote.room_type,
        check_in=check_in,
        check_out=check_out,
        prices=quote.prices,
        total=quote.total,
        currency=brand.currency.code,
        guest=turn.context.get("guest"),
        guests=exploring.wishes.guests,
        needs=exploring.needs,
        owner=turn.owner,
        booked_at=turn.services.now(),
        cancel_by=arrival - timedelta(hours=brand.terms.cancel_hours_before_check_in),
    )
