"""Requests generated from the OpenAPI document, valid or not, get an answer that the document describes."""

from uuid import uuid4

import pytest
import schemathesis
from hypothesis import settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from frontdesk.sqlite import SqliteStore
from tests.chat_fn.flows.hotel.guests import someone
from tests.support.client import SEARCH, Guest, Talker, serve

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]

client = serve(SqliteStore(":memory:"), model=Talker())
schema = schemathesis.openapi.from_asgi("/openapi.json", client.app)


@schema.exclude(path_regex="^/staff/").parametrize()  # without their key, each would only be refused
@settings(max_examples=60)
def test_generated_requests(case):
    case.call_and_validate(checks=CHECKS)


@schema.include(path="/chat").parametrize()
@settings(max_examples=60)
def test_generated_turns_of_a_live_session(case):
    guest = Guest(client)
    guest.say(SEARCH)
    if isinstance(case.body, dict):
        case.body = case.body | {"session": guest.session, "flow": None, "revision": None}
    case.call_and_validate(checks=CHECKS)


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/sessions/{id}"),
        ("DELETE", "/sessions/{id}"),
        ("GET", "/bookings/{confirmation}"),
        ("POST", "/bookings/{confirmation}/cancel"),
    ],
)
def test_answers_about_what_really_exists(method, path):
    guest = Guest(client)
    names = {"confirmation": guest.book(context=someone(uuid4().hex)), "id": guest.session}
    case = schema[path][method].Case(path_parameters={name: it for name, it in names.items() if name in path})
    assert case.call_and_validate(checks=CHECKS).status_code < 300
