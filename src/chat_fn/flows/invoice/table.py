"""Every row of the table of lines must be accounted for. The sums would not miss a free line, or lost words."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import accumulate

from chat_fn.flows.invoice import labels
from chat_fn.flows.invoice.currencies import CODES
from chat_fn.flows.invoice.figures import figures_in
from chat_fn.flows.invoice.page import Page, words_of
from chat_fn.flows.invoice.shapes import Invoice, Line

UNITS = labels.UNITS | {code.lower() for code in CODES}


def unread_rows(invoice: Invoice, starts: Sequence[int | None], page: Page) -> Iterator[str]:
    """`starts` are the rows on which the lines begin."""
    lines = {row: line for row, line in zip(starts, invoice.lines, strict=True) if row is not None}
    if not lines or None in starts:  # which is flagged already
        return
    top, end = _top(min(lines), page), _end(invoice, max(lines), page)
    # A page's head and foot, and the columns' headings, come again where the table runs over a page.
    repeated = {frozenset(_wording(text)) for text in (*page.rows[:top], *page.rows[end:]) if _wording(text)}
    carried_forward = {*accumulate(line.amount or Decimal(0) for line in invoice.lines)}
    line = None
    for row in range(top, end):
        line, text = lines.get(row, line), page.rows[row]
        is_carried = labels.CARRIED.search(text) and _figures(row, page) & carried_forward
        if not (row in lines or is_carried or _wording(text) in repeated or (line and _is_part(row, line, page))):
            yield f'The row "{" ".join(text.split())[:60]}" stands among the lines, but was not read.'


def _top(first: int, page: Page) -> int:
    """The row below the columns' headings, or else that of the first line."""
    headings = (row for row in range(first) if len(labels.COLUMN.findall(page.rows[row])) > 1)
    return max((row + 1 for row in headings), default=first)


def _end(invoice: Invoice, last: int, page: Page) -> int:
    """The first row of the sums, whose label may stand above its figure."""
    below = range(last, len(page.rows))
    priced = next((row for row in below if invoice.lines[-1].amount in _figures(row, page)), last)
    sums = {invoice.subtotal, invoice.tax or None, invoice.total}
    end = next((row for row in below if row > priced and _figures(row, page) & sums), len(page.rows))
    is_bare = end < len(page.rows) and not (_wording(page.rows[end]) or labels.TOTAL.search(page.rows[end]))
    is_headed = is_bare and end - 1 > priced and labels.TOTAL.search(page.rows[end - 1])
    return end - 1 if is_headed else end


def _is_part(row: int, line: Line, page: Page) -> bool:
    """It holds nothing but the line's figures and words of its description."""
    text = page.rows[row]
    has_figures = _figures(row, page) & {line.quantity, line.unit_price, line.amount}
    return (_wording(text) if has_figures else words_of(text) - UNITS) <= words_of(line.description)


def _figures(row: int, page: Page) -> set[Decimal]:
    return {it.value for it in figures_in(page.undated[row], page.mark)}


def _wording(text: str) -> set[str]:
    return {word for word in words_of(text) - UNITS if not word.isdigit()}
