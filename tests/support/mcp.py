"""MCP servers of the official SDK on loopback, in each of the ways that servers speak."""

import json
import socket
import threading
from contextlib import contextmanager

import uvicorn
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, RedirectResponse

STATELESS = "2026-07-28"


@contextmanager
def serve_asgi(app):
    """Yield the server's URL."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(app, interface="asgi3", log_level="critical", timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def redirected(app):
    """The app, which has moved from /mcp to /mcp/v2."""

    async def serve(scope, receive, send):
        await (RedirectResponse("/mcp/v2") if scope.get("path") == "/mcp" else app)(scope, receive, send)

    return serve


def older(app, *, checks_version=True):
    """The app as a server from before the stateless revision, which refuses that version or overlooks it."""

    async def serve(scope, receive, send):
        if scope["type"] == "http" and Headers(scope=scope).get("mcp-protocol-version") == STATELESS:
            if checks_version:
                error = {"code": -32600, "message": "Bad Request: Unsupported protocol version"}
                return await JSONResponse({"jsonrpc": "2.0", "id": "server-error", "error": error}, 400)(
                    scope, receive, send
                )
            scope["headers"] = [header for header in scope["headers"] if not header[0].startswith(b"mcp-")]
            call = json.loads((await receive())["body"])
            call.get("params", {}).pop("_meta", None)
            bodies, wait = [{"type": "http.request", "body": json.dumps(call).encode()}], receive

            async def receive():
                return bodies.pop() if bodies else await wait()

        await app(scope, receive, send)

    return serve
