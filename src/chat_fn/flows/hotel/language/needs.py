"""Who is coming, and what a guest needs that cannot be promised. Both are spotted anywhere in a message."""

from chat_fn.flows.hotel.meaning import Need
from chat_fn.grammar.rules import Rule, rewrite
from chat_fn.grammar.stays import STAYS
from chat_fn.grammar.tokens import Token, has, only, values

PARTY = (
    Rule("PARTY", "it=COUNT PEOPLE", "party|family|group of it=COUNT PEOPLE?"),
    Rule("SOME", "it=COUNT MEMBERS"),
    Rule("SOME", "me|myself and|, my PARTNER", "my PARTNER and i|me|myself", build=lambda: 2),
    Rule("SOME", "a|an|my|our baby|child|kid|infant|toddler", "just|only me|myself", "solo", build=lambda: 1),
)
ROOMS = (
    Rule("NEED", "count=COUNT separate|different|more|hotel|ROOM? rooms", "count=COUNT suites",
         build=lambda count: "several_rooms" if count > 1 else None),
    Rule("LODGING", "1 room"),
    Rule("NEED", "it=NEED NEED|access|friendly|user|room+"),
)  # fmt: skip
_SPOTTING = (
    *ROOMS,
    Rule("IDLE", "VERB|PAYMENT|decide IT|ARTICLE|THING|MINE? today|tonight", "LEAVE|you FILLER* today"),
    Rule(
        "NEED",
        "ARRIVE|THING|ROOM|for|from|it FILLER|STAYING* today|later_today",
        "today TO|for",
        "tonight|later_tonight|this_evening",
        build=lambda: "tonight",
    ),
)
_DENIED = Rule(
    "IDLE",
    "no|no_need_for|NOT ARTICLE|for? NEED",
    "NOT really? WANT|require|use ARTICLE|any|to|be|for* NEED",
    "NEED is|are? not_needed|not_necessary|not_required",
)


def needs_in(tokens: list[Token]) -> list[Need]:
    spotted = rewrite(tokens, _SPOTTING)
    if not has(tokens, "ASKING"):  # "is there no wheelchair access?" states the need
        spotted = rewrite(spotted, [_DENIED])
    found: list[Need] = values(spotted, "NEED")
    if has(tokens, "today") and only(tokens, "today POLITE PAUSE YES"):
        found.append("tonight")
    if has(tokens, "and then") and not has(tokens, "or NOT instead CHANGE"):
        spans = values(rewrite(tokens, STAYS), "SPAN")
        found += ["split_stay"] * (len(set(spans)) > 1)
    return list(dict.fromkeys(found))


def party_in(tokens: list[Token]) -> int | None:
    """The party in tokens rewritten by PARTY: a stated total, or the sum of its members."""
    size: int = max([*values(tokens, "PARTY"), sum(values(tokens, "SOME"))])
    return size or None
