"""A person's name. No list holds every name, so this knows the words that are none."""

import re
from functools import cache
from unicodedata import category

from chat_fn.grammar.english import CARDINALS, ORDINALS
from chat_fn.grammar.reading import nothing_else, shared_lexicon, tagged
from chat_fn.grammar.tokens import words

MOST_WORDS, MOST_LETTERS = 7, 100

_WORDS = {
    "title": "dr mr mrs ms mx miss prof sir dame rev jr sr ii iii iv",
    "particle": "van von der den de del della di da das do dos du la le el al bin bint ibn ter ten y e af",
    # Everyday words that are also names, as in "Will Long".
    "given": "will may april june august jan jun mar thu sun ty hope an do so ya yo si",
    "family": "best long day good love young may march do so he you to an sun ok day price small rich little",
    # Words that rule a name out, whatever their case. The last are how other languages introduce one.
    "never": "i is are am was were be not no yes the my your our his her their this that it we they me us and or but "
    "if of for with without at in on from about what why how when where who which just please thanks thank sorry "
    "hello hi want need have has would could should does did cancel book help here there very too also still today "
    "tomorrow tonight yesterday next name ask any some none nobody nothing nome nombre nom naam meu minha llamo "
    "chamo chiamo soy sou sono suis je mappelle ich heisse mein ist est es",
    "everyday": "hold hang wait skip stop pass forget away sounds later browsing shopping testing test checking "
    "asking calling trying tired hungry sick ill busy late early new old sad angry happy unsure unknown anonymous "
    "private secret bored afraid allergic pregnant vegan vegetarian urgent ridiculous terrible annoying stupid "
    "useless bad lost done ready curious alone available free single married retired disabled flexible patient "
    "customer guest user people email phone number address time price cost room table menu small medium large extra "
    "cheap cheaper expensive minute moment sec idk dunno nah hmmm lol blah asdf same other different another more "
    "less last keep search noon midnight weekend month year parking breakfast dog cat pain emergency problem "
    "question mistake wife husband son daughter mother father friend doctor nurse american canadian british english "
    "french german",
}
_INTRODUCTION = (
    r"(?i)(?<![\w'’])(?:(?P<label>name(?: is|['’]s| ?:)|under the name(?: of)?|in the name of)"
    r"|(?P<self>i['’]?m|i am|this is|call me)"
    r"|it['’]?s|it is|that['’]?s|put it under|under|make it|i meant|for)(?![\w'’]) ?"
)
_CLOSING = r"(?i)(?:[ ,.!]{1,4}(?:please|pls|thanks|thank you|thx|cheers|here|speaking)){0,3}[ ,.!]{0,6}$"


def person_name(text: str, *, expected: bool) -> str | None:
    """A name, as the user spelled it.

    `expected` says that one was just asked for. Otherwise only an introduction counts: "I'm Ann Lee".
    """
    text = " ".join(text.split())
    introduction = re.search(_INTRODUCTION, text)
    if introduction is None:
        name = _without_courtesy(text) if expected else ""
        return name if _is_name(name) else None
    if not nothing_else(tagged(text[: introduction.start()]), "full first last"):
        return None
    name = _without_courtesy(text[introduction.end() :])
    if introduction["label"]:
        is_introduced = True
    elif name.islower():  # "I'm starving" has the same shape as "I'm sterling"
        is_introduced = expected and not re.search(r"^\w{3,}(?:ed|ing|ly|ous|ful)\b", name)
    else:
        is_introduced = expected or bool(introduction["self"] and not name[:1].islower())
    return name if is_introduced and _is_name(name) else None


def _without_courtesy(text: str) -> str:
    opening, comma, rest = text.partition(", ")
    if comma and nothing_else(tagged(f"{opening},"), "") and not _is_name(opening):  # "sure, Ann Lee"
        text = rest
    name = re.sub(_CLOSING, "", text)
    keeps_stop = text[len(name) :].startswith(".") and re.search(r"(?i)\b(?:jr|sr|\w)$", name)
    return f"{name}." if keeps_stop else name


def _is_name(name: str) -> bool:
    parts = name.replace(", Jr", " Jr").replace(", Sr", " Sr").split()
    if not 0 < len(parts) <= MOST_WORDS or len(name) > MOST_LETTERS or not all(map(_is_word, parts)):
        return False
    kinds = _kinds()
    core = [(part, _plain(part)) for at, part in enumerate(parts) if not _proves_nothing(parts, at)]
    if not core or any(plain in kinds["never"] or _is_one_letter(plain) for _, plain in core):
        return False
    suspect = [
        part
        for at, (part, plain) in enumerate(core)
        if _is_everyday(part) and plain not in kinds["family" if at else "given"]
    ]
    if all(_is_everyday(part) for part, _ in core):  # "Will Long", but not "Sounds Good" or "will do"
        return not suspect and core[-1][1] not in ("do", "so", "you", "to", "ok", "ya", "yo", "si")
    return all(part.istitle() for part in suspect)


def _proves_nothing(parts: list[str], at: int) -> bool:
    """Titles, initials and particles do not show whether the words are a name."""
    part, plain = parts[at], _plain(parts[at])
    is_initial = _is_one_letter(plain) and part.isupper() and part != "I" and len(parts) > 1
    is_particle = plain in _kinds()["particle"] and 0 < at < len(parts) - 1
    return is_initial or is_particle or plain in _kinds()["title"]


def _is_one_letter(word: str) -> bool:
    """One Chinese character, by contrast, can be a name."""
    return len(word) == 1 and word.isascii()


def _is_word(part: str) -> bool:
    """Letters of any script, with their marks, and the punctuation of "O'Doe", "Ann-Marie" and "J.R."."""
    return part[0].isalpha() and all(char.isalpha() or char in "'’.-·・" or category(char)[0] == "M" for char in part)


def _plain(part: str) -> str:
    return part.casefold().replace("'", "").replace("’", "").strip(".")


def _is_everyday(part: str) -> bool:
    known = shared_lexicon().words, _kinds()["everyday"], _kinds()["never"], CARDINALS, ORDINALS
    return all(any(word in group for group in known) for word in words(part))


@cache
def _kinds() -> dict[str, frozenset[str]]:
    return {kind: frozenset(listed.split()) for kind, listed in _WORDS.items()}
