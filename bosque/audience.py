"""Who may see each field of a model, and the one function that applies it.

A field says so where it is defined, as `name: Public[str]`. One that says nothing is the GM's.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

from pydantic import BaseModel

T = TypeVar("T")
ModelT = TypeVar("ModelT", bound=BaseModel)

#: Who is looking. None is the GM, who sees all. Each game names its other seats.
Seat = str | int | None
#: The seat of the whole table, which sees only what is public.
PLAYERS = "players"


@dataclass(frozen=True)
class Audience:
    name: str
    #: It is given the model that has the field, and a seat.
    includes: Callable[[Any, Seat], bool]


EVERYONE = Audience("everyone", lambda _thing, _seat: True)
THE_GM = Audience("the GM", lambda _thing, _seat: False)
ITS_OWNER = Audience("its owner", lambda thing, seat: thing.owner == seat)
NAMED_SEATS = Audience("named seats", lambda thing, seat: thing.is_shared_with(seat))

#: For anyone who can see the thing that has it.
Public = Annotated[T, EVERYONE]
#: For the seat that is the model's `owner`.
Owners = Annotated[T, ITS_OWNER]
#: For the seats of which the model's `is_shared_with` says yes.
Shared = Annotated[T, NAMED_SEATS]


class _Field(NamedTuple):
    name: str
    audience: Audience
    #: What a seat outside its audience gets in its place.
    blank: object


def audience_of(model: type[BaseModel], field: str) -> Audience:
    marks = model.model_fields[field].metadata
    return next((mark for mark in marks if isinstance(mark, Audience)), THE_GM)


def _holds_models(hint: object) -> bool:
    is_a_model = isinstance(hint, type) and issubclass(hint, BaseModel)
    return is_a_model or any(map(_holds_models, get_args(hint)))


@cache
def _fields_to_look_at(model: type[BaseModel]) -> list[_Field]:
    """All but the public ones with no model inside, which are left as they are."""
    fields = []
    for name, field in model.model_fields.items():
        audience = audience_of(model, name)
        if audience is not EVERYONE and field.is_required():
            raise TypeError(f"{model.__name__}.{name} must be public, or have a default")
        if audience is not EVERYONE or _holds_models(field.annotation):
            fields.append(_Field(name, audience, field.get_default(call_default_factory=True)))
    return fields


def as_seen(thing: ModelT, seat: Seat) -> ModelT:
    """With its default in each field that the seat may not see, at any depth.

    A part with nothing to leave out stays the very same object.
    """
    if seat is None:
        return thing
    changes = {}
    for name, audience, blank in _fields_to_look_at(type(thing)):
        value = getattr(thing, name)
        if audience.includes(thing, seat):
            if value and (seen := _part_as_seen(value, seat)) is not value:
                changes[name] = seen
        elif value != blank:
            changes[name] = blank
    return thing.model_copy(update=changes) if changes else thing


def _part_as_seen(value: object, seat: Seat) -> object:
    seen: object = value
    if isinstance(value, BaseModel):
        return as_seen(value, seat)
    if isinstance(value, tuple | list):
        seen = type(value)(_part_as_seen(each, seat) for each in value)
    elif isinstance(value, dict):
        seen = {key: _part_as_seen(each, seat) for key, each in value.items()}
    return value if seen == value else seen
