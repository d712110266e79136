"""The rest of a message about an earlier booking: what it should change to, or a wish for another one."""

import re
from collections.abc import Callable
from dataclasses import replace

from chat_fn.flows.hotel.codes import codes_in, without_codes
from chat_fn.flows.hotel.language.bookings import only_names_a_change
from chat_fn.flows.hotel.language.phrasing import Phrasing, standard
from chat_fn.flows.hotel.meaning import Act, Booked, Choices, Contact, Doubt, Request, Say, Scene, Understanding

Reader = Callable[[str, Scene], Understanding]

_PHRASING = Phrasing(
    THING="rooms?, hotels?, bookings?, reservations?, stay, trip, place",
    FURTHER="(?:another|second|2nd|next|other|new|separate|one more|1 more) (?:hotel )?THING, "
    r"book (?:another|again|one more)(?: one)?(?! \w* ?(?:night|day)s?), new search",
    # "My other room was noisy" asks for none.
    ASKED_FOR=r"(?:^|[,.!] )(?:(?:ORDERING) ){0,8}FURTHER(?! was| to (?!stay)), "
    "(?:need|want|like|book|get) (?:a )?FURTHER",
    SOUGHT="(?:need|want|like|book|reserve|find(?: me| us)?|looking for|get) (?:a|an) (?:hotel )?THING",
    CHANGING=r"add\w*, chang\w+, mov\w+, switch, swap, cancel\w*, drop, remove, instead, extend\w*, not, lost, "
    "same BOOKING, (?:to|on|in) (?:my|our|the|this|that) BOOKING",
    BOOKING="booking, reservation",
    MOVING=r"mov\w+, shift, push, postpone, re ?schedul\w+",
    ONE_END=r"check(?:ing)? (?:in|out), arriv\w+, start, first night",
    ASKING="^(?:is|are|does|what|which|how much|where|when|why)",
    ORDERING="now, next, then, and, also, too, as well, please, book, make, do, start, let us, for, the, a, i, we, "
    "can, could, you, need, want, would, like, to, ok, thanks, great, same dates",
)


def with_details(booked: Booked | Doubt, text: str, scene: Scene, read: Reader) -> Understanding:
    """The act, with what goes with it: the new terms of a change, the address for a lost code, or the dates meant."""
    if not isinstance(booked, Booked):
        return Understanding((booked,))
    text = without_codes(text)
    if booked.wants == "cancel":  # the word itself would cast doubt on the dates that follow it
        text = re.sub(r"(?i)\bcancel\w*(?: it)?", "", text)
    rest = read(text, replace(scene, asked="amend", hotels={}, shown=(), discussed=None))
    if booked.wants == "see" and any(isinstance(act, Request) and act.can_pass_on for act in rest.acts):
        booked = replace(booked, wants="change")  # a note is added to it
    acts: tuple[Act, ...] = (booked, *(act for act in rest.acts if act == Say("person")))
    if booked.wants == "code":
        return Understanding((*acts, *(act for act in rest.acts if isinstance(act, Contact) and act.email)))
    if booked.wants != "change":
        stays = (act for act in rest.acts if isinstance(act, Choices) and act.check_in and act.check_out)
        return Understanding((*acts, *(Choices(check_in=it.check_in, check_out=it.check_out) for it in stays)))
    details = [_moved(act, text, scene) for act in rest.acts if isinstance(act, Choices | Contact | Request | Doubt)]
    if not scene.has_booking:  # "a week later" has no meaning until the booking is found and this is read again
        return Understanding((*acts, *(act for act in details if not isinstance(act, Doubt))))
    return Understanding((*acts, *details), tuple(run for run in rest.unread if not only_names_a_change(run)))


def _moved(act: Act, text: str, scene: Scene) -> Act:
    """A stay that is moved to one date keeps its length, unless only its check-in is moved."""
    if not (isinstance(act, Choices) and act.check_in) or act.check_out or act.nights:
        return act
    says = _PHRASING.about(standard(text))
    return act.model_copy(update={"nights": scene.nights}) if says("MOVING") and not says("ONE_END") else act


def read_another(text: str, scene: Scene, read: Reader) -> Understanding | None:
    """A wish for a further booking, as in "now the second room please", with whatever else is said of it."""
    says = _PHRASING.about(standard(text))
    if not says("ASKED_FOR, SOUGHT") or says("CHANGING, ASKING") or codes_in(text):
        return None
    rest = read(text, replace(scene, asked=None, has_booking=False))
    acts = [act for act in rest.acts if not isinstance(act, Say)]
    wishes = next((act for act in acts if isinstance(act, Choices)), None)
    is_another_stay = says("FURTHER") or (wishes and (wishes.check_in or wishes.city))
    if not is_another_stay and (acts or rest.unread):
        return None  # "I need a room with a cot" is about the booking that there is
    if wishes and says("FURTHER") and not says("rooms"):  # the further room is not counted with those booked
        acts.remove(wishes)
        fields = {name: getattr(wishes, name) for name in wishes.model_fields_set - {"rooms"}}
        acts += [Choices.model_construct(**fields)] if fields else []
    unread = [
        run for run in rest.unread if any(map(str.isalnum, _PHRASING.without("FURTHER, ORDERING", standard(run))))
    ]
    return Understanding((Say("another"), *acts), tuple(unread))
