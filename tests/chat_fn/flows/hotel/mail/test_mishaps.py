"""Jobs that run late, twice or at once, and listeners that fail."""

import asyncio
import time
from itertools import permutations
from types import SimpleNamespace

import pytest

from chat_fn import jobs
from chat_fn.engine import Put
from chat_fn.engine.runtime.worker import JOB_ATTEMPTS
from chat_fn.flows.hotel import erasure, telling
from chat_fn.jobs import attempt_job
from frontdesk.background import BackgroundJobs
from frontdesk.server import Server
from tests.chat_fn.flows.hotel.mail.hotel import GUEST, STAFF, Hotel, calendar_of
from tests.support.client import Guest


@pytest.mark.parametrize("order", [*permutations(range(3))][1::2])
def test_nothing_stale_follows_a_cancellation(hotel, inbox, receiver, order):
    code = hotel.book()
    hotel.change(code, guests=2)
    hotel.cancel(code)
    hotel.asked_for[:] = [hotel.asked_for[place] for place in order]
    assert hotel.run_jobs() == ["done"] * 3
    assert [calendar_of(mail)["METHOD"] for mail in inbox.to(GUEST)] == ["CANCEL"]
    assert [event["type"] for event in receiver.events] == ["booking.cancelled"]


def test_a_cancellation_waits_for_a_confirmation_that_is_on_its_way():
    class SlowMailer:
        async def send(self, mail):
            if mail.to == GUEST:
                if "confirmed" in mail.subject:
                    is_sending.set()
                    await may_finish.wait()
                arrived.append(mail.subject)

    async def overtake():
        confirming = asyncio.create_task(hotel.attempt(hotel.asked_for[0]))
        await is_sending.wait()
        await asyncio.to_thread(hotel.cancel, code)
        twin_and_cancellation = [(await hotel.attempt(key)).outcome for key in hotel.asked_for]
        may_finish.set()
        await confirming
        return twin_and_cancellation

    hotel, arrived, is_sending, may_finish = Hotel(), [], asyncio.Event(), asyncio.Event()
    hotel.host.mail = SlowMailer()
    code = hotel.book()
    assert asyncio.run(overtake()) == ["postponed", "postponed"]
    assert hotel.run_jobs() == ["done"]
    assert ["cancelled" in subject for subject in arrived] == [False, True]


@pytest.mark.parametrize("failing", [GUEST, STAFF, "webhook"])
def test_one_listeners_failure_neither_repeats_nor_blocks_the_others(hotel, inbox, receiver, failing):
    def heard():
        return {GUEST: len(inbox.to(GUEST)), STAFF: len(inbox.to(STAFF)), "webhook": len(receiver.requests)}

    inbox.refusals[failing] = "451 Try later"
    receiver.status = 503 if failing == "webhook" else 204
    hotel.book()
    assert hotel.run_jobs() == hotel.run_jobs() == ["failed"]
    assert [count for listener, count in heard().items() if listener != failing] == [1, 1]
    inbox.refusals, receiver.status = {}, 204
    assert hotel.run_jobs() == ["done"]
    assert heard() == {GUEST: 1, STAFF: 1, "webhook": 3 if failing == "webhook" else 1}


def test_a_retry_tells_of_a_change_as_a_change(hotel, inbox, receiver):
    receiver.status = 503
    code = hotel.book()
    hotel.run_jobs()
    hotel.change(code, guests=2)
    hotel.run_jobs()
    assert [subject.split()[0] for subject in inbox.subjects(STAFF)] == ["New", "Changed"]


def test_a_refusal_for_good_is_logged_without_the_address_and_not_retried(hotel, inbox):
    inbox.refusals[GUEST] = f"550 No such user {GUEST}"
    hotel.book()
    attempt = asyncio.run(hotel.attempt(hotel.asked_for[0]))
    assert (attempt.outcome, attempt.trace.failures["job"]) == ("given_up", "SMTP 550")
    assert GUEST not in str(attempt.trace.failures)
    assert hotel.run_jobs() == [] and len(inbox.to(STAFF)) == 1


@pytest.mark.parametrize("lacks", [["smtp_url", "webhook_url"], ["smtp_url"], ["webhook_url"]], ids=" ".join)
def test_a_machine_leaves_what_it_cannot_send_to_the_tables_stack(hotel, inbox, receiver, lacks):
    settings = hotel.desk.settings.model_copy(update={"table": "live", **dict.fromkeys(lacks)})
    local = Server(settings, hotel.store)
    local.desk.conversations.host.on_jobs = hotel.asked_for.extend
    with local.in_background():
        hotel.book()
        assert asyncio.run(attempt_job(local.desk.worker, hotel.asked_for[0], 1)).outcome == "failed"
    assert hotel.run_jobs() == ["done"]
    assert len(inbox.to(GUEST)) == len(inbox.to(STAFF)) == len(receiver.events) == 1

    asyncio.run(erasure.erase(hotel.flow, local.desk.conversations.host, GUEST))
    [ticket] = asyncio.run(hotel.desk.worker.waiting())
    assert asyncio.run(hotel.attempt(ticket.key)).outcome == "done"
    assert receiver.events[-1]["type"] == "booking.erased"


def test_two_notes_of_one_request_for_a_person_mail_the_hotel_once():
    class SlowMailer:
        async def send(self, mail):
            sent.append(mail)
            if len(sent) == 1:
                is_sending.set()
                await may_finish.wait()

    async def race(first, second):
        sending = asyncio.create_task(hotel.attempt(first))
        await is_sending.wait()
        await hotel.attempt(second)
        may_finish.set()
        await sending

    hotel, sent, is_sending, may_finish = Hotel(), [], asyncio.Event(), asyncio.Event()
    hotel.host.mail, guest = SlowMailer(), Guest(hotel.client)
    for _ in range(2):
        guest.say("I want to talk to a person")
    for note in [*hotel.asked_for]:
        asyncio.run(hotel.attempt(note))
    asyncio.run(race(*hotel.asked_for[2:]))
    assert (hotel.run_jobs(), len(sent)) == (["done"], 1)


def test_a_job_outwaits_the_lease_of_a_server_that_was_killed(hotel, inbox, monkeypatch):
    def release_in_the_end(attempt):
        outcomes.append(attempt.outcome)
        if len(outcomes) == 2 * JOB_ATTEMPTS:
            monkeypatch.setattr(telling, "time", SimpleNamespace(time=lambda: held_until))

    async def restart():
        await hotel.store.commit([Put(f"told#{code}#guest", {"format": 1, "revision": None, "busyUntil": held_until})])
        background = BackgroundJobs(hotel.desk.worker, [release_in_the_end])
        await background.resume()
        await background.settle(60)

    monkeypatch.setattr(jobs, "LONGEST_BACKOFF_SECONDS", 0)
    code, outcomes, held_until = hotel.book(), [], int(time.time()) + 3600
    asyncio.run(restart())
    assert outcomes == ["postponed"] * 2 * JOB_ATTEMPTS + ["done"]
    assert len(inbox.to(GUEST)) == len(inbox.to(STAFF)) == 1


def test_a_stack_that_sends_nothing_finishes_a_job_that_a_local_server_left(hotel):
    hotel.book()
    hotel.host.mail = hotel.host.webhook = None
    assert hotel.run_jobs() == ["done"]
