"""The vocabulary that flows are written in. The engine knows no hotel, AWS, OpenAI or HTTP."""

from chat_fn.engine.errors import FlowError
from chat_fn.engine.flow import Flow
from chat_fn.engine.memory import Memory
from chat_fn.engine.model import Call
from chat_fn.engine.routes import Direct, Go, Route, Stay, direct, go, stay
from chat_fn.engine.schema import OneOf, parse_json
from chat_fn.engine.step import End, Options, Step
from chat_fn.engine.tools import Tool, batch_tool, tool
from chat_fn.engine.turn import Turn

__all__ = [
    "Call", "Direct", "End", "Flow", "FlowError", "Go", "Memory", "OneOf", "Options", "Route", "Stay", "Step",
    "Tool", "Turn", "batch_tool", "direct", "go", "parse_json", "stay", "tool",
]  # fmt: skip
