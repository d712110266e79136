"""The invoice flow, from files to JSON."""

import asyncio
import json
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText

from bench.invoices.layouts import pdf_of
from chat_fn.engine.files import File
from chat_fn.engine.model import AccessRefused, FilesRefused, Unanswerable
from chat_fn.engine.runtime.worker import JOB_ATTEMPTS, Worker
from chat_fn.flows.invoice import flow
from chat_fn.flows.invoice.results import TOO_LONG, as_json
from chat_fn.flows.invoice.shapes import Reading
from frontdesk.testing import Conversation, ModelUnavailable, ScriptedModel
from tests.chat_fn.flows.invoice.desk import TOKENS, Copyist, files_of, numbered, results_of
from tests.support.files import pdf, picture


def send(files, model, **options):
    chat = Conversation("invoice", model, **options)
    assert chat.say(files=files).pending.total == len(files)
    chat.run_jobs()
    return results_of(chat.recall())


def test_one_invoice_comes_back_as_raw_json():
    [sample] = numbered(1)
    chat = Conversation("invoice", Copyist([sample]))
    assert chat.say().message == chat.say("Here it comes").message
    file = chat.upload(*files_of([sample]))
    assert chat.say(files=[file]).message == "I'm reading 1 file.\n\n0 of 1 done."
    chat.run_jobs()
    invoice = {"vendor": "Vendor0 Inc.", "number": "V-0", "date": "2027-03-15", "dueDate": "2027-04-14"}
    invoice |= {"currency": "USD", "lines": [{"description": "Ink", "quantity": 2, "unitPrice": 1, "amount": 2}]}
    invoice |= {"subtotal": 2, "tax": 0.16, "total": 2.16}
    result = {"file": file, "name": sample.name, "status": "ok", "problems": [], "invoice": invoice}
    assert chat.recall().message == json.dumps({"invoices": [result]}, separators=(",", ":"))


def test_with_no_model_it_says_so_and_starts_nothing():
    chat = Conversation("invoice")
    for reply in chat.say(), chat.say(files=files_of(numbered(1))):
        assert (reply.message, reply.pending) == (
            "I need a language model to read invoices, and none is set up here.",
            None,
        )


def test_each_bad_file_fails_alone_and_by_name():
    class Blind(Copyist):
        async def respond(self, request):
            if request.files:
                raise FilesRefused
            shown = request.history[0].text
            if "Long" in shown:
                raise Unanswerable
            if "Babble" in shown:
                return await ScriptedModel("What a nice document!").respond(request)
            copy = good.printed.model_copy(update={"kind": "other" if "Soup" in shown else "invoice"})
            return await ScriptedModel(copy.model_dump_json()).respond(request)

    [good] = numbered(1)
    bad = {
        "locked.pdf": (pdf("Total", password="secret"), "is encrypted"),
        "torn.pdf": (pdf("Total")[:200], "is damaged"),
        "book.pdf": (pdf("Total", pages=300), "has 300 pages"),
        "notes.pdf": (b"hello", "is not a PDF"),
        "scan.pdf": (pdf(), "cannot be seen by the model"),
        "photo.png": (picture(), "cannot be seen by the model"),
        "menu.pdf": (pdf("Soup"), "is not an invoice"),
        "long.pdf": (pdf("Long"), "got no usable answer"),
        "babble.pdf": (pdf("Babble"), "got no usable answer"),
        "empty.pdf": (b"", "is empty"),
    }
    *failed, last = send([*((name, data) for name, (data, _) in bad.items()), *files_of([good])], Blind([]))
    assert last["status"] == "ok"
    for result, (name, (_, reason)) in zip(failed, bad.items(), strict=True):
        assert (result["name"], result["status"], result["invoice"]) == (name, "failed", None)
        assert result["problems"][0].startswith(f"{name} {reason}")


def test_a_duplicate_is_flagged_and_the_first_is_not():
    first, other = numbered(2)
    reprint = replace(first, layout="order")
    same_number = replace(other, number=first.number)
    samples = [first, same_number, first, reprint]
    assert [(it["status"], *it["problems"]) for it in send(files_of(samples), Copyist(samples))] == [
        ("ok",),
        ("ok",),
        ("needs_review", f"It is a duplicate of {first.name}: the files are the same."),
        ("needs_review", f"It is a duplicate of {first.name}: the vendor and number are the same."),
    ]


@pytest.mark.parametrize(
    ("vendor", "same"),
    [("Vendor0 Incorporated", "the vendor and number"), ("V0 Group LLC", "the number, date and total")],
)
def test_a_duplicate_may_write_its_vendor_another_way(vendor, same):
    [first] = numbered(1)
    samples = [first, replace(first, vendor=vendor, layout="order")]
    _, second = send(files_of(samples), Copyist(samples))
    assert second["problems"] == [f"It is a duplicate of {first.name}: {same} are the same."]


STAMP = {"/Subtype": "/Stamp", "/Name": "/Void"}


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda it: it.add_annotation(0, FreeText(text="CANCELLED", rect=(0, 0, 99, 99))), 'is marked "CANCELLED"'),
        (lambda it: it.add_annotation(0, STAMP), 'is marked "[stamp] Void"'),
        (lambda it: it.append(BytesIO(pdf())), "Page 2 has no text, and was not checked."),
    ],
)
def test_what_is_not_in_a_pages_own_text_is_not_passed_over(change, problem):
    samples = numbered(1)
    [(name, data)] = files_of(samples)
    change(writer := PdfWriter(clone_from=BytesIO(data)))
    writer.write(changed := BytesIO())
    [result] = send([(name, changed.getvalue())], Copyist(samples))
    assert problem in result["problems"][0]


[SAMPLE] = numbered(1)


def copied(**changes):
    return SAMPLE.printed.model_copy(update=changes).model_dump_json()


OTHER_LINE = SAMPLE.printed.lines[0].model_copy(update={"quantity": "4", "unit_price": "0.50"})


@pytest.mark.parametrize(
    ("second", "problem"),
    [
        (copied(vendor="VENDOR0 INC"), None),
        (copied(number="V-8"), 'The number was read once as "V-0", and once as "V-8".'),
        (copied(lines=[OTHER_LINE]), 'The quantity of line 1 was read once as "2", and once as "4".'),
        (copied(mark="PAID"), 'The document is marked "PAID".'),
        (copied(kind="other"), "no second reading could confirm the first"),
        (Unanswerable(), "no second reading could confirm the first"),
    ],
)
@pytest.mark.parametrize("file", [("photo.png", picture()), ("scan.pdf", pdf())], ids=["photo", "scan"])
def test_a_picture_is_ok_only_if_a_second_reading_agrees(file, second, problem):
    [result] = send([file], model := ScriptedModel(copied(), second))
    assert (result["status"], result["invoice"]["number"]) == ("needs_review" if problem else "ok", SAMPLE.number)
    assert problem is None or problem in result["problems"][0]
    assert model.requests[1].model == "strong" and SAMPLE.vendor not in str(model.requests[1])


def test_two_readings_must_agree_on_the_marks_between_digits():
    with ScriptedModel(copied(number="2027/1-14"), copied(number="2027/11-4")) as model:
        [result] = send([("photo.png", picture())], model)
    assert result["problems"] == ['The number was read once as "2027/1-14", and once as "2027/11-4".']


def with_picture(height):
    """The sample, with a picture whose lower edge is so far up its page."""
    writer = PdfWriter(clone_from=BytesIO(pdf_of(SAMPLE)))
    [stamp] = PdfReader(BytesIO(picture("PDF", (120, 60)))).pages
    writer.pages[0].merge_translated_page(stamp, 300, height)
    writer.write(saved := BytesIO())
    return "stamped.pdf", saved.getvalue()


@pytest.mark.parametrize(
    ("height", "script", "problem"),
    [
        (760, [copied()], None),
        (760, [copied(mark="Invoice")], None),
        (760, [copied(mark="VOID")], 'is marked "VOID"'),
        (400, [copied(), copied()], None),
        (400, [copied(), copied(mark="PAID")], 'is marked "PAID"'),
        (400, [copied(), FilesRefused()], "the model cannot see it"),
        *[(it, [FilesRefused(), FilesRefused(), copied()], "the model cannot see it") for it in (10, 400, 760)],
    ],
)
def test_a_stamp_in_a_picture_is_looked_for_and_a_logo_costs_no_second_reading(height, script, problem):
    with ScriptedModel(*script) as model:
        [result] = send([with_picture(height)], model)
    assert [problem in it for it in result["problems"]] == ([True] if problem else [])


@pytest.mark.parametrize(
    ("drawing", "status"),
    [
        (b"50 500 m 545 500 l 545 400 l S 50 300 495 20 re f", "ok"),
        (b"300 400 m 320 350 l 340 400 l S", "needs_review"),
        (b"300 400 m 330 400 330 350 300 350 c S", "needs_review"),
        (b"BI /W 1 /H 1 /BPC 8 /CS /G ID x EI", "needs_review"),
    ],
    ids=["rules", "slanted", "curved", "inline picture"],
)
def test_a_drawing_that_the_model_cannot_see_is_flagged_and_a_tables_rules_are_not(drawing, status):
    writer = PdfWriter(clone_from=BytesIO(pdf_of(SAMPLE)))
    contents = writer.pages[0].get_contents()
    contents.set_data(contents.get_data() + drawing + b"\n")
    writer.pages[0].replace_contents(contents)
    writer.write(saved := BytesIO())
    refusals = [FilesRefused()] * (1 if status == "ok" else 2)
    [result] = send([("drawn.pdf", saved.getvalue())], ScriptedModel(*refusals, copied()))
    assert result["status"] == status


def test_a_model_that_stays_down_fails_the_file_by_name():
    samples = numbered(1)
    chat = Conversation("invoice", Copyist(samples, ModelUnavailable()))
    chat.say(files=files_of(samples))
    worker = Worker(chat.conversations)
    [ticket] = asyncio.run(worker.waiting())
    asyncio.run(worker.run(ticket.key, JOB_ATTEMPTS))
    assert results_of(chat.recall())[0]["problems"][0].startswith(f"{samples[0].name} could not be read")


def test_a_bad_key_fails_the_file_at_once_and_says_so():
    samples = numbered(1)
    [result] = send(files_of(samples), model := Copyist(samples, AccessRefused()))
    assert (result["status"], len(model.asked)) == ("failed", 1)
    assert "refused this service's credentials" in result["problems"][0]


def test_a_batch_stops_at_the_sessions_tokens():
    samples = numbered(5)
    chat = Conversation("invoice", model := Copyist(samples))
    chat.conversations.session_tokens = 3 * TOKENS
    chat.say(files=files_of(samples))
    chat.run_jobs()
    problems = [problem for it in results_of(chat.recall()) for problem in it["problems"]]
    assert len(model.asked) == 3
    assert ["limit on model tokens" in problem for problem in problems] == [True, True]


def test_100_files_come_back_in_order():
    samples = numbered(100)
    results = send(files_of(samples), Copyist(samples))
    assert [(it["status"], it["invoice"]["number"]) for it in results] == [("ok", it.number) for it in samples]


def test_the_longest_invoices_give_way_when_a_reply_cannot_hold_all():
    def reading(sample, lines):
        [line] = sample.truth.lines
        lines = [line.model_copy(update={"description": random.randbytes(100).hex()}) for _ in range(lines)]
        return Reading(invoice=sample.truth.model_copy(update={"lines": lines}), digest=sample.name)

    random, samples = Random(1), numbered(100)
    files = [File(id=it.number, name=it.name, size=1, expires=0) for it in samples]
    readings = [reading(sample, 1000 if place in (7, 8) else 15) for place, sample in enumerate(samples)]
    results = json.loads(as_json(files, readings))["invoices"]
    assert {it["file"]: it["problems"] for it in results if it["status"] != "ok"} == {
        "V-7": [TOO_LONG],
        "V-8": [TOO_LONG],
    }


def test_the_flow_is_under_150_lines():
    assert len(Path(flow.__file__).read_text().splitlines()) < 150
