"""A PDF's text, as something to look values up in. Two spaces or more part the cells of a row."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from chat_fn.flows.invoice.dates import Dated, dates_in
from chat_fn.flows.invoice.figures import Printed, decimal_mark, figures_in, parted

LABEL_CHARACTERS = 80
_CELL = re.compile(r"\S+(?: \S+)*")
_PLAIN = str.maketrans("−–—’‘`\t", "---''' ")


def plain(text: str) -> str:
    """With one kind of space, dash and apostrophe, and no ligatures or control characters."""
    folded = unicodedata.normalize("NFKC", text.replace("º", "°")).translate(_PLAIN)
    return "".join(it for it in folded if it.isprintable() or it == "\n").strip()


def words_of(text: str) -> set[str]:
    return {*re.findall(r"\w+", text.lower())}


class Spot(NamedTuple):
    row: int
    start: int
    end: int


class Page:
    def __init__(self, text: str, mark: str | None = None) -> None:
        """`mark` is the decimal mark, if that is known already."""
        self.text = plain(text)
        self.rows = self.text.splitlines()
        self.dates: list[tuple[Spot, Dated]] = [
            (Spot(row, it.start, it.end), it) for row, line in enumerate(self.rows) for it in dates_in(line)
        ]
        self.undated = [*self.rows]  # with blanks for the dates, whose digits are no figures
        for (row, start, end), _ in self.dates:
            self.undated[row] = self.undated[row][:start] + "_" * (end - start) + self.undated[row][end:]
        self.mark = mark or decimal_mark(self.undated)
        self.undated = [parted(line, self.mark) for line in self.undated]
        self.figures: list[tuple[Spot, Printed]] = [
            (Spot(row, it.start, it.end), it)
            for row, line in enumerate(self.undated)
            for it in figures_in(line, self.mark)
        ]

    def find(self, words: str) -> list[Spot]:
        """Where these stand whole, in any case and spacing."""
        pattern = r"\s+".join(map(re.escape, words.split()))
        return [*self.matches(rf"(?<!\w)(?<!\w[-/]){pattern}(?!\w|[-/.]\w)")] if pattern else []

    def matches(self, pattern: str) -> Iterator[Spot]:
        compiled = re.compile(pattern, re.IGNORECASE)
        return (Spot(row, *it.span()) for row, line in enumerate(self.rows) for it in compiled.finditer(line))

    def cells(self) -> Iterator[Spot]:
        return self.matches(_CELL.pattern)

    def at(self, spot: Spot) -> str:
        return self.rows[spot.row][spot.start : spot.end]

    def before(self, spot: Spot) -> str:
        return self.rows[spot.row][max(0, spot.start - LABEL_CHARACTERS) : spot.start]

    def after(self, spot: Spot) -> str:
        return self.rows[spot.row][spot.end : spot.end + LABEL_CHARACTERS]

    def left_of(self, spot: Spot) -> str:
        """The words that lead up to it, since the last value. A rate or a remark in brackets is no value."""
        words = re.split(r"\d", re.sub(r"\(.*?\)|[\d.,]+ ?%", "", self.before(spot)))[-1]
        cells = [cell for cell in _CELL.findall(words) if not re.fullmatch(r"[^\w#]+", cell)]
        is_unit = bool(cells) and re.fullmatch(r"[A-Z]{1,3}\$?", cells[-1])
        return " ".join(cells[-2:] if is_unit else cells[-1:])

    def above(self, spot: Spot) -> str:
        """The heading of its column, if it opens a cell and the row above has one there."""
        if not spot.row or re.search(r"\w\S? ?$", self.before(spot)):
            return ""
        own, headings = (_CELL.findall(self.rows[row]) for row in (spot.row, spot.row - 1))
        column = len(_CELL.findall(self.rows[spot.row][: spot.start + 1])) - 1
        heading = headings[column] if headings and (column == 0 or len(own) == len(headings)) else ""
        return "" if re.search(r"\d", re.sub(r"[\d.,]+ ?%", "", heading)) else heading

    def label(self, spot: Spot, *kinds: re.Pattern[str]) -> re.Pattern[str] | None:
        """The first of these kinds that the words to its left are of, or failing that, those above it."""
        labels = self.left_of(spot), self.above(spot)
        return next((kind for words in labels for kind in kinds if kind.search(words)), None)
