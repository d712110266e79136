"""What one turn or job gathers, to be committed whole or not at all."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from chat_fn.engine.blocks import Part
from chat_fn.engine.errors import FlowError
from chat_fn.engine.flow import Flow
from chat_fn.engine.host import Host
from chat_fn.engine.model import ModelReply, ModelRequest
from chat_fn.engine.routes import Direct, Route
from chat_fn.engine.state import State
from chat_fn.engine.step import Step
from chat_fn.engine.store import Count, Put, Write, unstorable
from chat_fn.engine.trace import Usage

if TYPE_CHECKING:
    from chat_fn.engine.files import Document
    from chat_fn.engine.scope import Scope
    from chat_fn.engine.turn import Turn

MODEL_CALLS_AT_ONCE = 8


class Inline(Protocol):
    """What the runtime does for a turn on the spot: a child step, a child flow, or one model call."""

    async def call_model(self, turn: Turn[Any], request: ModelRequest) -> ModelReply: ...

    async def run_step(
        self, parent: Scope[Any], child: Step[Any], message: str | None, documents: Sequence[Document]
    ) -> None: ...

    async def run_flow(self, parent: Scope[Any], flow: Flow[Any], state: State, message: str | None) -> State: ...


class Fallback(NamedTuple):
    """Where a flow goes if a count that it staged is full."""

    flow: Flow[Any]
    route: Route


class Errand(NamedTuple):
    """A job that was asked for. It exists once the work is committed."""

    flow: str
    name: str
    arguments: str  # JSON
    is_awaited: bool


@dataclass
class Work:
    host: Host
    inline: Inline
    deadline: float
    usage: Usage
    token_budget: int
    # A turn that is run again gets the answers that the model gave before, where it asks the same.
    earlier_answers: list[tuple[ModelRequest, ModelReply]] = field(default_factory=list)
    answers: list[tuple[ModelRequest, ModelReply]] = field(default_factory=list)
    model_slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MODEL_CALLS_AT_ONCE))
    met_full_count: bool = False  # in the run before this one
    writes: dict[str, Write] = field(default_factory=dict)  # by key
    fallbacks: dict[str, Fallback] = field(default_factory=dict)  # by key
    errands: list[Errand] = field(default_factory=list)
    told: list[Part | Direct] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def effects(self) -> int:
        """How many things it will change besides the session."""
        return len(self.writes) + len(self.errands)

    def again(self, *, met_full_count: bool) -> Work:
        """For another run of the same turn: nothing gathered, and the same deadline and bill."""
        known = [*self.earlier_answers, *self.answers]
        return Work(
            self.host, self.inline, self.deadline, self.usage, self.token_budget, known, met_full_count=met_full_count
        )

    def branch(self) -> Work:
        """For a child: the same deadline and bill, and its own effects, which count only if it succeeds."""
        return replace(self, writes={}, fallbacks={}, errands=[], told=[], unread=[])

    def merge(self, branch: Work) -> None:
        for write in branch.writes.values():
            self.stage(write)
        self.fallbacks |= branch.fallbacks
        self.errands += branch.errands
        self.told += branch.told

    def stage(self, write: Write) -> None:
        kind = write.key.partition("#")[0]  # the rest of a key may be a secret
        if isinstance(write, Put) and (found := next(unstorable(write.data), None)):
            path, value = found
            raise FlowError(
                f"a {kind} record cannot hold the {type(value).__name__} in {path}: "
                'give it as text, or use model_dump(mode="json")'
            )
        match self.writes.get(write.key), write:
            case None, _:
                self.writes[write.key] = write
            case Count() as earlier, Count() as later:
                self.writes[write.key] = earlier + later
            case _:
                raise FlowError(f"one turn stages two writes to the same {kind} record, which only counts may do")
