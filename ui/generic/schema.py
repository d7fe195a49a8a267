"""Reads a game's action models, through their JSON Schema, as fields to fill in."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from bosque import RuleError
from bosque.game import AnyGame
from bosque.model import Json
from ui.translation import _

FieldKind = Literal["choice", "switch", "number", "text", "list", "json"]


@dataclass(frozen=True)
class ActionField:
    """One field of an action."""

    name: str
    kind: FieldKind
    required: bool
    about: str
    default: Any
    choices: tuple[Any, ...]
    limits: tuple[Any, Any]

    def read(self, entered: Any) -> Any:
        """What was typed, as the action takes it. Checking it is the game's business."""
        if self.kind == "number":
            return entered.replace(",", ".")
        if self.kind == "list":
            return [part.strip() for part in entered.split(",") if part.strip()]
        if self.kind != "json":
            return entered
        try:
            return json.loads(entered)
        except ValueError:
            raise RuleError(_("{name}: This must be written as JSON.", name=self.name)) from None


@dataclass(frozen=True)
class ActionForm:
    type: str
    about: str
    blanks: tuple[ActionField, ...]

    def filled(self, entries: Mapping[str, Any]) -> Json:
        """A blank left empty takes its default."""
        given = (blank for blank in self.blanks if entries.get(blank.name, "") != "")
        switches = {b.name: False for b in self.blanks if b.kind == "switch" and b.required}
        return {"type": self.type} | switches | {b.name: b.read(entries[b.name]) for b in given}


def label(key: object) -> str:
    words = str(key).replace("_", " ")
    return words[:1].upper() + words[1:]


def _variants(schema: Json, definitions: Json) -> Iterator[Json]:
    """The alternatives of a union, with references followed and null left out."""
    if "$ref" in schema:
        yield from _variants(definitions[schema["$ref"].rsplit("/", 1)[-1]], definitions)
    elif members := schema.get("oneOf") or schema.get("anyOf"):
        for member in members:
            yield from _variants(member, definitions)
    elif schema.get("type") != "null":
        yield schema


def _choices(schema: Json) -> tuple[Any, ...]:
    return (schema["const"],) if "const" in schema else tuple(schema.get("enum", ()))


def _kind(variants: list[Json], definitions: Json) -> FieldKind:
    if variants and all(_choices(variant) for variant in variants):
        return "choice"
    if len(variants) != 1:
        return "json"
    (only,) = variants
    if only.get("type") == "array" and "items" in only:
        items = [each.get("type") for each in _variants(only["items"], definitions)]
        return "list" if items in (["string"], ["integer"]) else "json"
    simple: dict[str, FieldKind] = {
        "boolean": "switch",
        "integer": "number",
        "number": "number",
        "string": "text",
    }
    return simple.get(str(only.get("type")), "json")


def _blank(name: str, schema: Json, required: bool, definitions: Json) -> ActionField:
    variants = list(_variants(schema, definitions))
    first = variants[0] if variants else {}
    return ActionField(
        name=name,
        kind=_kind(variants, definitions),
        required=required,
        about=schema.get("description", ""),
        default=schema.get("default"),
        choices=tuple(value for variant in variants for value in _choices(variant)),
        limits=(first.get("minimum"), first.get("maximum")),
    )


def action_forms(game: AnyGame) -> dict[str, ActionForm]:
    schema = game.actions.json_schema()
    definitions, forms = schema.get("$defs", {}), {}
    for model in _variants(schema, definitions):
        fields = dict(model.get("properties", {}))
        tag, required = fields.pop("type", {}), model.get("required", ())
        blanks = tuple(
            _blank(name, each, name in required, definitions) for name, each in fields.items()
        )
        for kind in _choices(tag):
            forms[kind] = ActionForm(kind, model.get("description", ""), blanks)
    return forms
