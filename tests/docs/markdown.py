"""The manual's pages, and the examples, links and headings in them."""

import glob
import re
from collections import Counter
from fnmatch import fnmatchcase
from typing import NamedTuple

from markdown_it import MarkdownIt

from harness import ROOT

PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*/README.md")])

FILE_CAPTION = re.compile(r"(?:\A|(?=`[^`]+`:\Z))`([\w./-]+\.\w+)`:?\Z")
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)  # a backslash continues it on the next line
MESSAGE = re.compile(r"^> (.*)\n", re.MULTILINE)


class Fence(NamedTuple):
    language: str
    text: str
    line: int
    """The number of the text's first line in the page."""
    filename: str | None
    """Set when the paragraph above is only `name.ext`, or ends in `name.ext` and a colon."""


def fences(page):
    tokens = _tokens(page)
    for place, token in enumerate(tokens):
        if token.type == "fence":
            follows_paragraph = tokens[place - 1].type == "paragraph_close"
            caption = follows_paragraph and FILE_CAPTION.search(tokens[place - 2].content)
            yield Fence(token.info, token.content, token.map[0] + 2, caption[1] if caption else None)


def exchanges(text, prompt=MESSAGE):
    """What is shown before the first prompt, and a list of what is typed at each with what is shown under it."""
    opening, *parts = prompt.split(text)
    return opening, list(zip(parts[::2], parts[1::2], strict=True))


def is_as_shown(printed, shown):
    """White space does not count, and `…` stands for any text."""
    pattern = glob.escape("".join(shown.split())).replace("…", "*")
    return fnmatchcase("".join(printed.split()), pattern)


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
