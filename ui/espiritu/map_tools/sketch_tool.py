"""Drawing arrows and scribbles that the players see, and wiping them."""

from collections.abc import Callable, Sequence

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from maps import Point
from maps.sketch import Stroke, stroke_through
from rules.espiritu.moves.gm.sketching import Sketch, WipeSketch
from ui.map.canvas import Canvas
from ui.map.render.sketch import draw_stroke
from ui.map.render.style import DARK
from ui.map.tool import Spot, Tool
from ui.session import Session
from ui.widgets import Item

#: How near a click has to be to a line, in pixels.
REACH = 8


class SketchTool(Tool):
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, session: Session, canvas: Canvas, items: Callable[[], list[Item]]) -> None:
        super().__init__()
        self._session, self._canvas, self._items = session, canvas, items

    def _under_the_pen(self, spot: Spot) -> Point:
        """A sketch lies on the picture, so it isn't bent with the borders as `spot.point` is."""
        at = spot.pixel / self._canvas.drawn.scale
        return at.x(), at.y()

    def _stroke_along(self, trail: Sequence[Spot]) -> Stroke | None:
        stroke = stroke_through([*map(self._under_the_pen, trail)])
        return stroke.but(is_arrow=not stroke.is_arrow) if stroke and trail[-1].adds else stroke

    def _line_at(self, spot: Spot) -> int | None:
        drawn, point = self._canvas.drawn, shapely.Point(self._under_the_pen(spot))
        lines = enumerate(stroke.line for stroke in drawn.picture.sketch)
        return max(
            (n for n, line in lines if line.dwithin(point, REACH / drawn.scale)), default=None
        )

    def drop(self, trail: Sequence[Spot]) -> None:
        if stroke := self._stroke_along(trail):
            self._session.do(Sketch(stroke=stroke))

    def click(self, spot: Spot) -> None:
        if (line := self._line_at(spot)) is not None:
            self._session.do(WipeSketch(stroke=line))

    def menu(self, spot: Spot) -> Sequence[Item]:
        return self._items()

    def hover_shows(self, spot: Spot) -> object:
        return self._line_at(spot)

    def paint_over(self, painter: QPainter) -> None:
        drawn = self._canvas.drawn
        if self.dragging:
            if stroke := self._stroke_along(self.trail):
                draw_stroke(painter, stroke, drawn.scale)
        elif self.hovered and (line := self._line_at(self.hovered)) is not None:
            draw_stroke(painter, drawn.picture.sketch[line], drawn.scale, DARK.danger)
