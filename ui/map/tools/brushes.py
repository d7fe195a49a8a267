"""Painting terrain and height on zones, and barriers along borders."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QPainter

from maps import edits
from maps.model import HIGHEST_LEVEL, LOWEST_LEVEL, Pair
from maps.shapes import borders_along
from ui.map.chips import one_of, terrain_chips
from ui.map.descriptions import signed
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
#: What the barrier brush can paint besides a number. A wall is the lack of a link. A ramp has no
#: barrier whatever the levels, and a cleared border has what they give it.
KINDS: dict[str, tuple[str, dict[str, object]]] = {
    "impassable": (N_("Impassable"), {"passable": False, "by_hand": False}),
    "blocks_sight": (N_("Blocks sight"), {"blocks_sight": True, "by_hand": False}),
    "door": (N_("Door"), {"door": "shut", "barrier": 1}),
    "wall": (N_("Wall"), {}),
    "ramp": (N_("Ramp"), {}),
    "0": (N_("Clear"), {"secret": False, "by_hand": False}),
}


class ZoneBrush(DrawTool):
    keeps_selection = False

    def brush(self, zones: Sequence[str]) -> None: ...

    def click(self, spot: Spot) -> None:
        if spot.zone:
            self.brush([spot.zone])

    def drop(self, trail: Sequence[Spot]) -> None:
        if zones := self.zones_crossed(trail):
            self.brush(zones)

    def paint_over(self, painter: QPainter) -> None:
        if self.trail:
            highlights.zones(painter, self.drawn, self.zones_crossed(self.trail))


class TerrainBrush(ZoneBrush):
    name, icon, key = N_("Terrain"), "brush", "T"
    hint = N_("Click or drag over zones. A digit picks the terrain.")

    def settings(self) -> Sequence[Item]:
        items = terrain_chips(
            "brush", self.editor.map, self.editor.terrain, self.editor.set_terrain
        )
        return [
            replace(item, keys=(str(n),) if n < 10 else ()) for n, item in enumerate(items, start=1)
        ]

    def brush(self, zones: Sequence[str]) -> None:
        self.editor.paint(zones, self.editor.terrain)


class HeightBrush(ZoneBrush):
    name, icon, key = N_("Height"), "stairs-up", "H"
    hint = N_("Click or drag over zones. A digit, ↑ or ↓ picks the level.")
    level = 1

    def _choose(self, level: int) -> None:
        self.level = max(LOWEST_LEVEL, min(level, HIGHEST_LEVEL))
        self.editor.changed.emit()

    def settings(self) -> Sequence[Item]:
        levels = {level: signed(level) for level in range(LOWEST_LEVEL, HIGHEST_LEVEL + 1)}
        return one_of("level", levels, self.level, self._choose)

    def key_items(self) -> Sequence[Item]:
        keys = {str(n): n for n in range(HIGHEST_LEVEL + 1)}
        keys |= {"Up": self.level + 1, "Down": self.level - 1}
        return [
            Item(f"level.{key}", run=partial(self._choose, level), keys=(key,))
            for key, level in keys.items()
        ]

    def brush(self, zones: Sequence[str]) -> None:
        self.editor.set_level(zones, self.level)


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
        zone_map = self.editor.map
        followed = borders_along(zone_map, [spot.point for spot in trail], reach)
        # A stroke along a bank passes beneath the end of a bridge.
        on_the_ground = [key for key in followed if not any(zone_map.zone(end).over for end in key)]
        return on_the_ground or followed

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
