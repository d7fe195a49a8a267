"""The fighter whose sheet is open, shared by the form's parts."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.gm.edit_fighter import EditFighter
from ui.espiritu.pages.library_store import LibraryStore
from ui.session import Session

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
        if self.key is None:
            return False
        return self.session.do(EditFighter(fighter=self.key, changes=fields))

    def setter(self, field: str) -> Callable[[object], bool]:
        return lambda value: self.change(**{field: value})

    def open(self, page: str, index: int) -> None:
        self.index = index
        self.open_page(page)

    def back_to_the_sheet(self) -> None:
        self.open_page("sheet")


def replaced(items: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    """With nothing new, the item is removed."""
    return (*items[:index], *new, *items[index + 1 :])
