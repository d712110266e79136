"""From the model's copy to an invoice, with every reason to doubt it."""

import hashlib
import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal

from chat_fn.engine.files import Document
from chat_fn.flows.invoice import labels
from chat_fn.flows.invoice.currencies import THREE_DECIMALS, currencies_in, read_currency
from chat_fn.flows.invoice.dates import Order, dates_in, orders_of, year_first
from chat_fn.flows.invoice.evidence import doubts
from chat_fn.flows.invoice.figures import decimal_mark, figures_in, read_figure
from chat_fn.flows.invoice.page import Page, plain
from chat_fn.flows.invoice.shapes import CopiedLine, Copy, Invoice, Line, Reading
from chat_fn.flows.invoice.standing import doubts_of_standing, title_of
from chat_fn.flows.invoice.sums import doubts_of_sums, sum_of

MOST_PROBLEMS = 10
FURTHEST_AHEAD = timedelta(days=366)
_MORE_THAN_A_NAME = re.compile(r"[,|·•:]| - | \d+\w? ")
MOST_CHARACTERS, LONGEST_ROW = 100_000, 2_000  # of text. Checking more could take all of a job's time
_NOTHING = re.compile(r"null|none|n/?a|-*", re.IGNORECASE)  # as models write it in place of null


def reading_of(document: Document, copy: Copy, today: date) -> Reading:
    """A page with no text, among pages that have it, may hold what the model was never shown."""
    reading = checked(copy, document.text, today)
    pages = enumerate(document.page_texts if document.text else (), 1)
    unchecked = [f"Page {place} has no text, and was not checked." for place, text in pages if not text]
    problems = [*unchecked, *reading.problems][:MOST_PROBLEMS]
    return Reading(invoice=reading.invoice, problems=problems, digest=hashlib.sha256(document.data).hexdigest())


def checked(copy: Copy, text: str, today: date) -> Reading:
    """`text` is the PDF's own. Without any, only the copy itself can be checked."""
    is_too_long = len(text) > MOST_CHARACTERS or any(len(row) > LONGEST_ROW for row in text.splitlines())
    reader = _Reader(copy, "" if is_too_long else text, today)
    page = reader.page
    invoice = reader.invoice()
    problems = [*reader.problems, *doubts_of_sums(invoice, reader.taxes, page), *_doubts_of_dates(invoice, today)]
    if is_too_long:
        problems.insert(0, "The document has too much text to be checked against.")
    if (mark := _tidy(copy.mark)) and not _is_ordinary_text(mark, page):
        problems.insert(0, f'The document is marked "{mark[:60]}".')
    if page.text:
        problems += [*doubts_of_standing(page), *doubts(invoice, reader.taxes, page, reader.order)]
    if (invoice.total or 0) > 0:
        title = title_of(page)
        if copy.kind == "credit_note" and labels.CREDIT_NOTE.match(title) and not labels.SELF_BILLED.match(title):
            invoice = _credited(invoice)
        elif copy.kind == "credit_note" or _is_credit_note(page):
            problems.insert(0, "It seems to be a credit note, but its amounts have no minus sign.")
    return Reading(invoice=invoice, problems=[*dict.fromkeys(problems)][:MOST_PROBLEMS])


def _is_ordinary_text(mark: str, page: Page) -> bool:
    """A model may take a title for a mark. A word such as "paid" may be both in the text and on a stamp."""
    return bool(page.find(mark)) and not labels.MARK.fullmatch(mark)


def _is_credit_note(page: Page) -> bool:
    """Its first rows say so, or a title that stands further down, below the addresses."""
    is_titled = any(labels.CREDIT_NOTE.fullmatch(page.at(cell)) for cell in page.cells())
    return is_titled or any(map(labels.CREDIT_NOTE.search, page.rows[:8]))


def _tidy(copied: str | None) -> str:
    text = " ".join(plain(copied or "").split())
    return "" if _NOTHING.fullmatch(text) else text


class _Reader:
    """Reads each copied value by the document's own conventions, and notes those that it cannot."""

    def __init__(self, copy: Copy, text: str, today: date) -> None:
        self.copy, self.today, self.problems = copy, today, list[str]()
        self.currency = read_currency(_tidy(copy.currency), plain(text))
        mark = re.search(r"([.,])\d{3}\D*$", _tidy(copy.total)) if self.currency in THREE_DECIMALS else None
        self.page = Page(text, mark[1] if mark else None)
        amounts = [copy.total, copy.subtotal, copy.tax, *(line.amount for line in copy.lines)]
        self.mark = self.page.mark if text else self.page.mark or decimal_mark(map(_tidy, amounts))
        self.order = self._order(self.page.text)
        self.taxes = [it.value for it in figures_in(_tidy(copy.tax), self.mark)]  # there may be several rates

    def invoice(self) -> Invoice:
        copy = self.copy
        vendor, number = self._vendor(), labels.NUMBER_LABEL.sub("", _tidy(copy.number))
        needed = {"vendor": vendor, "number": number, "date": _tidy(copy.date), "total": _tidy(copy.total)}
        self.problems += [f"No {name} was found." for name, value in needed.items() if not value]
        if _MORE_THAN_A_NAME.search(vendor) and not labels.LEGAL_FORM.search(vendor):
            self.problems.append("The vendor may hold more than a name, such as an address.")
        if not copy.lines:
            self.problems.append("No lines were found.")
        if not self.currency:
            self._unreadable("currency", _tidy(copy.currency) or "none", "does not settle which real currency it is")
        elif others := currencies_in(_tidy(copy.total).replace("$", "")) - {self.currency}:  # $ may be any dollar
            self.problems.append(f"The currency was read as {self.currency}, but the total is in {min(others)}.")
        if not self.taxes and _tidy(copy.tax) and not re.fullmatch(r"0+([.,]0+)? ?%", _tidy(copy.tax)):
            self._unreadable("tax", _tidy(copy.tax), "is not an amount")
        lines = [self._line(place, line) for place, line in enumerate(copy.lines, 1)]
        return Invoice(
            vendor=vendor or None,
            number=number or None,
            date=self._date("date", copy.date),
            due_date=self._date("due date", copy.due_date) if self._has_due_date() else None,
            currency=self.currency,
            lines=lines,
            subtotal=self._figure("subtotal", copy.subtotal) if _tidy(copy.subtotal) else sum_of(lines),
            tax=sum(self.taxes, Decimal(0)),
            total=self._figure("total", copy.total),
        )

    def _vendor(self) -> str:
        """In the document's own letter case, and with the point of "Inc." if it has one."""
        copied = _tidy(self.copy.vendor)
        for spot in self.page.find(copied):
            has_point = labels.LEGAL_FORM.search(copied) and self.page.after(spot).startswith(".")
            return _tidy(self.page.at(spot)) + ("." if has_point else "")
        return copied

    def _has_due_date(self) -> bool:
        """Terms such as "on receipt" and "Net 30" are no date."""
        return bool(re.search(r"\d.*\d\d", re.sub(r"(?i)\d+ days|net \d+", "", _tidy(self.copy.due_date))))

    def _line(self, place: int, line: CopiedLine) -> Line:
        needed = {"description": line.description, "amount": line.amount}
        self.problems += [f"No {name} of line {place} was found." for name, it in needed.items() if not _tidy(it)]
        quantity = self._figure(f"quantity of line {place}", line.quantity)
        price = self._figure(f"unit price of line {place}", line.unit_price)
        amount = self._figure(f"amount of line {place}", line.amount)
        if quantity in (None, 1) and price in (None, amount):  # a plain fee is one unit
            quantity, price = Decimal(1), amount
        elif quantity is None and not _tidy(line.quantity):
            self.problems.append(f"No quantity of line {place} was found.")
        return Line(description=_tidy(line.description), quantity=quantity, unit_price=price, amount=amount)

    def _figure(self, name: str, copied: str | None) -> Decimal | None:
        figure = read_figure(_tidy(copied), self.mark)
        if figure is None and _tidy(copied):
            self._unreadable(name, _tidy(copied), "is not a figure")
        return figure

    def _date(self, name: str, copied: str | None) -> date | None:
        day = _day(_tidy(copied), self.order)
        if day is None and _tidy(copied):
            self._unreadable(name, _tidy(copied), "is not a real date")
        return day

    def _order(self, text: str) -> Order:
        """Of day and month. Another date may settle it, as may the due date, which cannot come first."""
        issued, due = _tidy(self.copy.date), _tidy(self.copy.due_date)
        # The text's own dates count, since a model may have rewritten one in the order that it guessed.
        printed = text or f"{issued}\n{due}"
        orders = orders_of(printed, may_be_american=self.currency == "USD")
        orders = [it for it in orders if (_day(issued, it) or date.min) <= (_day(due, it) or date.max)] or orders
        order: Order = "MDY" if self.currency == "USD" and "MDY" in orders else orders[0]
        read = {_day(copied, it) for copied in (issued, due) for it in orders}
        for dated in dates_in(printed):
            spelling = printed[dated.start : dated.end]
            meanings = {dated.meanings[it] for it in orders if it in dated.meanings}
            if read & meanings:
                self._doubt_date(spelling, meanings)
        return order

    def _doubt_date(self, spelling: str, meanings: set[date]) -> None:
        """The year may also come first, if that gives a date nearer to today."""
        other = year_first(spelling)
        if other and all(abs(other - self.today) < abs(it - self.today) for it in meanings):
            meanings = meanings | {other}
        if len(meanings) > 1:
            self.problems.append(f"{spelling} may mean {' or '.join(map(str, sorted(meanings)))}.")

    def _unreadable(self, name: str, copied: str, fault: str) -> None:
        self.problems.append(f'The {name}, "{copied[:40]}", {fault}.')


def _day(copied: str, order: Order) -> date | None:
    dates = [*dates_in(copied)]
    return dates[0].meanings.get(order) if len(dates) == 1 else None


def _doubts_of_dates(invoice: Invoice, today: date) -> Iterator[str]:
    issued, due = invoice.date, invoice.due_date
    if issued and issued > today + FURTHEST_AHEAD:
        yield f"The date {issued} is more than a year from now."
    if issued and due and due < issued:
        yield f"The due date {due} is before the date {issued}."
    if issued and due and due > issued + FURTHEST_AHEAD:
        yield f"The due date {due} is more than a year after the date {issued}."


def _credited(invoice: Invoice) -> Invoice:
    """With the minus signs that a credit note may leave out. Unit prices stay as they are."""
    lines = [line.model_copy(update=_negated(line, "quantity", "amount")) for line in invoice.lines]
    return invoice.model_copy(update={**_negated(invoice, "subtotal", "tax", "total"), "lines": lines})


def _negated(shape: Invoice | Line, *names: str) -> dict[str, Decimal]:
    return {name: -figure for name in names if (figure := getattr(shape, name))}
