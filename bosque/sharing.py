"""States to data and back, at the cost of what has changed and not of the whole state.

A part is unchanged if it is the very same object. The parts are a model's fields, those of the
models in them, and the members of a dict or a tuple of models, which are taken whole.
Sharing those also keeps the caches that go by identity, such as the map's, warm.
"""

from functools import cache
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, TypeAdapter

from bosque.errors import BosqueError
from bosque.model import Json
from bosque.validation import validate

M = TypeVar("M", bound=BaseModel)

#: As `model_dump` takes it: the whole of a value, or what is wanted of some of its parts.
Wanted = Literal[True] | dict[Any, Any]


def _has_parts(value: Any, data: object) -> bool:
    """Only if each has its own place in the data. A game's own serializer may see otherwise."""
    if isinstance(value, BaseModel):
        return type(data) is dict and list(vars(value)) == list(data)
    if type(value) is dict and type(data) is dict:
        key, member = next(iter(value.items()), (None, None))
        return type(key) is str and isinstance(member, BaseModel) and value.keys() == data.keys()
    if type(value) is tuple and type(data) is list:
        return len(value) == len(data) > 0 and isinstance(value[0], BaseModel)
    return False


def _changed(new: Any, old: Any, old_data: Any) -> Wanted:
    if type(new) is not type(old) or not _has_parts(old, old_data):
        return True
    if isinstance(new, tuple):
        kept = set(map(id, old))
        return {n: True for n, member in enumerate(new) if id(member) not in kept}
    now, was = (vars(new), vars(old)) if isinstance(new, BaseModel) else (new, old)
    fresh = [key for key, part in now.items() if key not in was or part is not was[key]]
    if not isinstance(new, BaseModel):
        return dict.fromkeys(fresh, True)
    if now.keys() != was.keys():
        return True
    return {name: _changed(now[name], was[name], old_data[name]) for name in fresh}


def _merged(value: Any, wanted: Wanted, fresh: Any, old: Any, old_data: Any) -> Any:
    if wanted is True:
        return fresh
    if isinstance(value, BaseModel):
        return old_data | {
            name: _merged(
                getattr(value, name), inner, fresh[name], getattr(old, name), old_data[name]
            )
            for name, inner in wanted.items()
        }
    if isinstance(value, dict):
        return {key: fresh[key] if key in wanted else old_data[key] for key in value}
    in_order, kept = iter(fresh), dict(zip(map(id, old), old_data, strict=True))
    return [next(in_order) if n in wanted else kept[id(each)] for n, each in enumerate(value)]


def dumped(state: M, known: M, known_data: Json) -> Json:
    """`state` as data, given a state like it and that one's data."""
    wanted = _changed(state, known, known_data)
    fresh = state.model_dump(mode="json", include=None if wanted is True else wanted)
    data: Json = _merged(state, wanted, fresh, known, known_data)
    return data


@cache
def _adapter(model: type[M]) -> TypeAdapter[M]:
    return TypeAdapter(model)


def _with_known_parts(data: Any, known: Any, known_data: Any) -> Any:
    """The data, with the object itself in place of each part that has been read before."""
    if data is known_data:
        return known
    if type(data) is not type(known_data) or not _has_parts(known, known_data):
        return data
    if isinstance(known, BaseModel):
        return {
            name: _with_known_parts(part, getattr(known, name), known_data[name])
            if name in known_data
            else part
            for name, part in data.items()
        }
    if isinstance(known, dict):
        return {k: known[k] if k in known and x is known_data[k] else x for k, x in data.items()}
    read = dict(zip(map(id, known_data), known, strict=True))
    return [read.get(id(member), member) for member in data]


def loaded(data: Json, known: M, known_data: Json, error: type[BosqueError]) -> M:
    """The state that `data` stands for, with all that is new in it validated."""
    state: M = validate(_adapter(type(known)), _with_known_parts(data, known, known_data), error)
    same = (name for name in vars(known) if name in data and data[name] is known_data.get(name))
    return state.model_copy(update={name: getattr(known, name) for name in same})
