"""The page of a brand that is not the sample: its cities, taxes, locale and look."""

import json
import re
from base64 import b64encode

from playwright.sync_api import expect

from tests.chat_fn.web.chat import DESKTOP, PHONE, SEARCH


def casa(name, city, price, miles):
    return {
        "id": name.lower(),
        "name": f"Casa {name}",
        "city": city,
        "address": f"Rua do {name} 1",
        "rooms": {"one bed": 20, "suite": 10},
        "prices": {"one bed": price, "suite": price + 40},
        "distanceMiles": {"cityCenter": miles},
    }


HOTELS = [casa("Tejo", "Lisbon", 190, 0.93206), casa("Castelo", "Lisbon", 210, 2), casa("Douro", "Porto", 80, 1)]
CHARGES = [{"label": "VAT", "percent": 6}, {"label": "City tax", "amount": 4, "per": "night"}]
BRAND = {
    "name": "Casas do Rio",
    "notice": "",
    "area": {"name": "Portugal", "synonyms": []},
    "currency": {"code": "EUR", "symbol": "€", "synonyms": ["euros"]},
    "locale": "de-DE",
    "distanceUnit": "km",
    "look": None,
}
SCRIPTED = (
    b'<svg xmlns="http://www.w3.org/2000/svg" id="ours"><script>document.documentElement.id = "ran"</script></svg>'
)


def picture(page, selector):
    return page.locator(selector).evaluate("it => getComputedStyle(it).backgroundImage")


def test_cities_rooms_and_taxes_are_shown_in_the_brands_locale(start, visit):
    desk = start(hotels=HOTELS, brand=BRAND, files={"charges.json": json.dumps(CHARGES).encode()})
    chat = visit(desk.url, PHONE).settled()
    posts = chat.posts()
    chat.say("Lisbon, 2 rooms")
    expect(chat.latest.get_by_role("columnheader").first).to_have_text("Mo")
    chat.click("Next month", re.compile(r" 3 August 2027"), re.compile(r" 6 August 2027"), "Stay 3 nights")
    assert posts[-1].post_data_json["message"] == "2027-08-03 to 2027-08-06"
    chat.say("search")
    expect(chat.stay).to_contain_text(re.compile("Lisbon.*Tue 3 Aug – Fri 6 Aug.*2 rooms"))
    expect(chat.offers).to_have_count(2)
    # 2 rooms for 3 nights at 190 are 1,140. VAT is 6% of that, and the city tax is 4 for each of the 6 nights.
    expect(chat.offers.first).to_contain_text(
        re.compile(r"2 × one bed · Rua do Tejo 1, Lisbon.*1,5 km.*1\.232,40\s€.*VAT 68,40\s€.*City tax 24,00\s€")
    )

    chat.click("Book now: Casa Tejo")
    chat.fill_in()
    chat.click("Continue")
    bill = ["2 rooms1.140,00 €", "VAT68,40 €", "City tax24,00 €", "Total1.232,40 €"]
    expect(chat.latest.get_by_role("group", name="Not booked yet").get_by_role("row")).to_have_text(bill)
    chat.click("Yes, book it")
    expect(chat.card).to_contain_text(re.compile("Lisbon.*3 Aug 2027.*from 15:00.*2 × one bed"))
    expect(chat.card.get_by_role("row")).to_have_text(bill)
    booking = desk.booking(chat.code())
    assert (str(booking.check_in), booking.rooms, float(booking.total)) == ("2027-08-03", 2, 1232.40)

    chat.start_afresh()
    chat.say(f"Lisbon, {SEARCH}")
    chat.click("City Lisbon")
    chat.dialog.get_by_label("Porto").check()
    chat.unfold("Budget")
    chat.dialog.get_by_label("Up to").fill("1200")
    chat.unfold("Distance")
    chat.dialog.get_by_label("From the city center").select_option("2 km")
    chat.dialog.get_by_role("button", name="Search").click()
    expect(chat.stay).to_contain_text(re.compile(r"Porto.*Up to 1\.200\s€.*Within 2 km"))
    expect(chat.offers).to_contain_text(["Casa Douro"])


def test_one_hotel_offers_its_rooms_in_a_neutral_look(start, visit):
    desk = start(hotels=HOTELS[:1], brand=BRAND | {"policy": {"requireGuestDetails": False}})
    chat = visit(desk.url, DESKTOP).settled()
    page = chat.page
    assert picture(page, ".rail") == "none"
    neutral = page.request.get(f"{desk.url}/assets/icon.svg").body()
    assert page.request.get(page.locator("link[rel=icon]").evaluate("it => it.href")).body() == neutral
    assert b64encode(neutral).decode() in picture(page, ".mark")

    chat.say(f"2 guests, {SEARCH}")
    expect(chat.offers.get_by_role("heading")).to_have_text(["1. One bed", "2. Suite"])
    expect(chat.offers.last).to_contain_text(re.compile("For up to 5 guests.*Casa Tejo, Lisbon"))
    expect(chat.latest.get_by_role("checkbox")).to_have_count(0)
    expect(chat.stay).not_to_contain_text(re.compile("City|Amenities|Distance"))
    expect(chat.latest).to_contain_text("reserves the room at once")
    chat.click("Book now: Suite")
    booking = desk.booking(chat.code())
    assert (booking.room_type, booking.guest) == ("suite", None)


def test_a_look_from_the_data_is_shown_and_runs_no_script(start, visit):
    files = {
        "ours/look.css": "\ufeff:root { --accent: rgb(1, 2, 3); } /* </style> never closed".encode(),
        "ours/Logo.SVG": SCRIPTED,
        "ours/artwork.png": bytes(30_000),
        "ours/flow.js": b"throw new Error('a look is no place for a script')",
        "ours/notes.html": b"Not for the page.",
    }
    desk = start(brand={"look": "ours"}, files=files)
    page = visit(desk.url, DESKTOP).settled().page
    look = f"{desk.url}/assets/flows/hotel/look"
    expect(page.get_by_role("button", name="Send", exact=True)).to_have_css("background-color", "rgb(1, 2, 3)")
    assert b64encode(SCRIPTED).decode() in picture(page, ".mark")
    assert picture(page, ".rail") == f'url("{look}/artwork.png")'
    assert page.request.get(f"{look}/artwork.png").body() == files["ours/artwork.png"]
    assert [page.request.get(f"{look}/{name}").status for name in ("flow.js", "notes.html")] == [404, 404]

    page.goto(page.locator("link[rel=icon]").evaluate("it => it.href"))
    assert page.evaluate("document.documentElement.id") == "ours"


def test_the_page_loads_in_four_requests_and_then_in_one(desk, visit):
    def requests_for_a_visit():
        desk.exchanges.clear()
        page = visit(desk.url).settled().page
        assert "data:image/svg" in picture(page, ".rail")  # the sample's artwork
        page.evaluate("async () => void await (await fetch(document.querySelector('link[rel=icon]').href)).blob()")
        return len([it for it in desk.exchanges if not re.search("/chat|/sessions|/bookings", it.route)])

    assert [requests_for_a_visit(), requests_for_a_visit()] == [4, 1]


def test_a_dark_rail_alone_gets_light_text(start, visit):
    desk = start(files={"look/look.css": b":root { --rail: light-dark(#3a0f1d, #f0f1f5); }"})
    page = visit(desk.url, DESKTOP).settled().page
    for scheme, lightness in {"light": "0.96", "dark": "0.2"}.items():
        page.emulate_media(color_scheme=scheme)
        expect(page.locator(".rail")).to_have_css("color", f"oklch({lightness} 0 0)")
