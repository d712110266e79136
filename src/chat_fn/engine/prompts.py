"""A flow's wording: one Jinja file for each step's prompt, and `replies.toml` for what code says."""

import tomllib
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import jinja2

from chat_fn.engine.errors import FlowError
from chat_fn.engine.examples import Examples
from chat_fn.engine.wording import FILTERS

BUILT_IN = Path(__file__).with_name("built_in")


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each rendering copies these, which is slow for Jinja's own ChainMap."""
        return {**self.globals, **(d or {})}


class Prompts:
    """Looks in the flow's own folders, then at the layer's root, and last in the engine's own wording."""

    def __init__(self, folders: Sequence[Path], layer: Path, filters: Mapping[str, Callable[..., Any]]) -> None:
        self.folders = folders
        self.replies_file = next((it for folder in folders for it in folder.glob("replies.toml")), None)
        self.replies = _read_replies(self.replies_file) if self.replies_file else {}
        self._all_replies = _built_in_replies() | self.replies
        files = jinja2.FileSystemLoader([*folders, layer, BUILT_IN], encoding="utf-8-sig")
        self.loader = jinja2.ChoiceLoader([jinja2.DictLoader(self._all_replies), files])
        self.jinja = _Environment(
            loader=self.loader,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
            optimized=False,  # a sixth of the time to compile, for constants that wording seldom has
        )
        self.jinja.filters.update({**FILTERS, **filters})

    @property
    def home(self) -> Path:
        """Where a missing file belongs: the first of its folders that exists, or else beside the flow's module."""
        return next((folder for folder in self.folders if folder.is_dir()), self.folders[-1])

    @cached_property
    def examples(self) -> Examples:
        return Examples(file for folder in self.folders for file in sorted(folder.glob("examples/*.txt")))

    def has(self, name: str) -> bool:
        if name in self._all_replies or "." not in name:  # only a file's name has a suffix
            return name in self._all_replies
        try:
            self.jinja.get_template(name)
        except jinja2.TemplateNotFound:
            return False
        return True

    def render(self, name: str, variables: Mapping[str, Any]) -> str:
        try:
            return self.jinja.get_template(name).render(variables).strip()
        except jinja2.TemplateError as error:
            raise FlowError(f"{self.folders[0].name}/{name}: {type(error).__name__}: {error}") from error


def _read_replies(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(file.read_text("utf-8-sig"))
    except ValueError as error:
        raise FlowError(f"{file}: {error}") from error


@cache
def _built_in_replies() -> dict[str, Any]:
    return _read_replies(BUILT_IN / "replies.toml")
