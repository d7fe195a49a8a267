"""Fields that hold the id of something else, so that an id can be changed wherever it is named.

Such a field has a type like `Annotated[Id, ZONE]`, where `ZONE = Refers("zone")`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic import BaseModel

ModelT = TypeVar("ModelT", bound=BaseModel)

Rename = Callable[[str], str]
#: It gives a value with its ids renamed.
_Changer = Callable[[Any, Rename], Any]


@dataclass(frozen=True)
class Refers:
    to: str


def with_ids(thing: ModelT, kind: Refers, rename: Rename) -> ModelT:
    """With each id of one kind renamed, at any depth. If none changes it is the same object."""
    changes = {}
    for name, change in _changers(type(thing), kind).items():
        old = getattr(thing, name)
        if old is not None and (new := change(old, rename)) != old:
            changes[name] = new
    return thing.model_copy(update=changes) if changes else thing


@cache
def _changers(model: type[BaseModel], kind: Refers) -> dict[str, _Changer]:
    hints = {name: field.rebuild_annotation() for name, field in model.model_fields.items()}
    return {name: change for name, hint in hints.items() if (change := _changer(hint, kind))}


def _changer(hint: Any, kind: Refers) -> _Changer | None:
    """None for a type that holds no such id."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _renamed if any(mark is kind for mark in parts[1:]) else _changer(parts[0], kind)
    if isinstance(hint, type) and issubclass(hint, BaseModel) and _changers(hint, kind):
        return lambda model, rename: with_ids(model, kind, rename)
    inner = [_changer(part, kind) for part in parts]
    if not (found := [change for change in inner if change]):
        return None
    if origin is dict:
        of_key, of_value = (change or _unchanged for change in inner)
        return lambda old, rename: {of_key(k, rename): of_value(v, rename) for k, v in old.items()}
    if origin is not tuple:
        return found[0]
    if parts[-1] is not Ellipsis:
        raise TypeError(f"{hint} holds ids, so it must be a model or a tuple of any length")
    return lambda old, rename: tuple(found[0](each, rename) for each in old)


def _renamed(id: str, rename: Rename) -> str:
    return rename(id)


def _unchanged(value: object, _rename: Rename) -> object:
    return value
