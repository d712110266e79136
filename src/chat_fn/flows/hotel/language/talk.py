"""Yes and no, greetings, and requests about the conversation itself."""

from chat_fn.flows.hotel.meaning import Ask, Meaning, No, Say, Scene, Yes
from chat_fn.grammar.consent import COURTESY, agreement, refusal
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import Token, has, only

_BOOKING = (
    Rule("VERB", "make|place|complete me|us? ARTICLE? hotel|room? BOOKING", "make_it IT",
         "have|get ARTICLE? THING|IT booked|reserved", "get me|us ARTICLE THING", "go_with IT one?",
         "i_will_take|we_will_take IT|ARTICLE|THING+ one?", "stay at|in the|this|that THING",
         "I am|are interested in booking", build=lambda: "book"),
)  # fmt: skip

_CHAT = f"{COURTESY} but FILLER REQUEST YES MILD"
_QUESTION = f"{_CHAT} ASKING SHOW ANY"
# A meaning, the groups of tags that it needs one each of, and the other tags that it allows.
_REQUESTS: tuple[tuple[Meaning, tuple[str, ...], str], ...] = (
    (Ask("start_over"), ("START_OVER",), f"{_CHAT} NO ? start everything SEARCH again scrap_that scratch_that"),
    (Ask("repeat"), ("REPEAT",), f"{_CHAT} ? question again last message"),
    (Ask("repeat"), ("what", "?"), f"{COURTESY} sorry"),
    (Ask("criteria"), ("CRITERIA",), f"{_QUESTION} current again did said chosen told picked"),
    (Ask("person"), ("HUMAN",), f"{_QUESTION} TALK NO help"),
    (Ask("help"), ("HELP",), f"{_CHAT} ?"),
    (Ask("cancellation"), ("CANCELLING",), f"{_QUESTION} TERMS TAX TIME THING"),
    (Ask("cancellation"), ("cancel", "TERMS when TAX"), f"{_QUESTION} THING until"),
    (Ask("tax"), ("TAX",), f"{_QUESTION} CRITERION OVERALL PERK IT extra top or before after"),
    (Ask("payment"), ("PAYMENT", "ASKING REQUEST payment required"), f"{_QUESTION} WHEN_PAID THING BOOK TERMS"),
    (Ask("check_in_time"), ("ARRIVE LEAVE", "TIME"), f"{_QUESTION} THING /"),
    (Say("cancel"), ("cancel",), f"{_CHAT} THING how do_i ?"),
    (Say("look_up"), ("FIND", "BOOKING"), f"{_QUESTION} details"),
    (Say("change"), ("CHANGE different",), f"{_CHAT} NO ? CRITERION CRITERIA LIMIT ARRIVE LEAVE search few"),
    (Say("goodbye"), ("BYE",), f"{COURTESY} YES NO GOOD FINISHED LATER"),
    (Say("thanks"), ("THANKS",), f"{COURTESY} MILD"),
    (Say("hello"), ("HELLO",), COURTESY),
)


def read_answer(tokens: list[Token], scene: Scene) -> Meaning | None:
    """A yes or a no, to whatever was asked."""
    tokens = rewrite(tokens, _BOOKING)
    match agreement(tokens), scene.asked:
        case None, _:
            return No() if refusal(tokens) else None
        case "cancel", asked:
            return Yes("cancel") if has(tokens, "YES") and asked != "confirm" else Say("cancel")
        case action, "cancel":  # "it's fine" and "yes, I like it" may speak for keeping the booking
            plain = has(tokens, "YES VERB correct confirmed") and not has(tokens, "WANT continue")
            return Yes() if plain and not action else None
        case action, _:
            return Yes("book" if action else None)


def read_opening(tokens: list[Token], scene: Scene) -> Meaning | None:
    """Wanting a hotel, or naming the area, before anything else has been said."""
    if scene.asked not in (None, "area") or scene.hotels or not has(tokens, "AREA THING BOOK hotels"):
        return None
    allowed = f"{_CHAT} AREA LODGING STAYING GOOD IS" + (" ?" if has(tokens, "REQUEST") else "")
    if not only(tokens, allowed) or (has(tokens, "BOOKING") and has(tokens, "my our have")):
        return None
    return Yes() if scene.asked == "area" or has(tokens, "AREA") else Say("hello")


def read_request(tokens: list[Token], scene: Scene) -> Meaning | None:
    if scene.asked in ("confirm", "cancel") and has(tokens, "BYE") and has(tokens, "YES GOOD"):
        return None  # after "yes, bye" the guest would leave thinking it done
    present = {tag for token in tokens for tag in token.tags}
    for meaning, needed, allowed in _REQUESTS:
        for group in needed:
            if present.isdisjoint(group.split()):
                break
        else:
            if only(tokens, " ".join((allowed, *needed))):
                return meaning
    return None
