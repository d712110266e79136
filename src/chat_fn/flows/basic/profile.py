"""Profile: gather the other steps' state into the closing reply."""

from pydantic_core import to_json

from chat_fn.engine import End, Go, Step, Turn, go


class Profile(Step):
    async def decide(self, turn: Turn) -> Go[End]:
        return go(End).with_state(reply=to_json(turn.flow.view(turn)).decode())
