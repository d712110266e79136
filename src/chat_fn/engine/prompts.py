"""A flow's wording: one Jinja file for each step's prompt, and `replies.toml` for what code says."""

import inspect
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jinja2

from chat_fn.engine.errors import FlowError
from chat_fn.engine.flow import Flow


class Prompts:
    """Looks in the layer's folder for the flow, then in `prompts/` beside its module, then in the layer."""

    def __init__(self, flow: Flow[Any], layer: Path) -> None:
        self.folders = [layer / flow.name, Path(inspect.getfile(type(flow))).with_name("prompts")]
        self.replies_file = next((it for folder in self.folders for it in folder.glob("replies.toml")), None)
        try:
            self.replies = tomllib.loads(self.replies_file.read_text("utf-8-sig")) if self.replies_file else {}
        except ValueError as error:
            raise FlowError(f"{self.replies_file}: {error}") from error
        files = jinja2.FileSystemLoader([*self.folders, layer], encoding="utf-8-sig")
        self.loader = jinja2.ChoiceLoader([jinja2.DictLoader(self.replies), files])
        self.jinja = jinja2.Environment(
            loader=self.loader,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self.jinja.filters.update(flow.filters())

    def has(self, name: str) -> bool:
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
