"""Stands in for Lambda's runtime: `runtime.py MODULE.HANDLER` calls the handler on each line of stdin.

It runs inside the measured process, so it imports next to nothing. What the handler prints goes to stderr.
"""

import json
import os
import sys
import time
from importlib import import_module


class Context:
    function_name = "bench"
    function_version = "$LATEST"
    memory_limit_in_mb = 1024
    invoked_function_arn = "arn:aws:lambda:us-west-2:123456789012:function:bench"
    aws_request_id = "00000000-0000-4000-8000-000000000000"

    def get_remaining_time_in_millis(self) -> int:
        return 29_000


def main(path: str) -> None:
    results = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    module, _, name = path.rpartition(".")
    handler = getattr(import_module(module), name)
    for line in sys.stdin:
        response = handler(json.loads(line), Context())
        print(json.dumps([response, time.process_time()]), file=results, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
