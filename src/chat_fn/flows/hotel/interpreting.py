"""What a model makes of the words that the grammar leaves. It points at them; the grammar then reads the values."""

from collections.abc import Sequence

from chat_fn.engine import Pointer, Turn
from chat_fn.flows.hotel import advice, describing, guest, menu, merging, redating, restating, vetting
from chat_fn.flows.hotel.cues import cue_in
from chat_fn.flows.hotel.language.requests import take_notes
from chat_fn.flows.hotel.meaning import Act, Ask, Choices, Contact, Doubt, Pick, PickBest, Request, Understanding, first
from chat_fn.flows.hotel.restating import AMENITIES, FIELDS, STAY, changes_only, fields_of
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
    known = guest.understand(turn)
    answer = await menu.pointers(turn)
    if not turn.host.readers:  # the grammar then reads only what the model points at
        if not leftovers(turn, known) and any(pointer.quote == turn.text.strip(" .") for pointer in answer):
            return known
        known = Understanding(unread=(turn.text,))
    if _is_only_a_remark(turn, known, answer):
        return Understanding(unread=(turn.text,))

    pointers = vetting.vetted(turn, answer)
    followed = _followed(turn, pointers, known)
    found = {pointer: act for pointer in followed if (act := _read(turn, pointer, known))}
    # Once one end of the stay is in doubt, the other is needed to work it out.
    stay = _stay(turn, pointers, known) if any(pointer.kind in redating.KINDS for pointer in followed) else {}
    on_city = [pointer.quote for pointer in followed if pointer.kind == "asks about city"]
    answered = on_city if on_city and await advice.advise(turn, guest.understand(turn)) else []

    mistaken = {name for pointer, act in found.items() for name in _mistaken(turn, pointer, act)}
    return merging.merged(merging.without(known, mistaken), stay, found, answered)


def _unsure_words(turn: Turn[Hotels], act: Act) -> str:
    match act:
        case Ask(words) if act.topic is None or len(words.split()) >= ROUNDABOUT_QUESTION:
            ids = [None, *(offer.hotel_id for offer in turn.state(Trip).listing.offers)]
            has_own_answer = any(turn.services.faq.find(words, hotel_id) for hotel_id in ids)
            is_exact = act.topic and (act.hotels or act.topic == "notes" or act.aspect in ("cost", "hours"))
            return "" if has_own_answer or is_exact else words
        case Doubt("dates", facts):
            return str(facts["said"])
        case Request(words) if len(words.split()) >= HINTING_REQUEST and act not in take_notes(turn.text)[0]:
            return words
        case Choices() if act.amenities or act.any_amenities:
            return describing.singling_out(turn)
    return ""


def _is_only_a_remark(turn: Turn[Hotels], known: Understanding, pointers: Sequence[Pointer]) -> bool:
    """Whether the grammar's only wishes are stray words in what the model calls small talk."""
    wishes = _fields_read(known)
    if not wishes or "check_in" in wishes or cue_in(turn.text, "wish") or len(pointers) != 1:
        return False
    remark = _reading(turn, pointers[0].quote)
    has_other_words = bool(remark.unread or first(Request, remark.acts))
    return pointers[0].kind == "just chatting" and has_other_words and remark.acts == known.acts


def _followed(turn: Turn[Hotels], pointers: Sequence[Pointer], known: Understanding) -> list[Pointer]:
    """Those into a clause of which the grammar left something. Where it read nothing that matters, all."""
    if all(isinstance(act, Ask) and act.topic == "status" for act in known.acts):
        return [*pointers]
    left = leftovers(turn, known)
    unsettled = [*left, *(clause for clause in _clauses(turn) if any(run in clause for run in left))]
    return [
        pointer
        for pointer in pointers
        if pointer.kind == "existing booking" or any(merging.touches(run, pointer.quote) for run in unsettled)
    ]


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
            return None if turn.asked == "cancel" else Request(pointer.quote)
        case "asks about":
            return restating.question(turn, pointer)
        case "arrives" | "leaves":
            return restating.question_on_the_hour(turn, pointer)
        case kind if kind in FIELDS:
            wish = restating.wish(turn, pointer)
            is_for_the_hotel = turn.state(Trip).reservation and changes_only(wish, AMENITIES)
            return Request(pointer.quote) if is_for_the_hotel else wish  # a booked guest's dog needs no new search
    return restating.command(turn, pointer)


def _stay(turn: Turn[Hotels], pointers: Sequence[Pointer], known: Understanding) -> dict[Pointer, Choices]:
    """The model's dates outrank those that the grammar picked out, but not a whole stay or a plain "check in May 5"."""
    if len(_fields_read(known) & STAY) > 1 and redating.names_a_day(turn.text):
        return {}
    is_start_plain = "check_in" in _fields_read(known) and any(
        cue_in(clause, "checking in") and changes_only(restating.sole_act(turn, clause), {"check_in"})
        for clause in _clauses(turn)
    )
    return redating.stay(turn, [it for it in pointers if not (is_start_plain and it.kind == "arrives")])


def _mistaken(turn: Turn[Hotels], pointer: Pointer, act: Act) -> set[str]:
    """The fields that the grammar read from the quoted words, which the model has shown to mean something else."""
    quoted = _reading(turn, pointer.quote)
    match act:
        case Ask():  # "today" in a question is no check-in
            return _fields_read(quoted) & (STAY | AMENITIES)
        case Pick() | PickBest():  # "the one with a kitchen" sets no filter
            return _fields_read(quoted) & (FIELDS["needs"] - {"rooms", "city"} | {"min_budget", "cheaper"})
        case Choices(guests=int(guests)) if guests > (turn.services.language.party(pointer.quote) or guests):
            return {"guests"}  # the grammar counts only the people whom it has words for
    return set()


def _is_settled(pointer: Pointer, known: Understanding) -> bool:
    """Whether the grammar has already read what the pointer is for."""
    match pointer.kind:
        case "budget":
            is_in_doubt = any(isinstance(act, Doubt) and act.kind in ("currency", "amount") for act in known.acts)
            return is_in_doubt or not _fields_read(known).isdisjoint({"max_budget", "total_budget", "cheaper"})
        case "existing booking" | "wants the list":  # what models call the story around a wish
            return bool(_fields_read(known) - {"nights"})
    return False


def _reading(turn: Turn[Hotels], words: str) -> Understanding:
    return turn.services.language.read(words, guest.scene_of(turn))


def _clauses(turn: Turn[Hotels]) -> list[str]:
    return [turn.text[start:end] for start, end in clauses(turn.text)]


def _fields_read(known: Understanding) -> set[str]:
    return {name for act in known.acts for name in fields_of(act)}
