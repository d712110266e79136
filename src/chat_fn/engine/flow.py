"""A flow: its steps, and what they all share."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, cast

from chat_fn.engine.model import Call, Schema
from chat_fn.engine.routes import Direct
from chat_fn.engine.schema import strict_schema
from chat_fn.engine.step import End, Services, Step
from chat_fn.engine.tools import Tool

if TYPE_CHECKING:
    from chat_fn.engine.turn import Turn


class Flow(Generic[Services]):
    """A subclass sets `name` and `steps`. Its tools are offered in every step that has tools of its own."""

    name: ClassVar[str]
    steps: ClassVar[Sequence[type[Step[Any]]]]  # a session starts in the first
    model: ClassVar[str | None] = None
    replies: ClassVar[Sequence[str]] = ()  # those picked at run time, so that `frontdesk check` knows of them

    def __init__(self, services: Services | None = None) -> None:
        self.services = cast(Services, services)
        steps: list[type[Step[Any]]] = [*self.steps, End]
        self.registry = {step.step_name(): step for step in steps}
        self._schemas: dict[Tool[...], Schema] = {}

    def schema(self, tool: Tool[...]) -> Schema:
        if tool not in self._schemas:
            needed = [name for name, field in tool.arguments.model_fields.items() if field.is_required()]
            json = strict_schema(tool.arguments, self.services)
            self._schemas[tool] = Schema(tool.name, tool.description, json, needed)
        return self._schemas[tool]

    def filters(self) -> Mapping[str, Callable[..., Any]]:
        """Jinja filters for this flow's prompts and replies."""
        return {}

    def facts(self, turn: Turn[Services]) -> Mapping[str, Any]:
        """Variables for every prompt and reply."""
        return {}

    def read(self, turn: Turn[Services]) -> Call | Direct | None:
        """The reader for messages that a step's own reader leaves."""
        return None

    def vet(self, turn: Turn[Services], text: str) -> bool:
        """May the model's words be used? If not, the step goes on as it would without a model."""
        return True

    def on_reply(self, turn: Turn[Services], reply: Direct) -> Direct:
        """The last look at every reply."""
        return reply

    def view(self, turn: Turn[Services]) -> dict[str, Any]:
        """JSON for a client to render. It is derived from state, and never stored."""
        return {}
