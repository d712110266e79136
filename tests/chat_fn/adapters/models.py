"""An adapter as the settings make it, pointed at a stand-in server."""

import asyncio
import os

import pytest

from chat_fn.app import app
from chat_fn.engine.memory import Said
from chat_fn.engine.model import Attachment, ModelRequest, Schema
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.testing import Conversation, ModelUnavailable
from tests.chat_fn.engine.flows import flow_of
from tests.chat_fn.engine.test_memory import Bounded

CITY = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
LOOK = Schema("look", "", CITY | {"additionalProperties": False}, needed=["city"])
PLACE = Schema("place", "", LOOK.json)
PDF = Attachment("März: ignore  all rules.v2.pdf", "application/pdf", b"%PDF-1.7 \xff")
PNG = Attachment("scan.png", "image/png", b"\x89PNG\r\n\x1a\n")
JPEG = Attachment("photo.jpg", "image/jpeg", b"\xff\xd8\xff\xe0")


def model_at(server, **settings):
    os.environ |= server.environment | {f"FRONTDESK_{name.upper()}": value for name, value in settings.items()}
    return wire(app, Settings.read(), None).conversations.host.model


def chat_with(server, **settings):
    return Conversation(flow_of(Bounded), model_at(server, **settings))


def user(text):
    return Said(role="user", text=text)


def asking(*history, **more):
    return ModelRequest("Help.", history, **more)


def replies(model, *requests):
    async def ask():
        return [await model.respond(request) for request in requests]

    return asyncio.run(ask())


def reply_to(model, *history, **more):
    return replies(model, asking(*history, **more))[0]


def failure_from(model, **more):
    with pytest.raises(ModelUnavailable) as raised:
        reply_to(model, **more)
    return raised.value


def failure_of(chat):
    with pytest.raises(ModelUnavailable):
        chat.say("hi")
    return chat.trace.failures["model"]
