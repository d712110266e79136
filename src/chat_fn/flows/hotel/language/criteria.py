"""What a message changes of the search."""

from collections.abc import Iterable
from typing import Any

from chat_fn.flows.hotel.language.amounts import AMOUNTS, MILES, MONEY, UNITS, Amount
from chat_fn.flows.hotel.language.needs import PARTY, ROOMS, party_in
from chat_fn.flows.hotel.meaning import Choices, Doubt, Meaning, Say, Scene
from chat_fn.grammar.consent import COURTESY
from chat_fn.grammar.dates import NoSuchDate, WrongWeekday
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.stays import STAY_TAGS, STAYS, Stay, read_stay
from chat_fn.grammar.tokens import Token, has, only, values

Fields = dict[str, Any]
Keys = tuple[str, ...]

LOWEST_BUDGET = 30  # "under 20", unasked and with no unit, is more likely miles
ASKED = {
    "budget": ["budget"],
    "room": ["room"],
    "amenities": ["amenities"],
    "distances": ["airport", "center"],
}


class Unclear(Exception):
    """The parts of a message conflict, or leave a doubt."""

    def __init__(self, doubt: Doubt | None = None) -> None:
        self.doubt = doubt


def _flat(groups: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(key for group in groups for key in group))


def _listed(items: list[object]) -> list[str]:
    return _flat(item for item in items if isinstance(item, tuple))


def _criteria(it: str | Keys) -> Keys:
    return it if isinstance(it, tuple) else tuple(ASKED.get(it, [it]))


_ITEMS = "AMENITY|ROOM|ARTICLE|free|access|room|or|nor"
_RULES = (
    *UNITS,
    *PARTY,
    *ROOMS,
    Rule("IDLE", "VERB IT today"),
    *STAYS,
    *AMOUNTS,
    Rule("ROOM", "it=ROOM size|sized? bed|beds? room|rooms?"),
    Rule("ROOM", "one=ROOM ,? or|/ ARTICLE|maybe* other=ROOM", build=lambda one, other: one + other),
    Rule("REMOVE", "NOT really? WANT|require|have to? have? any?", "not_care|not_really_care about|for",
         "INSTEAD_OF", "can do|live without"),
    Rule("UNWANTED", "CHANGE from? ARTICLE? it=AMENITY|ROOM to|for|with"),
    Rule("UNWANTED", f"REMOVE items={_ITEMS}|and|,* last=AMENITY|ROOM",
         build=lambda last, items=(): tuple(_listed([*items, last]))),
    Rule("UNCLEAR", "no|NOT AMENITY and|, ARTICLE? AMENITY"),
    Rule("UNWANTED", "no|NOT first=AMENITY|ROOM or|nor ARTICLE? last=AMENITY|ROOM",
         build=lambda first, last: first + last),
    Rule("UNWANTED", "no it=AMENITY|ROOM", "NOT ARTICLE? it=AMENITY|ROOM",
         "it=AMENITY is|are? really? INDIFFERENT"),
    Rule("TOPIC", "distance|distances|how_far FILLER|AWAY* it=PLACE", "it=PLACE distance?",
         "it=CRITERION LIMIT*", build=_criteria),
    Rule("TOPIC", "one=TOPIC or|and the? other=TOPIC", build=lambda one, other: one + other),
    Rule("DROPPED", "REMOVE|no|ANY ARTICLE|SPECIAL|all|LIMIT|on|for|about|of* it=TOPIC",
         "INDIFFERENT ARTICLE|about|on|for|what|which* it=TOPIC", "it=TOPIC is|are|:? really? INDIFFERENT|ANY"),
    Rule("INDIFFERENT", "REMOVE|no ARTICLE|SPECIAL* preference|preferences|requirement|requirements",
         "REMOVE|no ARTICLE|SPECIAL* restriction|restrictions", "REMOVE one|1|it|that|anything"),
    Rule("UNLIMITED", "REMOVE|no ARTICLE|SPECIAL* LIMIT", "unlimited"),
)  # fmt: skip
_FACTS = f"{STAY_TAGS} AMOUNT ROOM AMENITY UNWANTED DROPPED UNLIMITED INDIFFERENT ANY PARTY SOME NEED SEARCH"
_HARMLESS = (
    f"{COURTESY} FILLER REQUEST ? YES NO GOOD IS MILD LODGING AREA CHANGE STAYING ARRIVE TOPIC PERK ALSO ONLY "
    "PAYING ROUGHLY NIGHTLY AWAY SPECIAL IDLE LIMIT OVERALL FINISHED"
)


def read_criteria(said: list[Token], scene: Scene, room_types: Iterable[str]) -> Meaning | None:
    if has(said, "NUMBER") and any("FOREIGN" in t.tags and "CURRENCY" not in t.tags for t in said):
        return Doubt("currency")
    tokens = rewrite(said, _RULES)
    if not only(tokens, f"{_FACTS} {_HARMLESS}") or _is_question(said):
        return None
    try:
        fields = _amounts(tokens, scene) | _stay(tokens, scene) | _rooms(tokens, scene, list(room_types))
        if guests := party_in(tokens):
            fields["guests"] = guests
        fields |= _amenities(tokens, room_types)
        fields |= _dropped(tokens, scene, fields)
    except Unclear as unclear:
        return unclear.doubt
    if has(tokens, "SEARCH"):
        fields["search"] = True
    if options := fields.pop("options", None):
        return Doubt("amenity", {"options": options, "rest": Choices.model_construct(**fields)})
    if fields:
        return Choices.model_construct(**fields)
    return Say("needs") if has(tokens, "NEED") else None


def _is_question(tokens: list[Token]) -> bool:
    """A request is no question, however it ends: "could I have a suite?"."""
    opens_with_verb = bool(tokens) and has(tokens[:1], "is are will would should")
    return (has(tokens, "?") and not has(tokens, "REQUEST")) or (
        opens_with_verb and not has(tokens[1:2], "WANT be prefer")
    )


def _stay(tokens: list[Token], scene: Scene) -> Fields:
    if not has(tokens, STAY_TAGS):
        return {}
    known = Stay(scene.check_in, scene.check_out, scene.nights)
    try:
        stay = read_stay(tokens, scene.today, known, ending=scene.asked == "check_out")
    except NoSuchDate as error:
        raise Unclear(Doubt("no_such_date", {"said": error.said})) from None
    except WrongWeekday as error:
        raise Unclear(Doubt("weekday", {"day": error.day, "said": error.said})) from None
    except OverflowError:
        stay = None
    if stay is None:
        raise Unclear
    return {
        name: value
        for name, value in zip(("check_in", "check_out", "nights"), stay, strict=True)
        if value is not None
    }


def _amounts(tokens: list[Token], scene: Scene) -> Fields:
    fields: Fields = {}
    for amount in values(tokens, "AMOUNT"):
        given = _amount(amount, scene.asked)
        if given.keys() & fields.keys():
            raise Unclear
        fields |= given
    if has(tokens, "OVERALL") and "max_budget" in fields:
        raise Unclear(Doubt("stay_budget"))
    return fields


def _amount(amount: Amount, asked: str | None) -> Fields:
    high, low, unit, bounded, places = amount
    unit = unit or {"budget": MONEY, "distances": MILES}.get(asked or "")
    if unit == MILES and high is not None:
        if not places:
            raise Unclear(Doubt("place", {"miles": float(high)}))
        return {f"{place}_miles": float(high) for place in places}
    if unit == MONEY or (unit is None and bounded and (high or low or 0) >= LOWEST_BUDGET):
        return {
            name: limit for name, limit in (("min_budget", low), ("max_budget", high)) if limit is not None
        }
    if asked == "check_out" and not (unit or bounded) and high is not None and high == int(high):
        return {"nights": int(high)}
    raise Unclear


def _rooms(tokens: list[Token], scene: Scene, every: list[str]) -> Fields:
    wanted = _flat(values(tokens, "ROOM"))
    unwanted = set(every).intersection(_flat(values(tokens, "UNWANTED")))
    if not (wanted or unwanted):
        return {}
    if len(wanted) > 1 and len(values(tokens, "ROOM")) > 1 and not has(tokens, ", ALSO ANY"):
        raise Unclear  # "a suite with two beds" is not a choice of either
    if not wanted or (has(tokens, "ALSO") and not has(tokens, "AMENITY")):
        wanted = _flat([scene.room_types or ([] if wanted else every), wanted])
    kept = [room for room in wanted if room not in unwanted]
    if not kept or (unwanted and not has(tokens, "ROOM") and tuple(kept) == scene.room_types):
        raise Unclear
    return {"room_types": kept}


def _amenities(tokens: list[Token], room_types: Iterable[str]) -> Fields:
    named: list[Keys] = values(tokens, "AMENITY")
    wanted = _flat(keys for keys in named if len(keys) == 1)
    unwanted = [key for key in _flat(values(tokens, "UNWANTED")) if key not in room_types]
    options = next((list(keys) for keys in named if not set(keys) & set(wanted)), None)
    unwanted = [key for key in unwanted if key not in wanted]
    fields = {"amenities": wanted, "remove_amenities": unwanted, "options": options}
    return {name: keys for name, keys in fields.items() if keys}


def _dropped(tokens: list[Token], scene: Scene, fields: Fields) -> Fields:
    asked = ASKED.get(scene.asked or "", [])
    dropped = values(tokens, "DROPPED")
    if has(tokens, "UNLIMITED"):
        dropped.append(asked if scene.asked == "distances" else ["budget"])
    if has(tokens, "ONLY") and "amenities" in fields:
        dropped.append(["amenities"])
    if has(tokens, "INDIFFERENT") and not asked:
        raise Unclear
    if not (fields or dropped) and has(tokens, "INDIFFERENT ANY NO") and not has(tokens, "NEED CHANGE"):
        dropped.append(asked)
    return {"drop": _flat(dropped)} if _flat(dropped) else {}
