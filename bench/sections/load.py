"""the local server under 50 guests at once"""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from bench import local
from bench.findings import Findings, Table, spread
from bench.options import Options
from bench.rig import Rig, new_guest
from harness.reference import MESSAGES

CROWDS = 1, 50
MOST_RUNS = 3


class Visit(NamedTuple):
    milliseconds: list[float]
    failed: bool
    booked: bool


def measure(rig: Rig, options: Options) -> Findings:
    runs: dict[int, list[dict[str, float]]] = {guests: [] for guests in CROWDS}
    for _ in range(min(options.runs, MOST_RUNS)):
        command = [local.FRONTDESK, "serve", "--port", "0"]
        with TemporaryDirectory() as folder, local.serving(command, Path(folder)) as port:
            _visit(port, 0)
            for guests in CROWDS:
                runs[guests].append(_crowd(port, guests))
    columns = [*runs[CROWDS[0]][0]]
    rows = [[guests, *(spread(it[name] for it in crowd) for name in columns)] for guests, crowd in runs.items()]
    title = "The local server: guests at once, each holding the reference conversation with no pause"
    return Findings(runs, [Table(title, ["Guests", *columns], rows)])


def _crowd(port: int, guests: int) -> dict[str, float]:
    started = perf_counter()
    with ThreadPoolExecutor(guests) as pool:
        visits = [*pool.map(_visit, [port] * guests, range(guests))]
    seconds, turns = perf_counter() - started, [ms for visit in visits for ms in visit.milliseconds]
    return {
        "Turns a second": len(turns) / seconds,
        "Median, ms": median(turns),
        "99th percentile, ms": quantiles(turns, n=100, method="inclusive")[-1],
        "Errors": sum(visit.failed for visit in visits),
        "Booked": sum(visit.booked for visit in visits),
    }


def _visit(port: int, guest: int) -> Visit:
    """The guests spread over the list's ten hotels, since one alone would sell out."""
    times, session = [], None
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for message in [*MESSAGES[:-1], str(1 + guest % 10)]:
            started = perf_counter()
            body = {"message": message, **({"session": session} if session else {"context": new_guest()})}
            connection.request("POST", "/chat", json.dumps(body).encode())
            reply = json.load(connection.getresponse())
            times.append(1000 * (perf_counter() - started))
            if not reply["success"]:
                return Visit(times, failed=True, booked=False)
            session = reply["session"]
    return Visit(times, failed=False, booked=bool(reply["view"]["booking"]))
