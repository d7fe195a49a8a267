"""Paints a map at one scale, for the window, the TV and exports alike."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

import shapely
from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter
from shapely.geometry.base import BaseGeometry

from maps import Picture, Zone, ZoneMap
from maps.scenery import Tint
from maps.scenery.effects.stage import EFFECT_REACH
from maps.shapes import polygon, stacking, touching
from maps.spans import open_border
from ui import theme
from ui.map.render import marks, scenery, tokens
from ui.map.render.captions import draw_plate
from ui.map.render.layout import OVERHANG, SIGN, TAG_WIDTH, MapLayout
from ui.map.render.loose import LooseLayout
from ui.map.render.outlines import Seam, background_rect, box_of, extent, marked_seams, path_round
from ui.map.render.sketch import draw_stroke
from ui.map.render.style import (
    DARK,
    DASHED,
    PARCHMENT,
    SCREEN,
    SOOT,
    TERRAIN_GLYPHS,
    LinkLook,
    Style,
    stretch_look,
    wall_look,
)
from ui.map.render.things import draw_thing

#: How far ink may stray outside the box of a zone or of its name.
EDGE = 4
#: How much of a zone is veiled when the players remember it, and when they have never seen it.
DIMMED, COVERED = 0.42, 0.58

Faces = Callable[[str], QImage | None]


class MapPainter(LooseLayout):
    def __init__(
        self,
        picture: Picture,
        scale: float,
        style: Style = SCREEN,
        image: QImage | None = None,
        earlier: MapLayout | None = None,
    ) -> None:
        super().__init__(picture, scale, style, earlier)
        self.image = image
        is_on_a_picture = not (self.map.flat and image is None) and style.medium != "paper"
        #: Scenery and pictures are the same in both themes, and so is what is written on them.
        self._inks = DARK if is_on_a_picture else style

    def paint_terrain(self, painter: QPainter, rect: QRectF) -> None:
        """All that stays put during play, as far as it shows in `rect`."""
        for _turn in self.painting_ground(painter, rect):
            pass
        self.paint_markings(painter, rect)

    def painting_ground(self, painter: QPainter, rect: QRectF) -> Iterator[None]:
        """A little at each turn, since scenery takes longer than a frame."""
        if not self.map.is_painted:
            self.paint_plain_ground(painter, rect)
            return
        yield from self._painting_scenery(painter, rect)

    def _painting_scenery(self, painter: QPainter, rect: QRectF) -> Iterator[None]:
        painter.save()
        try:
            painter.setRenderHint(theme.SMOOTH)
            painter.scale(self.scale, self.scale)
            area, tint = self.in_map_units(rect, 1), self.style.tint(self.map)
            yield from scenery.painting(painter, self.scenery, area, tint)
        finally:
            painter.restore()

    def paint_plain_ground(self, painter: QPainter, rect: QRectF) -> None:
        """The flat look or the background picture. For scenery it is a quick stand-in."""
        painter.setRenderHints(theme.SMOOTH | QPainter.RenderHint.SmoothPixmapTransform)
        self._paint_plain_zones(painter, rect)
        if self.scenery.land.has_relief and not self.map.is_painted:
            list(self._painting_scenery(painter, rect))

    def paint_rough_ground(self, painter: QPainter, rect: QRectF) -> None:
        """The quickest stand-in of all, for what a zoom brings into view."""
        painter.fillRect(rect, theme.qcolor(self.style.ground))
        if self.image is not None:
            self._paint_plain_zones(painter, rect)
            return
        painter.save()
        painter.scale(self.scale, self.scale)
        paint_zones_roughly(painter, self.map)
        painter.restore()

    def _paint_plain_zones(self, painter: QPainter, rect: QRectF) -> None:
        if self.image is not None and self.map.background:
            target = self.to_pixels.mapRect(background_rect(self.map))
            painter.drawImage(target, self.image)
            dim = max(self.map.background.dim, 0.55 if self.style.medium == "paper" else 0)
            painter.fillRect(target, theme.faded(self.style.ground, dim))
            return
        for zone in sorted(self.zones_in(rect), key=stacking):
            fill, path = self.style.fill(self.map, zone.terrain), self.path_of(zone)
            if zone.light != "good" and not self.style.is_light:
                fill = fill.darker(112 if zone.light == "poor" else 135)
            painter.fillPath(path, fill)
            if self.style.is_light:
                painter.strokePath(path, marks.pen(theme.faded(self.style.ink, 0.55), 1.1))

    def paint_markings(self, painter: QPainter, rect: QRectF) -> None:
        """Effects, veils, borders, names and signs."""
        painter.setRenderHint(theme.SMOOTH)
        zones, near = self.zones_in(rect), self.in_map_units(rect, OVERHANG)
        seams = [seam for seam in marked_seams(self.map) if seam.extent.intersects(near)]
        self._paint_effects(painter, rect)
        for zone in filter(self.is_veiled, zones):
            self._paint_veil(painter, zone)
        if self.image is not None:
            self._paint_open_borders(painter, {zone.id for zone in zones})
        for seam in seams:
            self._paint_line(painter, seam)
        for window in filter(rect.intersects, self.cutaways.values()):
            marks.draw_cutaway(painter, window, self._inks)
        for zone in zones:
            self._paint_label(painter, zone, rect.adjusted(-EDGE, -EDGE, EDGE, EDGE))
            self._paint_foot(painter, zone)
        for way_out in filter(rect.intersects, self.exits):
            marks.draw_sign(painter, "exit-run", way_out.center(), self.badge_size, self._inks)
        for seam in seams:
            self._paint_badge(painter, seam, rect)

    def reach_of_effects(self, zone_id: str) -> QRectF:
        box = box_of(polygon(self.map.zone(zone_id)).bounds)
        return self.to_pixels.mapRect(box.marginsAdded(QMarginsF() + EFFECT_REACH))

    def _paint_effects(self, painter: QPainter, rect: QRectF) -> None:
        effects = self.picture.effects
        shown = {
            key: effects[key] for key in effects if self.reach_of_effects(key).intersects(rect)
        }
        if shown:
            painter.save()
            painter.scale(self.scale, self.scale)
            # They matter to play, so neither the night nor the season dulls them.
            area, tint = self.in_map_units(rect, 1), Tint(saves_ink=self.style.medium == "paper")
            list(scenery.painting_figures(painter, self.scenery.effects(shown), area, tint))
            painter.restore()

    def is_veiled(self, zone: Zone) -> bool:
        return zone.hidden or zone.id in self.picture.covered or zone.id in self.picture.dimmed

    def _paint_veil(self, painter: QPainter, zone: Zone) -> None:
        is_covered = zone.hidden or zone.id in self.picture.covered
        path, land = self.path_of(zone), self.scenery.land
        if land.zones_above(zone):
            path = self.to_pixels.map(path_round(land.open_area(zone)))
        painter.fillPath(path, theme.faded(self._inks.ground, COVERED if is_covered else DIMMED))
        if is_covered:
            ink = theme.faded(
                self._inks.mystery if zone.hidden else self._inks.ink, 0.4 if zone.hidden else 0.2
            )
            painter.fillPath(path, QBrush(ink, Qt.BrushStyle.BDiagPattern))

    def _paint_open_borders(self, painter: QPainter, zones: set[str]) -> None:
        """Light dashes on a dark casing, which show on any picture."""
        shared = (
            run
            for key in touching(self.map)
            if key[0] in zones
            for run in open_border(self.map, key)
        )
        lines = self.line_of(shapely.MultiLineString(list(shared)))
        painter.strokePath(lines, marks.pen(theme.faded(self._inks.ground, 0.55), 3.6))
        painter.strokePath(lines, marks.pen(self._inks.ink, 1.5, DASHED))

    def _paint_line(self, painter: QPainter, seam: Seam) -> None:
        link = seam.link
        is_secret = link is not None and link.secret
        # Scenery already shows every link but the secret ones.
        if self.map.is_painted and not is_secret:
            return
        look = self.look_of(seam)
        if link and seam.stretches and not is_secret and (link.door != "none" or link.window):
            look = wall_look(self.style)
        if look:
            self._stroke(painter, seam.line, look)
        is_open = link is not None and link.door == "open"
        for kind, line in () if is_secret else seam.stretches:
            self._stroke(painter, line, stretch_look(kind, is_open, self.style))

    def _stroke(self, painter: QPainter, line: BaseGeometry, look: LinkLook) -> None:
        width, path = look.width * min(max(self.scale * 1.15, 0.45), 1.2), self.line_of(line)
        if self.image is not None:
            painter.strokePath(path, marks.pen(self._inks.ground, width + 2))
        painter.strokePath(path, marks.pen(look.colour, width, look.line))

    def _paint_label(self, painter: QPainter, zone: Zone, rect: QRectF) -> None:
        label = self.label(zone)
        if label is None or not label.rect.intersects(rect):
            return
        is_faint = zone.id in self.picture.dimmed or zone.id in self.picture.covered
        ink, halo = (PARCHMENT, SOOT) if self._inks is DARK else (self._inks.ink, self._inks.ground)
        has_halo = self.map.is_painted or self.image is not None
        badge = marks.level_width(label.level, label.size)
        line = QRectF(label.rect.x(), label.rect.y(), label.rect.width() - badge, label.size + 3)
        if label.level:
            top = label.rect.center().y() - label.size / 2 - 1
            place = QRectF(line.right() + 3, top, badge - 3, label.size + 2)
            marks.draw_level(painter, place, label.level, self._inks)
        for text in label.lines:
            face = theme.place_font(label.size)
            marks.draw_name(
                painter,
                line,
                text,
                face,
                theme.faded(ink, 0.72 if is_faint else 1),
                halo if has_halo else None,
            )
            line.translate(0, line.height())

    def _paint_foot(self, painter: QPainter, zone: Zone) -> None:
        """Its signs or, in the flat look, an ornament on each side of where a tool may write."""
        signs, side = self.signs(zone), min(19 * self.scale, 24) + 3
        if signs and (foot := self.foot(zone, len(signs) * (SIGN + 2) + TAG_WIDTH)):
            for n, glyph in enumerate(signs):
                centre = QPointF(foot.left() + SIGN / 2 + n * (SIGN + 2), foot.center().y())
                marks.draw_sign(painter, glyph, centre, SIGN, self._inks)
        ornament = (
            TERRAIN_GLYPHS.get(zone.terrain) if self.map.flat and self.image is None else None
        )
        if ornament and not signs and (foot := self.foot(zone, TAG_WIDTH + 2 * side)):
            for x in (foot.left() + side / 2, foot.right() - side / 2):
                centre, ink = QPointF(x, foot.bottom() - side / 2), theme.faded(self.style.ink, 0.2)
                theme.draw_glyph(painter, ornament, centre, side - 3, ink)

    def _paint_badge(self, painter: QPainter, seam: Seam, rect: QRectF) -> None:
        link, size, wanted = seam.link, self.badge_size, self._wanted_badge(seam)
        is_near = wanted and wanted.intersects(rect.adjusted(-size, -size, size, size))
        if link and is_near and (look := self.look_of(seam)) and (badge := self.badge_of(seam)):
            if link.barrier_back is not None and link.walkable and link.door != "open":
                clear = size * 0.5 if look.glyphs else 0
                ways = ((seam.towards_b, link.barrier), (-seam.towards_b, link.barrier_back))
                for way, value in ways:
                    at = badge.center() + way * clear
                    marks.draw_one_way(painter, at, way, value, size * 0.85, self._inks)
            marks.draw_badge(painter, badge.center(), look, size, self._inks)
        if name := self.name_of(seam):
            marks.draw_pill(painter, name[1], name[0], self._inks.ink, self._inks)

    def paint_contents(
        self,
        painter: QPainter,
        rect: QRectF,
        faces: Faces | None = None,
        on_the_way: Mapping[str, QRectF] | None = None,
    ) -> None:
        """The sketch, captions, things and tokens. `on_the_way` has where sliding tokens are."""
        near = rect.adjusted(-8, -8, 8, 8)
        for stroke in self.picture.sketch:
            draw_stroke(painter, stroke, self.scale)
        for plate in self.plates:
            if plate.rect.intersects(near):
                draw_plate(painter, plate, self.style)
        for thing in self.things:
            if thing.rect.intersects(near):
                draw_thing(painter, thing, self._inks)
        for token, home in self.tokens.values():
            place = (on_the_way or {}).get(token.id, home)
            if place.intersects(near):
                face = faces(token.portrait) if faces and token.portrait else None
                carried = self.carried.get(token.id, ())
                tokens.draw_token(painter, token, place, self.style, face, carried)


def paint_zones_roughly(painter: QPainter, zone_map: ZoneMap) -> None:
    """Their colours in their outlines, which needs nothing worked out. Units are the map's."""
    for zone in sorted(zone_map.zones, key=stacking):
        painter.fillPath(path_round(polygon(zone)), SCREEN.fill(zone_map, zone.terrain))


def paint_thumbnail(painter: QPainter, picture: Picture, into: QRectF) -> None:
    whole = extent(picture.map)
    if whole.isEmpty():
        return
    scale = min(into.width() / whole.width(), into.height() / whole.height())
    small = MapPainter(replace(picture, is_bare=True), scale)
    area = small.to_pixels.mapRect(whole)
    painter.save()
    painter.translate(into.center() - area.center())
    list(small.painting_ground(painter, area))
    for token, place in small.tokens.values():
        dot = tokens.side_shape(theme.square(place.center(), 9), token.side)
        painter.fillPath(dot, theme.qcolor(theme.side_colour(token.side)))
    painter.restore()
