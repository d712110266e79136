"""What the engine may rely on from every store."""

import asyncio
from datetime import date
from decimal import Decimal

import pytest

from chat_fn.engine.store import Check, Conflict, Count, Delete, Entry, Put, Record
from chat_fn.engine.trace import Trace, tracing

pytestmark = pytest.mark.anyio


async def lands(store, *writes):
    try:
        await store.commit(writes)
    except Conflict:
        return False
    return True


async def counters(store, key):
    return {name: value for name, value in (await store.read(key)).data.items() if name != "format"}


def nested(levels):
    return [nested(levels - 1)] if levels > 1 else "core"


async def test_values_come_back_the_same_from_every_store(store):
    plain = {"text": "naïve 🛎\0", "empty": "", "bytes": b"\0\xff", "none": None, "yes": True, "B": "b"}
    numbers = [700, 412.1, Decimal("825.50"), Decimal("-0.01"), 10**37 + 1]
    await store.commit([Put("a", {**plain, "nested": {"numbers": numbers, "B": (b"x", [], {})}})])

    data = dict((await store.read("a")).data)
    nested = data.pop("nested")
    assert {name: repr(value) for name, value in data.items()} == {n: repr(v) for n, v in plain.items()}
    assert repr(nested["B"]) == "[b'x', [], {}]"
    assert [*map(str, nested["numbers"])] == ["700", "412.1", "825.5", "-0.01", str(10**37 + 1)]
    assert {type(number) for number in nested["numbers"]} == {Decimal}


async def test_a_put_needs_the_version_that_was_read(store):
    assert await store.read("a") is None
    assert not await lands(store, Put("a", {}, version=1))
    assert await lands(store, Put("a", {"old": 1}))
    assert not await lands(store, Put("a", {}))
    assert await lands(store, Put("a", {"new": 2}, version=1, expires=2**33))
    assert not await lands(store, Put("a", {}, version=1))
    assert await store.read("a") == Record("a", 2, {"new": 2})


async def test_a_deleted_record_is_not_brought_back_by_a_stale_put(store):
    await store.commit([Put("a", {})])
    await store.commit([Delete("a")])
    await store.commit([Delete("a")])
    assert not await lands(store, Put("a", {}, version=1))
    assert await store.read("a") is None


@pytest.mark.parametrize("beside", [(), (Count("other", {"n": 1}),)], ids=["alone", "in a transaction"])
async def test_a_delete_with_a_version_needs_the_one_that_was_read(store, beside):
    await store.commit([Put("a", {})])
    await store.commit([Put("a", {}, version=1)])
    assert not await lands(store, Delete("a", version=1), *beside)
    assert not await lands(store, Delete("a", version=0), *beside)
    assert (await store.read("a")).version == 2
    assert await lands(store, Delete("a", version=2), *beside)
    assert not await lands(store, Delete("a", version=2), *beside)
    assert await lands(store, Delete("a", version=0), *beside)
    assert await store.read("a") is None


async def test_of_racing_deletes_with_a_version_one_wins(store):
    await store.commit([Put("job", {})])
    won = await asyncio.gather(*(lands(store, Delete("job", 1), Count("done", {"n": 1})) for _ in range(8)))
    assert (won.count(True), await counters(store, "done")) == (1, {"n": 1})


async def test_each_counter_may_have_a_limit_of_its_own_or_none(store):
    limits = {"one": 1, "three": 3, "closed": 0}
    assert await lands(store, Count("rooms", {"one": 1, "three": 2, "free": 9}, limits))
    assert not await lands(store, Count("rooms", {"one": 1, "three": 1}, limits))
    assert not await lands(store, Count("rooms", {"closed": 1}, limits))
    assert await lands(store, Count("rooms", {"three": 1, "free": 9}, limits))
    assert not await lands(store, Count("rooms", {"three": 1}, limits))
    assert await counters(store, "rooms") == {"one": 1, "three": 3, "free": 18}


async def test_merged_counts_keep_each_ones_limit(store):
    merged = Count("rooms", {"a": 1}, limit=1) + Count("rooms", {"b": 2}, limit=4)
    assert await lands(store, merged)
    assert not await lands(store, merged)
    assert await counters(store, "rooms") == {"a": 1, "b": 2}


@pytest.mark.parametrize(
    "failing", [Put("taken", {}), Delete("taken", 2), Count("full", {"n": 2}, limit=1), Count("none", {"n": -1})]
)
async def test_a_commit_lands_whole_or_not_at_all(store, failing):
    await store.commit([Put("taken", {}), Put("old", {})])
    writes = [Put("new", {}), Delete("old"), Count("rooms", {"01": 1})]

    assert not await lands(store, *writes, failing)
    assert {record.key async for record in store.scan("")} == {"taken", "old"}
    assert await lands(store, *writes)
    assert {record.key async for record in store.scan("")} == {"taken", "new", "rooms"}


async def test_counters_stay_between_zero_and_the_limit(store):
    assert await lands(store, Count("rooms", {"two beds#01": 1, "two beds#02": 2}, limit=2))
    assert not await lands(store, Count("rooms", {"two beds#01": 1, "two beds#02": 1}, limit=2))
    assert await lands(store, Count("rooms", {"two beds#01": 1}, limit=2))
    assert not await lands(store, Count("rooms", {"two beds#01": -3}))
    assert not await lands(store, Count("rooms", {"suite#01": 1}, limit=0))
    assert await lands(store, Count("rooms", {"two beds#01": -2}))
    assert await store.read("rooms") == Record("rooms", 3, {"format": 1, "two beds#01": 0, "two beds#02": 2})


async def test_a_counter_above_a_lowered_limit_can_only_fall(store):
    await store.commit([Count("rooms", {"01": 5})])
    assert not await lands(store, Count("rooms", {"01": 1}, limit=2))
    assert await lands(store, Count("rooms", {"01": -1}, limit=2))
    assert await lands(store, Count("rooms", {"01": 0}, limit=2))
    assert await counters(store, "rooms") == {"01": 4}


async def test_a_month_of_counters_fits_one_write(store):
    nights = {f"{day:02}": 1 for day in range(1, 32)}
    assert await lands(store, Count("rooms", nights, limit=1, expires=2**33), Put("booking", {}))
    assert await counters(store, "rooms") == nights


async def test_of_racing_puts_one_wins(store):
    won = await asyncio.gather(*(lands(store, Put("a", {"by": n})) for n in range(12)))
    assert won.count(True) == 1
    assert (await store.read("a")).data == {"by": won.index(True)}


async def test_racing_commits_take_exactly_the_rooms_there_are(store):
    stay = [Count("july", {"31": 1}, limit=3), Count("august", {"01": 1}, limit=3)]
    won = await asyncio.gather(*(lands(store, Put(f"booking#{n}", {}), *stay) for n in range(20)))
    assert {record.key async for record in store.scan("booking#")} == {f"booking#{n}" for n in range(20) if won[n]}
    assert won.count(True) == 3
    assert (await counters(store, "july"), await counters(store, "august")) == ({"31": 3}, {"01": 3})


async def test_read_many_takes_any_number_of_keys(store):
    present = [f"k{n}" for n in range(0, 250, 5)]
    await store.commit([Put(key, {"key": key}) for key in present])
    found = await store.read_many([f"k{n}" for n in range(250)] + ["k0"])
    assert found == {key: Record(key, 1, {"key": key}) for key in present}
    assert await store.read_many([]) == {}


async def test_scan_follows_pages_and_takes_its_prefix_literally(store, monkeypatch):
    monkeypatch.setattr("frontdesk.sqlite.PAGE", 3)
    wanted = [f"b_%#{n}" for n in range(8)]
    for key in ["a", "bxy#1", "B_%#1", *wanted, "c"]:
        await store.commit([Put(key, {"filler": "x" * 200_000})])  # DynamoDB's page is 1 MB
    assert sorted([record.key async for record in store.scan("b_%#")]) == wanted


async def test_a_scan_of_several_prefixes_resumes_after_a_key_even_if_that_has_gone(store):
    wanted = {f"{kind}#{n}" for kind in "ac" for n in range(4)}
    await store.commit([Put(key, {}) for key in {*wanted, "b#1"}])
    seen, after = [], ""
    while record := await anext(store.scan(("c#", "a#"), after), None):
        seen.append(after := record.key)
        await store.commit([Delete(after)] if len(seen) % 2 else [])
    assert sorted(seen) == sorted(wanted)


async def test_the_index_lists_a_headings_records_in_order_either_way(store):
    await store.commit([Put(f"k{n}", {"n": n}, entry=Entry("day", f"0{9 - n}")) for n in range(5)])
    await store.commit([Put("other", {}, entry=Entry("days", "07")), Put("unlisted", {"heading": "day"})])
    assert await store.listed("day", limit=2) == [("05", "k4"), ("06", "k3")]
    assert await store.listed("day", after="07") == [("08", "k1"), ("09", "k0")]
    assert await store.listed("day", limit=1, backwards=True) == [("09", "k0")]
    assert await store.listed("day", after="07", backwards=True) == [("06", "k3"), ("05", "k4")]
    assert await store.read("k0") == Record("k0", 1, {"n": 0})

    await store.commit([Put("k0", {}, 1, entry=Entry("day", "01")), Put("k1", {}, 1), Delete("k2")])
    assert await store.listed("day") == [("01", "k0"), ("05", "k4"), ("06", "k3")]


async def test_a_check_guards_a_commit_and_changes_nothing(store):
    await store.commit([Put("a", {"n": 1})])
    assert not await lands(store, Check("a", 2), Put("b", {}))
    assert not await lands(store, Check("a", 0))
    assert await lands(store, Check("a", 1), Check("absent", 0), Put("b", {}))
    assert await store.read_many(["a", "absent"]) == {"a": Record("a", 1, {"n": 1})}


async def test_a_put_with_no_version_lands_whatever_is_there(store):
    for n in range(2):
        assert await lands(store, Put("a", {"n": n}, version=None))
    assert (await store.read("a")).data == {"n": 1}


async def test_a_count_lands_only_while_the_fields_that_it_expects_are_the_same(store):
    def count(caps):
        return Count("a", {"n": 1}, limit=9, expects={"caps": caps})

    assert await lands(store, count(None))
    await store.commit([Put("a", {"n": 1, "caps": {"x": 1, "y": 2}}, 1)])
    for stale in None, {"x": 1}, {"x": 1, "y": 3}:
        assert not await lands(store, count(stale))
    assert await lands(store, count({"y": 2, "x": 1}))
    assert await counters(store, "a") == {"n": 2, "caps": {"x": 1, "y": 2}}


async def test_a_conflict_is_timed_but_is_no_outage(store):
    with tracing(Trace()) as trace:
        assert await lands(store)
        assert not await lands(store, Put("a", {}, version=7))
    assert trace.seconds["store"] > 0
    assert trace.failures == {}


@pytest.mark.parametrize(
    ("writes", "cause"),
    [
        ([Put("a", {}), Delete("a")], "only once"),
        ([Put(f"k{n}", {}) for n in range(101)], "at most 100"),
        ([Put("a", {"version": 1})], "'version'"),
        ([Count("a", {"format": 1})], "'format'"),
        ([Put("b", {}), Put("a", {"day": date(2027, 8, 1)})], "date"),
        ([Put("a", {"price": float("nan")})], "float"),
        ([Put("a", {"text": "é" * 250_000})], "400 KB"),
        ([Put("a", {"flags": [True] * 210_000})], "400 KB"),
        ([Put(f"k{n}", {"bytes": bytes(400_000)}) for n in range(11)], "4 MB"),
        ([Put("a", {"n": 1e200})], "1e126"),
        ([Put("a", {"n": -1e126})], "1e126"),
        ([Put("a", {"n": 1e-131})], "1e-130"),
        ([Put("a", {"n": 10**38 + 1})], "38 digits"),
        ([Count("a", {"n": 10**200})], "1e126"),
        ([Put("a", {}, entry=Entry("", "1"))], "key holds"),
        ([Put("a", {}, entry=Entry("day", "é" * 513))], "place in the index"),
        ([Put("", {})], "key holds"),
        ([Delete("é" * 1025)], "key holds"),
        ([Put("a", {"": 1})], "name holds"),
        ([Put("a", {"deep": nested(33)})], "32 levels"),
        ([Put("a", {"half": "\ud800"})], "surrogates"),
        ([Count("a", {"version": 1})], "'version'"),
        ([Count("a", {f"c{n}": 1 for n in range(76)}, limit=1)], "75 counters"),
        ([Count("a", {f"c{n}": 1 for n in range(301)})], "300 counters"),
    ],
)
async def test_a_write_that_dynamodb_would_refuse_is_refused_everywhere(store, writes, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        await store.commit(writes)
    assert [record async for record in store.scan("")] == []


async def test_a_write_just_within_the_limits_lands(store):
    data = {"text": "x" * 400_000, "deep": nested(32), "numbers": [Decimal("9.9e125"), Decimal("1e-130"), 0]}
    await store.commit([Put("k" * 2048, data)])
    assert (await store.read("k" * 2048)).data == data


@pytest.mark.parametrize("key", ["", "k" * 2049], ids=["empty", "long"])
async def test_a_key_that_dynamodb_would_refuse_cannot_be_read(store, key):
    with pytest.raises(ValueError, match="key holds"):
        await store.read(key)
    with pytest.raises(ValueError, match="key holds"):
        await store.read_many(["a", key])
