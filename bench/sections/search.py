"""the catalogue's search against a plain loop"""

import random
from functools import partial

from bench.findings import Findings, Table, Target
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig
from bench.search import LARGE, PAGES, SHAPES, SMALL, STAY, TARGET, milliseconds, peak_mib
from pricing_fn.catalogue import Catalogue, load_catalogue
from shared.layers import layer
from shared.pricing import Search
from tests.pricing.reference import made_up_catalogue, plain_search

MOST_RUNS = 3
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
    small, large = (made_up_catalogue(sample, size, random.Random(size)) for size in (SMALL, LARGE))
    cases = {
        (shape, page): _compare(small, large, Search.model_validate(STAY | criteria | paging), runs)
        for shape, criteria in SHAPES.items()
        for page, paging in PAGES.items()
    }
    paged = [figures for (_, page), figures in cases.items() if PAGES[page]]
    unpaged = [figures for (_, page), figures in cases.items() if not PAGES[page]]
    *_, time, memory = map(max, zip(*cases.values(), strict=True))
    rows = [[*case, *map(format, figures, FORMATS.values())] for case, figures in cases.items()]
    return Findings(
        {", ".join(case): dict(zip(FORMATS, figures, strict=True)) for case, figures in cases.items()},
        [Table(f"Search: {LARGE:,} hotels × 30 nights, CPU time", ["Search", "Page", *FORMATS], rows)],
        [
            Target("Search speed-up, worst case: a page", min(it[2] for it in paged), TARGET, "×", True),
            Target(
                "Search speed-up, worst case: every match", min(it[2] for it in unpaged), TARGET, "×", True
            ),
            Target(f"Search time, {LARGE:,} hotels ÷ {SMALL:,}, worst case", time, LARGE / SMALL, "×"),
            Target(f"Search memory, {LARGE:,} hotels ÷ {SMALL:,}, worst case", memory, LARGE / SMALL, "×"),
        ],
    )


def _compare(small: Catalogue, large: Catalogue, search: Search, runs: int) -> list[float]:
    on_small, on_large = partial(small.search, search), partial(large.search, search)
    loop = partial(plain_search, large, search)
    if on_large() != loop():
        raise BenchError(f"The search and the plain loop disagree on {search}")
    slow, fast = milliseconds(loop, 1), milliseconds(on_large, runs)  # one loop is long enough to be steady
    return [
        slow,
        fast,
        slow / fast,
        fast / milliseconds(on_small, runs),
        peak_mib(on_large) / peak_mib(on_small),
    ]
