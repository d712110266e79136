"""Many jobs at once: the store's limits, the caps on tokens, and jobs that have to wait."""

import asyncio
import time

import pytest

from chat_fn import App, jobs
from chat_fn.engine import Flow, Job, Step, direct
from chat_fn.engine.errors import SessionLimit
from chat_fn.engine.model import ModelReply, RateLimited
from chat_fn.engine.runtime.worker import JOB_ATTEMPTS, Worker
from chat_fn.engine.visitors import caller_address
from chat_fn.jobs import MOST_WAITS, attempt_job
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.background import BackgroundJobs
from frontdesk.testing import Conversation, ModelUnavailable
from tests.chat_fn.engine.flows import Prompted
from tests.chat_fn.engine.test_jobs import Office, keys


class Think(Step):
    def prompt(self, turn):
        return "Think."


async def think(job: Job) -> str:
    try:
        await job.run(Think, "Well?")
    except (SessionLimit, ModelUnavailable) as refusal:
        if type(refusal) in (ModelUnavailable, RateLimited):
            raise
        return type(refusal).__name__
    return "done"


class Ask(Prompted):
    def read(self, turn):
        for _ in range(int(turn.text)):
            turn.wait_for(think)
        return direct("On it.")

    async def on_results(self, turn, results):
        return direct(" ".join(sorted(map(str, results))))


class Thinking(Flow):
    name, steps, jobs = "thinking", (Ask, Think), (think,)


class Thinker:
    def __init__(self, *mishaps):
        self.mishaps, self.calls = [*mishaps], 0

    async def respond(self, request):
        self.calls += 1
        if self.mishaps:
            raise self.mishaps.pop(0)
        return ModelReply("Hm.", input_tokens=10)


def test_more_jobs_than_a_commit_holds_give_their_results_in_order_and_leave_nothing():
    chat, numbers = Conversation(Office([])), range(1, 151)
    assert chat.say(f"invert {' +'.join(map(str, numbers))}").pending.total == 150  # bare digits pass for a card's

    async def twice_at_once(key):
        await asyncio.gather(Worker(chat.conversations).run(key), Worker(chat.conversations).run(key))

    asyncio.run(twice_at_once(keys(chat, "job#")[0]))
    chat.run_jobs()
    assert chat.recall().message == f"Results: {[1 / number for number in numbers]}"
    assert [key.partition("#")[0] for key in keys(chat)] == ["session"]


def test_a_session_that_waits_for_100_jobs_can_be_deleted_and_they_then_call_no_model():
    chat = Conversation(Thinking, model := Thinker())
    chat.say("100")
    asyncio.run(chat.conversations.forget(chat.session))
    chat.run_jobs()
    assert (model.calls, keys(chat)) == (0, [])


def test_a_failed_attempts_tokens_count_against_the_session():
    cut_off = ModelUnavailable()
    cut_off.tokens = 95
    chat = Conversation(Thinking, Thinker(cut_off))
    chat.conversations.session_tokens = 100
    chat.say("2")
    with pytest.raises(ModelUnavailable):
        chat.run_jobs()
    chat.run_jobs()
    assert chat.recall().message == "SessionLimit done"
    with pytest.raises(SessionLimit):
        chat.say("1")


@pytest.mark.parametrize("cap", ["FRONTDESK_DAILY_TOKENS", "FRONTDESK_VISITOR_TOKENS"])
def test_a_batch_stops_at_the_days_and_the_visitors_tokens(cap):
    chat = Conversation(Thinking)
    settings = Settings.read(environ={"FRONTDESK_ACCESS": "public", cap: "20"})
    chat.conversations = wire(App([Thinking]), settings, chat.store, model=Thinker()).conversations
    request = caller_address.set("203.0.113.9")
    chat.say("3")
    caller_address.reset(request)  # a worker has no request
    assert "203.0.113.9" not in str(asyncio.run(chat.store.read_many(keys(chat, "job#"))))
    chat.run_jobs()
    assert chat.recall().message == "AllowanceSpent done done"


def test_a_rate_limit_that_names_no_time_holds_back_the_other_jobs_too():
    chat = Conversation(Thinking, model := Thinker(RateLimited()))
    chat.say("3")
    worker, now = Worker(chat.conversations), time.time()
    chat.conversations.clock = lambda: now
    outcomes = [asyncio.run(attempt_job(worker, key, 1)).outcome for key in keys(chat, "job#")]
    assert (outcomes, model.calls) == (["postponed"] * 3, 1)


def test_no_job_of_a_kind_calls_the_model_until_the_time_that_its_rate_limit_named():
    chat = Conversation(Thinking, model := Thinker(RateLimited(500)))
    chat.say("3")
    worker = Worker(chat.conversations)

    def attempt_all():
        return [asyncio.run(attempt_job(worker, key, JOB_ATTEMPTS)) for key in keys(chat, "job#")]

    assert [(it.outcome, it.wait > 400) for it in attempt_all()] == [("postponed", True)] * 3
    assert model.calls == 1
    chat.conversations.clock = lambda: time.time() + 500
    attempt_all()
    assert chat.recall().message == "done done done"


@pytest.mark.parametrize(("refusals", "result"), [(MOST_WAITS, "done"), (MOST_WAITS + JOB_ATTEMPTS, "None")])
def test_a_local_server_waits_out_a_rate_limit_but_not_for_ever(monkeypatch, refusals, result):
    async def serve():
        background = BackgroundJobs(Worker(chat.conversations), first_pause=0)
        await background.resume()
        await background.settle(60)

    monkeypatch.setattr(jobs, "LONGEST_BACKOFF_SECONDS", 0)
    chat = Conversation(Thinking, Thinker(*[RateLimited(0)] * refusals))
    chat.say("1")
    asyncio.run(serve())
    assert chat.recall().message == result
