"""A flow's graph, read from its return annotations, and the mistakes that it shows before any turn runs."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, get_args, get_origin

from chat_fn.engine.confirm import Confirm
from chat_fn.engine.errors import FlowError
from chat_fn.engine.flow import Flow
from chat_fn.engine.routes import Go, Stay
from chat_fn.engine.schema import type_hints
from chat_fn.engine.state import State
from chat_fn.engine.step import End, Step
from chat_fn.engine.tools import Tool, tools_of

ROUTING_HOOKS = (
    *("decide", "on_answer", "on_response", "on_return", "on_results", "without_model", "on_back", "on_unread"),
    *("submitted", "chosen", "when_empty", "confirmed", "declined", "on_resume", "on_repair", "on_enter", "on_files"),
)
ASYNC_HOOKS = (*ROUTING_HOOKS, "on_exit", "on_crossing", "choices")
PLAIN_HOOKS = (
    *("pending_question", "prompt", "tools", "shares_flow_tools", "is_corrected_by", "answer_hint", "terms"),
    *("is_ordered", "filters", "facts", "first_step", "vet", "on_reply", "view", "add_routes", "site"),
)


@dataclass(frozen=True)
class Edge:
    source: type[Step[Any]] | type[Flow[Any]]
    label: str
    target: type[Step[Any]]


def edges(flow: type[Flow[Any]]) -> Iterator[Edge]:
    owners: list[type[Step[Any]] | type[Flow[Any]]] = [*flow.steps, flow]
    for owner in owners:
        handlers = [tool.handler for tool in tools_of(owner)]
        handlers += [getattr(owner, hook) for hook in (*ROUTING_HOOKS, "first_step", "read") if hasattr(owner, hook)]
        for handler in handlers:
            goes = (route for route in _returned(handler) if get_origin(route) is Go)
            for target in (each for route in goes for each in _members(get_args(route)[0])):
                if target is not Any:
                    yield Edge(owner, handler.__name__, target)


def check_routes(flow: type[Flow[Any]]) -> None:
    if not getattr(flow, "name", None) or not getattr(flow, "steps", None):
        raise FlowError(f"{flow.__name__} needs a `name` and `steps`")
    if faults := [*_faults(flow)]:
        raise FlowError("\n".join(f"{inspect.getfile(flow)}: {fault}" for fault in faults))
    for called in flow.subflows:
        check_routes(called)


def _faults(flow: type[Flow[Any]]) -> Iterator[str]:
    named: dict[str, type] = {End.step_name(): End}
    memories = {step.options.memory.namespace: step.options.memory for step in flow.steps}
    for step in flow.steps:
        if step.on_files is not Step.on_files and not flow.takes_files:
            yield f"{step.__name__} has `on_files`, so {flow.__name__} needs `takes_files = True`"
        memory = step.options.memory
        if named.setdefault(step.step_name(), step) is not step:
            yield f"two steps are named {step.step_name()}"
        if memory.namespace and memory != memories[memory.namespace]:
            yield f"steps that share the namespace {memory.namespace} must give it the same Memory"
        if Stay in _returned(step.on_response):
            yield f"{step.__name__}.on_response cannot return Stay: return text to remain in the step"
        for hook in ASYNC_HOOKS:
            if hasattr(step, hook) and not inspect.iscoroutinefunction(getattr(step, hook)):
                yield f"{step.__name__}.{hook} must be `async def`"
        if issubclass(step, Confirm) and not isinstance(step.things, str):
            yield f'{step.__name__}.things must be one string, such as "table, dinner"'
        inherited = {name for base in step.__mro__ if _is_ours(base) for name in vars(base)}
        for name in sorted(inherited & step.model_fields.keys()):
            yield f"{step.__name__} cannot have a field `{name}`, since the engine uses that name"
        for method in sorted(step.__abstractmethods__):
            yield f"{step.__name__} needs a method `{method}`"
    for owner in (*flow.steps, flow):
        for hook in PLAIN_HOOKS:
            is_hook = any(hook in vars(base) for base in owner.__mro__ if _is_ours(base))
            if is_hook and inspect.iscoroutinefunction(getattr(owner, hook, None)):
                yield f"{owner.__name__}.{hook} must be a plain `def`, with no `async`"
    for tool in (tool for owner in (*flow.steps, flow) for tool in tools_of(owner)):
        yield from (f"{tool.handler.__qualname__} {fault}" for fault in _tool_faults(tool))
    if not (isinstance(flow.state, type) and issubclass(flow.state, State)):
        yield f"{flow.__name__}.state must be a subclass of State"
    for job in flow.jobs:
        yield from (f"the job {job.__name__} {fault}" for fault in _signature_faults(job, skip=1))
    for edge in edges(flow):
        if edge.target not in named.values():
            yield f"{edge.source.__name__}.{edge.label} leads to {edge.target.__name__}, not in `steps`"


def _is_ours(defined: object) -> bool:
    return defined.__module__.startswith("chat_fn.engine.")


def _tool_faults(tool: Tool[...]) -> Iterator[str]:
    if not tool.description:
        yield "needs a docstring, which tells the model what it is for"
    yield from _signature_faults(tool.handler, skip=2)


def _signature_faults(function: Callable[..., Any], skip: int) -> Iterator[str]:
    if not inspect.iscoroutinefunction(function):
        yield "must be `async def`"
    for name in [*inspect.signature(function).parameters][skip:]:
        if name not in function.__annotations__:
            yield f"needs a type for `{name}`"


def _returned(handler: Callable[..., Any]) -> tuple[Any, ...]:
    try:
        hints = {} if _is_ours(handler) else type_hints(handler, include_extras=False)
    except NameError as error:
        raise FlowError(f"{handler.__qualname__}: {error}") from error
    return _members(hints.get("return"))


def _members(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) not in (None, Go) else (hint,)
