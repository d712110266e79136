"""The hotel's mail. Its wording is in prompts/hotel/mail/, where a file's first line is the subject.

Anyone can book under another person's address. So mail to a guest repeats nothing that was typed but a plain name.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import UTC, timedelta
from urllib.parse import quote

from icalendar import Calendar, Event

from chat_fn.engine import Job, Mail
from chat_fn.flows.hotel.reservation import Reservation
from chat_fn.flows.hotel.services import Hotels

LONGEST_NAME = 60
# Up to five words of letters. A full stop may only end a word, so that no mail program makes a link of it.
PLAIN_NAME = r"[^\W\d_]+(['’-][^\W\d_]+)*\.?( [^\W\d_]+(['’-][^\W\d_]+)*\.?){0,4}"


def to_guest(job: Job[Hotels], booking: Reservation, event: str, overlapping: Sequence[Reservation]) -> Mail:
    facts = {"name": _plain_name(booking), "can_cancel": booking.can_cancel(job.now), "overlapping": overlapping}
    text = job.say("mail/guest.txt", brand=job.services.brand, booking=booking, event=event, **facts)
    return _to_guest(job, booking, text)._replace(calendar=_calendar(job, booking))


def codes(job: Job[Hotels], bookings: Sequence[Reservation]) -> Mail:
    return _to_guest(job, bookings[0], job.say("mail/codes.txt", brand=job.services.brand, bookings=bookings))


def to_hotel(
    job: Job[Hotels], booking: Reservation, event: str, earlier: str | None, overlapping: Sequence[Reservation]
) -> Mail:
    guest = booking.guest or {}
    facts = {"guest": guest, "earlier": earlier, "overlapping": overlapping}
    text = job.say("mail/hotel.txt", brand=job.services.brand, booking=booking, event=event, **facts)
    return _to_hotel(job, guest, text)


def summary(job: Job[Hotels], booking: Reservation) -> str:
    """The stay on one line. It is stored where no erasure looks, so it must tell nothing of the guest."""
    return job.say("mail/summary.txt", booking=booking)


def handoff(job: Job[Hotels], guest: Mapping[str, str | None], transcript: Sequence[tuple[str, str]]) -> Mail:
    text = job.say("mail/handoff.txt", brand=job.services.brand, guest=guest, transcript=transcript)
    return _to_hotel(job, guest, text)


def _to_guest(job: Job[Hotels], booking: Reservation, text: str) -> Mail:
    brand = job.services.brand
    return Mail(booking.guest_email or "", *_parts(text), sender_name=brand.name, reply_to=brand.contact.email)


def _to_hotel(job: Job[Hotels], guest: Mapping[str, str | None], text: str) -> Mail:
    brand, email = job.services.brand, guest.get("email")
    return Mail(brand.contact.email, *_parts(text), sender_name=brand.name, reply_to=email, about=email)


def _parts(text: str) -> tuple[str, str]:
    """The first line, and the rest."""
    first, _, rest = _printable(text).partition("\n")
    return first, rest.strip()


def _printable(text: str) -> str:
    """With no control characters, nor those that reverse the text after them."""
    return re.sub(r"[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "", text)


def _plain_name(booking: Reservation) -> str | None:
    name = " ".join((booking.guest_name or "").split())
    return name if len(name) <= LONGEST_NAME and re.fullmatch(PLAIN_NAME, name) else None


def _calendar(job: Job[Hotels], booking: Reservation) -> str:
    """The stay's nights, as whole days. A calendar puts a higher SEQUENCE in place of the same UID's lower one."""
    brand, is_cancelled = job.services.brand, booking.status == "cancelled"
    summary, description = _parts(job.say("mail/calendar.txt", brand=brand, booking=booking))
    stay = Event()
    stay.add("uid", f"{booking.confirmation}@frontdesk")
    stay.add("sequence", booking.revision)
    stay.add("dtstamp", job.now.astimezone(UTC))
    stay.add("dtstart", booking.check_in)
    stay.add("dtend", booking.check_out + timedelta(days=1))  # the end is exclusive, and check-out day is in the stay
    stay.add("status", "CANCELLED" if is_cancelled else "CONFIRMED")
    stay.add("transp", "TRANSPARENT")
    stay.add("summary", summary)
    stay.add("description", description)
    stay.add("location", job.say("mail/place.txt", booking=booking))
    stay.add("organizer", _mailto(brand.contact.email))
    stay.add("attendee", _mailto(booking.guest_email or ""), {"PARTSTAT": "ACCEPTED", "RSVP": "FALSE"})
    calendar = Calendar()
    calendar.add("prodid", "-//Frontdesk//Bookings//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "CANCEL" if is_cancelled else "REQUEST")
    calendar.add_component(stay)
    return str(calendar.to_ical(), "utf-8")


def _mailto(address: str) -> str:
    return f"mailto:{quote(address.strip(), safe='@+', errors='replace')}"
