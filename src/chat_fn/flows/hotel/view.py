"""The hotel flow's `view`: its state, for a client to render."""

from datetime import datetime, time

from chat_fn.engine import Turn
from chat_fn.flows.hotel.compare import Compare
from chat_fn.flows.hotel.comparison import Comparison
from chat_fn.flows.hotel.confirm import Confirm
from chat_fn.flows.hotel.criteria import Criteria
from chat_fn.flows.hotel.explore import Explore
from chat_fn.flows.hotel.ledger import Booking, Reservation
from chat_fn.flows.hotel.manage import Manage
from chat_fn.flows.hotel.offers import Offer
from chat_fn.flows.hotel.present import Present
from chat_fn.flows.hotel.services import Hotels
from shared.brand import Terms
from shared.wire import Wire


class Arrival(Wire):
    address: str
    check_in_time: time
    check_out_time: time
    cancel_by: datetime


class View(Wire):
    criteria: Criteria
    hotels: list[Offer]
    comparison: Comparison | None
    booking: Booking | None
    asking: str | None  # the Question that the reply ends with
    shown: list[int]  # the numbers on the list's current page, in order
    pick: int | None  # the offer being read back
    guests: int | None
    arrival: Arrival | None


def view_of(turn: Turn[Hotels]) -> View:
    wishes, listing, step = turn.state(Explore).wishes, turn.state(Present), turn.step
    reservation = turn.state(Manage).reservation
    return View(
        criteria=wishes,
        hotels=listing.offers,
        comparison=step.comparison(turn) if isinstance(step, Compare) else None,
        booking=reservation,
        asking=turn.session.reply.asking,
        shown=listing.shown,
        pick=step.offer.number if isinstance(step, Confirm) else None,
        guests=wishes.guests,
        arrival=_arrival(reservation, turn.services.brand.terms) if reservation else None,
    )


def _arrival(reservation: Reservation, terms: Terms) -> Arrival:
    return Arrival(
        address=reservation.address,
        check_in_time=terms.check_in,
        check_out_time=terms.check_out,
        cancel_by=reservation.cancel_by,
    )
