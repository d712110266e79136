"""Running the `frontdesk` command as a user would, with none of this shell's settings for it."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from bench.function import BenchError
from harness.environment import clean_env
from harness.reference import TODAY

FRONTDESK = str(Path(sys.executable).with_name("frontdesk"))


def environment(**extra: str) -> dict[str, str]:
    env: dict[str, str] = clean_env(HOTEL_FLOW_CURRENT_DATE=str(TODAY), **extra)
    return {name: value for name, value in env.items() if name not in ("VENV", "TOOLS")}  # an outer make's


def run(arguments: Sequence[str], folder: Path, typed: str = "", **variables: str) -> subprocess.CompletedProcess[str]:
    command, env = [FRONTDESK, *arguments], environment(**variables)
    return subprocess.run(command, cwd=folder, env=env, input=typed, capture_output=True, text=True)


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
