"""The key prompt, and the page inside a hotel's own site."""

import base64
import json

import pytest
from mangum import Mangum
from playwright.sync_api import expect

from chat_fn.api import create_api
from chat_fn.app import app
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.sqlite import SqliteStore
from harness.gateway import serve_handler
from tests.chat_fn.web.chat import ENVIRON, Chat

HOST_PAGE = """<!doctype html>
<input aria-label="Search this site">
<iframe width="900" height="650"></iframe>
<script>
  const frame = document.querySelector("iframe"), query = new URLSearchParams(location.search);
  var token = query.get("token");
  function hand() { frame.contentWindow.postMessage({type: "frontdesk:token", token}, query.get("chat")) }
  addEventListener("message", ({data}) => data.type === "frontdesk:token-wanted" && hand());
  if (query.has("chat")) frame.src = query.get("chat");
</script>"""


def jwt(subject, serial=1):
    claims = json.dumps({"iss": "https://id.example.test", "sub": subject, "jti": serial})
    return f"e30.{base64.urlsafe_b64encode(claims.encode()).decode().rstrip('=')}.unsigned"


def host_page(event, context):
    return {"statusCode": 200, "headers": {"content-type": "text/html"}, "body": HOST_PAGE}


@pytest.fixture(scope="module")
def host():
    with serve_handler(host_page) as url:
        yield url


@pytest.fixture
def tokens():
    """Those that the gateway accepts, with their subjects."""
    return {jwt("ada"): "ada", jwt("ben"): "ben"}


@pytest.fixture
def gateway(host, tokens, tmp_path):
    settings = Settings.read(environ=ENVIRON | {"FRONTDESK_ACCESS": "jwt", "FRONTDESK_ORIGINS": host})

    def authorize(event, context):
        if subject := tokens.get(event["headers"].get("authorization", "").removeprefix("Bearer ")):
            event["requestContext"]["authorizer"] = {"jwt": {"claims": {"sub": subject}}}
        return Mangum(api, lifespan="off")(event, context)

    api = create_api(wire(app, settings, SqliteStore(tmp_path / "frontdesk.db")))
    with serve_handler(authorize) as url:
        yield url


@pytest.fixture
def site(context, host, gateway):
    page = context.new_page()
    page.goto(f"{host}/?chat={gateway}&token={jwt('ada')}")
    return page


def test_it_asks_for_the_key_until_it_is_right_and_again_after_escape(start, visit):
    chat = visit(start(FRONTDESK_ACCESS="key", FRONTDESK_ACCESS_KEY="open sesame").url)
    field = chat.page.get_by_label("Access key", exact=True)
    field.press("Escape")
    expect(chat.button("Enter your key")).to_be_focused()
    expect(chat.box).to_be_hidden()
    chat.page.keyboard.press("Enter")
    field.fill("wrong")
    field.press("Enter")
    expect(chat.alert).to_contain_text("not accepted")
    field.fill("open sesame ")
    field.press("Enter")
    chat.settled().say("yes")
    chat.reload()
    expect(chat.latest).to_contain_text("check-in and check-out dates")
    assert "sesame" not in chat.page.evaluate("JSON.stringify(localStorage)")


def test_an_embedded_page_leaves_the_focus_with_its_site_and_has_no_inspector(context, start, host):
    desk = start(FRONTDESK_ACCESS="key", FRONTDESK_ACCESS_KEY="sesame", FRONTDESK_ORIGINS=host)
    site, held = context.new_page(), []
    site.goto(f"{host}/?chat={desk.url}")
    chat = Chat(site.frame_locator("iframe"))
    expect(chat.alert).to_contain_text("private")
    assert site.evaluate("document.activeElement.localName") == "body"
    chat.button("Enter your key").click()
    chat.page.get_by_label("Access key", exact=True).fill("sesame")
    chat.click("Continue")

    site.route("**/chat", lambda route: held.append(route))
    chat.button("Yes").click()
    site.get_by_label("Search this site").click()
    while not held:
        site.wait_for_timeout(10)
    held[0].continue_()
    expect(chat.latest).to_contain_text("check-in and check-out dates")
    expect(site.get_by_label("Search this site")).to_be_focused()
    expect(chat.button("Inspector")).to_have_count(0)


def test_each_guest_of_an_embedding_site_has_their_own_conversation(site):
    chat = Chat(site.frame_locator("iframe")).settled()
    chat.say("under 123")
    chat.introduce()
    expect(chat.button("Booking as Ada")).to_be_visible()
    expect(chat.button("Inspector")).to_have_count(0)
    assert "unsigned" not in chat.box.evaluate("JSON.stringify([localStorage, sessionStorage])")

    site.evaluate("it => { token = it; hand() }", jwt("ben"))
    expect(chat.button("Add your name")).to_be_visible()
    expect(chat.latest).to_contain_text("Welcome")
    expect(chat.said).to_have_count(0)

    site.evaluate("it => { token = it; hand() }", jwt("ada"))
    expect(chat.said).to_contain_text(["under 123"])

    site.evaluate("token = null; hand()")
    expect(chat.page.get_by_text("To chat, sign in")).to_be_visible()
    expect(chat.said).to_have_count(0)


def test_an_expired_token_is_renewed_without_losing_the_message(site, tokens):
    chat = Chat(site.frame_locator("iframe")).settled()
    tokens[jwt("ada", 2)] = tokens.pop(jwt("ada"))
    site.evaluate("it => { token = it }", jwt("ada", 2))
    chat.say("under 123")
    expect(chat.latest).to_contain_text("up to $123")


def test_another_origin_can_neither_frame_the_page_nor_hand_it_a_token(context, gateway):
    with serve_handler(host_page) as stranger:
        page = context.new_page()
        with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            page.goto(f"{stranger}/?chat={gateway}&token={jwt('ben')}")

        with page.expect_popup() as opened:
            page.evaluate("url => { window.popup = open(url) }", gateway)
        chat = Chat(opened.value)
        expect(chat.page.get_by_text("To chat, sign in")).to_be_visible()
        chat.page.evaluate("addEventListener('message', () => document.title = 'heard')")
        page.evaluate("popup.postMessage({type: 'frontdesk:token', token}, '*')")
        expect(chat.page).to_have_title("heard")
        expect(chat.page.get_by_text("To chat, sign in")).to_be_visible()
