import asyncio

import pytest

from harness import DATA
from pricing_fn.catalogue import load_catalogue


@pytest.fixture(scope="session")
def catalogue():
    return load_catalogue(DATA)


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def lambda_loop():
    """Mangum runs on the thread's event loop, which earlier tests may have closed."""
    with asyncio.Runner():
        yield
