"""the catalogue's search against a plain loop, and the pricing function's cold start"""

import contextlib
import gc
import io
import json
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from bench import catalogues
from bench.findings import Findings, Table, Target, spread
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig, start_pricing
from harness import DATA
from harness.gateway import CONTEXT, http_event
from harness.plain_pricing import plain_search
from pricing_fn.app import create_handler
from pricing_fn.catalogue import Catalogue
from shared.pricing import TOOL, Search

HOTELS = 10_000
PLAIN, DATED = f"{HOTELS:,} hotels", f"{HOTELS:,} hotels with a year of dated rates"
SAMPLE = "The sample"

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
PAGES = 10, 100


class Comparison(NamedTuple):
    shape: str
    page: int
    loop_ms: float
    search_ms: float
    handler_ms: float

    @property
    def speed_up(self) -> float:
        return self.loop_ms / self.search_ms

    def row(self) -> list[object]:
        return [
            self.shape,
            self.page,
            *(f"{it:,.1f}" for it in (self.loop_ms, self.search_ms, self.speed_up, self.handler_ms)),
        ]


def measure(rig: Rig, options: Options) -> Findings:
    folders = {SAMPLE: DATA} | {name: catalogues.data_folder(HOTELS, dated=name == DATED) for name in (PLAIN, DATED)}
    starts = defaultdict(list)
    for _ in range(options.runs):
        for name, folder in folders.items():
            starts[name].append(_cold_start(folder))
    start_ms = {name: median(ms for ms, _ in runs) for name, runs in starts.items()}

    compared = {}
    for name in PLAIN, DATED:
        catalogue = catalogues.made_up(HOTELS, dated=name == DATED)
        compared[name] = [_compare(catalogue, shape, page, options.runs) for shape in SHAPES for page in PAGES]
    worst = {name: min(it.speed_up for it in each) for name, each in compared.items()}
    columns = ["Search", "Page", "Loop, ms", "Search, ms", "Speed-up", "Through the handler, ms"]
    return Findings(
        {"cold": starts, **compared},
        [
            Table(
                "The pricing function's cold start, into a search of dates only",
                ["", "ms", "Peak MiB"],
                [[name, *map(spread, zip(*runs, strict=True))] for name, runs in starts.items()],
            ),
            *(Table(f"{name}: 30 nights, CPU time", columns, [it.row() for it in compared[name]]) for name in compared),
        ],
        [
            Target(f"Pricing's cold start, {PLAIN} ÷ the sample", start_ms[PLAIN] / start_ms[SAMPLE], 2, "×"),
            Target("The same, with a year of dated rates", start_ms[DATED] / start_ms[SAMPLE], None, "×"),
            Target(f"A page of search of {DATED}: least speed-up", worst[DATED], 10, "×", at_least=True),
            Target("The same, with no dated rates", worst[PLAIN], 10, "×", at_least=True),
        ],
    )


def _event(arguments: dict[str, Any]) -> dict[str, Any]:
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": TOOL, "arguments": arguments}}
    return http_event("POST", "/mcp", call, {"accept": "application/json"})


def _cold_start(data: Path) -> tuple[float, float]:
    with start_pricing(data) as function:
        if json.loads(function(_event(STAY | {"limit": PAGES[0]}))["body"])["result"].get("isError"):
            raise function.failure("The pricing function refused the search")
        return function.wall_ms, function.peak_mib()


def _compare(catalogue: Catalogue, shape: str, page: int, runs: int) -> Comparison:
    """Each is timed after one run of it, so the catalogue's index is built."""
    arguments = STAY | SHAPES[shape] | {"limit": page}
    search = Search.model_validate(arguments)
    ours, loop = partial(catalogue.search, search), partial(plain_search, catalogue, search)
    if ours() != loop():
        raise BenchError(f"The search and the plain loop disagree on {search}")
    with contextlib.redirect_stdout(io.StringIO()):  # metrics
        handler_ms = _milliseconds(partial(create_handler(catalogue), _event(arguments), CONTEXT), runs)
    return Comparison(shape, page, _milliseconds(loop, 1), _milliseconds(ours, runs), handler_ms)


def _milliseconds(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        gc.collect()
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return median(times) * 1000
