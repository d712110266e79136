"""What the hotel flow is given to work with. All but the brand is read from the data when it is first needed."""

import json
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chat_fn.flows.hotel.faq import Faq
from chat_fn.flows.hotel.language import Language
from shared.answers import load_answers
from shared.brand import load_brand
from shared.layers import DataError
from shared.text import tidy

if TYPE_CHECKING:
    from shared.dates import DateRule


class Hotels:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.brand = load_brand(data)

    @cached_property
    def language(self) -> Language:
        return Language(self.brand, lambda: self.names, self.city_synonyms)

    @cached_property
    def names(self) -> dict[str, str]:
        """Every hotel's, by id."""
        return {hotel["id"]: tidy(hotel["name"]) for hotel in self._hotels}

    @cached_property
    def city_of(self) -> dict[str, str]:
        """By id, for the hotels that name their city."""
        return {hotel["id"]: tidy(hotel["city"]) for hotel in self._hotels if hotel.get("city")}

    def is_in(self, hotel_id: str, city: str | None) -> bool:
        """Where no city has been chosen, every hotel counts."""
        return city is None or self.city_of.get(hotel_id) == city

    @cached_property
    def cities(self) -> list[str]:
        return sorted(set(self.city_of.values()))

    @cached_property
    def only_hotel(self) -> str | None:
        """The hotel's id, if the brand has just one."""
        return self._hotels[0]["id"] if len(self._hotels) == 1 else None

    @property
    def has_one_hotel(self) -> bool:
        return self.only_hotel is not None

    @cached_property
    def city_synonyms(self) -> dict[str, list[str]]:
        """For every city."""
        return {city: self.brand.city_synonyms.get(city, []) for city in self.cities}

    @cached_property
    def allotments(self) -> dict[str, dict[str, int]]:
        """The rooms that the data allots each night, by hotel id and room type."""
        return {hotel["id"]: _counts(hotel["rooms"]) for hotel in self._hotels}

    @cached_property
    def sleeps(self) -> dict[str, dict[str, int]]:
        """How many each room type on sale sleeps, by hotel id."""
        own = {hotel["id"]: _counts(hotel.get("sleeps", {})) for hotel in self._hotels}
        try:
            return {
                hotel_id: {room: self.brand.sleeps(room, own[hotel_id]) for room, count in rooms.items() if count}
                for hotel_id, rooms in self.allotments.items()
            }
        except KeyError as room:
            fault = f"rooms: {room} is not one of the roomTypes in brand.json. Add it there, or import your own hotels"
            raise DataError.of(self.data / "hotels.json", [fault]) from None

    @cached_property
    def amenities_on_offer(self) -> set[str]:
        """The brand may have words for others, which no hotel lists."""
        return {key.strip() for hotel in self._hotels for key in hotel.get("amenities", ())}

    def is_closed(self, hotel_id: str, room: str, night: date) -> bool:
        """Whether the data closes that night, whatever the staff have set."""
        from shared.dates import is_closed

        return is_closed(room, night, self._dates.get(hotel_id, ()))

    @cached_property
    def has_distances(self) -> bool:
        """Whether any hotel says how far it is from the airport or the center."""
        return any(miles is not None for hotel in self._hotels for miles in hotel.get("distanceMiles", {}).values())

    @cached_property
    def charges_by_guest(self) -> bool:
        """Whether a total may depend on the number of guests, which must then be known before a booking."""
        from shared.charges import load_charges

        return any(rule.is_per_guest for rule in load_charges(self.data))

    @cached_property
    def faq(self) -> Faq:
        return Faq(load_answers(self.data), self.brand)

    @cached_property
    def _hotels(self) -> list[dict[str, Any]]:
        """Unchecked, which is quick. Pricing checks this file, and all else about a hotel comes from there."""
        return list(json.loads((self.data / "hotels.json").read_text("utf-8-sig")))

    @cached_property
    def _dates(self) -> dict[str, list["DateRule"]]:
        from shared.dates import load_dates

        return load_dates(self.data)


def _counts(by_room: dict[str, Any]) -> dict[str, int]:
    return {room.strip(): int(float(count)) for room, count in by_room.items()}
