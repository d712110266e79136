"""Two logic steps: they hand state along, and call no model."""

from chat_fn.engine import Go, Step, Turn, go
from chat_fn.flows.basic.favorites import Favorites


class Report(Step):
    temperatures: dict[str, int]
    warmest: str

    async def decide(self, turn: Turn) -> Go[Favorites]:
        turn.tell("weather", temperatures=self.temperatures, warmest=self.warmest)
        return go(Favorites)


class Rank(Step):
    temperatures: dict[str, int]

    async def decide(self, turn: Turn) -> Go[Report]:
        warmest = max(self.temperatures, key=self.temperatures.__getitem__)
        return go(Report).with_state(temperatures=self.temperatures, warmest=warmest)
