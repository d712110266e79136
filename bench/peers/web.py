"""`POST /chat` behind Mangum, with no key check, logs or metrics. Like Frontdesk's, it needs only Starlette."""

import os
import secrets
from collections.abc import Awaitable, Callable

from mangum import Mangum
from pydantic import BaseModel
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response


class Chat(BaseModel):
    message: str
    session: str | None = None


def create_handler(answer: Callable[[str, str], Awaitable[str]]) -> Mangum:
    async def chat(request: Chat) -> Chat:
        session = request.session or secrets.token_urlsafe()
        return Chat(message=await answer(session, request.message), session=session)

    async def chat_in_json(request: Request) -> Response:
        reply = await chat(Chat.model_validate_json(await request.body()))
        return Response(reply.model_dump_json(), media_type="application/json")

    if os.environ.get("FASTAPI"):
        from fastapi import FastAPI

        api = FastAPI()
        api.post("/chat")(chat)
    else:
        api = Starlette()
        api.add_route("/chat", chat_in_json, methods=["POST"])
    return Mangum(api, lifespan="off")
