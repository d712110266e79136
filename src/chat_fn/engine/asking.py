"""Calling the model within the turn's limits: to act in a step, or to summarise a history."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from chat_fn.engine.dispatch import available_tools
from chat_fn.engine.errors import FlowError, ModelUnavailable
from chat_fn.engine.memory import History, Said, overflow
from chat_fn.engine.model import ModelReply, ModelRequest, Schema
from chat_fn.engine.schema import strict_schema
from chat_fn.engine.trace import timed

if TYPE_CHECKING:
    from chat_fn.engine.turn import Turn

MAX_MODEL_CALLS = 6
MAX_SUMMARY_BYTES = 4_000


def request_for(turn: Turn[Any]) -> ModelRequest:
    """What the model needs to act in the current step."""
    if turn.model is None:  # spare a guided turn the work
        raise ModelUnavailable
    step, options = turn.step, turn.step.options
    instructions = "\n\n".join(filter(None, [step.prompt(turn), turn.session.instruction]))
    if not instructions:
        raise FlowError(f"{type(step).__name__} has no prompt: add {turn.flow.name}/{step.step_name()}.md")
    tools = [tool for tool, _ in available_tools(turn).values()]
    output = Schema(step.step_name(), "", strict_schema(type(step), turn.services)) if options.structured else None
    return ModelRequest(
        instructions,
        turn.history.recall(),
        tools=[turn.flow.schema(tool) for tool in tools],
        several_calls=any(tool.batch for tool in tools),
        output=output,
        model=options.model or turn.flow.model,
        effort=options.effort,
    )


async def ask(turn: Turn[Any], request: ModelRequest) -> ModelReply:
    usage = turn.trace.usage
    if turn.model is None or usage.model_calls >= MAX_MODEL_CALLS:
        raise ModelUnavailable
    try:
        with timed("model"):
            async with asyncio.timeout(turn.seconds_left):
                reply = await turn.model.respond(request)
    except TimeoutError as error:
        raise ModelUnavailable from error
    usage.model_calls += 1
    usage.input_tokens += reply.input_tokens
    usage.output_tokens += reply.output_tokens
    turn.note("model", request=request, reply=reply)
    return reply


async def bound_histories(turn: Turn[Any]) -> None:
    """Bring every history within its bytes."""
    memories = {step.options.memory.namespace or name: step.options.memory for name, step in turn.flow.registry.items()}
    turn.session.histories = {name: it for name, it in turn.session.histories.items() if name in memories}
    for namespace, history in turn.session.histories.items():
        memory = memories[namespace]
        if memory.summarise_after and overflow(history.entries, memory.summarise_after):
            with suppress(ModelUnavailable):
                await fold(turn, history, overflow(history.entries, memory.summarise_after // 2))
        excess = overflow(history.entries, memory.max_bytes)
        if excess and memory.summarise_after:
            raise ModelUnavailable
        del history.entries[:excess]


async def fold(turn: Turn[Any], history: History, count: int) -> None:
    """Replace the oldest entries with a summary, only once there is one."""
    old = to_json({"summary": history.summary, "messages": [it.model_dump() for it in history.entries[:count]]})
    request = ModelRequest(turn.say("summary.md"), [Said(role="user", text=old.decode())], model=turn.flow.model)
    summary = (await ask(turn, request)).text.strip()
    if 0 < len(summary.encode()) <= MAX_SUMMARY_BYTES:
        history.summary = summary
        del history.entries[:count]
