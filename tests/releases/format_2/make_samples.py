"""Write samples.json: sessions, a batch and jobs as format 2 stores them. Sessions last until 2100.

From the repository's root: `PYTHONPATH=.:examples python tests/releases/format_2/make_samples.py`.
Never run it again once format 2 has been released.
"""

import asyncio
import json
import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from chat_fn.engine.runtime.worker import Worker
from clinic.appointments import code_in
from frontdesk.sqlite import SqliteStore
from frontdesk.testing import Conversation
from tests.examples.clinic.patients import ANN, BO, patient
from tests.releases.format_2.errands import Errands

LAST_TURN = datetime(2099, 12, 31, tzinfo=UTC).timestamp()


def play(chat, *messages):
    chat.conversations.clock = lambda: LAST_TURN
    for message in messages:
        reply = chat.say(message, key=message)
    return {"session": chat.session, "lastMessage": message, "reply": reply.model_dump(mode="json")}


def record(store):
    waiting = Conversation(Errands, store=store)
    cases = {"waiting": play(waiting, "hi", "Jo Doe")}
    worker = Worker(waiting.conversations)
    asyncio.run(worker.run(asyncio.run(worker.waiting())[0].key))
    cases["waiting"]["reply"] = waiting.recall().model_dump(mode="json")  # one job of three is done

    cases["booked"] = play(patient(store=store), BO, "9am", "yes")  # its reminder has not been sent
    cases["read_back"] = play(patient(store=store), ANN, "3pm")
    cases["cancelling"] = play(patient(store=store), code_in(cases["booked"]["reply"]["message"]), "cancel it")
    return cases


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        database = Path(folder) / "samples.db"
        cases = record(SqliteStore(database))
        items = [
            json.loads(item) for (item,) in sqlite3.connect(database).execute("SELECT item FROM items ORDER BY pk")
        ]
    Path(__file__).with_name("samples.json").write_text(json.dumps({"cases": cases, "items": items}, indent=1) + "\n")
