"""The HTTP under an MCP client: kept connections, who is calling, and how the server answered."""

import re
import string
from collections.abc import AsyncIterator, Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from urllib.parse import quote

import httpx2

from chat_fn.adapters.network import bounded, is_loopback
from chat_fn.adapters.tls import tls_context
from chat_fn.engine.trace import Diagnosis, current_trace
from shared.wire import CORRELATION_HEADER

KEEP_ALIVE_SECONDS = 60  # users think for longer than the default of 5, and AWS drops an idle connection at 350
FAREWELL_SECONDS = 1  # to end a session, which happens after a call's own deadline too
MAX_REPLY_BYTES = 6_000_000  # the most that the pricing function sends

_API_GATEWAY = re.compile(r"[a-z0-9-]+\.execute-api\.(?P<region>[a-z0-9-]+)\.amazonaws\.com(\.cn)?")
_statuses: ContextVar[list[int] | None] = ContextVar("statuses", default=None)


def http_client(
    url: str, key: Callable[[], str | None], transport: httpx2.AsyncBaseTransport | None = None
) -> httpx2.AsyncClient:
    return httpx2.AsyncClient(
        auth=_Credentials(key),
        event_hooks={"request": [_prepare], "response": [_note_status, _bound]},
        headers={"Accept-Encoding": "identity"},  # so that the bytes counted are the bytes held
        limits=httpx2.Limits(keepalive_expiry=KEEP_ALIVE_SECONDS),
        timeout=None,  # each call has its own deadline
        transport=transport,
        trust_env=not is_loopback(httpx2.URL(url).host),
        verify=tls_context(),
    )


@contextmanager
def post_statuses() -> Iterator[list[int]]:
    """Gather the statuses of the POSTs that are made inside, which the SDK does not tell."""
    statuses: list[int] = []
    token = _statuses.set(statuses)
    try:
        yield statuses
    finally:
        _statuses.reset(token)


class _Credentials(httpx2.Auth):
    """The server's key, read anew so that it can be rotated; or with none, SigV4 for API Gateway."""

    requires_request_body = True

    def __init__(self, key: Callable[[], str | None]) -> None:
        self._key = key

    def auth_flow(self, request: httpx2.Request) -> Generator[httpx2.Request, httpx2.Response, None]:
        if key := self._key():
            request.headers["authorization"] = f"Bearer {key}"
        elif gateway := _API_GATEWAY.fullmatch(request.url.host):
            _sign(request, gateway["region"])
        yield request


def _sign(request: httpx2.Request, region: str) -> None:
    from botocore.auth import SigV4Auth  # a local run does without botocore
    from botocore.awsrequest import AWSRequest

    from chat_fn.adapters.aws import aws_credentials

    if (credentials := aws_credentials()) is None:
        raise Diagnosis("no AWS credentials")
    signed = AWSRequest(request.method, str(request.url), data=request.content)
    SigV4Auth(credentials, "execute-api", region).add_auth(signed)
    request.headers.update(dict(signed.headers.items()))


async def _prepare(request: httpx2.Request) -> None:
    if correlation_id := current_trace().correlation_id:
        request.headers[CORRELATION_HEADER] = quote(correlation_id, safe=string.punctuation)
    if request.method == "DELETE":
        request.extensions["timeout"] = httpx2.Timeout(FAREWELL_SECONDS).as_dict()


async def _note_status(response: httpx2.Response) -> None:
    if response.request.method == "POST" and (statuses := _statuses.get()) is not None:
        statuses.append(response.status_code)


async def _bound(response: httpx2.Response) -> None:
    """Here, the limit holds for the SDK's client too."""
    assert isinstance(response.stream, httpx2.AsyncByteStream)
    response.stream = _Bounded(response.stream)


class _Bounded(httpx2.AsyncByteStream):
    def __init__(self, stream: httpx2.AsyncByteStream) -> None:
        self._stream = stream

    def __aiter__(self) -> AsyncIterator[bytes]:
        return bounded(self._stream, MAX_REPLY_BYTES, Diagnosis)

    async def aclose(self) -> None:
        await self._stream.aclose()
