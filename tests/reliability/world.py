"""What the simulations share: an app behind the faults, its clients, and its queue of jobs.

FRONTDESK_SIMULATED sets the number of conversations. Every run is the same, so a failure repeats.
"""

import asyncio
import os
from collections import Counter
from random import Random

import httpx2
from moto.core.model_instances import reset_model_data

from chat_fn.adapters.limits import MOST_WRITES
from chat_fn.api import create_api
from chat_fn.engine import Delete, NotSent, Put, Refusal
from chat_fn.engine.job import NotYet
from chat_fn.engine.runtime.session import Session
from chat_fn.engine.runtime.worker import JOB_ATTEMPTS
from chat_fn.engine.store import Conflict
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from tests.reliability.faults import Death, Faulty, Scheduler
from tests.support.client import environment, refusal

AT_ONCE = 10
STAFF_KEY = "the-key-of-the-simulated-desk-0123456789"
PATIENCE = 100  # tries of one request or job, and turns of one conversation


class World:
    """A subclass names the `sites` and `outcomes` that a run must meet, and plays one `round`."""

    conversations = 50
    outages = ("store_unavailable",)

    def __init__(self, app, store, servers, model=None):
        [(name, server)] = servers.items()
        self.store, self.random, self.counts, self.chats = store, Random(4), Counter(), []
        self.scheduler = Scheduler(self.random)
        self.faulty = faulty = Faulty(self.scheduler, store, model, server, self._on_commit)
        self.clients = []
        for readers in ("on", "off") if model else ("on",):
            environ = environment(access="public", turn_seconds=600, readers=readers, staff_key=STAFF_KEY)
            desk = wire(app, Settings.read(environ=environ), faulty, {name: faulty}, model and faulty)
            desk.conversations.host.on_jobs = self._hear_of_jobs
            desk.conversations.host.mail = faulty
            self.worker = desk.worker
            transport = httpx2.ASGITransport(create_api(desk))
            self.clients.append(httpx2.AsyncClient(transport=transport, base_url="http://localhost"))

    def simulate(self):
        """Play rounds until there have been enough, and then a few more while anything has not yet happened."""
        wanted = int(os.environ.get("FRONTDESK_SIMULATED") or self.conversations)

        async def play():
            while self.counts["conversations"] < wanted + (100 if self._unseen() else 0):
                await self.round()
                await self._clear()
                self.counts["conversations"] += AT_ONCE

        asyncio.run(play())
        print(f"\n{type(self.store).__name__}: {dict(self.counts)}, faults: {self.faulty.injected.total()}")
        assert self._unseen() == []

    def chance(self, odds):
        return self.random.random() < odds

    def new_key(self):
        return {"Idempotency-Key": self.random.randbytes(16).hex()}

    def is_news(self, answer):
        return False

    async def check_after(self, site):
        """A commit has just landed."""

    async def request(self, method, path, **options):
        """Try until there is an answer that is not worth retrying."""
        for _ in range(PATIENCE):
            self.counts["requests"] += 1
            try:
                response = await self.random.choice(self.clients).request(method, path, **options)
            except Death:
                continue
            if response.status_code >= 500:
                assert refusal(response) in [(503, code) for code in self.outages]
            elif self.chance(0.05):
                self.counts["replies lost"] += 1
            else:
                return response
        raise AssertionError(f"{method} {path} never got through")

    async def _on_commit(self, site, writes):
        """As the table's stream does, queue each job that lands."""
        for write in writes:
            if isinstance(write, Put) and write.key.startswith("job#") and not write.version:
                self.scheduler.start(self._deliver(write.key))
        await self.check_after(site)

    def _hear_of_jobs(self, keys):
        """As a local server does, try each job that a commit held, though that may not have landed."""
        for key in keys:
            if self.chance(0.5):
                self.scheduler.start(self._work(key, attempt=1))

    async def _deliver(self, key):
        """As a queue does: to one worker or to several at once, and never again once any reports success."""
        for attempt in range(1, PATIENCE):
            workers = self.random.choice([1, 1, 2, 3])
            self.counts["jobs run at once"] += workers > 1
            self.counts["last attempts"] += attempt >= JOB_ATTEMPTS  # an awaited job that fails now gives None
            if any(await self.scheduler.together(*(self._work(key, attempt) for _ in range(workers)))):
                return
        raise AssertionError(f"{key} never got done")

    async def _work(self, key, attempt):
        try:
            await self.worker.run(key, attempt)
        except (Death, Refusal, NotSent, NotYet, Conflict):
            return False
        return True

    async def _clear(self):
        records = [record async for record in self.store.scan("")]
        assert [it.key for it in records if it.key.startswith(("job#", "batch#", "result#"))] == []
        sessions = [Session.from_record(it) for it in records if it.key.startswith("session#")]
        opened = Counter(session.context.get("chat") for session in sessions)
        assert all(opened[chat.name] == 1 for chat in self.chats if chat.opened_with_key)
        for start in range(0, len(records), MOST_WRITES):
            await self.store.commit([Delete(record.key) for record in records[start : start + MOST_WRITES]])
        self.chats.clear()
        reset_model_data()  # moto keeps every item that it ever made: gigabytes, in a long run

    def _unseen(self):
        injected = self.faulty.injected
        faults = [(site.name, fault) for site in self.sites for fault in site.faults if not injected[site.name, fault]]
        return faults + [outcome for outcome in self.outcomes if not self.counts[outcome]]


class Chat:
    """A client that retries, repeats itself, has a second tab, and now and then sends no key."""

    def __init__(self, world, **context):
        self.world, self.name, self.reply, self.acknowledged = world, f"chat {len(world.chats)}", None, {}
        self.fields, self.opened_with_key = {"context": {"chat": self.name, **context}}, False
        world.chats.append(self)

    async def say(self, *messages):
        """Send these at once, from the same revision, and return the session's latest reply."""
        world, sends = self.world, []
        for message in messages:
            key = {} if world.chance(0.1) else world.new_key()
            self.opened_with_key |= bool(key) and not self.reply
            copies = 2 if (self.reply or key) and world.chance(0.15) else 1
            world.counts["duplicates"] += copies - 1
            sends += [self._send(message, key) for _ in range(copies)]
        replies = [*filter(None, await world.scheduler.together(*sends))]
        self.reply = replies[0] if replies else (await self._recall())["reply"]
        self.fields = {"session": self.reply["session"], "revision": self.reply["revision"]}
        return self.reply

    async def check_nothing_is_lost(self):
        recalled = await self._recall()
        texts = [entry["text"] for entry in recalled["transcript"]]
        turns = [*zip(texts[::2], texts[1::2], strict=True)]
        assert recalled["reply"]["revision"] == self.reply["revision"]
        for revision, turn in zip(range(self.reply["revision"], 0, -1), reversed(turns), strict=False):
            self._check_same(self.acknowledged.get(revision, turn), turn)

    async def _send(self, message, headers):
        body = {"message": message, **self.fields}
        response = await self.world.request("POST", "/chat", json=body, headers=headers)
        if response.status_code != 200:
            assert refusal(response) in [(409, "session_conflict"), (409, "session_completed")]
            self.world.counts["conflicts"] += 1
            return None
        reply = response.json()
        turn = (message, reply["message"])
        assert reply["revision"] == body.get("revision", 0) + 1
        self._check_same(self.acknowledged.setdefault(reply["revision"], turn), turn)
        return reply

    def _check_same(self, turn, other):
        """Two reports of one turn agree, unless one of them gives news in place of a reply that is no longer true."""
        (message, answer), (other_message, other_answer) = turn, other
        assert message == other_message
        assert answer == other_answer or self.world.is_news(answer) or self.world.is_news(other_answer)

    async def _recall(self):
        return (await self.world.request("GET", f"/sessions/{self.reply['session']}")).json()
