"""What a guest's message can mean: a list of acts, and a remainder. Readers give these, and moves/ acts on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from shared.pricing import Order

NEAR_MILES = {"airport": 5.0, "center": 2.0}  # what "near the airport" and "downtown" are taken to mean

Criterion = Literal["dates", "budget", "room", "amenities", "airport", "center", "hotel", "city"]
Feature = Literal["price", "amenities", "rooms", "distance"]
Need = Literal["tonight", "split_stay", "several_rooms", "wheelchair"]
Question = Literal[
    "area",  # does the area suit?
    "city",  # which of several?
    "dates",
    "check_in",
    "check_out",
    "guests",  # how many?
    "rooms",  # how many?
    "budget",
    "room",
    "amenities",
    "distances",
    "search",  # the summary: search, or change something?
    "change",  # what should change?
    "list",  # the offers were just listed
    "pick",  # book, compare or change? (after anything but the list)
    "compare_hotels",
    "compare_feature",
    "confirm",  # the read-back: book this, or change the booking so?
    "guest",  # name and email
    "code",  # the confirmation code
    "email",  # the address that a lost code should go to
    "manage",  # a booking was shown: change it, cancel it, or go on?
    "amend",  # what should change about the booking?
    "cancel",  # the read-back: cancel this?
    "contact",  # where can the staff reach the guest?
]
Topic = Literal[
    # Of a hotel
    "amenity",
    "smoking",
    "room",
    "price",
    "address",
    "distance",
    "details",  # "tell me about 3"
    # Of the terms
    "check_in",
    "check_out",
    "tax",
    "payment",
    "cancellation",
    "minimum_stay",
    "confirmation",  # "will I get an email?"
    # Of this conversation
    "criteria",
    "status",  # "is it booked?"
    "notes",  # "does the hotel know about the dog?"
    "area",  # "where are your hotels?"
    "why_details",  # "why do you need my email?"
]
DoubtKind = Literal[
    "weekday",  # day: the date, said: the weekday that contradicts it
    "no_such_date",  # said
    "begun",  # day: a check-in that has only just passed, and would otherwise be taken for next year's
    "party",  # someone joins a booking whose number of guests was never given
    "dates",  # said: dates under a negation, a condition or a choice, such as "I can't do March 5"
    "currency",
    "amount",  # said: one that can be read in two ways, such as "$1.500"
    "stay_budget",  # an amount for the whole stay, not a night
    "place",  # a distance or an order, but from the airport or the center?
    "other_area",  # said: a place that is not ours, such as "Seattle" or "Portland, ME"
    "which_city",  # cities: those that were named together
    "unknown_hotel",
    "which_hotel",  # numbers: the offers that could be meant; none for "the other one"
    "day_or_hotel",  # number: as in "the 6th", said to a read-back
    "code",  # something like a confirmation code, with a character too few or too many
    "which_code",  # several codes, and no telling which is meant
    "email",  # said: an address that is not whole, such as "ann@gmail"
]


@dataclass(frozen=True)
class Scene:
    """What a message is read against."""

    today: date
    asked: str | None = None  # the Question that the last reply ended with
    check_in: date | None = None
    check_out: date | None = None
    nights: int | None = None
    room_types: tuple[str, ...] = ()
    hotels: Mapping[int, str] = field(default_factory=dict)  # the offers' names by number
    shown: tuple[int, ...] = ()  # the numbers last listed or compared, in the order shown
    discussed: int | None = None  # the offer that "it" and "this one" mean
    guests: int | None = None
    wants_name: bool = False  # the last reply asked for the guest's name
    has_booking: bool = False  # a booking that was made earlier is the subject
    knows_booking: bool = False  # one was made or spoken of, but the subject is now a search
    hotel_id: str | None = None  # the one hotel that the search is narrowed to
    knows_name: bool = False  # so a remark such as "I'm Irish" must not replace it
    budget: Decimal | None = None  # the most a night
    rooms: int = 1
    city: str | None = None
    offered_rooms: Mapping[int, str] = field(default_factory=dict)  # where one hotel's rooms are listed: their types


class Choices(BaseModel):
    """Wishes. None means unchanged."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False, extra="forbid")

    check_in: date | None = None
    check_out: date | None = None
    nights: int | None = None
    min_budget: Decimal | None = None
    max_budget: Decimal | None = None
    total_budget: Decimal | None = None  # for the whole stay; code divides it by the nights
    cheaper: bool = False  # "something cheaper", "a cheap place": code works out a budget from the prices shown
    room_types: list[str] | None = None  # replaces those chosen
    amenities: list[str] | None = None  # adds to those chosen
    any_amenities: list[list[str]] | None = None  # adds groups of which any one will do, as for "a pool"
    remove_amenities: list[str] | None = None
    airport_miles: float | None = None
    center_miles: float | None = None
    guests: int | None = None  # everyone, babies too
    babies: int | None = None  # those among the guests who sleep in a cot
    rooms: int | None = None  # how many in all, which may be more than can be booked
    city: str | None = None  # as the catalogue spells it
    hotel_id: str | None = None  # a hotel that is named, and is not on the list
    drop: list[Criterion] | None = None  # criteria with no preference
    search: bool = False

    @property
    def wished(self) -> set[str]:
        """The names of the fields that ask for something."""
        return {*self.model_dump(exclude_defaults=True)}

    @property
    def asks_for_others(self) -> bool:
        return self.search or self.cheaper or bool(self.drop)


@dataclass(frozen=True)
class Yes:
    """To whatever was asked. It binds no one."""

    to: Literal["book", "cancel"] | None = None  # the verb, where the guest used one


@dataclass(frozen=True)
class No:
    """To whatever was asked."""


@dataclass(frozen=True)
class Pick:
    """One hotel. `ordered` is a whole message such as "book 8", `named` a bare number, and any other `inferred`."""

    number: int
    how: Literal["ordered", "named", "inferred"]


@dataclass(frozen=True)
class PickBest:
    """The best by one measure, as in "the cheapest one"."""

    by: Order


@dataclass(frozen=True)
class Comparing:
    """Offers to set side by side. Whatever is missing is asked for."""

    numbers: tuple[int, ...] = ()
    features: tuple[Feature, ...] = ()


@dataclass(frozen=True)
class Browse:
    """Another view of the same list."""

    more: bool = False
    order: Order | None = None  # with neither, back to the list
    without: tuple[int, ...] = ()  # the offers that the guest rules out


@dataclass(frozen=True)
class Ask:
    """A question. It changes nothing. With no topic, it is on something that the grammar does not know."""

    words: str  # as the guest wrote it, for the operator's own answers to be matched against
    topic: Topic | None = None
    keys: tuple[str, ...] = ()  # the amenities or room types, of which any counts; or "airport" and "center"
    aspect: Literal["cost", "hours", "other"] | None = None  # where it asks more than whether an amenity is there
    hotels: tuple[int, ...] = ()  # with none, the hotel under discussion, or else the list
    hotel_id: str | None = None  # a hotel that is named, and is not on the list
    of_list: bool = False  # "which ones have a gym?", even while one hotel is under discussion
    best: bool = False  # on price or distance: "which is closest to downtown?"


@dataclass(frozen=True)
class Contact:
    """As the guest wrote them."""

    name: str | None = None
    email: str | None = None
    phone: str | None = None


@dataclass(frozen=True)
class Request:
    """A wish that no search can meet and that the hotel should hear: a late arrival, a cot, a quiet room."""

    words: str  # as the guest wrote it
    can_pass_on: bool = True  # not for what no hotel could do anything about, such as a number of stars


@dataclass(frozen=True)
class Booked:
    """About a booking that was made earlier. What a change is to, or where a lost code should go, follows as acts."""

    wants: Literal["see", "cancel", "change", "code"]  # "code": they have lost it
    code: str | None = None


@dataclass(frozen=True)
class Say:
    """Talk that carries no value."""

    act: Literal[
        "hello",
        "room",  # wants a hotel or a room, or names our area, with no more detail
        "another",  # after a booking: "now the second room please"
        "thanks",  # or praise, or an acknowledgement
        "pause",  # "wait", "let me think"
        "unsure",  # "not sure", "I don't know"
        "goodbye",
        "change",  # the search, without saying how
        "needs",  # only states a Need
        "repeat",
        "back",
        "start_over",
        "help",
        "person",
    ]


@dataclass(frozen=True)
class Doubt:
    """Understood well enough to know what to ask. `facts` fill the reply `doubt_<kind>`."""

    kind: DoubtKind
    facts: Mapping[str, object] = field(default_factory=dict)


Act = Yes | No | Choices | Pick | PickBest | Comparing | Browse | Ask | Contact | Request | Booked | Say | Doubt
A = TypeVar("A")


def first(kind: type[A], acts: Sequence[Act]) -> A | None:
    return next((act for act in acts if isinstance(act, kind)), None)


@dataclass(frozen=True)
class Understanding:
    """All that was read of one message."""

    acts: tuple[Act, ...] = ()  # in the order said, with all wishes merged into one Choices
    unread: tuple[str, ...] = ()  # the runs of the message, exactly as typed, that have substance and are in no act
