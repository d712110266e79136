"""Reading a flow's source for the templates that it names."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chat_fn import engine
from chat_fn.engine import Flow

ENGINE = Path(engine.__file__).parent


@dataclass(frozen=True)
class Use:
    template: str
    variables: set[str]
    has_facts: bool = True  # a job has none
    is_optional: bool = False


class Source:
    """The files of the flow, its steps and its jobs; and its whole package, if it has one to itself."""

    def __init__(self, flow: type[Flow[Any]]) -> None:
        classes = [base for owner in (flow, *flow.steps) for base in owner.__mro__ if _is_authored(base)]
        parts: list[Any] = [*classes, *flow.jobs]
        files = {Path(inspect.getfile(part)) for part in parts}
        files |= {sibling for file in files if file.name == "flow.py" for sibling in _package_files(file.parent)}
        files = {file for file in files if file.is_file()}  # a flow that is piped to Python has none
        self._nodes = [node for file in sorted(files) for node in ast.walk(ast.parse(file.read_bytes()))]
        self._own_names = {part.__name__ for part in parts}

    @property
    def keywords(self) -> set[str]:
        """Every name that some call passes."""
        return {node.arg for node in self._nodes if isinstance(node, ast.keyword) and node.arg}

    @property
    def strings(self) -> set[str]:
        return {node.value for node in self._nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}

    def uses(self) -> Iterator[Use]:
        for call in self._own_calls():
            variables = {keyword.arg for keyword in call.keywords if keyword.arg}
            if len(variables) < len(call.keywords):  # `**more` could hold anything
                continue
            match call:
                case ast.Call(ast.Attribute(ast.Name("turn"), "say" | "tell"), [template]):
                    yield from (Use(name, variables) for name in _literals(template))
                case ast.Call(ast.Attribute(ast.Name("job"), "say"), [template]):
                    yield from (Use(name, variables, has_facts=False) for name in _literals(template))
                case ast.Call(ast.Attribute(ast.Name("turn"), "ask"), [question]):
                    for name in _literals(question):
                        yield Use(f"ask_{name}", variables)
                        yield Use(f"suggest_{name}", variables, is_optional=True)

    def _own_calls(self) -> list[ast.Call]:
        """Where the files define other flows too, only this one's classes and jobs are surely its own."""
        nodes = self._nodes
        if any(isinstance(it, ast.ClassDef) and _is_flow(it) and it.name not in self._own_names for it in nodes):
            definitions = (it for it in nodes if isinstance(it, ast.ClassDef | ast.AsyncFunctionDef))
            nodes = [node for it in definitions if it.name in self._own_names for node in ast.walk(it)]
        return [node for node in nodes if isinstance(node, ast.Call)]


def _package_files(folder: Path) -> Iterator[Path]:
    yield from folder.glob("*.py")
    for inner in folder.glob("*/__init__.py"):
        yield from (file for file in _package_files(inner.parent) if b"Turn" in file.read_bytes())


def _is_authored(base: type) -> bool:
    # pydantic makes a class such as `Menu[str]` once, and files it under whichever module wrote it first.
    if issubclass(base, engine.Step) and base.__pydantic_generic_metadata__["origin"]:
        return False
    return issubclass(base, Flow | engine.Step) and ENGINE not in Path(inspect.getfile(base)).parents


def _is_flow(definition: ast.ClassDef) -> bool:
    assigned = (target for line in definition.body if isinstance(line, ast.Assign) for target in line.targets)
    return any(isinstance(target, ast.Name) and target.id == "steps" for target in assigned)


def _literals(expression: ast.expr) -> list[str]:
    match expression:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, one, other):
            return _literals(one) + _literals(other)
    return []
