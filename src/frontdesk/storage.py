"""Opening the store for a command. The API hides why a store failed; its operator needs to know."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from botocore.exceptions import BotoCoreError

from chat_fn.engine.store import Store, StoreUnavailable
from chat_fn.settings import Settings
from frontdesk.errors import CommandError
from frontdesk.local import open_store


@contextmanager
def opened(settings: Settings, db: Path) -> Iterator[Store]:
    try:
        yield open_store(settings, db)
    except (StoreUnavailable, BotoCoreError) as error:
        place = f"the table {settings.table}" if settings.table else db
        raise CommandError(f"Cannot use {place}: {error.__cause__ or error}") from error


def working_store(settings: Settings, db: Path) -> Store:
    """A store that has answered once, so that a server does not start only to refuse every turn."""
    with opened(settings, db) as store:
        asyncio.run(store.read("probe"))
        return store
