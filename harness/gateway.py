"""Stand-ins for API Gateway and for Lambda's way of calling a handler."""

import asyncio
import base64
import json
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

HOST = "api.example.test"

CONTEXT = SimpleNamespace(
    function_name="frontdesk-test",
    function_version="$LATEST",
    memory_limit_in_mb=512,
    invoked_function_arn="arn:aws:lambda:us-west-2:123456789012:function:frontdesk-test",
    aws_request_id="00000000-0000-4000-8000-000000000000",
    get_remaining_time_in_millis=lambda: 29_000,
)


def http_event(method, path, body=None, headers=None, claims=None):
    """A payload 2.0 event. `path` may hold a query. Text and bytes go as they are; other bodies as JSON."""
    path, _, query = path.partition("?")
    defaults = {"host": HOST} | ({} if body is None else {"content-type": "application/json"})
    event = {
        "version": "2.0",
        "routeKey": "$default",
        "rawPath": path,
        "rawQueryString": query,
        "headers": defaults | {name.lower(): value for name, value in (headers or {}).items()},
        "requestContext": {
            "domainName": HOST,
            "http": {"method": method, "path": path, "protocol": "HTTP/1.1", "sourceIp": "192.0.2.1"},
            "requestId": uuid.uuid4().hex,
            "routeKey": "$default",
            "stage": "$default",
        },
        "isBase64Encoded": isinstance(body, bytes),
    }
    if isinstance(body, bytes):
        event["body"] = base64.b64encode(body).decode()
    elif body is not None:
        event["body"] = body if isinstance(body, str) else json.dumps(body)
    if claims is not None:
        event["requestContext"]["authorizer"] = {"jwt": {"claims": claims, "scopes": None}}
    return event


class _Gateway(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def relay(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        reply = self.server.invoke(http_event(self.command, self.path, body or None, self.headers))
        content = reply.get("body", "")
        content = base64.b64decode(content) if reply.get("isBase64Encoded") else content.encode()
        self.send_response_only(reply["statusCode"])
        for name, value in (reply.get("headers", {}) | {"content-length": len(content)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = relay

    def handle(self):
        with suppress(ConnectionError):  # the client gave up waiting
            super().handle()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


@contextmanager
def serve_handler(handler):
    """Yield the base URL of a loopback server that calls `handler`, one event at a time, on one thread.

    If the handler raises, the connection is dropped and the traceback is printed.
    """
    loop = asyncio.new_event_loop()
    runtime = ThreadPoolExecutor(1, initializer=asyncio.set_event_loop, initargs=(loop,))
    with _Server(("127.0.0.1", 0), _Gateway) as server:
        server.invoke = lambda event: runtime.submit(handler, event, CONTEXT).result()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            runtime.shutdown(cancel_futures=True)
            loop.close()
