"""What a guest says about the offers: picking one, comparing several, browsing and asking."""

from chat_fn.flows.hotel.language.names import Mention
from chat_fn.flows.hotel.meaning import (
    Browse,
    Comparing,
    Details,
    Doubt,
    Feature,
    Meaning,
    Pick,
    PickBest,
    Scene,
)
from chat_fn.grammar.consent import COURTESY, WISHES
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import Token, has, only, values
from shared.pricing import Order

FEATURES: dict[str, Feature] = {
    "budget": "price",
    "room": "rooms",
    "amenities": "amenities",
    "distances": "distance",
}
ORDERS: dict[str, Order] = {"airport": "airport", "center": "cityCenter"}
PICKING = (None, "list", "pick", "confirm", "compare_feature", "guest")
LONGEST_RANGE = 50

_CHAT = f"{COURTESY} FILLER REQUEST SHOW YES"
_MENTIONS = (
    Rule("QUANTITY", "COUNT room|rooms|UNIT|PEOPLE|MEMBERS|star|stars|more", "a ORDINAL"),
    Rule("ROWS", "the? top count=COUNT", "the? first=ORDINAL count=COUNT",
         build=lambda count, first=1: slice(count) if first == 1 and count > 1 else None),
    Rule("ROWS", "the? last count=COUNT", build=lambda count: slice(-count, None) if count > 1 else None),
    Rule("ROW", "the? it=ORDINAL one|LABEL|place?"),
    Rule("ROW", "the? top one|LABEL", build=lambda: 1),
    Rule("ROW", "the? last|bottom one|LABEL|place", "the last", build=lambda: -1),
    Rule("NAME", "the? hotel? it=NAME hotel|one?"),
    Rule("NAME", "the? LABEL+ .|:? number=COUNT", "hotel no .? number=COUNT",
         build=lambda number: Mention((number,), sure=True)),
    Rule("BEST", "it=BEST one"),
    *WISHES,
)  # fmt: skip
_PICKS = (
    Rule("ORDERED", "WISH? POLITE? BOOK HOTEL MINE?", "WISH? BOOK me|us? a|the room|stay at|in HOTEL MINE?",
         "WISH? make a|the BOOKING at HOTEL"),
    Rule("CHOSEN", "WISH|I? CHOOSE HOTEL", "HOTEL"),
)  # fmt: skip
_RANGE = Rule(
    "RANGE",
    "low=COUNT -|through high=COUNT",
    build=lambda low, high: range(low, high + 1) if 0 < high - low < LONGEST_RANGE else None,
)


def read_offers(said: list[Token], scene: Scene) -> Meaning | None:
    tokens = [_as_hotel(token, scene) for token in rewrite(said, _MENTIONS)]
    for reader in (_comparing, _browse, _pick, _best, _details, _unknown_hotel):
        if meaning := reader(tokens, scene):
            return meaning
    return None


def _as_hotel(token: Token, scene: Scene) -> Token:
    """Tag a name, a number or a row of the list as the HOTEL that it mentions."""
    if "NAME" in token.tags:
        mention = token.tags["NAME"]
    elif "COUNT" in token.tags:
        mention = Mention((token.tags["COUNT"],), sure="one" not in token.tags)
    elif row := token.tags.get("ROW"):
        shown = scene.shown or tuple(scene.hotels)
        number = shown[row - (row > 0)] if abs(row) <= len(shown) else row
        mention = Mention((number,), sure=number == row and scene.asked != "confirm")
    else:
        return token
    return Token(token.word, token.tags | {"HOTEL": mention}) if min(mention.numbers) >= 0 else token


def _ambiguity(mentions: list[Mention]) -> Doubt | None:
    numbers = next((mention.numbers for mention in mentions if len(mention.numbers) > 1), None)
    return Doubt("which_hotel", {"numbers": list(numbers)}) if numbers else None


def _pick(tokens: list[Token], scene: Scene) -> Meaning | None:
    mentions: list[Mention] = values(tokens, "HOTEL")
    if len(mentions) != 1 or not (scene.asked in PICKING or has(tokens, "BOOK NAME")):
        return None
    loose = f"HOTEL {COURTESY} YES NO WISH BOOK CHOOSE GOOD IS IT I WANT REQUEST MINE ? prefer instead maybe "
    if not only(tokens, loose + "think the me give at try rather go_ahead with make_it"):
        return None
    if has(tokens, "one") and not only(tokens, f"one {COURTESY}"):
        return None  # "book one", "I like one"
    if has(tokens, "ROW") and has(tokens, "make_it"):
        return None
    clauses = rewrite(tokens, _PICKS)
    (number, *_), sure = mentions[0]
    if doubt := _ambiguity(mentions):
        return doubt
    if sure and only(clauses, f"ORDERED YES {COURTESY}") and not has(tokens, "SPELLED"):
        return Pick(number, "ordered")
    return Pick(number, "named" if sure and only(clauses, f"CHOSEN YES {COURTESY}") else "inferred")


def _order(tokens: list[Token]) -> Order | Doubt | None:
    """The one order that the tokens name."""
    asked = {ORDERS[place] for places in values(tokens, "PLACE") for place in places}
    asked |= {best for best in values(tokens, "BEST") if best != "near"}
    if "budget" in values(tokens, "CRITERION"):
        asked.add("price")
    if not asked and (has(tokens, "BEST") or "distances" in values(tokens, "CRITERION")):
        return Doubt("place")
    return asked.pop() if len(asked) == 1 else None


def _best(tokens: list[Token], scene: Scene) -> Meaning | None:
    allowed = f"{_CHAT} BEST PLACE WISH BOOK CHOOSE hotel option place room one from which what ? whichever"
    if not (has(tokens, "BEST") and only(tokens, allowed)):
        return None
    order = _order(tokens)
    return PickBest(order) if isinstance(order, str) else order


def _browse(tokens: list[Token], scene: Scene) -> Meaning | None:
    words = f"{_CHAT} WISH LIST NO ASKING ANY IT EVERY"
    sorting = has(tokens, "SORT") or (has(tokens, "BEST") and has(tokens, "LIST ROW"))
    if (
        sorting
        and only(tokens, f"{words} SORT BEST PLACE CRITERION by from first")
        and not has(tokens, "COUNT")
    ):
        order = _order(tokens)
        return Browse(order=order) if isinstance(order, str) else order
    if (
        has(tokens, "MORE")
        and only(tokens, f"{words} MORE hotel available few")
        and not has(tokens, "tell about")
    ):
        return Browse(more=True)
    listing = has(tokens, "BACK") or (has(tokens, "LIST") and has(tokens, "SHOW"))
    return Browse() if listing and only(tokens, f"{words} BACK booking") else None


def _comparing(tokens: list[Token], scene: Scene) -> Meaning | None:
    features = {FEATURES.get(criterion) for criterion in values(tokens, "CRITERION")}
    features |= {"distance" for _ in values(tokens, "PLACE")}
    answers = scene.asked == "compare_hotels" and not has(tokens, "BOOK")
    follows = bool(features) and scene.asked in ("compare_feature", "pick") and not has(tokens, "HOTEL ANY")
    if not (has(tokens, "COMPARE") or answers or follows) or len(features) > 1 or None in features:
        return None
    tokens = rewrite(tokens, [_RANGE])
    allowed = f"{_CHAT} WISH COMPARE HOTEL ROWS RANGE EVERY LABEL LIST CRITERION PLACE NIGHTLY by from / + "
    if has(tokens, "COMPARE"):
        allowed += "ASKING between against based terms regarding or IT"
    elif has(tokens, "?") and not has(tokens, "REQUEST") and len(tokens) > 2:
        return None
    if not only(tokens, allowed + " ?") or (
        follows and not has(tokens, "COMPARE") and has(tokens, "WANT IT")
    ):
        return None
    mentions = values(tokens, "HOTEL")
    numbers = [mention.numbers[0] for mention in mentions]
    numbers += [number for span in values(tokens, "RANGE") for number in span]
    numbers += [number for rows in values(tokens, "ROWS") for number in scene.shown[rows]]
    if has(tokens, "all everything every each"):
        numbers = list(scene.shown) if len(numbers) < 2 else numbers
    if not (numbers or features or has(tokens, "COMPARE")):
        return None
    return _ambiguity(mentions) or Comparing(tuple(dict.fromkeys(numbers)), next(iter(features), None))


def _details(tokens: list[Token], scene: Scene) -> Meaning | None:
    mentions: list[Mention] = values(tokens, "HOTEL")
    facts = "FACT TELL AMENITY ROOM CRITERION PLACE"
    allowed = f"{_CHAT} WISH ASKING HOTEL IT PERK NIGHTLY hotel place more from come any {facts}"
    asks = has(tokens, "TELL FACT") or (has(tokens, "ASKING is") and not has(tokens, "REQUEST"))
    about_one = (
        mentions
        or has(tokens, "FACT TELL it they this that their")
        or any(token.word.endswith((" it", " they")) for token in tokens)
    )
    if not (asks and about_one and has(tokens, facts) and len(mentions) < 2 and only(tokens, allowed)):
        return None
    if has(tokens, "which") or not has(tokens, "ASKING TELL address") and not has(tokens[:1], "is"):
        return None
    return _ambiguity(mentions) or Details(mentions[0].numbers[0] if mentions else None)


_UNKNOWN = Rule("UNKNOWN", "WISH? BOOK the STRANGE|NAME+ hotel?", "WISH? BOOK hotel STRANGE+")


def _unknown_hotel(tokens: list[Token], scene: Scene) -> Meaning | None:
    if not has(tokens, "BOOK"):
        return None
    marked = [
        Token(t.word, {"STRANGE": True}) if t.tags.keys() == {t.word} and t.word.isalpha() else t
        for t in tokens
    ]
    clauses = rewrite(marked, [_UNKNOWN])
    return (
        Doubt("unknown_hotel")
        if has(clauses, "UNKNOWN") and only(clauses, f"UNKNOWN YES {COURTESY}")
        else None
    )
