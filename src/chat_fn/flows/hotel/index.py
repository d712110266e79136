"""Finding bookings by arrival, email and surname.

A record has one place in the store's index. A booking uses its own for its arrival, and small records beside it
list it under its email and surname. The index may lag, so each booking that it names is read and checked again.
"""

import hashlib
import re
import unicodedata
from collections.abc import AsyncIterator

from chat_fn.engine.store import Delete, Entry, Put, Records, Write
from chat_fn.flows.hotel.reservation import BOOKINGS, Reservation
from shared.text import unaccented

ENTRIES = "entry#"
ARRIVALS = "arrivals"
BATCH = 100
MOST_SURNAMES = 3
PARTICLES = {"al", "bin", "da", "de", "del", "den", "der", "di", "do", "dos", "du", "el", "la", "le", "van", "von"}
TITLES = {"mr", "mrs", "ms", "miss", "dr", "prof", "jr", "sr", "ii", "iii", "iv", "phd", "md", "esq"}
# Common family names of China, Korea, Vietnam, Japan and Hungary, whose bearers often write them first. To list
# every booking under its first word would cost three more write units.
WRITTEN_FIRST = (
    "wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he gao lin luo zheng liang xie song tang han "
    "feng deng cao peng zeng xiao tian dong yuan pan cai jiang yu du ye cheng wei su lu ding ren shen yao "
    "wong chan cheung leung lau lam ng ho chow tan lim goh ong teo koh chua chang tsai hsu "
    "kim lee park choi jung jeong kang cho yoon jang oh seo shin kwon hwang ahn "
    "nguyen tran le pham hoang huynh phan vu vo dang bui do ngo duong ly "
    "sato suzuki takahashi tanaka watanabe ito yamamoto nakamura kobayashi kato yoshida yamada sasaki yamaguchi "
    "nagy kovacs toth szabo horvath varga kiss molnar nemeth farkas"
)


def words_of(name: str) -> list[str]:
    """A name's words, with no case, accent, apostrophe or title."""
    letters = unaccented(re.sub("['’ʼ`´]", "", name))
    plain = "".join(letter for letter in letters if not unicodedata.category(letter).startswith("M"))
    words = re.findall(r"[^\W_]+", plain)
    return [word for word in words if word not in TITLES] or words


def surnames_of(name: str) -> list[str]:
    """The words that may be a surname. Stored entries rest on this rule, so changing it would orphan them."""
    words = words_of(name)
    head, _, tail = name.partition(",")
    if words_of(head) and not TITLES.issuperset(words_of(tail)):  # as in "Lee, Ann"
        return words_of(head)[-MOST_SURNAMES:]
    if len(words) < 2 or unicodedata.east_asian_width(words[0][0]) == "W":  # in those scripts, it comes first
        return words[:1]
    first, *middle, last = words
    inner = [word for word in middle if len(word) > 1 and word not in PARTICLES]
    surnames = [*inner, last if len(last) > 1 else first][-MOST_SURNAMES:]
    return [first, *surnames[1 - MOST_SURNAMES :]] if first in WRITTEN_FIRST.split() else surnames


def closed_up(name: str) -> str:
    """With "Mc Carthy" as "McCarthy", and "Ó Briain" as "ÓBriain", which has the words of "O'Briain"."""
    return re.sub(r"(?i)\b(ma?c|[oó])['’]?\s+(?=\w)", r"\1", name)


def is_named(reservation: Reservation, words: list[str]) -> bool:
    name = reservation.guest_name or ""
    return {*words} <= {*words_of(name), *words_of(closed_up(name))}


def email_heading(email: str) -> str:
    return _heading("email", email.strip().casefold())


def surname_heading(word: str) -> str:
    return _heading("surname", word)


def place_of(reservation: Reservation) -> str:
    return f"{reservation.check_in}#{reservation.confirmation}"


def headings_of(reservation: Reservation) -> list[str]:
    """Those that tell of its guest."""
    name = reservation.guest_name or ""
    surnames = dict.fromkeys(word for form in dict.fromkeys([name, closed_up(name)]) for word in surnames_of(form))
    headings = [surname_heading(word) for word in [*surnames][-MOST_SURNAMES:]]
    return [*headings, email_heading(reservation.guest_email)] if reservation.guest_email else headings


def storing(before: Reservation | None, after: Reservation) -> list[Write]:
    """The writes that store a booking and keep its entries right."""
    old = {put.key for put in entries_of(before)} if before else set()
    new = {put.key: put for put in _entries(after, headings_of(after))}
    present = old if before and before.is_listed else set()
    return [
        Put(after.key, after.as_data(), after.version, entry=Entry(ARRIVALS, place_of(after))),
        *(put for key, put in new.items() if key not in present),
        *(Delete(key) for key in sorted(old - new.keys())),
    ]


def entries_of(reservation: Reservation) -> list[Put]:
    """The records that list a stored booking. One that an earlier release stored needs one for its arrival too."""
    headings = headings_of(reservation)
    return _entries(reservation, headings if reservation.is_listed else [ARRIVALS, *headings])


async def under(
    store: Records, heading: str, after: str = "", before: str = "~", batch: int = BATCH
) -> AsyncIterator[Reservation]:
    """The bookings under a heading whose places lie between these two, in order of arrival."""
    while True:
        listed = await store.listed(heading, after=after, limit=batch)
        keys = {place: BOOKINGS + place.partition("#")[2] for place, _ in listed if place < before}
        records = await store.read_many([*keys.values()]) if keys else {}
        for place, key in keys.items():
            booking = Reservation.from_record(records[key]) if key in records else None
            if booking and place_of(booking) == place and (heading == ARRIVALS or heading in headings_of(booking)):
                yield booking
        if len(listed) < batch or listed[-1][0] >= before:
            return
        after = listed[-1][0]


def _entries(reservation: Reservation, headings: list[str]) -> list[Put]:
    entries = [Entry(heading, place_of(reservation)) for heading in headings]
    return [Put(f"{ENTRIES}{it.heading}#{it.place}", {"format": 1}, version=None, entry=it) for it in entries]


def _heading(kind: str, value: str) -> str:
    """A digest, so that no key spells out a name or an address."""
    return f"{kind}#{hashlib.sha256(value.encode(errors='replace')).hexdigest()[:24]}"
