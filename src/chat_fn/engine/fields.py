"""The types of a form's fields, and how each is read from a user's words."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from chat_fn import grammar
from chat_fn.engine.flow import Flow
from chat_fn.engine.schema import OneOf
from chat_fn.engine.wording import label_of, spelled


class Cue(NamedTuple):
    """What words are read against."""

    today: date
    is_expected: bool  # the field was just asked for, or the words stand under its label
    label: str = ""  # the field's
    day_first: bool = False  # 10/03 is in March
    currency: str = "USD"  # of the form's amounts


@dataclass(frozen=True)
class Reading:
    """Annotates a field with its reader, which gives None for words that are no such value.

    It raises ValueError, with a reason for the user, for a value that it understands and cannot take.
    """

    read: Callable[[str, Cue], object]
    kind: str = "text"  # the page's input for it
    is_verbatim: bool = False  # it comes from the user's own words alone, never from a model's version of them


def _date(text: str, cue: Cue) -> date | None:
    return grammar.calendar_date(text, cue.today, day_first=cue.day_first)


def _future_date(text: str, cue: Cue) -> date | None:
    found = _date(text, cue)
    if found and found <= cue.today:
        raise ValueError(f"it must be after today, {spelled(cue.today)}")
    return found


def _past_date(text: str, cue: Cue) -> date | None:
    found = grammar.calendar_date(text, cue.today, past=True, day_first=cue.day_first)
    if found and found >= cue.today:
        raise ValueError(f"it must be before today, {spelled(cue.today)}")
    return found


def _name(text: str, cue: Cue) -> str | None:
    return grammar.person_name(text, expected=cue.is_expected)


def _time(text: str, cue: Cue) -> time | None:
    found = grammar.clock_time(text)
    if found is None and cue.is_expected and grammar.clock_time(f"{text.rstrip('.!')} pm"):
        raise ValueError('it needs am or pm, as in "2:30 pm"')
    return found


def _amount(text: str, cue: Cue) -> Decimal | None:
    counted = grammar.count_of(text, cue.label)
    if counted is not None or not cue.is_expected:
        return counted
    found = grammar.amount(text, cue.currency)
    if found is None and grammar.amount(text) is not None:
        raise ValueError(f"it must be a plain number, or in {cue.currency}")
    return found


def _free_text(text: str, cue: Cue) -> str | None:
    return (" ".join(text.split()) or None) if cue.is_expected else None


def _bare_or_named(bare: Callable[[str], object], named: Callable[[str, str], object]) -> Callable[[str, Cue], object]:
    """A bare number or a yes could answer anything, so unless it is expected it must name its field: "4 guests"."""

    def read(text: str, cue: Cue) -> object:
        value = bare(text) if cue.is_expected else None
        return named(text, cue.label) if value is None else value

    return read


PersonName = Annotated[str, Reading(_name, "name", is_verbatim=True)]
Email = Annotated[str, Reading(lambda text, cue: grammar.email_address(text), "email", is_verbatim=True)]
Phone = Annotated[str, Reading(lambda text, cue: grammar.phone_number(text), "phone", is_verbatim=True)]
FutureDate = Annotated[date, Reading(_future_date, "date")]
PastDate = Annotated[date, Reading(_past_date, "date")]

FREE_TEXT = Reading(_free_text, is_verbatim=True)
UNKNOWN = Reading(lambda text, cue: None)  # only a model can read it
_NUMBER = Reading(_bare_or_named(grammar.number, grammar.count_of), "number")
_BY_TYPE: dict[Any, Reading] = {
    str: FREE_TEXT,
    bool: Reading(_bare_or_named(grammar.yes_or_no, grammar.is_wanted), "choice"),
    date: Reading(_date, "date"),
    time: Reading(_time, "time"),
    int: _NUMBER,
    float: _NUMBER,
    Decimal: Reading(_amount, "number"),
}


class FormField:
    """One field of a form, as its annotation describes it."""

    def __init__(self, form: type[BaseModel], name: str, services: object = None) -> None:
        info = form.model_fields[name]
        self.name, self.label, self.question = name, label_of(form, name), info.description
        self.is_required = info.is_required()
        self._annotation = info.rebuild_annotation()
        self._services = services
        self.type, self._marks, self.is_skippable = _unwrap(self._annotation)

    @cached_property
    def options(self) -> Sequence[Any]:
        """The values that it may have, where they are few."""
        if one_of := next((mark for mark in self._marks if isinstance(mark, OneOf)), None):
            return [*one_of.allowed(self._services)]
        if isinstance(self.type, type) and issubclass(self.type, Enum):
            return [*self.type]
        return get_args(self.type) if get_origin(self.type) is Literal else ()

    @property
    def choices(self) -> list[str]:
        return [spelled(it).replace("_", " ") for it in ((True, False) if self.type is bool else self.options)]

    @cached_property
    def reading(self) -> Reading:
        if own := next((mark for mark in self._marks if isinstance(mark, Reading)), None):
            return own
        return Reading(self._option, "choice") if self.options else _BY_TYPE.get(self.type, UNKNOWN)

    @property
    def shape(self) -> str:
        """What a model is told of its type."""
        return f"JSON: {json.dumps(self._adapter.json_schema())}" if self.reading is UNKNOWN else self.reading.kind

    def validate(self, value: object) -> Any:
        """Raises ValidationError."""
        return self._adapter.validate_python(value)

    def breaks_pattern(self, text: str) -> bool:
        try:
            self.validate(text)
        except ValidationError as error:
            return any(fault["type"] == "string_pattern_mismatch" for fault in error.errors())
        return False

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self._annotation)

    def _option(self, text: str, cue: Cue) -> object:
        index = grammar.one_of(text, self.choices)
        return None if index is None else self.options[index]


@cache
def fields_of(form: type[BaseModel], flow: Flow[Any] | None = None) -> list[FormField]:
    """Without a flow they can validate a stored value, but know no options that come from its services."""
    return [FormField(form, name, flow and flow.services) for name in form.model_fields]


def _unwrap(annotation: Any) -> tuple[Any, list[Any], bool]:
    """The plain type, what it is annotated with, and whether it may be None."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner, marks, is_nullable = _unwrap(arguments[0])
        return inner, [*arguments[1:], *marks], is_nullable
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        inner, marks, _ = _unwrap(next(it for it in arguments if it is not NoneType))
        return inner, marks, True
    return annotation, [], False
