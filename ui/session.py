"""The open game, as the window's parts share it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from bosque import BosqueError, Table
from bosque.dice import Typed
from bosque.table import ActionLike


class Session(QObject):
    """Each method says whether it worked. A refusal goes to `refused`, for the window to show."""

    changed = Signal()
    refused = Signal(str)
    informed = Signal(str)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table

    def attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except BosqueError as error:
            self.refused.emit(str(error))
            return False
        finally:
            self.changed.emit()
        return True

    def do(self, action: ActionLike, dice: Sequence[Typed] | None = None) -> bool:
        return self.attempt(lambda: self.table.do(action, dice))

    def amend(self, action: ActionLike, dice: Sequence[Typed] | None = None) -> bool:
        return self.attempt(lambda: self.table.amend(action, dice))
