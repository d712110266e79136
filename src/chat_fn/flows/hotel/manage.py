"""Manage: look up an earlier booking by its code, and cancel it on a plain yes."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from chat_fn.engine import Call, Direct, Go, Memory, Options, Step, Turn, go, tool
from chat_fn.flows.hotel import explore, guest, present
from chat_fn.flows.hotel.ledger import Reservation, UnknownBooking
from chat_fn.flows.hotel.meaning import Browse, Choices, Comparing, Doubt, No, Pick, Question, Say, Yes
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.step import HISTORY_BYTES, HotelStep


class Manage(HotelStep):
    options = Options(memory=Memory(max_bytes=HISTORY_BYTES))

    code: str | None = None
    cancelling: bool = False
    reservation: Reservation | None = None

    def pending(self, turn: Turn[Hotels]) -> Question:
        return "code" if not self.reservation else "cancel" if self.cancelling else "manage"

    async def on_enter(self, turn: Turn[Hotels]) -> None:
        await self._look_up(turn)

    async def on_exit(self, turn: Turn[Hotels]) -> None:
        self.code, self.cancelling, self.reservation = None, False, None

    async def on_crossing(self, turn: Turn[Hotels], message: str | None, prior: Step[Any] | None) -> Direct:
        if not self.reservation:
            return self.ask(turn, turn.say("unknown_code")) if self.code else self.ask(turn)
        return self.ask(turn) if self.cancelling else self.ask(turn, turn.say("found"))

    async def on_response(self, turn: Turn[Hotels], text: str) -> Direct:
        await self._look_up(turn)
        return await super().on_response(turn, text)

    def read(self, turn: Turn[Hotels]) -> Call | None:
        match guest.meaning(turn):
            case Yes(None | "cancel") if turn.asked == "cancel":
                return self.cancel_booking.call()
            case No() if turn.asked == "cancel":
                return self.keep_booking.call()
            case Choices() | Pick() | Comparing() | Browse() | No() | Say("change") | Doubt("amenity"):
                return self.carry_on.call()
        return None

    @tool
    async def cancel_booking(self, turn: Turn[Hotels]) -> Direct:
        """The guest says yes to cancelling the booking."""
        self.cancelling = True
        if not (reservation := await self._look_up(turn)):
            return self.ask(turn)
        if not self.cancelling:
            return self.ask(turn, turn.say("found"))
        if turn.asked != "cancel" or guest.meaning(turn) not in (Yes(), Yes("cancel")):
            return self.ask(turn, turn.say("need_yes"))
        self.reservation, writes = turn.services.ledger.cancellation(reservation)
        self.cancelling = False
        turn.stage(*writes)
        return self.ask(turn, turn.say("cancelled"))

    @tool
    async def keep_booking(self, turn: Turn[Hotels]) -> Direct:
        """The guest does not want to cancel."""
        self.cancelling = False
        return self.ask(turn, turn.say("found")) if await self._look_up(turn) else self.ask(turn)

    @tool
    async def carry_on(self, turn: Turn[Hotels]) -> Go[explore.Explore | present.Present]:
        """The guest turns to finding a hotel for a new stay."""
        if (reservation := await self._look_up(turn)) and reservation.status == "confirmed":
            turn.tell("still_stands")
        onward = go(present.Present) if turn.state(present.Present).offers else go(explore.Explore)
        return onward.with_message(turn.text)

    async def _look_up(self, turn: Turn[Hotels]) -> Reservation | None:
        """Read the booking afresh: it may have been cancelled elsewhere, or passed its deadline."""
        with suppress(UnknownBooking):
            self.reservation = await turn.services.ledger.find(self.code, turn.owner)
            self.cancelling &= turn.services.ledger.can_cancel(self.reservation)
        return self.reservation
