"""Holding an invoice against the PDF's own text. Each value must be there, and stand where such a value would."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import accumulate, permutations

from chat_fn.flows.invoice import labels
from chat_fn.flows.invoice.currencies import currencies_in
from chat_fn.flows.invoice.dates import Order
from chat_fn.flows.invoice.figures import figures_in
from chat_fn.flows.invoice.page import Page, Spot, words_of
from chat_fn.flows.invoice.shapes import Invoice, Line
from chat_fn.flows.invoice.table import UNITS, unread_rows
from chat_fn.flows.invoice.vendor import doubts_of_vendor

ROWS_OF_A_LINE = 6  # a description may wrap, and some PDFs give each cell a row of its own
OPENING_WORDS = 3
_WITH_A_DIGIT = r"(?<![\w/-])(?=[\w/-]{0,30}\d)\w[\w/-]*"
_MORE_OF_A_NUMBER = r" ([/-] ?)?\d| [A-Z]{1,2}($|  )"  # as in "2027 / 014" and "1042 B"


def doubts(invoice: Invoice, taxes: Sequence[Decimal], page: Page, order: Order) -> Iterator[str]:
    """`taxes` are the amounts that the invoice's tax is the sum of."""
    if invoice.vendor:
        yield from doubts_of_vendor(invoice.vendor, page)
    if invoice.number:
        yield from _number(invoice.number, page)
    yield from _dates(invoice, page, order)
    if invoice.currency and (named := currencies_in(page.text)) != {invoice.currency}:
        found = f"names {' and '.join(sorted(named))}" if named else "does not settle it"
        yield f"The currency was read as {invoice.currency}, but the document {found}."
    starts = _starts(invoice.lines, page)
    yield from _lines(invoice.lines, starts, page)
    yield from _unread_lines(invoice, starts, page)
    yield from unread_rows(invoice, starts, page)
    yield from _tax(taxes, page)
    yield from _totals(invoice, taxes, starts, page)


def _number(number: str, page: Page) -> Iterator[str]:
    def is_labelled(spot: Spot) -> bool:
        is_headed = not labels.NUMBER.search(page.left_of(spot))  # then it must be all of its cell
        goes_on = re.match(r" \S" if is_headed else _MORE_OF_A_NUMBER, page.undated[spot.row][spot.end :])
        return not goes_on and page.label(spot, labels.OTHER_NUMBER, labels.NUMBER) is labels.NUMBER

    spots = page.find(number)
    tokens = (it for it in page.matches(_WITH_A_DIGIT) if page.undated[it.row][it.start] != "_")
    own = [it for it in tokens if labels.OWN_NUMBER.search(page.left_of(it))]
    # Another number with the very same label is a second invoice's.
    first, *later = [page.at(it) for it in own if page.left_of(it) == page.left_of(own[0])] or [number]
    if not spots:
        yield "The number is not in the document's text."
    elif not (re.search(r"\d", number) and any(map(is_labelled, spots)) and first.lower() in number.lower()):
        yield "The document does not label this number as the invoice's."
    elif any(it.lower() not in number.lower() for it in later):
        yield "The document seems to hold more than one invoice."


def _dates(invoice: Invoice, page: Page, order: Order) -> Iterator[str]:
    by_label: dict[re.Pattern[str] | None, set[date | None]] = {}
    for spot, printed in page.dates:
        label = page.label(spot, labels.DUE, labels.OTHER_DATE, labels.SOME_DATE, labels.ISSUED)
        by_label.setdefault(None if label is labels.SOME_DATE else label, set()).add(printed.meanings.get(order))
    issued, due = by_label.get(labels.ISSUED) or by_label.get(None), by_label.get(labels.DUE, {None})
    for name, read, labelled in ("date", invoice.date, issued), ("due date", invoice.due_date, due):
        if read and not any(read in dates for dates in by_label.values()):
            yield f"The {name} {read} is not in the document's text."
        elif read and labelled != {read}:
            yield f"The document does not make clear that {read} is the {name}."
    if not invoice.due_date and due != {None}:
        yield "The document has a due date that was not read."


def _starts(lines: Sequence[Line], page: Page) -> list[int | None]:
    """The row of each line's description. Of several, it is the one that the line's amount follows most closely."""
    starts: list[int | None] = []
    for line in lines:
        earlier = max((row for row in starts if row is not None), default=-1)
        openings = (" ".join(line.description.split()[:count]) for count in range(OPENING_WORDS, 0, -1))
        spots = next(filter(None, map(page.find, openings)), [])  # it may wrap after any word
        rows = [spot.row for spot in spots if spot.row > earlier]
        priced = {spot.row for spot, it in page.figures if it.value == line.amount}
        nearest = (row for gap in range(ROWS_OF_A_LINE) for row in rows if row + gap in priced)
        starts.append(next(nearest, rows[0] if rows else None))
    return starts


def _lines(lines: Sequence[Line], starts: Sequence[int | None], page: Page) -> Iterator[str]:
    """A line's rows run from its description to the next one's, or to the totals."""
    sums = [row for row, text in enumerate(page.rows) if labels.TOTAL.search(text)]
    for place, (line, start) in enumerate(zip(lines, starts, strict=True), 1):
        if start is None:
            yield f"Line {place}: the description is not in the document's text."
            continue
        end = min(row for row in (*starts[place:], *sums, start + ROWS_OF_A_LINE) if row and row > start)
        described = _description(line.description, page.rows[start:end])
        for doubt in *described, *_figures(line, page.undated[start:end], page.mark):
            yield f"Line {place}: {doubt}"


def _unread_lines(invoice: Invoice, starts: Sequence[int | None], page: Page) -> Iterator[str]:
    """The sums would not miss a line that is free, or two that cancel out."""
    last = max((row for row in starts if row is not None), default=0)
    end = next((row for row in range(last + 1, len(page.rows)) if labels.TOTAL.search(page.rows[row])), last)
    carried_forward = accumulate(line.amount or Decimal(0) for line in invoice.lines)
    read = {*carried_forward, *_figures_of(invoice.lines), invoice.total}
    for spot, it in page.figures:
        ends_row = "  " in page.before(spot) and re.fullmatch(r" ?\S{0,4}", page.after(spot))
        is_sum = labels.TAX.search(page.before(spot)) or labels.TOTAL.search(page.before(spot))
        is_amount = ends_row and (it.has_cents or (it.value == 0 and re.search(r"  \W?$", page.before(spot))))
        if spot.row < end and spot.row not in starts and is_amount and not (is_sum or it.value in read):
            yield f"The document may have a line of {it.value} that was not read."


def _figures_of(lines: Sequence[Line]) -> set[Decimal | None]:
    return {figure for line in lines for figure in (line.quantity, line.unit_price, line.amount)}


def _description(description: str, rows: Sequence[str]) -> Iterator[str]:
    words = words_of(description)
    phrases = [{*filter(str.isalpha, words_of(it))} - UNITS for it in re.split(r"\d[.,]\d\d\b|  ", rows[0])]
    if not words <= words_of(" ".join(rows)):
        yield "the description is not in the document's text."
    elif not any(word.isalpha() for word in words - UNITS) or any(it & words and it - words for it in phrases):
        yield "the description may not be whole."


def _figures(line: Line, rows: Sequence[str], mark: str | None) -> Iterator[str]:
    printed = [it for row in rows for it in figures_in(row, mark)]
    values = [it.value for it in printed]
    is_single = line.quantity == 1 and line.unit_price == line.amount  # which need not be printed
    given = {"amount": line.amount} | ({} if is_single else {"quantity": line.quantity, "unit price": line.unit_price})
    for name, value in given.items():
        if value is not None and values.count(value) < [*given.values()].count(value):
            yield f"the {name} {value} is not beside its description in the document."
    if is_single or None in given.values():
        pairs = permutations([value for value in values[:12] if value != 1], 2)
        unread = {*values} - {*given.values(), *(it.value for it in figures_in(line.description, mark))}
        if any(one * other == line.amount for one, other in pairs) or (unread and 1 not in values):
            yield "the document may have a quantity or a unit price that was not read."
    elif line.quantity in values and line.unit_price in values:
        quantity, price = (
            max((it for it in printed if it.value == value), key=lambda it: (it.has_cents == is_price, it.start))
            for value, is_price in ((line.quantity, False), (line.unit_price, True))
        )
        if (quantity.has_cents, quantity.start) > (price.has_cents, price.start):
            yield "the quantity and the unit price may be the wrong way round."


def _tax(taxes: Sequence[Decimal], page: Page) -> Iterator[str]:
    labelled = [
        (spot, it)
        for spot, it in page.figures
        if labels.TAX.search(page.before(spot)) or labels.TAX.search(page.above(spot))
    ]
    for tax in filter(None, taxes):
        if not any(it.value == tax for _, it in page.figures):
            yield f"The tax {tax} is not in the document's text."
        elif not any(it.value == tax for _, it in labelled):
            yield f"The document does not label {tax} as tax."
    billed = [(spot, it) for spot, it in labelled if not labels.REVERSE_CHARGE.search(page.before(spot))]
    is_charged = (it.has_cents and it.value and not labels.TOTAL.search(page.before(spot)) for spot, it in billed)
    if not any(taxes) and any(is_charged):
        yield "The document has tax that was not read."


def _totals(invoice: Invoice, taxes: Sequence[Decimal], starts: Sequence[int | None], page: Page) -> Iterator[str]:
    if invoice.total is None:
        return
    if not any(it.value == invoice.total for _, it in page.figures):
        yield f"The total {invoice.total} is not in the document's text."
    read = {Decimal(0), invoice.subtotal, invoice.tax, invoice.total, *taxes}
    in_lines = _figures_of(invoice.lines)
    for spot, it in page.figures:
        label, ends_cell = page.left_of(spot), re.match(r" ?\S{0,4}($|  )", page.after(spot))
        is_total = (
            ends_cell and spot.row not in starts and labels.TOTAL.search(label) and not labels.COUNT.search(label)
        )
        is_larger = it.has_cents and abs(it.value) > abs(invoice.total) and it.value not in in_lines
        if (is_total or is_larger) and it.value not in read and not labels.CAPITAL.search(page.before(spot)):
            yield f"The document also has {'a total' if is_total else 'an amount'} of {it.value}, which was not read."
