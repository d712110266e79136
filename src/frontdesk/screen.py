"""Keeps out web pages, which could otherwise reach a local server from a visitor's browser."""

from collections.abc import Sequence
from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from chat_fn.adapters.network import is_loopback
from chat_fn.api.problems import refusal
from chat_fn.engine.errors import Refusal


class Foreign(Refusal):
    """This server does not answer to that address, Host or Origin."""

    code = "forbidden"


@dataclass
class Screen:
    app: ASGIApp
    origins: Sequence[str]
    loopback: bool  # whether to answer this machine alone

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app if self._admits(HTTPConnection(scope)) else refusal(Foreign())
        await app(scope, receive, send)

    def _admits(self, request: HTTPConnection) -> bool:
        host = request.headers.get("host", "")
        is_local = is_loopback(_without_port(host)) and request.client and is_loopback(request.client.host)
        if self.loopback and not is_local:
            return False
        return request.headers.get("origin") in (None, f"http://{host}", f"https://{host}", *self.origins)


def _without_port(host: str) -> str:
    has_port = ":" in host and not host.endswith("]")  # "[::1]" has none
    name = host.rpartition(":")[0] if has_port else host
    return name.strip("[]").lower()
