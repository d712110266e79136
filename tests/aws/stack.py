"""The stack's table, stream and queue in moto, with Lambda's part in passing their events to the worker."""

import json
from uuid import uuid4

from harness.dynamodb import client, create_table, template


class Stack:
    def __init__(self, endpoint):
        self.table = name = uuid4().hex
        create_table(endpoint, name, stream=True)
        self.dynamodb, self.streams = client(endpoint), client(endpoint, "dynamodbstreams")
        self.stream = self.dynamodb.describe_table(TableName=name)["Table"]["LatestStreamArn"]
        self.sqs = client(endpoint, "sqs")
        self.queue = self.sqs.create_queue(QueueName=name)["QueueUrl"]
        self.settings = {"FRONTDESK_TABLE": name, "FRONTDESK_QUEUE_URL": self.queue, "FRONTDESK_ACCESS": "public"}
        self.settings |= {"FRONTDESK_ACCESS_KEY_SECRET": "", "AWS_ENDPOINT_URL_DYNAMODB": endpoint}
        self.on_lambda = {"AWS_SAM_LOCAL": "", "AWS_ENDPOINT_URL": endpoint}

    def keys(self, prefix):
        keys = [item["pk"]["S"] for item in self.dynamodb.scan(TableName=self.table)["Items"]]
        return [key for key in keys if key.startswith(prefix)]

    def changes(self):
        """The stream's records that pass the template's filter."""
        [shard] = self.streams.describe_stream(StreamArn=self.stream)["StreamDescription"]["Shards"]
        start = {"StreamArn": self.stream, "ShardId": shard["ShardId"], "ShardIteratorType": "TRIM_HORIZON"}
        records = self.streams.get_records(ShardIterator=self.streams.get_shard_iterator(**start)["ShardIterator"])
        source = template()["Resources"]["WorkerFunction"]["Properties"]["Events"]["NewJobs"]["Properties"]
        [only] = source["FilterCriteria"]["Filters"]
        passing = [record for record in records["Records"] if _matches(json.loads(only["Pattern"]), record)]
        return json.loads(json.dumps(passing, default=str))

    def run_jobs(self, worker):
        """Give the number of jobs that went from the stream through the queue."""
        changes = self.changes()
        assert worker({"Records": changes}) == {"batchItemFailures": []}
        for _ in changes:
            [message] = self.sqs.receive_message(QueueUrl=self.queue, MessageSystemAttributeNames=["All"])["Messages"]
            record = {"messageId": message["MessageId"], "body": message["Body"], "attributes": message["Attributes"]}
            assert worker({"Records": [record | {"eventSource": "aws:sqs"}]}) == {"batchItemFailures": []}
        return len(changes)


def _matches(pattern, value):
    if isinstance(pattern, dict):
        return all(name in value and _matches(inner, value[name]) for name, inner in pattern.items())
    return any(value.startswith(it["prefix"]) if isinstance(it, dict) else value == it for it in pattern)
