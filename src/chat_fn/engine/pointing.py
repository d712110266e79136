"""The model points; code reads. A model says what some of the user's words mean, and code checks that."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from chat_fn import grammar
from chat_fn.engine.errors import ModelUnavailable
from chat_fn.engine.examples import STEM, Example, Pointer
from chat_fn.engine.memory import Said, quoted
from chat_fn.engine.model import ModelRequest, Schema
from chat_fn.engine.turn import Turn
from chat_fn.grammar.foreign import adds_day, adds_month, numbers_meant
from chat_fn.grammar.tokens import words

Kinds = Mapping[str, Sequence[str]]  # each with the restatements that it allows; with none, it allows any

ANY = "{any}"  # as a restatement, it allows any beside those listed
MOST_POINTERS = 8
_TURN = re.compile(r"^## (user|assistant)\n", re.MULTILINE)
_LOOSE_WORDS = frozenset(words("the and for with that this are was has have you your our they their his her she"))
_YEAR = re.compile(r",? ?\b(?:19|20)\d\d\b(?!-)")


class _Act(TypedDict):
    kind: str
    value: str
    quote: str


class _Answer(TypedDict):
    acts: list[_Act]


async def point(
    turn: Turn[Any], prompt: str, kinds: Kinds, applies: Callable[[Pointer], bool] = lambda pointer: True
) -> list[Pointer]:
    """Ask the model for the acts in the user's message. One whose quote cannot be found there is dropped.

    `prompt` is the instructions, then any fixed turns under `## user` and `## assistant`, and last a `## user` turn,
    to which the message is added. Before that go the flow's examples that are nearest to the message, of those whose
    every act is of these kinds and `applies`.
    """
    instructions, *rest = _TURN.split(prompt)
    sections = zip(rest[::2], rest[1::2], strict=True)
    fixed = [Said(role="user" if role == "user" else "assistant", text=text.strip()) for role, text in sections]
    lead = fixed.pop().text if fixed else ""
    examples = turn.flow.prompts.examples.nearest(turn.text, lambda it: it.kind in kinds and applies(it))
    turns = [*fixed, *_as_turns(examples), Said(role="user", text=f"{lead} {turn.text}".strip())]
    text = await _call(turn, instructions.strip(), turns, _schema(kinds))
    try:
        acts = _answer_type().validate_json(text)["acts"]
    except ValidationError:
        if not turn.model_failure:
            turn.note("guided", cause="refused")
        return []
    return [*filter(None, (_supported(act, turn.text, kinds) for act in acts[:MOST_POINTERS]))]


def answer_with(pointers: Iterable[Pointer]) -> str:
    """The JSON in which a model gives these."""
    acts = [_Act(kind=it.kind, value=it.plainly, quote=it.quote) for it in pointers]
    return json.dumps(_Answer(acts=acts), ensure_ascii=False, separators=(",", ":"))


async def write(turn: Turn[Any], instructions: str) -> str:
    """The model's own answer to the user's message, or nothing if it fails. Check it before you show it."""
    return await _call(turn, instructions, [Said(role="user", text=turn.text)], None)


def _as_turns(examples: Iterable[Example]) -> Iterator[Said]:
    for example in examples:
        yield Said(role="user", text=f"Message: {example.message}")
        yield Said(role="assistant", text=answer_with(example.pointers))


async def _call(turn: Turn[Any], instructions: str, turns: list[Said], output: Schema | None) -> str:
    options = turn.step.options
    model = options.model or turn.flow.model
    request = ModelRequest(instructions, turns, output=output, model=model, effort=options.effort, temperature=0)
    try:
        return (await turn.work.inline.call_model(turn, request)).text
    except ModelUnavailable as failure:
        turn.model_failure = failure
        turn.note("guided", cause="no answer")
        return ""


def _supported(act: _Act, message: str, kinds: Kinds) -> Pointer | None:
    kind, plainly = act["kind"], act["value"].strip()
    quote = _located(act["quote"].strip(' .,;"'), message)
    if kind not in kinds or quote is None:
        return None
    allowed = kinds[kind] or (ANY,)
    if listed := next((it for it in allowed if it.casefold() == plainly.casefold()), None):
        return Pointer(kind, quote, listed)
    return Pointer(kind, quote, _borne_out(plainly, message) if ANY in allowed else "")


def _borne_out(plainly: str, message: str) -> str:
    """The restatement less any year that the message lacks, or nothing if it adds a number, a month or a day."""
    plainly = _YEAR.sub(lambda year: year[0] if year[0].strip(", ") in message else "", plainly)
    adds_number = not numbers_meant(message).issuperset(grammar.numbers_in(plainly))
    return "" if adds_number or adds_month(plainly, message) or adds_day(plainly, message) else plainly


def _located(quote: str, message: str) -> str | None:
    """The quote as the message has it. Small models misquote, so the clauses that hold half of it will do."""
    if exact := quoted(quote, message):
        return exact
    wanted = _stems(quote)
    around = [(start, end) for start, end in grammar.clauses(message) if wanted & _stems(message[start:end])]
    if not around:
        return None
    best = max((message[start:end] for start, end in around), key=lambda clause: len(wanted & _stems(clause)))
    ways = best, message[around[0][0] : around[-1][1]]
    return next((way for way in ways if 2 * len(wanted & _stems(way)) >= len(wanted)), None)


def _stems(text: str) -> set[str]:
    """Of the words that tell one quote from another. Models turn "our own" into "their own"."""
    return {word[:STEM] for word in words(text) if (len(word) > 2 or word.isdigit()) and word not in _LOOSE_WORDS}


@cache
def _answer_type() -> TypeAdapter[_Answer]:
    return TypeAdapter(_Answer)


def _schema(kinds: Kinds) -> Schema:
    """The quote comes last. A small model that quotes first takes the opening words, and explains only those."""
    text = {"type": "string"}
    act = _object({"kind": text | {"enum": [*kinds]}, "value": text, "quote": text})
    return Schema("acts", "", _object({"acts": {"type": "array", "items": act, "maxItems": MOST_POINTERS}}))


def _object(properties: Mapping[str, object]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}
