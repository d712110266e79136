"""One attempt at a stored job, with its trace, wherever jobs are run."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chat_fn.engine.job import NotYet
from chat_fn.engine.runtime.worker import LONGEST_WAIT_SECONDS, Worker
from chat_fn.engine.trace import Trace, tracing

MOST_WAITS = 20  # about a quarter of an hour. After that, having to wait is a failure like any other
LONGEST_BACKOFF_SECONDS = 60


@dataclass
class Attempt:
    key: str
    number: int  # from 1
    trace: Trace
    seconds: float = 0
    error: Exception | None = None  # if there is one, the job is still stored
    wait: float | None = None  # seconds until a job that was postponed runs again, still as this attempt

    @property
    def name(self) -> str | None:
        return self.trace.step

    @property
    def outcome(self) -> str:
        if self.error:
            return "failed"
        if self.wait is not None:
            return "postponed"
        if "job" in self.trace.failures:  # its session has been told, and it will not run again
            return "given_up"
        return "done" if self.trace.flow else "already_done"


JobObserver = Callable[[Attempt], None]


async def attempt_job(
    worker: Worker, key: str, number: int, observers: Sequence[JobObserver] = (), waits: int = 0
) -> Attempt:
    """Never raises for the job's sake: the result says how it went. `waits` is how often it has been postponed."""
    attempt = Attempt(key, number, Trace(correlation_id=key.partition("#")[2]))
    started = time.perf_counter()
    with tracing(attempt.trace):
        try:
            await worker.run(key, number, may_wait=waits < MOST_WAITS)
        except Exception as error:
            if isinstance(error, NotYet) and waits < MOST_WAITS:
                attempt.wait = _wait(error.seconds, waits)
            else:
                attempt.error = error
    attempt.seconds = time.perf_counter() - started
    for observe in observers:
        observe(attempt)
    return attempt


def _wait(least: float, waits: int) -> float:
    """It doubles each time, and varies, so that jobs which were refused together do not return together."""
    backoff = min(2**waits, LONGEST_BACKOFF_SECONDS) * random.SystemRandom().uniform(0.5, 1)
    return min(least + backoff, LONGEST_WAIT_SECONDS)
