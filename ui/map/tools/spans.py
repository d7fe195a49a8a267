"""Tools that go from one zone to another, by a drag or by two clicks."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from maps import ZoneMap
from maps.edits import SetLinks
from maps.graph import ranges_from, routes_from
from maps.height import levels_down
from maps.model import pair
from maps.seen_from_above import footing
from ui.map.editor import DrawTool
from ui.map.render import highlights
from ui.map.tool import Spot
from ui.translation import N_, _


class SpanTool(DrawTool):
    keeps_selection = False
    first_click: str | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self.first_click or self.trail)

    @property
    def ends(self) -> tuple[str, str] | None:
        """Where the span runs just now."""
        start = self.trail[0].zone if self.dragging else self.first_click
        end = self.hovered.zone if self.hovered else None
        has = self.editor.map.has
        return (start, end) if start and end and start != end and has(start) and has(end) else None

    def cancel(self) -> None:
        super().cancel()
        self.first_click = None

    def click(self, spot: Spot) -> None:
        start, self.first_click = self.first_click, spot.zone
        self._span(start, spot.zone)

    def drop(self, trail: Sequence[Spot]) -> None:
        self._span(trail[0].zone, trail[-1].zone)

    def _span(self, start: str | None, end: str | None) -> None:
        if start and end and start != end and self.editor.map.has(start):
            self.first_click = None
            self.spanned(start, end)

    def spanned(self, start: str, end: str) -> None: ...

    def hover_shows(self, spot: Spot) -> object:
        return spot.zone if self.first_click else None

    def paint_over(self, painter: QPainter) -> None:
        highlights.zones(painter, self.drawn, self.ends or [self.first_click])


class LinkTool(SpanTool):
    name, icon, key = N_("Link"), "ladder", "L"
    hint = N_("Drag between two zones that don't touch: a rope, a ladder, the treetops.")

    def spanned(self, start: str, end: str) -> None:
        zone_map = self.editor.map
        is_a_new_climb = levels_down(zone_map, start, end) and not zone_map.link(start, end)
        if self.editor.do(
            SetLinks(links=((start, end),), way="ladder" if is_a_new_climb else None)
        ):
            self.editor.select(borders=[pair(start, end)])

    def paint_over(self, painter: QPainter) -> None:
        super().paint_over(painter)
        if self.dragging:
            highlights.line(painter, self.drawn, [self.stroke[0], self.stroke[-1]])


def measure(zone_map: ZoneMap, start: str, end: str) -> str:
    far, route = ranges_from(zone_map, start).get(end), routes_from(zone_map, start).get(end)
    sight = _("No line of sight") if far is None else _("Range {n}", n=far)
    return f"{sight} · " + (_("Run {n}", n=route.cost) if route else _("No way on foot"))


class Ruler(SpanTool):
    name, icon, key = N_("Ruler"), "ruler", "D"
    hint = N_("Drag between two zones for their range and the cost of a run.")
    measured: tuple[str, str] | None = None

    def _shown(self) -> tuple[str, str] | None:
        ends = self.ends or self.measured
        return ends if ends and all(map(self.editor.map.has, ends)) else None

    def spanned(self, start: str, end: str) -> None:
        self.measured = (start, end)
        self.editor.changed.emit()

    def status(self) -> str:
        if ends := self._shown():
            start, end = (self.editor.map.zone(key).label for key in ends)
            return f"{start} – {end}: {measure(self.editor.map, *ends)}"
        return super().status()

    def paint_over(self, painter: QPainter) -> None:
        super().paint_over(painter)
        if ends := self._shown():
            zone_map = self.editor.map
            route = routes_from(zone_map, ends[0]).get(ends[1])
            keys = (ends[0], *route.zones) if route else ends
            way = [footing(zone_map, zone_map.zone(key)).centre for key in keys]
            highlights.line(painter, self.drawn, way)
            highlights.note(painter, self.drawn.pixel_at(way[-1]), measure(zone_map, *ends))
