"""The hotel flow. A message is read as acts, by the grammar and then by a model, and moves/ applies them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, get_args

from chat_fn.engine import Direct, Flow, Go, Host, Route, Turn, go
from chat_fn.flows.hotel import (
    booking,
    erasure,
    guest,
    interpreting,
    moves,
    notices,
    replies,
    upkeep,
    view,
    wishing,
    wording,
)
from chat_fn.flows.hotel.criteria import Objection
from chat_fn.flows.hotel.meaning import DoubtKind, Need, Question, Topic
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.staff import handoffs, unanswered
from chat_fn.flows.hotel.state import Trip
from chat_fn.flows.hotel.steps import Book, Compare, Explore, Manage, Move, Present
from chat_fn.grammar import Repair
from shared.layers import layer


class HotelFlow(Flow[Hotels]):
    """Find and book a hotel, or look up, change or cancel a booking."""

    name = "hotel"
    steps = (Explore, Present, Compare, Book, Manage)
    state = Trip
    jobs = (*notices.JOBS, *handoffs.JOBS, *unanswered.JOBS, erasure.finish_erasing, upkeep.tidy_bookings)
    chores = (upkeep.tidy_bookings,)
    replies = (
        *(f"{part}_{question}" for question in get_args(Question) for part in ("ask", "suggest")),
        *(f"on_{topic}" for topic in get_args(Topic) if topic not in ("amenity", "smoking", "price")),
        *(f"cannot_{it}" for it in (*get_args(Need), *get_args(Objection))),
        *(f"doubt_{kind}" for kind in get_args(DoubtKind)),
        *("repriced", "renamed", "moved", "lost_amenities", "referral", "goodbye"),
        *("about_thanks", "about_pause", "about_unsure"),
    )

    def __init__(self) -> None:
        super().__init__(Hotels(layer("data")))
        brand = self.services.brand
        self.time_zone = brand.time_zone
        self.look = self.services.data / brand.look if brand.look else None

    def first_step(self, turn: Turn[Hotels]) -> Go[Explore | Manage]:
        """A session that is opened `after` a booking begins with that booking."""
        return go(Manage) if turn.state(Trip).code else go(Explore)

    async def on_resume(self, turn: Turn[Hotels]) -> Go[Explore] | None:
        return go(Explore) if wishing.is_outdated(turn) and not isinstance(turn.step, Manage) else None

    async def read(self, turn: Turn[Hotels]) -> Move | None:
        understanding = guest.understand(turn)
        if turn.has_model and interpreting.leftovers(turn, understanding):
            return None  # `on_unread` has the model read what the grammar left
        return await moves.apply(turn, understanding)

    async def on_unread(self, turn: Turn[Hotels]) -> Move:
        return await moves.apply(turn, await interpreting.understand(turn))

    async def on_repair(self, turn: Turn[Hotels], kind: Repair) -> Route:
        if kind == "person":
            told = await guest.pass_to_staff(turn)
            return told if told.asking else turn.aside(told)
        before = turn.state(Trip)
        route = await super().on_repair(turn, kind)
        if kind == "start_over":
            trip = turn.state(Trip)
            trip.area_suits = True  # the guest has heard where our hotels are
            trip.handoff, trip.handoff_notes = before.handoff, before.handoff_notes
            trip.asker = before.asker
        return route

    async def on_recall(self, turn: Turn[Hotels]) -> Direct | None:
        """The last reply may show a booking that has since been changed or cancelled elsewhere."""
        before = turn.state(Trip).reservation
        now = await booking.reread(turn) if before else None
        if now is None or not booking.differ(before, now):
            return None
        return turn.aside(replies.found(turn)) if isinstance(turn.step, Manage) else replies.found(turn)

    def facts(self, turn: Turn[Hotels]) -> Mapping[str, Any]:
        trip = turn.state(Trip)
        return {
            "brand": self.services.brand,
            "catalogue": self.services,
            "item": "room" if self.services.has_one_hotel else "hotel",
            "will_mail": partial(notices.will_mail, turn.host),
            "now": turn.now,
            "today": turn.today,
            "guided": not turn.has_model,
            "asked": turn.asked,
            "trip": trip,
            "wishes": trip.wishes,
            "listing": trip.listing,
            "reservation": trip.reservation,
            "can_cancel": trip.reservation and trip.reservation.can_cancel(turn.now),
            "guest": guest.details(turn),
            "missing": guest.missing_details(turn),
        }

    def filters(self) -> Mapping[str, Callable[..., Any]]:
        return {**wording.filters(self.services), "named": replies.named, "times": replies.times}

    def view(self, turn: Turn[Hotels]) -> dict[str, Any]:
        return view.view_of(turn).model_dump(mode="json")

    def site(self, host: Host) -> Mapping[str, Any]:
        return view.site_of(self.services, host)

    def add_routes(self, api: Any, host: Host) -> None:
        # Imported here, as a turn does not need FastAPI.
        from chat_fn.flows.hotel import routes
        from chat_fn.flows.hotel.staff import routes as staff_routes

        routes.add_guest_routes(api, host, self)
        staff_routes.add_routes(api, host, self)
