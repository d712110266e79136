"""The vocabulary that flows are written in. The engine knows no AWS, model provider or HTTP."""

from chat_fn.engine.asking import Asking
from chat_fn.engine.blocks import Advice, Block, Button, Buttons, Card, Input, Inputs, Items, Progress, Table, Text
from chat_fn.engine.confirm import Confirm
from chat_fn.engine.errands import new_job
from chat_fn.engine.errors import FlowError, McpRefused, McpSlow, McpUnavailable, Refusal
from chat_fn.engine.examples import Pointer
from chat_fn.engine.fields import Cue, Email, FutureDate, PastDate, PersonName, Phone, Reading
from chat_fn.engine.flow import Flow
from chat_fn.engine.form import Form
from chat_fn.engine.host import Host
from chat_fn.engine.job import Job, NotYet
from chat_fn.engine.memory import Memory
from chat_fn.engine.menu import Menu
from chat_fn.engine.model import Call
from chat_fn.engine.pointing import point, write
from chat_fn.engine.routes import Direct, Go, Route, Stay, Subflow, direct, go, stay, subflow
from chat_fn.engine.schema import OneOf, parse_json
from chat_fn.engine.sending import Mail, NotSent
from chat_fn.engine.state import State
from chat_fn.engine.step import End, Options, Step
from chat_fn.engine.store import Check, Count, Delete, Entry, Put, Record
from chat_fn.engine.tools import Tool, batch_tool, tool
from chat_fn.engine.turn import Turn
from chat_fn.engine.visitors import Claim
from chat_fn.engine.wording import spelled

__all__ = [
    "Advice", "Asking", "Block", "Button", "Buttons", "Call", "Card", "Check", "Claim", "Confirm", "Count", "Cue",
    "Delete", "Direct", "Email", "End", "Entry", "Flow", "FlowError", "Form", "FutureDate", "Go", "Host", "Input",
    "Inputs", "Items", "Job", "Mail", "McpRefused", "McpSlow", "McpUnavailable", "Memory", "Menu", "NotSent", "NotYet",
    "OneOf", "Options", "PastDate", "PersonName", "Phone", "Pointer", "Progress", "Put", "Reading", "Record", "Refusal",
    "Route", "State", "Stay", "Step", "Subflow", "Table", "Text", "Tool", "Turn", "batch_tool", "direct", "go",
    "new_job", "parse_json", "point", "spelled", "stay", "subflow", "tool", "write",
]  # fmt: skip
