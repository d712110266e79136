"""a booking's job, from its commit to the webhook"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import local
from bench.contestants import FRONTDESK
from bench.findings import Findings, Table, spread
from bench.options import Options
from bench.rig import Guest, Rig, Sample, new_guest
from harness.dynamodb import client

BATCH = 10  # jobs in one event from the queue
PATIENCE_SECONDS = 30


def measure(rig: Rig, options: Options) -> Findings:
    first, *later = _on_the_local_server(rig, 1 + options.runs)
    worker = defaultdict(list)
    for _ in range(options.runs):
        for case, sample in _on_the_worker(rig):
            worker[case].append(sample)
    rows = [
        [
            case,
            spread(it.wall_ms for it in samples),
            spread(it.cpu_ms for it in samples),
            len(samples[0].charges),
            sum(it.write_units for it in samples[0].charges),
        ]
        for case, samples in worker.items()
    ]
    return Findings(
        {"local": [first, *later], **{case: [it.figures() for it in samples] for case, samples in worker.items()}},
        [
            Table(
                "A job on the local server: from the message that books to the webhook",
                ["", "ms"],
                [["The server's first", f"{first:.0f}"], ["Later ones", spread(later)]],
            ),
            Table(
                "Jobs on the worker function, from the queue's event",
                ["", "ms, with moto's time", "CPU, ms", "Table requests", "Write units"],
                rows,
            ),
        ],
    )


def _on_the_local_server(rig: Rig, bookings: int) -> Iterator[float]:
    webhook = {"FRONTDESK_WEBHOOK_URL": rig.webhook_url, "FRONTDESK_WEBHOOK_KEY": rig.key}
    with TemporaryDirectory() as folder, local.client(Path(folder), **webhook) as http:
        for number in range(bookings):
            found = http.post("/chat", json={"message": _search(number), "context": new_guest()}).json()
            started = perf_counter()
            http.post("/chat", json={"message": "1", "session": found["session"]})
            yield 1000 * (rig.deliveries.get(timeout=PATIENCE_SECONDS) - started)


def _on_the_worker(rig: Rig) -> Iterator[tuple[str, Sample]]:
    rig.empty_tables()
    with rig.start(FRONTDESK) as guest:
        for number in range(2 + BATCH):
            found = guest.request("POST", "/chat", {"message": _search(number), "context": new_guest()})
            guest.request("POST", "/chat", {"message": "1", "session": found.body["session"]})
    first, second, *batch = rig.jobs()
    queue = client(rig.aws, "sqs").create_queue(QueueName="jobs")["QueueUrl"]
    with rig.start(FRONTDESK.having(FRONTDESK_QUEUE_URL=queue), "chat_fn.app.worker") as worker:
        yield "One, cold", _run(worker, [first])
        yield "One, warm", _run(worker, [second])
        yield f"{BATCH} at once", _run(worker, batch)


def _search(number: int) -> str:
    return f"2027-08-{1 + number % 28:02} for 1 night, search"


def _run(worker: Guest, keys: list[str]) -> Sample:
    common = {"eventSource": "aws:sqs", "receiptHandle": "bench", "attributes": {"ApproximateReceiveCount": "1"}}
    sample = worker.invoke({"Records": [{"messageId": key, "body": key, **common} for key in keys]})
    if sample.response["batchItemFailures"] or worker.rig.deliveries.qsize() != len(keys):
        raise worker.function.failure("The worker did not tell the webhook of each booking")
    for _ in keys:
        worker.rig.deliveries.get()
    return sample
