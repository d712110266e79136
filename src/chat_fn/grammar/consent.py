"""Yes and no. Consent has no filler: each clause must be one of a few whole forms."""

from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.tokens import Token, has, only, values

COURTESY = "PAUSE POLITE THANKS HELLO"


def _purpose(verb: str = "", things: list[object] | None = None) -> str:
    """A flow's own VERB or THING has its action as its value: "cancel it", "confirm the booking"."""
    return verb or next((thing for thing in things or () if isinstance(thing, str)), "")


WISHES = (
    Rule("IT", "this|that one"),
    Rule(
        "WISH",
        "I? VERY? would|do? VERY? WANT you? to",
        "I will|shall",
        "I am|are ready|happy to",
        "let_us",
        "you can|may",
    ),
)
_OBJECT = "things=THING|IT|ARTICLE|MINE|me|us|at|with*"
_RULES = (
    *WISHES,
    Rule("REFUSAL", f"I? would|do|did|am? NOT VERY? WISH|WANT|interested|ready? VERB? {_OBJECT} GOOD?",
         build=lambda **_: True),
    Rule("REFUSAL", "IT? IS|does* REFUSAL", "keep|leave IT|ARTICLE|THING+", "maybe LATER"),
    Rule("ASSENT", "IT IS VERY* what I VERY? WANT", "IT IS VERY* what I am|was|are looking for",
         "I am|are VERY? GOOD|happy with IT", "IT IS VERY+ it", "you are VERY? right|correct"),
    Rule("ORDER", f"WISH|I? VERY? verb=VERB {_OBJECT}", build=_purpose),
    Rule("ORDER", "I VERY? would|do? VERY? WANT ARTICLE things=THING+ MINE?", build=_purpose),
    Rule("ASSENT", "the? IT* IS* VERY* GOOD+ MINE?", "I VERY? would? WANT that|this|it|IT"),
    Rule("ASSENT", "YES PAUSE? I would|will|am|are", "YES PAUSE? IT is|does|will|would"),
)  # fmt: skip


def agreement(tokens: list[Token]) -> str | None:
    """The action that an unmistakable yes names, "" if it names none, and None for anything else."""
    if has(tokens, "THANKS") and only(tokens, f"MILD {COURTESY}"):
        return None  # "ok, thanks" often takes leave
    clauses = rewrite(tokens, _RULES)
    if not (has(clauses, "YES ASSENT ORDER") and only(clauses, f"YES ASSENT ORDER {COURTESY}")):
        return None
    actions = set(values(clauses, "ORDER")) - {""}
    return None if len(actions) > 1 else next(iter(actions), "")


def refusal(tokens: list[Token]) -> bool:
    if not has(tokens, "NO NOT LATER keep leave"):
        return False
    clauses = rewrite(tokens, _RULES)
    negations = len(values(tokens, "NOT"))
    allowed = f"NO REFUSAL LATER sorry {COURTESY}"
    return negations <= 1 and has(clauses, "NO REFUSAL") and only(clauses, allowed)
