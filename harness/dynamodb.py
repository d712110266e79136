"""DynamoDB on loopback: moto, holding the table that template.yaml defines."""

import logging
import threading
from contextlib import contextmanager
from functools import cache

import boto3
import yaml
from moto.dynamodb.models import DynamoDBBackend, DynamoType
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer

from harness import ROOT

TEMPLATE = ROOT / "template.yaml"
REGION = "us-west-2"

_one_at_a_time = threading.RLock()
_call_action = DynamoHandler.call_action
_transact = DynamoDBBackend.transact_write_items


def _call_alone(handler):
    """moto's transactions are not thread-safe."""
    with _one_at_a_time:
        return _call_action(handler)


def _transact_quickly(backend, actions):
    """moto copies the whole table for each item, to roll back with. Show it only the items in play."""
    requests = [request for action in actions for request in action.values()]
    name = requests[0]["TableName"]
    keys = {DynamoType((request.get("Key") or request["Item"])["pk"]) for request in requests}
    table = backend.get_table(name)
    everything = table.items
    table.items = {key: everything.pop(key) for key in keys if key in everything}
    try:
        return _transact(backend, actions)
    finally:
        table = backend.get_table(name)  # a rollback replaces it
        everything.update(table.items)
        table.items = everything


DynamoHandler.call_action = _call_alone
DynamoDBBackend.transact_write_items = _transact_quickly


@contextmanager
def moto_server(host="127.0.0.1", port=0):
    """Yield the endpoint's URL. It serves Secrets Manager too. Servers in one process share their tables."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    server = ThreadedMotoServer(host, port, verbose=False)
    server.start()
    try:
        yield "http://{}:{}".format(*server.get_host_and_port())
    finally:
        server.stop()


def aws_env(endpoint, table):
    """The variables that point the chat function, and boto3, at this table and nowhere else."""
    return {
        "FRONTDESK_TABLE": table,
        "AWS_ENDPOINT_URL_DYNAMODB": endpoint,
        "AWS_ENDPOINT_URL_S3": endpoint,
        "AWS_ENDPOINT_URL_SECRETS_MANAGER": endpoint,
        "AWS_ENDPOINT_URL_SESV2": endpoint,
        "AWS_ENDPOINT_URL_SQS": endpoint,
        "AWS_ACCESS_KEY_ID": "testing",
        "AWS_SECRET_ACCESS_KEY": "testing",
        "AWS_DEFAULT_REGION": REGION,
        "AWS_REGION": REGION,
        "AWS_EC2_METADATA_DISABLED": "true",
    }


@cache
def client(endpoint, service="dynamodb"):
    return boto3.Session("testing", "testing", region_name=REGION).client(service, endpoint_url=endpoint)


class _TemplateLoader(yaml.SafeLoader):
    def intrinsic(self, name, node):
        """`!Sub x` becomes {"Sub": x}."""
        read = {"scalar": self.construct_scalar, "sequence": self.construct_sequence}
        return {name: read.get(node.id, self.construct_mapping)(node)}


_TemplateLoader.add_multi_constructor("!", _TemplateLoader.intrinsic)


@cache
def template():
    return yaml.load(TEMPLATE.read_text(), _TemplateLoader)


def create_table(endpoint, name, *, stream=False):
    """By default without its stream, whose every record moto would keep and copy."""
    table = template()["Resources"]["Table"]["Properties"]
    definition = {
        key: table[key] for key in ("AttributeDefinitions", "KeySchema", "GlobalSecondaryIndexes", "BillingMode")
    }
    if stream:
        definition["StreamSpecification"] = table["StreamSpecification"] | {"StreamEnabled": True}
    client(endpoint).create_table(TableName=name, **definition)
    client(endpoint).update_time_to_live(TableName=name, TimeToLiveSpecification=table["TimeToLiveSpecification"])
