"""Compare: set offers side by side, in a table that code builds."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field

from chat_fn.engine import Call, Direct, Step, Tool, Turn, tool
from chat_fn.flows.hotel import explore, present
from chat_fn.flows.hotel.comparison import Comparison, as_text, compared
from chat_fn.flows.hotel.meaning import Comparing, Feature, Meaning, Question
from chat_fn.flows.hotel.offers import PAGE
from chat_fn.flows.hotel.services import Hotels
from chat_fn.flows.hotel.shopping import Shopping


class Compare(Shopping):
    numbers: list[int] = Field(default_factory=list)
    feature: Feature | None = None

    @property
    def is_ready(self) -> bool:
        return len(self.numbers) > 1 and self.feature is not None

    def pending(self, turn: Turn[Hotels]) -> Question:
        return "pick" if self.is_ready else "compare_feature" if len(self.numbers) > 1 else "compare_hotels"

    def tools(self, turn: Turn[Hotels]) -> Sequence[Tool[...]]:
        return [each for each in super().tools(turn) if each is not self.go_compare]

    async def on_crossing(self, turn: Turn[Hotels], message: str | None, prior: Step[Any] | None) -> Direct:
        return self._show(turn)

    async def on_exit(self, turn: Turn[Hotels]) -> None:
        self.feature = None

    def react(self, turn: Turn[Hotels], meaning: Meaning | None) -> Call | Direct | None:
        if isinstance(meaning, Comparing):
            return self.generate_comparison.call([*meaning.numbers], meaning.feature)
        return super().react(turn, meaning)

    @tool
    async def generate_comparison(
        self, turn: Turn[Hotels], hotels: list[int] | None = None, feature: Feature | None = None
    ) -> Direct:
        """Compare listed hotels, by number. null for what the guest did not say."""
        self.choose(turn, hotels, feature)
        return self._show(turn)

    def choose(self, turn: Turn[Hotels], hotels: list[int] | None, feature: Feature | None) -> None:
        """Hotels are remembered from one comparison to the next; a feature, only until it is shown."""
        self.feature = feature or (None if self.is_ready else self.feature)
        live = [offer.number for offer in turn.state(present.Present).offers]
        wanted = [*dict.fromkeys(hotels or self.numbers or (live if len(live) == 2 else ()))]
        if any(number not in live for number in wanted) or len(wanted) > PAGE:
            turn.tell("not_listed" if len(wanted) <= PAGE else "too_wide")
            wanted = []
        self.numbers = wanted

    def comparison(self, turn: Turn[Hotels]) -> Comparison | None:
        if not (self.is_ready and self.feature):
            return None
        offers = {offer.number: offer for offer in turn.state(present.Present).offers}
        check_in, _ = turn.state(explore.Explore).wishes.stay
        return compared(turn, [offers[number] for number in self.numbers], self.feature, check_in)

    def _show(self, turn: Turn[Hotels]) -> Direct:
        comparison = self.comparison(turn)
        return self.ask(turn, as_text(turn, comparison)) if comparison else self.ask(turn)
