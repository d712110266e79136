"""Reloads, double clicks, stale tabs and a bad network: none books twice, or books the wrong hotel."""

import re

import pytest
from playwright.sync_api import expect

from tests.chat_fn.web.chat import SEARCH


@pytest.fixture
def chat(chat):
    return chat.introduce()


def lose_the_reply(route):
    route.fetch()
    route.abort()


def test_a_reload_resumes_and_a_double_click_books_once(chat, desk):
    chat.say("yes", SEARCH)
    second = chat.hotel_name(2)
    chat.reload()
    expect(chat.said).to_contain_text(["yes", SEARCH])
    before, posts = len(desk.bookings()), chat.posts()

    chat.book_button(1).hover()  # as if it had arrived between the halves of a double click
    chat.page.mouse.down(click_count=2)
    chat.page.mouse.up(click_count=2)
    chat.book_button(2).dblclick()
    assert desk.booking(chat.code()).hotel_name == second
    assert (len(posts), len(desk.bookings())) == (1, before + 1)


def test_it_shows_that_it_is_waiting_and_takes_no_second_message(chat):
    held = []
    chat.page.route("**/chat", lambda route: held.append(route))
    chat.button("Yes").click()
    expect(chat.page.get_by_role("status")).to_have_text("Waiting for a reply")
    chat.button("No").click()
    chat.box.fill("under 200")
    chat.box.press("Enter")
    while not held:
        chat.page.wait_for_timeout(10)
    held[0].continue_()
    expect(chat.latest).to_contain_text("check-in and check-out dates")
    expect(chat.box).to_have_value("under 200")
    assert len(held) == 1


def test_a_stale_tab_refreshes_instead_of_booking(chat, desk, visit):
    chat.say(SEARCH)
    other = visit(desk.url).settled()
    other.say("suite, search")
    before = len(desk.bookings())

    chat.in_front().book_button(1).click()
    expect(chat.alert).to_contain_text("was not applied")
    expect(chat.offers.first).to_contain_text("Suite")
    expect(chat.box).to_be_empty()
    assert len(desk.bookings()) == before

    chat.book_button(1).click()
    code = chat.code()
    other.say("book 2")
    assert (other.code(), len(desk.bookings())) == (code, before + 1)
    expect(other.box).to_have_value("book 2")


def test_a_stale_card_asks_to_cancel_the_booking_as_it_is_now(chat, desk, visit):
    chat.say(SEARCH, "book 1")
    code, other = chat.code(), visit(desk.url).settled()
    other.say("move it to 2027-09-05 to 2027-09-08", "yes")
    chat.click("Cancel booking")
    expect(chat.dialog).to_contain_text(re.compile("has changed.*Sep 5, 2027 to Wed, Sep 8, 2027"))
    chat.click("Keep it")
    expect(chat.card).to_contain_text(re.compile("Confirmed.*Sep 5"))
    with chat.page.expect_download() as download:
        chat.click("Add to calendar")
    assert "SEQUENCE:1" in download.value.path().read_text().splitlines()

    assert chat.page.request.post(f"{desk.url}/bookings/{code}/cancel").ok
    chat.click("Cancel booking")
    expect(chat.card).to_contain_text("Cancelled")
    expect(chat.dialog).to_have_count(0)


def test_a_booking_that_is_changed_while_the_question_is_open_is_asked_about_again(chat, desk, visit):
    chat.say(SEARCH, "book 1")
    code, other = chat.code(), visit(desk.url).settled()
    chat.click("Cancel booking")
    expect(chat.dialog).to_contain_text("Aug 5")
    other.say("make it a week later", "yes")
    chat.click("Yes, cancel it")
    expect(chat.dialog).to_contain_text(re.compile("has changed.*Aug 12"))
    assert desk.booking(code).status == "confirmed"
    chat.click("Yes, cancel it")
    expect(chat.card).to_contain_text("Cancelled")


def test_a_new_conversation_warns_of_a_kept_booking_and_opens_it_after_the_awaited_reply(chat):
    chat.say(SEARCH, "book 1")
    code, held = chat.code(), []
    chat.start_afresh()
    chat.introduce().say(SEARCH, "book 2")
    expect(chat.latest).to_contain_text(f"You already have booking {code}")

    chat.page.route("**/chat", lambda route: held.append(route), times=1)
    with chat.page.expect_request("**/chat"):
        chat.button("Back to the list").click()
    chat.button("Your bookings 1").click()
    chat.button(f"Open {code}").click()
    held[0].continue_()
    expect(chat.said.last).to_contain_text(code)
    expect(chat.card).to_contain_text("Confirmed")


def test_a_lost_reply_is_fetched_again_under_the_same_key(chat, desk):
    chat.say(SEARCH)
    before, posts = len(desk.bookings()), chat.posts()
    chat.page.route("**/chat", lose_the_reply, times=1)
    chat.book_button(1).click()
    expect(chat.card).to_contain_text("Confirmed")
    assert len(posts) == 2
    assert posts[0].headers["idempotency-key"] == posts[1].headers["idempotency-key"]
    assert len(desk.bookings()) == before + 1


def test_a_failed_send_keeps_its_key_through_a_reload_and_waits_for_the_guest(chat, desk):
    chat.say(SEARCH)
    before, posts = len(desk.bookings()), chat.posts()
    chat.page.route("**/chat", lambda route: route.fulfill(status=503, json={"message": "Unavailable"}))
    chat.book_button(1).click()
    expect(chat.alert).to_contain_text("couldn't reach")
    chat.page.unroute("**/chat")
    chat.reload()
    expect(chat.alert).to_contain_text("couldn't confirm")
    assert len(desk.bookings()) == before

    chat.click("Try again")
    expect(chat.card).to_contain_text("Confirmed")
    assert len(posts) == 4
    assert len({post.headers["idempotency-key"] for post in posts}) == 1


def test_a_reload_finds_a_booking_whose_reply_was_lost(chat):
    chat.say(SEARCH)
    chat.page.route("**/chat", lose_the_reply)
    chat.book_button(1).click()
    expect(chat.button("Try again")).to_be_visible()
    chat.reload()
    expect(chat.card).to_contain_text("Confirmed")
    expect(chat.alert).to_have_count(0)


def test_a_new_conversation_shows_a_booking_whose_reply_was_lost(chat, desk):
    chat.say(SEARCH)
    before = desk.bookings()
    chat.page.route("**/chat", lose_the_reply, times=3)
    chat.book_button(1).click()
    expect(chat.button("Try again")).to_be_visible()
    chat.click("New conversation")
    expect(chat.dialog).to_contain_text("may have been acted on")
    chat.click("Go back")
    chat.start_afresh()
    assert {chat.code()} == desk.bookings().keys() - before.keys()
    expect(chat.latest).to_contain_text("Welcome")
    expect(chat.button("Your bookings 1")).to_be_visible()


def test_codes_outlive_a_second_tab_their_sessions_and_a_new_conversation(chat, desk, visit):
    other = visit(desk.url).settled()
    with other.page.expect_event("load"):
        other.button("New conversation").click()
    posts, other_posts = chat.posts(), other.settled().introduce().posts()
    chat.say(SEARCH, "book 1")
    other.say("2027-09-05 to 2027-09-08, search", "book 1")
    first, second = chat.code(), other.code()
    expect(chat.button("Your bookings 2")).to_be_visible()

    for session in posts[0].post_data_json["session"], other_posts[0].post_data_json["session"]:
        assert chat.page.request.delete(f"{desk.url}/sessions/{session}").ok
    chat.start_afresh()
    expect(chat.card).to_have_count(0)
    assert chat.page.request.post(f"{desk.url}/bookings/{second}/cancel").ok
    chat.click("Your bookings 2")
    expect(chat.dialog.get_by_role("listitem")).to_contain_text([first, f"{second}Cancelled"])
    chat.click(f"Open {first}")
    assert chat.code() == first

    chat.click("Your bookings 1", f"Forget {first}", "Forget it")
    expect(chat.dialog.get_by_role("listitem")).to_have_count(0)
    expect(chat.button("Close")).to_be_focused()
    assert first not in chat.page.evaluate("JSON.stringify(localStorage)")


def test_a_code_goes_only_once_the_server_says_that_its_stay_is_over(chat):
    chat.say(SEARCH, "book 1")
    code = chat.code()
    past = {"hotelName": "Alder House", "checkIn": "2027-07-01", "checkOut": "2027-07-02"}
    kept = {it: past | {"confirmation": it} for it in (code, "AAAA-AAAA-AAAA")}  # the first was moved elsewhere
    chat.page.evaluate("it => localStorage.setItem('frontdesk:bookings:', JSON.stringify(it))", kept)
    chat.start_afresh()
    chat.click("Your bookings 1")
    expect(chat.dialog).to_contain_text(f"Aug 8, 2027{code}")


def test_an_ended_session_gives_way_to_a_new_one_for_the_same_guest(chat, desk):
    posts = chat.posts()
    chat.say(SEARCH)
    assert chat.page.request.delete(f"{desk.url}/sessions/{posts[0].post_data_json['session']}").ok
    chat.say("book 1")
    expect(chat.alert).to_contain_text("has ended")
    expect(chat.latest).to_contain_text("Welcome")
    expect(chat.button("Book now")).to_have_count(0)
    chat.say(SEARCH, "book 1")
    assert desk.booking(chat.code()).guest["email"] == chat.email


def test_it_works_where_the_browser_refuses_storage(context, desk, visit):
    context.add_init_script("""for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, {get() { throw new DOMException("", "SecurityError") }})""")
    chat = visit(desk.url).settled().introduce()
    chat.say(SEARCH, "book 1")
    chat.say("Book another room", "2027-09-05 to 2027-09-08, search", "book 1")
    first, second = chat.card.locator(".code strong").all_inner_texts()
    assert {first, second} <= desk.bookings().keys()
    chat.click("New conversation")
    expect(chat.dialog).to_contain_text(f"Have you kept your confirmation codes? They are {first}, {second}.")
    chat.click("Go back")
    chat.say("cancel it", "yes")
    chat.click("New conversation")
    expect(chat.dialog).to_contain_text(f"Have you kept your confirmation code? It is {first}.")
