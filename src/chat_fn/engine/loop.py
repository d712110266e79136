"""The turn loop: follow routes until there is a reply."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from chat_fn.engine.asking import ask, bound_histories, request_for
from chat_fn.engine.dispatch import dispatch
from chat_fn.engine.errors import FlowError, ModelUnavailable
from chat_fn.engine.routes import Direct, Go, Route, Stay, direct, go
from chat_fn.engine.schema import WrongShape, parse_json
from chat_fn.engine.session import PLAIN_TEXT

if TYPE_CHECKING:
    from chat_fn.engine.step import Step
    from chat_fn.engine.turn import Turn

MAX_HOPS = 32


async def answer(turn: Turn[Any]) -> Direct:
    """Answer the turn's message, and leave its session ready to be stored."""
    session = turn.session
    if turn.is_opening:
        route = await cross(turn, go(turn.flow.steps[0]).with_message(turn.text), prior=None)
    elif turn.text:
        turn.note("step")
        route = await hear(turn, turn.text)
    else:
        return session.reply
    reply = await follow(turn, route)
    reply = turn.flow.on_reply(turn, replace(reply, text="\n\n".join([*turn.told, reply.text])))
    turn.history.add("assistant", reply.text)
    session.completed = turn.step.options.terminal
    if session.completed:
        session.histories.clear()
    await bound_histories(turn)
    session.states = turn.stored_states()
    return reply


async def follow(turn: Turn[Any], route: Route, *, nested: bool = False) -> Direct:
    for _ in range(MAX_HOPS):
        match route:
            case Direct():
                return route
            case Stay():
                route = await consult(turn, nested=nested)
            case Go() if nested:
                raise FlowError(f"{type(turn.step).__name__} was run inline, so it cannot `go` anywhere")
            case Go():
                route = await cross(turn, route, prior=turn.step)
            case _:
                raise FlowError(f"{type(turn.step).__name__} returned {type(route).__name__}, not a route")
    raise FlowError(f"no reply after {MAX_HOPS} hops: {' > '.join(turn.trace.path[-6:])}")


async def cross(turn: Turn[Any], route: Go[Any], prior: Step[Any] | None) -> Route:
    """Leave one step and open the next."""
    session, name = turn.session, turn.registered(route.step)
    if prior is not None:
        await prior.on_exit(turn)
    step: Step[Any] = route.state or turn.state(route.step)
    turn.step = turn.states[name] = step
    inherited = session.content_type if step.options.terminal else PLAIN_TEXT
    session.step, session.instruction, session.content_type = (name, route.prompt, route.content_type or inherited)
    turn.note("step")
    await step.on_enter(turn)
    if onward := await step.decide(turn):
        return onward
    opening = await step.on_crossing(turn, route.message or None, prior)
    if isinstance(opening, str):
        return await hear(turn, opening)
    return opening or Stay()


async def nest(turn: Turn[Any]) -> None:
    """Run the current step, a child, until it has answered."""
    turn.note("step")
    await turn.step.on_enter(turn)
    await follow(turn, await hear(turn, turn.text), nested=True)
    await turn.step.on_exit(turn)


async def hear(turn: Turn[Any], message: str) -> Route:
    """Give a message to the readers, and leave it for the model if they abstain."""
    turn.history.add("user", message)
    if turn.readers and message == turn.text:
        step = turn.step
        if reading := step.read(turn) or (turn.flow.read(turn) if step.tools(turn) else None):
            turn.note("reader")
            return reading if isinstance(reading, Direct) else await dispatch(turn, [reading])
    return Stay()


async def consult(turn: Turn[Any], *, nested: bool) -> Route:
    """Ask the model what to do, and do it."""
    try:
        reply = await ask(turn, request_for(turn))
    except ModelUnavailable:
        return await go_unaided(turn)
    if not turn.step.options.terminal:  # which may have no other prompt
        turn.session.instruction = None
    if reply.calls:
        return await dispatch(turn, reply.calls, reply.replay)
    if not reply.text.strip() or not (nested or turn.flow.vet(turn, reply.text)):
        return await go_unaided(turn)
    try:
        return await respond(turn, reply.text.strip())
    except WrongShape as fault:
        turn.history.add("assistant", reply.text)
        turn.history.add("developer", f"That reply cannot be used. {fault}")
        return Stay()


async def respond(turn: Turn[Any], text: str) -> Route:
    step = turn.step
    if step.options.structured:
        filled = parse_json(text, type(step))
        if filled is None:
            raise WrongShape("Reply with one JSON object.")
        vars(step).update(filled)
    outcome: object = await step.on_response(turn, text)
    if not isinstance(outcome, str | Direct | Go):
        raise FlowError(
            f"{type(step).__name__}.on_response returned {type(outcome).__name__}: "
            "return text to remain in the step, or `direct` or `go`"
        )
    return direct(outcome) if isinstance(outcome, str) else outcome


async def go_unaided(turn: Turn[Any]) -> Direct:
    turn.note("guided")
    return await turn.step.without_model(turn)
