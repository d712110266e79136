"""Which pieces of a clause are wishes. A date, a number or an amenity may also stand in a remark, or be denied."""

from chat_fn.flows.hotel.language.amounts import FARTHEST
from chat_fn.flows.hotel.language.parties import PARTY_TAGS
from chat_fn.flows.hotel.language.wishes import HARMLESS, PIECES
from chat_fn.flows.hotel.meaning import Scene
from chat_fn.grammar.stays import STAY_TAGS
from chat_fn.grammar.tokens import Token, has, only

GLUE = f"{HARMLESS} ASKING LEAVE ENQUIRING IT WANT THING BOOK LABEL WISHING SHOW WHO more better"
DATED = "DATE SPAN ARRIVAL DEPARTURE"
REACH = 6  # how many words back a "with" or a "need" is looked for

_DENIAL = "NOT no NO REMOVE INDIFFERENT UNCLEAR HEDGE"
_BESIDE = "or than past per each OVER UNDER"  # these bend only the piece that they touch
_BESIDE_A_DATE = "before after by last"
_LODGING = (
    "THING LODGING BOOK ARRIVE LEAVE stay staying go be_there need ROOM ROOMS CITY travel traveling travelling trip"
)
_TELLER = "I i_do my our his her he she they you WHO is are am"  # these make a sentence of a few words
_FAINT = "has have having get be with where after something anything somewhere"  # as common in a story as in a wish
_ANSWERS: dict[str | None, str] = {
    "city": "CITY",
    "budget": "AMOUNT",
    "room": "ROOM",
    "amenities": "AMENITY",
    "distances": "NEAR SITE",
}


def is_denied(tokens: list[Token]) -> bool:
    """Whether a clause holds a negation, a condition or a past tense that no rule accounts for."""
    return has(tokens, _DENIAL)


def trusted(tokens: list[Token], scene: Scene) -> list[Token]:
    """The pieces of a clause that is not denied, less those that stand in a remark or beside a word that bends them."""
    is_plain = only(tokens, f"{PIECES} {GLUE} CLOCK") and not has(tokens, "OCCASION")
    are_asked = not (scene.check_in and (scene.check_out or scene.nights))
    # "My husband will leave on the 13th" does not end the stay.
    is_of_one_guest = not are_asked and has(tokens[:2], "WHO") and not has(tokens, "SPAN")
    dates_hold = not is_of_one_guest and (is_plain or _dates_hold(tokens, are_asked=are_asked))
    kept = []
    for at, token in enumerate(tokens):
        before, after = tokens[max(0, at - REACH) : at], tokens[at + 1 : at + 3]
        if not has([token], PIECES) or _is_bent(before, token, after):
            continue
        if "IMPLIED" in token.tags and not is_plain and not has(before[-2:], "LEAVE stay staying THING"):
            continue  # "leave the truck somewhere overnight"
        if has([token], STAY_TAGS):
            if dates_hold and (are_asked or _moves_the_stay(before, token, tokens)):
                kept.append(token)
        elif is_plain or _holds(before, token, after, scene):
            kept.append(token)
    return kept


def trusted_in_a_reason(pieces: list[Token], tokens: list[Token], scene: Scene) -> list[Token]:
    """What explains a wish is mostly no second one: "breakfast, since restaurants are dear"."""
    if has(tokens, "WISHING SPAN"):
        return pieces
    remarks = f"NEAR SITE CHEAP ROOM AMENITY {DATED if scene.check_in else ''}"
    return [piece for piece in pieces if has([piece], "NEEDED") or not has([piece], remarks)]


def _is_bent(before: list[Token], piece: Token, after: list[Token]) -> bool:
    """As in "after May 5", "2 or 3 nights" and "$80 per person"."""
    touching = [token for token in before if not has([token], "ARTICLE on")][-1:]
    if has(touching, "TO"):
        return has(before[-2:], "AMOUNT")
    if (has([piece], DATED) and has(touching, _BESIDE_A_DATE)) or (has([piece], "LENGTH") and has(touching, "by")):
        return True
    if has([piece], f"{DATED} LENGTH") and has(after[:1], "before after") and not has([piece], "SPAN DURATION"):
        return True  # "the Wednesday before"
    if has(touching, "over") and has([piece], f"{DATED} DURATION"):
        return False  # "we're over for a week"
    is_a_threat = has(after[1:], "I there else they my no") and has([piece], "AMENITY ROOM AMOUNT")  # "or we riot"
    is_a_threat = is_a_threat or (has([piece], "AMOUNT") and has(after[1:], "UNKNOWN"))
    return has(touching, _BESIDE) or has(after[:1], "per each") or (has(after[:1], "or") and not is_a_threat)


def _dates_hold(tokens: list[Token], *, are_asked: bool) -> bool:
    """A lone date among other words is a check-in only if they speak of a stay, and not of "my wedding on May 5"."""
    if has(tokens, DATED) and has(tokens, "year YEAR AFTER_NEXT"):
        return False
    if has(tokens, "WEEKEND_OF") and has(tokens, "OCCASION"):
        return are_asked
    if has(tokens, f"SPAN LENGTH LONGER NEW_MONTH {_LODGING}"):
        return True
    is_of_another = has(tokens, "OCCASION WHO AMOUNT work my his her")
    is_an_end = has(tokens, "ARRIVAL DEPARTURE SHIFT") and not has(tokens, "OCCASION")
    return is_an_end or (are_asked and not is_of_another)


def _moves_the_stay(before: list[Token], piece: Token, tokens: list[Token]) -> bool:
    """Once there are dates, "the museum is closed May 6 to 7" leaves them alone."""
    is_a_change = has([piece], "ARRIVAL DEPARTURE SHIFT LONGER MONTHS_ON NEW_MONTH")
    is_of_the_stay = has(before[-2:], _LODGING) and not _strange(before[-1:])
    is_tied = is_of_the_stay or has(before, "CHANGE make_it shifted moved") or has(tokens, "instead")
    return is_a_change or is_tied or not _is_in_a_story(before, [])


def _strange(tokens: list[Token]) -> list[Token]:
    """The words that have no place in a wish, even if some phrase of the vocabulary holds them."""
    return [token for token in tokens if token.word and not has([token], f"{GLUE} {PIECES} {_TELLER} COUNT")]


def _is_in_a_story(before: list[Token], after: list[Token]) -> bool:
    """Whether unknown words lead up to a piece, and none of the others asks for it: "I run a restaurant"."""
    strange = _strange(before)
    is_told = len(strange) > 1 or (bool(strange) and has([*before, *after[:1]], _TELLER))
    asks = any(has([token], "WISHING REQUEST") and not has([token], _FAINT) for token in before)
    return is_told and not asks and not has(after, "PERK please")


def _holds(before: list[Token], piece: Token, after: list[Token], scene: Scene) -> bool:
    """Whether a piece that is no date is a wish, in a clause that has other words too."""
    describes = has(after[:1], "UNKNOWN OCCASION")  # "3 people recommended you", "a pool table"
    if has([piece], "NEEDED DROPPED"):
        return "NEEDED" in piece.tags or not describes  # "whichever costs peanuts" drops no budget
    if has([piece], PARTY_TAGS):
        is_introduced = has([piece], "JOINING FOR") or has(before[-2:], "for are is be being with that make_it")
        if "OURS" in piece.tags:  # "4 of us rolling up" is the party, and "2 of us are vegans" a part of it
            describes = has(after[:1], "is are have") and has(after[1:], "UNKNOWN")
        is_unasked = "PARTY" in piece.tags and "OURS" not in piece.tags and scene.asked != "guests"
        is_of_others = is_unasked and _is_in_a_story(before, after)
        return is_introduced or not (describes or is_of_others or (scene.guests and "PARTY" in piece.tags))
    if has([piece], "AMENITY ROOM") and has(after[:1], "is are seems") and has(after[1:], "UNKNOWN"):
        return _is_wished(before, [])  # an unknown verdict may go either way
    if has([piece], _ANSWERS.get(scene.asked, "")) and not describes and not has(before[-2:], "my our at near"):
        return True
    if has([piece], "CITY"):  # but not "we love Porto", nor "a nice hotel" where Nice is a city
        is_place = has(before[-1:], "in to for visit visiting") or not before or has(after[:1], "instead THING PLACE")
        return is_place and not has(after[:1], "is")
    if amount := piece.tags.get("AMOUNT"):
        if amount.high is None and amount.low and _strange([*before, *after]):
            return has(before[-2:], "WISHING") and not _strange(after)  # "over 200 makes me wince" is no minimum
        is_named = amount.nightly or amount.total or amount.places
        is_ours = scene.asked == "budget" or has(before, "PAYING") or not _is_in_a_story(before, after)
        is_limit = amount.bounded or (is_named and is_ours)
        has_a_unit = amount.unit or (amount.high or 0) > FARTHEST or not describes
        return (is_limit and has_a_unit) or _is_wished(before, after)
    if not has([piece], "AMENITY ROOM NEAR SITE SEARCH CHEAP") or _is_wished(before, after):
        return True
    if _is_in_a_story(before, after):
        return False
    if has([piece], "CHEAP"):
        return not has(before, "COMPARE")
    # Someone who names an amenity at a hotel's desk mostly wants it, unless it is part of a story.
    is_story = describes or has(before[-2:], "my our his her at near") or has(before, "OCCASION")
    is_of_a_known_one = has(before[-1:], "the that") and not has([*before, *after], "WISHING GOOD PERK")
    is_elsewhere = has([piece], "NEAR") and has([*before, *after], "WHO OTHERS MEETING live lives work works")
    return has([piece], "AMENITY ROOM NEAR") and not (is_story or is_of_a_known_one or is_elsewhere)


def _is_wished(before: list[Token], after: list[Token]) -> bool:
    """Whether words such as "with" or "is a must" tie the piece to the stay. One unknown word may describe it."""
    if has(after[:1], "OCCASION") or (has(after[:1], "UNKNOWN") and not has(before[-2:], "WISHING")):
        return False
    if has(after, "PERK THING please") or (only(before, "ARTICLE GOOD") and has(after[:1], "for would")):
        return True
    if has(before[-1:], "UNKNOWN"):
        before = before[:-1]
    for token in reversed(before):
        if has([token], f"WISHING THING {PIECES}"):
            return True
        if not has([token], GLUE) or has([token], "at near NEARBY"):
            return False
    return False
