"""Finding mistakes in flows and their wording before a user does."""

import tomllib
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any, NamedTuple

import jinja2
from jinja2 import meta, nodes
from pydantic import BaseModel

from chat_fn.engine import Flow, FlowError, Form, Menu, Step, Turn
from chat_fn.engine.frame import Frame
from chat_fn.engine.prompts import BUILT_IN, Prompts
from chat_fn.engine.runtime.checks import check_routes
from chat_fn.engine.runtime.conversations import Conversations
from chat_fn.engine.runtime.worker import with_subflows
from chat_fn.engine.tools import tools_of
from chat_fn.engine.wording import FILTERS
from frontdesk.template_uses import Source, Use

Facts = Mapping[str, Any] | None  # None where they cannot be had before a turn, so that any variable may be one


def check_flows(conversations: Conversations) -> None:
    for flow in conversations.flows:
        check_routes(type(flow))
        Frame.new(flow)  # a subflow's state may have required fields, but nobody gives this one's
    flows = [*with_subflows(conversations.flows)]
    facts = {flow: _facts(conversations, flow) for flow in flows}
    sources = {flow: Source(type(flow)) for flow in flows}
    faults: list[str] = []
    uses = {flow: [*_engine_uses(flow), *sources[flow].uses()] for flow in flows}
    for flow in flows:
        faults += _step_faults(flow)
        list(flow.prompts.examples)  # a line that is badly marked raises
        for use in uses[flow]:
            if not use.is_optional or flow.prompts.has(use.template):
                faults += _template_faults(
                    flow.prompts, use.template, facts[flow] if use.has_facts else {}, use.variables
                )
        # A reply that is chosen at run time can only be held to what some flow that shares its file could give it.
        sharers = [other for other in flows if other.prompts.replies_file == flow.prompts.replies_file]
        anywhere = {name for other in sharers for name in (*sources[other].keywords, *(facts[other] or ()))}
        anywhere |= {field for other in sharers for step in other.steps for field in step.model_fields}
        known = None if any(facts[other] is None for other in sharers) else facts[flow]
        for name in (*flow.prompts.replies, *flow.replies):
            faults += _template_faults(flow.prompts, name, known, anywhere | _built_in_variables().get(name, set()))
        optional = {use.template for other in sharers for use in uses[other] if use.is_optional}
        named = {use.template for other in sharers for use in uses[other]}
        named |= {text for other in sharers for text in (*sources[other].strings, *other.replies)}
        faults += _misspelt_replies(flow.prompts, named, optional)
    if faults:
        raise FlowError("\n".join(dict.fromkeys(faults)))


def _facts(conversations: Conversations, flow: Flow[Any]) -> Facts:
    try:
        return flow.facts(Turn(conversations.new_work(0), [Frame.new(flow, flow.state.model_construct())]))
    except AttributeError:
        if flow in conversations.flows:
            raise
        return None  # a subflow's facts may read the fields that its caller gives


def _step_faults(flow: Flow[Any]) -> Iterator[str]:
    for name, step in flow.registry.items():
        if _needs_prompt(step) and not _has_own_prompt(flow, name):
            yield f"{flow.prompts.home / name}.md: missing, and {step.__name__} needs a prompt"
    for tool in (tool for owner in (*flow.steps, type(flow)) for tool in tools_of(owner)):
        flow.schema(tool)


def _misspelt_replies(prompts: Prompts, named: set[str], optional: set[str]) -> Iterator[str]:
    """A key that nothing names may be put together at run time, so it is a fault only if it is nearly a known one."""
    unfilled = {*optional, *_built_in_variables()} - prompts.replies.keys()
    for name in sorted(prompts.replies.keys() - named):
        for meant in get_close_matches(name, unfilled, n=1, cutoff=0.85):
            yield f"{prompts.replies_file}: {name}: never used. Rename it {meant}, or list it in the flow's `replies`"


def _engine_uses(flow: Flow[Any]) -> Iterator[Use]:
    """The flow's templates that the engine renders, with the variables that it gives them."""
    built_in = _built_in_variables()
    for name, variables in built_in.items():
        if name in flow.prompts.replies or "." in name:
            yield Use(name, variables)
    for name, step in flow.registry.items():
        if _has_own_prompt(flow, name):
            yield Use(f"{name}.md", built_in["filling.md"] if step.prompt is Form.prompt else {*step.model_fields})
        if step.pending_question is Form.pending_question:
            yield from (Use(f"ask_{field}", set(), is_optional=True) for field in step.model_fields)
        if step.pending_question is Menu.pending_question:
            yield Use(f"ask_{name}", set(), is_optional=True)


@cache
def _built_in_variables() -> dict[str, set[str]]:
    """What the engine gives each of its templates, and so any that a flow puts in its place."""
    texts = tomllib.loads((BUILT_IN / "replies.toml").read_text("utf-8"))
    texts |= {file.name: file.read_text("utf-8") for file in BUILT_IN.glob("*.md")}
    jinja = jinja2.Environment()
    jinja.filters.update(FILTERS)
    return {name: meta.find_undeclared_variables(jinja.parse(text)) for name, text in texts.items()}


def _has_own_prompt(flow: Flow[Any], step_name: str) -> bool:
    return any(path.stem == step_name for folder in flow.prompts.folders for path in folder.glob("*.md"))


def _needs_prompt(step: type[Step[Any]]) -> bool:
    return step.prompt is Step.prompt and step.decide is Step.decide and not step.options.terminal


def _template_faults(prompts: Prompts, name: str, facts: Facts, given: set[str]) -> Iterator[str]:
    replies = prompts.replies_file or prompts.home / "replies.toml"
    where = str(prompts.home / name) if "." in name else f"{replies}: {name}"
    try:
        source, file, _ = prompts.loader.get_source(prompts.jinja, name)
        where = file or where
        template = _parsed(prompts.jinja, source)
    except jinja2.TemplateNotFound:
        yield f"{where}: missing"
    except jinja2.TemplateSyntaxError as error:
        yield f"{where}: line {error.lineno}: {error.message}"
    except (UnicodeError, TypeError) as error:
        yield f"{where}: not text: {error}"
    else:
        for used in template.filters:  # inside an `if`, Jinja itself would not look until it got there
            if used.name not in prompts.jinja.filters:
                yield f"{where}: line {used.lineno}: No filter named {used.name!r}."
        if facts is not None:
            yield from (f"{where}: no variable `{it}`" for it in sorted(template.needed - {*facts, *given}))
            yield from (f"{where}: no field `{it}`" for it in _unknown_fields(template.attributes, facts))
        for included in template.included:
            yield from _template_faults(prompts, included, facts, given | template.bound)


class _Template(NamedTuple):
    needed: set[str]  # the variables that it must be given
    bound: set[str]  # those that it sets itself
    included: list[str]
    filters: list[nodes.Filter]
    attributes: list[nodes.Getattr]


@lru_cache(maxsize=1_000)
def _parsed(jinja: jinja2.Environment, source: str) -> _Template:
    """A template is checked for each of its uses, and reading it is most of the work."""
    tree = jinja.parse(source)
    parts = [*tree.find_all((nodes.Name, nodes.Filter, nodes.Getattr))]
    return _Template(
        needed=meta.find_undeclared_variables(tree),
        bound={it.name for it in parts if isinstance(it, nodes.Name) and it.ctx == "store"},
        included=[*filter(None, meta.find_referenced_templates(tree))],
        filters=[it for it in parts if isinstance(it, nodes.Filter)],
        attributes=[it for it in parts if isinstance(it, nodes.Getattr)],
    )


def _unknown_fields(attributes: list[nodes.Getattr], facts: Mapping[str, Any]) -> Iterator[str]:
    def value(node: nodes.Node) -> object:
        if isinstance(node, nodes.Getattr):
            return getattr(value(node.node), node.attr, None)
        return facts.get(node.name) if isinstance(node, nodes.Name) else None

    for node in attributes:
        if isinstance(owner := value(node.node), BaseModel) and not hasattr(owner, node.attr):
            yield node.attr
