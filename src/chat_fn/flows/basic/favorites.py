"""Favorites: a step with no tools, driven by what the model says."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, StringConstraints

from chat_fn.engine import Go, Step, Turn, go, parse_json
from chat_fn.flows.basic.name import Name
from shared.wire import Wire

AnyCase = BeforeValidator(lambda value: str(value).strip().lower())


class Answers(Wire):
    favorite_color: Annotated[Literal["red", "blue", "white"], AnyCase]
    favorite_movie: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    favorite_season: Annotated[Literal["spring", "summer", "autumn", "fall", "winter"], AnyCase]


class Favorites(Step):
    answers: Answers | None = None

    async def on_crossing(self, turn: Turn, message: str | None, prior: Step[Any] | None) -> str:
        return turn.say("open_favorites")

    async def on_response(self, turn: Turn, text: str) -> Go[Name] | str:
        self.answers = parse_json(text, Answers)
        return go(Name).with_prompt(turn.say("open_name")) if self.answers else text
