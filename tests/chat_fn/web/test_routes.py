"""The page as the Lambda handler serves it."""

import re

import httpx2
import pytest

from chat_fn.api.page import WEB
from chat_fn.app import app
from chat_fn.flows.hotel.flow import HotelFlow
from chat_fn.functions import create_handler
from chat_fn.settings import Settings
from harness.gateway import http_event, serve_handler

ENVIRON = {"FRONTDESK_TABLE": "unused", "FRONTDESK_ACCESS_KEY": "sesame", "OPENAI_API_KEY": "sk-private"}
KEY = {"authorization": "Bearer sesame"}


@pytest.fixture
def handler(monkeypatch):
    monkeypatch.setenv("FRONTDESK_TABLE", "unused")
    monkeypatch.setenv("AWS_DEFAULT_REGION", "us-west-2")
    return create_handler(app, Settings.read(environ=ENVIRON))


@pytest.fixture
def http(handler):
    with serve_handler(handler) as url, httpx2.Client(base_url=url, timeout=60) as http:
        yield http


def test_the_page_is_open_under_a_strict_policy(http):
    page = http.get("/")
    policy = page.headers["content-security-policy"]
    assert page.headers["content-type"] == "text/html; charset=utf-8"
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy


@pytest.mark.parametrize("prefix", ["/assets", "/assets/flows/hotel"])
def test_every_asset_arrives_whole_and_is_not_sent_twice(http, prefix):
    folder = WEB if prefix == "/assets" else HotelFlow().folder / "web"
    types = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    for path in {*folder.glob("*.*")} - {WEB / "index.html"}:
        asset = http.get(f"{prefix}/{path.name}")
        assert asset.content == path.read_bytes()
        assert asset.headers["content-type"].startswith(types[path.suffix])
        assert http.get(asset.url, headers={"if-none-match": asset.headers["etag"]}).status_code == 304


def test_a_browser_may_keep_a_file_only_under_its_own_version(http):
    urls = re.findall(r'(?:href|src)="(assets/[^"]+)"', http.get("/").text)
    assert len(urls) == 3
    for url in urls:
        assert "immutable" in http.get(url).headers["cache-control"]
        assert "immutable" not in http.get(url.replace("?v=", "?v=next")).headers["cache-control"]


def test_the_open_settings_hold_no_secret(http):
    site = http.get("/assets/site.json")
    assert site.json()["access"] == "key"
    assert not [value for value in ENVIRON.values() if value in site.text]


@pytest.mark.parametrize(
    "name", ["index.html", "../settings.py", "..%2Fsettings.py", "../flows", "../../../web/dom.js", "%00.js"]
)
@pytest.mark.parametrize("prefix", ["/assets", "/assets/flows/hotel", "/assets/flows/hotel/look", "/assets/flows/none"])
def test_nothing_else_is_an_asset(handler, prefix, name):
    with serve_handler(lambda _, context: handler(http_event("GET", f"{prefix}/{name}"), context)) as url:
        assert httpx2.get(url, timeout=60).json()["code"] == "not_found"  # a client would tidy the path


def test_the_inspector_is_not_deployed(http):
    assert "Inspector" not in http.get("/assets/flows/hotel/page.js").text
    for path in "/assets/inspector/inspector.js", "/assets/inspector.js", "/sessions/any/turns":
        assert http.get(path, headers=KEY).json()["code"] == "not_found"
