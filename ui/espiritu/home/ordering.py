"""Moving a scene along the list, and back again. A move is no step of any scene's."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rules.espiritu.campaign.arranging import MoveScene
from rules.espiritu.model.cast import scene_name
from ui.espiritu.translation import _
from ui.session import Session
from ui.widgets import Item


class Ordering:
    def __init__(self, session: Session, show: Callable[[int], object]) -> None:
        """`show` is given each scene that has moved."""
        self._session, self._table, self._show = session, session.table, show
        #: The moves that undo and redo would make, the next one last.
        self._undoing: list[MoveScene] = []
        self._redoing: list[MoveScene] = []
        self._made_at: object = None

    @property
    def _situation(self) -> object:
        """Once this has changed, the moves are no longer the last thing that was done."""
        listed = self._table.viewpoint.campaign().listed_scenes
        return listed, next(self._table.history.steps(), None)

    def forget(self) -> None:
        self._undoing, self._redoing = [], []

    def move(self, scene: int, position: int) -> None:
        if self._made_at != self._situation:
            self.forget()
        self._redoing = []
        self._make(MoveScene(scene=scene, position=position), self._undoing)

    def _make(self, move: MoveScene, ways_back: list[MoveScene]) -> None:
        def work() -> None:
            was = self._table.viewpoint.campaign().listed_scenes.index(move.scene)
            self._table.do(move)
            ways_back.append(move.but(position=was))
            self._made_at = self._situation

        if self._session.attempt(work):
            self._show(move.scene)

    def _make_the_last(self, moves: list[MoveScene], ways_back: list[MoveScene]) -> None:
        self._make(moves.pop(), ways_back)

    def history_items(self, undo: Item, redo: Item) -> tuple[Item, Item]:
        """The window's own, unless there is a move to take back or to make again."""
        if self._made_at != self._situation:
            return undo, redo
        return (
            self._in_place_of(undo, self._undoing, self._redoing),
            self._in_place_of(redo, self._redoing, self._undoing),
        )

    def _in_place_of(self, usual: Item, moves: list[MoveScene], ways_back: list[MoveScene]) -> Item:
        if not moves:
            return usual
        name = scene_name(self._table.viewpoint.campaign(), moves[-1].scene)
        run = partial(self._make_the_last, moves, ways_back)
        return replace(usual, run=run, enabled=True, detail=_("(moving “{scene}”)", scene=name))

    def items(self, scene: int | None) -> list[Item]:
        listed = self._table.viewpoint.campaign().listed_scenes
        if scene is None or scene not in listed:
            return []
        now = listed.index(scene)
        ways = (
            ("earlier", _("Move earlier"), "arrow-left", "Ctrl+Left", now - 1),
            ("later", _("Move later"), "arrow-right", "Ctrl+Right", now + 1),
        )
        return [
            Item(
                id, text, partial(self.move, scene, to), icon, (key,), enabled=0 <= to < len(listed)
            )
            for id, text, icon, key, to in ways
        ]
