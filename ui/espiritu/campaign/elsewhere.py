"""Changes that reach other scenes, where this scene's Undo doesn't."""

from collections.abc import Callable

from bosque import Table
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Item


def _latest_steps_elsewhere(table: Table) -> list[object]:
    others = (scene.number for scene in table.scenes() if scene.number != table.scene)
    return [next(table.steps(number), None) for number in others]


def attempt_anywhere(session: Session, work: Callable[[], object], news: str) -> bool:
    """If another scene has changed, the GM is told so and can take it all back."""
    table = session.table
    before, steps = table.checkpoint(), _latest_steps_elsewhere(table)
    worked = session.attempt(work)
    edits = table.edits

    def take_back() -> None:
        if table.edits == edits:
            session.attempt(lambda: table.roll_back(before))
        else:
            session.refused.emit(_("The game has moved on. Undo it in its own scene."))

    if worked and steps != _latest_steps_elsewhere(table):
        undo = Item("undo_elsewhere", _("Undo"), take_back, keys=("Ctrl+Z",))
        session.offered.emit(
            news, [undo, Item("fine", _("Fine"), session.trying.emit, keys=("Esc",))]
        )
    return worked
