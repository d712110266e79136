"""Confirm: read a pick back, and wait for a yes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from chat_fn.engine import Call, Direct, End, Go, Step, Tool, Turn, tool
from chat_fn.flows.hotel import booking, explore, present
from chat_fn.flows.hotel.language.contact import Contact
from chat_fn.flows.hotel.meaning import Meaning, No, Question, Say, Yes
from chat_fn.flows.hotel.offers import Offer
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.shopping import Shopping


class Confirm(Shopping):
    offer: Offer

    def pending(self, turn: Turn[Hotels]) -> Question:
        return "guest" if booking.missing_details(turn) else "confirm"

    def tools(self, turn: Turn[Hotels]) -> Sequence[Tool[...]]:
        asks = turn.services.brand.policy.require_guest_details
        return [each for each in super().tools(turn) if asks or each is not self.capture_guest]

    async def on_crossing(self, turn: Turn[Hotels], message: str | None, prior: Step[Any] | None) -> Direct:
        return self.ask(turn)

    def react(self, turn: Turn[Hotels], meaning: Meaning | None) -> Call | Direct | None:
        match meaning:
            case No() | Say("cancel") | Yes("cancel"):
                return self.resume_booking.call()
            case Yes():
                return self.confirm_booking.call()
            case None if self.capture_guest in self.tools(turn):
                contact = turn.services.language.contact(turn.text)
                if contact and (turn.asked == "guest" or contact.is_labelled):
                    return self.capture_guest.call(contact.name, contact.email)
        return super().react(turn, meaning)

    @tool
    async def confirm_booking(
        self, turn: Turn[Hotels]
    ) -> Go[End | Confirm | present.Present | explore.Explore] | Direct:
        """The guest says yes to the booking that was read back."""
        if booking.has_consent(turn, self.offer):
            return await booking.choose(turn, self.offer)
        return self.ask(turn) if turn.asked == "guest" else self.ask(turn, turn.say("need_yes"))

    @tool
    async def capture_guest(self, turn: Turn[Hotels], name: str | None = None, email: str | None = None) -> Direct:
        """Record the guest's name and email, exactly as they wrote them."""
        details = Contact(name, email).found_in(turn.text)
        turn.context["guest"] = (turn.context.get("guest") or {}) | details
        return self.ask(turn)
