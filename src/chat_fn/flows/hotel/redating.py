"""The stay that a model's pointers give. The model names days and steps between them, and code does the sums."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from chat_fn.engine import Pointer, Turn
from chat_fn.flows.hotel import guest
from chat_fn.flows.hotel.meaning import Choices, Scene
from chat_fn.flows.hotel.restating import STAY, changes_only, sole_act
from chat_fn.flows.hotel.services import Hotels
from chat_fn.grammar import numbers_in
from chat_fn.grammar.dates import DATES
from chat_fn.grammar.foreign import days_named, is_relative, numbers_meant
from chat_fn.grammar.numbers import spelled
from chat_fn.grammar.reading import tagged
from chat_fn.grammar.rules import rewrite
from chat_fn.grammar.tokens import has, words

KINDS = ("moves whole stay", "arrives", "leaves", "nights")
_YEAR = re.compile(r"\b20[0-9]{2}\b")
_UNIT = r"(?P<unit>hour|day|night|sleep|evening|morning|week)s?"
_STEPS = (
    rf"\b(?:(?P<count>\d{{1,3}}) )?{_UNIT} (?:(?P<back>earlier|early|before|ahead|prior|sooner)|later|late|after)\b",
    rf"\b(?:(?P<back>previous)|next|following) (?P<count>){_UNIT}(?<!week)\b",
    rf"\b(?P<back>)(?P<count>\d{{1,3}}) {_UNIT} from\b",
    rf"(?:(?P<back>-)|\+) (?P<count>\d{{1,3}}) {_UNIT}\b",
)


class Step(NamedTuple):
    """Words such as "2 days later" or "the night before May 5"."""

    count_said: int
    days: int
    rest: str  # the other words, which may name the day to count from


def stay(turn: Turn[Hotels], pointers: Sequence[Pointer]) -> dict[Pointer, Choices]:
    """What each pointer gives. They are read in order, so that "Saturday" follows the new check-in."""
    scene = guest.scene_of(turn)
    found: dict[Pointer, Choices] = {}
    for kind in KINDS:
        pointer = next((it for it in pointers if it.kind == kind), None)
        if pointer is None or not (choices := _read(turn, pointer, scene)):
            continue
        if found and scene.check_in and choices.check_out and choices.check_out <= scene.check_in:
            continue  # the model has repeated the first day, or its month
        found[pointer] = choices
        if kind != "arrives" or (choices.check_out and days_in(pointer.plainly)):
            break  # the end is settled
        scene = replace(scene, check_in=choices.check_in)
    return found if scene.check_in else _counted_back(found, pointers)


def _counted_back(found: dict[Pointer, Choices], pointers: Sequence[Pointer]) -> dict[Pointer, Choices]:
    """With a last day and a length, as in "the three nights before I fly home on May 5", the first day follows."""
    last = next((it.check_out for it in found.values() if it.check_out), None)
    length = next((it for it in pointers if it.kind == "nights" and re.fullmatch("[0-9]{1,2}", it.plainly)), None)
    return found | {length: Choices(check_in=last - timedelta(int(length.plainly)))} if last and length else found


def _read(turn: Turn[Hotels], pointer: Pointer, scene: Scene) -> Choices | None:
    kind, quote, plainly = pointer
    if kind == "nights":
        return _dates(turn, f"{plainly} nights", scene) if plainly else None
    if kind == "moves whole stay":
        return _dates(turn, plainly, scene) if _has_support(plainly, turn.text) else None
    may_be_a_step = not days_in(quote) and "?" not in turn.text
    if step := _step_in(plainly) or (_step_in(quote) if may_be_a_step else None):
        return _stepped(turn, pointer, step, scene)
    if kind == "leaves" and (length := re.fullmatch(r"(\d+) (?:night|day|sleep)s?", plainly)):
        return _dates(turn, f"{length[1]} nights", scene)
    verb = "check in" if kind == "arrives" else "check out"
    readings = (_dates(turn, f"{verb} {day}", scene) for day in _ways_to_name(pointer, turn.text, scene))
    return next(filter(None, readings), None)


def _ways_to_name(pointer: Pointer, message: str, scene: Scene) -> list[str]:
    """The words that may name the pointer's day, likeliest first."""
    _, quote, plainly = pointer
    if re.match(r"(?i)(?:before|after)\b", plainly):  # which is not that day
        return []
    if re.fullmatch("[0-9]{1,2}", plainly):
        plainly = f"the {plainly}th"
    elif (year := _YEAR.search(quote)) and not _YEAR.search(plainly):
        plainly = f"{plainly} {year[0]}"
    ways = [plainly, *days_in(plainly)] if _has_support(plainly, message) else []
    if len(days_in(quote)) == 1 and not is_relative(quote):
        ways += days_in(quote)
    if has(tagged(quote), "MONTH") and not scene.check_in:  # the "Monday" of "a Monday in March" is not the next one
        return [day for day in ways if numbers_in(day) or not days_named(day)]
    return ways


def _step_in(text: str) -> Step | None:
    said = spelled(text)
    found = next(filter(None, (re.search(pattern, said) for pattern in _STEPS)), None)
    if found is None or (not found["count"] and f"{found['unit']}s" in found[0]):  # how many, in "days later"?
        return None
    count = int(found["count"] or 1)
    days = count // 24 if found["unit"] == "hour" else count * (7 if found["unit"] == "week" else 1)
    return Step(count, -days if found["back"] else days, said.replace(found[0], "")) if days else None


def _stepped(turn: Turn[Hotels], pointer: Pointer, step: Step, scene: Scene) -> Choices | None:
    """A step is counted from the day that it names, else from the stay or from a date in the message."""
    if step.count_said not in numbers_meant(turn.text):
        return None
    days, is_start = timedelta(step.days), pointer.kind == "arrives"
    held = scene.check_in if is_start else scene.check_out
    named = days_in(step.rest)
    if not named and (held is None or re.search(r"\b(?:before|after)\b(?! that)", pointer.quote)):
        named = [day for day in days_in(turn.text) if numbers_in(day)]
    origin = (_end_of(turn, named[0], scene, is_start=is_start) if named else held) or scene.check_in
    if origin is None:
        return None
    if not is_start:
        return Choices(check_out=origin + days)
    if named or scene.check_out is None:
        return Choices(check_in=origin + days)
    moves_whole = not days.days % 7 or origin + days >= scene.check_out  # as "a week earlier" does
    return Choices(check_in=origin + days, check_out=scene.check_out + days if moves_whole else scene.check_out)


def _end_of(turn: Turn[Hotels], said: str, scene: Scene, *, is_start: bool) -> date | None:
    """The first or last day of a date or a span."""
    choices = _dates(turn, f"from {said}", scene)
    if choices is None:
        return None
    return choices.check_in if is_start else choices.check_out or choices.check_in


def _dates(turn: Turn[Hotels], sentence: str, scene: Scene) -> Choices | None:
    act = sole_act(turn, sentence, scene)
    return act if isinstance(act, Choices) and changes_only(act, STAY) else None


def days_in(text: str) -> list[str]:
    """The words of each date or span."""
    return [text[it.start : it.end] for it in rewrite(tagged(text), DATES) if has([it], "DATE SPAN")]


def names_a_day(text: str) -> bool:
    return bool(days_in(text)) or has(tagged(text), "MONTH")


def refuses_a_day(text: str) -> bool:
    """As "I can't do May 5" does, and "not until May 5" does not."""
    tokens = tagged(text)
    return bool(days_in(text)) and has(tokens, "NOT no") and not has(tokens, "until before")


def _has_support(plainly: str, message: str) -> bool:
    """Numbers and weekdays have been checked. Any other day, such as a holiday, must share a word with the message."""
    if "first" in words(plainly) and "last" in words(message) and "first" not in words(message):
        return False
    shared = {word for word in words(plainly) if len(word) > 3}.intersection(words(message))
    return bool(numbers_in(plainly) or days_named(plainly) or shared)
