"""Invoices in, JSON out. Each file is a job, in which the model copies and code checks."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from pydantic import Field

from chat_fn.engine import Direct, End, Flow, Go, Job, Options, Step, Turn, direct, go
from chat_fn.engine.allowance import AllowanceSpent
from chat_fn.engine.errors import SessionLimit, TooManyModelCalls
from chat_fn.engine.files import BadFile, Document, File
from chat_fn.engine.model import AccessRefused, Unanswerable
from chat_fn.flows.invoice.agreement import compared
from chat_fn.flows.invoice.checks import reading_of
from chat_fn.flows.invoice.results import as_json
from chat_fn.flows.invoice.shapes import Copy, Reading

MOST_PAGES = 20


class Transcribe(Step, Copy):
    """It has no tools, so all that a document can sway is the copy, which code then checks."""

    options = Options(structured=True)


class Reread(Step, Copy):
    """It is not shown the first copy, and has another prompt and, where one is set up, another model."""

    options = Options(structured=True, model="strong")


async def read_invoice(job: Job, file: File) -> Reading:
    """What trying again would not mend is this file's result. A rate limit or an outage raises, and is retried."""
    try:
        document = await job.read_file(file, max_pages=MOST_PAGES)
        copy, unseen = await _transcribe(job, document)
        if copy.kind == "other":
            return Reading(problems=[job.say("no_invoice", name=file.name)])
        reading = await asyncio.to_thread(reading_of, document, copy, job.today)
        if unseen and not reading.problems:
            return reading.model_copy(update={"problems": [job.say("picture_unseen")]})
        is_settled = reading.problems or (document.text and not document.has_pictures)
        return reading if is_settled else await _read_again(job, document, reading)
    except BadFile as bad:
        return Reading(problems=[str(bad)])
    except (SessionLimit, AllowanceSpent):
        return Reading(problems=[job.say("out_of_tokens", name=file.name)])
    except AccessRefused:
        return Reading(problems=[job.say("no_access", name=file.name)])
    except (Unanswerable, TooManyModelCalls):
        return Reading(problems=[job.say("no_answer", name=file.name)])


async def _transcribe(job: Job, document: Document) -> tuple[Copy, bool]:
    """The copy, and whether the model was blind to artwork, which may be a stamp."""
    if document.has_artwork:
        with suppress(BadFile):
            return await job.run(Transcribe, job.say("copy_it"), documents=[_by_sight(document)]), False
    return await job.run(Transcribe, job.say("copy_it"), documents=[document]), document.has_artwork


def _by_sight(document: Document) -> Document:
    """So that a model which cannot see it is not given the text instead."""
    return replace(document, page_texts=[""])


async def _read_again(job: Job, document: Document, first: Reading) -> Reading:
    """Code cannot check what is in a picture. If no second reading can either, the first is kept for review."""
    try:
        copy = await job.run(Reread, job.say("copy_it"), documents=[_by_sight(document)])
    except BadFile:
        return first.model_copy(update={"problems": [job.say("picture_unseen")]})
    except (SessionLimit, AllowanceSpent, AccessRefused, Unanswerable, TooManyModelCalls):
        copy = None
    if copy is None or copy.kind == "other":
        return first.model_copy(update={"problems": [job.say("unconfirmed")]})
    return compared(first, await asyncio.to_thread(reading_of, document, copy, job.today))


class Collect(Step):
    shows_model_words = False

    sent: list[File] = Field(default_factory=list)

    def prompt(self, turn: Turn) -> str:
        return ""  # no model speaks here

    def pending_question(self, turn: Turn) -> Direct:
        return turn.ask("files") if turn.has_model else direct(turn.say("no_model"))

    async def without_model(self, turn: Turn) -> Direct:
        return turn.aside()

    async def on_files(self, turn: Turn) -> Direct:
        if not turn.has_model:
            return turn.aside()
        self.sent = [*turn.files]
        for file in self.sent:
            turn.wait_for(read_invoice, file)
        return direct(turn.say("reading", count=len(self.sent)))

    async def on_results(self, turn: Turn, results: list[Reading | None]) -> Go[End]:
        readings = [
            reading or Reading(problems=[turn.say("gave_up", name=file.name)])
            for file, reading in zip(self.sent, results, strict=True)
        ]
        return go(End).with_state(reply=as_json(self.sent, readings)).with_content_type("application/json")


class InvoiceFlow(Flow):
    """Send invoices, and get their figures back, checked. It needs a model."""

    name = "invoice"
    steps = (Collect, Transcribe, Reread)
    jobs = (read_invoice,)
    takes_files = True
