"""Numbers in digits or words. "twenty-one" and "21" become the same token."""

from decimal import Decimal
from typing import Any

from chat_fn.grammar.english import CARDINALS, ORDINALS, SCALES
from chat_fn.grammar.tokens import Token, located_words

LONGEST_NUMERAL = 12


def tokenize(text: str) -> list[Token]:
    """The words of a text, with its numbers read."""
    located = located_words(text)
    said = [word for word, _, _ in located]
    tokens, at = [], 0
    while at < len(said):
        word, end = said[at], at + 1
        if word in CARDINALS or word in ORDINALS or word == "hundred" or _is_article_of_scale(said, at):
            value, end = _in_words(said, at)
            token = _number(Decimal(value), ordinal=said[end - 1] in ORDINALS)
            token.tags |= {"SPELLED": value, "_".join(said[at:end]): value}
        elif (numeral := _numeral(word)) is not None:
            if end < len(said) and said[end] in SCALES:
                numeral, end = numeral * SCALES[said[end]], end + 1
            token = _number(numeral, ordinal=word[-1].isalpha())
            if word[0] == "0":
                token.tags["PADDED"] = int(numeral)  # "07:30" is on the 24-hour clock
            if word[-4:-3] == ".":
                token.tags["DOTTED"] = word  # "1.500" is fifteen hundred in much of the world
        elif word.count(".") == 2 and word[0].isdigit():  # 1.8.2027
            tokens += [Token(part.word, part.tags, *located[at][1:]) for part in tokenize(word.replace(".", "/"))]
            at = end
            continue
        else:
            token = Token(word, {word: word})
        token.start, token.end = located[at][1], located[end - 1][2]
        tokens.append(token)
        at = end
    return tokens


def spelled(phrase: str) -> str:
    """A phrase as the lexicon keeps it."""
    return " ".join([token.word for token in tokenize(phrase)])


def _numeral(word: str) -> Decimal | None:
    digits = word.rstrip("stndrh").replace(",", "")  # without the "st", "nd", "rd" or "th" of an ordinal
    plain = digits.replace(".", "", 1)
    return Decimal(digits) if plain.isascii() and plain.isdigit() and len(plain) <= LONGEST_NUMERAL else None


def _is_article_of_scale(said: list[str], at: int) -> bool:
    return said[at] == "a" and said[at + 1 : at + 2] in (["hundred"], ["thousand"], ["grand"])


def _in_words(said: list[str], at: int) -> tuple[int, int]:
    """The value and end of a number in words. Each word must fit below the one before it."""
    total = 0
    below = 100  # the next word must be less: after "twenty" only a unit fits, and after "five" nothing
    if said[at] == "a":
        at += 1
    while at < len(said):
        word = said[at]
        value = CARDINALS.get(word, ORDINALS.get(word))
        thousands, rest = divmod(total, 1000)
        following = said[at + 1] if at + 1 < len(said) else ""
        if word in SCALES and rest < SCALES[word] and (not thousands or word == "hundred"):
            total = thousands * 1000 + (rest or 1) * SCALES[word]
            below = 100
        elif value is not None and value < below:
            total += value
            below = 10 if value >= 20 else 0
        elif not (word == "and" and below == 100 and following in CARDINALS):  # "a hundred and five"
            break
        at += 1
        if word in ORDINALS:
            break
    return total, at


def _number(value: Decimal, *, ordinal: bool) -> Token:
    whole = int(value)
    tags: dict[str, Any] = {"ORDINAL": whole} if ordinal else {"NUMBER": value}
    if whole != value:
        return Token(str(value), tags)
    if 1 <= whole <= 99:
        tags["DAY"] = whole
    if ordinal:
        return Token(f"{whole}th", tags)
    if 1900 <= whole <= 2199:
        tags["YEAR"] = whole
    return Token(str(whole), tags | {"NUMBER": Decimal(whole), "COUNT": whole, str(whole): whole})
