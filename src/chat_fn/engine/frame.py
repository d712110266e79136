"""Where one flow stands in a conversation. A subflow and a child each have a frame of their own."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Self, TypeVar, cast

from pydantic import ValidationError

from chat_fn.engine.errors import FlowError
from chat_fn.engine.flow import Flow
from chat_fn.engine.memory import History
from chat_fn.engine.state import State
from chat_fn.engine.step import Step
from shared.faults import explain

S = TypeVar("S", bound=Step[Any])

PLAIN_TEXT = "text/plain"


@dataclass
class Frame:
    flow: Flow[Any]
    state: State
    step_name: str
    has_begun: bool = False  # until then, `step_name` is the first step, which has not been entered
    steps: dict[str, Step[Any]] = field(default_factory=dict)  # those that have been entered or looked at
    histories: dict[str, History] = field(default_factory=dict)
    trail: list[str] = field(default_factory=list)  # the steps that "back" leads through, the nearest last
    instruction: str | None = None
    content_type: str = PLAIN_TEXT
    is_passing: bool = False  # the current step routed on by itself, so it is no place to go back to
    is_spent: bool = False  # the current step has done something binding, which must not be done again
    parent: Frame | None = None  # of a child step
    given: dict[str, Any] = field(default_factory=dict)  # the fields that a child step was handed

    @classmethod
    def new(cls, flow: Flow[Any], state: State | None = None) -> Self:
        if state is not None and not isinstance(state, flow.state):
            raise FlowError(f"{type(flow).__name__} takes a {flow.state.__name__}, not a {type(state).__name__}")
        try:
            own = flow.state() if state is None else state.model_copy(deep=True)
        except ValidationError as error:
            raise FlowError(f"{flow.state.__name__} needs defaults, or a caller to give: {explain(error)}") from error
        return cls(flow, own, flow.steps[0].step_name())

    @property
    def step(self) -> Step[Any]:
        step = self.steps.get(self.step_name)
        return self.state_of(self.flow.registry[self.step_name]) if step is None else step

    @property
    def is_child_step(self) -> bool:
        return self.parent is not None

    def enter(self, step: type[S], state: S | None) -> S:
        """Make a step the current one, with this state or the one that it had."""
        name = self.flow.registered(step)
        if self.has_begun and not (self.is_passing or self.is_spent):
            self.trail.append(self.step_name)
        if name in self.trail:  # the flow has come back to it, so "back" now leads to the steps before it
            del self.trail[self.trail.index(name) :]
        self.steps[name] = entered = self.state_of(step) if state is None else state
        self.step_name, self.has_begun = name, True
        self.is_passing = self.is_spent = False
        return entered

    def for_child(self, child: Step[Any]) -> Frame:
        """A child sees copies of this frame's states, and none of its history."""
        name, state = self.flow.registered(type(child)), self.state.model_copy(deep=True)
        given = child.model_dump(mode="json", include=child.model_fields_set, by_alias=True)
        return Frame(self.flow, state, name, has_begun=True, steps={name: child}, parent=self, given=given)

    def state_of(self, step: type[S]) -> S:
        """A step's state, which is its defaults until it is entered."""
        name = self.flow.registered(step)
        if name not in self.steps:
            try:
                if self.parent:
                    self.steps[name] = self.parent.state_of(step).model_copy(deep=True)
                else:
                    self.steps[name] = step.from_stored({})
            except ValidationError as error:
                raise FlowError(f"{step.__name__} needs .with_state(...): {explain(error)}") from error
        return cast(S, self.steps[name])
