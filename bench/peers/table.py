"""Text under a key, as one DynamoDB item."""

import os
from functools import cache
from typing import Any

import boto3

NAME = os.environ["TABLE"]


@cache
def _client() -> Any:
    return boto3.client("dynamodb")


def _key(key: str) -> dict[str, Any]:
    return {"PK": {"S": key}, "SK": {"S": "-"}}  # DynamoDBSaver's layout, so that one kind of table serves all


def load(key: str) -> str:
    """A JSON list, which is empty for a new key."""
    item = _client().get_item(TableName=NAME, Key=_key(key), ConsistentRead=True).get("Item")
    return str(item["text"]["S"]) if item else "[]"


def save(key: str, text: str) -> None:
    _client().put_item(TableName=NAME, Item=_key(key) | {"text": {"S": text}})
