"""One endpoint of a server that speaks OpenAI's API: JSON in, and JSON or a named error out."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress

import httpx2
from pydantic_core import to_json

from chat_fn.adapters.model_json import Json, UnusableReply
from chat_fn.adapters.network import bounded, is_loopback
from chat_fn.adapters.tls import tls_context
from chat_fn.engine.trace import Diagnosis

MAX_REPLY_BYTES = 1_000_000
# The log gives a failure the name that OpenAI's guide to errors does.
ERROR_NAMES = {
    400: "BadRequestError",
    401: "AuthenticationError",
    403: "PermissionDeniedError",
    404: "NotFoundError",
    409: "ConflictError",
    422: "UnprocessableEntityError",
    429: "RateLimitError",
}


class ErrorReply(Diagnosis):
    """The server's own message may quote a user, so it is kept apart from what the log shows."""

    def __init__(self, status: int, headers: Mapping[str, str], body: Json) -> None:
        super().__init__(ERROR_NAMES.get(status, "InternalServerError" if status >= 500 else "APIStatusError"))
        self.status, self.headers = status, headers
        error = body["error"] if isinstance(body.get("error"), dict) else body
        self.message, self.code, self.param = (str(error.get(name) or "") for name in ("message", "code", "param"))


class Unreachable(Diagnosis):
    def __init__(self) -> None:
        super().__init__("APIConnectionError")


class OpenAIServer:
    """Calls share connections, so an instance belongs to one event loop."""

    def __init__(self, base_url: str, path: str, key: Callable[[], str]) -> None:
        self._url, self._key = httpx2.URL(base_url.rstrip("/") + path), key
        self._http = httpx2.AsyncClient(
            headers={"Accept": "application/json", "Content-Type": "application/json"},
            limits=httpx2.Limits(max_connections=1000, max_keepalive_connections=100),
            timeout=None,  # the turn has its own deadline
            follow_redirects=True,
            event_hooks={"request": [_stay_on_the_server]},
            trust_env=not is_loopback(self._url.host),  # a proxy's localhost is not ours
            verify=tls_context(),
        )
        self._http.headers.update(_account_headers())
        self._http.headers["Accept-Encoding"] = "identity"  # so that the bytes counted are the bytes held

    async def post(self, body: Json) -> Json:
        """The reply, which is empty if it is not a JSON object."""
        # The key is read anew, so that it can be rotated.
        login = {} if "Authorization" in self._http.headers else {"Authorization": f"Bearer {self._key()}"}
        try:
            async with self._http.stream("POST", self._url, content=to_json(body), headers=login) as response:
                reply = _json_object(await _read(response))
        except httpx2.RequestError as error:
            raise Unreachable from error
        if not response.is_success:
            raise ErrorReply(response.status_code, response.headers, reply)
        return reply


def _account_headers() -> dict[str, str]:
    """From the variables that OpenAI's own clients read."""
    account = {"OpenAI-Organization": os.getenv("OPENAI_ORG_ID"), "OpenAI-Project": os.getenv("OPENAI_PROJECT_ID")}
    lines = (line.partition(":") for line in os.getenv("OPENAI_CUSTOM_HEADERS", "").splitlines())
    custom = {name.strip(): value.strip() for name, colon, value in lines if colon}
    return {name: value for name, value in account.items() if value} | custom


async def _stay_on_the_server(request: httpx2.Request) -> None:
    """A redirect to another server loses this header, but would still take a gateway's key and the user's words."""
    if "Authorization" not in request.headers:
        raise Diagnosis("redirected")


async def _read(response: httpx2.Response) -> bytes:
    return b"".join([chunk async for chunk in bounded(response.aiter_bytes(), MAX_REPLY_BYTES, UnusableReply)])


def _json_object(content: bytes) -> Json:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(content), dict):
            return value
    return {}
