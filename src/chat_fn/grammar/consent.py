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
        "I|i_do|we_do? VERY? would? VERY? WANT you? to",
        "I will|shall",
        "I am|are ready|happy to",
        "let_us",
        "you can|may",
    ),
)
_FIRM = "yes|yeah|yep|yup|sure PAUSE*"
_OBJECT = "things=THING|IT|ARTICLE|MINE|me|us|at|in|with|for|there*"
_RULES = (
    *WISHES,
    Rule("REFUSAL", f"I|i_do|we_do? would|will|do|did|am? NOT VERY? WISH|WANT|ready? VERB? {_OBJECT} GOOD?",
         "I? am|are? NOT interested", build=lambda **_: True),
    Rule("REFUSAL", "IT? IS|does* REFUSAL", "WISH? keep|leave IT|ARTICLE|THING+", "maybe LATER",
         "<NO|REFUSAL PAUSE|THANKS* I am|are good|fine"),
    Rule("FINISHED", "FINISHED I WANT"),
    Rule("ASSENT", "IT IS VERY* what I would? VERY? WANT|said|requested",
         "IT IS VERY* what I am|was|are looking for", "IT IS+ a GOOD THING|choice|idea", "IT IS VERY+ it",
         "IT is the one|plan", "I am|are VERY? GOOD|happy with IT", "you are VERY? right|correct",
         "you have? got|gotten? IT+ VERY? right|correct", "I would appreciate IT"),
    Rule("ORDER", f"WISH|I? VERY? verb=VERB {_OBJECT}", f"<GOOD to verb=VERB {_OBJECT}", build=_purpose),
    Rule("ORDER", "I VERY? would? VERY? WANT the|this|that things=THING+ MINE?",
         "YES PAUSE|please* I VERY? would? VERY? WANT ARTICLE things=THING+ MINE?",
         "the|this|that things=THING+ IS+ VERY* GOOD+ MINE?", build=_purpose),
    Rule("ASSENT", "the? IT? IT? IS* VERY? VERY? GOOD+ MINE?", "IT+ IS* work VERY? GOOD* MINE?",
         "I VERY? would WANT IT", "I|i_do VERY? want IT", f"{_FIRM} I|i_do VERY? WANT IT"),
    # A yes that is echoed: "yes, I would"; "sure, it is". Alone, "that's ok" is as often a refusal.
    Rule("ASSENT", f"{_FIRM} I would|will|am|are|want sure?", f"{_FIRM} IT is|does|will|would",
         f"{_FIRM} WISH|FINISHED|SHRUG MINE?", "SHRUG MINE"),
)  # fmt: skip


def agreement(tokens: list[Token]) -> str | None:
    """The action that an unmistakable yes names, "" if it names none, and None for anything else."""
    if has(tokens, "THANKS") and only(tokens, f"MILD {COURTESY}"):
        return None  # "ok, thanks" often takes leave
    if only(tokens, f"nice cool {COURTESY}"):
        return None  # a remark, not an answer
    clauses = rewrite(tokens, _RULES)
    if not (has(clauses, "YES ASSENT ORDER") and only(clauses, f"YES ASSENT ORDER {COURTESY}")):
        return None
    actions = set(values(clauses, "ORDER")) - {""}
    return None if len(actions) > 1 else next(iter(actions), "")


def refusal(tokens: list[Token]) -> bool:
    if not has(tokens, "NO NOT LATER keep leave"):
        return False
    clauses = rewrite(tokens, _RULES)
    allowed = f"NO REFUSAL LATER FINISHED sorry {COURTESY}"
    return has(clauses, "NO REFUSAL") and only(clauses, allowed)
