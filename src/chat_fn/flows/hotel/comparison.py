"""A comparison table, as data for clients and as text."""

from collections.abc import Sequence
from datetime import date, timedelta
from decimal import Decimal

from chat_fn.engine import Turn
from chat_fn.flows.hotel.meaning import Feature
from chat_fn.flows.hotel.offers import Offer
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.wording import money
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


def compared(turn: Turn[Hotels], offers: Sequence[Offer], feature: Feature, check_in: date) -> Comparison:
    brand = turn.services.brand
    rows: dict[str, Sequence[Cell | Decimal]]
    match feature:
        case "price":
            nights = enumerate(zip(*(offer.prices for offer in offers), strict=True))
            days = ((check_in + timedelta(night), prices) for night, prices in nights)
            rows = {f"{day:%a, %b} {day.day}": prices for day, prices in days}
            rows[turn.say("row_total")] = [offer.total for offer in offers]
        case "amenities":
            held = {it.label: [key in offer.amenities for offer in offers] for key, it in brand.amenities.items()}
            rows = {label: values for label, values in held.items() if any(values)}
        case "rooms":
            rows = {room: [room in offer.room_types for offer in offers] for room in brand.room_types}
        case "distance":
            rows = {
                turn.say("row_airport"): [offer.distance_miles.airport for offer in offers],
                turn.say("row_center"): [offer.distance_miles.city_center for offer in offers],
            }
    return Comparison(
        feature=feature,
        numbers=[offer.number for offer in offers],
        names=[offer.hotel_name for offer in offers],
        rows=[
            Row(label=label, values=[float(it) if isinstance(it, Decimal) else it for it in values])
            for label, values in rows.items()
        ],
    )


def as_text(turn: Turn[Hotels], comparison: Comparison) -> str:
    """A Markdown table, padded so that it also reads as plain text."""

    def cell(value: Cell) -> str:
        if value is None or isinstance(value, bool):
            return "yes" if value else "no"
        return money(turn.services.brand, value) if comparison.feature == "price" else f"{value:g} mi"

    heads = zip(comparison.numbers, comparison.names, strict=True)
    table = [["", *(f"{number}. {name.replace('|', '/')}" for number, name in heads)]]
    table += [[row.label, *map(cell, row.values)] for row in comparison.rows]
    widths = [max(3, *map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, ["-" * width for width in widths])
    lines = ("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in table)
    return "\n".join([turn.say("compared", feature=comparison.feature), "", *lines])
