"""A step: typed durable state, a prompt, tools, and hooks. Every kind of step is this one class."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_snake
from typing_extensions import TypeVar

from chat_fn.engine.errors import ModelUnavailable
from chat_fn.engine.memory import Memory
from chat_fn.engine.model import Call, Effort
from chat_fn.engine.routes import Direct, Go, direct
from chat_fn.engine.tools import Tool, tools_of

if TYPE_CHECKING:
    from chat_fn.engine.turn import Turn

Services = TypeVar("Services", default=None)


@dataclass(frozen=True)
class Options:
    name: str | None = None  # what sessions store: set it to the old name when you rename the class
    memory: Memory = Memory()  # noqa: RUF009 (it is frozen)
    model: str | None = None
    effort: Effort | None = None
    structured: bool = False  # the model's reply must fit the step's own fields, and fills them
    terminal: bool = False


class Step(BaseModel, Generic[Services]):
    """Fields are the step's state. Give new ones a default, so that live sessions keep theirs."""

    model_config = ConfigDict(ignored_types=(Tool,), defer_build=True)
    options: ClassVar[Options] = Options()

    @classmethod
    @cache
    def step_name(cls) -> str:
        return cls.options.name or to_snake(cls.__name__)

    def prompt(self, turn: Turn[Services]) -> str:
        """The model's instructions, rebuilt for every call from the step's file and state."""
        file = f"{self.step_name()}.md"
        return turn.say(file, **dict(self)) if turn.prompts.has(file) else ""

    def tools(self, turn: Turn[Services]) -> Sequence[Tool[...]]:
        """What the model may call now. A step that has tools also gets its flow's."""
        return tools_of(type(self))

    def read(self, turn: Turn[Services]) -> Call | Direct | None:
        """Turn a plain message into a call, or a question back, with no model; or abstain."""
        return None

    async def on_enter(self, turn: Turn[Services]) -> None:
        """Runs on arrival, with any state that was handed over."""

    async def on_exit(self, turn: Turn[Services]) -> None:
        """Runs on leaving, before the next step's `on_enter`."""

    async def decide(self, turn: Turn[Services]) -> Go[Any] | None:
        """A logic step routes on from here, with no model call."""
        return None

    async def on_crossing(
        self, turn: Turn[Services], message: str | None, prior: Step[Any] | None
    ) -> str | Direct | None:
        """Keep or replace the message that opens this step, or reply directly."""
        return message

    async def on_response(self, turn: Turn[Services], text: str) -> str | Direct | Go[Any]:
        """The model answered in words: pass them or others to the user, or route on."""
        return text

    async def without_model(self, turn: Turn[Services]) -> Direct:
        """The model was needed, and is absent, failing or not to be believed."""
        raise ModelUnavailable


class End(Step[Any]):
    """Completes the session. It says `reply`, unless the model words an instruction from `with_prompt`."""

    options = Options(terminal=True)

    reply: str = "Goodbye."

    async def on_crossing(self, turn: Turn[Any], message: str | None, prior: Step[Any] | None) -> str | Direct | None:
        return message if turn.session.instruction else direct(self.reply)

    async def without_model(self, turn: Turn[Any]) -> Direct:
        return direct(self.reply)
