"""Asking for the hotel's mail and webhook events. A job holds a code or a digest, and never a guest's details.

The jobs import their work when they run, since a turn only ever asks for it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Self

from chat_fn.engine import Flow, Host, Job, Turn, new_job
from chat_fn.engine.sending import mailable
from chat_fn.engine.store import Write
from chat_fn.flows.hotel.events import post_erasure
from chat_fn.flows.hotel.index import email_heading
from chat_fn.flows.hotel.services import Hotels

Event = Literal["booked", "changed", "cancelled"]


class Notices:
    """It gives writes, to be committed with those of the booking: by `turn.stage`, or in a route by `host.commit`."""

    def __init__(self, flow: Flow[Hotels], host: Host) -> None:
        self._flow, self._host = flow, host

    @classmethod
    def of(cls, turn: Turn[Any]) -> Self:
        return cls(turn.flow, turn.host)

    def about(self, code: str, event: Event) -> list[Write]:
        if not (self._host.mail or self._host.webhook):
            return []
        return [new_job(self._flow, announce, code, event == "booked")]


def will_mail(host: Host, email: str | None) -> bool:
    """Whether mail to this address really goes out, so that a reply may promise it."""
    return host.can_mail and bool(email and mailable(email))


async def mail_lost_codes(turn: Turn[Hotels], email: str) -> bool:
    """Have the codes of this address's bookings mailed to it. False if the visitor may ask for no more mail today.

    Only the job looks for bookings, so nothing in the turn can show whether there are any.
    """
    is_allowed = await turn.allow("mails", email)
    if is_allowed and turn.host.mail:
        turn.later(send_codes, email_heading(email))
    return is_allowed


async def mail_handoff(
    job: Job[Hotels], guest: Mapping[str, str | None], transcript: Sequence[tuple[str, str]]
) -> None:
    """Tell the hotel that a guest asks for a person. If this raises, the job has to be run again."""
    from chat_fn.flows.hotel import letters

    if job.host.mail:
        await job.mail(letters.handoff(job, guest, transcript))


async def announce(job: Job[Hotels], code: str, is_new: bool) -> None:
    from chat_fn.flows.hotel import announcing

    await announcing.announce(job, code, is_new)


async def send_codes(job: Job[Hotels], heading: str) -> None:
    from chat_fn.flows.hotel import announcing

    await announcing.send_codes(job, heading)


JOBS = (announce, send_codes, post_erasure)
