"""Scenario files: a guest's turns, and what each reply must hold. docs/evaluation.md gives the format."""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from chat_fn.engine.messages import MAX_MESSAGE_CHARACTERS, Reply
from frontdesk.errors import CommandError
from shared.faults import Location, dotted, explain

DATE_STYLES: dict[str | None, Callable[[date], str]] = {
    None: date.isoformat,
    "named": lambda day: f"{day:%B} {day.day}",
    "long": lambda day: f"{day:%A, %B} {day.day}, {day.year}",
    "numeric": lambda day: f"{day.month}/{day.day}/{day.year}",
}
_BLANK = re.compile(r"<(?:today|hotel|confirmation)\b[^<>]*>", re.IGNORECASE)
_FORM = re.compile(
    r"<(?:today(?: ?(?P<days>[+-] ?\d{1,4}))?(?: (?P<style>named|long|numeric))?"
    r"|hotel (?P<hotel>\d{1,3})|confirmation)>"
)


class Unmet(Exception):
    """The conversation did not go as the scenario says."""


def _known_blanks(value: Any) -> Any:
    for blank in _BLANK.findall(json.dumps(value)):
        if not _FORM.fullmatch(blank):
            raise ValueError(f"{blank} is not <today+N>, <today+N named|long|numeric>, <hotel N> or <confirmation>")
    return value


Blanks = AfterValidator(_known_blanks)
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class _Written(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, str_min_length=1)


class Exchange(_Written):
    say: Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS), Blanks]
    step: str | None = None
    reply: Annotated[list[str], OneOrMore, Blanks] = []
    view: Annotated[dict[str, Any], Blanks] = {}
    books: str | None = None  # the number or the name of the hotel that this turn must book
    cancels: bool = False
    completed: bool = False

    def check(self, reply: Reply, fill: Callable[[str], str]) -> None:
        """Raise Unmet at the first thing that the reply lacks."""
        if self.step not in (None, reply.step):
            raise Unmet(f"step: expected {self.step}, got {reply.step}")
        if reply.completed != (self.completed or bool(self.books)):
            raise Unmet(f"the session {'ended' if reply.completed else 'did not end'}")
        for difference in _differences(self.view, reply.view, "view", fill):
            raise Unmet(difference)
        for words in map(fill, self.reply):
            if words.casefold() not in reply.message.casefold():
                raise Unmet(f'reply: expected "{words}"')


class Scenario(_Written):
    about: str | None = None
    flow: str = "hotel"
    needs_model: bool = False
    anonymous: bool = False  # the server is not told who the guest is, so it must ask
    turns: list[Exchange] = Field(min_length=1)


def fill(text: str, today: date, hotels: dict[int, str], confirmation: str | None) -> str:
    """The text with its blanks filled in."""

    def value(blank: re.Match[str]) -> str:
        if blank[0].startswith("<today"):
            return DATE_STYLES[blank["style"]](today + timedelta(int((blank["days"] or "0").replace(" ", ""))))
        if known := hotels.get(int(blank["hotel"])) if blank["hotel"] else confirmation:
            return known
        raise Unmet(f"there is no {blank[0]} yet")

    return _FORM.sub(value, text)


def _differences(expected: Any, actual: Any, path: str, fill: Callable[[str], str]) -> Iterator[str]:
    """Objects need only the keys given. Lists need the same items, in any order."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        for key, value in expected.items():
            if key in actual:
                yield from _differences(value, actual[key], f"{path}.{key}", fill)
            else:
                yield f"{path}.{key}: there is no such field among {', '.join(actual)}"
        return
    if isinstance(expected, list) and isinstance(actual, list):
        left = [*actual]
        for wanted in expected:
            with suppress(StopIteration):
                left.remove(next(it for it in left if not any(_differences(wanted, it, path, fill))))
        if not left and len(expected) == len(actual):
            return
    elif isinstance(expected, str) and _spells(expected := fill(expected), actual):
        return
    wanted = expected if isinstance(expected, str) else json.dumps(expected)
    yield f"{path}: expected {wanted}, got {json.dumps(actual)[:200]}"


def _spells(text: str, value: Any) -> bool:
    """A scenario holds only text, so the value that came back says how to read it."""
    with suppress(yaml.YAMLError, ValueError):
        return bool(value == (text if isinstance(value, str) else yaml.safe_load(text)))
    return False


class _TextLoader(yaml.BaseLoader):
    """Leaves yes, no and 8 as text, and refuses a repeated key, which is usually a turn missing its dash."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping, seen = super().construct_mapping(node, deep), set()
        for key, _ in node.value:
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"{key.value} is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return mapping


def load(paths: Sequence[Path]) -> dict[str, Scenario]:
    """The scenarios in these files and folders, by file name."""
    return {str(file): _read(file) for path in paths for file in _files(path)}


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [it for it in path.rglob("[!.]*") if it.suffix.lower() in (".yaml", ".yml")]
    if not files:
        raise CommandError(f"{path}: this folder has no .yaml files")
    return sorted(files)


def _read(file: Path) -> Scenario:
    try:
        document = yaml.load(file.read_bytes(), _TextLoader)
        if not isinstance(document, dict):
            raise CommandError(f"{file}: a scenario is a mapping that has `turns`")
        return Scenario.model_validate(document)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise CommandError(f"{file}: line {line}: {error.problem}") from error
    except yaml.YAMLError as error:
        raise CommandError(f"{file}: this is not UTF-8 text") from error
    except ValidationError as error:
        raise CommandError(f"{file}: {explain(error, _place)}") from error


def _place(location: Location) -> str:
    match location:
        case ("turns", int(index), *fields):
            return ", ".join([f"turn {index + 1}", *map(str, fields[:1])])
    return dotted(location)
