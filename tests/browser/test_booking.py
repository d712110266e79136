"""What a guest can do on the page."""

import re

from playwright.sync_api import expect

from tests.browser.chat import SEARCH
from tests.support.reference import MESSAGES

MARKUP = "<img src=x onerror=alert(1)>"


def test_book_by_typing(chat, desk):
    expect(chat.page.get_by_text("Guided mode, with no language model:")).to_be_visible()
    chat.say(*MESSAGES[:-1])
    expect(chat.page.get_by_role("region", name="Your stay")).to_contain_text(
        re.compile("Sun, Aug 1 – Sun, Aug 8.*7 nights.*Up to \\$700.*Two beds.*Free WiFi, free parking")
    )
    eighth = chat.hotel_name(8)
    chat.say("8")

    booking = desk.booking(chat.code())
    assert booking.hotel_name == eighth
    expect(chat.card).to_contain_text(re.compile(f"Confirmed.*{eighth}.*Sun, Aug 1, 2027.*{booking.total:,.2f}"))
    expect(chat.latest).to_contain_text("You can cancel for free until")
    expect(chat.page.get_by_role("status")).to_contain_text(booking.confirmation)


def test_book_by_clicks_alone_on_a_phone(chat, desk):
    chat.page.set_viewport_size({"width": 360, "height": 740})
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
    assert chat.page.locator("#scroller").evaluate("it => it.scrollWidth <= it.clientWidth")

    chat.click("Compare on amenities")
    expect(table.get_by_role("row", name="Free parking")).to_contain_text("Yes")
    chat.click(f"Book now: {names[1]}")

    booking = desk.booking(chat.code())
    assert (booking.hotel_name, f"${booking.total:,.2f}") == (names[1], total)
    assert (str(booking.check_in), str(booking.check_out)) == ("2027-07-29", "2027-08-01")
    assert [post.post_data_json["revision"] for post in posts] == [*range(1, 7)]
    assert len({post.headers["idempotency-key"] for post in posts}) == 6


def test_choose_dates_by_keyboard(chat):
    keyboard = chat.page.keyboard
    chat.button("Yes").press("Enter")
    expect(chat.settled().latest).to_be_focused()
    for key in ["Tab"] * 3 + ["PageDown", "ArrowDown", "Enter", "ArrowRight", "ArrowRight", "Enter", "Tab"]:
        keyboard.press(key)
    keyboard.press("Enter")
    expect(chat.latest).to_contain_text("Sunday, August 8, 2027 to Tuesday, August 10, 2027")


def test_pick_other_dates_for_a_search(chat):
    chat.say(SEARCH)
    chat.click("Change the search")
    chat.latest.get_by_text("Pick other dates").click()
    chat.click("August 20, 2027", "August 12, 2027", "August 13, 2027", "Stay 1 night", re.compile("^Search"))
    expect(chat.latest).to_contain_text("Hotels for Thursday, August 12, 2027 to Friday, August 13, 2027")


def test_a_read_back_books_in_the_guests_name(chat, desk):
    chat.click("Add your name")
    chat.page.get_by_label("Name", exact=True).fill("Ada O'Neil")
    chat.page.get_by_label("Email").fill("ada@example.com")
    chat.click("Save")
    expect(chat.button("Booking as Ada O'Neil")).to_be_visible()
    chat.say(SEARCH)
    cheapest = chat.hotel_name(1)
    chat.say("the cheapest one")
    expect(chat.page.get_by_role("group", name="Not booked yet")).to_contain_text(cheapest)
    chat.click("Yes, book it")
    assert desk.booking(chat.code()).guest == {"name": "Ada O'Neil", "email": "ada@example.com"}


def test_details_that_the_hotel_requires_are_asked_for_in_a_form(start, visit):
    desk = start(brand={"policy": {"requireGuestDetails": True}})
    chat = visit(desk.url).settled()
    chat.say(SEARCH)
    chat.click("Book now")
    chat.latest.get_by_label("Name").fill("Ada")
    chat.click("Book now for")
    assert desk.bookings() == {}
    chat.latest.get_by_label("Email").fill("ada@example.com")
    chat.click("Book now for")
    assert desk.booking(chat.code()).guest == {"name": "Ada", "email": "ada@example.com"}


def test_an_older_list_keeps_its_buttons_only_while_its_numbers_hold(chat):
    chat.say(SEARCH, "tell me about 2")
    first = chat.thread.get_by_role("group", name="10 hotels").first
    expect(first.get_by_role("button", name="Book now")).to_have_count(10)
    expect(chat.thread.get_by_role("group", name="Suggestions")).to_have_count(1)
    chat.say("suite, search")
    expect(first.get_by_role("button")).to_have_count(0)
    expect(first.get_by_role("checkbox")).to_have_count(0)
    expect(chat.latest).to_contain_text("Noted: suite")


def test_typing_after_a_booking_opens_a_new_conversation_and_keeps_the_card(chat):
    chat.say(SEARCH, "book 2")
    code = chat.code()
    chat.say("September 3 to September 5")
    expect(chat.latest).to_contain_text(re.compile("Welcome.*September 3, 2027", re.S))
    chat.reload()
    expect(chat.latest).to_contain_text("September 3, 2027")
    assert chat.code() == code

    chat.click("New conversation")
    expect(chat.page.get_by_role("dialog")).to_contain_text(code)
    with chat.page.expect_event("load"):
        chat.button("Start afresh").click()
    expect(chat.settled().thread.get_by_role("article")).to_have_count(1)
    expect(chat.card).to_have_count(0)


def test_cancel_and_see_it_after_a_reload(chat, desk):
    chat.say(SEARCH, "book 1")
    chat.click("Cancel booking", "Keep it")
    assert desk.booking(chat.code()).status == "confirmed"
    chat.click("Cancel booking", "Yes, cancel it")
    expect(chat.card).to_contain_text("Cancelled")
    assert desk.booking(chat.code()).status == "cancelled"
    chat.reload()
    expect(chat.card).to_contain_text("Cancelled")
    expect(chat.card.get_by_role("button")).to_have_count(0)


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
    chat.say(MARKUP, SEARCH)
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
