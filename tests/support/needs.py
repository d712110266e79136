import os

import pytest


def need(found, reason):
    """Return a tool that a test needs. Without it the test is skipped, except in CI, where it fails."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    return found
