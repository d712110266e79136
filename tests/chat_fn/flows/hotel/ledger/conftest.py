import pytest

from tests.chat_fn.flows.hotel.ledger.stays import Books


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture
def books(any_store):
    return Books(any_store)
