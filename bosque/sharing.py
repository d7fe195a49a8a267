"""States to data and back, at the cost of what has changed and not of the whole state.

A field, or one model in a field that is a dict of them, is unchanged if it is the very same object.
Sharing those also keeps the caches that go by identity, such as the map's, warm.
"""

from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter

from bosque.errors import BosqueError
from bosque.model import Json
from bosque.validation import validate

M = TypeVar("M", bound=BaseModel)


def _holds_models(value: object) -> bool:
    return type(value) is dict and all(
        type(k) is str and isinstance(v, BaseModel) for k, v in value.items()
    )


def dumped(state: M, known: M, known_data: Json) -> Json:
    """`state` as data, given a state like it and that one's data."""
    wanted: dict[str, Any] = {}
    for name, value in state:
        old = getattr(known, name)
        if value is not old:
            is_partial = (
                _holds_models(value) and type(old) is dict and old.keys() == known_data[name].keys()
            )
            wanted[name] = {k for k in value if value[k] is not old.get(k)} if is_partial else True
    data = known_data | state.model_dump(mode="json", include=wanted)
    for name, keys in wanted.items():
        if keys is not True:
            fresh, old = data[name], known_data[name]
            data[name] = {k: fresh[k] if k in keys else old[k] for k in getattr(state, name)}
    return data


@cache
def _adapter(model: type[M]) -> TypeAdapter[M]:
    return TypeAdapter(model)


def loaded(data: Json, known: M, known_data: Json, error: type[BosqueError]) -> M:
    """The state that `data` stands for, with all that is new in it validated."""
    shared, mixed = {}, {}
    for name, value in known:
        new, old = data.get(name), known_data.get(name)
        if name in data and new is old:
            shared[name] = value
        elif type(new) is dict and type(old) is dict and _holds_models(value):
            mixed[name] = {
                k: value[k] if k in value and each is old.get(k) else each
                for k, each in new.items()
            }
    state: M = validate(_adapter(type(known)), data | mixed | shared, error)
    return state.model_copy(update=shared)
