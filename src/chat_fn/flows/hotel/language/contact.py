"""A guest's name and email."""

import re
from collections.abc import Container
from typing import NamedTuple

_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}")
_NAME = re.compile(r"[^\W\d_][\w'’.-]{0,30}(?: [^\W\d_][\w'’.-]{0,30}){0,4}")
_AROUND = re.compile(
    r"(?<![\w'’-])(?:my|the|name|is|it|its|i|am|this|and|e-?mail|address|please|thanks)(?:['’][sm])?(?![\w'’-])"
    r"|[,:;<>()/]",
    re.IGNORECASE,
)


class Contact(NamedTuple):
    name: str | None
    email: str | None
    is_labelled: bool = False  # beside an email or the word "name", so it needs no question before it

    def found_in(self, text: str) -> dict[str, str]:
        """The parts that are well formed, and that the guest really wrote."""
        parts = {"name": _NAME.fullmatch(self.name or ""), "email": _EMAIL.fullmatch(self.email or "")}
        typed = " ".join(text.casefold().split())
        return {key: match[0] for key, match in parts.items() if match and match[0].casefold() in typed}


def read_contact(text: str, everyday_words: Container[str]) -> Contact | None:
    """Words pass for a name if none is an everyday word, or if there are several, all capitalised."""
    emails = _EMAIL.findall(text)
    name = " ".join(_AROUND.sub(" ", _EMAIL.sub(" ", text)).split()).strip(" .!-")
    words = name.split()
    is_capitalised = len(words) > 1 and all(word[0].isupper() for word in words) and not name.isupper()
    is_name = _NAME.fullmatch(name) and (is_capitalised or not any(it.lower() in everyday_words for it in words))
    if len(emails) > 1 or not (is_name if name else emails):
        return None
    return Contact(name or None, next(iter(emails), None), is_labelled=bool(emails) or "name" in text.lower())
