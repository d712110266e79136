"""The page with a flow that brings no page of its own."""

import re

import pytest
from playwright.sync_api import expect

from chat_fn.api.page import WEB
from tests.chat_fn.web.chat import Chat, at_both_sizes
from tests.chat_fn.web.workshop import MARKUP, Workshop, workshop

HOTEL_WORDS = re.compile(
    r"hotel|fernhollow|portland|reservation|guest|\b(room|stay|night)s?\b|check-in|front desk", re.I
)
DETAILS = "Name: Ann Lee; Email: ann@example.com; Day: July 20; Arrival: 9am; Bikes: 1; Frame: steel; Fault: a squeak"


@pytest.fixture(scope="module")
def shop():
    with workshop() as shop:
        yield shop


@pytest.fixture
def deliveries(shop):
    return shop[1]


@pytest.fixture
def chat(shop, visit):
    return visit(shop[0]).settled()


def assert_sound(chat):
    assert not HOTEL_WORDS.search(chat.page.content())
    expect(chat.page.locator("img")).to_have_count(0)
    assert chat.fits_the_screen()


@at_both_sizes
def test_a_flow_is_completed_by_its_form_and_buttons_alone(chat, deliveries, size):
    chat.page.set_viewport_size(size)
    posts, field = chat.posts(), chat.latest.get_by_label
    expect(chat.page).to_have_title("Spoke & Chain")
    types = chat.latest.locator("input, select").evaluate_all("all => all.map(it => it.type)")
    assert types == ["text", "email", "date", "time", "number", "select-one", "text", "tel"]
    expect(chat.button("Send details")).to_be_disabled()
    field("Name").fill("Ann Lee")
    field("Email").fill("ann@example.com")
    field("Arrival").fill("09:30")
    chat.click("Send details")
    assert_sound(chat)

    expect(chat.thread.get_by_role("form")).to_have_count(1)
    expect(field("Name")).to_have_value("Ann Lee")
    field("Email").fill("lee@example.com")
    field("Day").fill("2027-07-20")
    field("Bikes").fill("2")
    field("Frame").select_option("Carbon fibre")
    field("Fault").fill(MARKUP)
    chat.click("Send details")
    assert [post.post_data_json["message"] for post in posts] == [
        "Name: Ann Lee\nEmail: ann@example.com\nArrival: 09:30",
        f"Email: lee@example.com\nDay: 2027-07-20\nBikes: 2\nFrame: carbon fibre\nFault: {MARKUP}",
    ]
    expect(chat.latest.get_by_role("note")).to_have_text(
        re.compile(f"^General advice, written by AI.*{re.escape(MARKUP)}")
    )
    assert chat.latest.inner_text().count("Safety check") == 1
    assert_sound(chat)

    chat.click(f"3 {MARKUP}")
    assert chat.thread.inner_text().count("Safety check") == 1  # as a plain list now
    expect(chat.thread.get_by_role("button")).to_have_text(["Yes, order it", "No"])
    expect(chat.latest.get_by_role("definition")).to_have_text(
        [MARKUP, "Ann Lee", "lee@example.com", "2027-07-20", "09:30:00", "2", "carbon_fibre", MARKUP]
    )
    assert_sound(chat)

    chat.click("Yes, order it")
    expect(chat.latest.get_by_role("progressbar", name="0 of 2 done")).to_be_visible()
    deliveries.release()
    expect(chat.latest.get_by_role("progressbar", name="1 of 2 done")).to_be_visible()
    deliveries.release()
    expect(chat.latest.get_by_role("rowheader")).to_have_text(["Chain", MARKUP])
    expect(chat.latest.get_by_role("listitem")).to_have_text(["Your lock's key", MARKUP])
    expect(chat.page.get_by_role("status")).to_contain_text("All is ready.")
    expect(chat.thread.locator("button, input, progress")).to_have_count(0)
    assert_sound(chat)
    chat.reload()
    expect(chat.thread.get_by_role("listitem").filter(has_text="Safety check")).to_be_visible()
    assert_sound(chat)


def test_waiting_goes_on_through_a_message_a_reload_and_an_outage(chat, deliveries):
    chat.say(DETAILS, "1", "yes", "is it done?")
    expect(chat.latest).to_contain_text("still working")
    expect(chat.thread.get_by_role("progressbar")).to_have_count(1)
    chat.reload()
    chat.page.route("**/sessions/*", lambda route: route.abort())
    expect(chat.alert).to_contain_text("couldn't reach")
    chat.page.unroute("**/sessions/*")
    chat.click("Try again")
    deliveries.release(2)
    expect(chat.latest).to_contain_text("All is ready.")


@pytest.mark.parametrize("has_gone", [False, True])
def test_typing_after_the_end_opens_the_next_session(chat, shop, deliveries, has_gone):
    posts = chat.posts()
    deliveries.release(2)
    chat.say(DETAILS, "1", "yes")
    expect(chat.latest).to_contain_text("All is ready.")
    ended = posts[0].post_data_json["session"]
    if has_gone:
        assert chat.page.request.delete(f"{shop[0]}/sessions/{ended}").ok
    chat.say("my name is Ben Ito")
    expect(chat.latest.get_by_label("Name")).to_have_value("Ben Ito")
    expect(chat.alert).to_have_count(0)
    assert [post.post_data_json["after"] for post in posts[3:]] == ([ended, None] if has_gone else [ended])


def test_an_opening_whose_reply_is_lost_opens_one_session(context, shop):
    page, sessions = context.new_page(), []

    def lose_the_reply(route):
        sessions.append(route.fetch().json()["session"])
        route.abort()

    page.route("**/chat", lose_the_reply, times=3)
    page.goto(shop[0])
    chat = Chat(page)
    chat.click("Try again")
    posts = chat.posts()
    chat.say("Ann Lee")
    assert sessions == [posts[0].post_data_json["session"]] * 3


def test_an_app_has_its_own_title_and_look(visit, tmp_path):
    (tmp_path / "look.css").write_text(":root { --accent: rgb(1, 2, 3); }")
    title = f"</title>{MARKUP} $head"
    with workshop(title=title, look=tmp_path) as (url, _):
        page = visit(url).settled().page
        expect(page).to_have_title(title)
        expect(page.get_by_role("banner")).to_contain_text(title)
        expect(page.locator("img")).to_have_count(0)
        expect(page.get_by_role("button", name="Send", exact=True)).to_have_css("background-color", "rgb(1, 2, 3)")


def test_a_flows_module_draws_its_own_parts_and_a_fault_in_it_hides_no_reply(context, visit, tmp_path, monkeypatch):
    (tmp_path / "web").mkdir()
    (tmp_path / "web" / "flow.js").write_text("""
        import { h } from "../../dom.js";
        export const frame = { heading: "Repairs" };
        export const controls = (reply) => h("p", {}, reply.step === "details" ? "We collect." : reply.no.such);
    """)
    monkeypatch.setattr(Workshop, "folder", tmp_path)
    context.add_init_script("window.faults = []; reportError = (fault) => faults.push(fault.name)")
    with workshop() as (url, _):
        chat = visit(url).settled()
        expect(chat.page.get_by_role("heading", level=1)).to_have_text("Repairs")
        expect(chat.latest).to_contain_text("We collect.")
        chat.say(DETAILS)
        expect(chat.button("Safety check")).to_be_visible()
        assert chat.page.evaluate("faults") == ["TypeError"]


def test_the_pages_own_files_hold_no_hotel_word():
    assert [path.name for path in WEB.rglob("*.*") if HOTEL_WORDS.search(path.read_text())] == []
