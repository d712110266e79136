"""The store on DynamoDB."""

import asyncio
import random
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError, ConnectionError, HTTPClientError

from chat_fn.adapters.aws import aws_client
from chat_fn.adapters.items import HEADING, PLACE, WRITE_ID, Item, encode, to_item, to_record
from chat_fn.adapters.limits import check_keys, check_writes
from chat_fn.engine.store import Check, Conflict, Count, Delete, IndexUnavailable, Put, Record, StoreUnavailable, Write
from chat_fn.engine.trace import timed

Request = dict[str, Any]

INDEX = "entries"
BATCH = 100  # keys in one BatchGetItem
FAILED_CONDITION = {"ConditionalCheckFailed", "ConditionalCheckFailedException"}
NO_INDEX = {"ResourceNotFoundException", "ValidationException"}  # CloudFormation does not wait for a new one
# Each of these says that the request applied nothing, so even a counter's update can be sent again.
BUSY = {
    "ProvisionedThroughputExceeded",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "ThrottlingError",
    "ThrottlingException",
    "TransactionConflict",
    "TransactionConflictException",
    "TransactionInProgressException",
}


class Backoff:
    """Pauses that grow, with jitter, until patience runs out."""

    def __init__(self, seconds: float) -> None:
        self.until = time.monotonic() + seconds
        self.longest = 0.01

    async def wait(self, cause: Exception | None = None) -> None:
        self.longest = min(self.longest * 2, 0.2)
        pause = random.SystemRandom().uniform(0, self.longest)  # a seeded generator is cloned by SnapStart
        if time.monotonic() + pause > self.until:
            raise StoreUnavailable from cause
        await asyncio.sleep(pause)


class DynamoStore:
    """`timeout` bounds one request and `patience` its retries, in seconds.

    `blocking` spares each request a thread, where the event loop has nothing else to do: on Lambda.
    """

    def __init__(self, table: str, *, timeout: float = 1.25, patience: float = 2.0, blocking: bool = False) -> None:
        self.table = table
        self.patience = patience
        self.blocking = blocking
        # The client would resend any write that timed out, even one that could count twice.
        self.client = aws_client("dynamodb", seconds=timeout, attempts=1)

    async def read(self, key: str) -> Record | None:
        check_keys([key])
        request = {"TableName": self.table, "Key": _key(key), "ConsistentRead": True}
        with timed("store"):
            reply = await self._send(self.client.get_item, request, resend=True)
        return to_record(reply["Item"]) if "Item" in reply else None

    async def read_many(self, keys: Sequence[str]) -> dict[str, Record]:
        check_keys(keys)
        unique = list(dict.fromkeys(keys))
        records: list[Record] = []
        with timed("store"):
            for start in range(0, len(unique), BATCH):
                records += await self._read_batch(unique[start : start + BATCH])
        return {record.key: record for record in records}

    async def listed(
        self, heading: str, *, after: str = "", limit: int = 100, backwards: bool = False
    ) -> list[tuple[str, str]]:
        check_keys([heading])
        request: Request = {
            "IndexName": INDEX,
            "KeyConditionExpression": "#heading = :heading",
            "ExpressionAttributeNames": {"#heading": HEADING},
            "ExpressionAttributeValues": {":heading": encode(heading)},
            "ScanIndexForward": not backwards,
            "Limit": limit,
        }
        if after:
            request["KeyConditionExpression"] += f" AND #place {'<' if backwards else '>'} :after"
            request["ExpressionAttributeNames"]["#place"] = PLACE
            request["ExpressionAttributeValues"][":after"] = encode(after)
        found = []
        async for item in self._items(self.client.query, request):
            found.append((item[PLACE]["S"], item["pk"]["S"]))
            if len(found) == limit:
                break
        return found

    async def scan(self, prefix: str | tuple[str, ...], after: str = "") -> AsyncIterator[Record]:
        request: Request = {"ConsistentRead": True}
        prefixes = [prefix] if isinstance(prefix, str) else prefix
        if all(prefixes):
            values = {f":p{n}": encode(each) for n, each in enumerate(prefixes)}
            request["FilterExpression"] = " OR ".join(f"begins_with(pk, {name})" for name in values)
            request["ExpressionAttributeValues"] = values
        if after:
            request["ExclusiveStartKey"] = _key(after)
        async for item in self._items(self.client.scan, request):
            yield to_record(item)

    async def commit(self, writes: Sequence[Write]) -> None:
        if not writes:
            return
        check_writes(writes)
        operation, request = self._plan(writes)
        is_lone_count = len(writes) == 1 and isinstance(writes[0], Count)  # nothing would stop it counting twice
        with timed("store"):
            reply = await self._send(operation, request, resend=not is_lone_count)
        if reply is None:
            raise Conflict  # outside `timed`, since a conflict is no outage

    async def scrub(self) -> None:
        """DynamoDB keeps no file that a caller could clear."""

    def _plan(self, writes: Sequence[Write]) -> tuple[Callable[..., Any], Request]:
        actions = [(kind, {"TableName": self.table, **request}) for kind, request in map(_action, writes)]
        write_id = secrets.token_urlsafe(9)
        if len(actions) > 1 or isinstance(writes[0], Check):
            items = [dict([each]) for each in actions]
            return self.client.transact_write_items, {"TransactItems": items, "ClientRequestToken": write_id}
        kind, request = actions[0]  # a transaction would cost double
        if kind == "Put" and "ConditionExpression" in request:
            request = _repeatable(request, write_id)
        return getattr(self.client, f"{kind.lower()}_item"), request

    async def _items(self, operation: Callable[..., Any], request: Request) -> AsyncIterator[Item]:
        """The items of a query or a scan, page after page."""
        request = request | {"TableName": self.table}
        while True:
            with timed("store"):
                page = await self._send(operation, request, resend=True)
            for item in page["Items"]:
                yield item
            if "LastEvaluatedKey" not in page:
                return
            request["ExclusiveStartKey"] = page["LastEvaluatedKey"]

    async def _read_batch(self, keys: Sequence[str]) -> list[Record]:
        wanted = {self.table: {"Keys": [_key(key) for key in keys], "ConsistentRead": True}}
        records: list[Record] = []
        backoff = Backoff(self.patience)
        while True:
            reply = await self._send(self.client.batch_get_item, {"RequestItems": wanted}, resend=True)
            records += map(to_record, reply["Responses"].get(self.table, []))
            if not (wanted := reply.get("UnprocessedKeys")):
                return records
            await backoff.wait()

    async def _send(self, operation: Callable[..., Any], request: Request, *, resend: bool) -> Any:
        """The reply, or None if a condition failed. `resend` if it is safe to, with the outcome unknown."""
        backoff = Backoff(self.patience)
        unanswered: Exception | None = None
        while True:
            try:
                return operation(**request) if self.blocking else await asyncio.to_thread(operation, **request)
            except (BotoCoreError, ClientError) as error:
                codes = _codes(error)
                if codes & FAILED_CONDITION:
                    if unanswered and "ClientRequestToken" not in request:
                        raise StoreUnavailable from unanswered  # it may have landed, and been written over since
                    return None
                if "IndexName" in request and codes & NO_INDEX:
                    raise IndexUnavailable from error
                if resend and _passing(error):
                    unanswered = error
                elif not codes & BUSY:
                    raise StoreUnavailable from error
                await backoff.wait(error)


def _codes(error: Exception) -> set[str]:
    """The error's code, and those of a cancelled transaction's items."""
    response: Any = error.response if isinstance(error, ClientError) else {}
    return {fault.get("Code") for fault in [response.get("Error", {}), *response.get("CancellationReasons", [])]}


def _passing(error: Exception) -> bool:
    """A server's hiccup, or a connection that went stale while Lambda was frozen."""
    if isinstance(error, ClientError):
        return error.response["ResponseMetadata"]["HTTPStatusCode"] >= 500
    return isinstance(error, ConnectionError | HTTPClientError)


def _key(key: str) -> Request:
    return {"pk": encode(key)}


def _action(write: Write) -> tuple[str, Request]:
    match write:
        case Put():
            return "Put", {"Item": to_item(write)} | _at_version(write.version)
        case Delete():
            return "Delete", {"Key": _key(write.key)} | _at_version(write.version)
        case Check():
            return "ConditionCheck", {"Key": _key(write.key)} | _at_version(write.version)
        case Count():
            return "Update", _update(write)


def _at_version(version: int | None) -> Request:
    if version is None:
        return {}
    if version == 0:
        return {"ConditionExpression": "attribute_not_exists(pk)"}
    return {
        "ConditionExpression": "#version = :version",
        "ExpressionAttributeNames": {"#version": "version"},
        "ExpressionAttributeValues": {":version": encode(version)},
    }


def _repeatable(put: Request, write_id: str) -> Request:
    """Let a put's condition also hold for the very item that it leaves, so that it can be sent again."""
    own = {":write": encode(write_id), ":written": put["Item"]["version"]}
    return put | {
        "Item": put["Item"] | {WRITE_ID: own[":write"]},
        "ConditionExpression": f"{put['ConditionExpression']} OR (#write = :write AND #version = :written)",
        "ExpressionAttributeNames": {"#version": "version", "#write": WRITE_ID},
        "ExpressionAttributeValues": put.get("ExpressionAttributeValues", {}) | own,
    }


def _update(count: Count) -> Request:
    fixed = {"format": count.format} | ({} if count.expires is None else {"expires": count.expires})
    names = {f"#{name}": name for name in fixed}
    values: dict[str, Any] = {f":{name}": value for name, value in fixed.items()}
    additions, bounds = [], []
    for n, (name, amount) in enumerate(count.amounts.items()):
        names[f"#c{n}"], values[f":c{n}"] = name, amount
        additions.append(f"#c{n} :c{n}")
        # A condition cannot do arithmetic, so it bounds the value before the addition.
        if amount < 0:
            values[f":b{n}"] = -amount
            bounds.append(f"#c{n} >= :b{n}")
        elif amount > 0 and (limit := count.limit_of(name)) is not None:
            values[f":b{n}"] = limit - amount
            room = f"#c{n} <= :b{n}"
            bounds.append(f"(attribute_not_exists(#c{n}) OR {room})" if amount <= limit else room)
    for n, (name, value) in enumerate(count.expects.items()):
        names[f"#e{n}"] = name
        if value is None:
            bounds.append(f"attribute_not_exists(#e{n})")
        else:
            values[f":e{n}"] = value
            bounds.append(f"#e{n} = :e{n}")
    settings = ", ".join(f"#{name} = :{name}" for name in fixed)
    request = {
        "Key": _key(count.key),
        "UpdateExpression": f"SET {settings} ADD {', '.join(['#version :one', *additions])}",
        "ExpressionAttributeNames": names | {"#version": "version"},
        "ExpressionAttributeValues": encode(values | {":one": 1})["M"],
    }
    return request | ({"ConditionExpression": " AND ".join(bounds)} if bounds else {})
