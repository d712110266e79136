"""Confirm: read exact terms back, and act on them only once the user's own message says yes."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, ClassVar

from chat_fn.engine.asking import Asking
from chat_fn.engine.blocks import Card
from chat_fn.engine.routes import Direct, Route, direct, go
from chat_fn.engine.step import End, Services, Step
from chat_fn.engine.store import Count
from chat_fn.engine.turn import Turn
from chat_fn.engine.visitors import Claim, have_room
from chat_fn.engine.wording import label_of, spelled
from chat_fn.grammar import consent, is_small_talk

CLOSING_CHARACTERS = 16  # a reply that ends in the same few characters as a read-back was one too


class Confirm(Asking[Services]):
    """Its fields are the terms. `confirmed` is no tool, so no model can reach it."""

    action: ClassVar[str] = "book"  # the verb that orders it, as in "yes, book it"
    things: ClassVar[str] = ""  # what users may call it, such as "table, dinner"

    @abstractmethod
    async def confirmed(self, turn: Turn[Services]) -> Route:
        """The user has said yes to exactly these terms."""

    async def declined(self, turn: Turn[Services]) -> Route:
        """The user has said no. By default the flow goes back one question, or ends if there is none."""
        reply = turn.say("declined", action=self.verb())
        if earlier := await self.on_back(turn):
            turn.show(reply)
            return earlier
        return go(End).with_state(reply=reply)

    def verb(self) -> str:
        """Its `action`. Override it where that depends on the step's state."""
        return self.action

    def terms(self, turn: Turn[Services]) -> dict[str, Any]:
        """What is read back, by label. Add what the user should know before a yes, such as a price."""
        return {label_of(type(self), name): spelled(value) for name, value in self if value is not None}

    def pending_question(self, turn: Turn[Services]) -> Direct:
        """The read-back. Override it to ask something else first: only one that is `asking` to confirm counts."""
        if turn.frame.is_spent:
            return direct(turn.say("already_done"))
        return direct(
            Card(turn.say("confirm_title"), self.terms(turn)),
            turn.say("confirm_question", action=self.verb()),
            suggestions=turn.say("confirm_suggestions", action=self.verb()).splitlines(),
            asking=self._asking,
        )

    def is_ordered(self, turn: Turn[Services]) -> bool:
        """Does the message that leads here order exactly these terms, so that no read-back is needed?"""
        return False

    def claim(self, turn: Turn[Services]) -> Claim:
        """Whose yes this is, and how much it takes, for the limits that `public` access sets each visitor."""
        return Claim()

    def answer_hint(self, turn: Turn[Services]) -> str:
        return turn.say("need_yes")

    async def decide(self, turn: Turn[Services]) -> Route | None:
        # One message gives consent once: where `confirmed` leads to other terms, those are read back.
        return await self._act(turn) if not turn.is_binding and self.is_ordered(turn) else None

    async def on_crossing(self, turn: Turn[Services], message: str | None, prior: Step[Any] | None) -> str | Direct:
        return self.pending_question(turn)

    async def without_model(self, turn: Turn[Services]) -> Route:
        if turn.frame.is_spent:
            return turn.aside()
        if is_small_talk(turn.text):  # whoever says "great, thanks" may think that it is done
            return turn.aside(self.answer_hint(turn))
        return await super().without_model(turn)

    async def on_answer(self, turn: Turn[Services]) -> Route | None:
        answer = consent(turn.text, self.verb(), self.things)
        if answer is None or turn.frame.is_spent:
            return None
        read_back = self.pending_question(turn)
        if read_back.asking != self._asking:  # the step is asking something else first
            return None
        if answer == "no":
            return await self.declined(turn)
        # The very words that the user saw must still hold, whatever has happened to state or data since.
        if turn.asked != self._asking or read_back.message not in turn.last_reply.message:
            return turn.aside(turn.say("terms_changed"))
        # If the reply before was a read-back too, the user has said something other than yes, perhaps "not yet".
        # An "ok" may then answer that side talk, so only an explicit yes counts.
        closing = read_back.message[-CLOSING_CHARACTERS:]
        was_repeated = any(message.endswith(closing) for message in turn.earlier_replies[-1:])
        if was_repeated and answer != "explicit":
            return turn.aside(turn.say("need_yes"))
        return await self._act(turn)

    @property
    def _asking(self) -> str:
        return "cancel" if self.verb() == "cancel" else "confirm"

    async def _act(self, turn: Turn[Services]) -> Route:
        daily, own = self._day_counts(turn), self._visitor_counts(turn)
        if not await have_room(turn.store, daily):
            return turn.aside(turn.say("full_day"))
        if not await have_room(turn.store, own):
            return turn.aside(turn.say("visitor_limit"))
        turn.is_binding = True
        effects_before = turn.work.effects
        route = await self.confirmed(turn)
        has_staged = turn.work.effects > effects_before
        if has_staged:
            turn.stage(*daily, *own)
        asks_again = isinstance(route, Direct) and route.asking == self._asking
        if has_staged or not asks_again:  # it is done, so a second yes must not do it again
            for frame in turn.frames:
                frame.is_spent = True
        return route

    def _day_counts(self, turn: Turn[Services]) -> list[Count]:
        allowance = turn.host.daily_confirmations
        return [allowance.use(1, bounded=True)] if allowance and self.verb() not in ("cancel", "change") else []

    def _visitor_counts(self, turn: Turn[Services]) -> list[Count]:
        if turn.host.visitors is None or self.verb() == "cancel":
            return []
        email, units = self.claim(turn)
        return turn.host.visitors.use({"confirmations": 1, "units": units}, email)
