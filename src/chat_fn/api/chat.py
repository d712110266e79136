"""`POST /chat`."""

from pydantic import TypeAdapter, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from chat_fn.api import problems
from chat_fn.engine.messages import Message
from chat_fn.wiring import Desk

MAX_KEY_CHARACTERS = 255
_BODY: TypeAdapter[Message | None] = TypeAdapter(Message | None)


async def take_turn(desk: Desk, request: Request) -> Response:
    key = request.headers.get("idempotency-key")
    if len(key or "") > MAX_KEY_CHARACTERS:
        raise HTTPException(422, f"idempotency-key: holds at most {MAX_KEY_CHARACTERS} characters")
    try:
        message = _BODY.validate_python(await request.json() if await request.body() else None)
    except ValidationError as error:
        return problems.invalid(error.errors()[0])
    except (ValueError, RecursionError):
        raise HTTPException(422, "body: is not valid JSON") from None
    reply = await desk.conversations.talk(message or Message(), key=key, owner=request.state.owner)
    return Response(reply.model_dump_json(), media_type="application/json")
