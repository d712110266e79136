"""Changing a search and a booking by taps alone."""

import re

from playwright.sync_api import expect

from tests.chat_fn.web.chat import PHONE, SEARCH, at_both_sizes


@at_both_sizes
def test_a_booking_is_changed_under_its_code_after_old_and_new_are_read_back(desk, visit, size):
    chat = visit(desk.url, size).settled().introduce()
    chat.say(f"two beds, {SEARCH}", "book 1")
    code, bookings = chat.code(), len(desk.bookings())
    old = desk.booking(code)

    chat.click("Change booking")
    review = chat.button("Review the change")
    chat.unfold("Dates")
    chat.click("August 12, 2027")
    expect(review).to_be_disabled()
    chat.click("August 16, 2027")
    expect(review).to_be_in_viewport(ratio=1)
    chat.unfold("Party")
    chat.dialog.get_by_role("combobox", name="Rooms").select_option("2")
    chat.unfold("Room")
    chat.dialog.get_by_label("One bed").check()
    chat.unfold("Guest")
    chat.dialog.get_by_label("Name").fill("Ada Byron")
    review.click()

    table = chat.latest.get_by_role("table")
    expect(table).to_contain_text("Not changed yet")
    expect(table.locator("td:nth-child(2)").filter(has_text=f"${old.total:,.2f}")).to_be_visible()
    new_terms = " ".join(table.locator("mark").all_inner_texts())
    assert desk.booking(code) == old
    assert chat.fits_the_screen()

    chat.click("Yes, change it")
    new = desk.booking(code)
    assert (str(new.check_in), str(new.check_out), new.room_type, new.rooms) == (
        "2027-08-12",
        "2027-08-16",
        "one bed",
        2,
    )
    assert (new.guest["name"], len(desk.bookings())) == ("Ada Byron", bookings)
    assert all(term in new_terms for term in ("12", "16", "one bed", "Ada Byron", f"${new.total:,.2f}"))
    expect(chat.card).to_contain_text(
        re.compile(f"Confirmed.*{code}.*Aug 12.*2 × one bed.*Ada Byron.*{new.total:,.2f}")
    )
    chat.click("Your bookings 1")
    expect(chat.dialog).to_contain_text("Thu, Aug 12 – Mon, Aug 16, 2027")


def test_every_criterion_is_set_and_lifted_by_taps(desk, visit):
    chat = visit(desk.url, PHONE).settled()
    dialog, facts = chat.dialog, chat.stay.locator("li:not(.open) span")
    chat.say(f"Alder House, with a dog, {SEARCH}")
    expect(facts.last).to_have_text("Alder House only")
    chat.click("Change the search", "Choose what to change")
    chat.unfold("Dates")
    chat.click("August 12, 2027", "August 13, 2027")
    chat.unfold("Party")
    dialog.get_by_label("Guests").select_option("3")
    dialog.get_by_role("combobox", name="Rooms").select_option("2")
    chat.unfold("Room")
    dialog.get_by_label("Two beds").check()
    dialog.get_by_label("Suite").check()
    chat.unfold("Budget")
    dialog.get_by_label("From ($").fill("90")
    dialog.get_by_label("Up to").fill("1200")
    chat.unfold("Amenities")
    dialog.get_by_label("Pet-friendly").uncheck()
    dialog.get_by_label("Free parking").check()
    chat.unfold("Distance")
    dialog.get_by_label("From the airport").select_option("20 mi")
    chat.unfold("Hotel")
    dialog.get_by_label("Any hotel").check()
    dialog.get_by_role("button", name="Search").click()
    stay = ["Thu, Aug 12 – Fri, Aug 13", "1 night", "3 guests, 2 rooms"]
    wishes = ["Two beds or suite", "$90 – $1,200 a night", "Free parking", "Within 20 mi of the airport"]
    expect(facts).to_have_text([*stay, *wishes])
    expect(chat.offers.first).to_contain_text("2 × two beds")

    chat.click("Budget")
    dialog.get_by_label("From ($").clear()
    chat.unfold("Room")
    dialog.get_by_label("Two beds").uncheck()
    dialog.get_by_label("Suite").uncheck()
    chat.unfold("Amenities")
    dialog.get_by_label("Free parking").uncheck()
    chat.unfold("Distance")
    dialog.get_by_label("From the airport").select_option("Any")
    dialog.get_by_role("button", name="Search").click()
    expect(facts).to_have_text([*stay, "Up to $1,200 a night"])
    expect(chat.offers).to_have_count(10)
