"""The questions that the hotel's facts and answers.json did not answer."""

import re
import secrets
from datetime import UTC, datetime

from chat_fn.engine import Job, Turn
from chat_fn.flows.hotel.codes import codes_in
from chat_fn.flows.hotel.index import email_heading
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.staff.daybook import Daybook, Entries
from chat_fn.flows.hotel.staff.handoffs import contact_of
from chat_fn.flows.hotel.state import Trip
from chat_fn.grammar.contacts import emails_in, phones_in
from shared.wire import Wire

BOOK = "questions"
ASKERS = "askers"  # the digest of an email, by the token that stood for it until it was given
# With these limits, a full day still fits in one record.
MOST_A_DAY = 200
LONGEST = 200
MOST_ASKERS = 2000


class Question(Wire):
    words: str
    hotel_id: str | None
    asked_at: datetime
    asker: str | None  # a digest of their email or else a token, by which the question is erased


async def note(turn: Turn[Hotels], words: str, hotel_id: str | None = None) -> None:
    """Keep the question for the desk, less whatever tells who asked it."""
    guest = contact_of(turn)
    if not await turn.allow("notes", email := guest.get("email")):
        return
    trip = turn.state(Trip)
    if not email:
        trip.asker = trip.asker or secrets.token_hex(8)
    question = Question(
        words=_anonymous(" ".join(words.split()), guest.get("name") or "")[:LONGEST],
        hotel_id=hotel_id,
        asked_at=turn.now.astimezone(UTC),
        asker=email_heading(email) if email else trip.asker,
    )
    turn.later(record_question, question)


def trace_to_the_guest(turn: Turn[Hotels]) -> None:
    """Once the guest gives an email, an erasure must also find what they asked before."""
    trip = turn.state(Trip)
    if trip.asker and (email := contact_of(turn).get("email")):
        turn.later(record_asker, trip.asker, email_heading(email))
        trip.asker = None


async def record_asker(job: Job[Hotels], token: str, heading: str) -> None:
    def enter(entries: Entries) -> None:
        if len(entries) < MOST_ASKERS:
            entries[token] = {"asker": heading}

    book = Daybook(ASKERS, job.host)
    await book.edit(book.today, enter)


async def record_question(job: Job[Hotels], question: Question) -> None:
    def enter(entries: Entries) -> None:
        if len(entries) < MOST_A_DAY:
            entries[job.key] = question.model_dump(mode="json")

    await Daybook(BOOK, job.host).edit(question.asked_at.date(), enter)


def _anonymous(words: str, name: str) -> str:
    for start, end in reversed([(start, end) for _, start, end in codes_in(words)]):
        words = f"{words[:start]}…{words[end:]}"
    for find in (emails_in, phones_in):
        for found in find(words):
            words = words.replace(found[0], "…")
    return re.sub(rf"\b{re.escape(name.strip())}\b", "…", words, flags=re.IGNORECASE) if name.strip() else words


JOBS = (record_question, record_asker)
