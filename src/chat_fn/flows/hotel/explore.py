"""Explore: learn what the guest is looking for, and search."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from chat_fn.engine import Call, Direct, Go, Memory, Options, Step, Tool, Turn, go, tool
from chat_fn.flows.hotel import compare, guest, present
from chat_fn.flows.hotel.criteria import Wishes
from chat_fn.flows.hotel.meaning import (
    Browse,
    Choices,
    Comparing,
    Details,
    Doubt,
    No,
    Pick,
    PickBest,
    Question,
    Say,
    Yes,
)
from chat_fn.flows.hotel.offers import find_page
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.step import HISTORY_BYTES, HotelStep, tell_of_outage
from shared.pricing import PricingUnavailable

OPTIONAL: dict[Question, set[str]] = {
    "budget": {"budget"},
    "room": {"room"},
    "amenities": {"amenities"},
    "distances": {"airport", "center"},
}


class Explore(HotelStep):
    options = Options(memory=Memory(max_bytes=HISTORY_BYTES))

    area_suits: bool = False
    wishes: Wishes = Field(default_factory=Wishes)
    answered: list[Question] = Field(default_factory=list)
    needs: list[str] = Field(default_factory=list)  # what we have said that we cannot promise

    def pending(self, turn: Turn[Hotels]) -> Question:
        wishes = self.wishes
        if not self.area_suits:
            return "area"
        if not wishes.check_in:
            return "check_in" if wishes.check_out or wishes.nights else "dates"
        if not wishes.check_out:
            return "check_out"
        return next((question for question in OPTIONAL if question not in self.answered), "search")

    def tools(self, turn: Turn[Hotels]) -> Sequence[Tool[...]]:
        return super().tools(turn) if _has_offers(turn) else [self.capture_choices]

    async def on_crossing(self, turn: Turn[Hotels], message: str | None, prior: Step[Any] | None) -> str | Direct:
        if prior is None:
            turn.tell("welcome")
        return message or self.ask(turn)

    async def on_exit(self, turn: Turn[Hotels]) -> None:
        turn.history.clear()

    def read(self, turn: Turn[Hotels]) -> Call | Direct | None:
        match guest.meaning(turn):
            case Choices() as choices:
                return self.capture_choices.call(choices)
            case Doubt("amenity", {"rest": Choices() as rest, "options": options}):
                return self.capture_choices.call(rest.model_copy(update={"one_of": options}))
            case Yes(None | "book") if turn.asked in (None, "area", "search"):
                return self.capture_choices.call(Choices(search=turn.asked == "search"))
            case Say("change"):
                return self.ask(turn, question="change", relaxations=())
            case No() if turn.asked == "search":
                return self.ask(turn, question="change", relaxations=())
            case Pick() | PickBest() | Comparing() | Details() | Browse() if _has_offers(turn):
                return self.resume_booking.call()
        return None

    @tool
    async def capture_choices(self, turn: Turn[Hotels], choices: Choices) -> Go[present.Present] | Direct:
        """Record what the guest's last message adds, changes or drops. null means unchanged."""
        is_accepted = self._take(turn, choices)
        if choices.one_of:
            return self.ask(turn, question="which_amenity", options=choices.one_of)
        if not (is_accepted and choices.search):
            return self.ask(turn)
        if not (self.wishes.check_in and self.wishes.check_out):
            return self.ask(turn, turn.say("dates_first"))
        return await self._search(turn)

    @tool
    async def resume_booking(self, turn: Turn[Hotels]) -> Go[present.Present]:
        """The guest turns back to the hotels already listed."""
        return go(present.Present).with_message(turn.text)

    def _take(self, turn: Turn[Hotels], choices: Choices) -> bool:
        """Merge the choices and read back what they changed. False if a part of them was refused."""
        self.area_suits = True
        before = self.wishes.values()
        objections = [*self.wishes.merge(choices, turn.services.today)]
        changed = [name for name, value in self.wishes.values().items() if value != before[name]]
        if changed:
            turn.forget(present.Present, compare.Compare)
        if noted := [*dict.fromkeys([*changed, *(choices.drop or ())])]:
            self.answered = [it for it, names in OPTIONAL.items() if it in self.answered or names & {*noted}]
            turn.tell("noted", names=noted)
        for objection in objections:
            turn.tell(f"cannot_{objection}")
        return not objections

    async def _search(self, turn: Turn[Hotels]) -> Go[present.Present] | Direct:
        self.answered = [*OPTIONAL]
        if self.has_lapsed(turn):
            return self.ask(turn)
        try:
            page = await find_page(turn, self.wishes)
        except PricingUnavailable as error:
            tell_of_outage(turn, error)
            return self.ask(turn)
        turn.forget(present.Present, compare.Compare)
        if not page.quotes:
            relaxations = [each for each in page.relaxations if each.hotels]
            lead = turn.say("all_sold_out" if page.matches else "no_hotels", relaxations=relaxations)
            return self.ask(turn, lead, question="change", relaxations=relaxations)
        turn.state(present.Present).add(page)
        return go(present.Present)

    def has_lapsed(self, turn: Turn[Hotels]) -> bool:
        """If check-in day came while the guest was away, say so, and drop the dates and their offers."""
        if self.wishes.stay[0] > turn.services.today:
            return False
        self.wishes.drop("dates")
        turn.forget(present.Present, compare.Compare)
        turn.tell("lapsed")
        return True


def _has_offers(turn: Turn[Hotels]) -> bool:
    return bool(turn.state(present.Present).offers)
