"""Whether a state's models are as `Game.has_plain_state` says that they are."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel

MODELS = ("model", "definition-ref")


def _schemas(schema: Any, place: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Every part of a core schema, with the name of the model that it is in."""
    if isinstance(schema, dict):
        place = schema["cls"].__name__ if schema.get("type") == "model" else place
        yield place, schema
    inside = schema.values() if isinstance(schema, dict) else schema
    for part in inside if isinstance(schema, dict | list | tuple) else ():
        yield from _schemas(part, place)


def _holds_a_model(schema: Any) -> bool:
    return any(part.get("type") in MODELS for _place, part in _schemas(schema, ""))


def faults_of(model: type[BaseModel]) -> Iterator[str]:
    """Those that show in its definition. What a validator does shows only in play."""
    model.model_rebuild()
    for place, part in _schemas(model.__pydantic_core_schema__, model.__name__):
        kind = part.get("type")
        # This is a model's dict of fields, and one of them is called "type".
        if not isinstance(kind, str):
            continue
        choices = part.get("choices", ()) if kind.endswith("union") else ()
        members = choices.values() if isinstance(choices, dict) else choices
        faults = {
            "a serializer": "serialization" in part or part.get("computed_fields"),
            "extra fields": part.get("extra_behavior") == "allow",
            "an excluded field": any(part.get(f"serialization_exclude{x}") for x in ("", "_if")),
            "a union of two models": sum(map(_holds_a_model, members)) > 1,
        }
        yield from (f"{place} has {fault}" for fault, is_there in faults.items() if is_there)
