"""The cells of an xlsx workbook, as a spreadsheet shows them."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.utils import coordinate_to_tuple
from rich.progress import Progress

from frontdesk.errors import CommandError
from frontdesk.sheets.cells import NO_RESULT, Cell, Priced

MAX_UNPACKED_BYTES = 1_000_000_000
_CURRENCY_IN_LETTERS = "(?!VAT|NET)[A-Z]{3}|kr|zł|Kč|Ft|lei|Fr"

# openpyxl tells of neither when it streams a tab's values, and it takes several times the memory to do otherwise.
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+):[A-Z]+(\d+)"')
_NEVER_WORKED_OUT = re.compile(
    rb"""(?x) <c\ r="([A-Z]+\d+)" (?![^>]*t="str") [^>]*>  # a cell, but for one whose result is empty text
    <f\b (?: [^>]*/> | [^>]*>[^<]*</f> )  # with a formula
    (?: <v\ ?/> | <v></v> )? </c>  # and no value"""
)


def read_tabs(file: Path, progress: Progress, notes: list[str]) -> Iterator[tuple[str, list[list[Cell]]]]:
    """Each visible tab's name and rows."""
    try:
        with ZipFile(file) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError("it is too large once unpacked")
        with warnings.catch_warnings(action="ignore"), file.open("rb") as stream:  # they concern styles
            for tab in openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets:
                name = f"{file} ({tab.title})"
                if tab.sheet_state == "visible":
                    yield name, _lines(tab, progress, f"Opening {file.name}")
                else:
                    notes.append(f"Skipped {name}: it is hidden.")
    except OSError:
        raise
    except Exception as error:  # a damaged workbook fails anywhere in zipfile, the XML parser or openpyxl
        raise CommandError(f"{file}: cannot be read as a workbook ({error}). Save it again as .xlsx") from error


def _lines(tab: Any, progress: Progress, description: str) -> list[list[Cell]]:
    size = tab.max_row
    tab.reset_dimensions()  # some programs state them wrongly, which would hide rows
    lines = [[_value(cell) for cell in row] for row in progress.track(tab.iter_rows(), size, description=description)]
    with tab._get_source() as source:
        xml = source.read()
    for place in _NEVER_WORKED_OUT.findall(xml):
        row, column = coordinate_to_tuple(place.decode())
        lines[row - 1][column - 1] = NO_RESULT
    for first, last_row in _MERGED.findall(xml):
        row, column = coordinate_to_tuple(first.decode())
        _fill_down(lines[row - 1 : int(last_row)], column - 1)
    return lines


def _fill_down(lines: list[list[Cell]], at: int) -> None:
    """Only the first of merged cells holds their value. Left empty, the others would mean all rooms or all hotels."""
    if not lines or at >= len(lines[0]):
        return
    for line in lines[1:]:
        if any(cell != "" for cell in line):  # or it only makes the row above it taller
            line += [""] * (at + 1 - len(line))
            line[at] = lines[0][at]


def _value(cell: Any) -> Cell:
    match value := cell.value:
        case None:
            return ""
        case datetime():
            return value.date()
        case bool() | date():
            return value
        case int() | float():
            number = Decimal(f"{value:.15g}")  # the digits that a spreadsheet shows, without binary noise
            is_percent = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format or "")
            if is_percent:
                return f"{number * 100}%"
            currency = _currency_in(cell.number_format or "")
            return Priced(number, currency) if currency else number
    return str(value).strip()


@cache
def _currency_in(number_format: str) -> str | None:
    """The sign or code that a format shows beside the number, as in `[$€-407]0.00` or `0.00 "CHF"`."""
    if named := re.search(r"\[\$([^\]-]+)", number_format):
        return named[1].strip()
    shown = re.sub(r'\[.*?\]|[_*].|["\\]', "", number_format)  # less colours, padding and quoting
    for word in re.findall(r"[^\s#0?.,;()/@+-]+", shown):
        if re.fullmatch(_CURRENCY_IN_LETTERS, word) or any(unicodedata.category(it) == "Sc" for it in word):
            return str(word)
    return None
