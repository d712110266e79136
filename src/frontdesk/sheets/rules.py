"""The sheets of rules: Rates, Charges and Factors."""

import calendar
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import ValidationError

from frontdesk.sheets.cells import Cell, Cells
from frontdesk.sheets.reading import Row
from pricing_fn.hotels import Hotel
from pricing_fn.rates import WEEKDAYS, Holidays, Rates, Season, Weekend
from shared.charges import ChargeRule, Per
from shared.dates import DateRule

MONTHS = tuple(calendar.month_name[1:])
ALL_HOTELS = ("all", "all hotels")


class Directory:
    """Finds the hotel and the room type that a cell names."""

    def __init__(self, hotels: Sequence[Hotel], cells: Cells) -> None:
        self._cells, self._all = cells, hotels
        self._hotels = {it.id.casefold(): it for it in hotels} | {it.name.casefold(): it for it in hotels}

    def hotel(self, cell: Cell) -> Hotel:
        name = self._cells.text(cell).casefold()
        if name not in self._hotels:
            near = "".join(f". Is it {self._hotels[it].name}?" for it in get_close_matches(name, self._hotels, n=1))
            raise ValueError(f"is not the name or the id of a hotel{near}")
        return self._hotels[name]

    def hotels(self, cell: Cell) -> Sequence[Hotel]:
        name = self._cells.text(cell).casefold()
        return self._all if name in ALL_HOTELS and name not in self._hotels else [self.hotel(cell)]

    def room(self, cell: Cell, hotel: Hotel) -> str:
        name = self._cells.text(cell).casefold()
        for room in hotel.rooms:
            if room.casefold() == name:
                return room
        raise ValueError(f"is not a room type of {hotel.name}, which has {', '.join(hotel.rooms)}")


class RateSheet:
    def __init__(self, directory: Directory, cells: Cells) -> None:
        self._directory, self._cells = directory, cells
        self.dates: dict[str, list[DateRule]] = defaultdict(list)

    def take(self, row: Row) -> None:
        if row.cell("Hotel") == "":  # it may be a merged cell that CSV has lost
            raise row.fault("Hotel", 'must name a hotel, or say "All"')
        for hotel in row.required("Hotel", self._directory.hotels):
            self.dates[hotel.id].append(self._rule(row, hotel))

    def _rule(self, row: Row, hotel: Hotel) -> DateRule:
        cells = self._cells
        rule = DateRule(first=row.required("From", cells.day), last=row.required("To", cells.day))
        if rule["last"] < rule["first"]:
            raise row.fault("To", f"is {rule['last']}, which is before From, {rule['first']}")
        if room := row.optional("Room", self._directory.room, hotel):
            rule["room"] = room
        if price := row.optional("Price", cells.price):
            rule["price"] = price
        if min_stay := row.optional("Min stay", cells.whole, 1, 365):
            rule["min_stay"] = min_stay
        if (is_closed := row.optional("Closed", cells.yes_or_no)) is not None:
            rule["closed"] = is_closed
        if not (price or min_stay or "closed" in rule):
            raise row.fault("Price", "must be filled in, unless Min stay or Closed is")
        return rule


class ChargeSheet:
    def __init__(self, directory: Directory, cells: Cells) -> None:
        self._directory, self._cells = directory, cells
        self._rows: dict[str, dict[str | None, Row]] = defaultdict(dict)  # by label, then by hotel id
        self.charges: list[ChargeRule] = []

    def take(self, row: Row) -> None:
        cells, hotel = self._cells, row.optional("Hotel", self._directory.hotel)
        label, hotel_id = row.required("Charge", cells.text), hotel.id if hotel else None
        percent, amount = row.optional("Percent", cells.percent), row.optional("Amount", cells.price)
        if bool(percent) == bool(amount):
            raise row.fault("Percent", "must be above 0 with Amount empty, or else empty with an Amount")
        per = row.required("Per", _per) if amount else None
        if percent and row.cell("Per") != "":
            raise row.fault("Per", "is only for an Amount")
        max_nights = row.optional("Max nights", cells.whole, 1, 365)
        if max_nights and "night" not in (per or ""):
            raise row.fault("Max nights", "is only for an Amount per night or per guest night")
        earlier = self._rows[label.casefold()]
        if twin := earlier.get(hotel_id) or earlier.get(None) or (not hotel and next(iter(earlier.values()), None)):
            raise row.fault("Charge", f"would be charged twice: it is also at {twin.place}")
        earlier[hotel_id] = row
        hotels = [hotel_id] if hotel_id else []
        self.charges.append(
            ChargeRule(
                label=label, percent=percent or None, amount=amount, per=per, max_nights=max_nights, hotels=hotels
            )
        )


def _per(cell: Cell) -> Per:
    """Forgives "per person per night", "guest/night" and "room and night"."""
    words = str(cell).lower().replace("/", " ").replace("-", " ").replace("person", "guest").split()
    said = " ".join(sorted(word for word in words if word not in ("per", "a", "and")))
    kinds: dict[str, Per] = {it: it for it in get_args(Per)} | {"night room": "night", "booking": "stay"}
    if said not in kinds:
        raise ValueError("must be night, guest, guest night or stay")
    return kinds[said]


class FactorSheet:
    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._seasons: dict[str, Season] = {}
        self._others: dict[str, Any] = {}
        self._last_season: Row | None = None

    def take(self, row: Row) -> None:
        subject = row.required("Applies to", self._cells.text).lower()
        if not (factor := row.required("Factor", self._cells.small_number, 10)):
            raise row.fault("Factor", "must be above 0")
        if subject in self._others:
            raise row.fault("Applies to", "is given twice")
        match subject:
            case "months":
                self._take_season(row, factor)
            case "weekdays":
                nights = row.required("When", self._names, WEEKDAYS)
                self._others[subject] = Weekend.model_validate({"nights": nights, "factor": factor})
            case "holidays":
                self._others[subject] = row.required("When", self._holidays, factor)
            case _:
                raise row.fault("Applies to", "must be months, weekdays or holidays")

    def finish(self) -> Rates:
        if self._last_season and (missing := [MONTHS[it - 1] for it in range(1, 13) if it not in self._months]):
            raise self._last_season.fault("When", f"ends the seasons, but none has {', '.join(missing)}")
        return Rates(seasons=self._seasons, holidays=self._others.get("holidays"), weekend=self._others.get("weekdays"))

    @property
    def _months(self) -> set[int]:
        return {month for season in self._seasons.values() for month in season.months}

    def _take_season(self, row: Row, factor: Decimal) -> None:
        months = [MONTHS.index(name) + 1 for name in row.required("When", self._names, MONTHS)]
        if self._months.intersection(months):
            raise row.fault("When", "has a month that an earlier season has")
        name = row.optional("Name", self._cells.text) or MONTHS[months[0] - 1]
        if name in self._seasons:
            raise row.fault("Name", "is given twice")
        self._seasons[name], self._last_season = Season(months=months, factor=factor), row

    def _names(self, cell: Cell, names: Sequence[str]) -> list[str]:
        spellings = {spelling.lower(): name for name in names for spelling in (name, name[:3])}
        words = [word.lower() for word in self._cells.texts(cell)]
        if not words or not spellings.keys() >= set(words):
            raise ValueError(f"must be a list such as {names[4]}, {names[5]}")
        return list(dict.fromkeys(spellings[word] for word in words))

    def _holidays(self, cell: Cell, factor: Decimal) -> Holidays:
        text = self._cells.text(cell).lower()
        try:
            return Holidays(country=text.removesuffix(" observed"), observed=text.endswith(" observed"), factor=factor)
        except ValidationError:
            raise ValueError('must be a country code, such as PT or "US observed"') from None
