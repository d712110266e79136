"""Tells a question from a request or a wish that has the same form, such as "can I get a suite?"."""

from chat_fn.flows.hotel.language.phrasing import Phrasing
from chat_fn.flows.hotel.meaning import Scene
from chat_fn.grammar.tokens import Token, has

_BRAND_TAGS = ("AMENITY", "ROOM", "PLACE", "AREA", "CITY")
_ASKED_FOR_WISHES = ("amenities", "room", "distances", "budget", "change")
_SLIPS = {"hw": "how", "wat": "what", "wht": "what", "dose": "does", "hav": "have", "r": "are", "ther": "there"}

# These patterns read an outline.
_PHRASING = Phrasing(
    # The form of a question
    START=r"^|(?:[,.;:!?(-]|and|but|so|also|ok|oh|hi|hello|hey|please|wait|actually|then|yes|no|sorry|thanks|great|"
    r"btw|way|question|um|hmm|well) ",
    WH=r"what(?! (?:i|we) |ever), which(?! (?:would|will|is) (?:be|fine|ok|great|good|why)), how, why(?! not$), "
    r"who, whose, "
    "(?:from|at|by|until|up to|for|in) (?:what|when|how)(?! (?:i|we|you) ), whereabouts, "
    "(?:in|at|on) which(?! case), "
    "(?:when|where)(?! (?:i|we|possible|you|they|there) )",
    SUBJECT=r"i|we|you|it|they|there|this|that|these|those|the|my|our|your|any\w*|all|both|either|hotel|number|"
    r"_\w+|\d+|kids|children|guests|someone",
    VERB_FIRST=r"(?:is|are|does)(?! (?:not|fine|ok|good|important|necessary)\b), "
    r"(?:do(?! (?:it|that|this)\b)|did|can|could|will|would|should|may(?! \d)|am|was) SUBJECT, "
    "(?:is|are|does) not (?:it|there|that|the), "
    r"(?:has|have) (?:i|we|you|it|they|the \w+|my \w+|_name|\d+) (?:got|been|gone|booked|a|an|any|_\w+)",
    INDIRECT="(?:assume|presume|i trust|i take it) ~ _amenity, "
    "tell (?:me|us), let (?:me|us) know, (?:to|you|please) (?:know|ask), find out, wonder(?:ing|ed|s)?, "
    "curious, (?:check|confirm|see|ask|asks|asking|asked|make sure|idea|know) (?:if|whether), double check, "
    "remind me, explain, ^whether, (?:making sure|confirm) ~ _amenity, _amenity (?:\\w+ )?right$, "
    "describe, (?:info|information|details|more) (?:on|about), (?:questions?|enquire|inquire) (?:on|about|regarding)",
    CONDITIONAL=r"(?:_name|(?<!\$ )\d\d?|(?:book|take) (?:it|that)) (?:only )?if (?:it|they|there) ~ _amenity",
    QUESTION=r"START(?:WH|VERB_FIRST), INDIRECT, (?:is|are) there(?!$), _amenity (?:\w+ )?(?:is|are) there, "
    r"do (?:you|they) (?:have|allow|offer), "
    r"does (?:it|the|this|that), how (?:much|far), what time, (?:right|correct|is not it) \?, "
    r"any chance (?:it|they|there|that), CONDITIONAL, _amenity (?:\w+ )?or (?:not|nah|no)(?= \?|$), "
    r"check (?:in|out) (?:is )?when, "
    r"(?:allowed|included|permitted|available|possible|free|have|has|there is) ~ \?",
    ONLY_ASKED=r"(?<!my )(?<!mail )(?<!email )address, (?<!a )(?:\w+ )?polic(?:y|ies)(?! \w), check (?:in|out) times?, "
    r"(?:opening|_amenity) (?:hours|times), ^(?:more )?(?:details|info|information), if ~ refundable, "
    r"(?:price|cost|total) (?:of|for|at) (?:_name|hotel \d+|number|\d\d?$)",
    INDIFFERENT="not (?:really )?(?:care|mind|matter|bothered|fussed|worried), no matter",
    # What has that form, and steers the search
    MAY="(?:(?:can|could|may|shall) (?:i|we|you)|(?:would|will) you|possible (?:for (?:me|us|you) )?to|able to|"
    "(?:if|chance) (?:i|we|you) (?:can|could)|how (?:do|can) (?:i|we))"
    "(?: (?:please|just|also|maybe|possibly|perhaps|kindly|still|actually|now)){0,2}",
    STEER="book, reserve, make(?! sure), change, switch, swap, move, push, shift, extend, shorten, add, drop, remove, "
    "skip, forget, search, find(?! out| the address), look, sort, order (?:them|by), rank, filter, narrow, widen, "
    "cut, trim, limit, restrict, "
    "raise, lower, increase, try, pick(?! me| us| up), choose, put, set, keep(?! (?:the|my|our) (?:room|car|bags)), "
    "go (?:with|for|back|up|ahead|cheaper|lower|higher), start, help, list, include, update, upgrade, note, pass, "
    "request, cancel (?:the )?_amenity, check (?:for|availability), attempt",
    OBTAIN=r"get(?! to| from| there| in| into), have, do(?! (?:\w+ )?(?:\w+ )?check), take, give, provide, show, see, "
    r"recommend(?! \?|$), suggest(?! \?|$), stay, come",
    LODGING="rooms?(?! (?:for (?:a|an|my|our) (?:cot|crib|extra)|types?|rates?|prices?)), hotels?, guesthouses?, "
    r"accommodations?, lodging, availability, vacanc(?:y|ies), options(?! for), ones, space for \d+, "
    r"(?:any|some)(?:thing|where)(?! (?:_amenity|to (?!stay)\w+|(?:i|we) (?:can|should|need)|for (?:the )?kids)), "
    r"places?(?! (?:_amenity|to (?!stay)\w+)), (?:cheaper|closer|bigger|better|nicer|different) (?:1|option), "
    "1 (?:with|that|near|under)",
    SHARED_ROOM="(?:ski|boot|drying|luggage|laundry|games?|play|storage|bike|steam|prayer|locker|changing) rooms?",
    DESCRIBED=r"(?:(?!(?:the|in|into|at|to|for|on|this|that|your|my|our|of|from|_amenity (?:and|or)) )\S+ ){0,5}",
    SEEKING=r"(?:you (?:\w+ )?(?:have|got|do|offer)|(?:is|are) there(?: be)?|there (?:is|are)|^got|"
    "^any) DESCRIBED(?:LODGING), what (?:else )?(?:do|have) you (?:have|got)(?! (?:for|in|on) _amenity), "
    "what (?:else )?you have, what (?:else )?is (?:available|left)(?! for _amenity| at), "
    "which hotels are in _city, "
    "what (?:hotels|guesthouses|places|rooms|options|availability) (?:do you|are|is), know of any, any left, "
    "(?:rooms?|anything|something) (?:still )?(?:available|free|left), any (?:more|others?|cheaper)(?! [a-z]), "
    "^what else(?! does), what are (?:my|the|our) (?:other )?options(?! for), compare, differences?, "
    r"(?:can|could) (?:it|that|the (?:room|hotel)) be (?:a|an|near|close|in|under|for|_\w+), chance of (?:a )?_room, "
    r"(?:is|would|will) (?:\$ )?\d\d+ ~ (?:enough|possible|ok|work|doable|realistic), "
    r"(?:is|are) \d rooms, "
    "(?:can|could) ~ (?:my|the) budget, (?:days?|nights?|weeks?) (?:earlier|later|early|longer|sooner)",
    WHICH_ROOMS=r"(?:what|which) rooms (?:do you (?:have|offer)|have you got)(?= \?|$)",
    SUGGESTING="(?:how|what) about, what if (?:i|we) (?:stay|come|came|go|went|do(?! not)|make|made|try|drop|raise)",
    CHECKING=r"[,.-] (?:is|would|will|does) that (?:be )?(?:ok|alright|all right|possible|work|enough|doable|fine)",
    WISHING=r"(?:i|we) (?:\w+ )?(?:want|need|like|prefer), looking, with, under, maybe, instead, cheap\w*, LODGING",
    DATED=r"\d+th(?! (?:floor|1|hotel|option|place)), \d+ (?:more )?(?:nights?|days?|weeks?), weekend, "
    r"next (?:week|month), \d+ / \d+",
)


def outline(tokens: list[Token]) -> str:
    """The words, with numbers as digits, and the brand's own as _amenity, _room, _place, _area and _name."""
    return " ".join(map(_outlined, tokens))


def is_worded_as_question(said: str) -> bool:
    return _PHRASING.find("QUESTION", said)


def may_ask(said: str, scene: Scene) -> bool:
    """Whether an outline has the form of a question. "breakfast?" has, unless it answers "which amenities?"."""
    says = _PHRASING.about(said)
    if says("INDIFFERENT"):
        return False
    if says("QUESTION") or (scene.asked == "confirm" and says("^any _amenity")):
        return True
    is_fragment = says("ONLY_ASKED") or ("?" in said and scene.asked not in _ASKED_FOR_WISHES)
    return is_fragment and not says("WISHING")


def steers_search(said: str, scene: Scene, *, has_topic: bool) -> bool:
    """Whether what has the form of a question is a request or a wish."""
    says = _PHRASING.about(said)
    if says("SUGGESTING"):
        is_follow_up = has_topic and bool(scene.hotels) and not says(r"_room, _place, WISHING, \d+")
        return not is_follow_up
    if says(r"how much, what time, how far, (?:change|move|cancel) ~ (?:later|afterwards) \?") and not says("compare"):
        return False
    if says("(?:you|they|it) have ~ smok(?:e|ing), SHARED_ROOM"):
        return False  # no search can find a room to smoke in, or one for skis
    if says("WHICH_ROOMS"):
        return False  # with no wish after it, this asks for the room types
    if says("(?:you have|you got|is there|are there) DESCRIBED(?:_room) (?:room )?instead"):
        return True
    if says("SEEKING") or (says("CHECKING") and (says(r"\d+, _room") or not has_topic)):
        return True
    if says("MAY STEER"):
        return not says(r"(?:book|reserve|find) (?:a )?_amenity(?! \w*(?:room|hotel|place))")
    if says("MAY OBTAIN"):
        is_added = says("too, as well, instead, also") or scene.asked in (*_ASKED_FOR_WISHES, "search")
        is_for_search = says(
            r"OBTAIN DESCRIBED(?:LODGING|_room|_name|\d+|list), (?:show|see) ~ (?:list|more|them|ones|hotels)"
        )
        is_unknown_thing = says(r"(?:get|have) (?:a|an|any) (?:discount|deal|refund|receipt|upgrade)")
        return is_for_search or (is_added and says("_amenity")) or not (has_topic or is_unknown_thing)
    is_of_no_hotel = scene.discussed is None and not says("_name")
    return is_of_no_hotel and says(r"(?:you have|you got|is there|are there) DESCRIBED(?:_room)(?! (?:at|in) [\dhn])")


def is_dated(said: str, tokens: list[Token]) -> bool:
    says = _PHRASING.about(said)
    dated = [token for token in tokens if token.word != "may" or not says("may (?:i|we)")]
    return has(dated, "MONTH WEEKDAY SOON HOLIDAY") or says("DATED")


def _outlined(token: Token) -> str:
    if has([token], "NAME HOTEL_ID"):
        return "_name"
    if "smok" in token.word:
        return "nonsmoking" if "AMENITY" in token.tags else "smoking"
    if "ROOM" in token.tags and token.word.endswith(" rooms"):
        return "_room rooms"
    brands = (f"_{tag.lower()}" for tag in _BRAND_TAGS if tag in token.tags)
    return next(brands, _SLIPS.get(token.word, token.word))
