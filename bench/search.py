"""Time the catalogue's search against a plain loop over every hotel and night: `python -m bench.search`.

The tests check the catalogue against the same loop, on the same made-up hotels.
"""

import argparse
import contextlib
import gc
import io
import json
import logging
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

from rich.console import Console
from rich.table import Table

from pricing_fn.catalogue import Catalogue, load_catalogue
from shared.layers import layer
from shared.pricing import TOOL, Search
from tests.pricing.reference import made_up_catalogue, plain_search
from tests.support.gateway import CONTEXT, http_event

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


def milliseconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        gc.collect()
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return statistics.median(times) * 1000


def peak_mib(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def through_lambda(catalogue: Catalogue, arguments: dict[str, Any], runs: int) -> str:
    from pricing_fn.app import create_handler, logger

    logger.setLevel(logging.WARNING)
    call = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": TOOL, "arguments": arguments},
    }
    event = http_event("POST", "/mcp", call, {"accept": "application/json"})
    invoke = partial(create_handler(catalogue), event, CONTEXT)
    with contextlib.redirect_stdout(io.StringIO()):  # metrics
        refused = json.loads(invoke()["body"])["result"].get("isError")
        return f"{milliseconds(invoke, runs):.1f}{' (refused)' if refused else ''}"


def measure(small: Catalogue, large: Catalogue, arguments: dict[str, Any], runs: int) -> list[str]:
    search = Search.model_validate(arguments)
    on_small, on_large = partial(small.search, search), partial(large.search, search)
    loop = partial(plain_search, large, search)
    results = on_large()
    if results != loop():
        raise SystemExit(f"The search and the plain loop disagree on {arguments}")
    matches = results.matches
    del results
    slow, fast = milliseconds(loop, runs), milliseconds(on_large, runs)
    return [
        f"{matches:,}",
        f"{slow:.0f}",
        f"{fast:.1f}",
        f"{slow / fast:.1f}×{'' if slow / fast >= TARGET else ' missed'}",
        f"{milliseconds(on_small, runs):.1f}",
        f"{peak_mib(on_small):.2f} → {peak_mib(on_large):.2f}",
        through_lambda(large, arguments, runs),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args().runs
    sample = load_catalogue(layer("data"))
    small, large = (made_up_catalogue(sample, size, random.Random(size)) for size in (SMALL, LARGE))
    table = Table(
        *("Search", "Page", "Matches", "Loop ms", "Search ms", "Speed-up"),
        *(f"ms at {SMALL:,}", f"Peak MiB, {SMALL:,} → {LARGE:,}", "Handler ms"),
        title=f"{LARGE:,} hotels × 30 nights; CPU time, median of {runs}",
    )
    for shape, criteria in SHAPES.items():
        for page, paging in PAGES.items():
            table.add_row(shape, page, *measure(small, large, STAY | criteria | paging, runs))
    Console(width=150).print(table)


if __name__ == "__main__":
    main()
