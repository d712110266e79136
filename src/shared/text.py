"""Text as people write it: tidying it, folding it for matching, and its types in the data files."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

# Soft hyphens, zero-width spaces and direction marks come along with text pasted from the web.
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_BREAK = re.compile(r"[\t\n\r\u2028\u2029]")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_ACCENTS = dict.fromkeys(map(chr, range(0x300, 0x330)), "")  # not the marks that are vowels in Thai or Hindi
# Unicode does not take these apart into a plain letter and an accent.
_PLAIN_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
_UNACCENTED = str.maketrans(_ACCENTS | _PLAIN_LETTERS)


def tidy(text: str) -> str:
    """On one line, with single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def unaccented(text: str) -> str:
    """In lower case and plain letters: "Søren Açúcar" gives "soren acucar". Stored index keys rest on this rule."""
    return unicodedata.normalize("NFKD", text.casefold()).translate(_UNACCENTED)


def no_formula(cell: str) -> str:
    """For a CSV file. A spreadsheet runs a cell that begins like a formula, and shows one that begins with a quote."""
    return f"'{cell}" if cell.lstrip("'").startswith(_FORMULA_STARTS) else cell


def without_formula_guard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA_STARTS) else cell


def _without_controls(text: str) -> str:
    if _CONTROL.search(text):
        raise ValueError("must not hold control characters")
    return text


def one_line(text: str) -> str:
    if _BREAK.search(text) or _CONTROL.search(text):
        raise ValueError("must not hold line breaks or control characters")
    if not (line := tidy(text)):
        raise ValueError("must not be blank")
    return line


OptionalText = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_without_controls)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1), AfterValidator(_without_controls)]
Line = Annotated[str, StringConstraints(max_length=200), AfterValidator(one_line)]
Key = Annotated[str, StringConstraints(strip_whitespace=True)]  # names something that is defined elsewhere
