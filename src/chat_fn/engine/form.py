"""Form: ask for whatever is missing, and take plain replies and corrections."""

from __future__ import annotations

import re
from abc import abstractmethod
from datetime import date, time
from typing import Any, ClassVar, Self

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from chat_fn import grammar
from chat_fn.engine.asking import Asking
from chat_fn.engine.blocks import Card, Input, Inputs
from chat_fn.engine.fields import UNKNOWN, FormField, fields_of
from chat_fn.engine.filling import WRONG_FORM, Filling
from chat_fn.engine.pointing import point
from chat_fn.engine.routes import Direct, Route, direct
from chat_fn.engine.step import Services, Step
from chat_fn.engine.turn import Turn
from chat_fn.engine.wording import spelled
from shared.faults import cause_of

CHANGE = "change"  # what a complete form is `asking`
_GOING_ON = re.compile(r"\W*(?:continue|nothing|go on|carry on|next|done)\W*", re.IGNORECASE)
_REASONS = {  # where pydantic's own words are for programmers
    "less_than_equal": "it should be at most {le}",
    "greater_than_equal": "it should be at least {ge}",
    "int_from_float": "it should be a whole number",
    "string_pattern_mismatch": WRONG_FORM,
}


class Form(Asking[Services]):
    """Its fields are what it collects, in order. One with a default is taken if given, but not asked for."""

    day_first: ClassVar[bool] = False  # whether 10/03 is in March
    amounts_in: ClassVar[str] = "USD"  # a Decimal field refuses any other currency

    @abstractmethod
    async def submitted(self, turn: Turn[Services]) -> Route:
        """Every field has a valid value that the user gave. It is called again after a correction."""

    def forget(self, *fields: str) -> None:
        """Drop these answers, so that they are asked for again."""
        for name in fields:
            vars(self).pop(name, None)

    @classmethod
    def from_fields(cls, *args: Any, **fields: Any) -> Self:
        return cls.from_stored(fields)

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> Self:
        """A form is stored while some of its fields are still missing."""
        return cls.model_construct(
            **{it.name: it.validate(stored[it.name]) for it in fields_of(cls) if it.name in stored}
        )

    def pending_question(self, turn: Turn[Services]) -> Direct:
        fields, missing = self._fields(turn), self._missing(turn)
        inputs = Inputs([self._input(each) for each in fields if each.reading is not UNKNOWN])
        if not missing:
            summary = Card(turn.say("form_so_far"), {it.label: spelled(getattr(self, it.name)) for it in fields})
            return direct(
                summary, turn.say("form_change"), inputs, suggestions=[turn.say("form_continue")], asking=CHANGE
            )
        asked = missing[0]
        shortcut = inputs if len(missing) > 1 and len(inputs.fields) > 1 else ""
        suggestions = [choice[:1].upper() + choice[1:] for choice in asked.choices]
        return direct(_wording(turn, asked), shortcut, suggestions=suggestions, asking=asked.name)

    def answer_hint(self, turn: Turn[Services]) -> str:
        field = self._filling(turn).puzzling or next(iter(self._missing(turn)), None)
        return turn.say("form_hint", kind=field.reading.kind) if field else ""

    async def read(self, turn: Turn[Services]) -> Route | None:
        if grammar.repair(turn.text):
            return None
        if named := self._named_alone(turn):
            self.forget(named.name)
            return turn.aside()
        if self._is_going_on(turn):
            return await self._go_on(turn)
        filling = self._filling(turn)
        # With words left over, the flow's reader and the model come first, and `without_model` takes the rest.
        return await self._take(turn, filling) if filling.has_any and not filling.unread else None

    async def on_unread(self, turn: Turn[Services]) -> Route | None:
        if turn.is_forwarded or grammar.is_small_talk(turn.text):
            return None
        filling = self._filling(turn)
        own_file = f"{self.step_name()}.md"
        prompt = turn.say(
            own_file if turn.flow.prompts.has(own_file) else "filling.md",
            fields=filling.fields,
            description=turn.flow.description,
            question=self.pending_question(turn).message,
        )
        for pointer in await point(turn, prompt, {field.name: field.choices for field in filling.fields}):
            filling.follow(pointer)
        return await self._take(turn, filling) if filling.has_any else None

    def prompt(self, turn: Turn[Services]) -> str:
        """For calling the flow's tools. The step's own file is for `on_unread`."""
        return turn.say("asking.md", description=turn.flow.description, question=self.pending_question(turn).message)

    def is_corrected_by(self, turn: Turn[Services]) -> bool:
        if self._missing(turn):  # the user left it unfinished
            return False
        filling = self._filling(turn)
        return bool(self._named_alone(turn) or (filling.has_any and not filling.unread))

    async def on_back(self, turn: Turn[Services]) -> Route | None:
        fields, missing = self._fields(turn), self._missing(turn)
        before_the_question = fields[: fields.index(missing[0])] if missing else []
        answered = [each for each in before_the_question if each.is_required]
        if not answered:
            return await super().on_back(turn)
        self.forget(answered[-1].name)
        return turn.aside()

    async def on_crossing(self, turn: Turn[Services], message: str | None, prior: Step[Any] | None) -> str | Direct:
        return message if message and message == turn.text else self.pending_question(turn)

    async def without_model(self, turn: Turn[Services]) -> Route:
        return await self._take(turn, self._filling(turn))

    async def _take(self, turn: Turn[Services], filling: Filling) -> Route:
        """Store what is valid, and tell the user what was taken and what was not."""
        if not filling.has_any:
            return await super().without_model(turn)
        taken = {}
        for field, value in filling.values.items():
            if reason := self._set(field, value):
                filling.refusals[field] = reason
            else:
                taken[field.label] = getattr(self, field.name)
        if taken and len(filling.fields) > 1 and not turn.is_child:
            turn.tell("form_noted", values=taken)
        for field, reason in filling.refusals.items():
            turn.tell("form_refused", label=field.label, reason=reason)
        turn.leave_unread(*filling.unread)
        if filling.unread and turn.asked:  # an opening remark, such as "I need an appointment", answers nothing
            turn.tell("form_unread", unread=filling.unread)
        return turn.aside() if filling.refusals else await self._go_on(turn)

    async def _go_on(self, turn: Turn[Services]) -> Route:
        if self._missing(turn):
            return turn.aside()
        try:
            vars(self).update(type(self).model_validate(dict(self), by_name=True))
        except ValidationError as error:  # a rule over several fields
            return turn.aside(turn.say("form_refused", label="", reason=_reason(error.errors()[0])))
        return await self.submitted(turn)

    def _set(self, field: FormField, value: object) -> str | None:
        """Store the value, or give the reason why the form's own validators refuse it."""
        try:
            type(self).model_validate(dict(self) | {field.name: value}, by_name=True)
        except ValidationError as error:
            if faults := [fault for fault in error.errors() if fault["loc"][:1] == (field.name,)]:
                return _reason(faults[0])
        setattr(self, field.name, field.validate(value))
        return None

    def _fields(self, turn: Turn[Services]) -> list[FormField]:
        return fields_of(type(self), turn.flow)

    def _missing(self, turn: Turn[Services]) -> list[FormField]:
        return [each for each in self._fields(turn) if each.name not in vars(self)]

    def _filling(self, turn: Turn[Services]) -> Filling:
        fields, missing = self._fields(turn), self._missing(turn)
        filling = Filling(
            turn.text, fields, missing, turn.today, turn.flow.description, self.day_first, self.amounts_in
        )
        filling.read(asked=next((each for each in missing if each.name == turn.asked), None))
        return filling

    def _is_going_on(self, turn: Turn[Services]) -> bool:
        return turn.asked == CHANGE and (
            grammar.yes_or_no(turn.text) is not None or bool(_GOING_ON.fullmatch(turn.text))
        )

    def _named_alone(self, turn: Turn[Services]) -> FormField | None:
        """The field that the user wants to change, without saying to what."""
        words = grammar.thing_to_change(turn.text)
        answered = (each for each in self._fields(turn) if each.is_required and each.name in vars(self))
        return next((each for each in answered if words == each.label.casefold()), None)

    def _input(self, field: FormField) -> Input:
        value = vars(self).get(field.name)
        is_required = field.is_required and not field.is_skippable
        return Input(field.label, field.reading.kind, _as_input(value), field.choices, is_required)


def _as_input(value: object) -> str:
    """A page's date and time inputs take ISO text."""
    if value is None:
        return ""
    return value.isoformat() if isinstance(value, date | time) else spelled(value)


def _wording(turn: Turn[Any], field: FormField) -> str:
    """The flow's own `ask_…` for the field, else its description, else a question made from its label."""
    if turn.flow.prompts.has(f"ask_{field.name}"):
        return turn.say(f"ask_{field.name}")
    if field.question:
        sentences = [field.question]
    elif field.type is int and re.fullmatch(r"\w+[^su]s", field.label):  # a plural, unlike "Class" or "Radius"
        sentences = [turn.say("form_how_many", label=field.label)]
    else:
        sentences = [turn.say("form_yes_or_no" if field.type is bool else "form_question", label=field.label)]
    if field.options:
        sentences.append(turn.say("form_choices", choices=field.choices))
    if field.is_skippable:
        sentences.append(turn.say("form_skippable"))
    return " ".join(sentences)


def _reason(fault: ErrorDetails) -> str:
    if fault["type"] in _REASONS:
        return _REASONS[fault["type"]].format_map(fault.get("ctx", {}))
    return re.sub("(?:Input|Decimal input|String) should", "it should", cause_of(fault)).rstrip(".")
