"""The worker function. The table's stream passes new jobs to the queue, and the queue has them run."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from chat_fn.adapters.queue import JobQueue, waits_of
from chat_fn.application import Event
from chat_fn.engine.runtime.tickets import JOBS
from chat_fn.engine.runtime.worker import Worker
from chat_fn.jobs import JobObserver, attempt_job

LONGEST_PAUSE_SECONDS = 60  # the pauses between attempts are 2, 6, 18 and 54 seconds, as a user may be waiting


@dataclass
class WorkerFunction:
    worker: Worker
    queue: JobQueue
    observers: Sequence[JobObserver]
    _loop: asyncio.Runner = field(default_factory=asyncio.Runner)  # one for life, as clients keep their connections

    def __call__(self, event: Event, context: Any) -> Event:
        match event:
            case {"Records": [{"eventSource": "aws:dynamodb"}, *_] as changes}:
                failed = self._pass_on(changes)
            case {"Records": [{"eventSource": "aws:sqs"}, *_] as messages}:
                failed = self._loop.run(self._run_all(messages))
            case {"detail-type": "Scheduled Event"}:
                self._loop.run(self.worker.ask_for_chores())
                return {}
            case _:
                raise ValueError(
                    "The worker takes only events from the table's stream, the queue of jobs and its schedule"
                )
        return {"batchItemFailures": [{"itemIdentifier": identifier} for identifier in failed]}

    def _pass_on(self, changes: Sequence[Event]) -> list[str]:
        """The sequence numbers of the new jobs that did not reach the queue. Lambda resumes at the lowest."""
        inserted = [change["dynamodb"] for change in changes if change["eventName"] == "INSERT"]
        places = {item["Keys"]["pk"]["S"]: item["SequenceNumber"] for item in inserted}
        unsent = self.queue.send([key for key in places if key.startswith(JOBS)])
        return [places[key] for key in unsent]

    async def _run_all(self, messages: Sequence[Event]) -> list[str]:
        """Run them at once, as they mostly wait for others. Give the ids of those that must be delivered again."""
        handled = await asyncio.gather(*map(self._run, messages))
        return [message["messageId"] for message, is_handled in zip(messages, handled, strict=True) if not is_handled]

    async def _run(self, message: Event) -> bool:
        if not message["body"].startswith(JOBS):  # no job's key: leave it for the dead-letter queue
            return False
        number, waits = int(message["attributes"]["ApproximateReceiveCount"]), waits_of(message)
        attempt = await attempt_job(self.worker, message["body"], number, self.observers, waits)
        if attempt.wait is not None:  # as a new message, since each delivery of this one counts against it
            return self.queue.postpone(attempt.key, math.ceil(attempt.wait), waits + 1)
        if attempt.error:
            self.queue.retry_in(message["receiptHandle"], min(2 * 3 ** (number - 1), LONGEST_PAUSE_SECONDS))
        return attempt.error is None
