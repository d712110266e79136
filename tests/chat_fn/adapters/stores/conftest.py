from uuid import uuid4

import pytest

from chat_fn.adapters.dynamodb import DynamoStore
from frontdesk.sqlite import SqliteStore
from harness.dynamodb import aws_env, create_table, moto_server


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="package")
def moto():
    with moto_server() as endpoint:
        yield endpoint


@pytest.fixture
def dynamodb(moto, monkeypatch):
    table = uuid4().hex
    create_table(moto, table)
    for name, value in aws_env(moto, table).items():
        monkeypatch.setenv(name, value)
    return DynamoStore(table, timeout=20)


@pytest.fixture
def sqlite(tmp_path):
    store = SqliteStore(tmp_path / "frontdesk.db")
    yield store
    store.close()


@pytest.fixture(params=["dynamodb", "sqlite"])
def store(request):
    return request.getfixturevalue(request.param)
