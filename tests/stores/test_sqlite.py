import asyncio
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from chat_fn.engine.store import Conflict, Count, Put, StoreUnavailable
from frontdesk.sqlite import SqliteStore


def take_rooms(store):
    """Try for 20 of the 50 rooms, each time on a new event loop."""
    taken = 0
    for _ in range(20):
        try:
            asyncio.run(store.commit([Count("rooms", {"01": 1}, limit=50)]))
        except Conflict:
            continue
        taken += 1
    return taken


def open_and_take_rooms(path):
    return take_rooms(SqliteStore(path))


def test_processes_share_a_file_that_they_race_to_create(tmp_path):
    with ProcessPoolExecutor(4, multiprocessing.get_context("spawn")) as pool:
        assert sum(pool.map(open_and_take_rooms, [tmp_path / "a.db"] * 4)) == 50
    assert asyncio.run(SqliteStore(tmp_path / "a.db").read("rooms")).data["01"] == 50


def test_threads_and_event_loops_share_a_store_in_memory():
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(take_rooms, [SqliteStore(":memory:")] * 4)) == 50


def test_only_the_owner_can_read_the_files(tmp_path):
    store = SqliteStore(tmp_path / "new" / "folder" / "a.db")
    asyncio.run(store.commit([Put("a", {})]))
    assert {file.stat().st_mode & 0o777 for file in tmp_path.rglob("a.db*")} == {0o600}


def test_expired_records_are_purged(sqlite, monkeypatch):
    monkeypatch.setattr("frontdesk.sqlite.PURGE_SECONDS", 0)
    now = int(time.time())
    writes = [Put("idle", {}, expires=now - 1), Put("live", {}, expires=now + 600), Put("booking", {})]
    asyncio.run(sqlite.commit([*writes, Count("day", {"n": 1}, expires=now - 1)]))
    assert [*asyncio.run(sqlite.read_many(["idle", "live", "booking", "day"]))] == ["live", "booking"]


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 20)
    with pytest.raises(StoreUnavailable, match=r"notes\.txt.*not a database"):
        SqliteStore(notes)
    assert notes.read_text() == "Not a database. " * 20


def test_a_database_error_is_an_outage(sqlite):
    sqlite.close()
    with pytest.raises(StoreUnavailable):
        asyncio.run(sqlite.read("a"))
