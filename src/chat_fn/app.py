"""The chat Lambda's handler."""

import os

from shared.startup import loading

with loading():
    from mangum import Mangum

    from chat_fn.adapters.deferred import preload
    from chat_fn.adapters.dynamodb import DynamoStore
    from chat_fn.api import create_api
    from chat_fn.api.telemetry import Telemetry
    from chat_fn.settings import GATEWAY_TURN_SECONDS, Settings, SettingsError
    from chat_fn.wiring import wire


def create_handler(settings: Settings) -> Mangum:
    if not (table := settings.table):
        raise SettingsError("FRONTDESK_TABLE: the chat function needs a table")
    settings = settings.model_copy(update={"turn_seconds": min(settings.turn_seconds, GATEWAY_TURN_SECONDS)})
    api = create_api(wire(settings, DynamoStore(table, blocking=True)), [Telemetry(metrics=True)])
    return Mangum(api, lifespan="off", text_mime_types=["text/", "application/json", "+json", "image/svg+xml"])


with loading():
    handler = create_handler(Settings.read())
    if os.environ.get("AWS_LAMBDA_INITIALIZATION_TYPE") == "snap-start":
        preload()
