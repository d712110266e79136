"""What the model is shown of the conversation so far."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import Field

from shared.wire import Wire

OVERHEAD_BYTES = 16  # so that empty entries count too


@dataclass(frozen=True)
class Memory:
    """Steps that name the same namespace share a history; without one, a step's history is its own.

    Past `max_bytes` the oldest entries are forgotten. With `summarise_after` none ever is: past that many
    bytes they are folded into a summary, and a turn that can neither fold nor fit them is refused.
    """

    namespace: str | None = None
    max_bytes: int = 8_000
    summarise_after: int | None = None


class Said(Wire):
    role: Literal["user", "assistant", "developer"]
    text: str

    @property
    def size(self) -> int:
        return OVERHEAD_BYTES + len(self.text.encode())


class Result(NamedTuple):
    tool: str
    arguments: str
    output: str


class Acted(Wire):
    """The calls of one reply with their results: one entry, so that nothing can part them."""

    results: list[Result]
    replay: list[Any] = Field(default_factory=list, exclude=True)

    @property
    def size(self) -> int:
        return sum(OVERHEAD_BYTES + len("".join(result).encode()) for result in self.results)


Entry = Said | Acted


def overflow(entries: list[Said] | list[Entry], max_bytes: int) -> int:
    """How many of the oldest entries must go for the rest to fit."""
    for index in range(len(entries), 0, -1):
        max_bytes -= entries[index - 1].size
        if max_bytes < 0:
            return index
    return 0


class History(Wire):
    summary: str = ""
    entries: list[Entry] = Field(default_factory=list)

    def add(self, role: Literal["user", "assistant", "developer"], text: str) -> None:
        self.entries.append(Said(role=role, text=text))

    def clear(self) -> None:
        self.summary = ""
        self.entries.clear()

    def holds(self, words: str) -> bool:
        """Did the user write this? Check with it that the model has not made a value up."""
        heard = (entry.text for entry in self.recall() if isinstance(entry, Said) and entry.role == "user")
        return any(words.casefold() in text.casefold() for text in heard)

    def recall(self) -> list[Entry]:
        earlier = [Said(role="user", text=f"(Summary of earlier messages: {self.summary})")] if self.summary else []
        return [*earlier, *self.entries]
