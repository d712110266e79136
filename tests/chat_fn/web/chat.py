"""A server to visit, and the page as a guest sees it."""

import asyncio
import json
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

from chat_fn.flows.hotel.ledger import reservations
from chat_fn.settings import Settings
from frontdesk.server import Server
from frontdesk.sqlite import SqliteStore
from shared.layers import layer

SEARCH = "2027-08-05 to 2027-08-08, search"
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
at_both_sizes = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
ENVIRON = {
    "FRONTDESK_ACCESS": "public",
    "HOTEL_FLOW_CURRENT_DATE": "2027-07-15",
    "FRONTDESK_TURN_SECONDS": "60",  # the machine may be busy
    "FRONTDESK_PRICING_SECONDS": "60",
}


@dataclass
class Desk:
    url: str
    store: SqliteStore
    exchanges: list  # every request that the server has answered

    def bookings(self):
        async def read():
            return {it.confirmation: it async for it in reservations(self.store)}

        with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
            return thread.submit(asyncio.run, read()).result()

    def booking(self, code):
        return self.bookings()[code]


@contextmanager
def hotel(folder, hotels=None, brand=None, files=None, **environ):
    data = shutil.copytree(layer("data"), folder / "data")
    for name, content in (files or {}).items():
        (data / name).parent.mkdir(exist_ok=True)
        (data / name).write_bytes(content)
    if hotels:
        (data / "hotels.json").write_text(json.dumps(hotels))
    if brand:
        (data / "brand.json").write_text(json.dumps(json.loads((data / "brand.json").read_text()) | brand))
    store, exchanges = SqliteStore(folder / "frontdesk.db"), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FRONTDESK_DATA_DIR", str(data))
        server = Server(Settings.read(environ=ENVIRON | environ), store, observers=[exchanges.append])
        with server.in_background() as url:  # pricing reads its data when it is first called
            yield Desk(url, store, exchanges)


class Chat:
    def __init__(self, page):
        self.page = page  # or a frame in one
        self.box = page.get_by_label("Your message")
        self.thread = page.get_by_role("region", name="Conversation")
        self.latest = self.thread.get_by_role("article").last
        self.said = self.thread.locator(".said")
        self.offers = self.latest.locator(".offer")
        self.card = page.locator(".booking")
        self.stay = page.get_by_role("region", name="Your stay")
        self.dialog = page.get_by_role("dialog").last
        self.email = f"ada.{secrets.token_hex(3)}@example.com"  # the server is shared, and limits each visitor
        self.alert = page.get_by_role("alert")

    def settled(self):
        expect(self.thread).to_have_attribute("aria-busy", "false")
        return self

    def in_front(self):
        """A tab behind another draws rarely, and each click waits for it to draw."""
        self.box.page.bring_to_front()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    def click(self, *names):
        self.in_front()
        for name in names:
            self.button(name).click()
            self.settled()

    def say(self, *messages):
        self.in_front()
        for message in messages:
            self.box.fill(message)
            self.box.press("Enter")
            self.settled()

    def fill_in(self, name="Ada O'Neil"):
        self.page.get_by_label("Name", exact=True).last.fill(name)
        self.page.get_by_label("Email", exact=True).last.fill(self.email)

    def introduce(self):
        """Give a name and an email, so that an order books at once."""
        self.click("Add your name")
        self.fill_in()
        self.click("Save")
        return self

    def reload(self):
        self.page.reload()
        self.settled()

    def start_afresh(self):
        self.click("New conversation")
        with self.page.expect_event("load"):
            self.button("Start afresh").click()
        self.settled()

    def unfold(self, part):
        self.dialog.locator("summary", has=self.page.get_by_text(part, exact=True)).click()

    def fits_the_screen(self):
        return self.page.locator("#scroller").evaluate("it => it.scrollWidth <= it.clientWidth")

    def book_button(self, place):
        return self.offers.nth(place - 1).get_by_role("button", name="Book now")

    def hotel_name(self, place):
        return self.offers.nth(place - 1).get_by_role("heading").text_content().partition(". ")[2]

    def code(self):
        return self.card.locator(".code strong").inner_text()

    def posts(self):
        """Collects the requests to /chat from now on."""
        requests = []
        self.page.on("request", lambda request: request.url.endswith("/chat") and requests.append(request))
        return requests
