"""`data/rates.json`, and the price of a night: base rate * season * holiday * room type * weekend."""

from collections import Counter
from datetime import MAXYEAR, date
from decimal import ROUND_HALF_UP, Decimal
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, get_args

import holidays
from holidays.registry import EntityLoader
from pydantic import Field, field_validator

from shared.brand import Brand
from shared.layers import DataError, load
from shared.wire import Strict

CENT = Decimal("0.01")

Factor = Annotated[Decimal, Field(gt=0, le=10)]
Month = Annotated[int, Field(ge=1, le=12)]
Weekday = Literal["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
WEEKDAYS = get_args(Weekday)


class Season(Strict):
    months: list[Month]
    factor: Factor


class Holidays(Strict):
    country: str
    observed: bool = False
    factor: Factor

    @cached_property
    def calendar(self) -> holidays.HolidayBase:
        calendar = holidays.country_holidays(self.country, observed=self.observed)
        calendar.end_year = MAXYEAR - 1  # by default there are no holidays after 2100
        return calendar

    @field_validator("country")
    @classmethod
    def _is_known(cls, country: str) -> str:
        # Unlike list_supported_countries, this imports no country's rules.
        if country not in EntityLoader.get_country_codes():
            raise ValueError("must be an ISO 3166 code that the holidays library knows, such as US")
        return country


class Weekend(Strict):
    nights: list[Weekday]
    factor: Factor


class Rates(Strict):
    seasons: dict[str, Season]
    holidays: Holidays
    room_types: dict[str, Factor]
    weekend: Weekend

    @field_validator("seasons")
    @classmethod
    def _cover_the_year(cls, seasons: dict[str, Season]) -> dict[str, Season]:
        listed = Counter(month for season in seasons.values() for month in season.months)
        if faults := [f"month {n} is listed {listed[n]} times" for n in range(1, 13) if listed[n] != 1]:
            raise ValueError(f"each month needs exactly one season, but {', '.join(faults)}")
        return seasons

    def factor(self, night: date) -> Decimal:
        """Season * holiday * weekend."""
        factor = next(season.factor for season in self.seasons.values() if night.month in season.months)
        if night in self.holidays.calendar:
            factor *= self.holidays.factor
        if WEEKDAYS[night.weekday()] in self.weekend.nights:
            factor *= self.weekend.factor
        return factor


class Tariff:
    """What a stay in one room type costs, given a hotel's base price.

    However long a stay is, it has only a few distinct nightly factors, and each is priced once.
    Every figure here rises with the base price, which is what lets the catalogue bisect and merge.
    """

    def __init__(self, nightly: list[Decimal], room_factor: Decimal) -> None:
        self._factors = [factor * room_factor for factor in sorted(set(nightly))]
        self._factor_of_night = [self._factors.index(factor * room_factor) for factor in nightly]

    def prices(self, base: Decimal) -> list[Decimal]:
        distinct = [_price(base, factor) for factor in self._factors]
        return [distinct[index] for index in self._factor_of_night]

    def cheapest_night(self, base: Decimal) -> Decimal:
        return _price(base, self._factors[0])

    def dearest_night(self, base: Decimal) -> Decimal:
        return _price(base, self._factors[-1])


def _price(base: Decimal, factor: Decimal) -> Decimal:
    return (base * factor).quantize(CENT, ROUND_HALF_UP)


def load_rates(data: Path, brand: Brand) -> Rates:
    path = data / "rates.json"
    rates = load(Rates, path)
    rated, sold = rates.room_types, brand.room_types
    faults = [f"roomTypes: {room!r} is in brand.json but has no rate" for room in sold if room not in rated]
    faults += [f"roomTypes: {room!r} is not in brand.json" for room in rated if room not in sold]
    if faults:
        raise DataError.of(path, faults)
    return rates
