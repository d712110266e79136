"""The port to a language model."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from chat_fn.engine.memory import Entry

Effort = Literal["none", "minimal", "low", "medium", "high"]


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
class ModelRequest:
    instructions: str
    history: Sequence[Entry]
    tools: Sequence[Schema] = ()
    several_calls: bool = False
    output: Schema | None = None
    model: str | None = None
    effort: Effort | None = None


@dataclass(frozen=True)
class ModelReply:
    text: str = ""
    calls: Sequence[Call] = ()
    input_tokens: int = 0
    output_tokens: int = 0
    replay: list[Any] = field(default_factory=list)  # what the provider wants back during this turn


class Model(Protocol):
    async def respond(self, request: ModelRequest) -> ModelReply:
        """Raises ModelUnavailable. The engine cancels the call at the turn's deadline."""
        ...
