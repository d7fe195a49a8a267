"""The fighter whose sheet is open, shared by the page's parts."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.gm.edit_fighter import EditFighter
from ui.espiritu.pages.library_store import LibraryStore
from ui.session import Session

T = TypeVar("T")

Detail = Literal["stunts", "stunt", "spell", "gear", "companion", "traits"]


@dataclass
class Editing:
    session: Session
    library: LibraryStore
    #: Runs when a detail is opened or closed.
    redraw: Callable[[], object]
    key: str | None = None
    #: What is open at the side of the page and, for a stunt or a spell, which one.
    detail: Detail | None = None
    index: int = 0

    @property
    def state(self) -> State:
        state: State = self.session.table.state
        return state

    @property
    def fighter(self) -> Fighter | None:
        return self.state.fighters.get(self.key or "")

    def change(self, **fields: object) -> bool:
        if self.key is None:
            return False
        return self.session.do(EditFighter(fighter=self.key, changes=fields))

    def setter(self, field: str) -> Callable[[object], bool]:
        return lambda value: self.change(**{field: value})

    def open(self, detail: Detail | None, index: int = 0) -> None:
        self.detail, self.index = detail, index
        self.redraw()

    def back_to_the_sheet(self) -> None:
        self.open(None)


def replaced(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """With nothing new, the item is removed."""
    return (*items[:index], *new, *items[index + 1 :])
