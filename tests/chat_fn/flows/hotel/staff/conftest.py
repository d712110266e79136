import pytest

from frontdesk.sqlite import SqliteStore
from tests.chat_fn.flows.hotel.staff.hotel import Hotel, write_data


@pytest.fixture(scope="package")
def data(tmp_path_factory):
    return write_data(tmp_path_factory.mktemp("staff"))


@pytest.fixture(autouse=True)
def own_data(data, monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(data))


@pytest.fixture
def store():
    return SqliteStore(":memory:")


@pytest.fixture
def hotel(store):
    return Hotel(store)
