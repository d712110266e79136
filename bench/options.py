"""What the command line asks of every section."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.contestants import Contestant
from bench.earlier import Earlier


@dataclass
class Options:
    runs: int
    contestants: Sequence[Contestant]
    utterances: Sequence[Path]
    earlier: Earlier | None  # it is among the contestants too

    @property
    def frontdesks(self) -> list[Contestant]:
        """Today's."""
        return [it for it in self.contestants if it.is_frontdesk and it is not self.earlier]

    def interleaved(self) -> Iterator[Contestant]:
        """Everyone once a run, with another going first each time, so that drift falls on all alike."""
        for run in range(self.runs):
            first = run % len(self.contestants)
            yield from [*self.contestants[first:], *self.contestants[:first]]
