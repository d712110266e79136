"""The base of steps in which code asks the questions."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import iscoroutinefunction
from typing import Any

from chat_fn.engine.blocks import Advice
from chat_fn.engine.routes import Direct, Route, required_route
from chat_fn.engine.step import Services, Step
from chat_fn.engine.turn import Turn
from chat_fn.grammar import is_question, is_small_talk

# Each of these must return a route. Their callers may return None, so without a check of its own a forgotten
# `return` here would go unnoticed.
DECIDING_HOOKS = ("submitted", "chosen", "when_empty", "confirmed", "declined")


class Asking(Step[Services]):
    shows_model_words = False  # a model can claim anything; with True, its words are shown as labelled advice

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for name in DECIDING_HOOKS:
            if iscoroutinefunction(hook := vars(cls).get(name)):
                setattr(cls, name, _giving_a_route(hook))

    @abstractmethod
    def pending_question(self, turn: Turn[Services]) -> Direct: ...

    def answer_hint(self, turn: Turn[Services]) -> str:
        """How to answer the question plainly, for a user who was not understood."""
        return ""

    def prompt(self, turn: Turn[Services]) -> str:
        return super().prompt(turn) or turn.say(
            "asking.md", description=turn.flow.description, question=self.pending_question(turn).message
        )

    def shares_flow_tools(self, turn: Turn[Services]) -> bool:
        return not turn.is_forwarded

    async def on_response(self, turn: Turn[Services], text: str) -> Direct:
        return turn.aside(Advice(text))

    async def without_model(self, turn: Turn[Services]) -> Route:
        if turn.is_forwarded or is_small_talk(turn.text):
            return turn.aside()
        turn.leave_unread(turn.text)
        if is_question(turn.text) and not turn.model_failure:
            return turn.aside(turn.say("cannot_answer"))
        if turn.asked is None:  # an opening remark answers no question, so it needs no apology
            return turn.aside()
        apology = turn.say("model_down" if turn.model_failure else "not_understood")
        return turn.aside(f"{apology} {self.answer_hint(turn)}".strip())


def _giving_a_route(hook: Callable[..., Awaitable[object]]) -> Callable[..., Awaitable[Route]]:
    @wraps(hook)
    async def checked(*args: Any, **kwargs: Any) -> Route:
        return required_route(await hook(*args, **kwargs), hook)

    return checked
