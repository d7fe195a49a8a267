"""What picking an option says. All are plain data, and `respond` says what each leads to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from bosque import Option
from rules.espiritu.actions import AnyAction
from rules.espiritu.prompts.draft import Draft

T = TypeVar("T")

MoveKind = Literal["attack", "run", "block", "manoeuvre", "skill_roll", "first_aid", "spell"]


@dataclass(frozen=True)
class Begin:
    """A kind of move, with its likeliest target. Said again, it may go on to the next."""

    kind: MoveKind
    spell: str = ""


@dataclass(frozen=True)
class Point:
    """At a fighter, whatever that means for the draft."""

    fighter: str


@dataclass(frozen=True)
class Aim:
    """An attack on a fighter, be they friend or foe."""

    fighter: str
    skill: str | None = None


@dataclass(frozen=True)
class Change:
    """Some fields of the draft or, with none, of the last roll."""

    fields: Mapping[str, object]


@dataclass(frozen=True)
class Commit:
    """Play these now."""

    actions: tuple[AnyAction, ...]


@dataclass(frozen=True)
class Amend:
    action: AnyAction


Reply = Begin | Point | Aim | Change | Commit | Draft
Choice = Option[Reply]


def change(**fields: object) -> Change:
    return Change(fields)


def commit(*actions: AnyAction) -> Commit:
    return Commit(actions)


def setting(id: str, text: str, is_chosen: bool, **fields: object) -> Choice:
    return Option(id, text, Change(fields), is_chosen=is_chosen)


def one_of(id: str, field: str, names: Mapping[T, str], chosen: T, text: str = "") -> Choice:
    """The values that a field can have, under the name of the one that it has."""
    values = (setting(str(v), name, v == chosen, **{field: v}) for v, name in names.items())
    return Option(id, text or names.get(chosen, ""), options=tuple(values))


def among(id: str, *options: Choice) -> Choice:
    """Options under the name of the one that is chosen."""
    return Option(id, next((each.text for each in options if each.is_chosen), "?"), options=options)
