"""`data/brand.json`: who sells the rooms, on what terms, and the words for what they offer."""

from datetime import time
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import Field, NonNegativeInt, PositiveInt

from shared.layers import load
from shared.wire import Strict


class Contact(Strict):
    phone: str
    email: str


class Area(Strict):
    name: str
    synonyms: list[str]


class Currency(Strict):
    code: str
    symbol: str
    synonyms: list[str]


class Terms(Strict):
    total: str
    payment: str
    check_in: time
    check_out: time
    cancel_hours_before_check_in: NonNegativeInt


class Policy(Strict):
    require_guest_details: bool = False


class RoomType(Strict):
    sleeps: PositiveInt
    synonyms: list[str]


class Amenity(Strict):
    label: str
    synonyms: list[str]


class Brand(Strict):
    name: str
    notice: str = ""
    contact: Contact
    area: Area
    time_zone: ZoneInfo
    currency: Currency
    terms: Terms
    policy: Policy = Field(default_factory=Policy)
    room_types: dict[str, RoomType] = Field(min_length=1)
    amenities: dict[str, Amenity] = Field(min_length=1)


def load_brand(data: Path) -> Brand:
    return load(Brand, data / "brand.json")
