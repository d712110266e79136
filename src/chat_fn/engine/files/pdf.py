"""A PDF's text. The limits here refuse early what would otherwise use up the inspector's time or memory."""

import logging
import re
from collections.abc import Iterator, Sequence
from io import BytesIO

from pypdf import PageObject, PdfReader, apply_configuration
from pypdf.errors import FileNotDecryptedError, LimitReachedError
from pypdf.generic import DictionaryObject

from chat_fn.engine.files import DAMAGED, TOO_COMPLEX, BadFile

MAX_CHARACTERS = 1_000_000
STREAM_BYTES = 8_000_000  # once unpacked. Pictures are never unpacked
HEAD, FOOT = 0.2, 0.1  # the shares of a page's height in which a picture is taken for a logo
LIMITS = {
    "array_based_stream_maximum_output_length": STREAM_BYTES,
    "brotli_maximum_output_length": STREAM_BYTES,
    "lzw_maximum_output_length": STREAM_BYTES,
    "run_length_maximum_output_length": STREAM_BYTES,
    "zlib_maximum_output_length": STREAM_BYTES,
    "stream_parsing_work_maximum_count": 500_000,
    "page_tree_maximum_entries": 10_000,
}

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # its warnings quote the file


def read_pages(name: str, data: bytes, max_pages: int) -> tuple[list[str], bool]:
    """Each page's text, and whether a picture stands among it.

    A PDF that only forbids printing or copying opens with no password, as it does in a viewer.
    """
    try:
        with apply_configuration(None, **LIMITS):
            pages = PdfReader(BytesIO(data)).pages
            if not pages:
                raise BadFile(name, "has no pages")
            if len(pages) > max_pages:
                raise BadFile(name, f"has {len(pages):,} pages, and the most is {max_pages:,}")
            texts = [_text(page) for page in pages]
            has_pictures = any(_has_picture(page) for page, text in zip(pages, texts, strict=True) if text)
    except BadFile:
        raise
    except FileNotDecryptedError:
        raise BadFile(name, "is encrypted with a password") from None
    except (LimitReachedError, MemoryError):
        raise BadFile(name, TOO_COMPLEX) from None
    except Exception:  # damage shows as almost any error
        raise BadFile(name, DAMAGED) from None
    if sum(map(len, texts)) > MAX_CHARACTERS:
        raise BadFile(name, f"holds more than {MAX_CHARACTERS:,} characters of text")
    return texts, has_pictures


def _text(page: PageObject) -> str:
    plain = page.extract_text()
    # Layout keeps a table's rows together, but leaves out text that is rotated or within an embedded form.
    laid_out = page.extract_text(extraction_mode="layout", layout_mode_space_vertically=False) if plain else ""
    text = laid_out if _ink(laid_out) >= _ink(plain) else plain
    if text.strip():  # a scan with a note on it is still a scan
        text = "\n".join([text, *_annotations(page)])
    lines = (re.sub(" {3,}", "   ", line.strip()) for line in text.replace("\0", "").splitlines())
    return "\n".join(filter(None, lines)).encode(errors="replace").decode()


def _has_picture(page: PageObject) -> bool:
    """Whether one lies between its head and its foot. What it shows, such as a rubber stamp, is in none of the text."""
    bottom, height = float(page.mediabox.bottom), float(page.mediabox.height)
    foot, head = bottom + height * FOOT, bottom + height * (1 - HEAD)
    corners: list[list[float]] = []  # of each picture, by their heights

    def note_picture(operator: bytes, operands: object, matrix: Sequence[float], text_matrix: object) -> None:
        if operator == b"Do":
            _, slant, _, rise, _, base = matrix  # it maps a square of side 1 onto the page
            corners.append([base, base + slant, base + rise, base + slant + rise])

    resources = page.get_inherited("/Resources")
    if isinstance(resources, DictionaryObject) and "/XObject" in resources:
        page.extract_text(visitor_operand_before=note_picture)
    return any(min(heights) < head and max(heights) > foot for heights in corners)


def _annotations(page: PageObject) -> Iterator[str]:
    """What was typed, noted or stamped on it in a viewer."""
    listed = page.annotations
    for reference in listed if isinstance(listed, list) else ():
        if not isinstance(annotation := reference.get_object(), DictionaryObject):
            continue
        kind, words = annotation.get("/Subtype"), _entry(annotation, "/Contents")
        if kind == "/Stamp":
            yield f"[stamp] {words or _entry(annotation, '/Name').lstrip('/#')}"
        elif kind in ("/FreeText", "/Text", "/Watermark"):
            yield words


def _entry(annotation: DictionaryObject, key: str) -> str:
    value = annotation[key] if key in annotation else None  # noqa: SIM401 (`get` does not follow a reference)
    return value if isinstance(value, str) else ""


def _ink(text: str) -> int:
    return sum(map(len, text.split()))
