"""The settings and the store of a run on this machine."""

import os
from collections.abc import Mapping
from pathlib import Path

from chat_fn.adapters.network import is_loopback
from chat_fn.engine.outbox import Outbox
from chat_fn.engine.sending import NotSent
from chat_fn.engine.store import Store
from chat_fn.settings import Settings, SettingsError
from chat_fn.wiring import Desk, wire
from frontdesk.project import current_app
from frontdesk.sqlite import SqliteStore


def local_settings(host: str = "127.0.0.1", environ: Mapping[str, str] = os.environ) -> Settings:
    """Open to this machine alone, unless there is a key."""
    settings = Settings.read(environ=environ)
    has_key = settings.access_key or settings.access_key_secret
    if not has_key:
        settings = Settings.read({"FRONTDESK_ACCESS": "public"}, environ)
    if settings.access == "key" and not has_key:
        raise SettingsError("FRONTDESK_ACCESS: key needs a key, such as FRONTDESK_ACCESS_KEY=$(openssl rand -hex 24)")
    if settings.access == "jwt":
        raise SettingsError("FRONTDESK_ACCESS: only API Gateway can check a jwt. On this machine, use key or public")
    if settings.access != "key" and not is_loopback(host):
        raise SettingsError(f"To listen on {host}, set FRONTDESK_ACCESS_KEY, and FRONTDESK_ACCESS to key or nothing")
    return settings


def open_store(settings: Settings, db: Path | str) -> Store:
    if not settings.table:
        return SqliteStore(db)
    os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")  # without credentials, fail rather than wait
    from chat_fn.adapters.dynamodb import DynamoStore  # boto3 is slow to import

    return DynamoStore(settings.table)


def leave_mail_to_the_stack(desk: Desk) -> None:
    """A table may be a stack's. A machine that cannot send its mail and events must not mark them as done."""
    host = desk.conversations.host
    if desk.settings.table:
        host.mail = host.mail if host.can_mail else Outbox(host.store, is_open=False)
        host.webhook = host.webhook or _NoWebhookHere()


class _NoWebhookHere:
    async def send(self, event_id: str, event: Mapping[str, object]) -> None:
        raise NotSent("left for the stack's worker, since FRONTDESK_WEBHOOK_URL is not set here")


def files_folder(store: Store) -> Path | None:
    """Beside the database, so that files last as long as the jobs that need them."""
    if not isinstance(store, SqliteStore):
        return Path("frontdesk.db-files")
    return Path(f"{store.path}-files") if store.path else None


def offline_desk(settings: Settings) -> Desk:
    """The current app's flows, to look at rather than to serve."""
    return wire(current_app(), settings, SqliteStore(":memory:"), local=True)
