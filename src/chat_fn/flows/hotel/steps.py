"""The hotel's steps: each holds a question open. What a guest's message does, in any of them, is in moves/."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any

from chat_fn.engine import Asking, Claim, Confirm, Direct, End, Go, Memory, Options, Route, Step, Turn, go
from chat_fn.flows.hotel import booking, changing, guest, replies, wishing
from chat_fn.flows.hotel.criteria import Wishes
from chat_fn.flows.hotel.language.vocabulary import THINGS
from chat_fn.flows.hotel.listing import Offer
from chat_fn.flows.hotel.meaning import Pick, Question, Understanding
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip

NO_HISTORY = Memory(max_bytes=0)  # the state holds the facts, and the model reads one message at a time


class HotelStep(Asking[Hotels]):
    options = Options(memory=NO_HISTORY)

    @abstractmethod
    def pending(self, turn: Turn[Hotels]) -> Question: ...

    def pending_question(self, turn: Turn[Hotels]) -> Direct:
        return turn.ask(self.pending(turn), **dict(self))

    def answer_hint(self, turn: Turn[Hotels]) -> str:
        return turn.say("hint", question=self.pending(turn))

    async def on_enter(self, turn: Turn[Hotels]) -> None:
        turn.state(Trip).close_booking()


class Explore(HotelStep):
    """Ask for what a search still needs."""

    ways_out: list[str] | None = None  # set while asking what to change: messages that would find hotels

    def pending(self, turn: Turn[Hotels]) -> Question:
        if question := wishing.missing(turn):
            return question
        if self.ways_out is not None:
            return "change"
        return wishing.next_optional(turn) or "search"

    def pending_question(self, turn: Turn[Hotels]) -> Direct:
        question = self.pending(turn)
        room_types = [*wishing.room_sizes(turn)] if question == "room" else []
        return turn.ask(question, ways_out=self.ways_out, room_types=room_types)

    async def on_enter(self, turn: Turn[Hotels]) -> None:
        await super().on_enter(turn)
        are_first_words = turn.asked is None and not turn.work.told
        if are_first_words and not turn.state(Trip).area_suits:
            turn.tell("welcome")

    async def on_exit(self, turn: Turn[Hotels]) -> None:
        self.ways_out = None
        if turn.asked == "rooms":  # it is asked once
            turn.state(Trip).wants_several = False

    async def on_back(self, turn: Turn[Hotels]) -> Route | None:
        trip = turn.state(Trip)
        if trip.listing.offers:
            return show_list(turn)
        if trip.answered and self.ways_out is None:
            trip.answered.pop()
            return turn.aside()
        return turn.ask("dates") if trip.wishes.check_in else None


class Present(HotelStep):
    """List the offers, unless one of them is under discussion."""

    def pending(self, turn: Turn[Hotels]) -> Question:
        return "pick"

    async def on_crossing(self, turn: Turn[Hotels], message: str | None, prior: Step[Any] | None) -> Direct:
        return turn.aside() if turn.state(Trip).listing.focus else replies.offer_list(turn)

    async def on_back(self, turn: Turn[Hotels]) -> Go[Present | Explore]:
        return go(Explore).with_state(ways_out=[]) if turn.asked == "list" else show_list(turn)


def show_list(turn: Turn[Hotels]) -> Go[Present | Explore]:
    trip = turn.state(Trip)
    trip.listing.focus = trip.feature = None
    return go(Present) if trip.listing.offers else go(Explore)


class Compare(HotelStep):
    """Set offers side by side, in a table that code builds."""

    def pending(self, turn: Turn[Hotels]) -> Question:
        trip = turn.state(Trip)
        if trip.is_comparing:
            return "pick"
        return "compare_feature" if len(trip.compared) > 1 else "compare_hotels"

    async def on_back(self, turn: Turn[Hotels]) -> Go[Present | Explore]:
        return show_list(turn)


class Book(HotelStep, Confirm[Hotels]):
    """Read a pick back, and book it on a yes."""

    options = Options(name="confirm", memory=NO_HISTORY)
    things = THINGS

    offer: Offer
    shows_email: bool = False  # a read-back stored in format 1 did not, and a yes to it must still book

    def pending(self, turn: Turn[Hotels]) -> Question:
        if any(charge.per_guest for charge in self.offer.charges) and not turn.state(Trip).wishes.guests:
            return "guests"
        return "guest" if guest.missing_details(turn) else "confirm"

    def pending_question(self, turn: Turn[Hotels]) -> Direct:
        return turn.ask(self.pending(turn), **dict(self), is_final=booking.is_final(turn))

    def claim(self, turn: Turn[Hotels]) -> Claim:
        return Claim(guest.details(turn).get("email"), turn.state(Trip).wishes.room_nights)

    def is_ordered(self, turn: Turn[Hotels]) -> bool:
        """An order ("book 8", or "8" straight after the list) books, unless there is more to ask or to say."""
        if self.pending(turn) != "confirm" or turn.services.language.needs(turn.text):
            return False
        if booking.is_final(turn):
            return False
        needs_reading = self.offer.charges or turn.state(Trip).overlap
        if needs_reading and self.pending_question(turn).message not in turn.last_reply.message:
            return False
        if self.offer.number not in turn.state(Trip).listing.listed:  # its price has not been seen
            return False
        orders = [Pick(self.offer.number, "ordered")]
        if turn.asked == "list":
            orders.append(Pick(self.offer.number, "named"))
        understanding = guest.understand(turn)
        return any(understanding == Understanding((order,)) for order in orders)  # the order, and nothing beside it

    async def on_enter(self, turn: Turn[Hotels]) -> None:
        await super().on_enter(turn)
        self.shows_email = True
        turn.state(Trip).overlap = await booking.overlap(turn) if self.pending(turn) == "confirm" else None

    async def on_exit(self, turn: Turn[Hotels]) -> None:
        turn.state(Trip).overlap = None

    async def on_crossing(self, turn: Turn[Hotels], message: str | None, prior: Step[Any] | None) -> Direct:
        trip = turn.state(Trip)
        trip.listing.focus, trip.feature = self.offer.number, None
        if self.pending(turn) == "confirm" and not booking.is_final(turn):
            turn.tell("free_until", deadline=booking.cancel_by(turn))
        return turn.aside()

    async def confirmed(self, turn: Turn[Hotels]) -> Go[End | Book | Present | Explore]:
        if turn.asked == "confirm" and not turn.state(Trip).overlap and await booking.overlap(turn):
            return go(Book)  # they have booked elsewhere since the read-back
        if not wishing.has_lapsed(turn) and await booking.book(turn, self.offer):
            return go(End).with_state(reply=replies.booked(turn))
        # It was not booked. If the hotel still has an offer, at another price or in another room, read that back.
        offer = turn.state(Trip).listing.find(self.offer.number)
        return go(Book).with_state(offer=offer) if offer else show_list(turn)

    async def declined(self, turn: Turn[Hotels]) -> Go[Present | Explore]:
        turn.tell("declined")
        return show_list(turn)

    async def on_back(self, turn: Turn[Hotels]) -> Go[Present | Explore]:
        return show_list(turn)


class Manage(HotelStep, Confirm[Hotels]):
    """Look up a booking by its code, and change or cancel it on a yes."""

    things = THINGS

    cancelling: bool = False
    changing: bool = False
    is_code_lost: bool = False
    is_for_some: bool = False  # a cancellation may be meant for only some of the rooms
    rooms_left: int | None = None  # the rooms to keep, once the guest has said how many people are left

    def verb(self) -> str:
        return "cancel" if self.cancelling else "change"

    def pending(self, turn: Turn[Hotels]) -> Question:
        trip = turn.state(Trip)
        if trip.reservation is None:
            return "email" if self.is_code_lost else "code"
        if self.cancelling:
            return "cancel" if trip.reservation.can_cancel(turn.now) else "manage"
        if self.rooms_left:
            return "guests"
        if trip.change:
            return "confirm"
        return "amend" if self.changing and changing.can_change(turn) else "manage"

    def pending_question(self, turn: Turn[Hotels]) -> Direct:
        trip = turn.state(Trip)
        if trip.reservation and trip.change and self.pending(turn) == "confirm":
            return replies.change_read_back(turn, trip.reservation, trip.change.booking)
        return turn.ask(self.pending(turn), is_for_some=self.is_for_some)

    def claim(self, turn: Turn[Hotels]) -> Claim:
        trip = turn.state(Trip)
        assert trip.reservation and trip.change, "a cancellation claims nothing"
        added = trip.change.wishes.room_nights - Wishes.of(trip.reservation).room_nights
        return Claim(trip.change.booking.guest_email, max(added, 0))

    async def on_enter(self, turn: Turn[Hotels]) -> None:
        is_opening = turn.asked is None and turn.state(Trip).reservation is None
        if is_opening and await booking.reread(turn) and not turn.text:
            turn.show(replies.found(turn))

    async def on_crossing(self, turn: Turn[Hotels], message: str | None, prior: Step[Any] | None) -> str | Direct:
        return message or turn.aside()

    async def on_answer(self, turn: Turn[Hotels]) -> Route | None:
        before = turn.state(Trip).reservation
        now = await booking.reread(turn) if before else None
        if now and turn.asked in ("cancel", "confirm") and self.pending(turn) != turn.asked:
            self.changing = False
            return turn.aside(replies.found(turn))  # it is too late, or was changed or cancelled elsewhere
        if now and booking.differ(before, now):
            turn.show(replies.found(turn))
        return await super().on_answer(turn)

    async def confirmed(self, turn: Turn[Hotels]) -> Direct:
        trip = turn.state(Trip)
        assert trip.reservation, "only a booking that was found is read back"
        if self.cancelling:
            booking.cancel(turn, trip.reservation)
            return turn.aside(turn.say("cancelled"), replies.booking_card(turn))
        if not (trip.change and await changing.commit(turn, trip.change)):
            return turn.aside()
        self.changing = False
        return turn.aside(turn.say("changed"), replies.booking_card(turn), turn.say("found_terms"))

    async def declined(self, turn: Turn[Hotels]) -> Direct:
        self.cancelling = self.changing = self.is_for_some = False
        self.rooms_left = None
        turn.state(Trip).change = None
        return turn.aside(turn.say("kept"), replies.booking_card(turn))

    async def on_back(self, turn: Turn[Hotels]) -> Route | None:
        is_under_way = self.pending(turn) in ("cancel", "confirm", "amend", "guests")
        return await self.declined(turn) if is_under_way else await super().on_back(turn)


Move = Go[Explore | Present | Compare | Book | Manage | End] | Direct
