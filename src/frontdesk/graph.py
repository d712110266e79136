"""A flow's graph as Mermaid."""

from collections import defaultdict
from typing import Any

from chat_fn.engine import Asking, Flow, Step
from chat_fn.engine.runtime.checks import edges


def mermaid(flow: type[Flow[Any]]) -> str:
    labels: dict[tuple[str, str], list[str]] = defaultdict(list)
    for edge in (edge for edge in edges(flow) if edge.source is not edge.target):
        labels["any" if edge.source is flow else edge.source.__name__, edge.target.__name__].append(edge.label)
    lines = ["flowchart TD", f"  start(( )) --> {flow.steps[0].__name__}"]
    lines += [f"  {step.__name__}{_shape(step)}" for step in flow.steps if _shape(step)]
    if any(source == "any" for source, _ in labels):
        lines.append("  any([any step])")
    for (source, target), names in labels.items():
        lines.append(f'  {source} {"-.->" if source == "any" else "-->"}|"{", ".join(names)}"| {target}')
    return "\n".join(lines)


def _shape(step: type[Step[Any]]) -> str:
    if step.decide is not Step.decide and not issubclass(step, Asking):
        return f"{{{{{step.__name__}}}}}"
    return f"[[{step.__name__}]]" if step.options.structured else ""
