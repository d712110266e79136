"""Where there is no text to check a reading against, a second reading must agree with it."""

import re
from collections.abc import Iterator

from chat_fn.flows.invoice.checks import MOST_PROBLEMS
from chat_fn.flows.invoice.shapes import Invoice, Reading


def compared(first: Reading, second: Reading) -> Reading:
    """The first, with each value on which they differ and each doubt of the second."""
    assert first.invoice and second.invoice
    problems = [*_differences(first.invoice, second.invoice), *second.problems]
    return first.model_copy(update={"problems": problems[:MOST_PROBLEMS]})


def _differences(first: Invoice, second: Invoice) -> Iterator[str]:
    ours, theirs = _values(first), _values(second)
    for name, value in ours.items():
        if name in theirs and _comparable(value) != _comparable(theirs[name]):
            yield f"The {name.replace('_', ' ')} was read once as {_shown(value)}, and once as {_shown(theirs[name])}."


def _values(invoice: Invoice) -> dict[str, object]:
    values: dict[str, object] = {name: value for name, value in invoice if name != "lines"}
    values["number of lines"] = len(invoice.lines)
    for place, line in enumerate(invoice.lines, 1):
        values |= {f"{name} of line {place}": value for name, value in line}
    return values


def _comparable(value: object) -> object:
    """Words may differ in case, spacing and punctuation, but for that between digits: 1.5 kg is not 15 kg."""
    if not isinstance(value, str):
        return value
    return re.sub(r"(?<!\d)\W|\W(?!\d)", "", "".join(value.casefold().split()))


def _shown(value: object) -> str:
    return "missing" if value is None else f'"{str(value)[:60]}"'
