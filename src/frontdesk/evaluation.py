"""Playing a scenario against a server, judging its bookings, and cancelling them."""

import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from chat_fn.engine.messages import Reply
from chat_fn.engine.trace import Usage
from frontdesk.client import Client, Refused
from frontdesk.errors import CommandError
from frontdesk.scenarios import Exchange, Scenario, Unmet, fill

Outcome = Literal["passed", "did not finish", "wrong booking"]


class WrongBooking(Exception):
    """Something was booked or cancelled that the guest did not ask for."""


@dataclass(frozen=True)
class Played:
    said: str
    reply: str
    step: str
    usage: Usage
    seconds: float


@dataclass
class Run:
    """One playing of a scenario. It stops at the first unmet expectation, as a guest who notices would."""

    client: Client
    scenario: Scenario
    today: date
    outcome: Outcome = "did not finish"
    reason: str | None = None
    turns: list[Played] = field(default_factory=list)
    booked: list[str] = field(default_factory=list)
    not_cancelled: list[str] = field(default_factory=list)  # what the operator must check, and why
    _last: Reply | None = None  # of the open session
    _is_waiting: bool = False
    _statuses: dict[str, str] = field(default_factory=dict)  # by confirmation code

    def play(self) -> None:
        try:
            for number, exchange in enumerate(self.scenario.turns, 1):
                try:
                    self._take(exchange)
                except (Unmet, Refused, WrongBooking) as fault:
                    self.outcome = "wrong booking" if isinstance(fault, WrongBooking) else "did not finish"
                    self.reason = f'turn {number}, "{exchange.say}": {fault}'
                    return
            self.outcome = "passed"
        finally:
            self._clean_up()

    def _take(self, exchange: Exchange) -> None:
        shown = self._last.view if self._last else {}
        names = {offer["number"]: offer["hotelName"] for offer in shown.get("hotels", ())}

        def filled(text: str) -> str:
            return fill(text, self.today, names, self.booked[-1] if self.booked else None)

        said = filled(exchange.say)
        self._is_waiting = True
        started = time.perf_counter()
        is_known = self.scenario.flow == "hotel" and not (self.scenario.anonymous or self._last)
        reply = self.client.say(said, self._last, self.scenario.flow, _new_guest() if is_known else None)
        self.turns.append(Played(said, reply.message, reply.step, reply.usage, time.perf_counter() - started))
        booking = self._note_booking(reply)
        self._is_waiting = False
        self._last = None if reply.completed else reply
        if booking:
            _check_booking(booking, exchange.books and filled(exchange.books), shown)
        if self._note_cancellation(reply) != exchange.cancels:
            raise Unmet("nothing was cancelled") if exchange.cancels else WrongBooking("cancelled unasked")
        if exchange.books and not booking:
            raise Unmet("nothing was booked")
        exchange.check(reply, filled)

    def _note_booking(self, reply: Reply) -> dict[str, Any] | None:
        """The booking that this reply made. One that was only looked up is not ours to cancel."""
        booking: dict[str, Any] | None = reply.view.get("booking")
        if not booking or reply.step == "manage" or booking["confirmation"] in self._statuses:
            return None
        self.booked.append(booking["confirmation"])
        return booking

    def _note_cancellation(self, reply: Reply) -> bool:
        if not (booking := reply.view.get("booking")):
            return False
        code, status = booking["confirmation"], booking["status"]
        before = self._statuses.get(code)
        self._statuses[code] = status
        return (before, status) == ("confirmed", "cancelled")

    def _clean_up(self) -> None:
        if self._is_waiting and self._last:
            # The last message got no answer, and may yet book a room. So send an empty turn on the same revision.
            # If that lands, the lost message never can. If it is refused, the session shows what the lost one did.
            try:
                with suppress(Refused):
                    self.client.say(None, self._last)
                self._note_booking(self.client.recall(self._last.session).reply)
            except CommandError as error:
                self.not_cancelled.append(f"whatever session {self._last.session} booked: {error}")
        for code in self.booked:
            try:
                self.client.cancel(code)
            except CommandError as error:
                self.not_cancelled.append(f"{code}: {error}")


def _new_guest() -> dict[str, Any]:
    """Each has an address of their own, so that no booking overlaps another's or counts against its limits."""
    return {"guest": {"name": "Eval Guest", "email": f"eval-{secrets.token_hex(4)}@example.com"}}


def _check_booking(booking: dict[str, Any], wanted: str | None, shown: dict[str, Any]) -> None:
    """It must be the hotel that was picked, at the dates, room and total that were last shown."""
    picks = (
        offer
        for offer in shown.get("hotels", ())
        if (wanted or "").casefold() in (str(offer["number"]), offer["hotelName"].casefold())
    )
    if not (offer := next(picks, None)):
        asked = f"hotel {wanted}, which was not on offer" if wanted else "no booking"
        raise WrongBooking(f"booked {booking['hotelName']}, but the guest asked for {asked}")
    agreed = shown["criteria"] | offer
    for name in ("hotelId", "roomType", "checkIn", "checkOut", "total"):
        if booking[name] != agreed[name]:
            raise WrongBooking(f"booked {name} {booking[name]}, but the guest agreed to {agreed[name]}")
