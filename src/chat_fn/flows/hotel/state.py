"""All that the hotel flow knows of one conversation."""

from typing import Any, Self

from pydantic import Field

from chat_fn.engine import State
from chat_fn.flows.hotel.criteria import Wishes
from chat_fn.flows.hotel.listing import Listing
from chat_fn.flows.hotel.meaning import Feature, Question
from chat_fn.flows.hotel.reservation import Reservation
from shared.wire import Wire


class Change(Wire):
    """A change to a booking, until the guest has said yes or no to it."""

    wishes: Wishes
    booking: Reservation  # as it would be


class Trip(State):
    area_suits: bool = False  # the guest wants a hotel where ours are
    wishes: Wishes = Field(default_factory=Wishes)
    answered: list[Question] = Field(default_factory=list)  # of the optional questions
    waived: list[Question] = Field(default_factory=list)  # "city" and "guests", where a search goes on without them
    wants_several: bool = False  # the guest wants several rooms, and has not said how many
    is_leading: bool = False  # the guest says what they want unasked, so a search waits only for the dates
    needs: list[str] = Field(default_factory=list)  # what we have said that we cannot promise
    requests: list[str] = Field(default_factory=list)  # for the hotel, in the guest's words
    proposal: list[str] = Field(default_factory=list)  # the amenities that the last reply offered to filter by
    last_question: str | None = None  # what the guest just asked of one hotel; "what about 3?" repeats it
    listing: Listing = Field(default_factory=Listing)
    compared: list[int] = Field(default_factory=list)  # remembered from one comparison to the next
    feature: Feature | None = None  # of the comparison under way
    code: str | None = None  # of the booking last made or spoken of
    reservation: Reservation | None = None  # that booking, while it is the subject
    change: Change | None = None  # to that booking
    held_over: list[str] = Field(default_factory=list)  # messages that ask for a change, kept until the code is known
    overlap: str | None = None  # the code of the guest's own booking for some of the nights that are being read back
    wants_another: bool = False  # a further booking, so one that overlaps it is no mistake
    handoff: str | None = None  # the id of the guest's request for a person
    handoff_notes: int = 0  # how many updates the staff have been sent about it
    asker: str | None = None  # stands for the guest in the questions that were kept before they gave an email

    @classmethod
    def migrate(cls, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """Before there was a state, the steps held these fields."""
        comparing, managing = stored.get("compare", {}), stored.get("manage", {})
        reservation = managing.get("reservation")
        exploring = stored.get("explore", {})
        return {
            **exploring,
            "needs": [need for need in exploring.get("needs", []) if need != "party"],  # a party now gets several rooms
            "listing": stored.get("present", {}),
            "is_leading": bool(stored.get("present")),
            "compared": comparing.get("numbers", []),
            "feature": comparing.get("feature"),
            "code": reservation["confirmation"] if reservation else None,
            "reservation": reservation,
        }

    def carried_over(self) -> Self:
        return type(self)(
            area_suits=self.code is not None, code=self.code, handoff=self.handoff, handoff_notes=self.handoff_notes
        )

    @property
    def live_booking(self) -> Reservation | None:
        """The booking that is the subject, unless it is cancelled."""
        return self.reservation if self.reservation and self.reservation.status == "confirmed" else None

    @property
    def wishes_in_hand(self) -> Wishes:
        """What "a week later" would change: the booking that is the subject, or else the search."""
        if self.change:
            return self.change.wishes
        return Wishes.of(self.reservation) if self.reservation else self.wishes

    @property
    def is_comparing(self) -> bool:
        return len(self.compared) > 1 and self.feature is not None

    def take_the_lead(self, asked: str | None) -> None:
        """A wish, or a request for a room, answers the question of the area."""
        if asked in (None, "area", "manage", "code"):  # no question about a search was open, so the guest began it
            self.is_leading = True
        self.area_suits = True

    def clear_offers(self) -> None:
        self.listing, self.compared, self.feature = Listing(), [], None

    def close_booking(self) -> None:
        """The talk has turned to something else. The code is kept, for "my booking" to mean."""
        self.reservation, self.change, self.held_over = None, None, []
