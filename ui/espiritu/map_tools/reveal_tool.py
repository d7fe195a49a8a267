"""Hiding things from the players, and showing them, with one click each."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from maps.edits import EditZones, SetLinks
from rules.espiritu.actions import EditFighter
from rules.espiritu.state import State
from ui.map.canvas import Canvas
from ui.map.render import highlights
from ui.map.render.style import SCREEN
from ui.map.tool import Spot, Tool
from ui.session import Session


class RevealTool(Tool):
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__()
        self._session, self._canvas = session, canvas

    def click(self, spot: Spot) -> None:
        state: State = self._session.table.state
        link = state.map.link(*spot.border) if spot.border else None
        if spot.token:
            hidden = not state.fighter(spot.token).hidden
            self._session.do(EditFighter(fighter=spot.token, changes={"hidden": hidden}))
        elif link:
            self._session.do(SetLinks(links=((link.a, link.b),), secret=not link.secret))
        elif spot.zone:
            self._session.do(
                EditZones(zones=(spot.zone,), hidden=not state.map.zone(spot.zone).hidden)
            )

    def hover_shows(self, spot: Spot) -> object:
        return spot.token, spot.border, spot.zone

    def paint_over(self, painter: QPainter) -> None:
        spot, drawn = self.hovered, self._canvas.drawn
        if spot and not spot.token:
            highlights.borders(painter, drawn, [spot.border])
            highlights.zones(painter, drawn, [None if spot.border else spot.zone], SCREEN.mystery)
