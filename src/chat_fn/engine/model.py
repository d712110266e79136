"""The port to a language model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from chat_fn.engine.errors import ModelUnavailable
from chat_fn.engine.memory import Entry

Effort = Literal["none", "minimal", "low", "medium", "high"]


class RateLimited(ModelUnavailable):
    """The language model is taking no more requests just now. Nothing was applied."""

    def __init__(self, retry_after: float | None = None) -> None:
        super().__init__()
        self.retry_after = retry_after  # seconds, if the provider said


class AccessRefused(ModelUnavailable):
    """The language model's provider refused this service's credentials. Nothing was applied."""


class Unanswerable(ModelUnavailable):
    """The language model refused the request, or gave no whole answer to it. Nothing was applied."""


class FilesRefused(Unanswerable):
    """The language model cannot read this file. Nothing was applied."""


class FileTooLarge(FilesRefused):
    """This file is too large for the language model. Nothing was applied."""

    def __init__(self, name: str, limit: int) -> None:
        super().__init__()
        self.name, self.limit = name, limit  # in bytes


@dataclass(frozen=True)
class Call:
    """A request to run a tool, from a reader or the model alike. `arguments` is unchecked JSON."""

    name: str
    arguments: str = "{}"


@dataclass(frozen=True)
class Schema:
    name: str
    description: str
    json: dict[str, Any]
    needed: Sequence[str] = ()  # the fields with no default; `json`, being strict, requires all


@dataclass(frozen=True)
class Attachment:
    """A file for the model to look at."""

    name: str
    media_type: str  # application/pdf, image/png or image/jpeg
    data: bytes = field(repr=False)

    @property
    def is_image(self) -> bool:
        return self.media_type.startswith("image/")


@dataclass(frozen=True)
class ModelRequest:
    instructions: str
    history: Sequence[Entry]
    tools: Sequence[Schema] = ()
    several_calls: bool = False
    output: Schema | None = None
    model: str | None = None
    effort: Effort | None = None
    temperature: float | None = None  # a wish, which an adapter may leave out
    files: Sequence[Attachment] = ()  # shown with the user's last message


@dataclass(frozen=True)
class ModelReply:
    text: str = ""
    calls: Sequence[Call] = ()
    input_tokens: int = 0
    output_tokens: int = 0
    replay: list[Any] = field(default_factory=list)  # what the provider wants back during this turn


class Model(Protocol):
    async def respond(self, request: ModelRequest) -> ModelReply:
        """Raises ModelUnavailable; if it is Unanswerable, asking again will not help. The caller sets the deadline."""
        ...
