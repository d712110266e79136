"""The rest of the API, on FastAPI: sessions, each flow's own routes, and the OpenAPI document."""

from functools import partial
from typing import Annotated

from fastapi import FastAPI, Header, Request, Response
from fastapi.exceptions import RequestValidationError

from chat_fn.api import problems
from chat_fn.api.chat import MAX_KEY_CHARACTERS, take_turn
from chat_fn.api.page import Pages
from chat_fn.engine.messages import Message, Recollection, Reply
from chat_fn.wiring import Desk
from shared.wire import Wire


class FlowSummary(Wire):
    name: str
    description: str
    takes_files: bool


class Flows(Wire):
    flows: list[FlowSummary]
    guided: bool


def create_rest(desk: Desk, pages: Pages) -> FastAPI:
    api = FastAPI(
        title="Frontdesk",
        version="1",
        docs_url=None,  # FastAPI's two pages of docs load scripts from other sites
        redoc_url=None,
        redirect_slashes=False,
        strict_content_type=False,  # `Guard` has removed the header
        # With an OpenTelemetry provider about, these would record paths and errors, which hold secrets.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses=problems.DOCUMENTED,
        exception_handlers={**problems.HANDLERS, RequestValidationError: _invalid, Exception: _crashed},
    )
    api.state.add_page = partial(pages.add_page, api)
    _add_routes(api, desk)
    if desk.conversations.host.files:
        from chat_fn.api import files

        files.add_routes(api, desk.conversations.host.files)
    for flow in desk.conversations.flows:
        flow.add_routes(api, desk.conversations.host)
    return api


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    # FastAPI starts a location with "body", "query" or the like. For broken JSON, an offset follows and no field.
    location = () if fault["type"] == "json_invalid" else fault["loc"][1:]
    return problems.invalid(fault | {"loc": location})


async def _crashed(request: Request, error: Exception) -> Response:
    return problems.crash()


def _add_routes(api: FastAPI, desk: Desk) -> None:
    conversations = desk.conversations

    # This only describes the route for OpenAPI. `create_api` gives its requests to `take_turn`, which checks them.
    @api.post("/chat", response_model=Reply)
    async def chat(
        request: Request,
        message: Message = Message(),  # noqa: B008 (never changed)
        idempotency_key: Annotated[str | None, Header(max_length=MAX_KEY_CHARACTERS)] = None,
    ) -> Response:
        """Take one turn. With no `session` it starts one, and with no `message` the flow speaks first."""
        return await take_turn(desk, request)

    @api.get("/sessions/{id}")
    async def read_session(request: Request, id: str) -> Recollection:
        """The recent transcript and the last reply."""
        return await conversations.recall(id, request.state.owner)

    @api.delete("/sessions/{id}", status_code=204)
    async def delete_session(request: Request, id: str) -> None:
        """Erase a conversation. A booking made in it stands."""
        await conversations.forget(id, request.state.owner)

    @api.get("/flows")
    async def list_flows() -> Flows:
        """The flows, the default first. `guided` means that no model is set up."""
        flows = [
            FlowSummary(name=flow.name, description=flow.description, takes_files=flow.takes_files)
            for flow in conversations.flows
        ]
        return Flows(flows=flows, guided=conversations.host.model is None)

    @api.get("/health")
    async def health() -> dict[str, str]:
        """The function is up. It calls nothing else."""
        return {"status": "ok"}
