"""Records as DynamoDB items. Every store keeps this form, so that values come back the same from each."""

from collections.abc import Mapping, Sequence
from decimal import Context, Decimal, Inexact
from typing import Any

from chat_fn.engine.store import Count, Put, Record, Write

Item = dict[str, Any]

RESERVED = frozenset({"pk", "version", "expires"})
MOST_WRITES = 100  # in one DynamoDB transaction
NUMBERS = Context(prec=38, traps=[Inexact])


def encode(value: Any) -> dict[str, Any]:
    """Unlike boto3's serializer, this takes floats, and `decode` gives plain bytes back."""
    match value:
        case str():
            return {"S": value}
        case bytes():
            return {"B": value}
        case None:
            return {"NULL": True}
        case bool():
            return {"BOOL": value}
        case int() | float() | Decimal() if (number := Decimal(str(value))).is_finite():
            return {"N": f"{number.normalize(NUMBERS):f}"}  # DynamoDB drops trailing zeros
        case list() | tuple():
            return {"L": [encode(member) for member in value]}
        case Mapping() if all(isinstance(name, str) for name in value):
            return {"M": {name: encode(member) for name, member in value.items()}}
    raise TypeError(f"A record cannot hold this {type(value).__name__}; see Record for what it can hold")


def decode(attribute: Mapping[str, Any]) -> Any:
    ((kind, value),) = attribute.items()
    match kind:
        case "N":
            return Decimal(value)
        case "NULL":
            return None
        case "L":
            return [decode(member) for member in value]
        case "M":
            return {name: decode(member) for name, member in value.items()}
    return value


def to_item(put: Put) -> Item:
    """The item that a put leaves behind."""
    expiry = {} if put.expires is None else {"expires": put.expires}
    item: Item = encode({**put.data, "pk": put.key, "version": put.version + 1, **expiry})["M"]
    return item


def to_record(item: Item) -> Record:
    data = {name: decode(value) for name, value in item.items() if name not in RESERVED}
    return Record(item["pk"]["S"], int(item["version"]["N"]), data)


def check(writes: Sequence[Write]) -> None:
    """Refuse in every store what DynamoDB would, so that the mistake shows before a deploy."""
    if len(writes) > MOST_WRITES:
        raise ValueError(f"A commit holds at most {MOST_WRITES} writes, not {len(writes)}")
    if len({write.key for write in writes}) < len(writes):
        raise ValueError("A commit can write each record only once")
    for write in writes:
        if isinstance(write, Put) and (taken := RESERVED & write.data.keys()):
            raise ValueError(f"The store uses the field {min(taken)!r} itself; choose another name")
        if isinstance(write, Count) and (taken := (RESERVED | {"format"}) & write.amounts.keys()):
            raise ValueError(f"The store uses the field {min(taken)!r} itself; name the counter otherwise")
