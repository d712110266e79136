"""uploading a small file and the largest, to the local server"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import httpx2

from bench import local
from bench.findings import Findings, Table, spread
from bench.options import Options
from bench.rig import Rig
from chat_fn.engine.files import MAX_BYTES

SIZES = 10_000, 1_000_000, MAX_BYTES


def measure(rig: Rig, options: Options) -> Findings:
    times: dict[int, list[float]] = {size: [] for size in SIZES}
    with TemporaryDirectory() as folder, local.client(Path(folder)) as http:
        upload(http, "first.pdf", b"%PDF-")
        for size in SIZES * options.runs:
            data, started = os.urandom(size), perf_counter()
            upload(http, "invoice.pdf", data)
            times[size].append(1000 * (perf_counter() - started))
    rows = [[f"{size:,}", spread(each, 1)] for size, each in times.items()]
    return Findings(times, [Table("Uploads: POST /files and the PUT", ["Bytes", "ms"], rows)])


def upload(http: httpx2.Client, name: str, data: bytes) -> str:
    wanted = {"name": name, "size": len(data), "contentType": "application/pdf"}
    target = http.post("/files", json=wanted).raise_for_status().json()
    http.put(target["url"], content=data, headers=target["headers"]).raise_for_status()
    return str(target["file"])
