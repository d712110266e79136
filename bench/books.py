"""SQLite files of made-up bookings, with their index entries. The larger takes a minute to make, so each is kept."""

import asyncio
import json
import math
import random
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from pathlib import Path

from moto.core import DEFAULT_ACCOUNT_ID
from moto.dynamodb.models import dynamodb_backends

from bench import packages
from chat_fn.engine.store import Store
from chat_fn.flows.hotel import index
from chat_fn.flows.hotel.codes import new_code
from chat_fn.flows.hotel.reservation import Reservation, terms_of
from chat_fn.flows.hotel.upkeep import Walk
from frontdesk.sqlite import SqliteStore
from harness import DATA
from harness.dynamodb import REGION
from pricing_fn.catalogue import Catalogue, load_catalogue
from shared.pricing import Search

NOW = datetime(2027, 7, 15, 12, tzinfo=UTC)
FIRST_DAY = date(2027, 8, 1)
A_DAY = 50  # arrivals, whatever the number of bookings, so that a day's list is as long in each file
REGULAR = {"name": "Rita Regular", "email": "rita@example.com"}  # a guest who has five bookings in each file
NAMESAKE = {"name": "Quentin Ashby", "email": "quentin@example.com"}  # likewise, but one guest in 100 is an Ashby
GIVEN_NAMES = ["Ann", "Zoë", "José", "Mei", "Tom", "Priya", "Omar", "Lena"]
STEMS = ["Ash", "Brad", "Craw", "Dun", "Hart", "Kings", "Lang", "Mor", "Stan", "Whit"]
ENDINGS = ["by", "den", "field", "ford", "ham", "ley", "more", "ton", "well", "wood"]
A_COMMIT = 25  # bookings


def copy(size: int, folder: Path) -> None:
    """As frontdesk.db, which the commands open by default."""
    shutil.copy(_database(size), folder)


def put_in_moto(size: int, table: str) -> None:
    """SQLite holds DynamoDB's own items. They go straight in, since requests would take minutes."""
    backend = dynamodb_backends[DEFAULT_ACCOUNT_ID][REGION]
    with closing(sqlite3.connect(_database(size))) as db:
        for (item,) in db.execute("SELECT item FROM items"):
            backend.put_item(table, json.loads(item))


def _database(size: int) -> Path:
    def build(folder: Path) -> None:
        with closing(SqliteStore(folder / "frontdesk.db")) as store:
            asyncio.run(_fill(store, size))

    inputs = [Path(__file__), Path(index.__file__)]
    return packages.built(f"bookings-{size}", inputs, build) / "frontdesk.db"


async def _fill(store: Store, size: int) -> None:
    """No rooms are counted as sold. Today's upkeep is left done, so that a server does not start on it."""
    catalogue = load_catalogue(DATA)
    bookings = _bookings(catalogue, size)
    while batch := [*islice(bookings, A_COMMIT)]:
        await store.commit([write for booking in batch for write in index.storing(None, booking)])
    ended_by = NOW.date() - timedelta(catalogue.brand.policy.keep_guest_data_days)
    await Walk(store, ended_by).go(None, math.inf)


def _bookings(catalogue: Catalogue, size: int) -> Iterator[Reservation]:
    """Stays of one to seven nights at the sample's hotels."""
    chance = random.Random(size)
    for day in range(size // A_DAY):
        check_in = FIRST_DAY + timedelta(day)
        check_out = check_in + timedelta(1 + day % 7)
        quotes = catalogue.search(Search(start_date=check_in, end_date=check_out)).hotels
        for number in range(A_DAY):
            name = f"{chance.choice(GIVEN_NAMES)} {chance.choice(STEMS)}{chance.choice(ENDINGS)}"
            guest = {"name": name, "email": f"guest{day}.{number}@example.com"}
            if day < 5 and number < 2:
                guest = [REGULAR, NAMESAKE][number]
            terms = terms_of(chance.choice(quotes), check_in, check_out, 1, catalogue.brand)
            requests = ["a quiet room, if you can"] if chance.random() < 0.2 else []
            yield Reservation(confirmation=new_code(), guest=guest, requests=requests, booked_at=NOW, **terms)
