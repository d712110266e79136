"""A data folder's next files, which take the place of those there only once all of them are sound."""

import filecmp
import itertools
import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from chat_fn.engine.wording import series
from frontdesk.errors import CommandError
from shared.layers import DataError

REPLACED = ".replaced"  # in the data folder, with a numbered folder for each import


class Draft:
    def __init__(self, data: Path, folder: Path) -> None:
        self.data, self.folder = data, folder
        self._written: list[str] = []

    def write(self, name: str, document: object, levels: int = 1) -> None:
        """The first `levels` of the document have a line for each entry, so that a diff shows what changed."""
        (self.folder / name).write_text(_json(document, levels) + "\n", "utf-8")
        self._written.append(name)

    def commit(self) -> list[str]:
        """Gives a line that says where the earlier files are kept, if any has changed."""
        earlier = [file for name in self._written if (file := self.data / name).exists()]
        changed = [file for file in earlier if not filecmp.cmp(file, self.folder / file.name, shallow=False)]
        report = [self._keep(changed)] if changed else []
        for name in self._written:
            (self.folder / name).replace(self.data / name)
        return report

    def _keep(self, files: list[Path]) -> str:
        folders = (self.data / REPLACED / str(number) for number in itertools.count(1))
        (kept := next(it for it in folders if not it.exists())).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, kept / file.name)
        return f"Kept the earlier {series(file.name for file in files)} in {kept}."


@contextmanager
def drafting(data: Path) -> Iterator[Draft]:
    """The draft starts as a copy of the folder's files. It is inside the folder, so that a commit only renames."""
    try:
        with TemporaryDirectory(prefix=".import-", dir=data) as name:
            for file in data.glob("*.json"):
                shutil.copyfile(file, Path(name, file.name))
            try:
                yield Draft(data, Path(name))
            except (CommandError, DataError) as error:
                raise CommandError(str(error).replace(name, str(data))) from error
    except OSError as error:
        raise CommandError(f"Cannot write to {data}: {error.strerror or error}") from error


def _plain(value: date | Decimal) -> str | float:
    """An amount is a JSON number, unless that would lose a digit."""
    if isinstance(value, date) or Decimal(repr(float(value))) != value:
        return str(value)
    return float(value) if value % 1 else int(value)


_on_one_line = json.JSONEncoder(ensure_ascii=False, default=_plain).encode


def _json(value: object, levels: int, indent: str = "\n") -> str:
    inner = indent + "  "
    if levels and value and isinstance(value, dict):
        entries = (f"{inner}{_on_one_line(key)}: {_json(it, levels - 1, inner)}" for key, it in value.items())
        return "{" + ",".join(entries) + indent + "}"
    if levels and value and isinstance(value, list):
        return "[" + ",".join(inner + _json(it, levels - 1, inner) for it in value) + indent + "]"
    return _on_one_line(value)
