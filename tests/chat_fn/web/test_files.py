"""Attaching files on the page, with the server's folder and with moto's S3."""

import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from chat_fn import App
from chat_fn.engine.files import MAX_BYTES
from chat_fn.engine.files.keeping import KEPT_SECONDS
from chat_fn.settings import Settings
from frontdesk.server import Server
from frontdesk.sqlite import SqliteStore
from tests.chat_fn.web.workshop import ENVIRON, MARKUP
from tests.support.files import Plain, Post, pdf, picture

HAND_OVER = """([kind, name, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], name));
    const Kind = kind === "paste" ? ClipboardEvent : DragEvent;
    const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
    document.querySelector("textarea").dispatchEvent(new Kind(kind, options));
}"""


@pytest.fixture
def post(visit):
    with ExitStack() as stack:

        def post(query="", **environ):
            server = Server(Settings.read(environ=ENVIRON | environ), SqliteStore(":memory:"), app=App([Post, Plain]))
            chat = visit(stack.enter_context(server.in_background()) + query).settled()
            chat.tray = chat.page.get_by_role("region", name="Attached files")
            chat.files = server.desk.conversations.host.files
            return chat

        yield post


def choose(chat, files):
    with chat.page.expect_file_chooser() as chooser:
        chat.button("Attach files").click()
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])


@pytest.mark.parametrize("on_s3", [False, True])
def test_files_come_by_button_drop_and_paste_and_go_in_order(post, request, on_s3):
    chat = post(FRONTDESK_BUCKET=request.getfixturevalue("bucket") if on_s3 else "")
    choose(chat, {f"{MARKUP}.pdf": pdf("Total 88"), "unwanted.pdf": pdf("x")})
    chat.page.evaluate(HAND_OVER, ["dragenter", "b.png", []])
    expect(chat.page.get_by_text("Drop files to attach them")).to_be_visible()
    chat.page.evaluate(HAND_OVER, ["drop", "b.png", [*picture()]])
    chat.page.evaluate(HAND_OVER, ["paste", "c.jpg", [*picture("JPEG")]])
    chat.button("Remove unwanted.pdf").click()
    expect(chat.tray).to_contain_text("3 files ready to send")
    chat.click("Send")
    expect(chat.latest).to_contain_text(f"{MARKUP}.pdf: application/pdf Total 88 b.png: image/png c.jpg: image/jpeg")
    expect(chat.tray).to_be_hidden()
    said = chat.said.inner_text()
    assert said.endswith(f"Attached: {MARKUP}.pdf, b.png, c.jpg")
    chat.reload()
    assert chat.said.inner_text() == said


def test_what_cannot_be_sent_says_why_and_the_rest_goes(post, tmp_path):
    chat = post()
    files = {"notes.txt": b"x", "empty.pdf": b"", "huge.pdf": bytes(MAX_BYTES + 1), "a.png": picture()}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    chat.page.locator("[type=file]").set_input_files([tmp_path / name for name in files])
    expect(chat.tray.locator("small")).to_have_text(
        ["Not a PDF, PNG or JPEG file", "This file is empty", "Larger than 20 MB", "0.1 KB"]
    )
    chat.say("Here")
    expect(chat.said).to_have_text("You said: Here Attached: a.png")


def test_a_message_waits_for_its_upload_and_a_failed_one_can_be_retried(post):
    chat, held = post(), []
    chat.page.route("**/uploads/*", lambda route: held.append(route), times=1)
    with chat.page.expect_request("**/uploads/*"):
        choose(chat, {"a.png": picture()})
    chat.say("Here")
    expect(chat.page.get_by_role("progressbar", name="Uploading a.png")).to_be_visible()
    expect(chat.tray).to_contain_text("0 of 1 file uploaded · your message will follow")
    held[0].abort()
    expect(chat.tray).to_contain_text("Retry them or remove them")
    expect(chat.box).to_have_value("Here")
    chat.button("Retry a.png").click()
    chat.button("Send").click()
    expect(chat.latest).to_contain_text("a.png: image/png")


def test_files_that_expired_in_the_tray_are_uploaded_again(post):
    chat = post()
    choose(chat, {"a.png": picture()})
    expect(chat.tray).to_contain_text("1 file ready")
    chat.files.clock = lambda: time.time() + KEPT_SECONDS
    chat.click("Send")
    expect(chat.tray).to_contain_text("1 file ready")
    chat.click("Send")
    expect(chat.latest).to_contain_text("a.png: image/png")


def test_a_flow_that_takes_no_files_has_no_paperclip(post):
    expect(post("/?flow=plain").button("Attach files")).to_have_count(0)
