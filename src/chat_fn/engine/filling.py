"""Finding a form's values in a message: by the grammar alone, or where a model points."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from pydantic_core import from_json

from chat_fn import grammar
from chat_fn.engine.examples import Pointer
from chat_fn.engine.fields import FREE_TEXT, UNKNOWN, Cue, FormField
from chat_fn.engine.memory import quoted

WRONG_FORM = "it is not in the right form"  # for text that breaks a pattern, which no user should see
MOST_JOINED = 3  # clauses that one value may span, as "Monday, March 3, 2027" does
MOST_SPLIT_WORDS = 12
MOST_SEARCHED_WORDS = 40
LONGEST_RUN = 6  # of words, for a value in the middle of other things
LONGEST_LEAD_IN = 40  # characters before a label that are checked for other words
_CORRECTING = re.compile(r"\W*(?:no\b|nope|actually|sorry|oops|wait|i meant|make (?:it|that))", re.IGNORECASE)
# Among other words, these are seldom days; and a closing "for" belongs to what follows it.
_AMBIGUOUS = re.compile(r"\b(?:sun|sat|wed|for$)\b")
_SKIPPING = re.compile(r"\W*(?:skip(?: it| that)?|none|no(?: thanks)?|n/?a|i don.?t have one)\W*", re.IGNORECASE)


@dataclass
class Filling:
    """What one message gives a form."""

    text: str
    fields: Sequence[FormField]
    missing: Sequence[FormField]
    today: date
    topic: str = ""  # the flow's description
    day_first: bool = False
    currency: str = "USD"
    values: dict[FormField, Any] = field(default_factory=dict)
    refusals: dict[FormField, str] = field(default_factory=dict)  # the reasons
    unread: list[str] = field(default_factory=list)
    asked: FormField | None = None
    quotes: list[str] = field(default_factory=list)  # those that a model has used; each gives one value
    puzzling: FormField | None = None  # a field that the user labelled, but whose value could not be read

    @property
    def has_any(self) -> bool:
        return bool(self.values or self.refusals)

    def read(self, asked: FormField | None) -> None:
        """Take what the grammar can, and note the rest as unread."""
        self.asked = asked
        sections = [*self._sections()]
        is_plain = len(sections) == 1 and not _CORRECTING.match(self.text)
        if asked and asked.is_skippable and _SKIPPING.fullmatch(self.text):
            self.values[asked] = None
        elif asked and asked.reading is FREE_TEXT and is_plain and not asked.breaks_pattern(self.text):
            self._take_free_text(asked)
        else:
            for labelled, words in sections:
                if labelled:
                    self._read_labelled(labelled, words)
                else:
                    self._read_clauses(words, self._meant(asked))
            if asked and asked.reading is FREE_TEXT and not self.has_any:
                self.unread.clear()
                self._take_free_text(asked)
        if self.values:  # among other details, a name needs no introduction
            self.unread = [words for words in self.unread if not self._take_name(words)]

    def follow(self, pointer: Pointer) -> None:
        """Take a value where the model points."""
        target = next((each for each in self.fields if each.name == pointer.kind), None)
        words = pointer.quote
        if target is None or target in self.values or words in self.quotes:
            return
        # With no number to check it by, a restatement is believed only as the answer to the question.
        is_credible = target is self.asked or target.reading is UNKNOWN or grammar.numbers_in(pointer.plainly)
        if self._take(target, words, is_expected=True) or (
            is_credible and self._take_restated(target, pointer.plainly)
        ):
            self.quotes.append(words)
            self.unread = [run for run in self.unread if words not in run and run not in words]

    def _read_labelled(self, target: FormField, words: str) -> None:
        if not self._take(target, words, is_expected=True):
            self._read_clauses(words, target)
        if target in self.values or target in self.refusals:
            return
        self.puzzling = target
        if target.reading is FREE_TEXT and words:  # only its pattern can have refused the words
            self.refusals[target] = WRONG_FORM
            self.unread = [run for run in self.unread if run not in words]

    def _sections(self) -> Iterator[tuple[FormField | None, str]]:
        """The message, cut at each label such as "Email:" or "change the day to"."""
        by_label = {it.casefold(): each for each in self.fields for it in (each.name.replace("_", " "), each.label)}
        names = "|".join(map(re.escape, sorted(by_label, key=len, reverse=True)))
        link = r"(?(verb) to\b|(?: ?[:=]| is\b| should be\b))"  # "to" after a verb, and otherwise ":" or "is"
        label = rf"\b(?:(?P<verb>change|set) )?(?:(?:my|the|our) )?(?P<name>{names}){link}"
        if re.match(rf"(?:{names}):", self.text, re.IGNORECASE):  # as a page's form sends it: free text may follow
            label = rf"(?m)(?:^|(?<=[,;] ))(?P<name>{names}):"
        labelled, start = None, 0
        for found in re.finditer(label, self.text, re.IGNORECASE):
            lead_in = self.text[max(start, found.start() - LONGEST_LEAD_IN) : found.start()]
            in_its_clause = re.split(r"[,;.!\n]|\band\b", lead_in)[-1]
            name = found["name"].casefold()
            if _is_idle(in_its_clause) and name in by_label:  # "my wife's name is" labels nothing
                yield labelled, _trimmed(self.text[start : found.start()])
                labelled, start = by_label[name], found.end()
        yield labelled, _trimmed(self.text[start:])

    def _meant(self, asked: FormField | None) -> FormField | None:
        """The field that unlabelled words are for: the one asked, unless they correct the last of its kind."""
        if asked is None:
            return None
        answered = [each for each in self.fields if each not in self.missing]
        numbers = [each for each in answered if each.reading.kind == "number"]
        if asked.reading is FREE_TEXT:
            if asked.breaks_pattern(self.text):
                return asked
            return numbers[-1] if numbers and _CORRECTING.match(self.text) else None  # "actually it was 30"
        alike = numbers if asked.reading.kind == "number" else [it for it in answered if it.reading is asked.reading]
        return alike[-1] if alike and _CORRECTING.match(self.text) and asked.type is not bool else asked

    def _read_clauses(self, text: str, expected: FormField | None) -> None:
        spans, at = grammar.clauses(text), 0
        latest: dict[FormField, int] = {}  # the numbers that the last clause gave, and where it starts
        while at < len(spans):
            start, known = spans[at][0], {*self.values}
            ends = range(min(at + MOST_JOINED, len(spans)), at, -1)
            # Try the most clauses first. The first run that is a value is taken, and `end` is the clause after it.
            end = next((end for end in ends if self._place(text[start : spans[end - 1][1]], expected)), None)
            clause = text[start : spans[at][1]]
            if end is None and not (_is_idle(clause) or self._place_halves(clause, expected)):
                is_joined = latest and text[spans[at - 1][1] : start].casefold() in (" and ", ",")
                if is_joined and grammar.may_continue_number(clause):  # half of a number is a wrong one
                    cut_short, start = latest.popitem()
                    del self.values[cut_short]
                    self.unread.append(text[start : spans[at][1]])
                else:
                    self.unread += self._place_within(clause)
            latest = {each: start for each in self.values if each not in known and each.reading.kind == "number"}
            at = end or at + 1

    def _place(self, words: str, expected: FormField | None) -> bool:
        """Give the words to the field that was expected, else to a missing one, else to the one that they fit."""
        if expected and expected.reading.kind == "name" and self._is_request(words):
            expected = None
        if expected and expected not in self.values and self._take(expected, words, is_expected=True):
            return True
        open_fields = [each for each in self.fields if each not in self.values and self._fits(each, words)]
        candidates = [each for each in open_fields if each in self.missing][:1] or open_fields
        return len(candidates) == 1 and self._take(candidates[0], words, is_expected=False)

    def _place_halves(self, clause: str, expected: FormField | None) -> bool:
        """Two values with nothing between them, as in "tomorrow at 9am". Both are taken, or neither."""
        words = clause.split()
        if len(words) > MOST_SPLIT_WORDS:
            return False
        for cut in range(1, len(words)):
            before = dict(self.values), dict(self.refusals)
            if self._place(" ".join(words[:cut]), expected) and self._place(" ".join(words[cut:]), expected):
                return True
            self.values, self.refusals = before
        return False

    def _place_within(self, clause: str) -> list[str]:
        """Take missing values from among other words, as in "I need a doctor tomorrow". Give what is left."""
        words = clause.split()
        wanted = [
            each for each in self.missing if each not in self.values | self.refusals and each.reading.kind != "name"
        ]
        if not wanted or len(words) > MOST_SEARCHED_WORDS or grammar.is_hedged(clause) or grammar.is_question(clause):
            return [clause]
        for size in range(min(LONGEST_RUN, len(words)), 0, -1):
            for start in range(len(words) - size + 1):
                run = " ".join(words[start : start + size]).rstrip("?")
                # "For an hour" is a quantity, unlike "half an hour" or "$5 an hour".
                takers = [each for each in wanted if each.reading.kind != "number" or words[start] == "for"]
                if not _AMBIGUOUS.search(run) and any(self._take(each, run, is_expected=False) for each in takers):
                    sides = " ".join(words[:start]), " ".join(words[start + size :])
                    return [unread for side in sides if not _is_idle(side) for unread in self._place_within(side)]
        return [clause]

    def _is_request(self, words: str) -> bool:
        """Whether what could pass for a name in lower case asks for a thing: "mountain bike", "electric please"."""
        if not words.islower() or grammar.person_name(words, expected=False):
            return False
        said = words.rstrip(".!").split()
        last = said[-1].removesuffix("s")
        is_on_topic = re.search(rf"\b{re.escape(last)}s?\b", self.topic)
        return bool(
            said[1:] == ["please"] or is_on_topic or any(self._fits(it, words) for it in self.fields if it.options)
        )

    def _cue(self, target: FormField, *, is_expected: bool) -> Cue:
        return Cue(self.today, is_expected, target.label, self.day_first, self.currency)

    def _fits(self, target: FormField, words: str) -> bool:
        try:
            return target.reading.read(words, self._cue(target, is_expected=False)) is not None
        except ValueError:
            return True

    def _take(self, target: FormField, words: str, *, is_expected: bool) -> bool:
        """True if the words were understood, even as a value that is refused."""
        if is_expected and target.reading is FREE_TEXT and target.breaks_pattern(words):
            words = _code_in(words, target)
        try:
            value = target.reading.read(words, self._cue(target, is_expected=is_expected))
        except ValueError as reason:
            self.refusals[target] = str(reason)
            return True
        if value is not None:
            self.values[target] = value
            self.refusals.pop(target, None)
        return value is not None

    def _take_free_text(self, target: FormField) -> None:
        is_answer = not _is_idle(self.text) or grammar.yes_or_no(self.text) is False  # "Any allergies?" "No."
        if grammar.is_question(self.text) or grammar.repair(self.text) or grammar.is_retraction(self.text):
            self.unread.append(self.text)
        elif is_answer and not self._take(target, self.text, is_expected=True):
            self.refusals[target] = WRONG_FORM

    def _take_name(self, words: str) -> bool:
        names = [each for each in self.missing if each.reading.kind == "name" and each not in self.values]
        return bool(names) and words.istitle() and self._take(names[0], words, is_expected=True)

    def _take_restated(self, target: FormField, meaning: str) -> bool:
        """A model may translate the user's words, but may add no name to them."""
        if target.reading.is_verbatim or not meaning:
            return False
        if target.reading is not UNKNOWN:
            return self._take(target, meaning, is_expected=True)
        try:
            value = from_json(meaning)
        except ValueError:
            return False
        if all(quoted(leaf, self.text) for leaf in _strings(value)):
            self.values[target] = value
        return target in self.values


def _code_in(text: str, target: FormField) -> str:
    """The one word that fits the field's pattern, if the rest says nothing: "it's A1001."."""
    words = (word.strip(".,;!\"'") for word in text.split())
    codes = [word for word in words if word and not target.breaks_pattern(word)]
    return codes[0] if len(codes) == 1 and _is_idle(text.replace(codes[0], "")) else ""


def _is_idle(words: str) -> bool:
    return not any(map(str.isalnum, words)) or grammar.is_small_talk(words) or bool(_CORRECTING.fullmatch(words))


def _trimmed(words: str) -> str:
    return words.strip().removesuffix(" and").rstrip(",; ")


def _strings(value: object) -> list[str]:
    if isinstance(value, dict | list):
        return [leaf for inner in (value.values() if isinstance(value, dict) else value) for leaf in _strings(inner)]
    return [value] if isinstance(value, str) else []
