"""Finding the prompts and data layers, and reading the files in them."""

import json
import os
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from shared.faults import Location, describe

M = TypeVar("M", bound=BaseModel)

FAULTS_SHOWN = 20


class DataError(Exception):
    """A file in a layer cannot be used. The message names the file and the field."""

    @classmethod
    def of(cls, path: Path, faults: list[str]) -> Self:
        more = [f"and {len(faults) - FAULTS_SHOWN} more"] if len(faults) > FAULTS_SHOWN else []
        return cls("\n".join(f"{path}: {fault}" for fault in faults[:FAULTS_SHOWN] + more))


def layer(name: Literal["prompts", "data"]) -> Path:
    """The folder that the setting names, else Lambda's layer, else a brand's ./data, else the shipped copy."""
    if chosen := os.environ.get(f"FRONTDESK_{name.upper()}_DIR"):
        return Path(chosen)
    if os.environ.get("AWS_LAMBDA_FUNCTION_NAME") and Path("/opt", name).is_dir():
        return Path("/opt", name)
    if name == "data" and Path("data/brand.json").is_file():
        return Path("data").absolute()
    here = Path(__file__).parent
    in_wheel, in_checkout = here / name, here.parents[1] / name
    return in_wheel if in_wheel.is_dir() else in_checkout


def load(model: type[M], path: Path) -> M:
    try:
        text = path.read_text("utf-8-sig")
        document = json.loads(text, parse_float=Decimal, object_pairs_hook=_without_repeats)
    except UnicodeError as error:
        raise DataError(f"{path}: is not UTF-8 text; save it as UTF-8 ({error})") from error
    except json.JSONDecodeError as error:
        raise DataError(f"{path}: line {error.lineno}, column {error.colno}: bad JSON: {error.msg}") from error
    except (OSError, ValueError, ArithmeticError, RecursionError) as error:
        raise DataError(f"{path}: {error}") from error
    try:
        return model.model_validate(document)
    except ValidationError as error:
        raise DataError.of(path, [_describe(fault, document) for fault in error.errors()]) from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON parsers keep the last of two equal keys, which would hide a slip in a price."""
    entry = {key.strip(): value for key, value in pairs}
    if len(entry) < len(pairs):
        [(key, _)] = Counter(key.strip() for key, _ in pairs).most_common(1)
        raise ValueError(f"{_label(entry, 'one object')}: {key}: is given twice")
    return entry


def _describe(fault: ErrorDetails, document: Any) -> str:
    """A data file holds no secrets, so the text that was refused is shown too."""
    got = f" (got {fault['input']!r:.80})" if isinstance(fault["input"], str) else ""
    return describe(fault, lambda location: _place(location, document)) + got


def _place(location: Location, document: Any) -> str:
    """An operator knows an entry by its id, or else counts from 1."""
    where: list[Any] = [*location]
    if where and isinstance(document, list):
        where[0] = _label(document[where[0]], f"entry {where[0] + 1}")
    elif len(where) > 1 and isinstance(where[1], int):
        where[1] = f"entry {where[1] + 1}"
    return ": ".join(map(str, where))


def _label(entry: Any, otherwise: str) -> str:
    name = entry.get("id") if isinstance(entry, dict) else None
    return name[:80] if isinstance(name, str) and name.strip() and name.isprintable() else otherwise
