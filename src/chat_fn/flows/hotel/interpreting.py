"""What a model makes of the words that the grammar leaves. It points at them; the grammar then reads the values."""

from collections.abc import Sequence

from chat_fn.engine import Pointer, Turn
from chat_fn.flows.hotel import advice, describing, guest, menu, merging, redating, restating, vetting
from chat_fn.flows.hotel.language.requests import take_notes
from chat_fn.flows.hotel.meaning import Act, Ask, Choices, Contact, Doubt, Request, Understanding
from chat_fn.flows.hotel.restating import FIELDS, STAY, fields_of
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from chat_fn.grammar import clauses, is_small_talk, person_name

HINTING_REQUEST = 5  # words; a request this long may also hint at a wish, as "cigarettes set off my asthma" does
ROUNDABOUT_QUESTION = 9  # words; in a question this long, the word that gave the grammar its topic may be an aside


def leftovers(turn: Turn[Hotels], understanding: Understanding) -> list[str]:
    """The runs that a model may do better with: those unread, and those that the grammar is unsure of."""
    return [*understanding.unread, *filter(None, (_unsure_words(turn, act) for act in understanding.acts))]


async def understand(turn: Turn[Hotels]) -> Understanding:
    """What the grammar reads of the message, and what the model adds to that."""
    by_grammar = guest.understand(turn)
    pointers = await menu.pointers(turn)
    is_plain = not leftovers(turn, by_grammar)  # such a message comes here only when the readers are off
    if is_plain and any(pointer.quote == turn.text.strip(" .") for pointer in pointers):
        return by_grammar

    known = by_grammar if turn.host.readers else Understanding(unread=(turn.text,))
    if vetting.is_only_a_remark(turn.text, known, pointers):
        return Understanding(unread=(turn.text,))
    left = leftovers(turn, known)
    pointers = vetting.vetted(turn, pointers)
    followed = [pointer for pointer in pointers if _may_follow(pointer, turn.text, left, known)]

    found = [(pointer, act) for pointer in followed if (act := _read(turn, pointer, known))]
    has_days = any(pointer.kind in redating.KINDS for pointer in followed)
    stay = _stay(turn, pointers, known) if has_days else {}
    on_city = [pointer for pointer in followed if pointer.kind == "asks about city"]
    advised = on_city if on_city and await advice.advise(turn, by_grammar) else []

    if any(pointer.kind == "headcount" and turn.services.language.party(pointer.quote) for pointer, _ in found):
        known = merging.without_party(known)  # it counted only the people whom it has words for
    quotes = [pointer.quote for pointer in (*dict(found), *stay, *advised)]
    return merging.merged(turn.text, known, [*stay.values()], [act for _, act in found], quotes)


def _unsure_words(turn: Turn[Hotels], act: Act) -> str:
    match act:
        case Ask(words) if act.topic is None or len(words.split()) >= ROUNDABOUT_QUESTION:
            ids = [None, *(offer.hotel_id for offer in turn.state(Trip).listing.offers)]
            has_own_answer = any(turn.services.faq.find(words, hotel_id) for hotel_id in ids)
            is_exact = act.topic and (act.hotels or act.aspect in ("cost", "hours"))
            return "" if has_own_answer or is_exact else words
        case Doubt("dates", facts):
            return str(facts["said"])
        case Request(words) if len(words.split()) >= HINTING_REQUEST and act not in take_notes(turn.text)[0]:
            return words
        case Choices() if act.amenities or act.any_amenities:
            return describing.singling_out(turn)
    return ""


def _may_follow(pointer: Pointer, message: str, left: Sequence[str], known: Understanding) -> bool:
    """Only into a clause of which the grammar left something. Where it read nothing that matters, into any."""
    is_blank = all(isinstance(act, Ask) and act.topic == "status" for act in known.acts)
    parts = (message[start:end] for start, end in clauses(message))
    unsettled = [*left, *(part for part in parts if any(run in part for run in left))]
    return is_blank or any(merging.touches(run, pointer.quote) for run in unsettled)


def _read(turn: Turn[Hotels], pointer: Pointer, known: Understanding) -> Act | None:
    """Its act. The days of the stay are left out, to be read together."""
    if describing.is_a_pick(turn, pointer):
        return describing.pick(turn, pointer)
    if is_small_talk(pointer.quote) or _is_settled(pointer, known):
        return None
    match pointer.kind:
        case "gives name":
            name = person_name(pointer.quote, expected=True)
            return Contact(name) if name else None
        case "celebrates":
            return Request(pointer.quote)
        case "asks about":
            return restating.question(turn, pointer)
        case "arrives" | "leaves":
            return restating.question_on_the_hour(turn, pointer)
        case kind if kind in FIELDS:
            return restating.wish(turn, pointer)
    return restating.command(turn, pointer)


def _stay(turn: Turn[Hotels], pointers: Sequence[Pointer], known: Understanding) -> dict[Pointer, Choices]:
    """The model's dates outrank those that the grammar read in part of the message, unless they are a whole stay."""
    is_whole = len(_fields_read(known) & STAY) > 1 and redating.days_in(turn.text)
    return {} if is_whole else redating.stay(turn, pointers)


def _is_settled(pointer: Pointer, known: Understanding) -> bool:
    """Whether the grammar has already read what the pointer is for."""
    match pointer.kind:
        case "budget":
            return not _fields_read(known).isdisjoint({"max_budget", "total_budget", "cheaper"})
        case "existing booking" | "wants the list":  # what models call the story around a wish
            return bool(_fields_read(known) - {"nights"})
    return False


def _fields_read(known: Understanding) -> set[str]:
    return {name for act in known.acts for name in fields_of(act)}
