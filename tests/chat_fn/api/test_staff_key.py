"""Staff's routes take the staff key and nothing else, in every access mode."""

import asyncio
import json

import httpx2
import pytest
from mangum import Mangum

from chat_fn.app import app
from chat_fn.settings import Settings
from frontdesk import sam_local
from frontdesk.server import Server
from harness.gateway import CONTEXT, http_event
from tests.chat_fn.api.test_access import UNAUTHORIZED, bearer
from tests.support.client import refusal

ARRIVALS = "/staff/bookings?arriving=2027-08-30"
ROUTES = [
    ("GET", ARRIVALS),
    ("POST", "/staff/bookings/2346-789C-DFGH/cancel"),
    ("PUT", "/staff/availability"),
    ("POST", "/staff/erase"),
    ("GET", "/staff/"),
    ("GET", "/staff/nowhere"),
    ("GET", "/%73taff%2Fbookings"),
]
GUESTS = [{}, bearer("guest"), bearer(""), bearer("None"), bearer("token") | {"claims": json.dumps({"sub": "ada"})}]


@pytest.mark.parametrize("staff_key", ["staff", ""])
@pytest.mark.parametrize("access", ["key", "jwt", "public"])
def test_no_guest_gets_in(deploy, access, staff_key):
    client = deploy(access=access, access_key="guest", staff_key=staff_key)
    answers = {refusal(client.request(method, path, headers=guest)) for method, path in ROUTES for guest in GUESTS}
    assert answers == {UNAUTHORIZED}
    assert client.get(ARRIVALS, headers=bearer("staff")).status_code == (200 if staff_key else 401)


@pytest.mark.parametrize("access", ["key", "jwt"])
def test_the_staff_key_opens_nothing_else_and_the_page_asks_for_it(deploy, access):
    client = deploy(access=access, access_key="guest", staff_key="staff")
    assert refusal(client.post("/chat", headers=bearer("staff"))) == UNAUTHORIZED
    assert client.get("/staff").headers["content-type"].startswith("text/html")


def test_the_local_server_makes_a_key_for_its_link(store):
    server = Server(Settings.read(environ={"FRONTDESK_ACCESS": "public"}), store)
    page, key = server.staff_url.split("#key=")
    with server.in_background() as url, httpx2.Client(base_url=url, trust_env=False, timeout=60) as client:
        assert page == f"{url}/staff" and len(key) >= 32
        assert refusal(client.get(ARRIVALS)) == UNAUTHORIZED
        assert client.get(ARRIVALS, headers=bearer(key)).is_success


def test_the_local_server_prints_no_key_of_the_operators(store):
    server = Server(Settings.read(environ={"FRONTDESK_STAFF_KEY": "chosen"}), store)
    with server.in_background() as url:
        assert server.staff_url == f"{url}/staff"


def test_plain_sam_local_is_open_to_guests_and_closed_to_staff_with_no_key(monkeypatch, tmp_path):
    monkeypatch.setattr(sam_local, "gettempdir", lambda: tmp_path)
    for variable, placeholder in sam_local.LOGICAL_IDS.items():
        monkeypatch.setenv(variable, placeholder)
    with asyncio.Runner():
        handler = Mangum(sam_local.create_app(app), lifespan="off")

        def status(path):
            event = http_event("GET", path, headers={"host": "127.0.0.1:3000"} | bearer("StaffKey"))
            event["requestContext"]["http"]["sourceIp"] = "127.0.0.1"
            return handler(event, CONTEXT)["statusCode"]

        assert (status("/flows"), status(ARRIVALS)) == (200, 401)
