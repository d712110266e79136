"""Who may call, decided before any of the body is read. Anything in doubt is refused."""

import hmac
from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from chat_fn.api.problems import refusal
from chat_fn.engine.errors import Refusal
from chat_fn.engine.visitors import caller_address
from chat_fn.wiring import Desk, access_key, staff_key

IGNORED_HEADERS = (
    b"content-type",  # every body is JSON, whatever curl calls it, and a foreign form has no cookie to make use of
    b"content-length",  # Starlette refuses a declared length in plain text; counting the bytes gives our own 413
)


class Unauthorized(Refusal):
    """Send a valid key or token as `Authorization: Bearer`."""

    code = "unauthorized"


class StaffOnly(Unauthorized):
    """Send the staff key as `Authorization: Bearer`."""


def is_open(path: str) -> bool:
    """Pages and their assets hold no data. A page asks for its key itself."""
    return path in ("/", "/health", "/staff") or path.startswith("/assets/")


def identify(scope: Scope, desk: Desk) -> str | None:
    """The subject that owns what this request makes, if the mode has subjects."""
    if scope["path"].startswith("/staff/"):
        if not _has_key(scope, lambda: staff_key(desk.settings)):
            raise StaffOnly
        return None
    if desk.settings.access == "key" and not _has_key(scope, lambda: access_key(desk.settings)):
        raise Unauthorized
    if desk.settings.access == "jwt":
        # API Gateway has verified the token. Only it can put claims in the event.
        match scope.get("aws.event"):
            case {"requestContext": {"authorizer": {"jwt": {"claims": {"sub": str(subject)}}}}} if subject:
                return subject
        raise Unauthorized
    return None


def _has_key(scope: Scope, read_key: Callable[[], str | None]) -> bool:
    scheme, _, given = Headers(scope=scope).get("authorization", "").partition(" ")
    key = read_key() if scheme.lower() == "bearer" else None
    return bool(key and hmac.compare_digest(given.strip().encode("latin-1"), key.encode()))


class Guard:
    """Identifies the caller, and then limits the size of the body."""

    def __init__(self, app: ASGIApp, desk: Desk, max_body_bytes: int) -> None:
        self.desk = desk
        self.unlimited = app
        self.limited = RequestBodyLimitMiddleware(app, max_body_bytes)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or _is_upload(scope):
            return await self.unlimited(scope, receive, send)
        if not is_open(scope["path"]):
            try:
                scope.setdefault("state", {})["owner"] = identify(scope, self.desk)
            except Refusal as error:
                return await refusal(error)(scope, receive, send)
            # The connection's own address, or the one that API Gateway saw. Anyone can write a forwarding header.
            caller_address.set(scope["client"][0] if scope.get("client") else None)
        scope["headers"] = [(name, value) for name, value in scope["headers"] if name not in IGNORED_HEADERS]
        await self.limited(scope, receive, send)


def _is_upload(scope: Scope) -> bool:
    """An upload needs no key, as its URL is the permit. Its route holds the body to the size that was declared."""
    return bool(scope["method"] == "PUT" and scope["path"].startswith("/uploads/"))
