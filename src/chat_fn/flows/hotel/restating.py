"""What a model's pointer means. The grammar reads the guest's own words, or else the model's plain version of them."""

import re
from dataclasses import replace
from itertools import islice
from typing import get_args

from chat_fn.engine import Pointer, Turn
from chat_fn.flows.hotel import guest
from chat_fn.flows.hotel.cues import cue_in
from chat_fn.flows.hotel.meaning import Act, Ask, Choices, Doubt, Feature, Scene, first
from chat_fn.flows.hotel.services import Hotels
from chat_fn.grammar import is_question, numbers_in
from chat_fn.grammar.foreign import days_named, is_relative, may_name_people

STAY = {"check_in", "check_out", "nights"}
AMENITIES = {"amenities", "any_amenities"}
FIELDS = {  # all that each kind of wish may change
    "needs": {*AMENITIES, "room_types", "rooms", "airport_miles", "center_miles", "city"},
    "no longer needs": {"remove_amenities", "drop"},
    "headcount": {"guests", "babies"},
    "budget": {"min_budget", "max_budget", "total_budget", "cheaper", "drop"},
}
MOST_AMOUNTS = 5
LEAST_PRICE = 20
_COMMANDS = {"wants the list": "search", "wants a human": "talk to a person"}
_QUESTIONS = {
    "price": "how much is it?",
    "address": "what is the address?",
    "distance to the airport": "how far is it from the airport?",
    "distance to downtown": "how far is it from downtown?",
    "check-in time": "what time is check-in?",
    "check-out time": "what time is check-out?",
    "cancellation policy": "can I cancel for free?",
    "payment": "when do I pay?",
    "extra fees": "is tax included?",
}
_OF_THE_STAY = re.compile(r"\b(?:tot\w+|all|tout|todo|whole|entire|altogether|overall|\w*gesamt|stay|trip|nights)\b")
_ONE_AS_A_PRONOUN = re.compile(r"(?i)\b(?:the |that )?(?<!number )(?<!hotel )(?<!option )(?<!first )one\b")
_AMOUNT = re.compile(r"[^\w\s]?[0-9][0-9,.]* ?\w*")
_PAIRS = re.compile(r"\b(?:\w*parents|folks|in.laws|twins|couple)\b")


def fields_of(act: Act) -> set[str]:
    return act.wished if isinstance(act, Choices) else set()


def changes_only(act: Act | None, allowed: set[str]) -> bool:
    """Whether the act is a wish that changes some of these fields, and no other."""
    changed = fields_of(act) if act else set()
    return bool(changed) and changed <= allowed


def sole_act(turn: Turn[Hotels], sentence: str, scene: Scene | None = None) -> Act | None:
    """The one act that accounts for all of a sentence, read as the answer to no question."""
    if not sentence:
        return None
    scene = replace(scene or guest.scene_of(turn), asked=None, wants_name=False)
    reading = turn.services.language.read(sentence, scene)
    is_whole = len(reading.acts) == 1 and not reading.unread
    return reading.acts[0] if is_whole and not isinstance(reading.acts[0], Doubt) else None


def wish_in(turn: Turn[Hotels], sentence: str, kind: str) -> Choices | None:
    """What the sentence says, if that is a wish of this kind and nothing else."""
    act = sole_act(turn, sentence)
    return act if isinstance(act, Choices) and changes_only(act, FIELDS[kind]) else None


def hotels_named(turn: Turn[Hotels], text: str) -> tuple[int, ...]:
    """The offers that the words mention. "The one in Gresham" is not number 1."""
    return turn.services.language.hotels(_ONE_AS_A_PRONOUN.sub("it", text), guest.scene_of(turn))


def wish(turn: Turn[Hotels], pointer: Pointer) -> Act | None:
    """Where the quote and the restatement speak of the same criteria, the guest's own words win."""
    if pointer.kind == "budget" and (doubt := _other_currency(turn)):
        return doubt
    restated = _restated_wish(turn, pointer)
    is_a_change = pointer.plainly.endswith((" more", " less", " fewer"))  # "twenty bucks" is then no limit
    own = None if is_a_change else wish_in(turn, pointer.quote, pointer.kind)
    return own if own and (restated is None or changes_only(restated, own.wished)) else restated


def question(turn: Turn[Hotels], pointer: Pointer) -> Ask | None:
    """One that the facts or the operator's own answers can answer."""
    _, quote, topic = pointer
    asked = sole_act(turn, _QUESTIONS.get(topic, f"do they have {topic}?")) if topic else None
    if isinstance(asked, Ask) and asked.topic == "amenity" and cue_in(quote, "a charge"):
        # To "does he bump up the bill?", "Yes, they take pets" would mislead.
        return replace(asked, words=f"is there a fee for {topic}?", aspect="cost", hotels=hotels_named(turn, quote))
    if isinstance(asked, Ask) and asked.topic:
        return replace(asked, words=quote, hotels=hotels_named(turn, quote))
    return Ask(topic) if turn.services.faq.find(topic, None) else None


def question_on_the_hour(turn: Turn[Hotels], pointer: Pointer) -> Ask | None:
    """A question on arriving or leaving that holds no day, such as "when do they kick us out?", asks for the time."""
    is_asked = "?" in turn.text or is_question(pointer.quote)
    if not is_asked or numbers_in(turn.text) or days_named(turn.text) or is_relative(pointer.plainly):
        return None
    return Ask(pointer.quote, "check_in" if pointer.kind == "arrives" else "check_out")


def command(turn: Turn[Hotels], pointer: Pointer) -> Act | None:
    """For the kinds that carry no value of the guest's."""
    kind, quote, plainly = pointer
    if kind == "compares hotels":
        sentence = f"compare {' and '.join(map(str, hotels_named(turn, quote)))}"
        return sole_act(turn, f"{sentence} on {plainly}" if plainly in get_args(Feature) else sentence)
    if kind == "existing booking":
        return sole_act(turn, f"{plainly if plainly in ('cancel', 'change') else 'find'} my booking")
    return sole_act(turn, _COMMANDS.get(kind, ""))


def _restated_wish(turn: Turn[Hotels], pointer: Pointer) -> Choices | None:
    kind, _, plainly = pointer
    match kind:
        case "headcount":
            size = _headcount(turn, plainly) if may_name_people(turn.text) else 0
            return Choices(guests=size) if size > 0 else None
        case "budget":
            return wish_in(turn, _budget(turn, pointer), kind)
        case "no longer needs":
            return wish_in(turn, f"remove {plainly}", kind)
    if plainly == "any room":
        return Choices(drop=["room"])
    need = wish_in(turn, plainly, kind)
    is_a_list = need is not None and _how_many(need) > 1
    return None if is_a_list else need  # one hint does not bear out several needs


def _other_currency(turn: Turn[Hotels]) -> Doubt | None:
    """A restatement leaves out the "euros" of "120 euros", which the grammar would ask about."""
    for amount in islice(_AMOUNT.finditer(turn.text), MOST_AMOUNTS):
        doubt = first(Doubt, turn.services.language.read(f"under {amount[0]}", guest.scene_of(turn)).acts)
        if doubt and doubt.kind == "currency":
            return doubt
    return None


def _how_many(need: Choices) -> int:
    places = [miles for miles in (need.airport_miles, need.center_miles) if miles]
    return len([*(need.amenities or ()), *(need.any_amenities or ()), *places])


def _budget(turn: Turn[Hotels], pointer: Pointer) -> str:
    """A sentence for the grammar."""
    _, quote, plainly = pointer
    if plainly == "no limit":
        return "" if numbers_in(quote) else "any budget"  # words with a figure lift no limit
    if change := re.fullmatch(r"([0-9]{1,7}) (more|less)", plainly):
        limit = guest.scene_of(turn).budget
        return f"under {limit + int(change[1]) * (1 if change[2] == 'more' else -1)}" if limit else ""
    if plainly.endswith(" in total") and not _OF_THE_STAY.search(turn.text.casefold()):
        plainly = f"under {plainly.removesuffix(' in total')}"
    figure, largest = max(numbers_in(plainly), default=0), max(numbers_in(quote), default=0)
    if 0 < figure < LEAST_PRICE <= largest:  # of "600 for three nights", a model may give the 3
        return re.sub("[0-9.]+", str(largest), plainly)
    return plainly


def _headcount(turn: Turn[Hotels], plainly: str) -> int:
    """Models miscount, so they list the people ("me, wife, 2 sons") or give the change ("1 fewer"). 0 if unclear."""
    if change := re.match(r"([0-9]{1,3}) (more|fewer|less)\b", plainly):
        return (guest.scene_of(turn).guests or 1) + int(change[1]) * (1 if change[2] == "more" else -1)
    members = [member.strip() for member in re.split(r"[,+&]|\band\b", plainly.casefold())]
    counts = [_count(member) for member in members if member and not _is_a_pet(turn, member)]
    is_of_others = len(counts) == 1 and not re.match(r"\d|(?:just |only )?(?:me|myself|solo|alone)\b", plainly)
    return 0 if is_of_others or not all(counts) else sum(counts)


def _is_a_pet(turn: Turn[Hotels], member: str) -> bool:
    need = wish_in(turn, member.lstrip("0123456789 "), "needs")
    return bool(need and need.amenities)


def _count(member: str) -> int:
    """How many people the words stand for, or 0 if they do not say, as with "the kids"."""
    if numbers := numbers_in(member):
        return int(numbers[0]) * (2 if "couples" in member else 1)
    if _PAIRS.search(member):
        return 2
    return 0 if re.search(r"(?:[^su]s|children|family|people|\bus|\bwe)$", member) else 1
