"""How values are spelled for a user. Each of these is also a filter in every template."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time
from enum import Enum
from typing import Any

from pydantic import BaseModel


def day(when: date | str) -> str:
    """A stored record holds its dates as ISO text."""
    when = datetime.fromisoformat(when) if isinstance(when, str) else when
    return f"{when:%A, %B} {when.day}, {when.year}"


def clock(when: time | datetime | str) -> str:
    when = time.fromisoformat(when.rpartition("T")[2]) if isinstance(when, str) else when
    return f"{when:%I:%M %p}".lstrip("0")


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"


def series(items: Iterable[object], last: str = "and") -> str:
    """As in "a, b and c"."""
    words = [*map(str, items)]
    head = ", ".join(words[:-1])
    return f" {last} ".join(filter(None, [head, *words[-1:]]))


def spelled(value: object) -> str:
    """Any value, on one line. A model of your own is spelled by its `__str__`, or else field by field."""
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case datetime():
            return f"{day(value)} at {clock(value)}"
        case date():
            return day(value)
        case time():
            return clock(value)
        case Enum():
            return spelled(value.value)
        case list() | tuple() | set():
            return series(map(spelled, value)) or "none"
        case BaseModel() if type(value).__str__ is BaseModel.__str__:
            return ", ".join(spelled(inner) for _, inner in value if inner is not None)
    return " ".join(str(value).split())


def label_of(model: type[BaseModel], field: str) -> str:
    """What a user calls a field: its `title`, or else its name."""
    return model.model_fields[field].title or field.replace("_", " ").capitalize()


FILTERS: dict[str, Callable[..., Any]] = {it.__name__: it for it in (day, clock, counted, series, spelled)}
