"""The base of every scenario, state, action, event and view."""

from functools import cache
from typing import Annotated, Any, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, TypeAdapter

from bosque.words.language import _
from bosque.words.text import ascii_signs

Json = dict[str, Any]


def _whole_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(_("This must be a whole number."))
    return ascii_signs(value).strip() if isinstance(value, str) else value


#: Goes last in an `Annotated[int, ...]`: takes "+3" and "−1", and refuses true and false.
AS_TYPED = BeforeValidator(_whole_number)

LONGEST_NAME, LONGEST_PROSE = 200, 20_000

Id = Annotated[str, StringConstraints(min_length=1, max_length=300)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
Label = Annotated[str, StringConstraints(max_length=LONGEST_NAME)]
Prose = Annotated[str, StringConstraints(max_length=LONGEST_PROSE)]


class Model(BaseModel):
    """Frozen, and strict about keys so that a misspelt one is never dropped."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        str_strip_whitespace=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed, sharing the rest. It is not validated."""
        if self.__pydantic_extra__ is not None or self.__pydantic_private__ is not None:
            return self.model_copy(update=changes)
        # This is `model_copy` in half the time, since every move makes several copies.
        copy, fill = object.__new__(type(self)), object.__setattr__
        fill(copy, "__dict__", self.__dict__ | changes)
        fill(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        fill(copy, "__pydantic_extra__", None)
        fill(copy, "__pydantic_private__", None)
        return copy


class Action(Model):
    """Anything that changes a game. Each kind narrows `type` to a literal of its own."""

    type: str

    def as_data(self) -> Json:
        return {"type": self.type} | self.model_dump(mode="json", exclude_defaults=True)


_unions: dict[TypeAdapter[Any], object] = {}


def by_type(union: object) -> TypeAdapter[Any]:
    """For `Game.actions`: reads any of a union's models, telling them apart by `type`."""
    tagged: Any = Annotated[union, Field(discriminator="type")]
    adapter: TypeAdapter[Any] = TypeAdapter(tagged, config=ConfigDict(defer_build=True))
    _unions[adapter] = union
    return adapter


@cache
def models_by_type(adapter: TypeAdapter[Any]) -> dict[str, type[BaseModel]]:
    """Those of an adapter from `by_type`. Each is far quicker to build than the adapter is."""
    members = get_args(_unions.get(adapter))
    models = (each for each in members if isinstance(each, type) and issubclass(each, BaseModel))
    return {tag: each for each in models for tag in get_args(each.model_fields["type"].annotation)}
