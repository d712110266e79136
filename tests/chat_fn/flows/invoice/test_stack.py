"""A batch through the worker function, on moto's bucket, stream and queue."""

import asyncio
from uuid import uuid4

import httpx2
import pytest

from chat_fn.app import app
from chat_fn.engine.messages import Message
from chat_fn.engine.model import RateLimited
from chat_fn.engine.runtime.worker import JOB_DELIVERIES
from chat_fn.functions import create_worker
from chat_fn.settings import Settings
from harness.dynamodb import REGION, client
from harness.gateway import CONTEXT
from tests.chat_fn.flows.invoice.desk import Copyist, files_of, numbered, results_of
from tests.chat_fn.test_worker import NONE_FAILED, Stack

AT_ONCE = 5


class Killed(BaseException):
    """As when Lambda ends the process: nothing of the worker's own can catch it."""


class Office(Stack):
    def __init__(self, moto, monkeypatch):
        super().__init__(moto, monkeypatch)
        bucket = uuid4().hex
        client(moto, "s3").create_bucket(Bucket=bucket, CreateBucketConfiguration={"LocationConstraint": REGION})
        monkeypatch.setenv("FRONTDESK_BUCKET", bucket)
        monkeypatch.setenv("FRONTDESK_FLOWS", "invoice")

    def start(self, model):
        """A new worker, which knows nothing of the last."""
        self.worker = create_worker(app, Settings.read())
        self.conversations = self.worker.worker.conversations
        self.conversations.host.model = model

    def send(self, files):
        async def send(http):
            ids = []
            for name, data in files:
                file, target = await self.conversations.host.files.expect(name, len(data), "application/pdf", None)
                http.put(target.url, content=data, headers=target.headers).raise_for_status()
                ids.append(file)
            return await self.conversations.talk(Message(flow="invoice", files=ids))

        with httpx2.Client(trust_env=False, timeout=60) as http:
            self.session = asyncio.run(send(http)).session
        assert self.worker(self.changes(), CONTEXT) == NONE_FAILED

    def reply(self):
        return asyncio.run(self.conversations.recall(self.session)).reply

    def deliver(self):
        """One batch, as Lambda's poller does it. False once the queue is empty."""
        wanted = {"MessageSystemAttributeNames": ["All"], "MessageAttributeNames": ["All"]}
        messages = self.sqs.receive_message(QueueUrl=self.queue, MaxNumberOfMessages=AT_ONCE, **wanted).get("Messages")
        if not messages:
            return False
        try:
            assert self.worker({"Records": [*map(as_record, messages)]}, CONTEXT) == NONE_FAILED
        except Killed:
            for it in messages:
                self.sqs.change_message_visibility(
                    QueueUrl=self.queue, ReceiptHandle=it["ReceiptHandle"], VisibilityTimeout=0
                )
            raise
        for it in messages:
            self.sqs.delete_message(QueueUrl=self.queue, ReceiptHandle=it["ReceiptHandle"])
        return True


def as_record(message):
    own = {name: {"stringValue": it["StringValue"]} for name, it in message.get("MessageAttributes", {}).items()}
    record = {"messageId": message["MessageId"], "body": message["Body"], "attributes": message["Attributes"]}
    return record | {"eventSource": "aws:sqs", "receiptHandle": message["ReceiptHandle"], "messageAttributes": own}


@pytest.fixture
def office(moto, monkeypatch):
    return Office(moto, monkeypatch)


def test_40_files_each_give_one_result_in_order_though_the_worker_is_killed_midway(office):
    class Doomed(Copyist):
        """It answers only when a whole batch of messages is asking. In the fifth, two jobs finish and three do not."""

        async def respond(self, request):
            await together.wait()
            if len(self.asked) < 22:
                return await super().respond(request)
            await midway.wait()
            raise Killed

    def count(attempt):
        done.append(attempt)
        if len(done) == 22:
            midway.set()

    samples, together, midway, done = numbered(40), asyncio.Barrier(AT_ONCE), asyncio.Event(), []
    office.start(before := Doomed(samples))
    office.worker.observers = [count]
    office.send(files_of(samples))
    with pytest.raises(Killed):
        while office.deliver():
            pass
    assert dict(office.reply().pending) == {"done": 22, "total": 40}

    office.start(after := Copyist(samples))
    while office.deliver():
        pass
    reply = office.reply()
    assert [(it["name"], it["status"], it["invoice"]["number"]) for it in results_of(reply)] == [
        (it.name, "ok", it.number) for it in samples
    ]
    assert sorted(before.asked + after.asked) == sorted(it.name for it in samples)
    assert reply.revision == 2

    async def left():
        return [record.key async for record in office.store.scan(("job#", "batch#", "result#"))]

    assert (asyncio.run(left()), office.receive(office.dead_letters)) == ([], None)


def test_a_rate_limit_is_waited_out_and_costs_no_delivery(office):
    def skip_the_delay(params, **_):
        [entry] = params["Entries"]
        delays.append(entry.pop("DelaySeconds"))
        now[0] += delays[-1]

    samples, delays, now = numbered(1), [], [0]
    office.start(Copyist(samples, *[RateLimited(30)] * (JOB_DELIVERIES + 1)))
    office.send(files_of(samples))
    office.conversations.clock = lambda: now[0]
    office.worker.queue.client.meta.events.register("provide-client-params.sqs.SendMessageBatch", skip_the_delay)
    while office.deliver():
        pass
    assert [it["status"] for it in results_of(office.reply())] == ["ok"]
    assert len(delays) == JOB_DELIVERIES + 1 and 30 < delays[0] < delays[3] < delays[-1]
