"""What a guest wants done about a booking that was made earlier."""

import re
from functools import cache
from typing import Literal

from chat_fn.flows.hotel.codes import codes_in, has_broken_code
from chat_fn.flows.hotel.language.chatter import is_idle
from chat_fn.flows.hotel.language.phrasing import Phrasing
from chat_fn.flows.hotel.language.vocabulary import THINGS
from chat_fn.flows.hotel.meaning import Booked, Doubt, Scene
from chat_fn.grammar import consent
from chat_fn.grammar.spelling import Speller
from chat_fn.grammar.tokens import words

Wants = Literal["see", "cancel", "change", "code"]

# Most messages hold none of these, and are passed over at once.
_CUES = (
    r"(?i)can[cs]|cacn|cnac|bo+k+(?:i|ed|n)|re[sz]+[ea]?r?v|confirmation|code|reference"
    r"|(?:my|our|the) (?:\w+ )?(?:stay|room|res\b)|did (?:i|we) book|already"
    r"|(?:not|n.?t|longer|unable) [\w ]{0,24}(?:make it|com(?:e|ing))|\boff\b"
)
_SLIPS = {"cansel": "cancel", "resv": "reservation", "changed": "changed"}

_PHRASING = Phrasing(
    # Naming a booking
    BOOKING="bookings?, reservations?, res, (?<=my )(?:book|reserve)",
    KIND="(?:(?!new |first |next )[a-z]+ ){0,2}",
    MINE="(?:my|our) KIND(?:BOOKING)",
    THE="(?:the|this|that|a|an) KIND(?:BOOKING)",
    STAY="(?:my|our|the|that) KIND(?:stay|room|trip|hotel|visit)",
    WE="(?<!can )(?<!could )(?<!may )(?<!have )(?<!am )(?<!are )(?:i|we)"
    "(?: (?:already|do|currently|still|also|have|had|just|recently|am|are)){0,2}",
    EARLIER=r"(?:existing|previous|earlier|upcoming|original) (?:\w+ )?(?:BOOKING|stay), "
    "WE (?:have|got|made|hold) (?:already )?(?:a|an|one|two) KIND(?:BOOKING), ^(?:have|got|made) a BOOKING, "
    "WE (?:booked|reserved), "
    "(?:BOOKING) (?:that |which )?WE (?:made|have(?! to)), already (?:booked|reserved|have a room), "
    "WE (?:have|got) a (?:room (?:booked|reserved)|(?:confirmation|booking) (?:code|number|reference))",
    NEW="(?:make|making|need|want|like|get|start|place|complete|finish|finalize|do) (?:a|an|my|our|the|another) "
    "(?:(?:hotel|room|quick) )?BOOKING, new BOOKING, book (?:another|again|a|an)",
    OTHER_THING="flights?, tickets?, dinner, restaurant, table, car, train, tour, concert, show, parking, breakfast",
    ELSEWHERE=r"(?<!my )OTHER_THING (?:BOOKING|booked), (?:booked|reserved) (?:\w+ )?OTHER_THING, "
    r"BOOKING for (?:the )?OTHER_THING, (?:am|are|about|with) booking, had to cancel, "
    r"(?<!my )(?<!our )(?<!the )booking (?:a|an|for my), "
    r"(?:flight|hotel|airbnb|host|they) (?:\w+ ){0,2}cancell?ed, my (?:other|last) BOOKING (?:fell|was), "
    r"(?:not|never) (?:\w+ )?(?:(?:have|got|made) (?:a|any) BOOKING|booked), (?:room|that|which) (?:i|we) can \w+, "
    "(?:booked|reserved) (?:with you |here )?(?:before|in the past|last (?:year|time|spring|summer|fall|winter))",
    # What is wanted of it
    CANCEL="cancel(?:l?ing|l?ed|l)?, call(?:ed)? (?:it )?off, (?:a|request) cancell?ation(?! polic| fee), "
    "cancell?ation (?:of|please), (?<=booking )cancell?ation, (?<=reservation )cancell?ation",
    DISCARD="delete, remove, drop, scrap, scratch, trash, ditch, kill, nix, void, undo, erase, clear, revoke, annul, "
    "withdraw, terminate, end, stop, forget(?: about)?, get rid of, (?:get|back|pull) out of, give up, release, axe, "
    "bin, dump, junk",
    # During a search, the same words only drop the room type.
    SCRAP_IT=r"(?:scrap|scratch|trash|ditch|kill|nix|axe|bin|dump|junk|drop|get rid of) (?:the|my|our|that) "
    r"(?:whole )?(?:rooms?|stay|trip|thing)(?= \W| please| then| now| thanks| for (?:me|us)|$)",
    UNWANTED="(?:not|no longer) (?:be |going to )?(?:need|want|requir|us)(?:e|ing)? "
    "(?:MINE|THE|(?:the|my|our) room(?! to)|it any ?more), (?:no|no more|not in) need (?:for|of) (?:MINE|THE), "
    "(?:not|no longer|unable to) (?:be able to |going to )?(?:make (?:it|MINE|THE|STAY)|come|(?:be )?coming|travel)"
    r"(?! (?:\w+ )?(?:until|before|by|in time)), BOOKING ~ (?:not|no longer) (?:be )?(?:needed|necessary|required), "
    "(?:delete|scrap|void) it, take (?:MINE|THE) off",
    STAYING_AWAY="(?:(?:not|no longer|unable to) (?:be able to |going to )?(?:make it|come|(?:be )?coming)|"
    r"call(?:ed)? STAY off|trip (?:is|has been called) off)(?: after all| any ?more| now)?(?= [.,!]|$)",
    CHANGE=r"chang(?:e|es|ed|ing), amend\w*, modif\w+, alter(?:ing|ations?)?, updat(?:e|ing), edit, adjust\w*, "
    r"mov(?:e|ed|ing), re ?schedul\w+, re ?book, re ?arrange, postpone, push, shift, bring ~ forward, extend\w*, "
    r"shorten, upgrad\w+, downgrade, switch, swap, correct (?:the|my|a), fix, revise, add(?:ing)?, remove, reduce, "
    "increase, mistake, wrong, (?:extra|another|more) (?:night|day)s?, stay longer, instead, "
    "(?:different|bigger|larger|smaller) (?:room|dates?)",
    A_PART="CANCEL (?:dates?|search|filters?|budget|breakfast|parking|wifi|pool|gym|shuttle), "
    r"CANCEL (?:the|my|our) (?!KIND(?:BOOKING|stay|room|trip|hotel|visit|thing|one)\b)\w+, "
    r"CANCEL (?:\w+ ){1,2}nights?, "
    r"(?:CANCEL|DISCARD) (?:(?:one|two|\d) (?:of (?:the|my|our) )?|a |the (?:second|third|other|extra) )rooms?",
    MOVE_IT=r"^(?:(?:no|please|just|,) )*move (?:it|that one|the (?:first|other)(?: one)?)(?: instead| please| \W)*$",
    PARTS="dates?, name, e ?mail, phone, room, make, how, possible, way, made, number",
    SEE="see, view, show, check(?! in| out)(?: on)?, look(?:ing)? (?:up|at), lookup, pull up, retrieve, manage, "
    "status, details, review, verify, access, make sure",
    CODE="code, confirmation, reference, BOOKING (?:number|ref)",
    LOST=r"(?:lost|forgot\w*|misplaced|deleted|no idea|resend|what (?:is|was) my|(?:not|never) (?:\w+ )?"
    "(?:have|find|remember|know|get|got|received?|see)) ~ CODE, CODE ~ (?:lost|missing|gone|never (?:came|arrived))",
    NOT_OURS="(?:promo|discount|zip|post|area|coupon|wifi|dress) code",
    # How it is put
    NEGATED="(?:not|never|no need to|without|rather than|instead of) (?:(?:want|wish|need|mean|trying|going|like|to|"
    "you|have|ask|asking|looking|be|it|please|really|actually|MINE|THE) ){0,4}(?:CANCEL|DISCARD|CHANGE)",
    TERMS="polic(?:y|ies), terms, fees?, penalty, charged?, cost, for free, free (?:to|of|CANCEL), refundable, "
    "deadline, what (?:if|happens), (?:if|in case) (?:i|we|my|our|plans|something|needed|necessary)(?! can| could), "
    r"(?:until|by) when, how (?:late|long), when can, afterwards, any ?time, will (?:i|we) be able, "
    r"(?<!day )(?<!days )(?<!night )(?<!nights )(?<!week )(?<!weeks )(?<!month )later(?: on)?(?= \?|$)",
    STATUS=r"(?:^|(?:[,.!?]|so|and|but) )"
    r"(?:(?:is|was|has|have (?:you|i|we))(?! it possible| there) ~ cancell?ed|did \w+ cancel|is MINE still)",
    CONDITION=r"(?:if|in case|should) (?:i|we) (?!can |could )(?:\w+ ){0,3}(?:CANCEL|CHANGE)",
    ORDER="(?:need|want|have|like) to (?:CANCEL|CHANGE), ^(?:please )?(?:CANCEL|CHANGE) (?:MINE|THE|it)",
    BARE_CANCEL=r"(?:^|[,.!] |(?:please|just|yes|no|ok|actually|so|then|(?:can|could) you|how (?:do|can) i|"
    r"(?:want|need|like|have|wish|got) to|gotta|must|and|us) )cancel(?: it| everything)?"
    r"(?: please| thanks| now| then)?(?: \W|$)",
)


def read_booked(text: str, scene: Scene) -> Booked | Doubt | None:
    if codes := codes_in(text):
        return _about_codes(text, codes)
    if has_broken_code(text):
        return Doubt("code")
    if scene.knows_booking and scene.asked == "confirm" and _PHRASING.find("MOVE_IT", _mended(text)):
        return Booked("change")
    if not (scene.has_booking or scene.asked == "code" or re.search(_CUES, text)):
        return None
    wants = _wants(_mended(text), scene)
    # Only `consent` reads the yes to a read-back.
    if wants == "cancel" and scene.asked == "cancel":
        return None
    if wants == "change" and scene.asked == "confirm" and scene.has_booking and consent(text, "change", THINGS):
        return None
    return Booked(wants) if wants else None


def only_names_a_change(text: str) -> bool:
    """Whether words ask for a change, and say nothing of what it is to."""
    return is_idle(_PHRASING.without("EARLIER, MINE, THE, STAY, BOOKING, CHANGE, CODE, PARTS", _mended(text)))


def _wants(said: str, scene: Scene) -> Wants | None:
    if _has_lost_code(said, scene):
        return "code"
    if not (scene.check_in or scene.hotels) and _PHRASING.find("(?:what|which|where|when) ~ did (?:i|we) book", said):
        return "see"
    said = _PHRASING.without("ELSEWHERE", said)
    says = _PHRASING.about(said)
    is_known = says("EARLIER") or (scene.knows_booking and says("MINE")) or scene.has_booking or scene.asked == "code"
    # While a search is under way, "the booking" is the one being made.
    is_searching = not is_known and bool(scene.check_in or scene.hotels)
    is_named = is_known or says(
        "MINE" if is_searching else "MINE, THE, (?:CANCEL|CHANGE) BOOKING, BOOKING (?:CANCEL|CHANGE), (?:my|our) stay"
    )

    if is_named and says("STATUS"):
        return "see"
    action = _action(said, is_booked=scene.has_booking)
    if action and _asks_of_terms(said):
        return None
    if action == "cancel" and scene.asked == "confirm" and not is_known:
        return "cancel" if is_named and not says("(?:can|could|may) (?:i|we), able to, possible") else None
    if action == "cancel":
        is_aimed = says("BARE_CANCEL, (?:CANCEL|DISCARD|needing) (?:THE|STAY|BOOKING), STAY cancell?ed")
        is_aimed = is_aimed or (not is_searching and says("(?:will not|no longer) (?:be )?need(?:ing)? STAY"))
        is_aimed = is_aimed or (scene.asked in (None, "area") and not is_searching and says("STAYING_AWAY"))
        return "cancel" if is_named or is_aimed else None
    if says("NEW") and not says("EARLIER"):
        return None
    if action == "change":
        has_new_value = says(r"\d+\w*, to (?:a|an|the|two|three|four), add, instead, name")
        is_moved = says("(?:move|reschedule) MINE")
        return "change" if is_moved or (is_named and not (is_searching and has_new_value)) else None
    if says("EARLIER"):
        return None if says("(?:need|want|looking for|like) ~ (?:room|hotel|place)") else "see"
    is_sought = says(
        r"(?:SEE|find|open|where|when|about|regarding|with) ~ MINE, ^(?:what is )?MINE(?: please)?(?: \W)?$"
    )
    is_sought = is_sought or (not is_searching and says("SEE (?:THE|BOOKING), BOOKING (?:status|details)"))
    return "see" if is_sought else None


def _has_lost_code(said: str, scene: Scene) -> bool:
    says = _PHRASING.about(said)
    if scene.asked == "code":
        return says(r"lost, forgot\w*, (?:not|never) (?:have|find|remember|know|got|get), no idea, no code")
    return says("LOST") and not says("NOT_OURS")


def _asks_of_terms(said: str) -> bool:
    says = _PHRASING.about(said)
    return says("CONDITION") or (says("TERMS") and not says("ORDER"))


def _action(said: str, *, is_booked: bool = True) -> Wants | None:
    aside = "NEGATED, changed? (?:my|our) minds?, change of plans?, plans (?:have )?changed"
    says = _PHRASING.about(_PHRASING.without(aside, said))
    if says("A_PART"):
        return "change"
    if says("CANCEL, DISCARD (?:MINE|THE|BOOKING), (?:release|give up|(?:get|back|pull) out of) STAY"):
        return "cancel"
    if says("CHANGE"):
        return "change"
    return "cancel" if says("UNWANTED, STAYING_AWAY") or (is_booked and says("SCRAP_IT")) else None


def _about_codes(text: str, codes: list[tuple[str, int, int]]) -> Booked | Doubt:
    """Each code goes with the words that lead up to it, so "keep A and cancel B" is about B."""
    for _, start, end in codes:  # a code's own letters may look like words
        text = text[:start] + "it".ljust(end - start) + text[end:]
    if len({code for code, _, _ in codes}) == 1:
        said = _mended(text)
        action = None if _asks_of_terms(said) or _PHRASING.find("STATUS", said) else _action(said)
        return Booked(action or "see", codes[0][0])
    starts = [0, *(end for _, _, end in codes)]
    leads = [_mended(text[start:end]) for start, (_, end, _) in zip(starts, codes, strict=False)]
    actions = [_action(lead) for lead in leads]
    meant = [Booked(action, code) for action, (code, _, _) in zip(actions, codes, strict=True) if action]
    kept = [
        lead for lead, action in zip(leads, actions, strict=True) if not action and _PHRASING.find("keep, not", lead)
    ]
    return meant[0] if len(meant) == 1 and len(kept) == len(codes) - 1 else Doubt("which_code")


def _mended(text: str) -> str:
    return " ".join(_SLIPS.get(word) or _speller().meant(word) or word for word in words(text))


@cache
def _speller() -> Speller:
    return Speller(["reservation", "booking", "cancel", "confirmation", "change", "amend"])
