"""Makes the acts of a message's clauses agree with each other."""

from chat_fn.flows.hotel.meaning import Act, Ask, Choices, Comparing, Doubt, Feature, No, Pick, Say, Yes

_COMPARED: dict[str | None, Feature] = {
    "price": "price",
    "distance": "distance",
    "room": "rooms",
    "details": "amenities",
}
_ALWAYS_SAID = ("start_over", "person")  # any other Say gives way to an act of substance


def settled(acts: list[Act], unread: list[str]) -> list[Act]:
    """The acts without repeats, and without those that the rest of the message overrules."""
    acts = list({repr(act): act for act in acts}.values())  # by `repr`, as not every act can be hashed
    acts += _side_by_side(acts)
    if acts[-1:] == [No()]:  # "book 2, no"
        acts = [act for act in acts if not isinstance(act, Pick)]
    picks = [act.number for act in acts if isinstance(act, Pick)]
    if len(picks) > 1:
        acts = [*(act for act in acts if not isinstance(act, Pick)), Doubt("which_hotel", {"numbers": picks})]
    answers = [act for act in acts if isinstance(act, Yes | No)]
    if answers:  # "great, yes, book it" is one answer, and of "yes, no" the last one stands
        acts = [act for act in acts if not isinstance(act, Yes | No) or act is answers[-1]]
    if not all(isinstance(act, Say | Yes | No) for act in acts):
        return [act for act in acts if not isinstance(act, Say) or act.act in _ALWAYS_SAID or _opens(act, acts)]
    idle = {Say("hello"), Say("thanks")}
    if Say("room") in acts:
        idle |= {Say("help")}
    if unread or Say("room") in acts or any(isinstance(act, Yes) for act in acts):
        acts = [act for act in acts if act != Say("goodbye")]
    telling = [act for act in acts if act not in idle]
    return telling if telling or unread else acts[-1:]  # a message of nothing but courtesy keeps its last


def _side_by_side(acts: list[Act]) -> list[Comparing]:
    """A lone question that weighs several hotels gets their table after its answer."""
    match acts:
        case [Ask(topic=topic, hotels=hotels)] if len(hotels) > 1 and topic in _COMPARED:
            return [Comparing(hotels, (_COMPARED[topic],))]
    return []


def _opens(say: Say, acts: list[Act]) -> bool:
    """Wanting a room goes without saying beside a wish, but not beside a name or a question."""
    return say.act == "room" and not any(isinstance(act, Choices | Doubt) for act in acts)
