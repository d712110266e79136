"""Errors as RFC 9457 problem details. None holds internal text."""

from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any

from pydantic_core import ErrorDetails
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from chat_fn.engine.errors import Refusal
from chat_fn.engine.messages import MAX_MESSAGE_CHARACTERS
from chat_fn.engine.trace import current_trace
from shared.faults import Location, describe, dotted

MEDIA_TYPE = "application/problem+json"
STATUSES = {
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "unknown_flow": 404,
    "unknown_session": 404,
    "unknown_file": 404,
    "unknown_booking": 404,
    "method_not_allowed": 405,
    "session_completed": 409,
    "session_conflict": 409,
    "write_conflict": 409,
    "cancellation_closed": 409,
    "rooms_unavailable": 409,
    "terms_changed": 409,
    "already_uploaded": 412,
    "too_large": 413,
    "invalid_request": 422,
    "idempotency_key_reused": 422,
    "bad_file": 422,
    "session_limit": 429,
    "upload_limit": 429,
    "internal_error": 500,
    "model_unavailable": 503,
    "mcp_unavailable": 503,
    "store_unavailable": 503,
    "secret_unavailable": 503,
    "turn_timeout": 503,
}
_FIELDS = {
    "type": {"type": "string"},
    "title": {"type": "string"},
    "status": {"type": "integer"},
    "detail": {"type": "string"},
    "success": {"const": False},
    "code": {"enum": [*STATUSES]},
    "retryable": {"type": "boolean"},
}
_CONTENT = {MEDIA_TYPE: {"schema": {"type": "object", "properties": _FIELDS, "required": [*_FIELDS]}}}
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "Refused", "content": _CONTENT},
    "5XX": {"description": "Failed", "content": _CONTENT},
}


def problem(code: str, detail: str) -> Response:
    current_trace().outcome = code
    status = HTTPStatus(STATUSES.get(code, 409))  # a flow's own Refusal
    body = {"type": "about:blank", "title": status.phrase, "status": status.value, "detail": detail}
    body |= {"success": False, "code": code, "retryable": status == 503}
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return JSONResponse(body, status, headers, MEDIA_TYPE)


def refusal(error: Refusal) -> Response:
    return problem(error.code, getattr(error, "detail", None) or error.__doc__ or "")


def invalid(fault: ErrorDetails) -> Response:
    """A fault that pydantic found in a request's body or among its parameters."""
    if fault["type"] == "string_too_long" and fault["loc"] == ("message",):
        return problem("too_large", f"message: a message holds at most {MAX_MESSAGE_CHARACTERS:,} characters.")
    return problem("invalid_request", describe(fault, _field))


def _field(location: Location) -> str:
    """The caller wrote its name, which may be very long or hold half a Unicode character."""
    return dotted(location)[:100].encode(errors="replace").decode() or "body"


def crash() -> Response:
    return problem("internal_error", "Something went wrong here.")


async def _refused(request: Request, error: Refusal) -> Response:
    return refusal(error)


async def _http_error(request: Request, error: HTTPException) -> Response:
    if error.detail == "Content Too Large":  # Starlette's own words do not give the limit
        return problem("too_large", f"A request body holds at most {request.scope[MAX_BODY_SIZE_SCOPE_KEY]:,} bytes.")
    codes = {404: "not_found", 405: "method_not_allowed", 413: "too_large"}
    response = problem(codes.get(error.status_code, "invalid_request"), error.detail)
    response.headers.update(error.headers or {})
    return response


HANDLERS: dict[int | type[Exception], Callable[[Request, Any], Coroutine[Any, Any, Response]]] = {
    Refusal: _refused,
    HTTPException: _http_error,
}
