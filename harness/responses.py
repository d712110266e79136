"""A scripted Responses API on loopback. It refuses, with a 400, the requests that the real one refuses."""

import json
import re
import threading
from collections import deque
from collections.abc import Mapping
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from types import MappingProxyType
from typing import NamedTuple

from chat_fn.engine import Call

_ids = count(1)
NOT_REASONING = ("gpt-4o", "gpt-4.1")
STRICT_KEYWORDS = {
    *("type", "properties", "required", "additionalProperties", "items", "enum", "const", "anyOf", "$ref", "$defs"),
    *("description", "title", "format", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *("multipleOf", "minItems", "maxItems", "minLength", "maxLength"),
}


class Rejected(Exception):
    def __init__(self, message, param=None):
        super().__init__(message)
        self.param = param


class Unsupported(Rejected):
    """The request is sound, but not for this model. A client can only find that out by asking."""


class Failure(NamedTuple):
    """A line of a script: an error with more to it than its status."""

    status: int
    headers: Mapping = MappingProxyType({})
    message: str = "scripted failure"
    code: str | None = None


def require(condition, message):
    if not condition:
        raise Rejected(message)


def check_strict(schema):
    require(schema.keys() <= STRICT_KEYWORDS, f"unsupported keywords: {schema.keys() - STRICT_KEYWORDS}")
    require(schema.keys() & {"type", "anyOf", "$ref"}, "a schema needs a type")
    require("$ref" not in schema or len(schema) == 1, "$ref cannot have siblings")
    if "object" in schema.get("type", ""):
        require(schema.get("additionalProperties") is False, "additionalProperties must be false")
        require(set(schema.get("required", ())) == set(schema["properties"]), "every field must be required")
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values(), *schema.get("anyOf", ())]
    for each in [*inner, *([schema["items"]] if "array" in schema.get("type", "") else [])]:
        check_strict(each)


def check_named(named):
    """A tool, or the format of an answer."""
    schema = named.get("parameters") or named["schema"]
    require(re.fullmatch(r"[\w-]{1,64}", named["name"]), "invalid name")
    require(named.get("strict") is True and schema.get("type") == "object", "not a strict object schema")
    check_strict(schema)


def check_image(url):
    require(re.fullmatch(r"data:image/(png|jpeg);base64,[A-Za-z0-9+/]+=*", url), "invalid image URL")


def check_pdf(file):
    require(file.get("filename", "").endswith(".pdf"), "a file needs a name that ends in .pdf")
    require(re.fullmatch(r"data:application/pdf;base64,[A-Za-z0-9+/]+=*", file["file_data"]), "invalid file_data")


def check_parts(parts):
    for part in parts:
        require(part["type"] in ("input_text", "input_image", "input_file"), "invalid type of content")
        if part["type"] == "input_image":
            check_image(part["image_url"])
        elif part["type"] == "input_file":
            check_pdf(part)


def check_request(body):
    require(body.get("model") and body.get("input"), "model and input are required")
    require(body.get("store") is False, "this server keeps nothing")
    require("temperature" not in body, "temperature is not supported with this model")
    output = body.get("text", {}).get("format")
    for named in [*body.get("tools", ()), *filter(None, [output])]:
        check_named(named)
    waiting, seen = set(), set()
    for item, following in zip(body["input"], [*body["input"][1:], {}], strict=True):
        require("phase" not in item or item.get("role") == "assistant", "only an assistant's message has a phase")
        if item.get("role") == "user" and isinstance(item["content"], list):
            check_parts(item["content"])
        elif item["type"] == "function_call":
            require(item["call_id"] not in seen, "duplicate call_id")
            waiting.add(item["call_id"])
            seen.add(item["call_id"])
        elif item["type"] == "function_call_output":
            require(item["call_id"] in waiting, "no tool call found for a function call output")
            waiting.remove(item["call_id"])
        elif item["type"] == "reasoning":
            require(item.get("encrypted_content"), "a reasoning item is not stored when store is false")
            require(following.get("id"), "a reasoning item came without its required following item")
    require(not waiting, "no tool output found for a function call")


def check_without_reasoning(body):
    require(all(item["type"] != "reasoning" for item in body["input"]), "reasoning items need a reasoning model")
    if "reasoning.encrypted_content" in body.get("include", ()):
        raise Unsupported("Encrypted content is not supported with this model.")
    if "reasoning" in body:
        raise Unsupported("Unsupported parameter: 'reasoning.effort' is not supported with this model.")


def response(line, body, reasoning=False):
    """A line is text, a Call or a list of Calls. Omitted arguments are filled in, as strict mode does."""
    if isinstance(line, str):
        content = [{"type": "output_text", "text": line, "annotations": []}]
        output = [{"type": "message", "role": "assistant", "content": content}]
    else:
        tools = body.get("tools", ())
        output = [
            {"type": "function_call", "call_id": f"c{next(_ids)}", "name": it.name, "arguments": filled(it, tools)}
            for it in ([line] if isinstance(line, Call) else line)
        ]
    if reasoning:
        output.insert(0, {"type": "reasoning", "summary": [], "encrypted_content": "opaque"})
    tokens = {"input_tokens": len(json.dumps(body)) // 4, "output_tokens": len(json.dumps(output)) // 4}
    return {
        "id": f"resp_{next(_ids)}",
        "object": "response",
        "created_at": 0,
        "status": "completed",
        "model": body["model"],
        "output": [item | {"id": f"item_{next(_ids)}", "status": "completed"} for item in output],
        "usage": tokens | {"total_tokens": sum(tokens.values())},
    }


def filled(call, tools):
    with suppress(ValueError, TypeError, StopIteration):
        fields = next(it for it in tools if it["name"] == call.name)["parameters"]["properties"]
        blanks = {name: False if it.get("type") == "boolean" else None for name, it in fields.items()}
        return json.dumps(blanks | json.loads(call.arguments))
    return call.arguments


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(body)
        self.server.keys.append(self.headers.get("authorization"))
        status, headers, payload = self.server.answer(self.path, body)
        content = json.dumps(payload).encode()
        self.send_response_only(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", len(content))
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def handle(self):
        with suppress(ConnectionError):  # the client gave up waiting
            super().handle()


class ScriptedServer(ThreadingHTTPServer):
    """A subclass speaks one `api`: it has a `path`, `check`s each request, and makes a `reply` of each line.

    Beside what `reply` takes, a line may be a status, a Failure, a whole body, or a function of the request.
    """

    request_queue_size = 64

    def __init__(self, script, reasoning, not_reasoning):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.reasoning, self.not_reasoning = deque(script), reasoning, not_reasoning
        self.requests, self.keys, self.rejections = [], [], []

    @property
    def environment(self):
        """The settings that make a function use this server."""
        names = {"FRONTDESK_MODEL_API": self.api, "FRONTDESK_MODEL": "usual"}
        return names | {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": "key"}

    def error(self, status, message, **details):
        return {"error": {"message": message, "type": "invalid_request_error", **details}}

    def can_reason(self, body):
        return not body["model"].startswith(self.not_reasoning)

    def answer(self, path, body):
        try:
            require(re.fullmatch(self.path, path), f"nothing is at {path}")
            self.check(body)
            require(self.script, "the script ran out")
        except Rejected as rejection:
            if not isinstance(rejection, Unsupported):
                self.rejections.append(str(rejection))
            return 400, {}, self.error(400, str(rejection), param=rejection.param)
        line = self.script.popleft()
        line = line(body) if callable(line) else line
        line = Failure(line) if isinstance(line, int) else line
        if isinstance(line, Failure):
            return line.status, line.headers, self.error(line.status, line.message, code=line.code)
        has_reasoned = self.reasoning and self.can_reason(body)
        return 200, {}, line if isinstance(line, dict) else self.reply(line, body, has_reasoned)


class ResponsesServer(ScriptedServer):
    api, path = "responses", "/v1/responses"
    reply = staticmethod(response)

    def check(self, body):
        check_request(body)
        if not self.can_reason(body):
            check_without_reasoning(body)


@contextmanager
def serving(server):
    """Fails the test if the server refused an unsound request, or if part of its script went unused."""
    with server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
    assert not server.rejections, server.rejections
    assert not server.script, f"unused: {server.script}"


def responses_server(*script, reasoning=False, not_reasoning=NOT_REASONING):
    return serving(ResponsesServer(script, reasoning, not_reasoning))
