"""Where a turn goes next: to another step, back to the model, or out to the user."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, Self, cast

from typing_extensions import ParamSpec, TypeVar

if TYPE_CHECKING:
    from chat_fn.engine.step import Step

Target = TypeVar("Target", bound="Step[Any]", covariant=True)
Fields = ParamSpec("Fields", default=...)


@dataclass(frozen=True)
class Go(Generic[Target, Fields]):
    step: type[Target]
    state: Target | None = None
    message: str | None = None
    prompt: str | None = None
    content_type: str | None = None

    def with_state(self, *args: Fields.args, **fields: Fields.kwargs) -> Self:
        """Replace the step's state. Without this, it keeps the state that it had."""
        return replace(self, state=self.step(*args, **fields))

    def with_message(self, message: str) -> Self:
        """Have the step answer this message, as if the user had sent it there."""
        return replace(self, message=message)

    def with_prompt(self, instruction: str) -> Self:
        """Add an instruction to the step's next model call."""
        return replace(self, prompt=instruction)

    def with_content_type(self, content_type: str) -> Self:
        """Label the step's replies. A terminal step after it inherits the label."""
        return replace(self, content_type=content_type)


@dataclass(frozen=True)
class Stay:
    feedback: str = ""


@dataclass(frozen=True)
class Direct:
    text: str
    suggestions: Sequence[str] = ()
    asking: str | None = None
    handoff: bool = False


Route = Go[Any] | Stay | Direct


def go(step: Callable[Fields, Target]) -> Go[Target, Fields]:
    """Continue in that step, within this turn."""
    return Go(cast("type[Target]", step))


def stay(feedback: str) -> Stay:
    """Remain here. The model reads the feedback and answers."""
    return Stay(feedback)


def direct(text: str, *, suggestions: Sequence[str] = (), asking: str | None = None) -> Direct:
    """End the turn with exactly this reply. The next turn finds `asking` in `turn.asked`."""
    return Direct(text, suggestions, asking)
