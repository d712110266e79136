"""The authors' panel, and another flow as plain chat."""

import re

import httpx2
from playwright.sync_api import expect

from chat_fn.flows.hotel.flow import HotelFlow
from frontdesk import inspector
from frontdesk.testing import call
from harness.responses import responses_server
from tests.chat_fn.web.chat import SEARCH
from tests.chat_fn.web.test_blocks import HOTEL_WORDS
from tests.chat_fn.web.workshop import workshop


def test_a_readers_turn(chat):
    chat.click("Inspector")
    chat.say(SEARCH)
    turn = chat.page.locator(".turn").first
    expect(turn.locator("summary").first).to_contain_text(re.compile(f"2{SEARCH}readerexplore → present"))
    expect(turn).to_contain_text(re.compile(r"pricing [\d.]+ ms.*0 model calls"))
    expect(turn.get_by_role("listitem").filter(has_text="state.wishes.checkIn")).to_contain_text("2027-08-05")


def test_another_flow_is_plain_chat_and_shows_what_its_model_did(start, visit):
    script = ["Which <b>two</b> cities?", call("get_weather", city="Atlantis"), "I don't know Atlantis."]
    with responses_server(*script) as model:
        chat = visit(start(OPENAI_BASE_URL=model.url, OPENAI_API_KEY="sk-test").url + "/?flow=basic").settled()
        expect(chat.latest).to_contain_text("Which <b>two</b> cities?")
        chat.say("Atlantis")
    expect(chat.latest).to_contain_text("I don't know Atlantis.")
    assert not HOTEL_WORDS.search(chat.page.content())
    loaded = chat.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
    assert [url for url in loaded if "/assets/flows/hotel" in url] == []
    expect(chat.page.get_by_text("Guided mode")).to_be_hidden()

    chat.click("Inspector")
    turn = chat.page.locator(".turn").first
    expect(turn).to_contain_text(re.compile(r"2 model calls[1-9]\d* tokens in.*get_weather.*Not in the sample", re.S))
    turn.get_by_text("Prompt", exact=True).first.click()
    assert turn.locator("pre").first.inner_text() == model.requests[1]["instructions"]


def test_a_crash_shows_its_traceback_in_the_inspector_alone(chat, monkeypatch):
    monkeypatch.setattr(HotelFlow, "read", lambda flow, turn: 1 / 0)
    chat.click("Inspector", "Yes")
    expect(chat.page.locator(".turn").first).to_contain_text("ZeroDivisionError")
    expect(chat.alert).to_have_text("Something went wrong here.Try again")
    monkeypatch.undo()
    chat.click("Try again")
    expect(chat.latest).to_contain_text("check-in and check-out dates")


def test_a_flow_that_cannot_start_says_why(desk, visit):
    for flow, cause in ("basic", "needs a language model"), ("nothing", "No flow has that name"):
        chat = visit(f"{desk.url}/?flow={flow}")
        expect(chat.alert).to_contain_text(cause)
        expect(chat.box).to_be_hidden()
        expect(chat.button("Try again")).to_have_count(0)
        chat.page.get_by_role("link", name="Go to the main chat").click()
        expect(chat.latest).to_contain_text("Welcome")


def test_a_field_that_becomes_zero_is_a_change(visit):
    with workshop() as (url, _):
        chat = visit(url).settled()
        chat.say("Bikes: 0")
        chat.click("Inspector")
        expect(chat.page.locator(".turn").first.locator(".changes li")).to_have_text(["details.bikes0"])


def test_a_models_reply_that_was_refused_is_shown_as_that(start, visit):
    with responses_server("Every room is $9 tonight.") as model:
        chat = visit(start(OPENAI_BASE_URL=model.url, OPENAI_API_KEY="sk-test").url).settled()
        chat.say("what bargains might a poet find?")
    chat.click("Inspector")
    expect(chat.page.locator(".turn").first).to_contain_text(re.compile("Every room is.*its reply was refused"))


def test_a_turn_keeps_its_title_when_the_transcript_has_dropped_it(chat):
    messages = [f"under {100 + number}" for number in range(16)]
    chat.say(*messages)
    chat.reload()
    chat.click("Inspector")
    expect(chat.page.locator(".turn > summary b")).to_have_text([*reversed(messages), "(opening)"])


def test_turns_are_bounded_and_go_only_to_the_holder_of_the_key_and_the_session(start, monkeypatch):
    monkeypatch.setattr(inspector, "TURNS_KEPT", 3)
    url = start(FRONTDESK_ACCESS="key", FRONTDESK_ACCESS_KEY="k").url
    with httpx2.Client(base_url=url, headers={"authorization": "Bearer k"}, timeout=60) as http:
        mine = http.post("/chat", json={"message": "under 100"}).json()["session"]
        for message in "suite", "parking":
            http.post("/chat", json={"message": message, "session": mine})
        http.post("/chat", json={"message": "another guest's words"})

        path = f"/sessions/{mine}/turns"
        turns = http.get(path).json()["turns"]
        assert [(it["revision"], it["message"]) for it in turns] == [(2, "suite"), (3, "parking")]
        assert {"field": "state.wishes.roomTypes", "before": [], "after": ["suite"]} in turns[0]["changes"]
        assert http.get(path, headers={"authorization": ""}).status_code == 401
        http.delete(f"/sessions/{mine}")
        assert http.get(path).json()["code"] == "unknown_session"
