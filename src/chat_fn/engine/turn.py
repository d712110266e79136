"""One message being answered: what tools and hooks may see and change."""

from __future__ import annotations

import time
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from pydantic import ValidationError

from chat_fn.engine import loop
from chat_fn.engine.errors import FlowError
from chat_fn.engine.flow import Flow
from chat_fn.engine.memory import History
from chat_fn.engine.model import Model
from chat_fn.engine.prompts import Prompts
from chat_fn.engine.schema import compact, explain
from chat_fn.engine.session import Session
from chat_fn.engine.step import Services, Step
from chat_fn.engine.store import Write
from chat_fn.engine.trace import Event, EventKind, current_trace

S = TypeVar("S", bound=Step[Any])


@dataclass
class Turn(Generic[Services]):
    flow: Flow[Services]
    prompts: Prompts
    session: Session
    text: str = ""  # the user's own words, whatever is forwarded between steps
    model: Model | None = None
    readers: bool = True
    deadline: float = 0

    def __post_init__(self) -> None:
        self.services = self.flow.services
        self.context = self.session.context
        self.owner = self.session.owner
        self.asked = self.session.reply.asking  # what the reply that the user is answering was `asking`
        self.trace = current_trace()
        self.writes: list[Write] = []
        self.told: list[str] = []
        self.states: dict[str, Step[Any]] = {}
        for name, stored in self.session.states.items():
            try:
                self.states[name] = _restored(self.flow.registry[name], stored)
            except (KeyError, ValidationError):  # a deploy removed or reshaped the step: it starts afresh
                self.trace.failures["state"] = name
        self.is_opening = self.session.step not in self.states
        self.step = self.state(self.flow.steps[0]) if self.is_opening else self.states[self.session.step]

    @property
    def history(self) -> History:
        namespace = self.step.options.memory.namespace or self.step.step_name()
        return self.session.histories.get(namespace) or self.session.histories.setdefault(namespace, History())

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    def state(self, step: type[S]) -> S:
        """A step's state, which is its defaults until it is entered."""
        name = self.registered(step)
        if name not in self.states:
            try:
                self.states[name] = _restored(step, {})
            except ValidationError as error:
                raise FlowError(f"{step.__name__} needs .with_state(...): {explain(error)}") from error
        return cast(S, self.states[name])

    def forget(self, *steps: type[Step[Any]]) -> None:
        """Drop these steps' state. The current step keeps its own until it is left."""
        for step in steps:
            self.states.pop(self.registered(step), None)

    def registered(self, step: type[Step[Any]]) -> str:
        if self.flow.registry.get(step.step_name()) is not step:
            raise FlowError(f"{step.__name__} is not in {type(self.flow).__name__}.steps")
        return step.step_name()

    def say(self, template: str, /, **variables: Any) -> str:
        """Render a prompt file or an entry of `replies.toml`."""
        return self.prompts.render(template, {**self.flow.facts(self), **variables})

    def tell(self, template: str, /, **variables: Any) -> None:
        """Say this ahead of the turn's reply, whichever step gives it."""
        self.told.append(self.say(template, **variables))

    def stage(self, *writes: Write) -> None:
        """Commit these with the session, or not at all. If one conflicts, the turn is run again."""
        self.writes.extend(writes)

    async def run(self, child: type[S]) -> S:
        """Run a step inline on the user's message, with a fresh state and history, and return its state."""
        parent = self.step
        self.forget(child)
        self.step = step = self.state(child)
        try:
            await loop.nest(self)
            return step
        finally:
            self.step = parent
            self.session.histories.pop(child.step_name(), None)
            self.forget(child)

    def stored_states(self) -> dict[str, Any]:
        """Every step's state as JSON, once it is sure to load again."""
        self.states[self.step.step_name()] = self.step
        stored = {name: compact(state) for name, state in self.states.items()}
        for name, state in self.states.items():
            try:
                if stored[name] != self.session.states.get(name):
                    _restored(type(state), stored[name])
            except ValidationError as error:
                raise FlowError(f"{type(state).__name__}'s state is not valid: {explain(error)}") from error
        return stored

    def note(self, kind: EventKind, **detail: Any) -> None:
        self.trace.events.append(Event(kind, self.step.step_name(), detail))


def _restored(step: type[S], stored: dict[str, Any]) -> S:
    is_unfilled = step.options.structured and not stored
    return step.model_construct() if is_unfilled else step.model_validate(stored, by_name=True)
