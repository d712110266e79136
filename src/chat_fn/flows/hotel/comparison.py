"""A comparison table, from the facts of the offers."""

from collections.abc import Sequence
from datetime import timedelta
from decimal import Decimal

from chat_fn.engine import Table, Turn
from chat_fn.engine.wording import spelled
from chat_fn.flows.hotel.listing import PAGE
from chat_fn.flows.hotel.meaning import Feature
from chat_fn.flows.hotel.replies import named
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.state import Trip
from shared.wire import Wire

Cell = bool | float | None


class Row(Wire):
    label: str
    values: list[Cell]


class Comparison(Wire):
    feature: Feature
    numbers: list[int]
    names: list[str]
    rows: list[Row]


def show(turn: Turn[Hotels], hotels: Sequence[int], features: Sequence[Feature]) -> None:
    """Show a table for each feature. The guest may name the hotels and the feature in separate messages.

    The hotels are kept for the next comparison. A feature is kept only until its table has been shown.
    """
    trip = turn.state(Trip)
    waiting: list[Feature] = [trip.feature] if trip.feature and not trip.is_comparing else []
    if trip.listing.by_room:  # the rooms of one hotel differ in nothing else that is known
        waiting = ["price"]
    live = [offer.number for offer in trip.listing.offers]
    only_pair = live if len(live) == 2 else []
    wanted = [*dict.fromkeys(hotels or trip.compared or only_pair)]
    if len(wanted) > PAGE or any(number not in live for number in wanted):
        turn.tell("too_wide" if len(wanted) > PAGE else "not_listed")
        wanted = []
    trip.compared = wanted
    trip.feature = trip.listing.focus = None
    for feature in features or waiting:
        trip.feature = feature
        if comparison := comparison_of(turn):
            turn.show(turn.say("compared", feature=feature), _table(turn, comparison))


def comparison_of(turn: Turn[Hotels]) -> Comparison | None:
    """The comparison under way, once both its hotels and its feature are known."""
    trip, brand = turn.state(Trip), turn.services.brand
    if not (trip.is_comparing and trip.feature):
        return None
    offers, feature = trip.listing.numbered(trip.compared), trip.feature
    check_in, _ = trip.wishes.stay
    rows: dict[str, Sequence[Cell | Decimal]]
    match feature:
        case "price":
            nights = enumerate(zip(*(offer.prices for offer in offers), strict=True))
            rows = {brand.formats.short_day(check_in + timedelta(night)): prices for night, prices in nights}
            if any(offer.charges for offer in offers):
                rows[turn.say("row_charges")] = [sum(it.amount for it in offer.charges) for offer in offers]
            rows[turn.say("row_total")] = [offer.total for offer in offers]
        case "amenities":
            held = {it.label: [key in offer.amenities for offer in offers] for key, it in brand.amenities.items()}
            rows = {label: values for label, values in held.items() if any(values)}
        case "rooms":
            held = {room: [room in offer.room_types for offer in offers] for room in brand.room_types}
            rows = {room: values for room, values in held.items() if any(values)}
        case "distance":
            rows = {
                turn.say("row_airport"): [offer.distance_miles.airport for offer in offers],
                turn.say("row_center"): [offer.distance_miles.city_center for offer in offers],
            }
    return Comparison(
        feature=feature,
        numbers=[offer.number for offer in offers],
        names=[offer.room_type if trip.listing.by_room else named(offer) for offer in offers],
        rows=[
            Row(label=label, values=[float(it) if isinstance(it, Decimal) else it for it in values])
            for label, values in rows.items()
        ],
    )


def _table(turn: Turn[Hotels], comparison: Comparison) -> Table:
    formats = turn.services.brand.formats

    def cell(value: Cell) -> str:
        if value is None:
            return "unknown"
        if isinstance(value, bool):
            return spelled(value)
        return formats.money(value) if comparison.feature == "price" else formats.short_distance(value)

    hotels = [f"{number}. {name}" for number, name in zip(comparison.numbers, comparison.names, strict=True)]
    return Table(["", *hotels], [[row.label, *map(cell, row.values)] for row in comparison.rows], kind="comparison")
