"""What a guest says about the offers: picking one, comparing several and browsing."""

from chat_fn.flows.hotel.language.corrections import NO_RATHER
from chat_fn.flows.hotel.language.names import Mention
from chat_fn.flows.hotel.meaning import (
    Act,
    Browse,
    Choices,
    Comparing,
    Doubt,
    Feature,
    Pick,
    PickBest,
    Scene,
    Understanding,
)
from chat_fn.grammar.answers import WISHES
from chat_fn.grammar.reading import COURTESY
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import Token, has, only, values
from shared.pricing import Order

FEATURES: dict[str, Feature] = {"budget": "price", "room": "rooms", "amenities": "amenities", "distances": "distance"}
ORDERS: dict[str, Order] = {"airport": "airport", "center": "cityCenter"}
PICKING = (None, "list", "pick", "confirm", "guest", "compare_feature")  # where a bare number is a hotel
LONGEST_RANGE = 50

_CHAT = f"{COURTESY} but FILLER REQUEST SHOW YES WISH"
_LEANING = f"{COURTESY} YES WISH BOOK CHOOSE GOOD IS IT I WANT REQUEST MINE LEANING FAVOUR VERY ?"
_FAVOUR = "BOOK BOOKING CHOOSE WANT WISH GOOD FAVOUR stay"
_DISFAVOUR = "NOT NO HEDGE UNCLEAR REMOVE DEAR CHEAP AWAY ANY ASKING FACT TELL COMPARE MORE too than or hear"
_OF_ANOTHER_MATTER = (
    "MONTH WEEKDAY UNIT ARRIVE LEAVE CHANGE make_it SHOW SORT BACK CRITERION PLACE OCCASION photos pictures reviews"
)
_REGRET = f"{_CHAT} {_LEANING} MISTAKEN NO picked chose selected clicked intended asked"
_MENTIONS = (
    Rule("HEDGE", "work|works|worked|live|lives at|in|near|by"),
    Rule("one", "<first|second|third 1"),
    Rule("QUANTITY", "COUNT ROOM? room|rooms", "COUNT ROOM_PLURAL|UNIT|MEASURE|PEOPLE|MEMBERS|more",
         "a ORDINAL", "BOOK one", "for|are now|in? COUNT",
         "<ARRIVE|LEAVE at|by|after|before|around COUNT", "ORDINAL UNIT|time|thing|floor|OCCASION|UNKNOWN",
         "number +|plus COUNT+", "my|our last one|LABEL|place", "<UNKNOWN one", "the rest are|is",
         "the last UNIT|MEASURE|time|thing|moment|second|UNKNOWN"),
    Rule("BEST", "the one|THING with|which_has|that|has|ARTICLE+ lower|smaller|better|cheaper|less it=CRITERION",
         "lowest|smallest it=CRITERION", build=lambda it: "price" if it == "budget" else None),
    # With "the" or "whichever", a comparative singles one out. "A cheaper one" and "the cheaper ones" stay wishes.
    Rule("COMPARATIVE CHEAP", "CHEAP", "less DEAR", "lower priced", "more economical|reasonable|reasonably_priced",
         build=lambda: "price"),
    Rule("COMPARATIVE NEARBY AWAY", "closer|nearer", build=lambda: "near"),
    Rule("AMONG", "<COMPARATIVE|BEST one|hotel? of the|these|those it=COUNT"),  # "the cheaper of the two"
    Rule("BEST", "the it=COMPARATIVE one|hotel|place|option", "the one|hotel|place that|which is it=COMPARATIVE",
         "the one it=COMPARATIVE", "whichever one|hotel? is it=COMPARATIVE", "the it=COMPARATIVE of them|these|those"),
    Rule("BEST", "it=BEST of them|these|those"),
    Rule("OTHER", "the other one|THING"),
    Rule("MISTAKEN", "different|wrong one|hotel|place", "NOT the right|correct? one|hotel|place", "NOT that one|hotel"),
    Rule("THIS", "this|that one|hotel|place"),
    Rule("ROWS", "the? top|first count=COUNT", build=lambda count: slice(count) if count > 1 else None),
    Rule("ROWS", "the? last count=COUNT", build=lambda count: slice(-count, None) if count > 1 else None),
    Rule("ROW", "the it=ORDINAL one|LABEL|place?", "it=ORDINAL one|LABEL|place"),
    Rule("IDIOM", "first ,? I|let_us", "<UNKNOWN|PARTNER|IT|LIST first"),  # "first I must ask"; "I'll see photos first"
    Rule("ROW SPELLED", "it=first|second"),
    Rule("ROW", "it=ORDINAL"),
    Rule("ROW", "the|that? top one|LABEL", "ANY is first|top", build=lambda: 1),
    Rule("ROW", "the? last|bottom one|LABEL|place", "the last", build=lambda: -1),
    Rule("ROW", "the? one|LABEL|place at|on the? very? top", build=lambda: 1),
    Rule("ROW", "the? one|LABEL|place at|on the very? bottom|end", build=lambda: -1),
    Rule("ROW", "it=ROW on|in|from|of|down the|your|that|this list", "it=ROW down|listed|shown", "it=ROW from the top",
         "it=ROW from_the_top", "it=ROW you listed|showed|mentioned"),
    Rule("NAME", "the? hotel? it=NAME hotel|one|place?"),
    Rule("NAME", "the? LABEL+ .|:? number=COUNT", "hotel no .? number=COUNT",
         "<BOOK|CHOOSE no .? number=COUNT",
         build=lambda number: Mention((number,), sure=True)),
    *(Rule(kind, f"NAME|ROW {NO_RATHER} it={kind}") for kind in ("NAME", "ROW")),
    Rule("FAVOUR", "<NAME|ROW why_not", "<NAME|ROW no question|doubt|contest"),
    Rule("IT", "<BEST|MORE|which|is_that|is_this one"),
    *WISHES,
)  # fmt: skip
_PICKS = (
    Rule("ORDERED", "WISH? BOOK HOTEL MINE?", "WISH? BOOK me|us? a|the room|stay at|in HOTEL MINE?",
         "WISH? BOOK me|us at|in|into HOTEL", "WISH? make a|the BOOKING at HOTEL", "go_ahead and"),
    Rule("CHOSEN", "WISH|I? CHOOSE HOTEL", "HOTEL"),
)  # fmt: skip
_RANGE = Rule(
    "RANGE",
    "low=COUNT -|through high=COUNT",
    build=lambda low, high: range(low, high + 1) if 0 < high - low < LONGEST_RANGE else None,
)
_RULED_OUT = Rule("RULED_OUT", "ANY THING|one? but|except|other_than for? it=HOTEL")
_ALL_THERE_IS = Rule(
    "MORE_ASKED", "is_that|is_this|is_it all|everything", "is_that|is_this the lot", "are these|those the only|all"
)
_SINGLED_OUT = Rule("BEST", "the it=COMPARATIVE")
_UNLISTED = Rule("UNLISTED", "WISH? BOOK the|hotel NAME? UNKNOWN+ NAME|THING|ROOM?")


def hotels_in(said: list[Token], scene: Scene) -> tuple[int, ...]:
    """The offers that a clause mentions by name, number or row."""
    mentions: list[Mention] = values(_mentioned(said, scene), "HOTEL")
    return tuple(dict.fromkeys(number for mention in mentions for number in mention.numbers if number in scene.hotels))


def read_offers(said: list[Token], scene: Scene) -> Act | None:
    tokens = _mentioned(said, scene)
    if scene.asked in ("confirm", "guest") and has(tokens, "MISTAKEN") and only(tokens, _REGRET):
        return Browse()
    if has(rest := rewrite(tokens, [_RULED_OUT]), "RULED_OUT") and only(rest, f"RULED_OUT {_CHAT} GOOD IS"):
        return Browse(without=tuple(number for it in values(rest, "RULED_OUT") for number in it.numbers))
    meaning = _contrasting(tokens) or _comparing(tokens, scene) or _browse(tokens) or _pick(said, tokens, scene)
    meaning = meaning or _pointed_at(tokens, scene) or _best(tokens, scene)
    if meaning is None:
        return _unlisted(tokens)
    if isinstance(meaning, Pick) and _may_be_a_day(said, scene):
        return Doubt("day_or_hotel", {"number": meaning.number})
    shared = [mention.numbers for mention in values(tokens, "HOTEL") if len(mention.numbers) > 1]
    return Doubt("which_hotel", {"numbers": list(shared[0])}) if shared else meaning


def with_room_picked(read: Understanding, scene: Scene) -> Understanding:
    """Where the list is of one hotel's rooms, to name one of them and nothing else is to pick it."""
    picks = {room: Pick(number, "inferred") for number, room in scene.offered_rooms.items()}
    if not picks or scene.has_booking:
        return read
    acts = []
    for act in read.acts:
        rooms = act.room_types if isinstance(act, Choices) and act.model_fields_set == {"room_types"} else None
        acts.append(picks.get(rooms[0], act) if rooms and len(rooms) == 1 else act)
    return Understanding(tuple(acts), read.unread)


def _may_be_a_day(said: list[Token], scene: Scene) -> bool:
    """A read-back gives dates, so there "the 6th" may correct one of them."""
    is_bare = has(said, "ORDINAL") and not has(said, "one LABEL place list NAME first second")
    return is_bare and scene.asked in ("confirm", "guest")


def _mentioned(said: list[Token], scene: Scene) -> list[Token]:
    return [_as_hotel(token, scene) for token in rewrite(said, _MENTIONS)]


def _as_hotel(token: Token, scene: Scene) -> Token:
    """Tag a name, a number or a row of the list as the HOTEL that it mentions."""
    shown = scene.shown or tuple(scene.hotels)
    if "NAME" in token.tags:
        mention = token.tags["NAME"]
    elif "COUNT" in token.tags:
        mention = Mention((token.tags["COUNT"],), sure="one" not in token.tags)
    elif row := token.tags.get("ROW"):
        is_listed = abs(row) <= len(shown)
        index = row - 1 if row > 0 else row  # row -1 is the last
        number = shown[index] if is_listed else row
        mention = Mention((number,), sure=is_listed and number == row)
    else:
        return token
    return token.also(HOTEL=mention)


def _numbers(tokens: list[Token]) -> list[int]:
    return [mention.numbers[0] for mention in values(tokens, "HOTEL")]


def _pick(said: list[Token], tokens: list[Token], scene: Scene) -> Pick | None:
    mentions: list[Mention] = values(tokens, "HOTEL")
    single = len(mentions) == 1 or (len(set(mentions)) == 1 and has(tokens, "NAME"))  # "1. Alder House"
    if not single or not (scene.asked in PICKING or has(tokens, "BOOK NAME")):
        return None
    number, sure = mentions[0].numbers[0], mentions[0].sure
    clauses = rewrite(tokens, _PICKS)
    if sure and only(clauses, f"ORDERED YES {COURTESY}") and has(tokens, "BOOK BOOKING"):
        is_exact = not has(tokens, "SPELLED ROW")  # "book two" may be two rooms, and "the second" depends on the order
        trails_off = len(values(said[-2:], ".")) == 2
        return Pick(number, "ordered" if is_exact and not trails_off else "inferred")
    if sure and _is_bare_number(said):
        return Pick(number, "named")
    if sure and only(clauses, f"CHOSEN YES {COURTESY}"):
        return Pick(number, "inferred")
    if (has(tokens, "one") and len(tokens) > 1) or has(tokens[:1], "is are"):
        return None  # "I'd like one"; "is 3 nice"
    is_no_count = has(tokens, "NAME ROW") and not has(tokens, "HEDGE")  # so looser words may stand around it
    allowed = "ORDERED CHOSEN FILLER BOOKING" if is_no_count and has(tokens, _FAVOUR) else "ORDERED CHOSEN"
    return Pick(number, "inferred") if _leans(clauses, allowed) else None


def _leans(tokens: list[Token], allowed: str) -> bool:
    """Whether the words around a hotel do nothing but favour it. A "no" may open them, as a correction."""
    return only(tokens[1:] if has(tokens[:1], "no nope") else tokens, f"{allowed} {_LEANING}")


def favoured(said: list[Token], scene: Scene) -> tuple[Pick, list[Token]] | None:
    """The one offer that a clause names with favour, whatever its other words, and those of them that say more."""
    tokens = _mentioned(said, scene)
    mentions: list[Mention] = [
        token.tags["HOTEL"] for token in tokens if has([token], "NAME ROW") and "HOTEL" in token.tags
    ]
    is_one = len(set(values(tokens, "HOTEL"))) == 1 and mentions and len(mentions[0].numbers) == 1
    if not is_one or has(tokens, _DISFAVOUR) or has(tokens[:1], "is are") or _may_be_a_day(said, scene):
        return None
    # Asked which hotel, a guest who names one and says nothing against it has answered.
    is_pointed_at = has(said, "LABEL one first second third") or (has(said, "NAME") and has(said, "IS for with"))
    is_an_answer = scene.asked in ("list", "pick") and is_pointed_at
    is_a_remark = has(tokens, _OF_ANOTHER_MATTER) or (has(tokens, "PARTNER") and has(tokens, "at"))
    if not (has(tokens, _FAVOUR) or (is_an_answer and not is_a_remark)):
        return None
    rest = [token for token in tokens if not has([token], f"HOTEL FILLER BOOKING THING {_LEANING}")]
    return Pick(mentions[0].numbers[0], "inferred"), rest


def _pointed_at(tokens: list[Token], scene: Scene) -> Pick | Doubt | None:
    """ "This one" is the hotel under discussion. "The other one" is plain only where two were shown."""
    if has(tokens, "OTHER") and _leans(tokens, "OTHER"):
        others = [number for number in scene.shown if number != scene.discussed]
        is_plain = len(scene.shown) == 2 and len(others) == 1
        return Pick(others[0], "inferred") if is_plain else Doubt("which_hotel", {"numbers": []})
    is_wanted = has(tokens, _FAVOUR) or only(tokens, f"THIS {COURTESY}")
    is_this_one = has(tokens, "THIS") and only(tokens, f"THIS {_LEANING}") and not has(tokens, "?")
    if scene.discussed and is_this_one and is_wanted:
        return Pick(scene.discussed, "inferred")
    return None


def _is_bare_number(said: list[Token]) -> bool:
    """As in "8", "#8" and "8, please", but not "8...", which trails off."""
    return len(values(said, "COUNT")) == 1 and len(values(said, ".")) < 2 and only(said, "COUNT # please , . !")


def _order(tokens: list[Token]) -> Order | Doubt | None:
    """The one order that the tokens name."""
    orders: set[Order] = {ORDERS[place] for places in values(tokens, "PLACE") for place in places}
    orders |= {best for best in values(tokens, "BEST") if best != "near"}
    criteria = values(tokens, "CRITERION")
    if "budget" in criteria:
        orders.add("price")
    if not orders and (has(tokens, "BEST") or "distances" in criteria):
        return Doubt("place")
    return orders.pop() if len(orders) == 1 else None


def _best(tokens: list[Token], scene: Scene) -> Act | None:
    if has(tokens, "AMONG") or (scene.offered_rooms and has(tokens, "room")):  # "the cheaper room", of those listed
        tokens = rewrite(tokens, [_SINGLED_OUT])
    allowed = f"{_CHAT} BEST AMONG PLACE BOOK CHOOSE IT ANY THING option one from IS GOOD FAVOUR LEANING which ?"
    if not (has(tokens, "BEST") and only(tokens, allowed)) or has(tokens[:1], "which"):
        return None
    if any(count != len(scene.shown) for count in values(tokens, "AMONG")):  # "of the two", where ten were shown
        return Doubt("which_hotel", {"numbers": []})
    order = _order(tokens)
    return PickBest(order) if isinstance(order, str) else order


def _browse(tokens: list[Token]) -> Act | None:
    allowed = f"{_CHAT} LIST NO ASKING ANY IT EVERY"
    if has(rest := rewrite(tokens, [_ALL_THERE_IS]), "MORE_ASKED") and only(rest, f"{allowed} MORE_ASKED"):
        return Browse(more=True)
    if has(tokens, "SORT") or (has(tokens, "BEST") and has(tokens, "LIST ROW") and not has(tokens, "BOOK CHOOSE")):
        sorting = only(tokens, f"{allowed} SORT BEST PLACE CRITERION by from ROW")
        order = _order(tokens) if sorting and set(values(tokens, "ROW")) <= {1} else None
        return Browse(order=order) if isinstance(order, str) else order
    if has(tokens, "MORE") and not has(tokens, "TELL"):
        return Browse(more=True) if only(tokens, f"{allowed} MORE THING available few these those") else None
    if has(tokens, "FACT"):
        return None  # "how much was it again?"
    listing = has(tokens, "BACK") or (has(tokens, "LIST") and has(tokens, "SHOW"))
    return Browse() if listing and only(tokens, f"{allowed} BACK booking") else None


def _contrasting(tokens: list[Token]) -> Comparing | None:
    """As in "what does 2 have that 3 doesn't?" and "which is better, 2 or 3?"."""
    numbers = tuple(dict.fromkeys(_numbers(tokens)))
    allowed = f"{_CHAT} HOTEL ASKING NOT offer over better than or one"
    if len(numbers) < 2 or not (has(tokens, "what which") and has(tokens, "NOT over better") and only(tokens, allowed)):
        return None
    return Comparing(numbers, () if has(tokens, "better") else ("amenities",))


def _comparing(tokens: list[Token], scene: Scene) -> Comparing | None:
    criteria = [token.tags.get("CRITERION", "distances") for token in tokens if has([token], "CRITERION PLACE")]
    features = tuple(dict.fromkeys(FEATURES[criterion] for criterion in criteria if criterion in FEATURES))
    allowed = f"{COURTESY} YES CRITERION PLACE NIGHTLY COMPARED"
    hotels = "HOTEL ROWS RANGE EVERY LABEL LIST"
    if has(tokens, "COMPARE"):
        allowed += f" {_CHAT} {hotels} COMPARE ASKING IT or"
    elif scene.asked == "compare_hotels":
        allowed += f" {hotels} I WANT would"
    elif scene.asked == "pick" and not has(tokens, "CRITERION"):
        return None  # "downtown" is a wish
    elif scene.asked in ("compare_feature", "pick") and features:
        allowed += " REQUEST ?"
    else:
        return None
    tokens = rewrite(tokens, [_RANGE])
    if not only(tokens, allowed) or "dates" in criteria:
        return None
    numbers = _numbers(tokens) + [number for span in values(tokens, "RANGE") for number in span]
    numbers += [number for rows in values(tokens, "ROWS") for number in scene.shown[rows]]
    if has(tokens, "all everything every") or (has(tokens, "both") and len(scene.shown) == 2):
        if len(numbers) == 1 and numbers != [len(scene.shown)]:  # neither "all" nor "all 3"
            return None
        numbers = numbers if len(numbers) > 1 else list(scene.shown)
    if not (numbers or features or has(tokens, "COMPARE")):
        return None
    return Comparing(tuple(dict.fromkeys(numbers)), features)


def _unlisted(tokens: list[Token]) -> Doubt | None:
    clauses = rewrite(tokens, [_UNLISTED])
    unlisted = has(clauses, "UNLISTED") and only(clauses, f"UNLISTED YES {COURTESY}")
    return Doubt("unknown_hotel") if unlisted else None
