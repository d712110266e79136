"""Running the `frontdesk` command as a user would, with none of this shell's settings for it."""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import httpx2

from bench.function import BenchError
from harness.environment import clean_env
from harness.reference import TODAY

FRONTDESK = str(Path(sys.executable).with_name("frontdesk"))
STOPWATCH = str(Path(__file__).with_name("stopwatch.py"))
OUTPUT = "output.txt"


def environment(**extra: str) -> dict[str, str]:
    """With none of an outer make's variables, nor any that would keep Python from buffering or caching."""
    env: dict[str, str] = clean_env(**{"HOTEL_FLOW_CURRENT_DATE": str(TODAY), **extra})
    return {name: value for name, value in env.items() if not name.startswith(("VENV", "TOOLS", "PYTHON"))}


def run(arguments: Sequence[str], folder: Path, typed: str = "", **variables: str) -> subprocess.CompletedProcess[str]:
    command, env = [FRONTDESK, *arguments], environment(**variables)
    return subprocess.run(command, cwd=folder, env=env, input=typed, capture_output=True, text=True)


class Timing(NamedTuple):
    seconds: float
    peak_mb: float
    stderr: str


def timed(command: Sequence[object], folder: Path, **variables: str) -> Timing:
    """What the command prints goes to the file OUTPUT in the folder."""
    stopwatch = [sys.executable, "-I", STOPWATCH, OUTPUT, *map(str, command)]
    env, nothing = environment(**variables), subprocess.DEVNULL
    done = subprocess.run(stopwatch, cwd=folder, env=env, stdin=nothing, capture_output=True, text=True)
    if done.returncode:
        raise BenchError(f"{command} failed:\n{(folder / OUTPUT).read_text()[-2000:]}{done.stderr}")
    return Timing(*json.loads(done.stdout), done.stderr)


@contextmanager
def client(folder: Path, **variables: str) -> Iterator[httpx2.Client]:
    """Of a new `frontdesk serve` in the folder. Any answer but a success raises."""
    hooks = {"response": [_check]}
    with (
        serving([FRONTDESK, "serve", "--port", "0"], folder, **variables) as port,
        httpx2.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60, event_hooks=hooks) as http,
    ):
        yield http


def _check(response: httpx2.Response) -> None:
    if not response.is_success:
        raise BenchError(f"{response.request.method} {response.request.url.path} answered {response.read()!r}")


@contextmanager
def serving(command: Sequence[str], folder: Path, **variables: str) -> Iterator[int]:
    """Yield the port of the server that the command starts, once /health has answered."""
    with subprocess.Popen(
        command,
        cwd=folder,
        env=environment(**variables),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,  # so that make's children end with it
    ) as process:
        try:
            yield _wait_for_health(process)
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def _wait_for_health(server: subprocess.Popen[str]) -> int:
    assert server.stderr
    said = ""
    while not (address := re.search(r"Frontdesk is at http://127\.0\.0\.1:(\d+)", said)):
        if not (line := server.stderr.readline()):
            raise BenchError(f"{server.args!r} did not serve:\n{said}")
        said += line
    with closing(HTTPConnection("127.0.0.1", int(address[1]), timeout=60)) as connection:
        connection.request("GET", "/health")
        if (status := connection.getresponse().status) != 200:
            raise BenchError(f"/health answered {status}")
    return int(address[1])
