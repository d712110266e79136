"""Guests who asked for a person. A turn only queues a job, so that no two conversations write the same record."""

import secrets
from datetime import UTC, date, datetime

from chat_fn.engine import Job, Turn
from chat_fn.engine.store import Put, Write
from chat_fn.flows.hotel import notices
from chat_fn.flows.hotel.codes import codes_in
from chat_fn.flows.hotel.index import email_heading
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.staff.daybook import Daybook, Entries
from chat_fn.flows.hotel.state import Trip
from chat_fn.grammar.contacts import emails_in
from shared.wire import Wire

BOOK = "handoffs"
TRANSCRIPTS = "transcript#"
MOST_A_DAY = 100
MOST_NOTES = 5  # from one conversation
# With these lengths, a full day still fits in one record.
LONGEST = {"name": 100, "email": 254, "phone": 40}
LONGEST_GIST = 160
MOST_TRACES = 20


class Handoff(Wire):
    """What the desk lists. The transcript has a record of its own."""

    id: str  # begins with its day
    asked_at: datetime
    guest: dict[str, str]  # whichever of name, email and phone were given
    gist: str  # the guest's last words
    confirmation: str | None = None  # of the booking that the conversation was about
    note: int = 1  # counts the conversation's notes, since their jobs may run in any order
    is_done: bool = False


class Line(Wire):
    role: str
    text: str


def day_of(handoff_id: str) -> date:
    return date.fromisoformat(handoff_id[:10])


# In a turn


async def ask(turn: Turn[Hotels]) -> bool:
    """Pass the conversation to the staff. False if a limit keeps it from them."""
    trip, book = turn.state(Trip), Daybook(BOOK, turn.host)
    if trip.handoff:
        if trip.handoff_notes < MOST_NOTES and await turn.allow("notes"):
            _send_note(turn, trip.handoff)
        return True
    if len(await book.entries(book.today)) >= MOST_A_DAY or not await turn.allow(
        "mails", contact_of(turn).get("email")
    ):
        return False
    trip.handoff = f"{book.today}-{secrets.token_hex(6)}"
    _send_note(turn, trip.handoff)
    return True


async def follow_up(turn: Turn[Hotels]) -> bool:
    """Give the staff the contact of a guest who has asked for them. False if there is none, or over a limit."""
    trip = turn.state(Trip)
    if not trip.handoff or trip.handoff_notes >= MOST_NOTES:
        return False
    if is_allowed := await turn.allow("mails", contact_of(turn).get("email")):
        _send_note(turn, trip.handoff)
    return is_allowed


def _send_note(turn: Turn[Hotels], handoff_id: str) -> None:
    trip = turn.state(Trip)
    trip.handoff_notes += 1
    transcript = [*(Line(role=it.role, text=it.text) for it in turn.transcript), Line(role="user", text=turn.text)]
    last_words = [" ".join(line.text.split()) for line in transcript if line.role == "user"][-2:]
    handoff = Handoff(
        id=handoff_id,
        asked_at=turn.now.astimezone(UTC),
        guest=contact_of(turn),
        gist=_shortened(" / ".join(last_words)),
        confirmation=trip.reservation.confirmation if trip.reservation else None,
        note=trip.handoff_notes,
    )
    turn.later(record_handoff, handoff, transcript)


def contact_of(turn: Turn[Hotels]) -> dict[str, str]:
    """What the guest has given, or else what their booking holds."""
    booking = turn.state(Trip).reservation
    known = (booking.guest if booking else None) or {}
    given = turn.context.get("guest") or {}
    values = {name: (given.get(name) or known.get(name) or "").strip()[:most] for name, most in LONGEST.items()}
    return {name: value for name, value in values.items() if value}


def _shortened(words: str) -> str:
    return words if len(words) <= LONGEST_GIST else f"{words[: LONGEST_GIST - 1]}…"


# Jobs


async def record_handoff(job: Job[Hotels], handoff: Handoff, transcript: list[Line]) -> None:
    book, day = Daybook(BOOK, job.host), day_of(handoff.id)
    earlier = await job.store.read(TRANSCRIPTS + handoff.id)

    def enter(entries: Entries) -> list[Write] | None:
        listed = Handoff.model_validate(entries[handoff.id]) if handoff.id in entries else None
        if listed and listed.note >= handoff.note:
            return None
        first = {"asked_at": listed.asked_at, "gist": listed.gist} if listed else {}
        traces = [*entries.get(handoff.id, {}).get("traces", ()), *_traces(handoff, transcript)]
        entry = handoff.model_copy(update=first).model_dump(mode="json")
        revision = entries[handoff.id]["revision"] if listed else 0  # raised by each new way to reach the guest
        if listed and _reach(listed) != _reach(handoff):
            revision += 1
        entries[handoff.id] = entry | {"traces": [*dict.fromkeys(traces)][:MOST_TRACES], "revision": revision}
        data = {"format": 1, "lines": [line.model_dump() for line in transcript]}
        return [Put(TRANSCRIPTS + handoff.id, data, earlier.version if earlier else 0, book.expiry(day))]

    await book.edit(day, enter)
    job.later(mail_handoff, handoff.id)  # apart, so that the desk never waits for a mail server


def _reach(handoff: Handoff) -> tuple[str | None, str | None]:
    return handoff.guest.get("email"), handoff.guest.get("phone")


def _traces(handoff: Handoff, transcript: list[Line]) -> list[str]:
    """What an erasure finds it by: the heading of each address that the guest gave, and each booking's code."""
    emails = [found[0] for line in transcript if line.role == "user" for found in emails_in(line.text)]
    codes = [code for line in transcript for code, _, _ in codes_in(line.text)]
    headings = [email_heading(email) for email in (handoff.guest.get("email"), *emails) if email]
    return [*headings, *filter(None, [handoff.confirmation]), *codes]


async def mail_handoff(job: Job[Hotels], handoff_id: str) -> None:
    """The hotel gets one mail, and another only if the way to reach the guest has changed."""
    from chat_fn.flows.hotel.telling import turn_to_tell  # no turn needs it

    async with turn_to_tell(job.host, handoff_id, "hotel") as heard:
        entry = (await Daybook(BOOK, job.host).entries(day_of(handoff_id))).get(handoff_id)
        record = await job.store.read(TRANSCRIPTS + handoff_id)
        if entry and record and heard.is_before(entry["revision"]):  # both have gone if the guest was erased
            await notices.mail_handoff(job, entry["guest"], [(it["role"], it["text"]) for it in record.data["lines"]])
            heard.revision = entry["revision"]


JOBS = (record_handoff, mail_handoff)
