"""Turns pydantic's findings into sentences that name the place and the cause."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import chain
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from bosque.errors import BosqueError
from bosque.model import Json
from bosque.words.language import N_, _, ngettext
from bosque.words.text import fold, suggestion

T = TypeVar("T")

MOST_FAULTS_SHOWN = 5
MOST_RESPELT = 10_000

_CAUSES = {
    "missing": N_("This is missing."),
    "union_tag_not_found": N_("The action has no “type”."),
    "literal_error": N_("“{input}” is not one of: {expected}."),
    "string_too_short": N_("This can't be empty."),
    "string_too_long": N_("This is longer than {max_length} characters."),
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


#: Each new adapter would build the model's whole schema again.
_adapter_for: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def validate(model: type[T] | TypeAdapter[T], data: object, error: type[BosqueError]) -> T:
    """The data as its model, or `error` with a line for each fault.

    A word from a fixed list, such as an action's type, may have any case, accents or spaces.
    """
    adapter: TypeAdapter[T] = model if isinstance(model, TypeAdapter) else _adapter_for(model)
    while True:
        try:
            return adapter.validate_python(data)
        except ValidationError as found:
            faults = found.errors(include_url=False)
        except UnicodeError:  # Pydantic can't word an error that quotes half of a character.
            raise error(_("Some of the text is not valid Unicode.")) from None
        respelt = reduce(_respelt, faults[:MOST_RESPELT], data)
        if respelt is data or len(faults) > MOST_RESPELT:
            shown = _root_causes(faults)[:MOST_FAULTS_SHOWN]
            raise error("\n".join(_describe(fault, adapter) for fault in shown))
        data = respelt


def _choices(fault: ErrorDetails) -> list[str]:
    context = fault.get("ctx", {})
    return re.findall("'([^']*)'", str(context.get("expected") or context.get("expected_tags")))


def _respelt(data: Any, fault: ErrorDetails) -> Any:
    """The data with a listed word put right, if that is all that the fault is."""
    place, typed = list(fault["loc"]), fault["input"]
    if fault["type"] == "union_tag_invalid" and isinstance(typed, Mapping):
        place, typed = [*place, "type"], typed.get("type")
    elif fault["type"] != "literal_error":
        return data
    meant = [
        word for word in _choices(fault) if isinstance(typed, str) and fold(word) == fold(typed)
    ]
    return _replaced(data, place, typed, meant[0]) if len(meant) == 1 else data


def _replaced(data: Any, place: list[int | str], typed: str, meant: str) -> Any:
    """A copy of the path to the change. It is the same object if there is nothing to change."""
    if not place:
        return meant if data == typed != meant else data
    key, rest = place[0], place[1:]
    if isinstance(data, Mapping) and key in data:
        if rest == ["[key]"]:
            return data if meant in data else {meant if k == key else k: v for k, v in data.items()}
        inner = _replaced(data[key], rest, typed, meant)
        if inner is not data[key]:
            return {**data, key: inner}
    elif isinstance(data, list | tuple) and isinstance(key, int) and key < len(data):
        inner = _replaced(data[key], rest, typed, meant)
        if inner is not data[key]:
            return [*data[:key], inner, *data[key + 1 :]]
    return _replaced(data, rest, typed, meant)  # The place also names each union's member.


def _root_causes(faults: list[ErrorDetails]) -> list[ErrorDetails]:
    """Misspelt keys come first, because they explain the missing ones."""
    return sorted(faults, key=lambda fault: fault["type"] != "extra_forbidden")


def _describe(fault: ErrorDetails, adapter: TypeAdapter[Any]) -> str:
    parts = (
        part if isinstance(part, int) else part[:80] for part in fault["loc"] if part != "[key]"
    )
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts)
    cause = _cause(fault, adapter)
    return f"{place.lstrip('.')}: {cause}" if place else cause


def _cause(fault: ErrorDetails, adapter: TypeAdapter[Any]) -> str:
    kind, context = fault["type"], dict(fault.get("ctx", {}))
    if kind == "value_error":
        return str(context["error"])
    if kind == "extra_forbidden":
        key = str(fault["loc"][-1])[:80]
        others = _keys_at(adapter.json_schema(), fault["loc"][:-1]) - {key}
        return _("Unknown key.") + suggestion(key, sorted(others))
    if kind == "union_tag_invalid":
        tag = str(context["tag"])[:80]
        return _("There is no action “{type}”.", type=tag) + suggestion(tag, _choices(fault))
    if kind == "literal_error":
        context["expected"] = context["expected"].replace(" or ", ", ").replace("'", "")
        context["input"] = str(fault["input"])[:80]
    if kind == "too_short":
        least = context["min_length"]
        return ngettext("This needs at least {n} item.", "This needs at least {n} items.", least)
    if kind == "too_long":
        most = context["max_length"]
        return ngettext("This can have at most {n} item.", "This can have at most {n} items.", most)
    if kind in _CAUSES:
        return _(_CAUSES[kind], **context)
    return _(_EXPECTED.get(kind.split("_")[0], N_("This value is not valid.")))


def _keys_at(schema: Json, place: Sequence[int | str]) -> set[str]:
    """The keys that an object at this place may have."""

    def kinds(node: Json) -> Iterator[Json]:
        if "$ref" in node:
            yield from kinds(schema["$defs"][node["$ref"].rpartition("/")[2]])
        elif members := node.get("anyOf") or node.get("oneOf"):
            yield from chain.from_iterable(map(kinds, members))
        else:
            yield node

    here = list(kinds(schema))
    for part in place:
        inside = [kind for node in here for inner in _inside(node, part) for kind in kinds(inner)]
        # The place also names each union's member, by its type or its class.
        named = [node for node in here if _is_called(node, part)] if len(here) > 1 else []
        here = named or inside or here
    return {key for node in here for key in node.get("properties", ())}


def _is_called(node: Json, name: int | str) -> bool:
    tag = node.get("properties", {}).get("type", {})
    return name in (node.get("title"), tag.get("const"), *tag.get("enum", ()))


def _inside(node: Json, part: int | str) -> list[Json]:
    if isinstance(part, int):
        found = [node.get("items"), *node.get("prefixItems", ())[part : part + 1]]
    else:
        found = [node.get("properties", {}).get(part), node.get("additionalProperties")]
    return [inner for inner in found if isinstance(inner, dict)]
