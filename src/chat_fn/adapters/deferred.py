"""Stand-ins that import the client of a model or an MCP server on first use, since most turns need neither."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from chat_fn.engine.mcp import McpServer
from chat_fn.engine.model import Model, ModelReply, ModelRequest
from shared.startup import loading


@dataclass
class DeferredModel:
    connect: Callable[[], Model]

    @cached_property
    def _model(self) -> Model:
        with loading():
            return self.connect()

    async def respond(self, request: ModelRequest) -> ModelReply:
        return await self._model.respond(request)


@dataclass
class DeferredMcp:
    connect: Callable[[], McpServer]

    @classmethod
    def at(cls, url: str, key: Callable[[], str | None] = lambda: None) -> Self:
        def connect() -> McpServer:
            from chat_fn.adapters.mcp_client import McpClient

            return McpClient(url, key)

        return cls(connect)

    @classmethod
    def in_process(cls, make_server: Callable[[], Any]) -> Self:
        def connect() -> McpServer:
            from chat_fn.adapters.mcp_sdk import InProcessClient

            return InProcessClient(make_server())

        return cls(connect)

    @cached_property
    def _server(self) -> McpServer:
        with loading():
            return self.connect()

    async def call(self, tool: str, arguments: dict[str, Any]) -> Any:
        return await self._server.call(tool, arguments)


def preload() -> None:
    from chat_fn.adapters import bedrock_model, mcp_client, mcp_sdk, openai_model  # noqa: F401
