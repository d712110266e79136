"""Finding the sheets in CSV and xlsx files, and the rows under their headings."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from openpyxl.utils import get_column_letter
from rich.progress import Progress

from frontdesk.errors import CommandError
from frontdesk.sheets.cells import Cell, check_result
from frontdesk.sheets.layout import HOTELS, KINDS, Kind, column_like, columns_in
from frontdesk.sheets.workbook import read_tabs
from shared.text import without_formula_guard

T = TypeVar("T")
Line = Sequence[Cell]

MAX_BYTES = 100_000_000  # of a file
TITLE_ROWS = 30  # the most that may stand above the headings
FEWEST_HEADINGS = 3  # that make a row the headings
LIKELY, POSSIBLE = 0.8, 0.65  # how like a column's name a heading is, if it is a misspelling


class RowFault(Exception):
    """The message names the file, the row, the column and the value."""


@dataclass
class Sheet:
    name: str  # the file's, and for a workbook the tab's too
    kind: Kind
    headings: Line
    columns: dict[str, int]
    lines: Sequence[Line]  # below the headings
    first_number: int

    def rows(self) -> Iterator["Row"]:
        for number, line in enumerate(self.lines, self.first_number):
            # A column of check boxes goes on below the last row.
            if any(cell != "" and str(cell).lower() != "false" for cell in line):
                yield Row(self, number, line)

    @property
    def ignored(self) -> list[str]:
        return [str(it) for at, it in enumerate(self.headings) if it != "" and at not in self.columns.values()]

    def misspelt(self, likeness: float) -> Iterator[str]:
        """Each ignored heading that is like a column which the sheet lacks."""
        lacking = [column for column in self.kind.columns if column not in self.columns]
        for heading in self.ignored:
            if column := column_like(heading, lacking, likeness):
                yield f"{self.name}: row {self.first_number - 1}: {heading!r:.80} is no known column. Is it {column}?"


@dataclass
class Row:
    sheet: Sheet
    number: int
    line: Line

    def cell(self, column: str) -> Cell:
        at = self.sheet.columns.get(column, len(self.line))
        return self.line[at] if at < len(self.line) else ""

    def heading(self, column: str) -> str:
        return str(self.sheet.headings[self.sheet.columns[column]]) if column in self.sheet.columns else column

    def optional(self, column: str, read: Callable[..., T], *how: Any) -> T | None:
        """None if the cell is empty, or holds only a dash."""
        if (cell := self.cell(column)) in ("", "-", "–", "—"):
            return None
        try:
            check_result(cell)
            return read(cell, *how)
        except ValueError as error:
            raise self.fault(column, str(error)) from None

    def required(self, column: str, read: Callable[..., T], *how: Any) -> T:
        if (value := self.optional(column, read, *how)) is None:
            raise self.fault(column, "must be filled in")
        return value

    def check_width(self) -> None:
        """A comma in a cell that has no quotes around it moves every later cell to the right."""
        for at in range(len(self.sheet.headings), len(self.line)):
            if self.line[at] != "":
                raise RowFault(
                    f"{self.place}, column {get_column_letter(at + 1)}: {str(self.line[at])!r:.80} has no heading."
                    " Give it one, or put quotes around a cell of this row that holds a separator"
                )
        # If the last cell is empty, the move shows only in the row's length.
        if len(self.line) > len(self.sheet.headings) and "Price" in self.sheet.columns:
            at = self.sheet.columns["Price"]
            price = f"{self.line[at]},{self.line[at + 1]}"
            if re.fullmatch(r"\d+,\d\d", price):
                raise self.fault("Price", f"may be the first half of {price}. If so, put quotes around it")

    def fault(self, column: str, problem: str) -> RowFault:
        cell = self.cell(column)
        value = "the cell" if cell == "" else f"{str(cell)!r:.80}"
        return RowFault(f"{self.place}, column {self.heading(column)}: {value} {problem}")

    @property
    def place(self) -> str:
        return f"{self.sheet.name}: row {self.number}"


def read_sheets(file: Path, progress: Progress, notes: list[str]) -> list[Sheet]:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise CommandError(f"{file}: is over {MAX_BYTES // 10**6} MB. Split it into several files")
        match file.suffix.lower():
            case ".xlsx" | ".xlsm":
                tables = dict(read_tabs(file, progress, notes))
            case ".csv" | ".tsv" | ".txt":
                tables = {str(file): _csv_lines(file)}
            case _:
                raise CommandError(f"{file}: is neither .csv nor .xlsx. Save it as one of those")
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror or error}") from error
    sheets = {name: _sheet(name, lines) for name, lines in tables.items()}
    if not any(sheets.values()):
        wanted = ". ".join(f"{kind.name} has {', '.join(kind.required)}" for kind in KINDS[:2])
        raise CommandError(f"{file}: no row has the headings of a sheet. {wanted}")
    notes += (f"Skipped {name}: it has no known headings." for name in tables if tables[name] and not sheets[name])
    return [sheet for sheet in sheets.values() if sheet]


def _text(file: Path) -> str:
    """Excel's "Unicode Text", "CSV UTF-8" or "CSV". The last is tried last, since nearly any bytes will pass for it."""
    content = file.read_bytes()
    is_utf_16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_utf_16 else ["utf-8-sig", "cp1252"]:
        with suppress(UnicodeDecodeError):
            return content.decode(encoding)
    raise CommandError(f'{file}: is not text in a known encoding. Save it as "CSV UTF-8"')


def _csv_lines(file: Path) -> list[list[Cell]]:
    text = _text(file)
    top = text[:20_000].splitlines()[:TITLE_ROWS]

    def most_headings(separator: str) -> int:
        return max((len(columns_in(line.split(separator))) for line in top), default=0)

    separator, lines = max(",;\t|", key=most_headings), list[list[Cell]]()
    try:
        for line in csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True):
            lines.append([without_formula_guard(cell.strip()) for cell in line])
    except csv.Error as error:
        raise CommandError(f"{file}: row {len(lines) + 1}: {error}. Look for a stray quotation mark") from error
    return lines


def _sheet(name: str, lines: Sequence[Line]) -> Sheet | None:
    top = [columns_in(line) for line in islice(lines, TITLE_ROWS)]
    known = max(top, key=len, default=[])
    if len(known) < FEWEST_HEADINGS:
        return None
    number, columns = top.index(known) + 1, dict(known)
    kind = max(KINDS, key=lambda it: (columns.keys() >= {*it.required}, len(columns.keys() & it.columns)))
    if missing := [column for column in kind.required if column not in columns]:
        needed = f"{'columns' if missing[1:] else 'column'} {', '.join(missing)}"
        raise CommandError(f"{name}: row {number}: a {kind.name} sheet also needs the {needed}")
    for column, times in Counter(column for column, _ in known).items():
        if times > 1 and column in kind.columns:
            raise CommandError(f"{name}: row {number}: {times} columns are headed {column}. Keep one")
    own = {column: at for column, at in known if column in kind.columns}
    sheet = Sheet(name, kind, lines[number - 1], own, lines[number:], number + 1)
    if kind is not HOTELS and (slip := next(sheet.misspelt(LIKELY), None)):  # to ignore it would change a price
        raise CommandError(f"{slip} If not, give it another heading")
    return sheet
