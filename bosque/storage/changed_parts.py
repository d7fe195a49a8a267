"""States to data and back, at the cost of what has changed and not of the whole state.

A part is unchanged if it is the very same object. The parts are a model's fields, and the members
of a dict or a tuple of models, at any depth.
Sharing those also keeps the caches that go by identity, such as the map's, warm.
It is sound only for the models that `Game.has_plain_state` describes.
"""

from typing import Any, Literal, TypeVar

from pydantic import BaseModel

from bosque.errors import BosqueError
from bosque.formats.validation import validate
from bosque.model import Json

M = TypeVar("M", bound=BaseModel)

#: As `model_dump` takes it: the whole of a value, or what is wanted of some of its parts.
Wanted = Literal[True] | dict[Any, Any]


def _has_parts(value: Any, data: object) -> bool:
    """A value has parts only if each of them has its own place in the data."""
    if isinstance(value, BaseModel):
        return type(data) is dict and list(vars(value)) == list(data)
    if type(value) is dict and type(data) is dict:
        key, member = next(iter(value.items()), (None, None))
        return type(key) is str and isinstance(member, BaseModel) and value.keys() == data.keys()
    if type(value) is tuple and type(data) is list:
        return len(value) == len(data) > 0 and isinstance(value[0], BaseModel)
    return False


def _named(holder: Any) -> dict[str, Any]:
    return holder if type(holder) is dict else vars(holder)


def _changed(new: Any, old: Any, old_data: Any) -> Wanted:
    if type(new) is not type(old) or not _has_parts(old, old_data):
        return True
    if isinstance(new, tuple):
        kept = set(map(id, old))
        return {n: True for n, member in enumerate(new) if id(member) not in kept}
    now, was = _named(new), _named(old)
    if isinstance(new, BaseModel) and list(now) != list(was):
        return True
    return {
        key: _changed(part, was[key], old_data[key]) if key in was else True
        for key, part in now.items()
        if key not in was or part is not was[key]
    }


def _merged(value: Any, wanted: Wanted, fresh: Any, old: Any, old_data: Any) -> Any:
    if wanted is True:
        return fresh
    if isinstance(value, tuple):
        in_order, kept = iter(fresh), dict(zip(map(id, old), old_data, strict=True))
        return [next(in_order) if n in wanted else kept[id(each)] for n, each in enumerate(value)]
    now, was = _named(value), _named(old)
    return {
        key: _merged(part, wanted[key], fresh[key], was.get(key), old_data.get(key))
        if key in wanted
        else old_data[key]
        for key, part in now.items()
    }


def dumped(state: M, known: M, known_data: Json) -> Json:
    """`state` as data, given a state like it and that one's data."""
    wanted = _changed(state, known, known_data)
    fresh = state.model_dump(mode="json", include=None if wanted is True else wanted)
    data: Json = _merged(state, wanted, fresh, known, known_data)
    return data


def _with_known_parts(data: Any, known: Any, known_data: Any) -> Any:
    """The data, with the models themselves in place of those that have been read before."""
    if type(data) is not type(known_data) or not _has_parts(known, known_data):
        return data
    if data is known_data:
        return known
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


def loaded_whole(data: Json, model: type[M], error: type[BosqueError]) -> M:
    state: M = validate(model, data, error)
    return state


def loaded(data: Json, known: M, known_data: Json, error: type[BosqueError]) -> M:
    """The state that `data` stands for, with all that is new in it validated."""
    state = loaded_whole(_with_known_parts(data, known, known_data), type(known), error)
    same = (name for name in vars(known) if name in data and data[name] is known_data.get(name))
    return state.model_copy(update={name: getattr(known, name) for name in same})
