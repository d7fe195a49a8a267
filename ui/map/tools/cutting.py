"""Splitting zones, and joining them."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from maps.edits import SplitZones
from ui import theme
from ui.map.editor import DrawTool
from ui.map.render import highlights
from ui.map.tool import Spot
from ui.translation import N_


class Knife(DrawTool):
    name, icon, key = N_("Knife"), "knife", "K"
    hint = N_("Draw a stroke right across zones to split them.")

    def picked_up(self) -> None:
        self.editor.select()

    def drop(self, trail: Sequence[Spot]) -> None:
        self.editor.do(SplitZones(stroke=self.smoothed(trail)))

    def paint_over(self, painter: QPainter) -> None:
        highlights.line(painter, self.drawn, self.stroke, colour=theme.TEXT)


class Merge(DrawTool):
    name, icon, key = N_("Merge"), "vector-union", "M"
    hint = N_("Click a border, or drag over several zones, to make them one.")

    def click(self, spot: Spot) -> None:
        if spot.border:
            self.editor.merge(spot.border)

    def drop(self, trail: Sequence[Spot]) -> None:
        if zones := self.zones_crossed(trail):
            self.editor.merge(zones)

    def hover_shows(self, spot: Spot) -> object:
        return spot.border

    def paint_over(self, painter: QPainter) -> None:
        if self.dragging:
            highlights.zones(painter, self.drawn, self.zones_crossed(self.trail))
        elif self.hovered and self.hovered.border:
            highlights.zones(painter, self.drawn, self.hovered.border, theme.TEXT, 1.2)
