"""How a brand writes dates, amounts and distances. The words are English; order and separators are its locale's."""

import json
import re
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

LOCALES = Path(__file__).with_name("locales.json")  # from Babel's data, by scripts/locales.py
KM_PER_MILE = 1.609344

DistanceUnit = Literal["mi", "km"]

_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}


class Conventions(NamedTuple):
    decimal: str
    group: str  # between thousands
    group_size: int  # of all groups but the last: India writes 12,34,567
    money: str  # ¤ stands for the symbol, and # for the number
    date_order: str  # of a date in figures: MDY, DMY, YMD or YDM
    writes_day_first: bool  # 5 March
    has_24_hours: bool
    first_weekday: int  # Monday is 0


@cache
def find_locale(name: str) -> tuple[str, Conventions]:
    """The locale's proper name and its conventions. Letter case and underscores are forgiven."""
    wanted = name.strip().replace("_", "-").lower()
    for names, conventions in json.loads(LOCALES.read_bytes()).items():
        for known in names.split():
            if known.lower() == wanted:
                return known, Conventions(*conventions)
    raise ValueError("must be a language and a country, such as en-GB or pt-PT")


def miles_from_km(km: float) -> float:
    """Data and guests' limits are both converted here, so a hotel at 2 km is within 2 km."""
    return round(km / KM_PER_MILE, 5)


class Formats:
    def __init__(self, locale: str, unit: DistanceUnit, currency: str, symbol: str) -> None:
        self.locale, self.conventions = find_locale(locale)
        self.unit = unit
        self._currency, self._symbol = currency, symbol
        self._separators = str.maketrans({".": self.conventions.decimal, ",": self.conventions.group})

    def day(self, when: date) -> str:
        if self.conventions.writes_day_first:
            return f"{when:%A}, {when.day} {when:%B} {when.year}"
        return f"{when:%A, %B} {when.day}, {when.year}"

    def short_day(self, when: date) -> str:
        return f"{when:%a} {when.day} {when:%b}" if self.conventions.writes_day_first else f"{when:%a, %b} {when.day}"

    def day_month(self, when: date) -> str:
        return f"{when.day} {when:%B}" if self.conventions.writes_day_first else f"{when:%B} {when.day}"

    def clock(self, when: time | datetime) -> str:
        return f"{when:%H:%M}" if self.conventions.has_24_hours else f"{when:%I:%M %p}".lstrip("0")

    def number(self, value: Decimal | float) -> str:
        return f"{value:g}".translate(self._separators)

    def money(self, amount: Decimal | float, currency: str | None = None) -> str:
        """An amount that was stored in another currency than the brand's today is given with that one's code."""
        if currency is None or currency == self._currency:
            return self._with_symbol(f"{amount:,.2f}", self._symbol)
        return f"{self._with_symbol(f'{amount:,.2f}', _SYMBOLS.get(currency, ''))} {currency}"

    def round_money(self, amount: Decimal | float) -> str:
        """With no cents if it has none, as a limit is written."""
        return self._with_symbol(f"{amount:,.2f}".removesuffix(".00"), self._symbol)

    def distance(self, miles: float) -> str:
        """Such as "1 mile", "2.5 miles" or "1,5 km"."""
        in_miles = "mile" if miles == 1 else "miles"
        unit = "km" if self.unit == "km" else in_miles
        return f"{self.number(self.from_miles(miles))} {unit}"

    def short_distance(self, miles: float) -> str:
        return f"{self.number(self.from_miles(miles))} {self.unit}"

    def from_miles(self, miles: float) -> float:
        """The distance in the brand's unit, to two decimals."""
        return round(miles * KM_PER_MILE if self.unit == "km" else miles, 2)

    def to_miles(self, distance: float) -> float:
        return miles_from_km(distance) if self.unit == "km" else distance

    def _with_symbol(self, figures: str, symbol: str) -> str:
        if self.conventions.group_size == 2:
            figures = re.sub(r"(?<=\d)(?=(\d\d)*\d{3}(?!\d))", ",", figures.replace(",", ""))
        return self.conventions.money.replace("#", figures.translate(self._separators)).replace("¤", symbol).strip()
