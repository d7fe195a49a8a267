"""Painting terrain on zones, and barriers along borders."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from maps import edits
from maps.model import Pair
from maps.shapes import borders_along
from ui.map.chips import one_of, terrain_chips
from ui.map.editor import DrawTool
from ui.map.render import highlights
from ui.map.tool import Spot
from ui.translation import N_, _
from ui.widgets import Item

#: Half the barrier brush's width, in pixels.
BRUSH = 11

_ORDINARY = {
    "barrier": 0,
    "barrier_back": "same",
    "passable": True,
    "blocks_sight": False,
    "door": "none",
}
#: What the barrier brush can paint besides a number. A wall is the lack of a link.
KINDS: dict[str, tuple[str, dict[str, object]]] = {
    "impassable": (N_("Impassable"), {"passable": False}),
    "blocks_sight": (N_("Blocks sight"), {"blocks_sight": True}),
    "door": (N_("Door"), {"door": "shut", "barrier": 1}),
    "wall": (N_("Wall"), {}),
    "0": (N_("Clear"), {"secret": False}),
}


class TerrainBrush(DrawTool):
    name, icon, key = N_("Terrain"), "brush", "T"
    hint = N_("Click or drag over zones. A digit picks the terrain.")
    keeps_selection = False

    def settings(self) -> Sequence[Item]:
        items = terrain_chips(
            "brush", self.editor.map, self.editor.terrain, self.editor.set_terrain
        )
        return [
            replace(item, keys=(str(n),) if n < 10 else ()) for n, item in enumerate(items, start=1)
        ]

    def click(self, spot: Spot) -> None:
        self.drop([spot])

    def drop(self, trail: Sequence[Spot]) -> None:
        if zones := self.zones_crossed(trail):
            self.editor.do(edits.EditZones(zones=tuple(zones), terrain=self.editor.terrain))

    def paint_over(self, painter: QPainter) -> None:
        if self.trail:
            highlights.zones(painter, self.drawn, self.zones_crossed(self.trail))


class BarrierBrush(DrawTool):
    name, icon, key = N_("Barrier"), "fence", "B"
    hint = N_("Click a border, or draw along many. A digit sets the value.")
    kind = "2"
    keeps_selection = False

    def _choose(self, kind: str) -> None:
        self.kind = kind
        self.editor.changed.emit()

    def settings(self) -> Sequence[Item]:
        numbers = ["1", "2", "3", "4", *([] if self.kind in KINDS else [self.kind])]
        others = {kind: _(name) for kind, (name, _fields) in KINDS.items()}
        return one_of("barrier", {n: n for n in numbers} | others, self.kind, self._choose)

    def key_items(self) -> Sequence[Item]:
        return [
            Item(f"barrier.{n}", run=partial(self._choose, str(n)), keys=(str(n),))
            for n in range(10)
        ]

    def _brushed(self, trail: Sequence[Spot]) -> list[Pair]:
        reach = min(BRUSH / self.drawn.scale, 22)
        return borders_along(self.editor.map, [spot.point for spot in trail], reach)

    def click(self, spot: Spot) -> None:
        self._paint([spot.border] if spot.border else self._brushed([spot]))

    def drop(self, trail: Sequence[Spot]) -> None:
        self._paint(self._brushed(trail))

    def _paint(self, borders: Sequence[Pair]) -> None:
        if not borders:
            self.editor.session.refused.emit(_("Draw along a border between two zones."))
        elif self.kind == "wall":
            self.editor.do(edits.RemoveLinks(links=tuple(borders)))
        else:
            fields = KINDS[self.kind][1] if self.kind in KINDS else {"barrier": int(self.kind)}
            self.editor.session.do({"type": "set_links", "links": borders} | _ORDINARY | fields)

    def hover_shows(self, spot: Spot) -> object:
        return spot.border

    def paint_over(self, painter: QPainter) -> None:
        if self.dragging:
            highlights.borders(painter, self.drawn, self._brushed(self.trail))
            highlights.line(painter, self.drawn, self.stroke)
        elif self.hovered:
            highlights.borders(painter, self.drawn, [self.hovered.border], 0.35)
