"""`make run` in a fresh clone of HEAD, until /health"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import local
from bench.findings import Findings, Table
from bench.options import Options
from bench.rig import Rig
from harness import ROOT


def measure(rig: Rig, options: Options) -> Findings:
    """One run of each, since the first depends mostly on the network."""
    seconds = {}
    with TemporaryDirectory() as name:
        folder = Path(name)
        caches = {"UV_CACHE_DIR": str(folder / "uv"), "PIP_CACHE_DIR": str(folder / "pip")}
        cases = {"Fresh clone, empty package cache": "first", "Fresh clone, warm cache": "second", "Again": "second"}
        for clone in set(cases.values()):
            subprocess.run(["git", "clone", "--quiet", ROOT, folder / clone], check=True)
        for case, clone in cases.items():
            started = perf_counter()
            with local.serving(["make", "run", "ARGS=--port 0"], folder / clone, **caches):
                seconds[case] = perf_counter() - started
    rows = [[case, f"{taken:.1f}"] for case, taken in seconds.items()]
    return Findings(seconds, [Table("`make run`, until /health", ["", "Seconds"], rows)])
