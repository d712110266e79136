"""`frontdesk bookings` on 100,000 bookings, beside the commit of `--against`"""

from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import books, local
from bench.contestants import FRONTDESK
from bench.findings import Findings, Table, Target, ratio, spread
from bench.function import BenchError
from bench.options import Options
from bench.rig import Rig

BOOKINGS = 100_000
FORMS = {"JSON": ["--json"], "CSV": ["--csv"]}
MOST_RUNS = 2


def measure(rig: Rig, options: Options) -> Findings:
    commands = {FRONTDESK.label: local.FRONTDESK}
    if options.earlier:
        commands[options.earlier.label] = options.earlier.command
    runs: dict[tuple[str, str], list[local.Timing]] = defaultdict(list)
    with TemporaryDirectory() as name:
        books.copy(BOOKINGS, folder := Path(name))
        for _ in range(min(options.runs, MOST_RUNS)):
            for form, flags in FORMS.items():
                for label, command in commands.items():
                    runs[form, label].append(local.timed([command, "bookings", *flags], folder))
                    if (written := (folder / local.OUTPUT).read_bytes().count(b"@example.com")) != BOOKINGS:
                        raise BenchError(f"{label} wrote {written:,} bookings as {form}")

    seconds = {case: median(it.seconds for it in each) for case, each in runs.items()}
    earlier = options.earlier.label if options.earlier else "an earlier commit"
    speed_ups = {form: ratio(seconds.get((form, earlier)), seconds[form, FRONTDESK.label]) for form in FORMS}
    peak = max(it.peak_mb for form in FORMS for it in runs[form, FRONTDESK.label])
    rows = [
        [*case, spread((it.seconds for it in each), 1), spread(it.peak_mb for it in each)]
        for case, each in runs.items()
    ]
    return Findings(
        {", ".join(case): each for case, each in runs.items()},
        [Table(f"Exporting {BOOKINGS:,} bookings from SQLite", ["", "", "Seconds", "Peak MB"], rows)],
        [
            *(Target(f"Export as {form}: speed-up on {earlier}", it, 3, "×", True) for form, it in speed_ups.items()),
            Target("Export: peak memory", peak, 100, " MB"),
        ],
    )
