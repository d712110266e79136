"""The worker function, on the events that moto's stream and queue give."""

import asyncio
import json
from functools import partial
from uuid import uuid4

import pytest
from typer.testing import CliRunner

from chat_fn import App
from chat_fn.adapters import dynamodb
from chat_fn.engine import Count, Delete, Put
from chat_fn.engine.runtime.worker import JOB_ATTEMPTS, JOB_DELIVERIES
from chat_fn.functions import create_worker
from chat_fn.settings import Settings
from frontdesk import cli
from frontdesk.testing import Conversation
from harness.dynamodb import aws_env, client, create_table, template
from harness.gateway import CONTEXT
from tests.support.post_office import Post, app

NONE_FAILED = {"batchItemFailures": []}


class Stack:
    """What Lambda does between the stream, the queue and the worker."""

    def __init__(self, moto, monkeypatch):
        name = f"t{uuid4().hex}"
        self.sqs, self.streams = client(moto, "sqs"), client(moto, "dynamodbstreams")
        create_table(moto, name, stream=True)
        self.dead_letters = self.sqs.create_queue(QueueName=f"{name}-dead")["QueueUrl"]
        dead = self.sqs.get_queue_attributes(QueueUrl=self.dead_letters, AttributeNames=["QueueArn"])["Attributes"]
        redrive = json.dumps({"deadLetterTargetArn": dead["QueueArn"], "maxReceiveCount": JOB_DELIVERIES})
        self.queue = self.sqs.create_queue(QueueName=name, Attributes={"RedrivePolicy": redrive})["QueueUrl"]
        own = {"FRONTDESK_QUEUE_URL": self.queue}
        for variable, value in (aws_env(moto, name) | own).items():
            monkeypatch.setenv(variable, value)
        monkeypatch.setattr(dynamodb, "DynamoStore", partial(dynamodb.DynamoStore, timeout=30))  # moto can be slow
        self.store = dynamodb.DynamoStore(name)
        self.worker = create_worker(app, Settings.read())
        arn = client(moto).describe_table(TableName=name)["Table"]["LatestStreamArn"]
        [shard] = self.streams.describe_stream(StreamArn=arn)["StreamDescription"]["Shards"]
        start = {"StreamArn": arn, "ShardId": shard["ShardId"], "ShardIteratorType": "TRIM_HORIZON"}
        self.place = self.streams.get_shard_iterator(**start)["ShardIterator"]

    def changes(self):
        page = self.streams.get_records(ShardIterator=self.place)
        self.place = page["NextShardIterator"]
        return {"Records": page["Records"]}

    def receive(self, queue):
        messages = self.sqs.receive_message(QueueUrl=queue, MessageSystemAttributeNames=["All"])
        return next(iter(messages.get("Messages", ())), None)

    def drain(self):
        """Deliver until the queue is empty, and give the number of deliveries."""
        deliveries = 0
        while message := self.receive(self.queue):
            deliveries += 1
            record = {"messageId": message["MessageId"], "body": message["Body"], "attributes": message["Attributes"]}
            record |= {"eventSource": "aws:sqs", "receiptHandle": message["ReceiptHandle"]}
            reply = self.worker({"Records": [record]}, CONTEXT)
            receipt = {"QueueUrl": self.queue, "ReceiptHandle": message["ReceiptHandle"]}
            if reply == NONE_FAILED:
                self.sqs.delete_message(**receipt)
            else:
                assert reply == {"batchItemFailures": [{"itemIdentifier": message["MessageId"]}]}
                self.sqs.change_message_visibility(**receipt, VisibilityTimeout=0)
        return deliveries

    def work(self):
        assert self.worker(self.changes(), CONTEXT) == NONE_FAILED
        return self.drain()

    def say(self, message):
        chat = Conversation(app, store=self.store)
        chat.say(message)
        return chat

    def commit(self, write):
        asyncio.run(self.store.commit([write]))

    def sent(self):
        record = asyncio.run(self.store.read("sent"))
        return {name: count for name, count in record.data.items() if name != "format"} if record else {}


@pytest.fixture
def stack(moto, monkeypatch):
    return Stack(moto, monkeypatch)


@pytest.fixture
def printed(stack, capsys):
    """The jobs' log lines, the names of the metrics, and the whole text."""

    def take():
        text = capsys.readouterr().out
        lines = [json.loads(line) for line in text.splitlines()]
        groups = [group for line in lines for group in line.get("_aws", {}).get("CloudWatchMetrics", [])]
        metrics = [metric["Name"] for group in groups for metric in group["Metrics"]]
        return [line for line in lines if line.get("message") == "job"], metrics, text

    return take


def test_each_job_acts_once_though_the_stream_and_the_queue_repeat_themselves(stack, printed):
    letters = [f"letter{number}" for number in range(12)]  # more than one batch for the queue
    stack.say(" ".join(letters))
    changes = stack.changes()
    assert stack.worker(changes, CONTEXT) == stack.worker(changes, CONTEXT) == NONE_FAILED
    assert stack.drain() == 24
    assert stack.work() == 0  # what the jobs wrote and deleted is no new job
    assert stack.sent() == dict.fromkeys(letters, 1)
    lines, metrics, _ = printed()
    assert sorted(line["outcome"] for line in lines) == ["already_done"] * 12 + ["done"] * 12
    assert metrics.count("Jobs") == metrics.count("JobMs") == 12


def test_jobs_that_the_queue_does_not_take_go_back_to_the_stream(stack):
    stack.say("one two")
    changes = stack.changes()
    stack.sqs.delete_queue(QueueUrl=stack.queue)
    items = [record["dynamodb"] for record in changes["Records"]]
    jobs = [item["SequenceNumber"] for item in items if item["Keys"]["pk"]["S"].startswith("job#")]
    assert len(jobs) == 2
    assert stack.worker(changes, CONTEXT) == {"batchItemFailures": [{"itemIdentifier": place} for place in jobs]}


def test_a_failed_attempt_is_retried_and_logged_without_the_users_words(stack, printed):
    pauses, events = [], stack.worker.queue.client.meta.events
    events.register("provide-client-params.sqs.ChangeMessageVisibility", lambda params, **_: pauses.append(params))
    stack.say("flaky")
    assert (stack.work(), stack.sent()) == (3, {"flaky": 1})
    assert [pause["VisibilityTimeout"] for pause in pauses] == [2, 6]
    lines, metrics, text = printed()
    assert [(line["attempt"], line["outcome"]) for line in lines] == [(1, "failed"), (2, "failed"), (3, "done")]
    assert {(line["flow"], line["job"]) for line in lines} == {("post", "send")}
    assert (metrics.count("JobErrors"), metrics.count("JobFailures")) == (2, 0)
    assert "RuntimeError" in text and "cannot send flaky" not in text and "not hastened" not in text


def test_the_workers_role_lets_it_queue_jobs_and_hasten_their_retries():
    role = json.dumps(template()["Resources"]["WorkerRole"])
    assert "sqs:SendMessage" in role and "sqs:ChangeMessageVisibility" in role


def test_a_dead_letter_stays_stored_until_the_operator_queues_it_again(stack, monkeypatch):
    stack.commit(Put("strike", {}))
    stack.say("urgent")
    assert stack.work() == JOB_DELIVERIES
    key = stack.receive(stack.dead_letters)["Body"]
    monkeypatch.setenv("FRONTDESK_APP", "tests.support.post_office:app")
    assert CliRunner().invoke(cli.app, ["jobs"]).stdout == f"{key}  post  send  waiting\n"
    stack.commit(Delete("strike"))
    assert "queued" in CliRunner().invoke(cli.app, ["jobs", "--run"]).stdout
    assert (stack.drain(), stack.sent()) == (1, {"urgent": 1})


def test_a_waiting_session_gets_its_results(stack):
    chat = stack.say("tracked1 tracked2")
    assert chat.recall().pending.total == stack.work() == 2
    assert (chat.recall().message, chat.recall().pending) == ("Delivered: ['TRACKED1', 'TRACKED2']", None)


def test_a_waiting_session_hears_of_a_failure_and_so_does_the_operator(stack, printed):
    stack.commit(Put("strike", {}))
    chat = stack.say("tracked")
    assert stack.work() == JOB_ATTEMPTS
    assert (chat.recall().message, stack.receive(stack.dead_letters)) == ("Delivered: [None]", None)
    lines, metrics, _ = printed()
    assert (lines[-1]["outcome"], metrics.count("JobFailures")) == ("given_up", 1)


def test_a_waiting_session_hears_of_a_job_whose_every_worker_was_killed(stack):
    chat = stack.say("tracked")
    stack.worker(stack.changes(), CONTEXT)
    for _ in range(JOB_ATTEMPTS):  # each is taken from the queue, and never answered
        receipt = stack.receive(stack.queue)["ReceiptHandle"]
        stack.sqs.change_message_visibility(QueueUrl=stack.queue, ReceiptHandle=receipt, VisibilityTimeout=0)
    assert (stack.drain(), stack.sent()) == (1, {})
    assert (chat.recall().message, chat.recall().pending) == ("Delivered: [None]", None)


def test_what_is_no_job_is_refused(stack):
    with pytest.raises(ValueError, match="stream"):
        stack.worker({"version": "2.0"}, CONTEXT)
    stack.sqs.send_message(QueueUrl=stack.queue, MessageBody="hello")
    stack.drain()
    assert stack.receive(stack.dead_letters)["Body"] == "hello"


def test_the_schedule_has_each_chore_run_as_a_job(stack):
    async def sweep(job):
        job.stage(Count("swept", {"times": 1}))

    class Tidy(Post):
        jobs = chores = (sweep,)

    stack.worker = create_worker(App([Tidy]), Settings.read())
    stack.worker({"source": "aws.events", "detail-type": "Scheduled Event", "detail": {}}, CONTEXT)
    assert stack.worker(stack.changes(), CONTEXT) == NONE_FAILED
    assert stack.drain() == 1
    assert asyncio.run(stack.store.read("swept")).data["times"] == 1
