"""Steps that change only other scenes, where this scene's Undo doesn't reach."""

from functools import partial

from bosque import Action, Table
from bosque.storage.history import Step
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Item


def _last_steps(table: Table) -> list[Step | None]:
    return [next(table.history.steps(scene), None) for scene in table.viewpoint.campaign().scenes]


def do_anywhere(session: Session, action: Action, news: str, scene: int | None = None) -> None:
    """Play it in this scene or that one, and say so. If Undo won't take it back, offer to."""
    table, before = session.table, _last_steps(session.table)
    if not session.attempt(partial(table.do_in, table.scene if scene is None else scene, action)):
        return
    changed = {n: step for n, step in enumerate(_last_steps(table)) if step is not before[n]}
    if table.scene in changed:
        session.informed.emit(news)
    elif changed:
        take_back = partial(_take_back, session, *changed.popitem())
        undo = Item("undo_elsewhere", _("Undo"), take_back, keys=("Ctrl+Z",))
        fine = Item("fine", _("Fine"), session.trying.emit, keys=("Esc",))
        session.offered.emit(news, [undo, fine])


def _take_back(session: Session, scene: int, step: Step | None) -> None:
    if next(session.table.history.steps(scene), None) is step:
        session.attempt(partial(session.table.undo_in, scene))
    else:
        session.refused.emit(_("The game has moved on. Undo it in its own scene."))
