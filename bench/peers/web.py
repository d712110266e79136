"""`POST /chat` behind FastAPI and Mangum, with no key check, logs or metrics."""

import secrets
from collections.abc import Awaitable, Callable

from fastapi import FastAPI
from mangum import Mangum
from pydantic import BaseModel


class Chat(BaseModel):
    message: str
    session: str | None = None


def create_handler(answer: Callable[[str, str], Awaitable[str]]) -> Mangum:
    api = FastAPI()

    @api.post("/chat")
    async def chat(request: Chat) -> Chat:
        session = request.session or secrets.token_urlsafe()
        return Chat(message=await answer(session, request.message), session=session)

    return Mangum(api, lifespan="off")
