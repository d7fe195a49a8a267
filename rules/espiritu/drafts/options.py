"""Short ways to write an option."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from bosque import Option
from rules.espiritu.drafts.draft import (
    Begin,
    Change,
    Commit,
    FightOption,
    OnATurn,
    PointAt,
    Situation,
)
from rules.espiritu.drafts.roles import Role
from rules.espiritu.model.actions import AnyAction
from rules.espiritu.model.state import Fighter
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


def drafting_button(
    move: type[OnATurn], id: str, text: str, situation: Situation, *kinds: type
) -> FightOption:
    """It is lit while the draft is that move, or one of these other kinds."""
    action = situation.action
    is_plain = action is not None and not (action.spell_cast or action.own_fighter)
    is_chosen = is_plain and isinstance(action, (move, *kinds))
    role = Role.MAIN_MOVE if move.is_a_main_move else Role.OTHER_MOVE
    return Option(id, text, Begin(move), is_chosen=is_chosen, role=role)


def following(ids: list[str], now: str | None, by: int = 1) -> str:
    return ids[(ids.index(now) + by) % len(ids)] if now in ids else ids[0]


def next_of(situation: Situation, fighters: Sequence[Fighter], by: int) -> PointAt | None:
    """The one after whoever the draft is aimed at or, with a `by` of −1, the one before."""
    now = situation.draft.far_foe or (situation.action.aimed_at if situation.action else None)
    return PointAt(following([fighter.id for fighter in fighters], now, by)) if fighters else None
