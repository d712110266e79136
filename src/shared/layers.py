"""Finding the prompts and data layers, and reading the files in them."""

import os
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound=BaseModel)


class DataError(Exception):
    """A file in a layer cannot be used. The message names the file and the field."""


def layer(name: Literal["prompts", "data"]) -> Path:
    """The folder that the setting names, else Lambda's layer, else the wheel's or the checkout's copy."""
    if chosen := os.environ.get(f"FRONTDESK_{name.upper()}_DIR"):
        return Path(chosen)
    here = Path(__file__).parent
    on_lambda = [Path("/opt", name)] if os.environ.get("AWS_LAMBDA_FUNCTION_NAME") else []
    return next((path for path in [*on_lambda, here / name] if path.is_dir()), here.parents[1] / name)


def load(model: type[M], path: Path) -> M:
    try:
        return model.model_validate_json(path.read_text("utf-8-sig"))
    except (OSError, UnicodeError) as error:
        raise DataError(f"{path}: {error}") from error
    except ValidationError as error:
        faults = (": ".join([str(path), *map(str, fault["loc"]), fault["msg"]]) for fault in error.errors())
        raise DataError("\n".join(faults)) from error
