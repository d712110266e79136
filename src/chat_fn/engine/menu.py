"""Menu: a numbered list that is fetched on arrival, and the user's pick from it."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from pydantic import Field

from chat_fn.engine.asking import Asking
from chat_fn.engine.blocks import Button, Buttons, Items
from chat_fn.engine.model import Call
from chat_fn.engine.routes import Direct, Route, direct, go
from chat_fn.engine.step import End, Services, Step
from chat_fn.engine.tools import tool
from chat_fn.engine.turn import Turn
from chat_fn.engine.wording import spelled
from chat_fn.grammar import is_retraction, one_of, position, thing_to_change, yes_or_no

Item = TypeVar("Item")

_NONE_OF_THEM = re.compile(
    r"\W*(?:sorry\W+)?(?:none|neither)(?: of \w+)?(?: works?| suits?| will do)?(?: for)?(?: me)?\W*", re.I
)
_LEAVING = re.compile(r"\W*(?:cancel|stop|quit|exit)\W*", re.I)


class Menu(Asking[Services], Generic[Item, Services]):
    """Subclass `Menu[Slot]`. A pick may come from a model, so lead it to a `Confirm` before anything is done."""

    items: list[Item] = Field(default_factory=list)
    picked: Item | None = None

    @abstractmethod
    async def choices(self, turn: Turn[Services]) -> Sequence[Item]:
        """What there is to choose from now. Each is shown as its `str`."""

    @abstractmethod
    async def chosen(self, turn: Turn[Services], item: Item) -> Route: ...

    async def when_empty(self, turn: Turn[Services]) -> Route:
        """There is nothing to choose from. By default the flow says so, and goes back one question or ends."""
        if earlier := await self.on_back(turn):
            turn.tell("menu_empty")
            return earlier
        return go(End).with_state(reply=turn.say("menu_empty"))

    async def decide(self, turn: Turn[Services]) -> Route | None:
        self.items = [*await self.choices(turn)]
        if not self.items:
            return await self.when_empty(turn)
        if not turn.is_correcting or self.picked is None:
            return None
        # An earlier answer has changed. The pick stands if it is still listed, and the user has not asked for another.
        is_repicking = self._named(turn) is not None or self._is_reopened(turn)
        return await self.chosen(turn, self.picked) if self.picked in self.items and not is_repicking else None

    async def on_crossing(self, turn: Turn[Services], message: str | None, prior: Step[Any] | None) -> str | Direct:
        if message and turn.is_correcting and not self._is_reopened(turn):
            return message
        return self.pending_question(turn)

    def is_corrected_by(self, turn: Turn[Services]) -> bool:
        return self._is_reopened(turn) or (position(turn.text) is None and self._named(turn) is not None)

    def answer_hint(self, turn: Turn[Services]) -> str:
        return turn.say("menu_hint")

    async def on_answer(self, turn: Turn[Services]) -> Route | None:
        is_refused = yes_or_no(turn.text) is False or _NONE_OF_THEM.fullmatch(turn.text)
        return await self.on_back(turn) if is_refused and self._named(turn) is None else None

    async def without_model(self, turn: Turn[Services]) -> Route:
        """This comes after the flow's reader, for which "cancel" may mean more."""
        is_leaving = not turn.is_forwarded and (_LEAVING.fullmatch(turn.text) or is_retraction(turn.text))
        return (await self.on_back(turn) if is_leaving else None) or await super().without_model(turn)

    def pending_question(self, turn: Turn[Services]) -> Direct:
        labels = dict(enumerate(map(spelled, self.items), 1))
        own_wording = f"ask_{self.step_name()}"
        return direct(
            Items([*labels.values()], numbers=[*labels]),
            turn.say(own_wording if turn.flow.prompts.has(own_wording) else "menu_question"),
            Buttons([Button(label, str(number)) for number, label in labels.items()]),
            asking=self.step_name(),
        )

    def read(self, turn: Turn[Services]) -> Call | None:
        number, named_index = position(turn.text), self._named(turn)
        if number == -1:  # "the last one"
            number = len(self.items)
        if named_index is not None and (number is None or number > len(self.items)):
            number = named_index + 1
        return None if number is None else self.choose.call(number)

    @tool
    async def choose(self, turn: Turn[Any], number: int) -> Route:
        """The user picks one from the list. Give its number."""
        if not 1 <= number <= len(self.items):
            return turn.aside(turn.say("menu_not_listed"))
        self.picked = item = self.items[number - 1]
        return await self.chosen(turn, item)

    def _named(self, turn: Turn[Services]) -> int | None:
        return one_of(turn.text, [*map(spelled, self.items)])

    def _is_reopened(self, turn: Turn[Services]) -> bool:
        """The user names what is chosen here, as "change the bike" does for `PickBike`."""
        return thing_to_change(turn.text) == self.step_name().rpartition("_")[2]
