"""The chat function in a process of its own: `python -m tests.support.function MODULE` answers events on stdin."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from importlib import import_module

from harness import ROOT
from harness.gateway import CONTEXT, http_event

KEY = "test-key"


@contextmanager
def chat_process(env, module="chat_fn.app"):
    """Yield `send(**body)`, which returns the status, the JSON reply, and the slow imports so far."""
    with subprocess.Popen(
        [sys.executable, "-m", __name__, module],
        env=os.environ | {"FRONTDESK_ACCESS_KEY": KEY} | env,
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def send(**body):
            event = http_event("POST", "/chat", body, {"authorization": f"Bearer {KEY}"})
            print(json.dumps(event), file=process.stdin, flush=True)
            response, imported = json.loads(process.stdout.readline())
            return response["statusCode"], json.loads(response["body"]), imported

        yield send


if __name__ == "__main__":
    replies, sys.stdout = sys.stdout, sys.stderr
    handler = import_module(sys.argv[1]).handler

    for line in sys.stdin:
        response = handler(json.loads(line), CONTEXT)
        imported = sorted({"chat_fn.flows.basic", "frontdesk", "holidays", "httpx2", "mcp"} & sys.modules.keys())
        print(json.dumps([response, imported]), file=replies, flush=True)
