"""What every drawing tool has."""

from collections.abc import Sequence
from typing import ClassVar

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from maps import Point
from maps.shapes import zones_meeting
from ui.map import highlights
from ui.map.editor import Editor
from ui.map.painter import MapPainter
from ui.map.tool import Spot, Tool
from ui.widgets import Item
from ui.words import _


class DrawTool(Tool):
    name: ClassVar[str]
    hint: ClassVar[str]
    icon: ClassVar[str] = ""
    #: A tool with no key is not on the bar.
    key: ClassVar[str] = ""
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor

    @property
    def drawn(self) -> MapPainter:
        return self.editor.canvas.drawn

    @property
    def is_busy(self) -> bool:
        """Whether Esc has something of the tool's own to cancel."""
        return bool(self.trail)

    def picked_up(self) -> None: ...

    def status(self) -> str:
        return _(self.hint)

    def settings(self) -> Sequence[Item]:
        return ()

    def key_items(self) -> Sequence[Item]:
        return self.settings()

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
