"""The one place where calls, a reader's or the model's, are validated and run."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from chat_fn.engine.memory import Acted, Result
from chat_fn.engine.model import Call
from chat_fn.engine.routes import Go, Route, Stay, required_route
from chat_fn.engine.schema import compact
from chat_fn.engine.tools import Tool, tools_of
from chat_fn.engine.turn import Turn
from shared.faults import explain


def available_tools(turn: Turn[Any]) -> dict[str, tuple[Tool[...], object]]:
    """Each tool that may be called now, with the step or flow that it is a method of."""
    tools: dict[str, tuple[Tool[...], object]] = {tool.name: (tool, turn.step) for tool in turn.step.tools(turn)}
    if not turn.frame.is_child_step and turn.step.shares_flow_tools(turn):
        for shared in tools_of(type(turn.flow)):
            tools.setdefault(shared.name, (shared, turn.flow))
    return tools


async def dispatch(turn: Turn[Any], calls: Sequence[Call], replay: Sequence[Any] = ()) -> Route:
    """Run calls in order until one leaves the step or replies. Every call gets a result."""
    tools = available_tools(turn)
    history = turn.history  # a tool may start the conversation over
    results: dict[int, Result] = {}
    valid: dict[int, BaseModel] = {}
    for index, call in enumerate(calls):
        try:
            model = tools[call.name][0].arguments
            valid[index] = model.model_validate_json(
                call.arguments or "{}", context={"services": turn.services}, extra="forbid", by_name=True
            )
        except KeyError:
            results[index] = Result(call.name, "{}", f"No such tool. Tools: {', '.join(tools) or 'none'}.")
        except ValidationError as error:  # the arguments are not kept: a server may refuse to be shown them
            results[index] = Result(call.name, "{}", f"Invalid arguments, nothing was done: {explain(error)}")

    route: Route = Stay()
    for index in valid:
        if index in results:
            continue
        tool, owner = tools[calls[index].name]
        batch = [each for each in valid if calls[each].name == tool.name] if tool.batch else [index]
        if isinstance(route, Stay):
            route = required_route(await tool.run(owner, turn, [valid[each] for each in batch]), tool.handler)
            turn.is_forwarded |= owner is turn.flow and isinstance(route, Go) and route.message == turn.text
            output = route.feedback if isinstance(route, Stay) else "Done."
        else:
            output = "Not run: an earlier call ended this step's turn."
        for each in batch:
            results[each] = Result(tool.name, to_json(compact(valid[each])).decode(), output)

    for index, call in enumerate(calls):
        turn.note("call", name=call.name, arguments=call.arguments, result=results[index].output)
    history.entries.append(Acted(results=[results[index] for index in sorted(results)], replay=[*replay]))
    return route
