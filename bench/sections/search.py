"""the catalogue's search against a plain loop"""

import contextlib
import gc
import io
import json
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

from bench.findings import Findings, Table, Target
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig
from harness.gateway import CONTEXT, http_event
from harness.plain_pricing import made_up_catalogue, plain_search
from pricing_fn.app import create_handler
from pricing_fn.catalogue import Catalogue, load_catalogue
from shared.layers import layer
from shared.pricing import TOOL, Search
from shared.startup import loading

SMALL, LARGE = 1_000, 10_000
TARGET = 10

# Thirty nights with two seasons, weekends and two holidays: near the most distinct prices a stay can have.
STAY = {"startDate": "2027-12-20", "endDate": "2028-01-19"}
SHAPES: dict[str, dict[str, Any]] = {
    "dates only": {},
    "one room type": {"roomTypes": ["suite"]},
    "budget": {"budget": {"min": 100, "max": 300}},
    "typical": {"budget": {"max": 700}, "roomTypes": ["two beds"], "amenities": ["freeWiFi", "freeParking"]},
    "nearest": {"order": "airport", "maxDistanceMiles": {"airport": 10}},
    "no match": {"budget": {"max": 20}, "amenities": ["freeWiFi", "tennis"]},
}
PAGES: dict[str, dict[str, int]] = {"first 10": {"limit": 10}, "first 100": {"limit": 100}, "all": {}}
MOST_RUNS = 5
FORMATS = {
    "Loop, ms": ",.0f",
    "Search, ms": ".1f",
    "Speed-up": ".1f",
    f"Time ÷ at {SMALL:,}": ".1f",
    f"Memory ÷ at {SMALL:,}": ".1f",
}


def measure(rig: Rig, options: Options) -> Findings:
    runs = min(options.runs, MOST_RUNS)
    sample = load_catalogue(layer("data"))
    with loading():  # as the function loads its catalogue
        small, large = (made_up_catalogue(sample, size, random.Random(size)) for size in (SMALL, LARGE))
    cases = {
        (shape, page): _compare(small, large, Search.model_validate(STAY | criteria | paging), runs)
        for shape, criteria in SHAPES.items()
        for page, paging in PAGES.items()
    }
    paged = [figures for (_, page), figures in cases.items() if PAGES[page]]
    unpaged = [figures for (_, page), figures in cases.items() if not PAGES[page]]
    *_, growth, memory = map(max, zip(*cases.values(), strict=True))
    rows = [
        [
            shape,
            page,
            *map(format, figures, FORMATS.values()),
            _through_lambda(large, STAY | SHAPES[shape] | PAGES[page], runs),
        ]
        for (shape, page), figures in cases.items()
    ]
    return Findings(
        {", ".join(case): dict(zip(FORMATS, figures, strict=True)) for case, figures in cases.items()},
        [Table(f"Search: {LARGE:,} hotels × 30 nights, CPU time", ["Search", "Page", *FORMATS, "Handler, ms"], rows)],
        [
            Target("Search speed-up, worst case: a page", min(it[2] for it in paged), TARGET, "×", True),
            Target("Search speed-up, worst case: every match", min(it[2] for it in unpaged), TARGET, "×", True),
            Target(f"Search time, {LARGE:,} hotels ÷ {SMALL:,}, worst case", growth, LARGE / SMALL, "×"),
            Target(f"Search memory, {LARGE:,} hotels ÷ {SMALL:,}, worst case", memory, LARGE / SMALL, "×"),
        ],
    )


def _compare(small: Catalogue, large: Catalogue, search: Search, runs: int) -> list[float]:
    on_small, on_large = partial(small.search, search), partial(large.search, search)
    loop = partial(plain_search, large, search)
    if on_large() != loop():
        raise BenchError(f"The search and the plain loop disagree on {search}")
    slow, fast = _milliseconds(loop, 1), _milliseconds(on_large, runs)  # one loop is long enough to be steady
    return [slow, fast, slow / fast, fast / _milliseconds(on_small, runs), _peak_mib(on_large) / _peak_mib(on_small)]


def _milliseconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        gc.collect()
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return statistics.median(times) * 1000


def _peak_mib(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def _through_lambda(catalogue: Catalogue, arguments: dict[str, Any], runs: int) -> str:
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": TOOL, "arguments": arguments}}
    event = http_event("POST", "/mcp", call, {"accept": "application/json"})
    invoke = partial(create_handler(catalogue), event, CONTEXT)
    with contextlib.redirect_stdout(io.StringIO()):  # metrics
        refused = json.loads(invoke()["body"])["result"].get("isError")
        return f"{_milliseconds(invoke, runs):.1f}{' (refused)' if refused else ''}"
