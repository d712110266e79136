"""The chat function under `sam local`, where the stack's stream and queue do not exist.

Nor, under plain `sam local`, do its table, its bucket, its secrets and its other APIs.
"""

import os
from pathlib import Path
from tempfile import gettempdir

from starlette.types import ASGIApp, Receive, Scope, Send

from chat_fn import App
from chat_fn.api import create_api
from chat_fn.settings import Settings, SettingsError
from chat_fn.telemetry import Telemetry
from chat_fn.wiring import Desk, wire
from frontdesk.background import BackgroundJobs
from frontdesk.check import check_flows
from frontdesk.local import leave_mail_to_the_stack, local_settings, open_store
from frontdesk.screen import Screen

LOGICAL_IDS = {
    "FRONTDESK_TABLE": "Table",
    "FRONTDESK_BUCKET": "FileBucket",
    "FRONTDESK_ACCESS_KEY_SECRET": "AccessKey",
    "FRONTDESK_STAFF_KEY_SECRET": "StaffKey",
    "FRONTDESK_WEBHOOK_SECRET": "WebhookKey",
    "FRONTDESK_QUEUE_URL": "JobQueue",
}
SPARE_SECONDS = 2  # of the function's time, to hand the reply back in


def create_app(app: App) -> "Screen | _ThenJobs":
    given = {name: value for name, value in os.environ.items() if not _is_placeholder(name, value)}
    is_plain = not given.get("FRONTDESK_TABLE")
    settings = (local_settings(environ=given) if is_plain else Settings.read(environ=given)).behind_gateway()
    if is_plain:
        _refuse_secrets(settings)
    db = Path(gettempdir(), "frontdesk.db")
    desk = wire(app, settings, open_store(settings, db), local=True, folder=Path(f"{db}-files"))
    if not given.get("AWS_ENDPOINT_URL_DYNAMODB"):  # the table of `make local-api` belongs to no stack
        leave_mail_to_the_stack(desk)
    check_flows(desk.conversations)
    telemetry = Telemetry(metrics=not is_plain)
    api = _ThenJobs(create_api(desk, [telemetry]), desk, telemetry)
    return Screen(api, settings.origins, loopback=settings.access != "key") if is_plain else api


class _ThenJobs:
    """A container may end as soon as it has answered, so a request's jobs run before its reply leaves."""

    def __init__(self, api: ASGIApp, desk: Desk, telemetry: Telemetry) -> None:
        self._api = api
        self._jobs = BackgroundJobs(desk.worker, [telemetry.job], first_pause=0.1)
        self._has_resumed = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._api(scope, receive, send)
        if not self._has_resumed:
            self._has_resumed = True
            await self._jobs.resume()
        await self._jobs.settle(scope["aws.context"].get_remaining_time_in_millis() / 1000 - SPARE_SECONDS)


def _is_placeholder(name: str, value: str) -> bool:
    """What `sam local` makes of the template's references to resources that it has not made."""
    return LOGICAL_IDS.get(name) == value or (name.startswith("FRONTDESK_") and ".ApiEndpoint" in value)


def _refuse_secrets(settings: Settings) -> None:
    """Reading one would call the developer's AWS account."""
    for variable, secret, alternative, key in (
        ("FRONTDESK_ACCESS_KEY_SECRET", settings.access_key_secret, "FRONTDESK_ACCESS_KEY", settings.access_key),
        ("FRONTDESK_OPENAI_SECRET", settings.openai_secret, "OPENAI_API_KEY", settings.openai_key),
        ("FRONTDESK_MCP_SECRET", settings.mcp_secret, "FRONTDESK_MCP_KEYS", settings.mcp_keys),
        ("FRONTDESK_STAFF_KEY_SECRET", settings.staff_key_secret, "FRONTDESK_STAFF_KEY", settings.staff_key),
        ("FRONTDESK_SMTP_SECRET", settings.smtp_secret, "FRONTDESK_SMTP_URL", settings.smtp_url),
        ("FRONTDESK_WEBHOOK_SECRET", settings.webhook_secret, "FRONTDESK_WEBHOOK_KEY", settings.webhook_key),
    ):
        if secret and not key:
            raise SettingsError(f"{variable}: plain `sam local` reads no secret. Set {alternative}")
