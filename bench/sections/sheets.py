"""`frontdesk import` and `export`, on 10,000 and 100,000 rows of rates"""

import math
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import catalogues, local
from bench.findings import Findings, Table, Target, spread
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig

SIZES = FEW, SMALL, LARGE = 10, 10_000, 100_000
IMPORT, EXPORT = "`frontdesk import`", "`frontdesk export`"
TERMINAL = {"TTY_COMPATIBLE": "1", "TERM": "xterm"}  # so that the progress bar is drawn, and paid for
MOST_RUNS = 3


def measure(rig: Rig, options: Options) -> Findings:
    runs: dict[str, dict[int, list[local.Timing]]] = defaultdict(lambda: defaultdict(list))
    for run in range(min(options.runs, MOST_RUNS)):
        for rows in SIZES:
            for command, timing in _round_trip(rows, with_workbook=run == 0 and rows < LARGE):
                runs[command][rows].append(timing)
    if "%" not in runs[IMPORT][LARGE][0].stderr:
        raise BenchError("The import drew no progress bar")
    few, small, large = (median(it.seconds for it in runs[IMPORT][rows]) for rows in SIZES)
    lines = [
        [command, f"{rows:,}", spread((it.seconds for it in each), 2), spread(it.peak_mb for it in each)]
        for command in runs
        for rows, each in runs[command].items()
    ]
    return Findings(
        runs,
        [Table("Sheets of rates", ["", "Rows", "Seconds", "Peak MB"], lines)],
        [
            Target(f"Importing {LARGE:,} rate rows ÷ {SMALL:,}, with a progress bar", large / small, 11, "×"),
            Target(f"The same, less the time of {FEW} rows", (large - few) / (small - few), None, "×"),
        ],
    )


def _round_trip(rows: int, with_workbook: bool) -> Iterator[tuple[str, local.Timing]]:
    """There are as many hotels as the rows give a year of rates to."""
    hotels = math.ceil(rows / catalogues.RULES_A_HOTEL)
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(catalogues.data_folder(hotels, dated=False), folder / "data")
        catalogues.write_rates(folder / "rates.csv", catalogues.made_up(hotels, dated=True), rows)

        def timed(*arguments: str) -> local.Timing:
            return local.timed([local.FRONTDESK, *arguments], folder, **TERMINAL)

        yield IMPORT, timed("import", "rates.csv")
        if f"Imported {rows} dated" not in (said := (folder / local.OUTPUT).read_text().replace(",", "")):
            raise BenchError(f"The import of {rows:,} rows said: {said}")
        yield EXPORT, timed("export", "--to", "sheets")
        if with_workbook:
            yield f"{EXPORT} to a workbook", timed("export", "--to", "workbook", "--xlsx")
            yield f"{IMPORT} of that", timed("import", *map(str, (folder / "workbook").iterdir()))
