"""All of the map that stays put during play, kept as tiles that need only be copied."""

from functools import lru_cache, reduce

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QRegion

from maps import ZoneMap
from maps.model import links_by_pair, zones_by_id
from ui import theme
from ui.map.outlines import seams_by_zone, zone_path
from ui.map.painter import OVERHANG, MapPainter
from ui.map.tiles import Tiles
from ui.sprites import CLEAR

SHADE = 0.5
#: Archers seldom move, so their ranges come round again.
MOST_LIGHTS = 16


class Backdrop:
    """It is kept twice, in light and in shade. Names and borders are as bright in both."""

    def __init__(self, drawn: MapPainter) -> None:
        self._drawn, ground = drawn, theme.qcolor(theme.GROUND)
        self._markings = Tiles(CLEAR, self._paint_markings)
        self._lit, self._shaded = Tiles(ground, self._paint_lit), Tiles(ground, self._paint_shaded)
        self._layers = (self._markings, self._lit, self._shaded)
        self._light = lru_cache(MOST_LIGHTS)(self._region_of)

    def start_afresh(self, drawn: MapPainter) -> None:
        self._drawn = drawn
        self._light.cache_clear()
        for layer in self._layers:
            layer.clear()

    def follow(self, new: MapPainter) -> None:
        """Forget only what differs in a picture at the same scale."""
        old, self._drawn = self._drawn, new
        for key in filter(new.map.has, old.crowded ^ new.crowded):
            self._forget(new.path_of(new.map.zone(key)).boundingRect())
        changed = set[str]()
        if bool(old.tokens) != bool(new.tokens) or old.map.starts != new.map.starts:
            changed |= {*old.map.starts, *new.map.starts}
        if new.map is not old.map:
            self._light.cache_clear()
            changed |= _zones_that_differ(old.map, new.map)
        if new.map.terrains != old.map.terrains or len(changed) > len(new.map.zones) / 2:
            self.start_afresh(new)
        else:
            self._forget_zones(changed, old.map, new.map)

    def _forget_zones(self, changed: set[str], *versions: ZoneMap) -> None:
        for zone_map in versions:
            for key in filter(zone_map.has, changed):
                seams = (seam.extent for seam in seams_by_zone(zone_map).get(key, ()))
                area = reduce(QRectF.united, seams, zone_path(zone_map.zone(key)).boundingRect())
                stale = self._drawn.to_pixels.mapRect(area)
                self._forget(stale.adjusted(-OVERHANG, -OVERHANG, OVERHANG, OVERHANG))

    def _forget(self, rect: QRectF) -> None:
        for layer in self._layers:
            layer.forget(rect)

    def prepare(self, rect: QRectF, density: float) -> None:
        """Paint ahead of time whatever light or shade may come to need."""
        for layer in (self._lit, self._shaded):
            layer.prepare(rect, density)

    def draw(self, painter: QPainter, rect: QRectF, lit: frozenset[str] | None) -> None:
        """If there are `lit` zones, all others are in shade."""
        if lit is None:
            self._lit.draw(painter, rect)
        else:
            whole, light = QRegion(rect.toAlignedRect()), self._light(lit)
            for layer, region in ((self._lit, whole & light), (self._shaded, whole - light)):
                painter.save()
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
        painter.fillRect(rect, theme.faded(theme.GROUND, SHADE))
        self._markings.draw(painter, rect)


def _zones_that_differ(old: ZoneMap, new: ZoneMap) -> set[str]:
    """In themselves, or in a link of theirs."""
    was, now = zones_by_id(old), zones_by_id(new)
    links, others = links_by_pair(old), links_by_pair(new)
    return {key for key in was.keys() | now.keys() if was.get(key) != now.get(key)}.union(
        *(key for key in links.keys() | others.keys() if links.get(key) != others.get(key))
    )
