"""Actions made up from a game's schema, as a careless GM or script might send them."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from typing import Any

from bosque.model import Json

STRAY_WORDS = ("nobody", "Somewhere Else")
DEEPEST = 4


def _objects_in(data: Any, key: str = "") -> Iterator[tuple[str, Json]]:
    """Each object in the data, with the key that it or its collection stands under."""
    if isinstance(data, dict):
        yield key, data
        for name, value in data.items():
            is_member = isinstance(value, dict) and value.get("id") == name
            yield from _objects_in(value, key if is_member else name)
    elif isinstance(data, list):
        for item in data:
            yield from _objects_in(item, key)


class ActionMaker:
    """Its words are mostly ids that the game has, so that many of its actions are accepted."""

    def __init__(self, schema: Json, chance: Random) -> None:
        self._schema, self._chance = schema, chance
        #: The schema of each type of action.
        self.kinds: list[Json] = schema.get("oneOf") or schema.get("anyOf") or [schema]
        self._words_by_key: dict[str, list[str]] = {}
        self._ids_by_collection: dict[str, list[str]] = {}

    def learn_words(self, known: object) -> None:
        """Collect words to use in actions, from data such as a view and some options."""
        self._words_by_key, self._ids_by_collection = defaultdict(list), defaultdict(list)
        for collection, thing in _objects_in(known):
            for key, word in thing.items():
                if isinstance(word, str):
                    self._words_by_key[key].append(word)
            if isinstance(thing.get("id"), str):
                self._ids_by_collection[collection].append(thing["id"])

    def action(self, kind: Json) -> Any:
        return self._value(kind, "", 0)

    def _word(self, key: str) -> str:
        chance, ids = self._chance, list(self._ids_by_collection.values())
        alike = self._words_by_key.get(key) or self._ids_by_collection.get(f"{key}s")
        pools = [alike, alike, chance.choice(ids) if ids else None, list(STRAY_WORDS)]
        return chance.choice(chance.choice([pool for pool in pools if pool]))

    def _value(self, schema: Json, key: str, depth: int) -> Any:
        chance = self._chance
        if "$ref" in schema:
            return self._value(self._schema["$defs"][schema["$ref"].split("/")[-1]], key, depth)
        if members := schema.get("oneOf") or schema.get("anyOf"):
            return self._value(chance.choice(members), key, depth)
        if "const" in schema or "enum" in schema:
            return chance.choice(schema.get("enum") or [schema["const"]])
        match schema.get("type"):
            case "object":
                return self._object(schema, depth)
            case "array":
                size, extra = schema.get("minItems", 0), chance.randrange(3)
                if depth < DEEPEST:
                    size += extra
                items = schema.get("prefixItems") or [schema.get("items", {})] * size
                return [self._value(item, key, depth + 1) for item in items]
            case "integer" | "number":
                return min(schema.get("minimum", 0) + chance.randrange(4), schema.get("maximum", 9))
            case "boolean":
                return chance.random() < 0.5
            case "null":
                return None
        return self._word(key)

    def _object(self, schema: Json, depth: int) -> Json:
        fields, required = schema.get("properties", {}), {"type", *schema.get("required", ())}
        if not fields:  # The object has no fixed fields, so any key will do.
            inner = schema.get("additionalProperties")
            name = self._chance.choice([*self._words_by_key, *STRAY_WORDS])
            fields = {name: inner if isinstance(inner, dict) else {}}
        share = min(0.7, 1.5 / len(fields)) if depth < DEEPEST else 0
        return {
            name: self._value(field, name, depth + 1)
            for name, field in fields.items()
            if name in required or self._chance.random() < share
        }
