"""Asking for a job. It is stored in the commit of whatever asks for it: a turn, another job or an HTTP route."""

import secrets
import time
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, Concatenate, ParamSpec

from pydantic import BaseModel, ValidationError, create_model

from chat_fn.engine.errors import FlowError
from chat_fn.engine.flow import Flow
from chat_fn.engine.host import JOBS
from chat_fn.engine.schema import parameters
from chat_fn.engine.store import Put
from chat_fn.engine.work import Errand
from shared.faults import explain

P = ParamSpec("P")

FORMAT = 1
# Deleting a session does not delete its jobs. Their arguments may hold a user's words, so a job that never
# succeeds expires.
KEPT_SECONDS = 30 * 24 * 3600


def new_job(
    flow: Flow[Any], job: Callable[Concatenate[Any, P], Awaitable[Any]], /, *args: P.args, **kwargs: P.kwargs
) -> Put:
    """The write that asks for one of the flow's jobs. Give it to `host.commit`, with the writes that it goes with."""
    return record_of(errand_for(flow, job, args, kwargs, is_awaited=False))


def errand_for(
    flow: Flow[Any], job: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any], is_awaited: bool
) -> Errand:
    if job not in flow.jobs:
        raise FlowError(f"{job.__name__} is not in {type(flow).__name__}.jobs")
    model = arguments_of(job)
    try:
        arguments = model.model_validate(dict(zip(model.model_fields, args, strict=False)) | kwargs, extra="forbid")
    except ValidationError as error:
        raise FlowError(f"{job.__name__} cannot take these arguments: {explain(error)}") from error
    return Errand(flow.path, job.__name__, arguments.model_dump_json(), is_awaited)


def record_of(errand: Errand) -> Put:
    data = {"format": FORMAT, "flow": errand.flow, "name": errand.name, "arguments": errand.arguments}
    return Put(JOBS + secrets.token_hex(16), data, expires=int(time.time()) + KEPT_SECONDS)


@cache
def arguments_of(job: Callable[..., Any]) -> type[BaseModel]:
    return create_model(job.__name__, **parameters(job, skip=1))
