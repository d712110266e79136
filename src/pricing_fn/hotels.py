"""`data/hotels.json`: the hotels on sale."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field, RootModel

from shared.brand import Brand
from shared.layers import DataError, load
from shared.wire import Strict

# Soft hyphens, zero-width spaces and direction marks come along with text pasted from the web.
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def _one_line(text: str) -> str:
    if any(unicodedata.category(character) in ("Cc", "Zl", "Zp") for character in text):
        raise ValueError("must not hold line breaks or control characters")
    if not (words := unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split()):
        raise ValueError("must not be blank")
    return " ".join(words)


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number, not true or false")
    return value


Line = Annotated[str, Field(max_length=200), AfterValidator(_one_line)]
Miles = Annotated[float, Field(ge=0), BeforeValidator(_not_boolean)]
Count = Annotated[int, Field(ge=0, le=1_000_000), BeforeValidator(_not_boolean)]


class Location(Strict):
    airport: Miles
    city_center: Miles


class Hotel(Strict):
    id: str = Field(max_length=64, pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$")  # it becomes part of store keys
    name: Line
    address: Line
    base_price: Decimal = Field(gt=0, le=100_000_000, decimal_places=2)
    rooms: dict[str, Count]
    amenities: Annotated[list[str], AfterValidator(lambda keys: list(dict.fromkeys(keys)))]
    distance_miles: Location


class Hotels(RootModel[list[Hotel]]):
    root: list[Hotel] = Field(min_length=1)


def load_hotels(data: Path, brand: Brand) -> list[Hotel]:
    path = data / "hotels.json"
    hotels = load(Hotels, path).root
    if faults := list(_faults(hotels, brand)):
        raise DataError.of(path, faults)
    return hotels


def _faults(hotels: list[Hotel], brand: Brand) -> Iterator[str]:
    ids = Counter(hotel.id for hotel in hotels)
    names = Counter(hotel.name.casefold() for hotel in hotels)
    for hotel in hotels:
        if ids[hotel.id] > 1:
            yield f"{hotel.id}: id: duplicate, used by {hotel.name!r} and another hotel"
        if names[hotel.name.casefold()] > 1:
            yield f"{hotel.id}: name: duplicate, another hotel is also called {hotel.name!r}"
        yield from unknown(f"{hotel.id}: rooms", hotel.rooms, brand.room_types)
        yield from unknown(f"{hotel.id}: amenities", hotel.amenities, brand.amenities)


def unknown(field: str, words: Iterable[str], vocabulary: Collection[str]) -> Iterator[str]:
    """A fault for each word that the brand's vocabulary lacks."""
    for word in words:
        if word not in vocabulary:
            yield f"{field}: {word!r:.80} is not one of {', '.join(vocabulary)}"
