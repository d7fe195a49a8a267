"""All of the map that stays put during play, kept as tiles that need only be copied."""

from collections.abc import Iterator

from PySide6.QtCore import QMargins, QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QWidget

from maps.model import ZoneMap, layout_of, zones_by_id
from ui import theme
from ui.idle_task import IdleTask
from ui.map.render.layout import OVERHANG, keys_that_differ, seams_that_differ
from ui.map.render.outlines import box_of
from ui.map.render.painter import EDGE, MapPainter
from ui.map.render.tiles import CLEAR, Tiles, blank, density_of

#: Scenery is made ready this far round the view, for a pan.
AHEAD = QMargins(160, 160, 160, 160)
#: Areas are whole multiples of this, which at 125 % or 150 % are whole pixels too.
GRAIN = 16
#: The frame that asked for the scenery goes to the screen first.
PAUSE_MS = 5


def _grained(rect: QRectF) -> QRect:
    cells = QRectF(rect.topLeft() / GRAIN, rect.size() / GRAIN).toAlignedRect()
    return QRect(cells.topLeft() * GRAIN, cells.size() * GRAIN)


def _in_few_parts(region: QRegion) -> list[QRect]:
    """A zone is painted again for each part that it reaches, so one large part may be quicker."""
    parts: list[QRect] = list(region)  # type: ignore[call-overload]
    whole = region.boundingRect()
    covered = sum(part.width() * part.height() for part in parts)
    return [whole] if covered > whole.width() * whole.height() / 2 else parts


def _alike(old: ZoneMap, new: ZoneMap) -> bool:
    if not (old.is_painted and new.is_painted):
        return False
    return old is new or len({*layout_of(old)} & {*layout_of(new)}) > len(old.zones) / 2


def _words_in(drawn: MapPainter, key: str) -> object:
    """All that decides how a zone's label and signs are drawn."""
    zone = drawn.map.zone(key)
    return drawn.label(zone), drawn.end_of_the_words(zone), drawn.cutaways.get(key)


def _is_marked_alike(old: MapPainter, new: MapPainter, key: str) -> bool:
    """For a zone beside an edit. Its scenery has changed, but what is over that seldom has."""
    zone, was, now = new.map.zone(key), old.scenery.land, new.scenery.land
    return (
        not new.is_veiled(zone)
        and was.grounds[key] == now.grounds[key]
        and was.area(zone) == now.area(zone)
        and old.space(zone) == new.space(zone)
    )


class Backdrop:
    """The ground, and over it the markings. Scenery has a stand-in until it is ready."""

    def __init__(self, view: QWidget, drawn: MapPainter) -> None:
        self._view, self._drawn = view, drawn
        self.scenery_task = IdleTask(view, is_awaited=True)
        self._density = view.devicePixelRatioF()
        self._ground = Tiles(theme.qcolor(theme.GROUND), self._paint_stand_in)
        self.start_afresh(drawn)

    def start_afresh(self, drawn: MapPainter) -> None:
        #: The old tiles and their scale. Stretched, they stand in better than plain colours.
        self._stretched = (
            (self._ground, self._drawn.scale) if _alike(self._drawn.map, drawn.map) else None
        )
        self._drawn, self._finished = drawn, QRegion()
        self._ground = Tiles(theme.qcolor(theme.GROUND), self._paint_stand_in)
        self._markings = Tiles(CLEAR, self._paint_markings)
        self.scenery_task.stop()

    def follow(self, new: MapPainter) -> None:
        """Forget only what differs in a picture at the same scale."""
        old = self._drawn
        looks = [(each.map.is_painted, each.map.flat) for each in (old, new)]
        if looks[0] != looks[1] or (new.map is not old.map and new.scenery.changed is None):
            self.start_afresh(new)
            return
        self._drawn = new
        if new.map is not old.map:
            self._follow_ground(old, new)
        if self._markings.is_empty:
            return
        if new.map is not old.map:
            self._follow_borders(old, new)
        self._follow_effects(old, new)
        self._follow_zones(old, new)

    def _follow_ground(self, old: MapPainter, new: MapPainter) -> None:
        self.scenery_task.stop()
        self._stretched, changed = None, new.scenery.changed or set()
        if old.style.tint(old.map) != new.style.tint(new.map):
            self._finished = QRegion()
        for drawn in (old, new):
            for key in filter(drawn.map.has, changed):
                area = drawn.to_pixels.mapRect(box_of(drawn.scenery.boxes[key]))
                self._finished -= _grained(area.adjusted(-1, -1, 1, 1))
                if not (new.map.is_painted and old.map.has(key)):
                    self._ground.forget(area)

    def _follow_borders(self, old: MapPainter, new: MapPainter) -> None:
        for way_out in (*old.exits, *new.exits) if new.exits != old.exits else ():
            self._forget_markings(way_out, EDGE)
        for seam in seams_that_differ(old.map, new.map):
            self._forget_markings(new.to_pixels.mapRect(seam.extent), 2 * EDGE)
            self._forget_markings(theme.square(seam.middle * new.scale, 2 * OVERHANG), 0)

    def _follow_effects(self, old: MapPainter, new: MapPainter) -> None:
        """They are among the markings, so the scenery under a new fire is left alone."""
        changed = keys_that_differ(old.picture.effects, new.picture.effects)
        if new.map is not old.map:
            changed |= set(filter(new.scenery.is_near_a_change, new.picture.effects))
        for drawn in (old, new):
            for key in changed & drawn.picture.effects.keys():
                self._forget_markings(drawn.reach_of_effects(key), 1)

    def _follow_zones(self, old: MapPainter, new: MapPainter) -> None:
        was, now = old.picture, new.picture
        changed = (was.dimmed ^ now.dimmed) | (was.covered ^ now.covered)
        if new.map is not old.map:
            changed |= keys_that_differ(zones_by_id(old.map), zones_by_id(new.map))
            beside = (new.scenery.changed or set()) - changed
            changed |= {key for key in beside if not _is_marked_alike(old, new, key)}
        if bool(was.tokens) != bool(now.tokens) or old.map.starts != new.map.starts:
            changed |= {*old.map.starts, *new.map.starts}
        for key in (old.displaced | new.displaced) - changed:
            if _words_in(old, key) != _words_in(new, key):
                changed |= {key}
        if was.is_bare != now.is_bare or len(changed) > len(new.map.zones) / 2:
            self._markings = Tiles(CLEAR, self._paint_markings)
            return
        for drawn in (old, new):
            for key in filter(drawn.map.has, changed):
                zone = drawn.map.zone(key)
                self._forget_markings(drawn.path_of(zone).boundingRect(), 3 * EDGE)
                if zone.over and (label := drawn.label(zone)):
                    self._forget_markings(label.rect, EDGE)

    def _forget_markings(self, rect: QRectF, margin: float) -> None:
        self._markings.forget(rect.adjusted(-margin, -margin, margin, margin))

    def preparing(self, in_view: QRectF) -> Iterator[object]:
        """Paints what a frame will need, a tile at each turn."""
        for layer in (self._ground, self._markings):
            yield from layer.preparing(in_view, self._density)

    def draw_ground(self, painter: QPainter, rect: QRectF, in_view: QRectF) -> None:
        if self._density != density_of(painter):
            self._density = density_of(painter)
            self.start_afresh(self._drawn)
        self._ground.draw(painter, rect)
        view = _grained(in_view)
        for layer in (self._ground, self._markings):
            layer.keep_only(view + AHEAD)
        self._finished &= view + AHEAD
        if not self.scenery_task.is_running and self.owes(in_view):
            self.scenery_task.start(self._painting_scenery(view), PAUSE_MS)

    def draw_markings(self, painter: QPainter, rect: QRectF) -> None:
        self._markings.draw(painter, rect)

    def owes(self, in_view: QRectF) -> bool:
        """Whether a stand-in, or scenery that is out of date, still shows there."""
        return (
            self._drawn.map.is_painted
            and not (QRegion(_grained(in_view)) - self._finished).isEmpty()
        )

    def _painting_scenery(self, view: QRect) -> Iterator[None]:
        for wanted in (view, view + AHEAD):
            for area in _in_few_parts(QRegion(wanted) - self._finished):
                picture = blank(QSizeF(area.size()), self._density, theme.qcolor(theme.GROUND))
                with QPainter(picture) as painter:
                    painter.translate(-area.topLeft())
                    yield from self._drawn.painting_ground(painter, QRectF(area))
                self._ground.stamp(area, picture)
                self._finished += area
            self._stretched = None
            self._view.update()

    def _paint_stand_in(self, painter: QPainter, rect: QRectF) -> None:
        if not self._stretched:
            self._drawn.paint_plain_ground(painter, rect)
            return
        tiles, scale = self._stretched
        stretch = self._drawn.scale / scale
        if not tiles.has_all_of(QRectF(rect.topLeft() / stretch, rect.size() / stretch)):
            self._drawn.paint_plain_ground(painter, rect)
        painter.scale(stretch, stretch)
        # Smoothing is slow, and would make the tiles' edges show.
        painter.setRenderHints(painter.renderHints(), False)
        tiles.draw_as_it_is(painter)

    def _paint_markings(self, painter: QPainter, rect: QRectF) -> None:
        self._drawn.paint_markings(painter, rect)
