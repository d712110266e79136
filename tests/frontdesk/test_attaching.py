"""Files by path, in `frontdesk chat`."""

import os

import pytest

from chat_fn.engine.files import MAX_BYTES
from frontdesk.client import Refused
from frontdesk.paths import named_files
from tests.support.files import pdf

FOLDER = ["My bills/Ann's [1].pdf", "My bills/b c.PDF"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FRONTDESK_FLOWS", "tests.support.files:Post")
    (tmp_path / "My bills").mkdir()
    for name in "a.pdf", *FOLDER, "My bills/notes.txt", "My bills/._b c.PDF":
        (tmp_path / name).write_bytes(pdf("Total 88"))


@pytest.mark.parametrize(
    ("line", "words", "paths"),
    [
        ("a.pdf", "", ["a.pdf"]),
        ("My bills/b c.PDF", "", FOLDER[1:]),
        (r"My\ bills/b\ c.PDF a.pdf", "", [FOLDER[1], "a.pdf"]),
        ("'My bills/b c.PDF', \"a.pdf\"", "", [FOLDER[1], "a.pdf"]),
        ("Here's My bills/Ann's [1].pdf and a.pdf, thanks", "Here's and thanks", [FOLDER[0], "a.pdf"]),
        ("Please read a.pdf.", "Please read", ["a.pdf"]),
        ("My bills", "", FOLDER),
        ("read My bills/ please", "read please", FOLDER),
        ("*.pdf a.pdf", "", ["a.pdf"]),
        ("'My bills/*'", "", FOLDER),
        ("My bills are due 8/1/2027 and/or later", "My bills are due 8/1/2027 and/or later", []),
        ("was gone.pdf at https://example.com/x.pdf", "was gone.pdf at https://example.com/x.pdf", []),
        (".", "", ["a.pdf"]),
        ("?????", "?????", []),
        ("x" * 3000, "x" * 3000, []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_line_names_files_as_people_type_them(line, words, paths):
    left, found = named_files(line)
    assert (left, [str(path) for path in found]) == (words, paths)


@pytest.mark.parametrize("line", ["gone.pdf", "a.pdf gone.pdf", "read ./gone", "*.png", "'My bills/gone one.pdf'"])
def test_a_path_that_leads_nowhere_stops_the_message(line):
    with pytest.raises(Refused, match="nothing was sent"):
        named_files(line)


@pytest.mark.parametrize("on_s3", [False, True])
def test_files_are_sent_and_one_that_cannot_be_is_named(frontdesk, request, monkeypatch, tamper, on_s3):
    monkeypatch.setenv("FRONTDESK_BUCKET", request.getfixturevalue("bucket") if on_s3 else "")
    monkeypatch.delenv("FRONTDESK_TABLE", raising=False)
    os.truncate("a.pdf", MAX_BYTES + 1)
    sent = []
    tamper(lambda request, response: sent.append(request) or response)
    result = frontdesk("chat", "--flow", "post", typed=["a.pdf 'My bills'"])
    assert "Ann's [1].pdf: application/pdf Total 88\nb c.PDF: application/pdf Total 88" in result.stdout
    assert "a.pdf is larger than 20 MB, so it is left out." in result.stderr
    assert ["authorization" in it.headers for it in sent if it.method == "PUT"] == [False, False]


def test_to_a_flow_that_takes_no_files_a_path_is_only_words(frontdesk, tmp_path):
    assert frontdesk("chat", typed=["a.pdf", "gone.pdf"]).exit_code == 0
    assert not (tmp_path / "frontdesk.db-files").exists()
