"""Measure Frontdesk beside its peers. bench/README.md gives the method."""

import argparse
import json
import os
import platform
import sys
import time
import traceback
from contextlib import ExitStack
from dataclasses import asdict
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path

from bench import chart, packages
from bench.contestants import EVERYONE
from bench.earlier import Earlier
from bench.findings import Findings, Table
from bench.options import Options
from bench.rig import Rig

NAMES = [
    *("cold", "warm", "cost", "guests", "page", "desk", "export", "search", "sheets"),
    *("routes", "jobs", "uploads", "commands", "long", "readers", "load", "fanout", "clone"),
]
SECTIONS = {name: import_module(f"bench.sections.{name}") for name in NAMES}
COMPARISONS = {"cold", "warm", "cost"}  # the sections that run the peers, and feed the chart


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "python -m bench",
        description=__doc__,
        epilog="sections:\n" + "\n".join(f"  {name:10}{it.__doc__}" for name, it in SECTIONS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    names = [it.name for it in EVERYONE]
    parser.add_argument("sections", nargs="*", metavar="SECTION", default=NAMES, help="default: all")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="of each timing (default: 5)")
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="NAME", help=", ".join(names))
    parser.add_argument("--against", metavar="COMMIT", help="add an earlier Frontdesk to cold, warm, cost and export")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="draw cold, warm and cost as an SVG")
    parser.add_argument(
        "--utterances", type=Path, action="append", default=[], metavar="FOLDER", help="more messages for `readers`"
    )
    given = parser.parse_args()
    if unknown := [name for name in given.sections if name not in SECTIONS]:
        parser.error(f"no section is named {unknown[0]}; choose from {', '.join(SECTIONS)}")
    if given.runs < 1:
        parser.error("--runs must be at least 1")
    if given.chart and not COMPARISONS & {*given.sections}:
        parser.error("--chart needs one of the sections cold, warm and cost")
    if given.against and not {*COMPARISONS, "export"} & {*given.sections}:
        parser.error("--against needs one of the sections cold, warm, cost and export")
    for folder in [*given.utterances, *([given.chart.parent] if given.chart else [])]:
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    return given


def main() -> None:
    given = parse()
    earlier = Earlier.at(given.against) if given.against else None
    chosen = [it for it in EVERYONE if it.name in given.only]
    options = Options(given.runs, [*chosen, earlier] if earlier else chosen, given.utterances, earlier)
    for who in options.contestants if COMPARISONS & {*given.sections} else options.frontdesks:
        _ = who.package, who.reference  # build before anything is timed
    machine = f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start"
    print(f"{machine}. Runs: {options.runs}. A timing is the median (least–greatest).\n")

    found: dict[str, Findings] = {}
    failed = []
    with ExitStack() as stack:
        rig = Rig(stack)
        for name in given.sections:
            started = time.perf_counter()
            try:
                found[name] = SECTIONS[name].measure(rig, options)
                print(*found[name].tables, sep="\n", flush=True)
                print(f"{name} took {time.perf_counter() - started:.0f} s\n", file=sys.stderr)
            except Exception:  # the other sections' figures still stand
                failed.append(name)
                print(f"{name} failed: {traceback.format_exc(limit=-3)}", file=sys.stderr)

    targets = [target for it in found.values() for target in it.targets]
    if targets:
        print(Table("Targets", ["", "Target", "Measured", ""], [target.row() for target in targets]))
    results = packages.HOME / "results" / f"{datetime.now(UTC):%Y%m%d-%H%M%S}.json"
    results.parent.mkdir(exist_ok=True)
    verdicts = [asdict(target) | {"verdict": target.verdict} for target in targets]
    raw = {name: it.raw for name, it in found.items()}
    results.write_text(json.dumps({"machine": machine, "targets": verdicts, **raw}))
    print(f"Raw results: {results}", file=sys.stderr)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    if given.chart:
        headlines = {title: figures for it in found.values() for title, figures in it.headlines.items()}
        given.chart.write_text(chart.draw(options.contestants, headlines))


if __name__ == "__main__":
    main()
