"""Run a Lambda handler on a sample event, in this process: `make invoke EVENT=events/chat.json`.

The table is a new one in moto. The response goes to stdout, and the functions' logs to stderr.
"""

import json
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any

from harness.dynamodb import aws_env, create_table, moto_server
from harness.gateway import CONTEXT, http_event, serve_handler

Event = dict[str, Any]

# What the samples were written for.
SAMPLE_SETTINGS = {
    "FRONTDESK_STAFF_KEY": "sample-staff-key",
    "HOTEL_FLOW_CURRENT_DATE": "2027-07-15",
    "FRONTDESK_ORIGINS": "https://www.example.com",
}
BOOKING = ["Hi", "yes", "8/1/2027 to 8/3/2027", "search", "book 1", "Ann Lee, ann@example.com", "yes"]


def with_booking(text: str, chat: Callable[[Event], Event]) -> Event:
    """The event. If it names SESSION_ID or CONFIRMATION, book a stay and put in the real ones."""
    if "SESSION_ID" in text or "CONFIRMATION" in text:
        reply: dict[str, Any] = {}
        for message in BOOKING:
            request = {"message": message, "session": reply.get("session")}
            reply = json.loads(chat(http_event("POST", "/chat", request))["body"])
        if not (booking := reply.get("view", {}).get("booking")):
            sys.exit(f"This event needs a booking, and the sample one could not be made: {reply}")
        text = text.replace("SESSION_ID", reply["session"]).replace("CONFIRMATION", booking["confirmation"])
    return dict(json.loads(text))


def invoke(text: str) -> Event:
    defaults = SAMPLE_SETTINGS | {"FRONTDESK_ACCESS": "public"}
    os.environ.update(defaults | dict(os.environ))
    pricing = import_module("pricing_fn.app").handler
    if json.loads(text).get("rawPath") == "/mcp":
        return dict(pricing(json.loads(text), CONTEXT))
    with moto_server() as endpoint, serve_handler(pricing) as gateway:
        create_table(endpoint, "frontdesk")
        os.environ.update(aws_env(endpoint, "frontdesk"), FRONTDESK_PRICING_URL=f"{gateway}/mcp")
        chat = import_module("chat_fn.app").handler
        return dict(chat(with_booking(text, lambda event: chat(event, CONTEXT)), CONTEXT))


def main(file: str) -> None:
    try:
        text = Path(file).read_text("utf-8-sig")
        event = json.loads(text)
    except (OSError, ValueError) as error:
        sys.exit(f"{file}: {error}")
    if not isinstance(event, dict) or event.get("version") != "2.0":
        sys.exit(f"{file}: is not an HTTP API event (payload 2.0). See events/ for samples.")
    with redirect_stdout(sys.stderr):
        response = invoke(text)
    print(json.dumps(response, indent=2))


if __name__ == "__main__":
    main(*sys.argv[1:])
