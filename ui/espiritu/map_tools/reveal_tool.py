"""Hiding things from the players, and showing them, with one click each."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from rules.espiritu.prompts import revealing
from ui.espiritu.action_bar.turn import Turn
from ui.map.canvas import Canvas
from ui.map.render import highlights
from ui.map.render.style import SCREEN
from ui.map.tool import Spot, Tool
from ui.widgets import Item


class RevealTool(Tool):
    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, turn: Turn, canvas: Canvas) -> None:
        super().__init__()
        self._turn, self._canvas = turn, canvas

    def click(self, spot: Spot) -> None:
        state, answer = self._turn.state, self._turn.answer
        link = state.map.link(*spot.border) if spot.border else None
        if spot.token:
            answer(revealing.fighter_flipped(state.fighter(spot.token)))
        elif link:
            answer(revealing.link_flipped(link))
        elif spot.zone:
            answer(revealing.zone_flipped(state, state.map.zone(spot.zone)))

    def menu(self, spot: Spot) -> Sequence[Item]:
        state = self._turn.state
        return (
            self._turn.items(revealing.zone_options(state, state.map.zone(spot.zone)))
            if spot.zone
            else ()
        )

    def hover_shows(self, spot: Spot) -> object:
        return spot.token, spot.border, spot.zone

    def paint_over(self, painter: QPainter) -> None:
        spot, drawn = self.hovered, self._canvas.drawn
        if spot and not spot.token:
            highlights.borders(painter, drawn, [spot.border])
            highlights.zones(painter, drawn, [None if spot.border else spot.zone], SCREEN.mystery)
