"""An invoice as the model copies it, and as the user gets it."""

import datetime
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

from shared.wire import Wire


def _as_json(figure: Decimal) -> int | float:
    return int(figure) if figure == int(figure) else float(figure)


Figure = Annotated[Decimal, PlainSerializer(_as_json, when_used="json")]
Status = Literal["ok", "needs_review", "failed"]


class CopiedLine(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    description: str
    quantity: str | None
    unit_price: str | None
    amount: str


class Copy(BaseModel):
    """Everything is text, as it is printed, so that the model converts and calculates nothing."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    kind: Literal["invoice", "credit_note", "other"]
    vendor: str | None
    number: str | None
    date: str | None
    due_date: str | None
    currency: str | None
    lines: list[CopiedLine]
    subtotal: str | None
    tax: str | None
    total: str | None
    mark: str | None = None  # such as a stamp, which may be in none of the text


class Line(Wire):
    description: str
    quantity: Figure | None
    unit_price: Figure | None
    amount: Figure | None


class Invoice(Wire):
    """What could not be read is None."""

    vendor: str | None
    number: str | None
    date: datetime.date | None
    due_date: datetime.date | None
    currency: str | None
    lines: list[Line]
    subtotal: Figure | None
    tax: Figure | None
    total: Figure | None


class Reading(Wire):
    """What became of one file. With no invoice, it failed."""

    invoice: Invoice | None = None
    problems: list[str] = Field(default_factory=list)
    digest: str | None = None  # of the file's bytes


class Result(Wire):
    file: str
    name: str
    status: Status
    problems: list[str]
    invoice: Invoice | None


class Results(Wire):
    invoices: list[Result]
