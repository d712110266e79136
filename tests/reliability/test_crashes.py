"""A worker dies before and after each call that it makes, in turn, and another then takes the job."""

import asyncio
from contextlib import suppress
from itertools import count

from chat_fn.engine import Delete
from chat_fn.engine.runtime.worker import Worker
from clinic import diary
from frontdesk.testing import Conversation
from tests.examples.clinic.patients import ANN, patient
from tests.reliability import squares
from tests.reliability.faults import Death


class Mortal:
    """Stands for a store and an MCP server, and dies at the given moment. Each call has one before and one after."""

    def __init__(self, store, server, moment):
        self.moments_left, self.has_died = moment, False
        self.read, self.read_many, self.commit = map(self._fatal, (store.read, store.read_many, store.commit))
        self.call = self._fatal(server.call)

    def _fatal(self, work):
        async def call(*arguments):
            self._live()
            result = await work(*arguments)
            self._live()
            return result

        return call

    def _live(self):
        self.moments_left -= 1
        if self.moments_left == -1:
            self.has_died = True
            raise Death


def after_each_crash(start):
    """Give `start()`'s conversation once for every moment at which a worker on its jobs can die."""
    for moment in count():
        chat = start()
        [(name, server)] = chat.host.servers.items()
        mortal = Mortal(chat.store, server, moment)
        asyncio.run(_work(chat, name, mortal))
        yield chat
        asyncio.run(_empty(chat.store))
        if not mortal.has_died:
            return


async def _work(chat, server_name, mortal):
    worker = Worker(chat.conversations)
    tickets = await worker.waiting()
    chat.host.store, chat.host.servers = mortal, {server_name: mortal}
    for ticket in tickets:
        with suppress(Death):
            await worker.run(ticket.key)
            continue
        await worker.run(ticket.key, attempt=2)
    chat.host.store = chat.store
    assert await worker.waiting() == []


async def _empty(store):
    await store.commit([Delete(record.key) async for record in store.scan("")])


def test_a_reminder_is_sent_once(any_store):
    diary.reminders.clear()
    for runs, _ in enumerate(after_each_crash(lambda: patient(ANN, "1", "yes", store=any_store)), 1):
        assert [email for email, _ in diary.reminders.values()] == ["ann@example.com"] * runs
    assert runs > 6  # reading the job, its effect, and marking it done


def test_a_waiting_session_gets_its_results_once(any_store):
    def start():
        chat = Conversation(squares.app, store=any_store, mcp={"abacus": squares.Abacus()})
        chat.say("3 2")
        return chat

    for chat in after_each_crash(start):
        reply = chat.recall()
        assert (reply.message, reply.revision, reply.pending) == ("[[9, 4]]", 2, None)
        counts = asyncio.run(any_store.read_many(["squared#3", "squared#2"]))
        assert [record.data["times"] for record in counts.values()] == [1, 1]
