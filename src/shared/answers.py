"""`data/answers.json`: the operator's own answers to guests' questions. The file is optional."""

from collections.abc import Collection
from pathlib import Path

from pydantic import Field, RootModel

from shared.layers import DataError, load
from shared.text import Text
from shared.wire import Strict


class Answer(Strict):
    questions: list[Text] = Field(min_length=1)  # ways to ask it
    answer: Text
    hotels: list[Text] = Field(default_factory=list)  # the ids of those that it is true of; with none, of all
    sample_of: Text | None = None  # the name of the brand that it was invented for

    def is_true_of(self, brand_name: str) -> bool:
        return self.sample_of in (None, brand_name)


class Answers(RootModel[list[Answer]], defer_build=True):
    pass


def load_answers(data: Path) -> list[Answer]:
    path = data / "answers.json"
    return load(Answers, path).root if path.exists() else []


def check_answers(data: Path, hotel_ids: Collection[str]) -> None:
    """Raise for a faulty file, or for an answer that no guest could get since its hotel does not exist."""
    faults = [
        f"entry {number}: hotels: no hotel in hotels.json has the id {hotel_id!r}"
        for number, answer in enumerate(load_answers(data), 1)
        for hotel_id in answer.hotels
        if hotel_id not in hotel_ids
    ]
    if faults:
        raise DataError.of(data / "answers.json", faults)
