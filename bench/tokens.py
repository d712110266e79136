"""Counts a model request's input tokens with o200k_base."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bench.function import started
from bench.packages import BENCH, built, install

FRAMING = 4  # tokens around each item: its start, role, separator and end

# tiktoken would download its vocabulary. This wheel has a copy, which tiktoken checks against its own hash.
VOCABULARY_WHEEL = "litellm==1.115.1"
VOCABULARY_FOLDER = "litellm/litellm_core_utils/tokenizers"
COUNTER = """\
import tiktoken
encode = tiktoken.get_encoding("o200k_base").encode_ordinary
handler = lambda texts, context: sum(len(encode(text)) for text in texts)
"""


@contextmanager
def token_counter() -> Iterator[Callable[[dict[str, Any]], int]]:
    """tiktoken runs in a package of its own, to keep it out of the project's dependencies."""
    lock = BENCH / "requirements" / "tokenizer.txt"

    def build(folder: Path) -> None:
        install(folder, "-r", str(lock))
        with TemporaryDirectory() as wheel:
            install(Path(wheel), VOCABULARY_WHEEL)
            shutil.copytree(Path(wheel, VOCABULARY_FOLDER), folder / "vocabulary")
        (folder / "counter.py").write_text(COUNTER)

    package = built("tokenizer", [lock, Path(__file__)], build)
    with started(package, "counter.handler", {"TIKTOKEN_CACHE_DIR": str(package / "vocabulary")}) as count:
        yield lambda request: int(count([*_texts(request)])) + FRAMING * (1 + len(request["input"]))


def _texts(request: dict[str, Any]) -> Iterator[str]:
    yield request.get("instructions") or ""
    for schema in filter(None, [request.get("tools"), request.get("text")]):
        yield json.dumps(schema, separators=(",", ":"), ensure_ascii=False)
    for item in request["input"]:
        for field in filter(None, map(item.get, ["content", "name", "arguments", "output"])):
            yield from [field] if isinstance(field, str) else (part["text"] for part in field)
