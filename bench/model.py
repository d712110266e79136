"""A Responses API that answers at once from a script. Unlike the tests', it streams and takes any client."""

import json
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from chat_fn.engine import Call
from harness.responses import response

Line = str | Call


class InstantModel(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script: deque[Line] = deque()
        self.requests: list[dict[str, Any]] = []


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1  # one write a reply, so that a client's CPU does not depend on how it arrives
    server: InstantModel

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request)
        if not self.server.script:
            return self.send_error(400, "The script ran out")
        reply = response(self.server.script.popleft(), request)
        reply["usage"]["input_tokens_details"] = {"cached_tokens": 0, "cache_write_tokens": 0}
        reply["usage"]["output_tokens_details"] = {"reasoning_tokens": 0}
        if request.get("stream"):
            kind, content = ("text/event-stream", "".join(f"data: {json.dumps(it)}\n\n" for it in _events(reply)))
        else:
            kind, content = "application/json", json.dumps(reply)
        self.send_response_only(200)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content.encode())

    def handle(self) -> None:
        with suppress(ConnectionError):  # the function was stopped
            super().handle()


def _events(reply: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The fewest that carry the reply, where a real model sends one a token."""
    for item in reply["output"]:
        if item["type"] == "message":
            yield {"type": "response.output_text.delta", "delta": item["content"][0]["text"]}
        else:
            yield {"type": "response.output_item.added", "item": item}
            done = {"item_id": item["id"], "arguments": item["arguments"]}
            yield {"type": "response.function_call_arguments.done", **done}
    yield {"type": "response.completed", "response": reply}


@contextmanager
def instant_model() -> Iterator[InstantModel]:
    with InstantModel() as model:
        threading.Thread(target=model.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield model
        finally:
            model.shutdown()
