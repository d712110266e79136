"""What DynamoDB would bill for each request that moto serves, by AWS's published rules."""

import base64
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil
from typing import Any
from unittest.mock import patch

from moto.dynamodb.responses import DynamoHandler

from chat_fn.adapters.items import HEADING, PLACE

Json = dict[str, Any]
Place = tuple[str, Json]  # a table, and an item or its key

WRITE_UNIT, READ_UNIT = 1024, 4096  # bytes


@dataclass(frozen=True)
class Charge:
    operation: str
    read_units: float = 0
    write_units: int = 0
    item_bytes: int = 0  # of the largest item written
    items_read: int = 0


def item_size(item: Json) -> int:
    return sum(len(name.encode()) + _value_size(value) for name, value in item.items())


def _value_size(attribute: Json) -> int:
    [(kind, value)] = attribute.items()
    match kind:
        case "S":
            return len(value.encode())
        case "B":
            return len(value if isinstance(value, bytes) else base64.b64decode(value))  # stored, or sent
        case "N":
            return 1 + ceil(len(value.replace(".", "").strip("-0")) / 2)
        case "L":
            return 3 + len(value) + sum(map(_value_size, value))
        case "M":
            return 3 + len(value) + item_size(value)
        case "BOOL" | "NULL":
            return 1
    raise ValueError(f"No rule for the size of {kind}")


def _units(size: int, unit: int) -> int:
    return max(1, ceil(size / unit))


def _stored(handler: Any, place: Place) -> Json:
    item = handler.dynamodb_backend.get_item(*place)
    return item.to_json()["Attributes"] if item else {}


def _stored_size(handler: Any, place: Place) -> int:
    return item_size(_stored(handler, place))


def _index_units(before: Json, after: Json) -> int:
    """One for each entry that the index gains or loses. It holds only keys, and no transaction doubles its cost."""
    old, new = ({(item[HEADING]["S"], item[PLACE]["S"])} if HEADING in item else set() for item in (before, after))
    return len(old ^ new)


def _written(operation: str, request: Json) -> list[Place]:
    actions = [request] if operation in ("PutItem", "UpdateItem", "DeleteItem") else []
    actions += [action for item in request.get("TransactItems", []) for action in item.values()]
    return [(action["TableName"], action.get("Key") or action["Item"]) for action in actions]


def _read_units(handler: Any, operation: str, request: Json, reply: Json) -> float:
    def cost(size: int, options: Json) -> float:
        return _units(size, READ_UNIT) * (1 if options.get("ConsistentRead") else 0.5)

    match operation:
        case "GetItem":
            return cost(_stored_size(handler, (request["TableName"], request["Key"])), request)
        case "BatchGetItem":
            wanted = request["RequestItems"].items()
            return sum(cost(_stored_size(handler, (name, key)), it) for name, it in wanted for key in it["Keys"])
        case "Query" | "Scan":
            return cost(sum(map(item_size, reply["Items"])), request)
        case "CreateTable" | "DeleteTable" | "UpdateTimeToLive":
            return 0
    raise ValueError(f"No rule for the cost of {operation}")


def _read(reply: Json) -> int:
    """How many items or index entries the reply holds."""
    lists = [reply.get("Items", []), *reply.get("Responses", {}).values()]
    return sum(map(len, lists)) + ("Item" in reply)


@contextmanager
def metered() -> Iterator[list[Charge]]:
    """A list that grows by one charge a request."""
    charges: list[Charge] = []
    call_action = DynamoHandler.call_action

    def serve(handler: Any) -> Any:
        operation, request = handler.headers["X-Amz-Target"].split(".")[1], json.loads(handler.body)
        places = _written(operation, request)
        before = [_stored(handler, place) for place in places]
        response = call_action(handler)
        if places:
            after = [_stored(handler, place) for place in places]
            units = sum(_units(max(map(item_size, pair)), WRITE_UNIT) for pair in zip(before, after, strict=True))
            units = units * (2 if "TransactItems" in request else 1) + sum(map(_index_units, before, after))
            charges.append(Charge(operation, 0, units, max(map(item_size, after))))
        else:
            reply = json.loads(response[2])
            charges.append(Charge(operation, _read_units(handler, operation, request, reply), items_read=_read(reply)))
        return response

    with patch.object(DynamoHandler, "call_action", serve):
        yield charges
