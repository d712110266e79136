"""The cafe of first-flow.md, for tests that need a small flow of a team's own."""

from harness import ROOT
from tests.docs.markdown import fences

DOCS = ROOT / "docs"


def guide_files():
    return {fence.filename: fence.text for fence in fences(DOCS / "first-flow.md") if "cafe" in (fence.filename or "")}


def write_guide(folder):
    for name, content in guide_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
