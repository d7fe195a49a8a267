"""Short ways to write an option."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from bosque import Option
from rules.espiritu.drafts.draft import Change, Commit, FightOption
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.translation import _

T = TypeVar("T")
Fields = dict[str, object]


def change(**fields: object) -> Change:
    return Change(fields)


def commit(*actions: AnyAction) -> Commit:
    return Commit(actions)


def setting(id: str, text: str, is_chosen: bool, **fields: object) -> FightOption:
    return Option(id, text, Change(fields), is_chosen=is_chosen)


def one_of(id: str, field: str, names: Mapping[T, str], chosen: T, text: str = "") -> FightOption:
    """The values that a field can have, under the name of the one that it has."""
    values = (setting(str(v), name, v == chosen, **{field: v}) for v, name in names.items())
    return Option(id, text or names.get(chosen, ""), options=tuple(values))


def among(id: str, *options: FightOption) -> FightOption:
    """Options under the name of the one that is chosen."""
    return Option(id, next((each.text for each in options if each.is_chosen), "?"), options=options)


def in_groups(*groups: Iterable[FightOption]) -> tuple[FightOption, ...]:
    return tuple(
        option if place else replace(option, starts_a_group=True)
        for group in groups
        for place, option in enumerate(group)
    )


def listing(id: str, text: str, options: Iterable[FightOption]) -> FightOption:
    """It is closed if there is nothing in it."""
    inner = tuple(options)
    return Option(id, text, options=inner, closed="" if inner else _("There is none."))
