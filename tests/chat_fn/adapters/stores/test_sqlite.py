import asyncio
import multiprocessing
import shutil
import sqlite3
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from chat_fn.engine.store import Conflict, Count, Delete, Entry, Put, StoreUnavailable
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


def test_a_copy_of_the_file_is_whole_with_no_close_and_holds_nothing_deleted(sqlite, tmp_path):
    asyncio.run(sqlite.commit([Put("booking", {}), Put("session", {"said": "a secret " * 2000})]))
    asyncio.run(sqlite.commit([Delete("session")]))
    [file] = tmp_path.iterdir()
    assert b"a secret" not in file.read_bytes()
    assert asyncio.run(SqliteStore(shutil.copy(file, tmp_path / "copy.db")).read("booking"))


def test_a_scrub_clears_the_bytes_that_no_row_holds_any_more(sqlite, tmp_path):
    asyncio.run(sqlite.commit([Put("gone", {"said": "a secret"}), Put("kept", {}, entry=Entry("day", "1"))]))
    file = tmp_path / "frontdesk.db"
    with closing(sqlite3.connect(file, isolation_level=None)) as db:  # as when a row moves to another page
        db.executescript("PRAGMA secure_delete = OFF; DELETE FROM items WHERE pk = 'gone'")
    assert b"a secret" in file.read_bytes()
    asyncio.run(sqlite.scrub())
    assert b"a secret" not in file.read_bytes()
    assert asyncio.run(sqlite.listed("day")) == [("1", "kept")]


def test_listing_a_heading_takes_the_same_work_however_much_else_is_stored(sqlite):
    def steps():
        taken = []
        sqlite._db.set_progress_handler(lambda: taken.append(1), 1)
        for backwards in False, True:
            assert len(asyncio.run(sqlite.listed("day", after="050", limit=10, backwards=backwards))) == 10
        sqlite._db.set_progress_handler(None, 1)
        return len(taken)

    asyncio.run(sqlite.commit([Put(f"a{n}", {}, entry=Entry("day", f"{n:03}")) for n in range(100)]))
    few = steps()
    for heading in "car", "day", "eve":
        asyncio.run(sqlite.commit([Put(f"{heading}{n}", {}, entry=Entry(heading, f"9{n}")) for n in range(100)]))
    assert steps() <= few


@contextmanager
def booked_in_wal_mode(path):
    """A file as earlier releases kept it, with a booking that is only in its log."""
    SqliteStore(path).close()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("INSERT INTO items VALUES ('booking', NULL, ?)", ['{"pk":{"S":"booking"},"version":{"N":"1"}}'])
        yield


def test_a_file_left_with_its_log_opens_whole_and_becomes_one_file(tmp_path):
    with booked_in_wal_mode(tmp_path / "running" / "a.db"):
        left = shutil.copytree(tmp_path / "running", tmp_path / "left")
    assert b"booking" not in (left / "a.db").read_bytes()
    assert asyncio.run(SqliteStore(left / "a.db").read("booking"))
    assert [file.name for file in left.iterdir()] == ["a.db"]
    assert b"booking" in (left / "a.db").read_bytes()


def test_a_file_that_an_earlier_release_has_open_can_be_shared(tmp_path):
    with booked_in_wal_mode(tmp_path / "a.db"):
        store = SqliteStore(tmp_path / "a.db")
        asyncio.run(store.commit([Put("new", {})]))
        assert [*asyncio.run(store.read_many(["booking", "new"]))] == ["booking", "new"]


def test_counters_cannot_outgrow_their_record(sqlite):
    asyncio.run(sqlite.commit([Put("a", {"text": "x" * 409_000})]))
    with pytest.raises(ValueError, match="400 KB"):
        asyncio.run(sqlite.commit([Count("a", {"n" * 1000: 1})]))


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
