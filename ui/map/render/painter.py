"""Paints a map at one scale, for the window and for exports alike."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QRegion, QTransform

from maps import Picture, Token, Zone
from maps.label_space import room
from maps.model import ZoneMap, per_map
from ui import theme
from ui.map.render import marks
from ui.map.render.lettering import Contents, Space, place_contents, place_foot, place_label
from ui.map.render.outlines import (
    Seam,
    background_rect,
    extent,
    marked_seams,
    path_through,
    seams_by_zone,
    zone_path,
    zone_paths,
)
from ui.map.render.style import (
    SCREEN,
    TERRAIN_GLYPHS,
    LinkLook,
    Style,
    link_look,
    stretch_look,
    wall_look,
    zone_signs,
)
from ui.translation import N_

SIGN = 14
#: Kept free at the foot of each zone, for a tool to write in.
TAG_WIDTH, TAG_HEIGHT = 27, 14
#: Below this scale a zone is too small for ornaments, and a border for a badge.
DETAIL_SCALE = 0.3
#: How far a badge or a link's name may reach from its line, in pixels.
OVERHANG = 70
BADGE_REACH = 40
#: How far ink may stray outside the box of a zone or of its name.
EDGE = 4


@dataclass
class WorkedOut:
    """For each zone, by its id."""

    spaces: dict[str, Space] = field(default_factory=dict)
    #: By whether the zone is flagged as a starting area.
    tags: dict[str, dict[bool, QRectF | None]] = field(default_factory=dict)
    paths: dict[str, QPainterPath] = field(default_factory=dict)
    regions: dict[str, QRegion] = field(default_factory=dict)

    def take_over(self, other: "WorkedOut", but: Container[str]) -> None:
        self.spaces |= {key: x for key, x in other.spaces.items() if key not in but}
        self.tags |= {key: x for key, x in other.tags.items() if key not in but}
        self.paths |= {key: x for key, x in other.paths.items() if key not in but}
        self.regions |= {key: x for key, x in other.regions.items() if key not in but}


@per_map
def _by_scale(_zone_map: ZoneMap) -> dict[float, WorkedOut]:
    return {}


def _worked_out(zone_map: ZoneMap, scale: float) -> WorkedOut:
    """Shared by the painters of one map at one scale, since each step of play makes a new one."""
    known = _by_scale(zone_map)
    if scale not in known and len(known) > 3:
        known.clear()
    return known.setdefault(scale, WorkedOut())


class MapPainter:
    """Everything is in pixels: a point of the map times `scale`."""

    def __init__(
        self, picture: Picture, scale: float, style: Style = SCREEN, image: QImage | None = None
    ) -> None:
        self.picture, self.map = picture, picture.map
        self.scale, self.style, self.image = scale, style, image
        self.to_pixels = QTransform.fromScale(scale, scale)
        self.badge_size = min(max(22 * scale, 14), 20)
        #: If set, the background picture shows only inside it.
        self.window: QPainterPath | None = None
        self._known = _worked_out(self.map, scale)

    def learn_from(self, other: "MapPainter", but: Container[str]) -> None:
        """Take what was worked out for another version of the map at this scale."""
        self._known.take_over(other._known, but)

    @cached_property
    def _contents(self) -> dict[str, tuple[list[Token], Contents]]:
        standing: dict[str, list[Token]] = defaultdict(list)
        for token in sorted(self.picture.tokens, key=lambda token: token.side):
            standing[token.zone].append(token)
        found = {}
        for key in dict.fromkeys([*standing, *self.picture.captions]):
            zone, tokens = self.map.zone(key), standing[key]
            captions = self.picture.captions.get(key, ())
            found[key] = tokens, place_contents(self.space(zone), zone.label, captions, len(tokens))
        return found

    @cached_property
    def tokens(self) -> dict[str, tuple[Token, QRectF]]:
        pairs = (
            zip(tokens, placed.tokens, strict=True) for tokens, placed in self._contents.values()
        )
        return {token.id: (token, rect) for each in pairs for token, rect in each}

    @cached_property
    def captions(self) -> list[tuple[str, QRectF]]:
        return [chip for _tokens, placed in self._contents.values() for chip in placed.captions]

    @cached_property
    def crowded(self) -> set[str]:
        """The zones whose label has given way to a crowd."""
        return {key for key, (_tokens, placed) in self._contents.items() if not placed.has_label}

    @cached_property
    def exits(self) -> list[QRectF]:
        """One may lie outside its zone."""
        points = (point for zone in self.map.zones for point in zone.exits)
        return [theme.square(QPointF(*at) * self.scale, self.badge_size + 2) for at in points]

    def space(self, zone: Zone) -> Space:
        if zone.id not in self._known.spaces:
            seams = seams_by_zone(self.map).get(zone.id, ())
            badges = (rect for seam in seams if (rect := self.badge_of(seam)))
            edges = tuple((r.left(), r.top(), r.right(), r.bottom()) for r in badges)
            self._known.spaces[zone.id] = Space(room(zone), self.scale, edges)
        return self._known.spaces[zone.id]

    def badge_of(self, seam: Seam) -> QRectF | None:
        link, look = seam.link, self.look_of(seam)
        if link is None or look is None or (self.scale < DETAIL_SCALE and link.door == "none"):
            return None
        if link.barrier_back is not None:
            return theme.square(seam.middle * self.scale, self.badge_size * 1.9)
        return marks.badge_rect(seam.middle * self.scale, look, self.badge_size)

    def _is_flagged(self, zone: Zone) -> bool:
        """Starting areas are, until somebody is on the map."""
        return not self.picture.tokens and zone.id in self.map.starts

    def signs(self, zone: Zone) -> dict[str, str]:
        return zone_signs(zone) | ({"flag": N_("Starting area")} if self._is_flagged(zone) else {})

    def path_of(self, zone: Zone) -> QPainterPath:
        if zone.id not in self._known.paths:
            self._known.paths[zone.id] = self.to_pixels.map(zone_path(zone))
        return self._known.paths[zone.id]

    def region_of(self, zone: Zone) -> QRegion:
        if zone.id not in self._known.regions:
            rings = (
                path_through(ring).toFillPolygon(self.to_pixels)
                for ring in (zone.shape, *zone.holes)
            )
            areas = (QRegion(ring.toPolygon()) for ring in rings)
            self._known.regions[zone.id] = reduce(QRegion.subtracted, areas)
        return self._known.regions[zone.id]

    def look_of(self, seam: Seam) -> LinkLook | None:
        return (
            link_look(seam.link, self.style, seam.touching) if seam.link else wall_look(self.style)
        )

    def in_map_units(self, rect: QRectF, margin: float = 0) -> QRectF:
        return self.to_pixels.inverted()[0].mapRect(rect.adjusted(-margin, -margin, margin, margin))

    def paint_terrain(self, painter: QPainter, rect: QRectF, lettered: bool = True) -> None:
        """All that stays put during play, as far as it shows in `rect`."""
        self.paint_ground(painter, rect)
        self.paint_markings(painter, rect, lettered)

    def _zones_in(self, rect: QRectF) -> list[tuple[Zone, QPainterPath]]:
        area = self.in_map_units(rect, 2)
        shapes = zip(self.map.zones, zone_paths(self.map), strict=True)
        return [(zone, path) for zone, (path, box) in shapes if box.intersects(area)]

    def paint_ground(self, painter: QPainter, rect: QRectF) -> None:
        painter.setRenderHints(theme.SMOOTH | QPainter.RenderHint.SmoothPixmapTransform)
        self._paint_background(painter)
        painter.save()
        painter.scale(self.scale, self.scale)
        for zone, path in self._zones_in(rect):
            self._paint_ground(painter, zone, path)
        painter.restore()

    def paint_markings(self, painter: QPainter, rect: QRectF, lettered: bool = True) -> None:
        """Borders, names and signs."""
        painter.setRenderHint(theme.SMOOTH)
        near, wider = (self.in_map_units(rect, margin) for margin in (BADGE_REACH, OVERHANG))
        seams = [
            seam
            for seam in marked_seams(self.map)
            if seam.extent.intersects(near if seam.touching else wider)
        ]
        looks = [(seam, look) for seam in seams if (look := self.look_of(seam))]
        lines = [(seam.path, look) for seam, look in looks]
        lines += [
            (path, stretch_look(stretch, self.style))
            for seam in seams
            for stretch, path in seam.stretches
        ]
        for path, look in lines:
            width = look.width * min(max(self.scale * 1.15, 0.45), 1.2)
            line = self.to_pixels.map(path)
            if self.image is not None:  # A casing, so that it shows on any picture.
                painter.strokePath(line, marks.pen(self.style.ground, width + 2))
            painter.strokePath(line, marks.pen(look.colour, width, look.line))
        if lettered:
            for zone, _path in self._zones_in(rect):
                self._paint_lettering(painter, zone, rect.adjusted(-EDGE, -EDGE, EDGE, EDGE))
            for way_out in filter(rect.intersects, self.exits):
                theme.draw_glyph(
                    painter, "exit-run", way_out.center(), self.badge_size, self.style.caption
                )
            for seam, look in looks:
                if (near if seam.touching else wider).contains(seam.middle):
                    self._paint_badge(painter, seam, look)

    def _paint_background(self, painter: QPainter) -> None:
        if self.image is not None and self.map.background:
            target = self.to_pixels.mapRect(background_rect(self.map))
            painter.save()
            if self.window is not None:
                painter.setClipPath(self.window, Qt.ClipOperation.IntersectClip)
            painter.drawImage(target, self.image)
            dim = max(self.map.background.dim, 0.55 * self.style.is_light)
            painter.fillRect(target, theme.faded(self.style.ground, dim))
            painter.restore()

    def _paint_ground(self, painter: QPainter, zone: Zone, path: QPainterPath) -> None:
        fill = self.style.fill(self.map, zone.terrain)
        if self.image is not None:
            fill.setAlphaF(0.22)
        elif zone.light != "good" and not self.style.is_light:
            fill = fill.darker(112 if zone.light == "poor" else 135)
        painter.fillPath(path, fill)
        if zone.hidden:
            hatch = QBrush(theme.faded(self.style.mystery, 0.4), Qt.BrushStyle.BDiagPattern)
            hatch.setTransform(self.to_pixels.inverted()[0])
            painter.fillPath(path, hatch)
        if self.image is not None or self.style.is_light:
            painter.strokePath(path, marks.pen(theme.faded(self.style.ink, 0.55), 1.1 / self.scale))

    def _paint_lettering(self, painter: QPainter, zone: Zone, rect: QRectF) -> None:
        style = self.style
        if zone.id in self.crowded:
            return
        label = place_label(self.space(zone), zone.label)
        if label and label.rect.intersects(rect):
            if self.image is not None:
                theme.draw_box(
                    painter, label.rect.adjusted(-3, 0, 3, 1), theme.faded(style.ground, 0.65), 4
                )
            is_faint = not (zone.name or self.image is not None)
            ink = theme.faded(style.ink, 0.62 if is_faint else 1)
            line = QRectF(label.rect.x(), label.rect.y(), label.rect.width(), label.size + 3)
            for text in label.lines:
                theme.draw_text(
                    painter, line, text, ink, theme.pixel_font(label.size, serif=True), theme.CENTRE
                )
                line.translate(0, line.height())
        self._paint_foot(painter, zone, rect)

    def _foot(self, zone: Zone, width: float) -> QRectF | None:
        if self.scale < DETAIL_SCALE:
            return None
        foot = place_foot(self.space(zone), width, TAG_HEIGHT + 2)
        label = place_label(self.space(zone), zone.label)
        return foot if foot and not (label and foot.top() < label.rect.bottom()) else None

    def _foot_and_sides(self, zone: Zone) -> tuple[QRectF | None, float, float]:
        """The foot's box, and its widths left and right of the tag: for signs, or for ornaments."""
        if signs := len(self.signs(zone)) * (SIGN + 2):
            return self._foot(zone, signs + TAG_WIDTH), signs, 0
        side = min(19 * self.scale, 24) + 3
        if foot := self._foot(zone, TAG_WIDTH + 2 * side):
            return foot, side, side
        return self._foot(zone, TAG_WIDTH), 0, 0

    def lettering_of(self, key: str) -> tuple[object, ...]:
        """Where the zone's name and its foot stand."""
        zone = self.map.zone(key)
        return place_label(self.space(zone), zone.label), self._foot_and_sides(zone)

    def free_tag_rect(self, key: str) -> QRectF | None:
        """The zone's tag, unless a token or a caption covers it."""
        zone = self.map.zone(key)
        known, is_flagged = self._known.tags.setdefault(key, {}), self._is_flagged(zone)
        if is_flagged not in known:
            foot, left, right = self._foot_and_sides(zone)
            known[is_flagged] = foot.adjusted(left, 1, -right, -1) if foot else None
        tag = known[is_flagged]
        if tag is None or key not in self._contents:
            return tag
        placed = self._contents[key][1]
        taken = (*placed.tokens, *(chip for _text, chip in placed.captions))
        return None if any(map(tag.intersects, taken)) else tag

    def _paint_foot(self, painter: QPainter, zone: Zone, rect: QRectF) -> None:
        foot, _left, side = self._foot_and_sides(zone)
        if foot is None or not rect.intersects(foot.adjusted(0, -side, 0, 0)):
            return
        for n, glyph in enumerate(self.signs(zone)):
            centre = QPointF(foot.left() + SIGN / 2 + n * (SIGN + 2), foot.center().y())
            theme.draw_glyph(painter, glyph, centre, SIGN, theme.faded(self.style.ink, 0.8))
        if side and self.image is None and (ornament := TERRAIN_GLYPHS.get(zone.terrain)):
            for x in (foot.left() + side / 2, foot.right() - side / 2):
                centre = QPointF(x, foot.bottom() - side / 2)
                theme.draw_glyph(
                    painter, ornament, centre, side - 3, theme.faded(self.style.ink, 0.2)
                )

    def _paint_badge(self, painter: QPainter, seam: Seam, look: LinkLook) -> None:
        link, centre, size = seam.link, seam.middle * self.scale, self.badge_size
        if link is None or self.badge_of(seam) is None:
            return
        if link.barrier_back is not None and link.walkable and link.door != "open":
            clear = size * 0.5 * bool(look.glyphs)
            ways = ((seam.towards_b, link.barrier), (-seam.towards_b, link.barrier_back))
            for way, value in ways:
                marks.draw_one_way(
                    painter, centre + way * clear, way, value, size * 0.85, self.style
                )
        if link.door != "none" and self.scale < 0.6:
            look = replace(look, number="")
        marks.draw_badge(painter, centre, look, size, self.style)
        if link.name and not seam.touching:
            name = theme.elided(link.name, theme.pixel_font(theme.SMALL), OVERHANG * 1.6)
            pill = marks.pill_at(centre + QPointF(0, size + 2), name)
            marks.draw_pill(painter, pill, name, self.style.ink, self.style)

    def paint_contents(self, painter: QPainter, rect: QRectF) -> None:
        """Captions and tokens."""
        near = rect.adjusted(-8, -8, 8, 8)
        for text, chip in self.captions:
            if chip.intersects(near):
                marks.draw_pill(painter, chip, text, self.style.caption, self.style)
        for token, place in self.tokens.values():
            if place.intersects(near):
                marks.draw_token(painter, token, place, self.style)


def paint_thumbnail(painter: QPainter, picture: Picture, into: QRectF) -> None:
    whole = extent(picture.map)
    if whole.isEmpty():
        return
    scale = min(into.width() / whole.width(), into.height() / whole.height())
    small = MapPainter(replace(picture, captions={}), scale)
    area = small.to_pixels.mapRect(whole)
    painter.save()
    painter.translate(into.center() - area.center())
    small.paint_terrain(painter, area, lettered=False)
    for token, place in small.tokens.values():
        dot = marks.side_shape(theme.square(place.center(), 9), token.side)
        painter.fillPath(dot, theme.qcolor(theme.side_colour(token.side)))
    painter.restore()
