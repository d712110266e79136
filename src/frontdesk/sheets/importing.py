"""`frontdesk import`. Each kind of sheet that is given replaces its part of the data, and the other parts stay."""

import json
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel
from rich.console import Console
from rich.progress import Progress

from chat_fn.engine.wording import counted
from frontdesk.checkup import check_new_data
from frontdesk.errors import CommandError
from frontdesk.sheets.cells import Cells
from frontdesk.sheets.draft import Draft, drafting
from frontdesk.sheets.hotels import HotelSheet
from frontdesk.sheets.layout import CHARGES, FACTORS, HOTELS, RATES, Kind
from frontdesk.sheets.losses import lost_charges, lost_dates
from frontdesk.sheets.reading import POSSIBLE, Row, RowFault, Sheet, read_sheets
from frontdesk.sheets.rules import ChargeSheet, Directory, FactorSheet, RateSheet
from frontdesk.sheets.slips import slips_in_dates, slips_in_hotels
from pricing_fn.hotels import Hotel, Hotels, load_hotels
from pricing_fn.rates import Rates
from shared.brand import Brand, load_brand
from shared.charges import ChargeRule, load_charges
from shared.dates import DateRule, dump_dates, load_dates
from shared.layers import FAULTS_SHOWN, load


def import_sheets(files: Sequence[Path], data: Path, db: Path | None) -> list[str]:
    """Gives the lines that say what was done."""
    if not (data / "brand.json").is_file():
        raise CommandError(f"There is no {data / 'brand.json'}. Write it first: sheets are read in its locale.")
    console, notes = Console(stderr=True), list[str]()
    try:
        with (
            drafting(data) as draft,
            Progress(console=console, transient=True, disable=not console.is_terminal) as bars,
        ):
            sheets = [sheet for file in files for sheet in read_sheets(file, bars, notes)]
            report = _Import(sheets, draft, bars).run()
            bars.add_task("Checking the result", total=None)
            report += check_new_data(draft.folder, db)
            report += draft.commit()
    except (CommandError, RowFault) as error:
        raise CommandError(f"{error}\nNothing was changed.") from error
    notes += (f"Ignored in {it.name}: the columns {', '.join(it.ignored)}." for it in sheets if it.ignored)
    notes += (f"Warning: {slip}" for sheet in sheets for slip in sheet.misspelt(POSSIBLE))
    return report + notes


class _Import:
    def __init__(self, sheets: Sequence[Sheet], draft: Draft, progress: Progress) -> None:
        self._sheets, self._draft, self._progress, self._data = sheets, draft, progress, draft.data
        self._kinds = {sheet.kind for sheet in sheets}
        self._brand = load_brand(self._data)
        self._cells = Cells(self._brand)
        self._report: list[str] = []

    def run(self) -> list[str]:
        hotels = self._hotels() if HOTELS in self._kinds else load_hotels(self._data, self._brand)
        directory = Directory(hotels, self._cells)
        if RATES in self._kinds:
            self._read(RATES, (rates := RateSheet(directory, self._cells)).take)
            self._write_dates(rates.dates, "Imported")
            self._report += lost_dates(self._data, rates.dates)
            self._report += slips_in_dates(rates.dates, hotels, datetime.now(self._brand.time_zone).date())
        elif HOTELS in self._kinds:
            self._keep_dates(hotels)
        if CHARGES in self._kinds:
            self._read(CHARGES, (charges := ChargeSheet(directory, self._cells)).take)
            self._write_charges(charges.charges, "Imported")
            self._report += lost_charges(self._data, charges.charges)
        elif HOTELS in self._kinds:
            self._keep_charges(hotels)
        self._factors()
        if doubt := self._cells.doubtful_day:
            self._report.append(
                f"Read {doubt[0]} as {self._brand.formats.day(doubt[1])}, as {self._brand.locale} does."
            )
        return self._report

    def _read(self, kind: Kind, take: Callable[[Row], None]) -> None:
        faults: list[str] = []
        for sheet in (sheet for sheet in self._sheets if sheet.kind == kind):
            self._check_currency(sheet)
            for row in self._progress.track(sheet.rows(), len(sheet.lines), description=f"Reading {kind.name}"):
                try:
                    row.check_width()
                    take(row)
                except RowFault as fault:
                    faults.append(str(fault))
                if len(faults) == FAULTS_SHOWN:
                    raise CommandError("\n".join([*faults, "The rows after that were not read."]))
        if faults:
            raise CommandError("\n".join(faults))

    def _check_currency(self, sheet: Sheet) -> None:
        for heading in (str(sheet.headings[at]) for at in sheet.columns.values()):
            try:
                self._cells.check_currency(heading)
            except ValueError as error:
                raise CommandError(f"{sheet.name}: row {sheet.first_number - 1}: {heading!r:.80} {error}") from None

    def _hotels(self) -> list[Hotel]:
        path = self._data / "hotels.json"
        before = load(Hotels, path).root if path.exists() else []
        sheet = HotelSheet(self._brand, self._cells, {it.name.casefold(): it.id for it in before})
        self._read(HOTELS, sheet.take)
        brand, hotels = sheet.finish()
        if not hotels:
            raise CommandError(f"{next(it.name for it in self._sheets if it.kind == HOTELS)}: has no hotels.")
        if sheet.first_seasonal and not self._has_factors(before, hotels):
            raise sheet.first_seasonal.fault("Seasonal", "asks for factors, so import a Factors sheet with it")
        self._draft.write("hotels.json", [_document(hotel) for hotel in hotels], levels=2)
        self._report.append(f"Imported {counted(len(hotels), 'hotel')}, with prices in {brand.currency.code}.")
        self._compare(before, hotels)
        self._write_vocabulary(brand)
        self._report += slips_in_hotels(hotels)
        return hotels

    def _has_factors(self, before: Sequence[Hotel], hotels: Sequence[Hotel]) -> bool:
        """A rates.json that has priced none of these hotels is someone else's, such as the sample's."""
        priced = {hotel.id for hotel in before if any(map(hotel.is_seasonal, hotel.rooms))}
        is_theirs = not before or any(hotel.id in priced for hotel in hotels)
        return FACTORS in self._kinds or (is_theirs and (self._data / "rates.json").exists())

    def _compare(self, before: Sequence[Hotel], hotels: Sequence[Hotel]) -> None:
        old_ids, ids, old_cities = {it.id for it in before}, {it.id for it in hotels}, {it.city for it in before}
        self._list("New hotels", [it.name for it in hotels if it.id not in old_ids])
        self._list("New cities", [*dict.fromkeys(it.city for it in hotels if it.city and it.city not in old_cities)])
        self._list("Hotels that are no longer sold", [it.name for it in before if it.id not in ids])

    def _write_vocabulary(self, brand: Brand) -> None:
        before, self._brand = self._brand, brand
        self._list("New room types", [room for room in brand.room_types if room not in before.room_types])
        self._list("Room types that no hotel has now", [it for it in before.room_types if it not in brand.room_types])
        added = [it for key, it in brand.amenities.items() if key not in before.amenities]
        self._list("New amenities", [it.label for it in added])
        self._list("Known only by name, until brand.json has synonyms", [it.label for it in added if not it.synonyms])
        old, new = (it.model_dump(include={"room_types", "amenities"}) for it in (before, brand))
        if new != old:
            as_written = json.loads((self._data / "brand.json").read_text("utf-8-sig"))
            self._draft.write("brand.json", {key.strip(): value for key, value in as_written.items()} | new, levels=2)

    def _keep_dates(self, hotels: Sequence[Hotel]) -> None:
        if before := load_dates(self._data):
            kept = {
                hotel.id: [rule for rule in before[hotel.id] if "room" not in rule or rule["room"] in hotel.rooms]
                for hotel in hotels
                if hotel.id in before
            }
            self._write_dates(kept, "Kept")
            if dropped := sum(map(len, before.values())) - sum(map(len, kept.values())):
                self._report.append(f"Dropped {counted(dropped, 'dated rule')} of hotels or rooms that are gone.")

    def _write_dates(self, dates: dict[str, list[DateRule]], verb: str) -> None:
        self._draft.write("dates.json", dump_dates(dates), levels=2)
        self._report.append(f"{verb} {counted(sum(map(len, dates.values())), 'dated rule')}.")

    def _keep_charges(self, hotels: Sequence[Hotel]) -> None:
        if before := load_charges(self._data):
            ids, kept, dropped = {hotel.id for hotel in hotels}, [], []
            for rule in before:
                remaining = [hotel_id for hotel_id in rule.hotels if hotel_id in ids]
                if remaining or not rule.hotels:
                    kept.append(rule.model_copy(update={"hotels": remaining}))
                else:
                    dropped.append(rule.label)
            self._write_charges(kept, "Kept")
            self._list("Charges dropped with their hotels", dropped)

    def _write_charges(self, charges: Sequence[ChargeRule], verb: str) -> None:
        self._draft.write("charges.json", [_document(rule) for rule in charges])
        self._report.append(f"{verb} {counted(len(charges), 'charge')}.")

    def _factors(self) -> None:
        """The factors of room types are not in a sheet. They stay, for hotels that have a base price."""
        path = self._data / "rates.json"
        rates = before = load(Rates, path) if path.exists() else Rates()
        if FACTORS in self._kinds:
            self._read(FACTORS, (sheet := FactorSheet(self._cells)).take)
            rates = sheet.finish()
        room_types = {room: factor for room, factor in before.room_types.items() if room in self._brand.room_types}
        if FACTORS in self._kinds or room_types != before.room_types:
            self._draft.write("rates.json", _document(rates.model_copy(update={"room_types": room_types})), levels=2)

    def _list(self, title: str, names: Sequence[str]) -> None:
        if names:
            more = f" and {len(names) - 5} more" if len(names) > 5 else ""
            self._report.append(f"{title}: {', '.join(names[:5])}{more}.")


def _document(model: BaseModel) -> dict[str, object]:
    return model.model_dump(exclude_defaults=True)
