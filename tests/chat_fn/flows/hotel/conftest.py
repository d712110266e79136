import json
import shutil

import pytest

from shared.layers import layer
from tests.support.brands import INN, PORTUGAL


@pytest.fixture
def data(tmp_path, monkeypatch):
    """Edit a copy of the data layer, which conversations made afterwards use."""
    folder = shutil.copytree(layer("data"), tmp_path / "data")
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(folder))

    def edit(file, change):
        content = json.loads((folder / file).read_text())
        (folder / file).write_text(json.dumps(change(content)))

    return edit


@pytest.fixture
def portugal(monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(PORTUGAL))


@pytest.fixture
def inn(monkeypatch):
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(INN))


@pytest.fixture
def years_on(monkeypatch):
    """A pinned date is taken for the real one, which alone takes guests' data out of old bookings."""
    monkeypatch.setattr("chat_fn.flows.hotel.upkeep.real_today", lambda job: job.today)
