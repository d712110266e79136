import asyncio
import json
from functools import partial
from uuid import uuid4

import httpx2
import pytest

from chat_fn.app import app
from chat_fn.functions import create_handler
from chat_fn.settings import Settings
from frontdesk.sqlite import SqliteStore
from harness.gateway import CONTEXT, http_event, serve_handler
from tests.support.client import Guest, environment, serve


@pytest.fixture
def store():
    return SqliteStore(":memory:")


@pytest.fixture
def client(store):
    return serve(store)


@pytest.fixture
def guest(client):
    return Guest(client)


@pytest.fixture(scope="package")
def pricing_url():
    from pricing_fn.app import handler

    with serve_handler(handler) as url:
        yield f"{url}/mcp"


@pytest.fixture
def deploy(table_env, pricing_url, monkeypatch):
    """Start the chat Lambda with these settings, on this test's table, and return a client of it.

    A `Claims` header of JSON stands for a token that API Gateway has verified.
    """
    for name, value in table_env.items():
        monkeypatch.setenv(name, value)
    from chat_fn.adapters import dynamodb

    monkeypatch.setattr(dynamodb, "DynamoStore", partial(dynamodb.DynamoStore, timeout=30))  # moto can be slow

    def start(environ=None, **settings):
        given = table_env | environment(pricing_url=pricing_url, pricing_seconds=20, **settings)
        handler = create_handler(app, Settings.read(environ=given | (environ or {})))

        def invoke(request):
            claims = json.loads(request.headers.pop("claims", "null"))
            path, body = request.url.raw_path.decode(), request.content or None
            context = type(CONTEXT)(**vars(CONTEXT) | {"aws_request_id": str(uuid4())})
            reply = handler(http_event(request.method, path, body, request.headers, claims), context)
            return httpx2.Response(reply["statusCode"], headers=reply["headers"], text=reply["body"])

        return httpx2.Client(transport=httpx2.MockTransport(invoke), base_url="https://api.example.test")

    with asyncio.Runner():  # Lambda's thread has one event loop for its whole life
        yield start
