"""The port to storage: reads, and an atomic commit of versioned writes."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from chat_fn.engine.errors import StoreUnavailable

__all__ = ["Conflict", "Count", "Delete", "Put", "Record", "Store", "StoreUnavailable", "Write"]


@dataclass(frozen=True)
class Record:
    """A stored item. Values are str, bytes, bool, None, numbers (read as Decimal), and lists or maps."""

    key: str
    version: int
    data: Mapping[str, Any]


@dataclass(frozen=True)
class Put:
    """Replace the record, if it still has the version that was read (0: if there is none)."""

    key: str
    data: Mapping[str, Any]
    version: int = 0
    expires: int | None = None  # epoch seconds; the store drops it some time after, so readers check too


@dataclass(frozen=True)
class Delete:
    key: str


@dataclass(frozen=True)
class Count:
    """Add to counters, which start at 0, if none rises above the limit or falls below 0."""

    key: str
    amounts: Mapping[str, int]
    limit: int | None = None
    expires: int | None = None
    format: int = 1


Write = Put | Delete | Count


class Conflict(Exception):
    """A version or a bound did not hold, so nothing was written."""


class Store(Protocol):
    """Reads are consistent. Any call may raise StoreUnavailable; a commit may have landed all the same."""

    async def read(self, key: str) -> Record | None: ...

    async def read_many(self, keys: Sequence[str]) -> dict[str, Record]: ...

    def scan(self, prefix: str) -> AsyncIterator[Record]: ...

    async def commit(self, writes: Sequence[Write]) -> None: ...
