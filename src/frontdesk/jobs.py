"""`frontdesk jobs`: the jobs that are stored and not done."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from chat_fn.engine.runtime.tickets import Ticket
from chat_fn.engine.runtime.worker import Worker
from chat_fn.jobs import MOST_WAITS, attempt_job
from chat_fn.settings import Settings
from chat_fn.wiring import wire
from frontdesk.errors import CommandError, inert
from frontdesk.local import files_folder, leave_mail_to_the_stack
from frontdesk.project import current_app
from frontdesk.storage import existing


def show_jobs(db: Path, run: bool) -> None:
    settings = Settings.read()
    with existing(settings, db) as store:
        # A table's jobs may be a stack's, which must not be marked done against a stand-in.
        desk = wire(current_app(), settings, store, local=not settings.table, folder=files_folder(store))
        leave_mail_to_the_stack(desk)
        worker = desk.worker
        tickets = asyncio.run(worker.waiting())
        if not tickets:
            print("No jobs are waiting.")
        elif not run:
            for ticket in tickets:
                print(_describe(ticket), "a session waits for it" if ticket.session else "waiting", sep="  ")
        elif settings.table and settings.queue_url:
            _queue(settings.queue_url, tickets)
        else:
            asyncio.run(_run(worker, tickets))


def _queue(url: str, tickets: Sequence[Ticket]) -> None:
    from chat_fn.adapters.queue import JobQueue

    if refused := JobQueue(url).send([ticket.key for ticket in tickets]):
        raise CommandError(f"{url} did not take {len(refused)} of the jobs. They are still stored.")
    for ticket in tickets:
        print(_describe(ticket), "queued", sep="  ")


async def _run(worker: Worker, tickets: Sequence[Ticket]) -> None:
    """Attempt each once, and then any that those ask for."""
    failed: set[str] = set()
    while tickets:
        for ticket in tickets:
            error = (await attempt_job(worker, ticket.key, 1, waits=MOST_WAITS)).error  # a command does not wait
            if error:
                failed.add(ticket.key)
            print(_describe(ticket), inert(f"failed: {type(error).__name__}: {error}") if error else "done", sep="  ")
        tickets = [ticket for ticket in await worker.waiting() if ticket.key not in failed]
    if failed:
        raise CommandError(f"{len(failed)} of the jobs failed. They are still stored, so mend the cause and run again.")


def _describe(ticket: Ticket) -> str:
    """Its arguments are left out, since they hold what users wrote."""
    return inert(f"{ticket.key}  {ticket.flow}  {ticket.name}")
