"""The desk, as its staff use it on a phone and at a desk."""

import asyncio
import csv
import re
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
from playwright.sync_api import expect

from tests.chat_fn.flows.hotel.staff.hotel import ANN, KEY, STAFF, reservation, store_all, write_data
from tests.chat_fn.web.conftest import PATIENCE_MS

SIZES = {"phone": {"width": 360, "height": 640}, "desktop": {"width": 1366, "height": 800}}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def serve(tmp_path, monkeypatch, start):
    monkeypatch.setenv("FRONTDESK_DATA_DIR", str(write_data(tmp_path / "own")))
    return lambda **options: start(FRONTDESK_STAFF_KEY=KEY, **options)


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture(params=SIZES)
def page(request, context):
    page = context.new_page()
    page.set_viewport_size(SIZES[request.param])
    return page


def hold(server, *reservations):
    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        return thread.submit(asyncio.run, store_all(server.store, reservations)).result()


def talk(server, *messages, guest=None):
    body = {"context": {"guest": guest}}
    for message in messages:
        reply = httpx2.post(f"{server.url}/chat", json=body | {"message": message}, timeout=60).json()
        body = {"session": reply["session"]}


def wait_for(server, path):
    """Until the server's jobs have filled this list."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not httpx2.get(f"{server.url}/staff/{path}", headers=STAFF, timeout=60).json()[path]:
        assert time.monotonic() < deadline, f"/staff/{path} stayed empty"


def press(scope, *names):
    for name in names:
        scope.get_by_role("button", name=name).last.click()


def assert_fits(page):
    overflowing = """[...document.querySelectorAll("html, #scroller, dialog")]
        .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.tagName)"""
    assert page.evaluate(overflowing) == []


def test_staff_find_change_and_cancel_a_booking(server, page):
    guest = {"name": f"{MARKUP} Lee", "email": "ann@example.com"}
    [code] = hold(server, reservation("2027-07-15", guest=guest, requests=[MARKUP + "x" * 200]))
    page.goto(f"{server.url}/staff#key={KEY}")
    rows, panel = page.get_by_role("region", name="Bookings").get_by_role("listitem"), page.get_by_role("dialog")
    expect(page.get_by_role("heading", level=1)).to_have_text("Thursday, July 15")
    expect(rows).to_contain_text([f"{MARKUP} Lee"])
    assert KEY not in page.url
    assert_fits(page)
    press(page, "The day after")
    expect(page.get_by_text("No arrivals")).to_be_visible()
    page.get_by_role("searchbox").fill("lee")
    page.keyboard.press("Enter")

    page.get_by_role("button", name=code).dblclick()
    press(panel, "Change")
    panel.get_by_label("Guests").fill("3")
    press(panel, "Review the change")
    expect(panel.get_by_role("alert")).to_contain_text("sleeps 2")
    panel.get_by_label("Check-out").fill("2027-07-18")
    expect(panel.locator("label", has_text="Check-out")).to_contain_text("Sun, Jul 18, 2027")
    panel.get_by_role("combobox", name="Room").select_option("suite")
    assert_fits(page)
    press(panel, "Review the change")
    expect(panel.get_by_role("row", name="Total")).to_contain_text("$208.00$768.00")
    panel.get_by_role("button", name="Confirm the change").hover()  # as if it had come under a double click
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert server.booking(code).total == 208
    press(panel, "Confirm the change")
    expect(panel.get_by_role("alert")).to_contain_text("is changed")
    assert (server.booking(code).total, server.booking(code).guest) == (768, guest)

    assert page.request.post(f"{server.url}/staff/bookings/{code}/change", data={"guestName": "Lee"}, headers=STAFF).ok
    press(panel, "Cancel booking")
    expect(panel.locator("header")).to_have_text(f"LeeCancel this booking?{code}")
    assert page.request.post(f"{server.url}/staff/bookings/{code}/change", data={"guestPhone": "1"}, headers=STAFF).ok
    press(panel, "Yes, cancel it")
    expect(panel.get_by_role("alert").first).to_contain_text("changed meanwhile, so it was not cancelled")
    press(panel, "Yes, cancel it")
    expect(panel.get_by_role("alert").first).to_contain_text("is cancelled")
    assert_fits(page)
    page.keyboard.press("Escape")
    expect(rows).to_contain_text(["Cancelled"])
    expect(rows.get_by_role("button")).to_be_focused()
    assert page.locator("img").count() == 0


def test_staff_close_nights_and_set_an_allotment(server, page):
    hold(server, reservation("2027-07-20", room_type="suite", rooms=3))
    page.goto(f"{server.url}/staff#key={KEY}")
    page.get_by_role("link", name="Calendar").click()
    page.get_by_role("combobox", name="Room").select_option("suite")
    press(page, "Jul 21, 2027: 1 left, 3 sold")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    form = page.get_by_role("form", name="Change these nights")
    expect(form).to_contain_text(re.compile("Suite at Alder House.*Wed, Jul 21, 2027.*Thu, Jul 22, 2027"))
    page.get_by_label("Close them").check()
    press(page, "Apply")
    expect(page.get_by_role("button", name="Closed")).to_have_count(2)
    expect(page.get_by_role("status")).to_contain_text("bookings already made")
    assert_fits(page)

    page.get_by_label("Set an allotment").check()
    page.get_by_label("Rooms of each type").fill("9")
    press(page, "Apply")
    expect(page.get_by_role("button", name="Jul 21, 2027: 6 left, 3 sold, changed by staff")).to_be_visible()
    page.get_by_label("Restore").check()
    press(page, "Apply")
    expect(page.get_by_role("button", name="changed by staff")).to_have_count(0)

    page.route("**/staff/availability?*", lambda route: route.abort(), times=1)
    page.get_by_role("combobox", name="Hotel").select_option(index=1)
    expect(page.get_by_role("alert").first).to_contain_text("did not answer")
    expect(form.get_by_role("table")).to_have_count(0)  # its figures were the other hotel's
    press(page, "Try again")
    expect(page.get_by_role("button", pressed=True)).to_have_count(2)


def test_staff_answer_a_guest_export_and_erase(server, page):
    [code] = hold(server, reservation("2027-07-20"))
    talk(server, MARKUP, "Do you have a sauna?", "I want to talk to a person", guest=ANN)
    for path in ("questions", "mail"):
        wait_for(server, path)
    page.goto(f"{server.url}/staff#key={KEY}")
    panel = page.get_by_role("dialog")
    page.get_by_role("link", name="Waiting 1 to answer").click()
    press(page, "Ann Lee")
    expect(panel.get_by_role("list", name="Transcript")).to_contain_text(MARKUP)
    assert_fits(page)
    press(panel, "Mark as done")
    expect(page.get_by_text("No one is waiting")).to_be_visible()
    expect(page.get_by_role("link", name="Waiting", exact=True)).to_be_visible()

    page.get_by_role("link", name="Questions").click()
    page.get_by_text("Do you have a sauna?").first.click()
    expect(page.locator("pre:visible")).to_contain_text('"Do you have a sauna?"')
    page.get_by_role("link", name="Mail").click()
    press(page, "stay@fernhollow.example")
    expect(panel).to_contain_text(MARKUP)
    press(panel, "Close")

    page.get_by_role("link", name="Records").click()
    with page.expect_download() as download:
        press(page, "Export")
    with download.value.path().open(encoding="utf-8-sig") as sheet:
        assert [row["confirmation"] for row in csv.DictReader(sheet)] == [code]
    page.get_by_label("Their email").fill(ANN["email"])
    press(page, "Erase…")
    expect(panel).to_contain_text("1 confirmed booking")
    assert server.booking(code).guest == ANN
    press(panel, "Yes, erase")
    expect(page.get_by_text("Erased from 1 booking")).to_be_visible()
    assert server.booking(code).guest is None


def test_the_key_is_asked_for_an_outage_can_be_retried_and_the_locale_is_the_brands(serve, context):
    euro = {"code": "EUR", "symbol": "€", "synonyms": []}
    server = serve(brand={"locale": "en-GB", "currency": euro})
    hold(server, reservation("2027-07-15", currency="EUR"))
    page, requests = context.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{server.url}/staff")
    for key in ("not the key", "clé…"):
        page.get_by_label("Staff key").fill(key)
        page.keyboard.press("Enter")
        expect(page.get_by_label("Staff key")).to_have_value("")
        expect(page.get_by_role("alert")).to_have_text("That is not the staff key.")
    page.route("**/staff/bookings?*", lambda route: route.abort(), times=1)
    page.get_by_label("Staff key").fill(f" {KEY} ")
    press(page, "Open the desk", "Try again")
    expect(page.get_by_role("heading", level=1)).to_contain_text("15 July")
    expect(page.get_by_role("button", name="Ann Lee")).to_contain_text("€208.00")
    assert all(url.removeprefix("blob:").startswith((server.url, "data:")) for url in requests)

    other = context.new_page()
    other.goto(f"{server.url}/staff#key={KEY}")
    press(other, "Lock the desk")
    expect(page.get_by_label("Staff key")).to_be_focused()
    assert [tab.evaluate("sessionStorage.length") for tab in (page, other)] == [0, 0]
