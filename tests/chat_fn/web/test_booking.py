"""What a guest can do on the page."""

import re

from playwright.sync_api import expect

from chat_fn.flows.hotel.flow import HotelFlow
from harness.reference import MESSAGES
from tests.chat_fn.web.chat import PHONE, SEARCH

MARKUP = "<img src=x onerror=alert(1)>"


def test_book_by_typing(chat, desk):
    expect(chat.page.get_by_text("Guided mode, with no language model:")).to_be_visible()
    chat.say(*MESSAGES[:-1])
    expect(chat.stay).to_contain_text(
        re.compile("Sun, Aug 1 – Sun, Aug 8.*7 nights.*Two beds.*Up to \\$700.*Free WiFi, free parking")
    )
    eighth = chat.hotel_name(8)
    chat.say("8", "Ann Lee, ann@example.com", "yes")

    booking = desk.booking(chat.code())
    assert booking.hotel_name == eighth
    expect(chat.card).to_contain_text(re.compile(f"Confirmed.*{eighth}.*Sun, Aug 1, 2027.*{booking.total:,.2f}"))
    expect(chat.latest).to_contain_text("You can cancel for free until")
    expect(chat.page.get_by_role("status")).to_contain_text(booking.confirmation)


def test_book_by_clicks_alone_on_a_phone(chat, desk):
    chat.page.set_viewport_size(PHONE)
    posts = chat.posts()
    chat.click("Yes")
    expect(chat.button("July 15, 2027")).to_be_disabled()
    chat.click("July 29, 2027", "Next month", "August 1, 2027", "Stay 3 nights", "Search")
    expect(chat.offers).to_have_count(10)
    expect(chat.latest).not_to_contain_text("in total")  # the cards stand in the text list's place
    expect(chat.latest).to_contain_text("Give me a hotel's number")
    names = [chat.hotel_name(1), chat.hotel_name(3)]

    for name in names:
        chat.page.get_by_label(f"Compare {name}").check()
    chat.page.get_by_role("group", name="Compare on").get_by_role("button", name="Price").click()
    table = chat.settled().latest.get_by_role("table")
    expect(table.get_by_role("columnheader")).to_contain_text(names)
    expect(table.get_by_role("img").first.locator("rect")).to_have_count(3)
    total = table.get_by_role("row", name=re.compile("^Total")).get_by_role("cell").last.inner_text()
    assert chat.fits_the_screen()

    chat.click("Compare on amenities")
    expect(table.get_by_role("row", name="Free parking")).to_contain_text("Yes")
    chat.click(f"Book now: {names[1]}")
    expect(chat.button("Book now for")).to_be_in_viewport(ratio=1)
    before = len(desk.bookings())
    chat.latest.get_by_label("Name").fill("Ada")
    chat.click("Book now for")
    assert len(desk.bookings()) == before
    chat.fill_in()
    chat.click(f"Book now for {total}")

    booking = desk.booking(chat.code())
    assert booking.guest == {"name": "Ada O'Neil", "email": chat.email}
    assert (booking.hotel_name, f"${booking.total:,.2f}") == (names[1], total)
    assert (str(booking.check_in), str(booking.check_out)) == ("2027-07-29", "2027-08-01")
    assert [post.post_data_json["revision"] for post in posts] == [*range(1, 8)]
    assert len({post.headers["idempotency-key"] for post in posts}) == 7


def test_choose_dates_by_keyboard(chat):
    keyboard = chat.page.keyboard
    chat.button("Yes").press("Enter")
    expect(chat.settled().latest).to_be_focused()
    for key in ["Tab"] * 3 + ["PageDown", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter", "Tab"]:
        keyboard.press(key)
    keyboard.press("Enter")
    expect(chat.latest).to_contain_text("Sunday, August 8, 2027 to Tuesday, August 10, 2027")


def test_either_pool_and_a_request_are_shown_up_to_the_booking(chat):
    chat.say("with a pool", "we will arrive late", SEARCH)
    stay = chat.stay
    expect(stay).to_contain_text(re.compile("Indoor pool or outdoor pool.*Requests.*arrive late"))
    expect(chat.offers.first.locator(".amenities b").first).to_contain_text("pool")
    chat.click("Book now")
    expect(chat.page.get_by_role("group", name="Not booked yet")).to_contain_text("arrive late")


def test_an_older_list_keeps_its_buttons_only_while_its_numbers_hold(chat, desk):
    chat.introduce().say(f"suite, {SEARCH}", "tell me about 2")
    first = chat.thread.locator(".offers").first
    expect(first.get_by_role("button", name="Book now").first).to_be_visible()
    expect(chat.thread.get_by_role("group", name="Suggestions")).to_have_count(1)
    chat.say("any room, search")
    expect(first.locator("button, input")).to_have_count(0)

    second = chat.hotel_name(2)
    chat.click("More hotels", f"Book now: {second}")
    assert desk.booking(chat.code()).hotel_name == second


def test_the_name_that_is_shown_is_the_name_that_is_stored(chat, desk):
    read_back = chat.latest.get_by_role("group", name="Not booked yet")
    chat.say("my name is Jon Smyth", SEARCH, "the cheapest one")
    expect(read_back.get_by_label("Name")).to_have_value("Jon Smyth")

    chat.click("Booking as Jon Smyth")
    chat.fill_in("Smythe, Jon")
    chat.button("Save").click()
    expect(read_back.get_by_role("definition").last).to_contain_text("Smythe Jon")

    chat.say("my name is Jon Smith")
    chat.page.evaluate("sessionStorage.clear()")  # as when the tab is closed and opened again
    chat.reload()
    expect(chat.button("Booking as Jon Smith")).to_be_visible()
    chat.click("Yes, book it")
    assert desk.booking(chat.code()).guest == {"name": "Jon Smith", "email": chat.email}
    expect(chat.card).to_contain_text("Jon Smith")


def test_the_conversation_after_a_booking_knows_it(chat, desk, monkeypatch):
    chat.introduce().say(SEARCH, "book 2")
    code = chat.code()
    chat.say("thanks")
    expect(chat.latest).not_to_contain_text("Welcome to")
    chat.say("cancel it")
    expect(chat.latest).to_contain_text(f"cancel booking {code}")
    chat.click("No, keep it")

    euros, site_of = {"currency": "EUR", "currencySymbol": "€"}, HotelFlow.site
    monkeypatch.setattr(HotelFlow, "site", lambda flow, host: site_of(flow, host) | euros)
    chat.reload()
    expect(chat.card).to_contain_text(f"${desk.booking(code).total:,.2f} USD")  # as it was sold

    chat.say("thanks")
    chat.click("Cancel booking", "Yes, cancel it")
    expect(chat.stay).to_contain_text("Cancelled")


def test_cancelling_from_the_card_corrects_the_words_around_it(chat, desk):
    chat.introduce().say(SEARCH, "book 1")
    code = chat.code()
    chat.click("Cancel booking")
    expect(chat.dialog.locator("p")).to_contain_text(["Thu, Aug 5, 2027 to Sun, Aug 8, 2027"])
    expect(chat.dialog).not_to_contain_text("has changed")
    chat.click("Keep it")
    assert desk.booking(code).status == "confirmed"
    chat.say(code)
    expect(chat.latest).to_contain_text(f"{code} is confirmed")
    chat.click("Cancel booking", "Yes, cancel it")
    expect(chat.latest).to_contain_text(f"{code} is cancelled")
    expect(chat.thread).not_to_contain_text("is confirmed")
    expect(chat.page.get_by_role("button", name=re.compile("Cancel my booking|Your bookings"))).to_have_count(0)
    assert desk.booking(code).status == "cancelled"

    chat.reload()
    expect(chat.card).to_contain_text("Cancelled")
    expect(chat.card.get_by_role("button")).to_have_count(0)
    expect(chat.thread).not_to_contain_text("You're booked")


def test_a_small_phone_shows_what_is_needed_next(chat):
    chat.page.set_viewport_size(PHONE)
    chat.click("Yes", "July 20, 2027", "Next month", "August 20, 2027")
    expect(chat.latest.get_by_text("30 nights at most")).to_be_in_viewport(ratio=1)
    chat.click("August 27, 2027")
    expect(chat.button("Stay 7 nights")).to_be_in_viewport(ratio=1)
    chat.say("August 1 to August 21, search", "compare 1, 2 and 3 on price")
    chat.button("Book now").scroll_into_view_if_needed()
    for heading in chat.latest.get_by_role("columnheader").all():
        expect(heading).to_be_in_viewport(ratio=0.99)


def test_the_keyboards_focus_can_be_seen(chat):
    keyboard = chat.page.keyboard
    chat.page.set_viewport_size({"width": 420, "height": 720})
    chat.say(SEARCH)
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    expect(chat.latest).to_be_focused()
    expect(chat.latest).to_have_css("outline-style", "solid")
    for key in "Tab", "Tab", "Space", "Tab", "Tab", "Space":
        keyboard.press(key)
    for _ in range(12):
        keyboard.press("Tab")
        focused, bar = (chat.page.locator(it).bounding_box() for it in (":focus", ".compare"))
        assert focused["y"] + focused["height"] <= bar["y"]


def test_awkward_text_stays_text_on_the_page_and_in_the_calendar(start, visit):
    address = "1 Rue d'Été; Bâtiment \\B, " + "日本🏨" * 12
    plain = {
        "id": "plain",
        "name": "Plain Inn",
        "address": "2 Main Street",
        "basePrice": 200,
        "rooms": {"one bed": 5},
        "amenities": ["freeWiFi"],
        "distanceMiles": {"airport": 3, "cityCenter": 1},
    }
    odd = plain | {"id": "odd", "name": MARKUP, "address": address, "basePrice": 100}
    chat = visit(start(hotels=[odd, plain], brand={"name": f"{MARKUP} Hotels"}).url).settled()
    chat.introduce().say(MARKUP, SEARCH)
    expect(chat.said.first).to_contain_text(MARKUP)
    assert chat.hotel_name(1) == MARKUP
    chat.say("compare 1 and 2 on price")
    expect(chat.latest.get_by_role("columnheader").first).to_contain_text(MARKUP)
    chat.click(f"Book now: {MARKUP}", "Inspector")
    expect(chat.page.get_by_role("complementary")).to_contain_text(MARKUP)
    expect(chat.page.locator("img")).to_have_count(0)
    chat.reload()  # the earlier replies now come from the transcript's text
    expect(chat.thread.get_by_role("columnheader").first).to_contain_text(MARKUP)
    expect(chat.card.get_by_role("heading")).to_have_text(MARKUP)
    expect(chat.page.locator("img")).to_have_count(0)

    with chat.page.expect_download() as download:
        chat.click("Add to calendar")
    content = download.value.path().read_bytes()
    assert content.endswith(b"END:VCALENDAR\r\n")
    assert all(len(line) <= 75 and "\n" not in line.decode() for line in content.split(b"\r\n"))
    fields = dict(line.split(":", 1) for line in content.decode().replace("\r\n ", "").splitlines())
    assert fields["LOCATION"] == "1 Rue d'Été\\; Bâtiment \\\\B\\, " + "日本🏨" * 12
    assert fields["SUMMARY"] == f"Stay at {MARKUP}"
    assert (fields["DTSTART;VALUE=DATE"], fields["DTEND;VALUE=DATE"]) == ("20270805", "20270809")
    assert fields["DESCRIPTION"].startswith(f"Confirmation code: {chat.code()}\\n")
    assert re.fullmatch(r"\d{8}T\d{6}Z", fields["DTSTAMP"])
