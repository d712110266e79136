"""Jobs on a developer's machine, where no stream or queue runs them."""

import asyncio
import time
from contextlib import contextmanager

import httpx2
import pytest

from chat_fn.engine import Delete, Put
from chat_fn.engine.runtime.worker import JOB_ATTEMPTS
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk import background
from frontdesk.background import BackgroundJobs
from frontdesk.server import Server
from frontdesk.sqlite import SqliteStore
from frontdesk.testing import Conversation
from tests.support.client import Guest
from tests.support.function import chat_process
from tests.support.post_office import app

APP = "tests.support.post_office"


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("FRONTDESK_APP", f"{APP}:app")
    return SqliteStore(tmp_path / "frontdesk.db")


def commit(store, write):
    asyncio.run(store.commit([write]))


def sent(store):
    record = asyncio.run(store.read("sent"))
    return {name: count for name, count in record.data.items() if name != "format"} if record else {}


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def serving(store):
    server = Server(Settings.read(environ={"FRONTDESK_ACCESS": "public"}), store)
    with server.in_background() as url, httpx2.Client(base_url=url, trust_env=False, timeout=30) as client:
        yield Guest(client)


def test_the_reply_comes_first_and_the_session_then_has_the_result(store):
    commit(store, Put("queue", {}))
    with serving(store) as guest:
        assert guest.say("tracked")["pending"] == {"done": 0, "total": 1}
        commit(store, Delete("queue"))
        eventually(lambda: guest.recall().json()["reply"]["pending"] is None)
        assert guest.recall().json()["reply"]["message"] == "Delivered: ['TRACKED']"


def test_a_job_that_a_stop_cuts_short_runs_after_the_next_start(store, monkeypatch):
    monkeypatch.setattr(background, "GRACE_SECONDS", 0.1)
    commit(store, Put("queue", {}))
    with serving(store) as guest:
        guest.say("letter")
    commit(store, Delete("queue"))
    assert sent(store) == {}
    with serving(store):
        eventually(lambda: sent(store) == {"letter": 1})


def run_in_background(store):
    """Take up the stored jobs, and give their attempts."""

    async def run():
        jobs = BackgroundJobs(wire(app, Settings.read(), store).worker, [attempts.append], first_pause=0.01)
        await jobs.resume()
        await jobs.settle(30)

    attempts = []
    asyncio.run(run())
    return attempts


def test_a_job_is_retried_a_few_times_and_then_kept(store):
    Conversation(app, store=store).say("flaky")
    commit(store, Put("strike", {}))
    assert [attempt.outcome for attempt in run_in_background(store)] == ["failed"] * JOB_ATTEMPTS
    commit(store, Delete("strike"))
    assert [attempt.outcome for attempt in run_in_background(store)] == ["failed", "failed", "done"]
    assert sent(store) == {"flaky": 1}


def test_only_so_many_run_at_once(store, monkeypatch):
    running, most, attempt_job = set(), [], background.attempt_job

    async def counted(worker, key, *more):
        running.add(key)
        most.append(len(running))
        attempt = await attempt_job(worker, key, *more)
        running.remove(key)
        return attempt

    monkeypatch.setattr(background, "attempt_job", counted)
    Conversation(app, store=store).say("letter " * 20)
    run_in_background(store)
    assert (max(most), sent(store)) == (10, {"letter": 20})


def test_chat_runs_its_jobs_before_it_leaves(frontdesk, store):
    assert frontdesk("chat", typed=["letter"]).exit_code == 0
    assert sent(store) == {"letter": 1}


def test_the_operator_lists_jobs_and_runs_them_again(frontdesk, store):
    Conversation(app, store=store).say("private")
    listed = frontdesk("jobs").stdout
    assert listed.split()[1:] == ["post", "send", "waiting"]
    commit(store, Put("strike", {}))
    failed = frontdesk("jobs", "--run")
    assert failed.exit_code == 1 and "RuntimeError" in failed.stdout and frontdesk("jobs").stdout == listed
    commit(store, Delete("strike"))
    assert (frontdesk("jobs", "--run").exit_code, sent(store)) == (0, {"private": 1})
    assert frontdesk("jobs").stdout == "No jobs are waiting.\n"


@pytest.mark.parametrize("kind", ["plain", "with a table"])
def test_sam_local_runs_jobs_and_stand_ins_for_any_app(kind, request, tmp_path):
    placeholders = {"FRONTDESK_TABLE": "Table", "FRONTDESK_QUEUE_URL": "JobQueue"}
    env = placeholders | {"AWS_SAM_LOCAL": "true", "AWS_LAMBDA_FUNCTION_NAME": "chat", "TMPDIR": str(tmp_path)}
    env |= request.getfixturevalue("table_env") if kind == "with a table" else {}
    with chat_process(env, APP) as send:
        _, reply, _ = send(message="tracked")
        assert send(session=reply["session"])[1]["message"] == "Delivered: ['TRACKED']"
        assert send(flow="weighing", message="letter")[1]["message"] == "6 grams"
