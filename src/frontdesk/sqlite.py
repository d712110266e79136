"""The store on SQLite, for running with no AWS. Threads and processes can share one file."""

import asyncio
import json
import sqlite3
import threading
import time
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic_core import from_json

from chat_fn.adapters.items import HEADING, PLACE, Item, to_item, to_record
from chat_fn.adapters.limits import check_keys, check_writes
from chat_fn.engine.store import Check, Conflict, Count, Delete, Put, Record, StoreUnavailable, Write
from chat_fn.engine.trace import timed

T = TypeVar("T")

SCHEMA = """
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS items (pk TEXT PRIMARY KEY, expires INTEGER, item TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS expiring ON items (expires) WHERE expires IS NOT NULL;
"""
# An index of expressions leaves the table as every release knows it.
HEADING_OF, PLACE_OF = (f"json_extract(item, '$.\"{name}\".S')" for name in (HEADING, PLACE))
INDEX = f"CREATE INDEX IF NOT EXISTS entries ON items ({HEADING_OF}, {PLACE_OF}, pk) WHERE {HEADING_OF} IS NOT NULL"
PAGE = 500
PURGE_SECONDS = 600


class SqliteStore:
    def __init__(self, path: Path | str) -> None:
        self.path = None if str(path) == ":memory:" else Path(path)
        self._lock = threading.Lock()
        self._next_purge = 0.0
        try:
            self._db = _connect(path)
        except (OSError, sqlite3.Error) as error:
            raise StoreUnavailable(f"{path} cannot be used as the database: {error}") from error

    def close(self) -> None:
        with self._lock:
            self._db.close()

    async def read(self, key: str) -> Record | None:
        return (await self.read_many([key])).get(key)

    async def read_many(self, keys: Sequence[str]) -> dict[str, Record]:
        check_keys(keys)
        items = await self._run(lambda: [self._item(key) for key in keys])
        return {record.key: record for record in map(to_record, filter(None, items))}

    async def listed(
        self, heading: str, *, after: str = "", limit: int = 100, backwards: bool = False
    ) -> list[tuple[str, str]]:
        check_keys([heading])
        beyond, order = ("<", "DESC") if backwards and after else (">", "DESC" if backwards else "ASC")
        query = (
            f"SELECT {PLACE_OF}, pk FROM items WHERE {HEADING_OF} = ? AND {PLACE_OF} {beyond} ?"
            f" ORDER BY {PLACE_OF} {order} LIMIT ?"
        )
        return await self._run(lambda: self._db.execute(query, [heading, after, limit]).fetchall())

    async def scan(self, prefix: str | tuple[str, ...], after: str = "") -> AsyncIterator[Record]:
        for each in sorted([prefix] if isinstance(prefix, str) else prefix):
            while page := await self._run(self._page, each, after):
                for record in page:
                    yield record
                after = page[-1].key

    async def commit(self, writes: Sequence[Write]) -> None:
        check_writes(writes)
        if not await self._run(self._commit, writes):
            raise Conflict  # outside `timed`, since a conflict is no outage

    async def scrub(self) -> None:
        """`secure_delete` misses the copies that rows leave behind when they move between pages."""
        await self._run(self._db.execute, "VACUUM")

    async def _run(self, work: Callable[..., T], *arguments: Any) -> T:
        def alone() -> T:
            with self._lock:
                return work(*arguments)

        with timed("store"):
            try:
                return await asyncio.to_thread(alone)
            except sqlite3.Error as error:
                raise StoreUnavailable from error

    def _item(self, key: str) -> Item | None:
        row = self._db.execute("SELECT item FROM items WHERE pk = ?", [key]).fetchone()
        return _loads(row[0]) if row else None

    def _page(self, prefix: str, after: str) -> list[Record]:
        """No UTF-8 text has the byte FF, so every key with the prefix comes before the prefix with that byte."""
        query = "SELECT item FROM items WHERE pk >= ? AND pk < ? || x'ff' ORDER BY pk LIMIT ?"
        rows = self._db.execute(query, [max(prefix, after + "\0"), prefix, PAGE]).fetchall()
        return [to_record(_loads(text)) for (text,) in rows]

    def _commit(self, writes: Sequence[Write]) -> bool:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                for write in writes:
                    self._apply(write)
                self._purge()
        except Conflict:
            return False
        return True

    def _apply(self, write: Write) -> None:
        item = self._item(write.key)
        change = _counted(write, item) if isinstance(write, Count) else write
        if change.version not in (None, int(item["version"]["N"]) if item else 0):
            raise Conflict
        if isinstance(change, Delete):
            self._db.execute("DELETE FROM items WHERE pk = ?", [change.key])
        elif not isinstance(change, Check):
            row = [change.key, change.expires, _dumps(to_item(change))]
            self._db.execute("REPLACE INTO items VALUES (?, ?, ?)", row)

    def _purge(self) -> None:
        if time.monotonic() >= self._next_purge:
            self._db.execute("DELETE FROM items WHERE expires < ?", [time.time()])
            self._next_purge = time.monotonic() + PURGE_SECONDS


def _connect(path: Path | str) -> sqlite3.Connection:
    if str(path) != ":memory:":
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            Path(path).touch(mode=0o600, exist_ok=False)  # it holds guests' words; journals get its mode
    db = sqlite3.connect(path, timeout=5, isolation_level=None, check_same_thread=False)
    # Each commit goes into the file itself, so a copy is whole however the process ended. This also takes in
    # the log of a file in WAL mode, which stays as it is while another process has it open.
    with suppress(sqlite3.OperationalError):
        db.execute("PRAGMA journal_mode = DELETE")
    db.executescript(SCHEMA)
    with suppress(sqlite3.OperationalError):  # a read-only copy of an older file is read without it
        db.execute(INDEX)
    return db


def _counted(count: Count, item: Item | None) -> Put:
    """The put that has the same effect as the count."""
    before = to_record(item) if item else Record(count.key, 0, {})
    if count.overfills(before) or any(before.data.get(name) != value for name, value in count.expects.items()):
        raise Conflict
    data = {**before.data, "format": count.format}
    for name, amount in count.amounts.items():
        data[name] = total = data.get(name, 0) + amount
        if total < 0:
            raise Conflict
    kept = int(item["expires"]["N"]) if item and "expires" in item else None
    put = Put(count.key, data, before.version, kept if count.expires is None else count.expires)
    check_writes([put])  # counters can outgrow their record
    return put


def _dumps(item: Item) -> str:
    """DynamoDB's own JSON, in which bytes are base64."""
    return json.dumps(item, separators=(",", ":"), default=lambda value: b64encode(value).decode())


def _loads(text: str) -> Item:
    def restore(attribute: dict[str, Any]) -> dict[str, Any]:
        return {"B": b64decode(attribute["B"])} if isinstance(attribute.get("B"), str) else attribute

    # pydantic's parser is the faster, but has no hook.
    item: Item = json.loads(text, object_hook=restore) if '"B":' in text else from_json(text, cache_strings="keys")
    return item
