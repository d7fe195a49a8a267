"""What every drawing tool has."""

from collections.abc import Sequence

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from maps import Point
from maps.shapes import zones_meeting
from ui.map.editor import Editor
from ui.map.render import highlights
from ui.map.render.painter import MapPainter
from ui.map.tool import EditingTool, Spot


class DrawTool(EditingTool):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor

    @property
    def drawn(self) -> MapPainter:
        return self.editor.canvas.drawn

    def smoothed(self, trail: Sequence[Spot]) -> tuple[Point, ...]:
        """A hand's stroke without the jitter of single pixels."""
        line = shapely.LineString([spot.point for spot in trail]).simplify(1.5 / self.drawn.scale)
        return tuple((x, y) for x, y in shapely.get_coordinates(line).tolist())

    def zones_crossed(self, trail: Sequence[Spot]) -> list[str]:
        """In the order that they were met. A quick stroke may leave no point in some."""
        line = shapely.LineString([spot.point for spot in (trail[0], *trail)])
        met = (zone.id for zone in zones_meeting(self.editor.map, line))
        return list(dict.fromkeys([*(spot.zone for spot in trail if spot.zone), *met]))

    def paint_under(self, painter: QPainter, rect: QRectF) -> None:
        highlights.zones(painter, self.drawn, self.editor.zones)
        highlights.borders(painter, self.drawn, self.editor.borders, 0.45)
