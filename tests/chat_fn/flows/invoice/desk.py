"""Invoices to send, and a model that copies them without fault."""

import json

from bench.invoices.layouts import pdf_of
from bench.invoices.sample import Sample
from chat_fn.engine.model import ModelReply

TOKENS = 100


def numbered(count):
    return [
        Sample("classic", "us", f"Vendor{n} Inc.", f"V-{n}", "2027-03-15", 30, f"Ink:2:{n + 1}") for n in range(count)
    ]


def files_of(samples):
    return [(sample.name, pdf_of(sample)) for sample in samples]


def results_of(reply):
    assert (reply.completed, reply.content_type, reply.pending) == (True, "application/json", None)
    return json.loads(reply.message)["invoices"]


class Copyist:
    """It knows each file by its name. `mishaps` are raised first, one a call."""

    def __init__(self, samples, *mishaps):
        self.copies = {sample.name: sample.printed for sample in samples}
        self.mishaps, self.asked = [*mishaps], []

    async def respond(self, request):
        self.asked.append(name := request.files[0].name)
        if self.mishaps:
            raise self.mishaps.pop(0)
        return ModelReply(self.copies[name].model_dump_json(), input_tokens=TOKENS)
