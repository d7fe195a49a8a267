"""All of the map that stays put during play, kept as tiles that need only be copied."""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QRegion

from maps import ZoneMap
from maps.model import zones_by_id
from ui import theme
from ui.map.render.outlines import Seam, marked_seams
from ui.map.render.painter import BADGE_REACH, EDGE, OVERHANG, MapPainter
from ui.map.render.tiles import CLEAR, Tiles

K = TypeVar("K")

SHADE = 0.5


class Backdrop:
    """It is kept twice, in light and in shade. Names and borders are as bright in both."""

    def __init__(self, drawn: MapPainter) -> None:
        self._drawn, ground = drawn, theme.qcolor(theme.GROUND)
        self._markings = Tiles(CLEAR, self._paint_markings)
        self._lit, self._shaded = Tiles(ground, self._paint_lit), Tiles(ground, self._paint_shaded)
        self._layers = (self._markings, self._lit, self._shaded)

    def start_afresh(self, drawn: MapPainter) -> None:
        self._drawn = drawn
        for layer in self._layers:
            layer.clear()

    def follow(self, new: MapPainter) -> None:
        """Forget only what differs in a picture at the same scale."""
        old, self._drawn = self._drawn, new
        changed, seams = set[str](), list[Seam]()
        if new.map is not old.map:
            changed |= _keys_that_differ(zones_by_id(old.map), zones_by_id(new.map))
            seams = _seams_that_differ(old.map, new.map)
            beside = {end for seam in seams for end in seam.pair} - changed
            new.learn_from(old, but=changed | beside)
            # A badge takes room from the lettering on both of its sides.
            changed |= {key for key in beside if old.lettering_of(key) != new.lettering_of(key)}
        changed |= old.crowded ^ new.crowded
        if bool(old.tokens) != bool(new.tokens) or old.map.starts != new.map.starts:
            changed |= {*old.map.starts, *new.map.starts}
        if new.map.terrains != old.map.terrains or len(changed) > len(new.map.zones) / 2:
            self.start_afresh(new)
            return
        for drawn in (old, new):
            for key in filter(drawn.map.has, changed):
                self._forget(drawn.path_of(drawn.map.zone(key)).boundingRect(), EDGE)
        if new.map is not old.map and new.exits != old.exits:
            for way_out in (*old.exits, *new.exits):
                self._forget(way_out, 0)
        for seam in seams:
            self._forget(new.to_pixels.mapRect(seam.extent), 2 * EDGE)
            reach = BADGE_REACH if seam.touching else OVERHANG
            self._forget(theme.square(seam.middle * new.scale, 2 * reach), 0)

    def _forget(self, rect: QRectF, margin: float) -> None:
        for layer in self._layers:
            layer.forget(rect.adjusted(-margin, -margin, margin, margin))

    def preparing(
        self, rect: QRectF, density: float, lit: frozenset[str] | None
    ) -> Iterator[object]:
        """Paints what `draw` will need, a tile at each turn."""
        for layer, region in self._parts(rect, lit):
            yield from layer.preparing(rect, density, region)

    def _parts(
        self, rect: QRectF, lit: frozenset[str] | None
    ) -> list[tuple[Tiles, QRegion | None]]:
        if lit is None:
            return [(self._lit, None)]
        whole, light = QRegion(rect.toAlignedRect()), self._region_of(lit)
        return [(self._lit, whole & light), (self._shaded, whole - light)]

    def draw(self, painter: QPainter, rect: QRectF, lit: frozenset[str] | None) -> None:
        """If there are `lit` zones, all others are in shade."""
        for layer, region in self._parts(rect, lit):
            painter.save()
            if region is not None:
                painter.setClipRegion(region, Qt.ClipOperation.IntersectClip)
            layer.draw(painter, rect, region)
            painter.restore()
        for layer in self._layers:
            layer.trim(rect)

    def _region_of(self, lit: frozenset[str]) -> QRegion:
        """Its edges run along the gaps between zones, where they don't show."""
        zone_map = self._drawn.map
        zones = map(zone_map.zone, filter(zone_map.has, lit))
        return reduce(QRegion.united, map(self._drawn.region_of, zones), QRegion())

    def _paint_markings(self, painter: QPainter, rect: QRectF) -> None:
        self._drawn.paint_markings(painter, rect)

    def _paint_lit(self, painter: QPainter, rect: QRectF) -> None:
        self._drawn.paint_ground(painter, rect)
        self._markings.draw(painter, rect)

    def _paint_shaded(self, painter: QPainter, rect: QRectF) -> None:
        self._drawn.paint_ground(painter, rect)
        # At 125 % or 150 %, the rectangle's own edge would shade only part of a pixel.
        painter.fillRect(rect.adjusted(-1, -1, 1, 1), theme.faded(theme.GROUND, SHADE))
        self._markings.draw(painter, rect)


def _keys_that_differ(was: Mapping[K, object], now: Mapping[K, object]) -> set[K]:
    replaced = (key for key in was.keys() | now.keys() if was.get(key) is not now.get(key))
    return {key for key in replaced if was.get(key) != now.get(key)}


def _seams_that_differ(old: ZoneMap, new: ZoneMap) -> list[Seam]:
    """Both as they were and as they are."""
    was, now = ({seam.pair: seam for seam in marked_seams(each)} for each in (old, new))
    return [each[key] for key in _keys_that_differ(was, now) for each in (was, now) if key in each]
