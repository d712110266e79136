"""Calling the model, within the limits of the turn and of its session."""

import asyncio
from dataclasses import replace
from typing import Any

from chat_fn.engine.allowance import ABANDONED_TOKENS
from chat_fn.engine.errors import FlowError, ModelUnavailable, SessionLimit, TooManyModelCalls
from chat_fn.engine.model import ModelReply, ModelRequest, Schema
from chat_fn.engine.runtime.dispatch import available_tools
from chat_fn.engine.schema import strict_schema
from chat_fn.engine.trace import current_trace, timed
from chat_fn.engine.turn import Turn

MAX_MODEL_CALLS = 6  # for a turn, and for each of its children


def request_for(turn: Turn[Any]) -> ModelRequest:
    """What the model needs to act in the current step."""
    step, options = turn.step, turn.step.options
    instructions = "\n\n".join(filter(None, [step.prompt(turn), turn.frame.instruction]))
    if not instructions:
        raise FlowError(f"{type(step).__name__} has no prompt: add {turn.flow.name}/{step.step_name()}.md")
    tools = [tool for tool, _ in available_tools(turn).values()]
    return ModelRequest(
        instructions,
        turn.history.recall(),
        tools=[turn.flow.schema(tool) for tool in tools],
        several_calls=any(tool.batch for tool in tools),
        output=_output_schema(turn) if options.structured else None,
        model=options.model or turn.flow.model,
        effort=options.effort,
    )


async def call_model(turn: Turn[Any], request: ModelRequest) -> ModelReply:
    work = turn.work
    if turn.model_calls >= MAX_MODEL_CALLS:
        current_trace().failures["calls"] = turn.frame.step_name
        raise TooManyModelCalls
    turn.model_calls += 1
    earlier = next((answer for answer in work.earlier_answers if answer[0] == request), None)
    if earlier:
        work.earlier_answers.remove(earlier)
    reply = earlier[1] if earlier else await _pay_for(turn, request)
    work.answers.append((request, reply))
    # A trace may be kept and shown as JSON, so it holds no bytes: neither a file's nor those of sealed reasoning.
    named_files = [replace(file, data=b"") for file in request.files]
    turn.note("model", request=replace(request, files=named_files), reply=replace(reply, replay=[]))
    return reply


async def _pay_for(turn: Turn[Any], request: ModelRequest) -> ModelReply:
    work, model = turn.work, turn.host.model
    if model is None:
        raise ModelUnavailable
    async with work.model_slots:
        if work.usage.tokens >= work.token_budget:
            raise SessionLimit
        try:
            with timed("model"):
                async with asyncio.timeout(turn.seconds_left):
                    reply = await model.respond(request)
        except TimeoutError as error:
            work.usage.output_tokens += ABANDONED_TOKENS
            raise ModelUnavailable from error
        except asyncio.CancelledError:  # by the deadline of its turn or its job
            work.usage.output_tokens += ABANDONED_TOKENS
            raise
        except ModelUnavailable as failure:
            work.usage.output_tokens += failure.tokens
            raise
    work.usage.model_calls += 1
    work.usage.input_tokens += reply.input_tokens
    work.usage.output_tokens += reply.output_tokens
    return reply


def _output_schema(turn: Turn[Any]) -> Schema:
    """The step's own fields, less those that a child was given."""
    schema = strict_schema(type(turn.step), turn.services)
    wanted = {name: it for name, it in schema["properties"].items() if name not in turn.frame.given}
    return Schema(turn.frame.step_name, "", schema | {"properties": wanted, "required": [*wanted]})
