"""`frontdesk export`: the catalogue as sheets that `frontdesk import` takes back."""

import csv
import io
import itertools
from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from pathlib import Path

from openpyxl import Workbook
from openpyxl.styles import Font

from frontdesk.errors import CommandError
from frontdesk.sheets.layout import CHARGES, FACTORS, HOTELS, RATES, Kind, folded
from frontdesk.sheets.rules import MONTHS
from pricing_fn.catalogue import Catalogue, load_catalogue
from pricing_fn.hotels import CENT, Hotel, load_hotels
from shared.brand import Brand
from shared.formats import KM_PER_MILE
from shared.text import no_formula

Value = str | int | Decimal | date | None
Entry = dict[str, Value]  # by column
Tables = Mapping[Kind, list[Entry]]


def export_sheets(data: Path, folder: Path, as_workbook: bool) -> Iterator[str]:
    """Gives a line for each file.

    A sheet with no rows is written too, so that an import of them all leaves nothing older behind.
    """
    catalogue = load_catalogue(data)
    hotels = load_hotels(data, catalogue.brand)  # in the operator's order
    tables = {HOTELS: [*_hotels(catalogue, hotels)], RATES: [*_rates(catalogue)], CHARGES: [*_charges(catalogue)]}
    if any(hotel.is_seasonal(room) for hotel in hotels for room in hotel.rooms):
        tables[FACTORS] = [*_factors(catalogue)]
    if as_workbook:
        files = {"catalogue.xlsx": _workbook(tables)}
    else:
        decimal = "," if catalogue.brand.formats.conventions.decimal == "," else "."
        files = {f"{kind.name.lower()}.csv": _csv(kind, entries, decimal) for kind, entries in tables.items()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            yield _save(folder / name, content)
    except OSError as error:
        raise CommandError(f"Cannot write {error.filename or folder}: {error.strerror or error}") from error


def _save(file: Path, content: bytes) -> str:
    """A file that is there may hold edits that were never imported, so it is kept under a name that is free."""
    said = f"Wrote {file}"
    if file.is_file() and file.read_bytes() != content:
        names = (file.with_name(f"{file.name}.{number}.bak") for number in itertools.count(1))
        kept = file.rename(next(it for it in names if not it.exists()))
        said += f", and kept the one before it as {kept.name}"
    file.write_bytes(content)
    return said


def _hotels(catalogue: Catalogue, hotels: list[Hotel]) -> Iterator[Entry]:
    brand = catalogue.brand
    amenities = _amenity_names(brand)
    for hotel in hotels:
        for room, count in hotel.rooms.items():
            yield {
                "Hotel": hotel.name,
                "Id": hotel.id,
                "City": hotel.city,
                "Address": hotel.address,
                "Room": room,
                "Sleeps": brand.sleeps(room, hotel.sleeps),
                "Rooms": count,
                "Price": _amount(catalogue.usual_price(hotel, room)),
                "Seasonal": "yes" if hotel.is_seasonal(room) else None,
                "Amenities": ", ".join(amenities[key] for key in hotel.amenities),
                "Airport": _distance(brand, hotel.distance_miles.airport),
                "Center": _distance(brand, hotel.distance_miles.city_center),
            }


def _amenity_names(brand: Brand) -> dict[str, str]:
    """By key, the label, unless an import would take that for several amenities or for another."""
    words = [word for key, it in brand.amenities.items() for word in {folded(key), folded(it.label)}]
    return {
        key: key if words.count(folded(it.label)) > 1 or set(it.label) & set(",;|\n") else it.label
        for key, it in brand.amenities.items()
    }


def _amount(amount: Decimal) -> Decimal:
    """Never with three decimals, which could be taken for thousands."""
    if not amount % CENT:
        return amount.quantize(CENT)
    return amount if amount % CENT**2 else amount.quantize(CENT**2)


def _distance(brand: Brand, miles: float | None) -> Decimal | None:
    """With the fewest decimals that an import reads as the same distance."""
    if miles is None:
        return None
    in_unit = miles * KM_PER_MILE if brand.distance_unit == "km" else miles
    roundings = (round(in_unit, places) for places in range(7))
    return Decimal(str(next((it for it in roundings if brand.formats.to_miles(it) == miles), in_unit)))


def _rates(catalogue: Catalogue) -> Iterator[Entry]:
    names = {hotel.id: hotel.name for hotel in catalogue.hotels}
    for hotel_id, rules in catalogue.dates.items():
        for rule in rules:
            yield {
                "Hotel": names[hotel_id],
                "Room": rule.get("room"),
                "From": rule["first"],
                "To": rule["last"],
                "Price": _amount(rule["price"]) if "price" in rule else None,
                "Min stay": rule.get("min_stay"),
                "Closed": {True: "yes", False: "no", None: None}[rule.get("closed")],
            }


def _charges(catalogue: Catalogue) -> Iterator[Entry]:
    names = {hotel.id: hotel.name for hotel in catalogue.hotels}
    for rule in catalogue.charges:
        for hotel_id in dict.fromkeys(rule.hotels or [""]):
            yield {
                "Hotel": names.get(hotel_id),
                "Charge": rule.label,
                "Percent": rule.percent,
                "Amount": rule.amount and _amount(rule.amount),
                "Per": rule.per,
                "Max nights": rule.max_nights,
            }


def _factors(catalogue: Catalogue) -> Iterator[Entry]:
    rates = catalogue.rates
    for name, season in rates.seasons.items():
        if months := ", ".join(MONTHS[month - 1] for month in season.months):
            yield {"Name": name, "Applies to": "months", "When": months, "Factor": season.factor}
    if rates.weekend and rates.weekend.nights:
        yield {"Applies to": "weekdays", "When": ", ".join(rates.weekend.nights), "Factor": rates.weekend.factor}
    if holidays := rates.holidays:
        country = f"{holidays.country} observed" if holidays.observed else holidays.country
        yield {"Applies to": "holidays", "When": country, "Factor": holidays.factor}


def _csv(kind: Kind, entries: list[Entry], decimal: str) -> bytes:
    """As a spreadsheet in the brand's locale would save it, so that one opens it rightly."""

    def written(value: Value) -> Value:
        if isinstance(value, Decimal):
            return f"{value:f}".replace(".", decimal)
        return no_formula(value) if isinstance(value, str) else value

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal == "," else ",")
    writer.writerow(kind.columns)
    writer.writerows([written(entry.get(column)) for column in kind.columns] for entry in entries)
    return text.getvalue().encode("utf-8-sig")


def _workbook(tables: Tables) -> bytes:
    book = Workbook()
    del book["Sheet"]
    for kind, entries in tables.items():
        tab = book.create_sheet(kind.name)
        tab.freeze_panes = "A2"
        tab.append(kind.columns)
        for entry in entries:
            tab.append([entry.get(column) for column in kind.columns])
        for heading, *cells in tab.columns:
            heading.font = Font(bold=True)
            widest = max(len(str(cell.value or "")) for cell in (heading, *cells))
            tab.column_dimensions[heading.column_letter].width = min(widest, 40) + 3
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type = "s"  # openpyxl would store text that begins with = as a formula
    book.save(content := io.BytesIO())
    return content.getvalue()
