"""What the model is shown of the conversation so far."""

import re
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
    by_code: bool = False  # code put these words in the user's mouth, to open a step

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
    size = 0
    for kept, entry in enumerate(reversed(entries)):
        size += entry.size
        if size > max_bytes:
            return len(entries) - kept
    return 0


def quoted(words: str, text: str) -> str | None:
    """The words as the text spells them, if it holds them whole, in any case and spacing."""
    spaced_letter = r"[^\W\u0e00-\u0eff\u2e80-\ud7ff]"  # Thai, Chinese and the like put no space between words
    pattern = r"\s+".join(map(re.escape, words.split()))
    found = re.search(rf"(?<!{spaced_letter}){pattern}(?!{spaced_letter})", text, re.IGNORECASE)
    return found[0] if found and pattern else None


class History(Wire):
    summary: str = ""
    entries: list[Entry] = Field(default_factory=list)

    def add(self, role: Literal["user", "assistant", "developer"], text: str, *, by_code: bool = False) -> None:
        self.entries.append(Said(role=role, text=text, by_code=by_code))

    def clear(self) -> None:
        self.summary = ""
        self.entries.clear()

    def holds(self, words: str) -> bool:
        """Did the user write these whole words? Check with it that the model has not made a value up."""
        said = (entry for entry in self.entries if isinstance(entry, Said))
        return any(quoted(words, each.text) for each in said if each.role == "user" and not each.by_code)

    def recall(self) -> list[Entry]:
        earlier = [Said(role="user", text=f"(Summary of earlier messages: {self.summary})")] if self.summary else []
        return [*earlier, *self.entries]
