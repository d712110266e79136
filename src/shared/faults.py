"""The faults that pydantic finds, as text. None of it holds a rejected value, which may be a secret."""

from collections.abc import Callable, Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Location = Sequence[int | str]


def dotted(location: Location) -> str:
    return ".".join(map(str, location))


def cause_of(fault: ErrorDetails) -> str:
    """Without the words that pydantic puts before a validator's own."""
    return fault["msg"].removeprefix("Value error, ")


def describe(fault: ErrorDetails, place: Callable[[Location], str] = dotted) -> str:
    """As in "budget.max: Input should be a valid number". `place` words the part before the colon."""
    where = place(fault["loc"])
    return f"{where}: {cause_of(fault)}" if where else cause_of(fault)


def explain(error: ValidationError, place: Callable[[Location], str] = dotted, most: int = 5, joint: str = "; ") -> str:
    return joint.join(describe(fault, place) for fault in error.errors()[:most])
