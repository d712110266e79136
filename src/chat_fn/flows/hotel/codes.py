"""Confirmation codes: 55 random bits, in characters that neither look alike nor spell words."""

import re
import secrets

ALPHABET = "2346789CDFGHJKMNPQRTVWXY"

# Hyphens mark a code even when it is mistyped, so that the guest hears that it was not found.
_CODE = re.compile(
    rf"(?<![\w-])(?:(?:[{ALPHABET}]{{4}}[\s‐-―-]{{0,3}}){{2}}[{ALPHABET}]{{4}}"
    r"|(?=[a-z-]{0,13}\d)[a-z\d]{4}-[a-z\d]{4}-[a-z\d]{4})(?![\w-])",
    re.IGNORECASE | re.ASCII,
)


def new_code() -> str:
    return _spell("".join(secrets.choice(ALPHABET) for _ in range(12)))


def find_code(text: str) -> str | None:
    found = _CODE.search(text)
    return _spell("".join(filter(str.isalnum, found[0])).upper()) if found else None


def without_code(text: str) -> str:
    return _CODE.sub(" ", text, count=1)


def _spell(code: str) -> str:
    return f"{code[:4]}-{code[4:8]}-{code[8:]}"
