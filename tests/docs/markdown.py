"""The manual's pages, and the examples, links and headings in them."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/README.md")])

FILE_CAPTION = re.compile(r"(?:\A|(?=`[^`]+`:\Z))`([\w./-]+\.\w+)`:?\Z")


class Fence(NamedTuple):
    language: str
    text: str
    filename: str | None
    """Set when the paragraph above is only `name.ext`, or ends in `name.ext` and a colon."""


def fences(page):
    tokens = _tokens(page)
    for place, token in enumerate(tokens):
        if token.type == "fence":
            follows_paragraph = tokens[place - 1].type == "paragraph_close"
            caption = follows_paragraph and FILE_CAPTION.search(tokens[place - 2].content)
            yield Fence(token.info, token.content, caption[1] if caption else None)


def links(page):
    """The targets of its links and pictures."""
    parts = (part for token in _tokens(page) for part in token.children or ())
    return [part.attrs.get("href") or part.attrs["src"] for part in parts if part.type in ("link_open", "image")]


def anchors(page):
    """The names that GitHub gives its headings."""
    tokens, seen = _tokens(page), Counter()
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            words = "".join(part.content for part in tokens[place + 1].children)
            name = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
            yield f"{name}-{seen[name]}" if seen[name] else name
            seen[name] += 1


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def _tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))
