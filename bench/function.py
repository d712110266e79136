"""A Lambda function in a process of its own, seen from outside."""

import json
import re
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from bench.packages import runtime_python

RUNTIME = Path(__file__).with_name("runtime.py")


class BenchError(Exception):
    """Something did not do the work that it was to be timed on."""


@dataclass
class Function:
    process: subprocess.Popen[str]
    log: IO[str]
    started: float | None  # until the first event, whose wall time includes the start
    cpu_ms: float = 0  # of all threads, since the process began
    wall_ms: float = 0  # of the last event

    def __call__(self, event: object, context: object = None) -> Any:
        assert self.process.stdin and self.process.stdout
        started, self.started = self.started or time.perf_counter(), None
        print(json.dumps(event), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        self.wall_ms = (time.perf_counter() - started) * 1000
        if not line:
            raise self.failure("The function's process ended")
        response, cpu_seconds = json.loads(line)
        self.cpu_ms = cpu_seconds * 1000
        return response

    def peak_mib(self) -> float:
        """Not getrusage's figure, which a process inherits from its parent."""
        [kib] = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())
        return int(kib) / 1024

    def failure(self, problem: str) -> BenchError:
        self.log.seek(0)
        return BenchError(f"{problem}. Its log ends:\n{self.log.read()[-3000:]}")


@contextmanager
def started(package: Path, handler: str, variables: Mapping[str, str]) -> Iterator[Function]:
    """It can import only the standard library and its package, and sees no variables but these."""
    command = [runtime_python(), "-S", "-B", "-P", str(RUNTIME), handler]
    env = {"PYTHONPATH": str(package), "LANG": "C.UTF-8", "AWS_EC2_METADATA_DISABLED": "true", **variables}
    pipe = subprocess.PIPE
    with TemporaryFile("w+") as log:
        now = time.perf_counter()
        with subprocess.Popen(command, cwd=package, env=env, stdin=pipe, stdout=pipe, stderr=log, text=True) as process:
            try:
                yield Function(process, log, now)
            finally:
                process.kill()
