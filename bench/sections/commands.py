"""each command, from its start to its end"""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import local
from bench.findings import Findings, Table, spread
from bench.options import Options
from bench.rig import Rig
from harness import ROOT

COMMANDS = {
    "`frontdesk --help`": ["--help"],
    "`frontdesk new`": ["new", "clinic"],
    "`frontdesk check`": ["check"],
    "`frontdesk graph hotel`": ["graph", "hotel"],
    "`frontdesk chat`, to its greeting": ["chat"],  # it makes the database that `bookings` reads
    "`frontdesk bookings`": ["bookings"],
    "`frontdesk jobs`": ["jobs"],
    "`frontdesk eval`, one short scenario": ["eval", str(ROOT / "scenarios" / "plain" / "other-area.yaml")],
}


def measure(rig: Rig, options: Options) -> Findings:
    times = defaultdict(list)
    for _ in range(options.runs):
        with TemporaryDirectory() as folder:
            for label, arguments in COMMANDS.items():
                times[label].append(1000 * local.timed([local.FRONTDESK, *arguments], Path(folder)).seconds)
            started = perf_counter()
            with local.serving([local.FRONTDESK, "serve", "--port", "0"], Path(folder)):
                times["`frontdesk serve`, until /health"].append(1000 * (perf_counter() - started))
    return Findings(times, [Table("Commands", ["", "ms"], [[label, spread(ms)] for label, ms in times.items()])])
