"""What a guest's acts do. All of a message's acts are applied, and one reply follows, ending in one question."""

from typing import cast

from chat_fn.engine import Turn, go
from chat_fn.flows.hotel import answers, guest, needs, wishing
from chat_fn.flows.hotel.listing import Offer
from chat_fn.flows.hotel.meaning import (
    Act,
    Ask,
    Browse,
    Choices,
    Comparing,
    Contact,
    Doubt,
    No,
    Pick,
    PickBest,
    Request,
    Say,
    Understanding,
    Yes,
)
from chat_fn.flows.hotel.moves import choosing, managing, opening, talking
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.staff import unanswered
from chat_fn.flows.hotel.state import Trip
from chat_fn.flows.hotel.steps import Book, Compare, Explore, HotelStep, Move, Present, show_list

# Of the acts that lead somewhere, wishes come first, since a pick or a comparison is then made on the new list.
ORDER = (Contact, Request, Doubt, Yes, No, Say, Choices, Browse, Comparing, PickBest, Pick)


async def apply(turn: Turn[Hotels], understanding: Understanding) -> Move:
    understanding = await opening.with_booking_open(turn, understanding)
    acts = talking.with_proposal(turn, answers.with_follow_up(turn, understanding.acts))
    is_alone = len(acts) == 1 and not understanding.unread
    acts = acts if is_alone else talking.without_stray_answers(turn, acts)
    # A new search renumbers the offers, so numbers are settled first.
    listing = turn.state(Trip).listing
    asks = [(act, listing.numbered(act.hotels)) for act in acts if isinstance(act, Ask)]
    offers = {offer.number: offer for offer in listing.offers}

    notices = needs.take(turn)
    route, others = await managing.apply(turn, [act for act in acts if not isinstance(act, Ask)])
    others.sort(key=lambda act: ORDER.index(type(act)))
    if not offers and any(isinstance(act, Doubt) and act.kind == "other_area" for act in others):
        route = await _elsewhere(turn, others)
    else:
        for act in others:
            route = await _act(turn, act, offers, is_alone) or route

    turn.show(*[await answers.answer(turn, ask, named) for ask, named in asks], first=True)
    turn.show(*[it for it in notices if it not in turn.work.told])  # a check-in today has had its objection
    await _report_unread(turn, understanding)
    unanswered.trace_to_the_guest(turn)
    return route or _where_we_were(turn)


async def _act(turn: Turn[Hotels], act: Act, offers: dict[int, Offer], is_alone: bool) -> Move | None:
    match act:
        case Contact():
            await guest.take_contact(turn, act)
            return go(Book) if isinstance(turn.step, Book) else None
        case Request():
            guest.take_request(turn, act)
            turn.state(Trip).take_the_lead(turn.asked)
        case Doubt(kind, facts):
            turn.tell(f"doubt_{kind}", doubt=facts)
            return show_list(turn) if kind == "which_hotel" and isinstance(turn.step, Book) else None
        case Yes():
            return await talking.yes(turn, act)
        case No():
            return await talking.no(turn)
        case Say():
            return await talking.say(turn, act, is_alone)
        case Choices():
            return await choosing.wish(turn, act)
        case Pick() | PickBest() | Comparing() | Browse():
            return await choosing.use_list(turn, act, offers)
    return None


async def _elsewhere(turn: Turn[Hotels], acts: list[Act]) -> Move:
    """The guest has named a place that is not ours. What they said is kept, but nothing is searched for yet."""
    for act in acts:
        if isinstance(act, Choices):
            wishing.take_choices(turn, act)
        elif isinstance(act, Contact | Request | Doubt):
            await _act(turn, act, offers={}, is_alone=False)
    turn.state(Trip).area_suits = False
    return go(Explore)


def _where_we_were(turn: Turn[Hotels]) -> Move:
    """No act has led anywhere, so the pending question is asked again, if it still makes sense."""
    trip, step = turn.state(Trip), turn.step
    if isinstance(step, Present | Compare | Book) and (trip.wants_several or not trip.listing.offers):
        return go(Explore)
    if isinstance(step, Book) and trip.listing.focus != step.offer.number:
        return go(Present)  # the talk has turned to another hotel, so a yes must not book this one
    return turn.aside()


async def _report_unread(turn: Turn[Hotels], understanding: Understanding) -> None:
    turn.leave_unread(*understanding.unread)
    if not understanding.unread:
        return
    if turn.model_failure:
        turn.tell("model_down")
    if understanding.acts:
        doubts = (act for act in understanding.acts if isinstance(act, Doubt) and act.kind == "dates")
        quoted = [str(doubt.facts["said"]) for doubt in doubts]  # these have had their apology
        if runs := [run for run in understanding.unread if not any(run in words for words in quoted)]:
            turn.tell("unread", runs=runs)
        return
    turn.show(f"{turn.say('not_understood')} {cast(HotelStep, turn.step).answer_hint(turn)}")
    if turn.text.endswith("?"):
        await unanswered.note(turn, turn.text)
