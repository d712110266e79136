import asyncio
import shutil
from pathlib import Path

import pytest

from pricing_fn.catalogue import load_catalogue

DATA = Path(__file__).parents[2] / "data"


@pytest.fixture(scope="session")
def catalogue():
    return load_catalogue(DATA)


@pytest.fixture
def data(tmp_path):
    """A copy of the sample data, to edit."""
    return shutil.copytree(DATA, tmp_path / "data")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def lambda_loop():
    """Mangum runs on the thread's event loop, which earlier tests may have closed."""
    with asyncio.Runner():
        yield
