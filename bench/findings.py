"""What a section hands back, and how it is printed."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from bench.contestants import EVERYONE, Contestant

Figures = dict[Contestant, float]


@dataclass
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]

    def __str__(self) -> str:
        cells = [[str(cell) for cell in row] for row in [self.columns, *self.rows]]
        widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        lines = (" | ".join(map(str.ljust, row, widths)) for row in cells)
        return f"### {self.title}\n\n" + "".join(f"| {line} |\n" for line in lines)


@dataclass
class Target:
    name: str
    value: float | None  # None if the run left out someone that it needs
    bound: float | None  # None for a figure that only puts the one before it in context
    unit: str = ""
    at_least: bool = False

    @property
    def verdict(self) -> str:
        if self.value is None:
            return "not measured"
        if self.bound is None:
            return ""
        return "met" if (self.value >= self.bound if self.at_least else self.value <= self.bound) else "missed"

    def row(self) -> list[str]:
        value = "" if self.value is None else f"{round(self.value, 3 if self.value < 10 else 1):,g}{self.unit}"
        bound = "" if self.bound is None else f"{'≥' if self.at_least else '≤'} {self.bound:,g}{self.unit}"
        return [self.name, bound, value, self.verdict]


@dataclass
class Findings:
    raw: Any
    tables: list[Table]
    targets: list[Target] = field(default_factory=list)
    headlines: dict[str, Figures] = field(default_factory=dict)  # for the chart


def spread(values: Iterable[float], digits: int = 0) -> str:
    """The median, then the least and the greatest."""
    ordered = sorted(values)
    low, middle, high = (f"{it:,.{digits}f}" for it in (ordered[0], statistics.median(ordered), ordered[-1]))
    return middle if low == high else f"{middle} ({low}–{high})"


def ratio(value: float | None, base: float | None) -> float | None:
    return None if value is None or not base else value / base


def best_peer(figures: Figures) -> float | None:
    """Of all the peers, or none: the best of a few might flatter."""
    peers = [it for it in EVERYONE if it.kind == "peer"]
    return min(figures[it] for it in peers) if all(it in figures for it in peers) else None
