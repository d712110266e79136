"""The invoice flow's table and downloads."""

import csv
import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chat_fn.settings import Settings
from frontdesk.server import Server
from frontdesk.testing import MemoryStore
from tests.chat_fn.flows.invoice.desk import Copyist, files_of, numbered
from tests.chat_fn.web.chat import ENVIRON

FORMULA = "=SUM(1,2) <b>Ltd</b>"


@pytest.fixture
def sent(visit):
    good, bad = numbered(2)
    samples = [replace(good, number="00417", items="Refund:1:-50"), replace(bad, vendor=FORMULA, misprint=1)]
    server = Server(Settings.read(environ=ENVIRON), MemoryStore())
    server.desk.conversations.host.model = Copyist(samples)
    with server.in_background() as url:
        chat = visit(f"{url}/?flow=invoice").settled()
        files = [*files_of(samples), ("torn.pdf", b"%PDF-1.7")]
        chat.page.locator("input[type=file]").set_input_files(
            [{"name": name, "mimeType": "application/pdf", "buffer": data} for name, data in files]
        )
        chat.click("Send")
        yield chat


def downloaded(chat, name):
    with chat.page.expect_download() as download:
        chat.button(name).click()
    return download.value.path().read_text("utf-8-sig")


def test_the_results_are_a_table_that_outlives_a_reload_and_files_to_save(sent):
    expect(sent.latest.locator(".status")).to_have_text(["OK", "Needs review", "Failed"])
    sent.reload()
    table = sent.thread.get_by_role("table")
    for words in FORMULA, "but the total is 5.32.", "torn.pdf is damaged", "-54.00 USD":
        expect(table).to_contain_text(words)

    assert json.loads(downloaded(sent, "Download JSON"))["invoices"][1]["invoice"]["vendor"] == FORMULA
    good, bad, torn = csv.DictReader(downloaded(sent, "Download CSV").splitlines())
    assert (good["number"], good["total"], bad["vendor"]) == ("'00417", "-54", f"'{FORMULA}")
    assert (torn["status"], torn["total"]) == ("failed", "")
