"""The files that a line typed in the terminal names, and the words that are left."""

import glob
import os
import re
import shlex
from contextlib import suppress
from pathlib import Path

from chat_fn.engine.files import JPEG, PDF, PNG
from frontdesk.client import Refused

MEDIA_TYPES = {".pdf": PDF, ".png": PNG, ".jpg": JPEG, ".jpeg": JPEG}
WORD = re.compile(r""""[^"]*"(?!\S)|'[^']*'(?!\S)|(?:\\ |\S)+""")
MOST_WORDS = 12  # in one path that has spaces and no quotes


def named_files(line: str) -> tuple[str, list[Path]]:
    """A path may be quoted, escaped as a drop into a terminal leaves it, or bare, and may be a folder or a glob."""
    if files := _files_at(line):
        return "", files
    words = [*WORD.finditer(line)]
    left: list[str] = []
    while words:
        length, found = _leading_path(line, words[:MOST_WORDS])
        files += found
        if not found:
            left.append(words[0][0])
        del words[:length]
    _refuse_missing(left)
    if not files:
        return line, []
    return " ".join(left), [*dict.fromkeys(files)]


def _leading_path(line: str, words: list[re.Match[str]]) -> tuple[int, list[Path]]:
    """The longest run of these words that names files. Amid words, "docs" is a word, and "docs/" a folder."""
    for length in range(len(words), 0, -1):
        text = line[words[0].start() : words[length - 1].end()].rstrip(",;.?!")
        if (_is_like_path(text) or text.startswith(("'", '"'))) and (files := _files_at(text)):
            return length, files
    return 1, []


def _refuse_missing(words: list[str]) -> None:
    """A sentence may speak of march.pdf. But one that stands alone, or is in a folder, was meant to be sent."""
    paths = [word for word in words if _is_like_path(word) and "://" not in word]
    for word in paths:
        is_rooted = re.match(r"""['"]?(~|\.{0,2})/\w""", word)
        if is_rooted or (_has_known_suffix(word) and ("/" in word or paths == words)):
            raise Refused("no_such_file", f"{word} leads to no PDF, PNG or JPEG file, so nothing was sent.")


def _is_like_path(text: str) -> bool:
    return _has_known_suffix(text) or (len(text) > 1 and ("/" in text or os.sep in text))


def _has_known_suffix(text: str) -> bool:
    return Path(text.strip("'\"")).suffix.lower() in MEDIA_TYPES


def _files_at(text: str) -> list[Path]:
    spellings = [text, text.strip("'\"")]
    with suppress(ValueError):
        if len(unescaped := shlex.split(text)) == 1:
            spellings += unescaped
    for spelling in filter(None, spellings):
        with suppress(OSError, RuntimeError, ValueError):  # no path can be spelled so
            path = Path(spelling).expanduser()
            if path.is_file():
                return [path]
            if not (path.is_dir() or "*" in spelling or _has_known_suffix(spelling)):
                continue
            pattern = f"{glob.escape(str(path))}/*" if path.is_dir() else str(path)
            matches = map(Path, sorted(glob.glob(pattern, recursive=True)))  # noqa: PTH207 (it may be absolute)
            if files := [it for it in matches if it.suffix.lower() in MEDIA_TYPES and it.is_file()]:
                return files
    return []
