"""Made-up catalogues: in memory, as a data folder, and as a sheet of rates."""

import csv
import json
import random
import shutil
from decimal import Decimal
from itertools import islice
from pathlib import Path

from bench import packages
from harness import DATA, plain_pricing
from pricing_fn.catalogue import Catalogue, load_catalogue
from shared.dates import dump_dates
from shared.startup import loading

RULES_A_HOTEL = 36  # twelve periods for each room type


def made_up(hotels: int, *, dated: bool) -> Catalogue:
    """A dated one has a year of rates."""
    chance = random.Random(hotels)
    with loading():  # as the function loads its catalogue
        catalogue: Catalogue = plain_pricing.made_up_catalogue(load_catalogue(DATA), hotels, chance)
        return plain_pricing.with_a_year_of_rates(catalogue, chance) if dated else catalogue


def data_folder(hotels: int, *, dated: bool) -> Path:
    """Copy it before anything writes to it."""

    def build(folder: Path) -> None:
        catalogue = made_up(hotels, dated=dated)
        for name in "brand.json", "rates.json":
            shutil.copy(DATA / name, folder)
        shutil.copytree(DATA / "look", folder / "look")
        _write(folder / "hotels.json", [it.model_dump(exclude_defaults=True) for it in catalogue.hotels])
        if dated:
            _write(folder / "dates.json", dump_dates({name: [*rules] for name, rules in catalogue.dates.items()}))

    inputs = [Path(__file__), Path(plain_pricing.__file__), DATA]
    return packages.built(f"hotels-{hotels}{'-dated' if dated else ''}", inputs, build)


def write_rates(file: Path, catalogue: Catalogue, rows: int) -> None:
    """The first so many of its dated rules."""
    lines = (
        [hotel.name, rule["room"], rule["first"], rule["last"], rule["price"], rule["min_stay"]]
        for hotel in catalogue.hotels
        for rule in catalogue.dates[hotel.id]
    )
    with file.open("w", newline="") as sheet:
        csv.writer(sheet).writerows([["Hotel", "Room", "From", "To", "Price", "Min stay"], *islice(lines, rows)])


def _write(file: Path, document: object) -> None:
    file.write_text(json.dumps(document, default=lambda it: float(it) if isinstance(it, Decimal) else str(it)))
