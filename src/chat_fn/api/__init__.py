"""The HTTP API. docs/api.md is its manual."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from starlette.applications import Starlette
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from chat_fn.api import problems
from chat_fn.api.access import Guard
from chat_fn.api.chat import take_turn
from chat_fn.api.observing import Observed, Observer
from chat_fn.api.page import Pages
from chat_fn.wiring import Desk
from shared.startup import loading
from shared.wire import CORRELATION_HEADER

MAX_BODY_BYTES = 64_000  # a full message and context, with every character escaped


def create_api(desk: Desk, observers: Sequence[Observer] = (), *, defers_rest: bool = False) -> Starlette:
    """Turns and the chat page need only Starlette. With `defers_rest`, FastAPI waits until another route is asked for.

    Nearly every cold start is for one of those two, and FastAPI would add a quarter to it.
    """
    api = Starlette(exception_handlers=problems.HANDLERS)
    api.add_route("/chat", partial(take_turn, desk), methods=["POST"])
    pages = Pages(api, desk)

    def make_rest() -> ASGIApp:
        from chat_fn.api.rest import create_rest

        return create_rest(desk, pages)

    api.router.redirect_slashes = False
    api.router.default = _Deferred(make_rest) if defers_rest else make_rest()
    api.add_middleware(Guard, desk=desk, max_body_bytes=MAX_BODY_BYTES)
    api.add_middleware(Observed, observers=observers)
    if desk.settings.origins:
        upload_methods = ["PUT"] if desk.conversations.host.files else []
        api.add_middleware(
            CORSMiddleware,
            allow_origins=desk.settings.origins,
            allow_methods=["GET", "POST", "DELETE", *upload_methods],
            allow_headers=["Authorization", "Content-Type", "Idempotency-Key"],
            expose_headers=[CORRELATION_HEADER],
        )
    return api


@dataclass
class _Deferred:
    make: Callable[[], ASGIApp]

    @cached_property
    def app(self) -> ASGIApp:
        with loading():
            return self.make()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.app(scope, receive, send)
