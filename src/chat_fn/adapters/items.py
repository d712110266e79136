"""Records as DynamoDB items. Every store keeps this form, so that values come back the same from each."""

from collections.abc import Mapping
from decimal import Context, Decimal
from typing import Any

from chat_fn.engine.store import Put, Record

Item = dict[str, Any]

WRITE_ID = "frontdesk:write"
HEADING, PLACE = "frontdesk:heading", "frontdesk:place"  # the keys of the index
RESERVED = frozenset({"pk", "version", "expires", WRITE_ID, HEADING, PLACE})
NUMBERS = Context(prec=38, traps=[])
EXPONENTS = range(-130, 126)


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
            return {"N": _digits(number)}
        case list() | tuple():
            return {"L": [encode(member) for member in value]}
        case Mapping() if all(isinstance(name, str) for name in value):
            return {"M": {name: encode(member) for name, member in value.items()}}
    raise TypeError(f"A record cannot hold this {type(value).__name__}; see Record for what it can hold")


def _digits(number: Decimal) -> str:
    kept = number.normalize(NUMBERS)  # DynamoDB drops trailing zeros
    if kept != number or kept.adjusted() not in EXPONENTS:
        raise ValueError("A number has at most 38 digits, and is 0 or of a size from 1e-130 to below 1e126")
    return f"{kept:f}"


def decode(attribute: Mapping[str, Any]) -> Any:
    """The commonest kinds come first, since an export decodes millions of values."""
    if "S" in attribute:
        return attribute["S"]
    if "N" in attribute:
        return Decimal(attribute["N"])
    if "NULL" in attribute:
        return None
    if "L" in attribute:
        return [decode(member) for member in attribute["L"]]
    if "M" in attribute:
        return {name: decode(member) for name, member in attribute["M"].items()}
    [value] = attribute.values()
    return value


def to_item(put: Put) -> Item:
    """The item that a put leaves behind."""
    expiry = {} if put.expires is None else {"expires": put.expires}
    entry = {} if put.entry is None else {HEADING: put.entry.heading, PLACE: put.entry.place}
    item: Item = encode({**put.data, "pk": put.key, "version": (put.version or 0) + 1, **expiry, **entry})["M"]
    return item


def to_record(item: Item) -> Record:
    data = {name: decode(value) for name, value in item.items() if name not in RESERVED}
    return Record(item["pk"]["S"], int(item["version"]["N"]), data)
