"""Shaping zones: ways to draw one, and splitting and joining them."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from PySide6.QtGui import QPainter

from maps import Point
from maps.editing.raising import RaisedKind, outline_of
from maps.edits import AddRaisedZone, AddZone, SplitZones
from maps.height import CHASM_LEVEL
from maps.shapes import points_of
from ui import theme
from ui.map.chips import one_of, terrain_chips
from ui.map.editor import DrawTool
from ui.map.render import highlights
from ui.map.tool import Spot
from ui.translation import N_, _
from ui.widgets import Item

#: A click this many pixels from a polygon's first corner closes it.
CLOSING_DISTANCE = 10


def box(a: Point, b: Point) -> list[Point]:
    return [a, (b[0], a[1]), b, (a[0], b[1])]


class ShapeTool(DrawTool):
    def settings(self) -> Sequence[Item]:
        return terrain_chips("brush", self.editor.map, self.editor.terrain, self.editor.set_terrain)

    def add_zone(self, outline: Sequence[Point]) -> None:
        terrain = self.editor.terrain
        level = CHASM_LEVEL if terrain == "chasm" else None
        self.editor.add(AddZone(shape=tuple(outline), terrain=terrain, level=level))


class Freehand(ShapeTool):
    name, icon, key = N_("Freehand"), "lasso", "F"
    hint = N_("Draw a loop. It snaps to its neighbours, and is cut to fit.")

    def drop(self, trail: Sequence[Spot]) -> None:
        self.add_zone(self.smoothed(trail))

    def paint_over(self, painter: QPainter) -> None:
        highlights.line(painter, self.drawn, self.stroke, closed=True)


class Rectangle(ShapeTool):
    name, icon, key = N_("Rectangle"), "rectangle-outline", "R"
    hint = N_("Drag from corner to corner.")

    def drop(self, trail: Sequence[Spot]) -> None:
        self.add_zone(box(trail[0].point, trail[-1].point))

    def paint_over(self, painter: QPainter) -> None:
        if self.dragging:
            highlights.line(painter, self.drawn, box(self.stroke[0], self.stroke[-1]), closed=True)


class Polygon(ShapeTool):
    name, icon, key = N_("Polygon"), "vector-polygon", "P"
    hint = N_("Click each corner. Enter, a double click or the first corner closes it.")
    corners: tuple[Point, ...] = ()

    @property
    def is_busy(self) -> bool:
        return bool(self.corners)

    def cancel(self) -> None:
        super().cancel()
        self.corners = ()

    def click(self, spot: Spot) -> None:
        closes = (
            len(self.corners) > 2
            and math.dist(spot.point, self.corners[0]) * self.drawn.scale < CLOSING_DISTANCE
        )
        if closes:
            self._close()
        else:
            self.corners += (spot.point,)

    def drop(self, trail: Sequence[Spot]) -> None:
        self.click(trail[-1])

    def double_click(self, spot: Spot) -> None:
        self._close()

    def _close(self) -> None:
        if len(self.corners) > 2:
            corners, self.corners = self.corners, ()
            self.add_zone(corners)

    def key_items(self) -> Sequence[Item]:
        return [*self.settings(), Item("close_polygon", run=self._close, keys=("Return",))]

    def hover_shows(self, spot: Spot) -> object:
        return spot.point if self.corners else None

    def paint_over(self, painter: QPainter) -> None:
        pointer = [self.hovered.point] if self.hovered else []
        highlights.line(painter, self.drawn, [*self.corners, *pointer], closed=True)


def _raised_kinds() -> dict[RaisedKind, str]:
    return {"bridge": _("Bridge"), "platform": _("Platform"), "bough": _("Bough")}


class Raised(DrawTool):
    """Draws a zone over others."""

    name, icon, key = N_("Bridge"), "bridge", "E"
    hint = N_("Draws a bridge, a platform or a bough over other zones.")
    kind: RaisedKind = "bridge"

    def status(self) -> str:
        return {
            "bridge": _("Drag from one end to the other. What lies beneath stays whole."),
            "platform": _("Drag from corner to corner. It gets a ladder."),
            "bough": _("Drag from the trunk to the tip. It gets a rope."),
        }[self.kind]

    def _choose(self, kind: RaisedKind) -> None:
        self.kind = kind
        self.editor.changed.emit()

    def settings(self) -> Sequence[Item]:
        items = one_of("raised", _raised_kinds(), self.kind, self._choose)
        return [replace(item, keys=(str(n),)) for n, item in enumerate(items, start=1)]

    def drop(self, trail: Sequence[Spot]) -> None:
        start, end = trail[0].point, trail[-1].point
        self.editor.add(AddRaisedZone(kind=self.kind, start=start, end=end, name=self._free_name()))

    def _free_name(self) -> str:
        """With none, the chronicle would tell that "Zone 5" falls."""
        kind, taken = _raised_kinds()[self.kind], {zone.name for zone in self.editor.map.zones}
        names = chain([kind], (f"{kind} {n}" for n in count(2)))
        return next(name for name in names if name not in taken)

    def paint_over(self, painter: QPainter) -> None:
        if self.dragging:
            outline = outline_of(self.kind, self.stroke[0], self.stroke[-1])
            highlights.line(painter, self.drawn, points_of(outline), closed=True)


class Knife(DrawTool):
    name, icon, key = N_("Knife"), "knife", "K"
    hint = N_("Draw a stroke right across zones to split them.")
    keeps_selection = False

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
