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
SLANT = 2  # a line that runs less far across or up is a rule, or the mitre of a border
PICTURES_AND_CURVES = {b"Do", b"INLINE IMAGE", b"c", b"v", b"y"}
DRAWN_IN_A_VIEWER = ("/Ink", "/Line", "/PolyLine", "/Polygon")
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


def read_pages(name: str, data: bytes, max_pages: int) -> tuple[list[str], bool, bool]:
    """Each page's text, whether a picture stands among it, and whether there is artwork anywhere beside it.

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
            written = [page for page, text in zip(pages, texts, strict=True) if text]
            has_pictures = any(map(_has_picture, written))
            has_artwork = has_pictures or any(map(_has_artwork, written))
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
    return texts, has_pictures, has_artwork


def _text(page: PageObject) -> str:
    plain = page.extract_text()
    # Layout keeps a table's rows together, but leaves out text that is rotated or within an embedded form.
    laid_out = page.extract_text(extraction_mode="layout", layout_mode_space_vertically=False) if plain else ""
    text = laid_out if _ink(laid_out) >= _ink(plain) else plain
    if text.strip():  # a scan with a note on it is still a scan
        text = "\n".join([text, *_notes(page)])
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


def _has_artwork(page: PageObject) -> bool:
    """Whether it has a picture, a curve or a slanted line. A table needs none, and a stamp cannot do without."""
    contents = page.get_contents()
    pen = [0, 0]
    for operands, operator in contents.operations if contents is not None else ():
        if operator in PICTURES_AND_CURVES:
            return True
        if operator == b"l" and all(abs(to - at) > SLANT for to, at in zip(operands, pen, strict=False)):
            return True
        if operator in (b"m", b"l"):  # move to, and line to
            pen = operands
    return any(it.get("/Subtype") in DRAWN_IN_A_VIEWER for it in _annotations(page))


def _annotations(page: PageObject) -> list[DictionaryObject]:
    listed = page.annotations
    found = (it.get_object() for it in listed) if isinstance(listed, list) else ()
    return [it for it in found if isinstance(it, DictionaryObject)]


def _notes(page: PageObject) -> Iterator[str]:
    """What was typed, noted or stamped on it in a viewer."""
    for annotation in _annotations(page):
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
