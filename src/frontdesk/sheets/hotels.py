"""The Hotels sheet, where a row is one room type of one hotel."""

import re
import zlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter, ValidationError

from frontdesk.sheets.cells import Cell, Cells
from frontdesk.sheets.reading import Row
from frontdesk.sheets.vocabulary import Vocabulary
from pricing_fn.hotels import Hotel, HotelId, Location
from shared.brand import Brand
from shared.text import unaccented

_HOTEL_ID = TypeAdapter(HotelId)


@dataclass
class _RoomRow:
    row: Row
    count: int
    sleeps: int
    price: Decimal
    is_seasonal: bool


@dataclass
class _HotelRows:
    name: str
    first: Row
    facts: dict[str, Any] = field(default_factory=dict)  # by column. Any of the hotel's rows may give one
    rooms: dict[str, _RoomRow] = field(default_factory=dict)


class HotelSheet:
    def __init__(self, brand: Brand, cells: Cells, known_ids: Mapping[str, str]) -> None:
        """`known_ids` are those of the hotels on sale now, by name in one case. Bookings refer to them."""
        self._brand, self._cells, self._known_ids = brand, cells, known_ids
        self._ids_in_use = set(known_ids.values())
        self._vocabulary = Vocabulary(brand)
        self._hotels: dict[str, _HotelRows] = {}
        self._name_with_id: dict[str, str] = {}
        self._cities: dict[str, str] = {}
        self._above: _HotelRows | None = None
        self.first_seasonal: Row | None = None

    def take(self, row: Row) -> None:
        if _is_a_total(row):
            return
        hotel = self._above = self._hotel_of(row)
        self._take_facts(row, hotel)
        room = self._vocabulary.room(row.required("Room", self._cells.text))
        if room in hotel.rooms:
            raise row.fault("Room", f"is given for {hotel.name} already, at {hotel.rooms[room].row.place}")
        is_seasonal = bool(row.optional("Seasonal", self._cells.yes_or_no))
        if is_seasonal:
            self.first_seasonal = self.first_seasonal or row
        hotel.rooms[room] = _RoomRow(
            row,
            count=row.required("Rooms", self._cells.whole, 0, 1_000_000),
            sleeps=row.required("Sleeps", self._cells.whole, 1, 100),
            price=row.required("Price", self._cells.amount if is_seasonal else self._cells.price),
            is_seasonal=is_seasonal,
        )

    def finish(self) -> tuple[Brand, list[Hotel]]:
        """The brand with these hotels' vocabulary, and the hotels."""
        most_sleeps: dict[str, int] = defaultdict(int)
        for hotel in self._hotels.values():
            for name, room in hotel.rooms.items():
                most_sleeps[name] = max(most_sleeps[name], room.sleeps)
        hotels = [self._hotel(rows, most_sleeps) for rows in self._hotels.values()]
        amenities = self._vocabulary.amenities({key for hotel in hotels for key in hotel.amenities})
        room_types = self._vocabulary.room_types(most_sleeps)
        return self._brand.model_copy(update={"room_types": room_types, "amenities": amenities}), hotels

    def _hotel_of(self, row: Row) -> _HotelRows:
        is_merged = all(row.cell(column) == "" for column in ("Hotel", "Id", "City", "Address"))
        if is_merged and self._above and self._above.first.sheet is row.sheet:
            return self._above
        name = row.required("Hotel", self._cells.text)
        if name.casefold() not in self._hotels:
            self._hotels[name.casefold()] = _HotelRows(name, row)
        return self._hotels[name.casefold()]

    def _take_facts(self, row: Row, hotel: _HotelRows) -> None:
        facts = {
            "Id": row.optional("Id", self._id, hotel.name),
            "City": row.optional("City", self._city),
            "Address": row.optional("Address", self._cells.text),
            "Amenities": row.optional("Amenities", self._amenities),
            "Airport": row.optional("Airport", self._cells.miles, row.heading("Airport")),
            "Center": row.optional("Center", self._cells.miles, row.heading("Center")),
        }
        for column, fact in facts.items():
            if fact is not None and hotel.facts.setdefault(column, fact) != fact:
                raise row.fault(
                    column, f"differs from an earlier row of {hotel.name}. It is the same for all its rooms"
                )

    def _id(self, cell: Cell, name: str) -> str:
        try:
            hotel_id = _HOTEL_ID.validate_python(self._cells.text(cell))
        except ValidationError:
            raise ValueError("must be up to 64 plain letters, digits and dashes, such as casa-tejo") from None
        if (other := self._name_with_id.setdefault(hotel_id, name)) != name:
            raise ValueError(f"is the id of {other} too")
        return hotel_id

    def _city(self, cell: Cell) -> str:
        city = self._cells.text(cell)
        return self._cities.setdefault(city.casefold(), city)

    def _amenities(self, cell: Cell) -> dict[str, None]:
        """A set that keeps its order."""
        return dict.fromkeys(map(self._vocabulary.amenity, self._cells.texts(cell)))

    def _hotel(self, rows: _HotelRows, most_sleeps: Mapping[str, int]) -> Hotel:
        facts, rooms = rows.facts, rows.rooms
        if "Address" not in facts:
            raise rows.first.fault("Address", "must be filled in")
        return Hotel(
            id=facts.get("Id") or self._id_for(rows.name),
            name=rows.name,
            city=facts.get("City"),
            address=facts["Address"],
            prices={name: room.price for name, room in rooms.items()},
            seasonal=[name for name, room in rooms.items() if room.is_seasonal],
            rooms={name: room.count for name, room in rooms.items()},
            sleeps={name: room.sleeps for name, room in rooms.items() if room.sleeps != most_sleeps[name]},
            amenities=list(facts.get("Amenities", ())),
            distance_miles=Location(airport=facts.get("Airport"), city_center=facts.get("Center")),
        )

    def _id_for(self, name: str) -> str:
        """The id that the hotel has now, or else one from its name that no other hotel has or had."""
        hotel_id = self._known_ids.get(name.casefold())
        if hotel_id is None or hotel_id in self._name_with_id:
            plain = unaccented(name).encode("ascii", "ignore").decode().lower()
            hotel_id = "-".join(re.findall("[a-z0-9]+", plain))[:50]
            if not hotel_id or hotel_id in self._name_with_id or hotel_id in self._ids_in_use:
                hotel_id = f"{hotel_id or 'hotel'}-{zlib.crc32(name.encode()):08x}"
        self._name_with_id[hotel_id] = name
        return hotel_id


def _is_a_total(row: Row) -> bool:
    """A sum under the table, as of its rooms."""
    words = [cell for cell in row.line if isinstance(cell, str) and any(map(str.isalpha, cell))]
    return len(words) == 1 and bool(re.fullmatch(r"(?i)(grand |sub ?)?totals?( rooms)?:?", words[0]))
