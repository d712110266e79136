"""a batch of invoices on a model that takes 1 s, against the ideal; and memory from 10 files to 100"""

import json
import math
import re
import threading
import time
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx2

from bench import local
from bench.findings import Findings, Table, Target, spread
from bench.function import BenchError
from bench.invoices.layouts import pdf_of
from bench.invoices.sample import Sample
from bench.options import Options
from bench.rig import Rig
from bench.sections.uploads import upload
from harness.responses import response

MODEL_SECONDS = 1
AT_ONCE = 10  # the server's default
FEW, TIMED, MANY = 10, 40, 100
PADDING = 1_000_000  # bytes in each file, as a logo would add, so that holding every file would show
MOST_RUNS = 2
POLL_SECONDS = 0.05


def measure(rig: Rig, options: Options) -> Findings:
    runs: dict[int, list[tuple[float, float]]] = {count: [] for count in (FEW, TIMED, MANY)}
    with _slow_model() as url:
        for _ in range(min(options.runs, MOST_RUNS)):
            for count, figures in runs.items():
                figures.append(_run(url, count))
    rows = [
        [count, _ideal(count), spread((it[0] for it in figures), 2), spread(it[1] for it in figures)]
        for count, figures in runs.items()
    ]
    seconds, peak = ({count: median(it[column] for it in runs[count]) for count in runs} for column in (0, 1))
    title = f"Invoices of 1 MB through the local server, {AT_ONCE} at once, on a model that takes {MODEL_SECONDS} s"
    return Findings(
        runs,
        [Table(title, ["Files", "Ideal, s", "From message to JSON, s", "Peak memory, MB"], rows)],
        [
            Target(f"{TIMED} files ÷ the ideal", seconds[TIMED] / _ideal(TIMED), 1.25, "×"),
            Target(f"Peak memory, {MANY} files ÷ {FEW}", peak[MANY] / peak[FEW], 1.2, "×"),
        ],
    )


def _ideal(count: int) -> int:
    return math.ceil(count / AT_ONCE) * MODEL_SECONDS


def _sample(number: int) -> Sample:
    return Sample("classic", "us", f"Vendor{number} Inc.", f"V-{number}", "2027-03-15", 30, "Ink:2:40;Paper:5:6.50")


def _run(model_url: str, count: int) -> tuple[float, float]:
    """A new server, which first reads one file, so that imports are not timed."""
    variables = {"OPENAI_BASE_URL": model_url, "FRONTDESK_MODEL": "slow", "FRONTDESK_JOBS_AT_ONCE": str(AT_ONCE)}
    with TemporaryDirectory() as folder:
        command = ["sh", "-c", 'echo $$ > pid; exec "$0" serve --port 0', local.FRONTDESK]
        with (
            local.serving(command, Path(folder), **variables) as port,
            httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as http,
        ):
            _batch(http, 1)
            seconds = _batch(http, count)
            return seconds, _peak_megabytes(Path(folder, "pid").read_text().strip())


def _peak_megabytes(pid: str) -> float:
    """Of the server, and of the child process in which it opens files."""
    statuses = []
    for path in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):  # it has ended meanwhile
            statuses.append(path.read_text())
    own = "".join(status for status in statuses if re.search(rf"^P?Pid:\s+{pid}$", status, re.MULTILINE))
    return sum(map(int, re.findall(r"VmHWM:\s+(\d+)", own))) / 1024


def _batch(http: httpx2.Client, count: int) -> float:
    samples = map(_sample, range(count))
    files = [upload(http, sample.name, pdf_of(sample, PADDING)) for sample in samples]
    started = time.perf_counter()
    reply = http.post("/chat", json={"flow": "invoice", "files": files}).raise_for_status().json()
    while reply["pending"]:
        time.sleep(POLL_SECONDS)
        reply = http.get(f"/sessions/{reply['session']}").json()["reply"]
    seconds = time.perf_counter() - started
    results = json.loads(reply["message"])["invoices"]
    if [(it["file"], it["status"]) for it in results] != [(file, "ok") for file in files]:
        raise BenchError(f"not every invoice was ok: {[it['problems'] for it in results if it['problems']][:3]}")
    return seconds


class _Copyist(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        ready = time.monotonic() + MODEL_SECONDS
        body = self.rfile.read(int(self.headers["content-length"]))
        pdf = b64decode(body.partition(b"base64,")[2].partition(b'"')[0])
        copy = _sample(int(re.findall(rb"\(Vendor(\d+)", pdf)[0])).printed
        content = json.dumps(response(copy.model_dump_json(), {"model": "slow"})).encode()
        time.sleep(max(0, ready - time.monotonic()))
        self.send_response_only(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


@contextmanager
def _slow_model() -> Iterator[str]:
    class Server(ThreadingHTTPServer):
        request_queue_size = 4 * AT_ONCE

    with Server(("127.0.0.1", 0), _Copyist) as model:
        threading.Thread(target=model.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{model.server_port}/v1"
        finally:
            model.shutdown()
