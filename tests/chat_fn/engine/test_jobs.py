"""Jobs: those that follow a turn, and those that its session waits for."""

import asyncio
import time
from contextlib import suppress
from datetime import date, timedelta

import pytest

from chat_fn.engine import Count, Flow, FlowError, Job, Progress, Put, direct
from chat_fn.engine.runtime.worker import JOB_ATTEMPTS, Worker
from frontdesk.testing import Conversation, MemoryStore
from tests.chat_fn.engine.flows import Prompted


async def remind(job: Job, day: date) -> None:
    job.services.append((job.key, day))
    job.stage(Count("reminders", {"sent": 1}))
    if day.year == 1999 and job.attempt == 1:
        raise OSError


async def invert(job: Job, number: int) -> float:
    return 1 / number


class Desk(Prompted):
    def read(self, turn):
        match turn.text.split():
            case ["remind", day]:
                turn.later(remind, day=day)
            case ["crash"]:
                turn.later(remind, date(2027, 1, 1))
                raise OSError
            case ["invert", *numbers]:
                for number in numbers:
                    turn.wait_for(invert, int(number))
            case _:
                return None
        return direct("On it.")

    def pending_question(self, turn):
        return direct("What now?")

    async def on_results(self, turn, results):
        assert results != [0.125]
        return direct(f"Results: {results}")


class Office(Flow):
    name, steps, jobs = "office", (Desk,), (remind, invert)


def keys(chat, prefix=""):
    async def scan():
        return [record.key async for record in chat.store.scan(prefix)]

    return asyncio.run(scan())


def run(chat, key, attempt=1):
    asyncio.run(Worker(chat.conversations).run(key, attempt))


def test_a_job_runs_after_its_turn_with_typed_arguments_and_only_if_that_landed(any_store):
    chat = Conversation(Office(sent := []), store=any_store)
    chat.say("remind 2027-03-03")
    with pytest.raises(OSError):
        chat.say("crash")
    assert sent == []
    assert (chat.run_jobs(), chat.run_jobs(), [day for _, day in sent]) == (1, 0, [date(2027, 3, 3)])


def test_a_job_that_fails_is_kept_and_runs_again_under_the_same_key(any_store):
    chat = Conversation(Office(sent := []), store=any_store)
    chat.say("remind 1999-01-01")
    [key] = keys(chat, "job#")
    with pytest.raises(OSError):
        run(chat, key)
    for attempt in 2, 3:
        run(chat, key, attempt)
    assert (len(sent), len(set(sent))) == (2, 1)
    assert asyncio.run(any_store.read("reminders")).data["sent"] == 1


def test_bad_arguments_fail_the_turn_and_not_the_job():
    with pytest.raises(FlowError, match="remind cannot take these arguments: day"):
        Conversation(Office([])).say("remind someday")


def test_a_session_shows_progress_and_then_the_results_in_order(any_store):
    chat = Conversation(Office([]), store=any_store)
    assert chat.say("invert 1 2 4").blocks[-1] == Progress(0, 3)
    first, *others = keys(chat, "job#")
    run(chat, first)
    assert chat.recall().pending.done == 1
    assert chat.say("invert 5").message == "I'm still working on that.\n\n1 of 3 done."
    for key in others:
        run(chat, key)
    reply = chat.recall()
    assert (reply.message, reply.pending, reply.revision) == ("Results: [1.0, 0.5, 0.25]", None, 3)
    assert [key.partition("#")[0] for key in keys(chat)] == ["session"]


def test_a_job_that_fails_for_good_gives_none():
    chat = Conversation(Office([]))
    chat.say("invert 0 2")
    for attempt in range(1, JOB_ATTEMPTS + 1):
        assert chat.recall().pending
        for key in keys(chat, "job#"):
            with suppress(ZeroDivisionError):
                run(chat, key, attempt)
    assert chat.recall().message == "Results: [None, 0.5]"


def test_a_step_that_cannot_take_the_results_does_not_keep_its_user_waiting():
    chat = Conversation(Office([]))
    chat.say("invert 8")
    [key] = keys(chat, "job#")
    with pytest.raises(AssertionError):
        run(chat, key)
    run(chat, key, JOB_ATTEMPTS)
    assert ("could not finish" in chat.recall().message, chat.recall().pending) == (True, None)


def test_starting_over_gives_up_the_wait():
    chat = Conversation(Office([]))
    chat.say("invert 2")
    reply = chat.say("start over")
    chat.run_jobs()
    assert (reply.pending, chat.recall()) == (None, reply)


def test_a_deleted_session_s_jobs_are_still_done_and_then_leave_none_of_its_words(any_store):
    chat = Conversation(Office(sent := []), store=any_store)
    chat.say("remind 2027-03-03")
    chat.say("invert 2 4")
    asyncio.run(chat.conversations.forget(chat.session))
    assert (chat.run_jobs(), len(sent), keys(chat)) == (3, 1, ["reminders"])


def test_a_job_that_nobody_gets_done_expires_after_30_days():
    expiries = {}

    class Watched(MemoryStore):
        async def commit(self, writes):
            expiries.update({it.key.partition("#")[0]: it.expires for it in writes if isinstance(it, Put)})
            await super().commit(writes)

    Conversation(Office([]), store=Watched()).say("remind 1999-01-01")
    assert expiries["job"] - time.time() == pytest.approx(timedelta(days=30).total_seconds(), abs=60)
