"""Confirm: read a pick back, and wait for a yes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from chat_fn.engine import Call, Direct, End, Go, Step, Tool, Turn, tool

from chat_fn.flows.hotel.shopping import Shopping  # isort: skip
from chat_fn.flows.hotel import booking, explore, present
from chat_fn.flows.hotel.meaning import Meaning, No, Question, Say, Yes
from chat_fn.flows.hotel.offers import Offer
from chat_fn.flows.hotel.services import Hotels

_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")
_AROUND_A_NAME = re.compile(
    r"\b(?:my|the|name|is|it's|its|i'm|i am|this|and|e-?mail|address|please)\b|'s\b|[,:;]", re.I
)
_NAME = re.compile(r"[^\W\d_][\w'.-]{0,30}(?: [^\W\d_][\w'.-]{0,30}){0,3}")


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
            case None if turn.asked == "guest" and self.pending(turn) == "guest":
                return self._read_details(turn.text.replace("’", "'"))
        return super().react(turn, meaning)

    @tool
    async def confirm_booking(
        self, turn: Turn[Hotels]
    ) -> Go[End | Confirm | present.Present | explore.Explore] | Direct:
        """The guest says yes to the booking that was read back."""
        if booking.has_consent(turn, self.offer):
            return await booking.choose(turn, self.offer)
        return self.ask(turn, turn.say("need_yes"))

    @tool
    async def capture_guest(
        self, turn: Turn[Hotels], name: str | None = None, email: str | None = None
    ) -> Direct:
        """Record the guest's name and email, exactly as they wrote them."""
        given = {"name": name and _NAME.fullmatch(name), "email": email and _EMAIL.fullmatch(email)}
        typed = turn.text.replace("’", "'").casefold()
        details = {key: match[0] for key, match in given.items() if match and match[0].casefold() in typed}
        turn.context["guest"] = (turn.context.get("guest") or {}) | details
        return self.ask(turn)

    def _read_details(self, text: str) -> Call | None:
        """An email, a name, or both. Words pass for a name only beside an email, or when capitalised."""
        email = _EMAIL.search(text)
        rest = " ".join(_AROUND_A_NAME.sub(" ", _EMAIL.sub(" ", text)).split()).strip(" .-")
        if not rest:
            return self.capture_guest.call(email=email[0]) if email else None
        if _NAME.fullmatch(rest) and (
            email or "name" in text.lower() or rest[0].isupper() == rest.split()[-1][0].isupper()
        ):
            return self.capture_guest.call(rest, email[0] if email else None)
        return None
