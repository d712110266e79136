"""Routes for the chat page."""

from fastapi import FastAPI

from chat_fn.wiring import Desk


def add_routes(api: FastAPI, desk: Desk) -> None:
    pass
