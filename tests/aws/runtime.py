"""A built package running under awslambdaric, against a stand-in for Lambda's Runtime API."""

import json
import subprocess
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue
from uuid import uuid4

from harness.gateway import CONTEXT


class _RuntimeApi(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith("/restore/next"):  # with SnapStart: the snapshot is taken, and restored
            self.answer(200, b"", {})
        elif (event := self.server.function.events.get()) is not None:
            headers = {
                "Lambda-Runtime-Aws-Request-Id": uuid4(),
                "Lambda-Runtime-Deadline-Ms": int(time.time() + 30) * 1000,
                "Lambda-Runtime-Invoked-Function-Arn": CONTEXT.invoked_function_arn,
                "Content-Type": "application/json",
            }
            self.answer(200, json.dumps(event).encode(), headers)

    def do_POST(self):
        result = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.function.results.put((self.path.endswith("/response"), result))
        self.answer(202, b"", {})

    def answer(self, status, body, headers):
        self.send_response_only(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@dataclass
class Function:
    log: Path
    events: Queue = field(default_factory=Queue)
    results: Queue = field(default_factory=Queue)

    def attempt(self, event):
        """Whether the function answered, and its response or error."""
        self.events.put(event)
        return self.results.get(timeout=60)

    def __call__(self, event, context=None):
        succeeded, result = self.attempt(event)
        assert succeeded, f"{result}\n{self.log.read_text()}"
        return result

    def logged(self):
        return [json.loads(line) for line in self.log.read_text().splitlines() if line.startswith("{")]


@contextmanager
def running(python, client, package, handler, variables):
    """Only the standard library, the package and the runtime's `client` can be imported. It logs to TMPDIR."""
    function = Function(Path(variables["TMPDIR"], "function.log"))
    with ThreadingHTTPServer(("127.0.0.1", 0), _RuntimeApi) as server, function.log.open("w") as log:
        server.function = function
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        env = variables | {
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{server.server_port}",
            "PYTHONPATH": f"{package}:{client}",
            "_HANDLER": handler,
            "PYTHONTZPATH": "",  # so that time zones come from the package
        }
        command = [python, "-S", "-B", "-u", "-m", "awslambdaric", handler]
        with subprocess.Popen(command, cwd=package, env=env, stdout=log, stderr=log) as process:
            try:
                yield function
            finally:
                process.kill()
                function.events.put(None)
                server.shutdown()
