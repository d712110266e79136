"""The kinds of sheet, and their columns."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Kind:
    name: str
    columns: tuple[str, ...]  # in the order that an export has them
    optional: tuple[str, ...]

    @property
    def required(self) -> list[str]:
        return [column for column in self.columns if column not in self.optional]


HOTELS = Kind(
    "Hotels",
    (
        "Hotel",
        "Id",
        "City",
        "Address",
        "Room",
        "Sleeps",
        "Rooms",
        "Price",
        "Seasonal",
        "Amenities",
        "Airport",
        "Center",
    ),
    optional=("Id", "City", "Seasonal", "Amenities", "Airport", "Center"),
)
RATES = Kind(
    "Rates",
    ("Hotel", "Room", "From", "To", "Price", "Min stay", "Closed"),
    optional=("Room", "Price", "Min stay", "Closed"),
)
CHARGES = Kind(
    "Charges",
    ("Hotel", "Charge", "Percent", "Amount", "Per", "Max nights"),
    optional=("Hotel", "Percent", "Amount", "Per", "Max nights"),
)
FACTORS = Kind("Factors", ("Name", "Applies to", "When", "Factor"), optional=("Name",))
KINDS = (HOTELS, RATES, CHARGES, FACTORS)


def folded(text: str) -> str:
    """The letters and digits alone, in one case."""
    return re.sub(r"[\W_]", "", text.casefold())


_COLUMNS = {folded(column): column for kind in KINDS for column in kind.columns} | {
    "hotelname": "Hotel",
    "hotelid": "Id",
    "roomtype": "Room",
    "centre": "Center",
    "citycenter": "Center",
    "citycentre": "Center",
    "minimumstay": "Min stay",
    "minnights": "Min stay",
    "minimumnights": "Min stay",
}
# Beside the column's usual heading, one of these is some other column.
_LOOSE_NAMES = {
    "City": "town",
    "Sleeps": "occupancy maxoccupancy maxguests",
    "Rooms": "noofrooms numberofrooms",
    "Price": "rate nightlyrate pricepernight",
    "Amenities": "facilities",
}
_LOOSELY = {name: column for column, names in _LOOSE_NAMES.items() for name in names.split()}


def columns_in(headings: Iterable[object]) -> list[tuple[str, int]]:
    """Each known column, and where it stands. A remark in brackets, as in "Price (€)", is no part of a name."""
    names = [_name_in(str(heading)) for heading in headings]
    usual = {_COLUMNS.get(name) for name in names}
    known = _COLUMNS | {name: column for name, column in _LOOSELY.items() if column not in usual}
    return [(known[name], at) for at, name in enumerate(names) if name in known]


def column_like(heading: str, columns: Iterable[str], likeness: float) -> str | None:
    """The one of these that the heading may misspell."""
    by_name = {folded(column): column for column in columns}
    return next((by_name[name] for name in get_close_matches(_name_in(heading), by_name, 1, likeness)), None)


def _name_in(heading: str) -> str:
    return folded(re.split(r"[(\[]", heading)[0])
