"""Putting new ids wherever a state, an action or an event names a fighter."""

from collections.abc import Mapping
from typing import Any

from bosque.model import Json

_NAME_FIGHTERS = frozenset(
    {"fighter", "fighters", "target", "attacker", "defender", "protect", "guard", "patient"}
    | {"leader", "sheet", "by", "turn", "interrupted", "victims", "seen_by", "id"}
)
_NAME_ASPECTS = frozenset({"aspect", "remove", "tags", "defence_tags", "tagged", "compels"})
_KEYED_BY_FIGHTER = frozenset({"fighters", "last_paid", "extras"})
#: These have ids of their own, and name no fighter.
_UNTOUCHED = frozenset({"map", "options", "stunts", "spells", "skills", "weapon", "armour"})
#: The kinds of aspect whose ids hold their bearer's, as in "sheet:lirael:keen".
_BORNE = ("on", "consequence", "sheet")


def renamed(data: Json, ids: Mapping[str, str]) -> Json:
    """`ids` has the new id for each old one that changes."""
    if not ids:
        return data
    return {name: _field(name, value, ids) for name, value in data.items()}


def _field(name: str, value: Any, ids: Mapping[str, str]) -> Any:
    if name in _UNTOUCHED or not value:
        return value
    if isinstance(value, str):
        if name in _NAME_FIGHTERS:
            return ids.get(value, value)
        return _aspect(value, ids) if name in _NAME_ASPECTS else value
    if isinstance(value, list):
        return [_field(name, each, ids) for each in value]
    if not isinstance(value, dict):
        return value
    if name == "terms":
        return {_aspect(id, ids): terms for id, terms in value.items()}
    if name in _KEYED_BY_FIGHTER:
        return {ids.get(id, id): _field("", each, ids) for id, each in value.items()}
    return renamed(value, ids)


def _aspect(id: str, ids: Mapping[str, str]) -> str:
    for old, new in ids.items():
        if is_borne_by(id, old):
            return id.replace(f":{old}:", f":{new}:", 1)
    return id


def is_borne_by(aspect_id: str, fighter_id: str) -> bool:
    return any(aspect_id.startswith(f"{kind}:{fighter_id}:") for kind in _BORNE)
