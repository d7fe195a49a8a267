"""The fighter whose sheet is open, shared by the form's parts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from bosque.text import signed
from rules.espiritu import actions
from rules.espiritu.character.skills import SKILLS, skill_name
from rules.espiritu.state import Fighter, State
from ui.espiritu.pages.library_store import LibraryStore
from ui.session import Session
from ui.widgets import Item, choice

T = TypeVar("T")


@dataclass
class Editing:
    session: Session
    library: LibraryStore
    #: Brings a page of the side panel forward: "sheet", "stunt" or "spell".
    open_page: Callable[[str], object]
    key: str | None = None
    #: Which stunt or spell is open.
    index: int = 0

    @property
    def state(self) -> State:
        state: State = self.session.table.state
        return state

    @property
    def fighter(self) -> Fighter | None:
        return self.state.fighters.get(self.key or "")

    def change(self, **fields: object) -> bool:
        return bool(self.key) and self.session.do(
            actions.EditFighter(fighter=self.key or "", changes=fields)
        )

    def setter(self, field: str) -> Callable[[object], bool]:
        return lambda value: self.change(**{field: value})

    def open(self, page: str, index: int) -> None:
        self.index = index
        self.open_page(page)


def replaced(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """With nothing new, the item is removed."""
    return (*items[:index], *new, *items[index + 1 :])


def skill_names(*others: str | None) -> dict[str, str]:
    skills = {skill: skill_name(skill) for skill in (*SKILLS, *filter(None, others))}
    return dict(sorted(skills.items(), key=lambda pair: pair[1]))


def number_choice(
    id: str,
    label: Callable[[str], str],
    numbers: Iterable[int],
    now: int,
    pick: Callable[[int], object],
    sign: bool = False,
    **more: Any,
) -> Item:
    return choice(
        id,
        {n: label(signed(n) if sign else str(n)) for n in sorted({*numbers, now})},
        now,
        pick,
        **more,
    )
