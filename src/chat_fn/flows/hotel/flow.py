"""The hotel flow: its steps, and the repairs that a guest can ask for in any of them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Literal, cast, get_args

from chat_fn.engine import Call, Direct, End, Flow, Go, Turn, go, tool
from chat_fn.engine.cards import REMOVED
from chat_fn.flows.hotel import booking, guest, needs, wording
from chat_fn.flows.hotel.codes import find_code
from chat_fn.flows.hotel.compare import Compare
from chat_fn.flows.hotel.confirm import Confirm
from chat_fn.flows.hotel.criteria import Objection, Wishes
from chat_fn.flows.hotel.explore import Explore
from chat_fn.flows.hotel.manage import Manage
from chat_fn.flows.hotel.meaning import Ask, Doubt, DoubtKind, Need, No, Question, Say, Topic, Yes
from chat_fn.flows.hotel.present import Present
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.step import HotelStep
from chat_fn.flows.hotel.vetting import Facts
from chat_fn.flows.hotel.view import view_of


class HotelFlow(Flow[Hotels]):
    """Find and book a hotel, or look up and cancel a booking."""

    name = "hotel"
    steps = (Explore, Present, Compare, Confirm, Manage)
    replies = (
        *(f"{part}_{question}" for question in get_args(Question) for part in ("ask", "suggest")),
        *(f"about_{topic}" for topic in get_args(Topic)),
        *(f"cannot_{it}" for it in (*get_args(Need), *get_args(Objection), "party")),
        *(f"doubt_{kind}" for kind in get_args(DoubtKind) if kind != "amenity"),
    )

    def read(self, turn: Turn[Hotels]) -> Call | Direct | None:
        step, meaning = cast(HotelStep, turn.step), guest.meaning(turn, ignoring_code=True)
        if meaning in (Say("cancel"), Yes("cancel")):
            return self.find_booking.call(cancel=True)
        if meaning == Say("look_up") or find_code(turn.text):
            return self.find_booking.call(cancel=False)
        match meaning:
            case None:
                return None
            case Ask(topic):
                return self.assist.call(topic)
            case Say("goodbye"):
                return self.terminate_session.call("done")
            case No() if turn.asked == "area":
                return self.terminate_session.call("other_area")
            case Doubt(kind, facts):
                return step.ask(turn, turn.say(f"doubt_{kind}", doubt=facts))
            case Say("hello" | "needs"):
                return step.ask(turn)
            case Say() | Yes() | No():
                return step.ask(turn, turn.say("hint", question=step.pending(turn)))
        return step.ask(turn, turn.say("no_list"))

    @tool
    async def assist(self, turn: Turn[Hotels], topic: Literal[Topic, Need]) -> Go[Explore] | Direct:
        """Give the standard answer on a topic, or on a need that only staff can arrange."""
        if topic == "start_over":
            turn.forget(Present, Compare, Confirm)
            turn.session.histories.clear()
            turn.tell("about_start_over")
            return go(Explore).with_state(area_suits=True)
        if topic == "repeat" and turn.asked and len(turn.trace.path) == 1:
            return turn.session.reply
        lead = needs.notice(turn, topic) if topic in get_args(Need) else turn.say(f"about_{topic}")
        return replace(cast(HotelStep, turn.step).ask(turn, *filter(None, [lead])), handoff=topic == "person")

    @tool
    async def find_booking(self, turn: Turn[Hotels], cancel: bool = False) -> Go[Manage]:
        """Look up or cancel a booking made earlier."""
        manage = turn.state(Manage)
        cancelling = cancel or (manage.cancelling and turn.asked == "code")
        return go(Manage).with_state(code=find_code(turn.text) or manage.code, cancelling=cancelling)

    @tool
    async def terminate_session(
        self, turn: Turn[Hotels], reason: Literal["done", "other_area"] = "done"
    ) -> Go[End] | Direct:
        """The guest says goodbye, or wants a hotel outside our area."""
        if guest.meaning(turn) != Say("goodbye") and turn.state(Explore).wishes != Wishes():
            return cast(HotelStep, turn.step).ask(turn, turn.say("leaving"))  # a misreading would lose the search
        if reason == "other_area":
            ending = go(End).with_state(reply=turn.say("referral")).with_prompt(turn.say("referral.md"))
        else:
            ending = go(End).with_state(reply=turn.say("goodbye"))
        turn.forget(Present, Compare, Confirm)
        return ending

    def filters(self) -> Mapping[str, Callable[..., Any]]:
        return wording.filters(self.services.brand)

    def facts(self, turn: Turn[Hotels]) -> Mapping[str, Any]:
        reservation = turn.state(Manage).reservation
        return {
            "brand": self.services.brand,
            "today": self.services.today,
            "guided": turn.model is None,
            "asked": turn.asked,
            "wishes": turn.state(Explore).wishes,
            "listing": turn.state(Present),
            "reservation": reservation,
            "can_cancel": reservation and self.services.ledger.can_cancel(reservation),
            "guest": turn.context.get("guest") or {},
            "missing": booking.missing_details(turn),
        }

    def vet(self, turn: Turn[Hotels], text: str) -> bool:
        budget, reservation = turn.state(Explore).wishes.budget, turn.state(Manage).reservation
        amounts = [it for it in (budget.min, budget.max, reservation and reservation.total) if it]
        facts = Facts(self.services.brand, turn.state(Present).offers, amounts, turn.say("known"))
        return facts.support(text)

    def on_reply(self, turn: Turn[Hotels], reply: Direct) -> Direct:
        notices = [*needs.notices(turn), *([turn.say("card")] if REMOVED in turn.text else [])]
        return replace(reply, text="\n\n".join([*(it for it in notices if it not in reply.text), reply.text]))

    def view(self, turn: Turn[Hotels]) -> dict[str, Any]:
        return view_of(turn).model_dump(mode="json")
