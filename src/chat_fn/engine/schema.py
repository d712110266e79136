"""JSON to and from a model. Schemas are strict, and short, since every call pays for them."""

import inspect
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, GetCoreSchemaHandler, ValidationError, ValidationInfo
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import CoreSchema, core_schema, from_json, to_json

from chat_fn.engine.errors import FlowError
from shared.faults import explain

M = TypeVar("M", bound=BaseModel)

_FENCED = re.compile(r"```(?:json)?(.*?)```", re.DOTALL | re.IGNORECASE)
_OBJECT = re.compile(r"""(?:\[\s*)?\{\s*["'](?:.*}(?:\s*])?|.*)""", re.DOTALL)


class WrongShape(Exception):
    """Raised inside `on_response`, it sends the reply back to the model with this explanation."""


@dataclass(frozen=True)
class OneOf:
    """Annotates a string that has a few allowed values: a list, or a function of the flow's services."""

    values: Collection[str] | Callable[[Any], Collection[str]]

    def allowed(self, services: object) -> Collection[str]:
        return self.values(services) if callable(self.values) else self.values

    def __get_pydantic_core_schema__(self, source: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.with_info_after_validator_function(self._check, handler(source), metadata={"of": self})

    def _check(self, value: str, info: ValidationInfo) -> str:
        if info.context is None and callable(self.values):  # stored state, which was checked when it was given
            return value
        allowed = self.allowed(info.context and info.context["services"])
        if value not in allowed:
            raise ValueError(f"must be one of: {', '.join(allowed)}")
        return value


def type_hints(function: Callable[..., Any], *, include_extras: bool = True) -> dict[str, Any]:
    """With no locals, typing would reuse what a quoted name meant in another module."""
    return get_type_hints(function, localns={}, include_extras=include_extras)


def parameters(function: Callable[..., Any], skip: int) -> dict[str, Any]:
    """Each parameter after the first few, as its type and default."""
    hints = type_hints(function)
    return {
        each.name: (hints[each.name], ... if each.default is each.empty else each.default)
        for each in list(inspect.signature(function).parameters.values())[skip:]
    }


def strict_schema(model: type[BaseModel], services: object) -> JsonSchemaValue:
    """The model's schema with every field required and no other allowed, as strict mode demands."""

    class Strict(GenerateJsonSchema):
        def function_after_schema(self, schema: core_schema.AfterValidatorFunctionSchema) -> JsonSchemaValue:
            if one_of := schema.get("metadata", {}).get("of"):
                return {"type": "string", "enum": list(one_of.allowed(services))}
            return super().function_after_schema(schema)

        def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
            fields = super().model_schema(schema)["properties"]
            return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}

        def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
            inner = self.generate_inner(schema["schema"])
            if "type" in inner and not {"enum", "const"} & inner.keys():
                return inner | {"type": [inner["type"], "null"]}
            return super().nullable_schema(schema)

        def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
            return self.generate_inner(schema["schema"])

        def decimal_schema(self, schema: core_schema.DecimalSchema) -> JsonSchemaValue:
            return {"type": "number"}

        def generate_inner(self, schema: Any) -> JsonSchemaValue:
            if schema["type"] in ("any", "dict", "tuple", "set", "frozenset", "tagged-union"):
                raise FlowError(f"{model.__name__}: strict schemas allow no {schema['type']}; use a list or a model")
            return super().generate_inner(schema)

        def field_title_should_be_set(self, schema: object) -> bool:
            return False

        def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
            return value

    return model.model_json_schema(schema_generator=Strict)


def parse_json(text: str, model: type[M], *, services: object = None, given: Mapping[str, Any] = {}) -> M | None:
    """The object in a reply, fenced or bare, or None for prose. Any other JSON raises WrongShape.

    `services` is for fields that are `OneOf`. Fields in `given` take those values, whatever the reply says.
    """
    found = _FENCED.search(text) or _OBJECT.search(text)
    candidate = found[found.lastindex or 0] if found else text
    try:
        parsed = from_json(candidate)
    except ValueError as error:
        if not found:
            return None
        raise WrongShape(f"Invalid JSON: {error}") from error
    whole = to_json(parsed | dict(given)) if given and isinstance(parsed, dict) else candidate
    try:
        return model.model_validate_json(whole, extra="forbid", context={"services": services})
    except ValidationError as error:
        raise WrongShape(explain(error)) from error


def compact(model: BaseModel) -> dict[str, Any]:
    """As JSON, less the fields at their defaults. Inner models stay whole: a default may tell their type."""
    fields = type(model).model_fields
    usual = {name for name, value in model if name in fields and value == _fixed_default(fields[name])}
    return model.model_dump(mode="json", exclude=usual, round_trip=True)


def _fixed_default(field: FieldInfo) -> object:
    """Any other factory, such as `date.today`, may give another value when the model is loaded again."""
    if field.default_factory is list:
        return []
    return {} if field.default_factory is dict else field.default
