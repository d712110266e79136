"""What the command line asks of every section."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.contestants import Contestant


@dataclass
class Options:
    runs: int
    contestants: Sequence[Contestant]
    utterances: Sequence[Path]

    @property
    def frontdesks(self) -> list[Contestant]:
        return [it for it in self.contestants if it.is_frontdesk]

    def interleaved(self) -> Iterator[Contestant]:
        """Everyone once a run, with another going first each time, so that drift falls on all alike."""
        for run in range(self.runs):
            first = run % len(self.contestants)
            yield from [*self.contestants[first:], *self.contestants[:first]]
