import pytest

from clinic import diary
from frontdesk.testing import MemoryStore


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def reminders():
    diary.reminders.clear()
    return diary.reminders
