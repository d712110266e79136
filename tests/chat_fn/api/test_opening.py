"""The request that opens a session: its retries, and `after`."""

import json
from concurrent.futures import ThreadPoolExecutor

from fastapi.testclient import TestClient

from chat_fn.api import create_api
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.testing import Conversation
from tests.support import post_office
from tests.support.client import SEARCH, Guest, refusal

KEY = "k" * 20


def test_a_retry_gets_the_same_session_and_reply(client):
    first = Guest(client).say(SEARCH, KEY)
    assert Guest(client).say(SEARCH, KEY) == first
    assert Guest(client).say("Hi", KEY)["session"] != first["session"]


def test_an_opening_turn_has_its_effect_once_however_many_retries_race(store):
    settings = Settings.read(environ={"FRONTDESK_ACCESS": "public"})
    with TestClient(create_api(wire(post_office.app, settings, store))) as client, ThreadPoolExecutor(4) as pool:
        replies = [*pool.map(lambda _: Guest(client).say("letter", KEY), range(4))]
    assert len({reply["session"] for reply in replies}) == 1
    assert Conversation(post_office.app, store=store).run_jobs() == 1


def test_a_short_key_leads_to_nobody_elses_session(client):
    assert Guest(client).say("Hi", KEY[:-1])["session"] != Guest(client).say("Hi", KEY[:-1])["session"]


def test_a_late_retry_does_not_show_where_the_session_has_got_to(guest, client):
    guest.say("Hi", KEY)
    guest.say("yes")
    assert refusal(Guest(client).send("Hi", KEY)) == (409, "session_conflict")


def test_neither_a_key_nor_after_crosses_users(deploy):
    client = deploy(access="jwt")

    def as_user(subject):
        client.headers["claims"] = json.dumps({"sub": subject})
        return Guest(client)

    ann = as_user("ann")
    session = ann.say("Hi", KEY)["session"]
    assert as_user("ann").say("Hi", KEY)["session"] == session
    ann.book()
    assert as_user("bob").say("Hi", KEY)["session"] != session
    assert refusal(as_user("bob").send(after=session)) == (404, "unknown_session")


def test_a_session_after_a_booking_knows_it(guest, client):
    code = guest.book()
    later = Guest(client)
    opened = later.say(after=guest.session, context=None)
    assert (opened["step"], opened["view"]["booking"]["confirmation"]) == ("manage", code)
    assert later.session != guest.session
    later.say("cancel it")
    assert later.say("yes")["view"]["booking"]["status"] == "cancelled"
    assert guest.recall().json()["reply"]["view"]["booking"]["status"] == "cancelled"


def test_after_takes_only_a_completed_session(guest, client):
    guest.say("Hi")
    assert refusal(Guest(client).send(after=guest.session)) == (422, "invalid_request")
    assert refusal(guest.send("yes", after=guest.session)) == (422, "invalid_request")
    assert refusal(Guest(client).send(after="nothing")) == (404, "unknown_session")
