"""`stopwatch.py FILE COMMAND...` sends the command's output to the file, and prints its seconds and peak MB.

A process inherits its parent's peak memory, so the benchmark's own large process cannot be the parent.
"""

import resource
import subprocess
import sys
import time
from pathlib import Path

if __name__ == "__main__":
    with Path(sys.argv[1]).open("wb") as output:
        started = time.perf_counter()
        status = subprocess.call(sys.argv[2:], stdout=output)
        seconds = time.perf_counter() - started
    print([seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6])
    sys.exit(status)
