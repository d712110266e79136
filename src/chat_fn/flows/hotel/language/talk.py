"""Yes and no, greetings, and requests about the conversation itself."""

from chat_fn.flows.hotel.meaning import Ask, Meaning, No, Say, Scene, Yes
from chat_fn.grammar.consent import COURTESY, agreement, refusal
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import Token, has, only

_BOOKINGS = (
    Rule("VERB", "make|place|complete|do|make_it me|us? ARTICLE? hotel|room? BOOKING", "have ARTICLE THING booked|reserved",
         "I am|are interested in booking", "i_will_take|we_will_take IT|ARTICLE|THING+ one?", "go_with IT",
         build=lambda: "book"),
)  # fmt: skip

_CHAT = f"{COURTESY} FILLER REQUEST YES MILD"
_QUESTION = f"{_CHAT} ASKING SHOW ANY"
# A meaning; the tags of which it needs one from each group; and the other tags that it allows.
_REQUESTS: tuple[tuple[Meaning, tuple[str, ...], str], ...] = (
    (Ask("start_over"), ("START_OVER",), f"{_CHAT} NO ? start everything SEARCH again"),
    (Ask("repeat"), ("REPEAT",), f"{_CHAT} ? question again last"),
    (Ask("criteria"), ("CRITERIA",), f"{_QUESTION} current again did said chosen told picked"),
    (Ask("person"), ("HUMAN",), f"{_QUESTION} TALK NO help"),
    (Ask("help"), ("HELP",), f"{_CHAT} ?"),
    (Ask("cancellation"), ("CANCELLING",), f"{_QUESTION} TERMS TAX THING"),
    (Ask("cancellation"), ("cancel", "TERMS how when"), f"{_QUESTION} TERMS THING"),
    (Ask("tax"), ("TAX",), f"{_QUESTION} CRITERION OVERALL PERK extra top or before after those these"),
    (
        Ask("payment"),
        ("PAYMENT", "ASKING REQUEST payment"),
        f"{_QUESTION} WHEN_PAID THING BOOK TERMS options",
    ),
    (Ask("check_in_time"), ("ARRIVE LEAVE", "TIME"), f"{_QUESTION} THING /"),
    (Say("cancel"), ("cancel",), f"{_CHAT} THING ?"),
    (Say("look_up"), ("FIND", "BOOKING"), f"{_QUESTION} details"),
    (Say("change"), ("CHANGE different",), f"{_CHAT} NO ? CRITERION CRITERIA LIMIT search few things"),
    (Say("goodbye"), ("BYE",), f"{COURTESY} YES NO GOOD FINISHED LATER"),
    (Say("thanks"), ("THANKS",), f"{COURTESY} MILD"),
    (Say("hello"), ("HELLO",), COURTESY),
)


def read_answer(tokens: list[Token], scene: Scene) -> Meaning | None:
    """A yes or a no, to whatever was asked."""
    match agreement(rewrite(tokens, _BOOKINGS)):
        case "cancel":
            return Yes("cancel") if has(tokens, "YES") and scene.asked != "confirm" else Say("cancel")
        case "book":
            return None if scene.asked == "cancel" else Yes("book")
        case "":  # "I like it" is no reason to cancel
            return None if scene.asked == "cancel" and has(tokens, "WANT") else Yes()
    return No() if refusal(tokens) else None


def read_opening(tokens: list[Token], scene: Scene) -> Meaning | None:
    """Wanting a hotel, or naming the area, before anything else has been said."""
    allowed = f"{_CHAT} AREA LODGING STAYING GOOD IS" + (" ?" if has(tokens, "REQUEST") else "")
    if not (has(tokens, "AREA THING BOOK hotels") and only(tokens, allowed)) or has(tokens, "FIND") & has(
        tokens, "BOOKING"
    ):
        return None
    return Yes() if scene.asked == "area" or has(tokens, "AREA") else Say("hello")


def read_request(tokens: list[Token]) -> Meaning | None:
    present = {tag for token in tokens for tag in token.tags}
    for meaning, needed, allowed in _REQUESTS:
        if not any(present.isdisjoint(group.split()) for group in needed) and only(
            tokens, " ".join((allowed, *needed))
        ):
            return meaning
    return None
