"""Between a stored session and the frames that a turn works on, across deploys."""

from typing import Any

from pydantic import BaseModel, ValidationError

from chat_fn.engine.errors import FlowError
from chat_fn.engine.flow import Flow
from chat_fn.engine.frame import Frame
from chat_fn.engine.runtime.session import Session, StoredFrame
from chat_fn.engine.schema import compact
from chat_fn.engine.state import State
from chat_fn.engine.step import Step
from shared.faults import explain


class Outdated(Exception):
    """A deploy has changed the flow so that a stored session no longer fits. The message names the part."""


def restore(flow: Flow[Any], session: Session) -> list[Frame]:
    """Steps rely on each other and on the flow's state, so all are restored or none."""
    frames = [_restore_frame(flow, session)]
    for stored in session.subflows:
        if stored.flow not in frames[-1].flow.called:
            raise Outdated(stored.flow)
        frames.append(_restore_frame(frames[-1].flow.called[stored.flow], stored))
    return frames


def store(frames: list[Frame], session: Session) -> None:
    earlier = {each.flow: each for each in session.subflows}
    session.subflows = [earlier.get(frame.flow.name) or StoredFrame(flow=frame.flow.name) for frame in frames[1:]]
    for frame, stored in zip(frames, session.frames, strict=True):
        frame.steps[frame.step_name] = frame.step
        stored.step, stored.content_type, stored.instruction = frame.step_name, frame.content_type, frame.instruction
        stored.trail, stored.is_spent = frame.trail, frame.is_spent
        stored.histories = {name: it for name, it in frame.histories.items() if it.entries or it.summary}
        stored.unfinished = [name for name, step in frame.steps.items() if not _is_whole(step)]
        stored.states = {name: _checked(step, stored.states.get(name)) for name, step in frame.steps.items()}
        stored.state, stored.state_version = _checked(frame.state, stored.state), version_of(frame.flow)


def snapshot(session: Session) -> dict[str, Any]:
    """The state in force, for the trace: the flow's own under "state", and each step's under its name."""
    innermost = session.frames[-1]
    return {"state": innermost.state, **innermost.states}


def version_of(flow: Flow[Any]) -> int:
    return 0 if flow.state is State else flow.state.version


def _restore_frame(flow: Flow[Any], stored: StoredFrame) -> Frame:
    if stored.step not in flow.registry:
        raise Outdated(stored.step)
    steps = {}
    for name in flow.registry.keys() & {*stored.states, stored.step}:
        try:
            steps[name] = flow.registry[name].from_stored(stored.states.get(name, {}))
        except ValidationError as error:
            raise Outdated(name) from error
        was_whole = name != stored.step and name not in stored.unfinished and stored.states[name]
        if was_whole and not _is_whole(steps[name]):  # a form has gained a field, which later steps may rely on
            raise Outdated(name)
    return Frame(
        flow,
        _restore_state(flow, stored),
        stored.step,
        has_begun=True,
        steps=steps,
        histories=stored.histories,
        trail=[name for name in stored.trail if name in steps],
        instruction=stored.instruction,
        content_type=stored.content_type,
        is_spent=stored.is_spent,
    )


def _is_whole(step: Step[Any]) -> bool:
    return type(step).model_fields.keys() <= vars(step).keys()


def _restore_state(flow: Flow[Any], stored: StoredFrame) -> State:
    fields: dict[str, Any] | None = stored.state
    try:
        if stored.state_version < version_of(flow):
            fields = flow.state.migrate(stored.state if stored.state_version else stored.states, stored.state_version)
        if fields is not None and stored.state_version <= version_of(flow):
            return flow.state.model_validate(fields, by_name=True)
    except (ValidationError, KeyError) as error:
        raise Outdated(flow.state.__name__) from error
    raise Outdated(flow.state.__name__)


def _checked(state: BaseModel, before: object) -> dict[str, Any]:
    """A state as JSON, once it is sure to load again."""
    fields = compact(state)
    try:
        if fields != before:
            state.from_stored(fields) if isinstance(state, Step) else state.model_validate(fields, by_name=True)
    except ValidationError as error:
        raise FlowError(f"{type(state).__name__}'s state is not valid: {explain(error)}") from error
    return fields
