"""Turns pydantic's findings into sentences that name the place and the cause."""

from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from bosque.errors import BosqueError
from bosque.language import N_, _
from bosque.text import suggestion

T = TypeVar("T")

MOST_FAULTS_SHOWN = 5

_CAUSES = {
    "missing": N_("This is missing."),
    "union_tag_not_found": N_("The action has no “type”."),
    "literal_error": N_("“{input}” is not one of: {expected}."),
    "string_too_short": N_("This can't be empty."),
    "string_too_long": N_("This is longer than {max_length} characters."),
    "too_short": N_("This needs at least {min_length} items."),
    "too_long": N_("This can have at most {max_length} items."),
    "greater_than": N_("This must be more than {gt}."),
    "greater_than_equal": N_("This must be at least {ge}."),
    "less_than_equal": N_("This must be at most {le}."),
}
_EXPECTED = {
    "int": N_("This must be a whole number."),
    "float": N_("This must be a number."),
    "finite": N_("This must be a number."),
    "bool": N_("This must be true or false."),
    "string": N_("This must be text."),
    "tuple": N_("This must be a list."),
    "list": N_("This must be a list."),
    "dict": N_("This must be an object, in braces."),
    "model": N_("This must be an object, in braces."),
}


def validate(adapter: TypeAdapter[T], data: object, error: type[BosqueError]) -> T:
    """The data as its model, or `error` with a line for each fault."""
    try:
        return adapter.validate_python(data)
    except ValidationError as found:
        faults = _root_causes(found.errors())[:MOST_FAULTS_SHOWN]
        raise error("\n".join(_describe(fault, adapter) for fault in faults)) from None


def _root_causes(faults: list[ErrorDetails]) -> list[ErrorDetails]:
    """Misspelt keys first: they explain the missing ones."""
    return sorted(faults, key=lambda fault: fault["type"] != "extra_forbidden")


def _describe(fault: ErrorDetails, adapter: TypeAdapter[Any]) -> str:
    parts = (part for part in fault["loc"] if part != "[key]")
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts)
    cause = _cause(fault, adapter)
    return f"{place.lstrip('.')}: {cause}" if place else cause


def _cause(fault: ErrorDetails, adapter: TypeAdapter[Any]) -> str:
    kind, context = fault["type"], dict(fault.get("ctx", {}))
    if kind == "value_error":
        return str(context["error"])
    if kind == "extra_forbidden":
        key = str(fault["loc"][-1])
        others = set(_keys(adapter.json_schema())) - {key}
        return _("Unknown key.") + suggestion(key, sorted(others))
    if kind == "union_tag_invalid":
        tag = str(context["tag"])[:80]
        known = context["expected_tags"].replace("'", "").split(", ")
        return _("There is no action “{type}”.", type=tag) + suggestion(tag, known)
    if kind == "literal_error":
        context["expected"] = context["expected"].replace(" or ", ", ").replace("'", "")
        context["input"] = str(fault["input"])[:80]
    if kind in _CAUSES:
        return _(_CAUSES[kind], **context)
    return _(_EXPECTED.get(kind.split("_")[0], N_("This value is not valid.")))


def _keys(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from schema.get("properties", {})
        for definition in schema.get("$defs", {}).values():
            yield from _keys(definition)
