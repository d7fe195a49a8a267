"""Where everything on a map goes at one scale, in pixels: a point of the map times `scale`."""

import math
from collections import defaultdict
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform
from shapely.geometry.base import BaseGeometry

from maps import Picture, Point, Token, Zone, ZoneMap
from maps.game import Caption
from maps.model import Pair, zones_by_id
from maps.scenery import Scenery
from maps.scenery.bend import MOST_BENT
from maps.scenery.kinds import crossing_of
from maps.seen_from_above import footing, shared_footings
from ui import theme
from ui.map.render import marks
from ui.map.render.lettering import (
    Space,
    Title,
    ZoneContents,
    ZoneLabel,
    place_contents,
    place_foot,
    place_label,
)
from ui.map.render.outlines import (
    Seam,
    box_of,
    marked_seams,
    path_along,
    path_round,
    seams_by_zone,
    zone_path,
)
from ui.map.render.style import LinkLook, Style, link_look, on_scenery, wall_look, zone_signs
from ui.translation import N_

K = TypeVar("K")

SIGN = 14
#: Kept free at the foot of each zone, for a tool to write in.
TAG_WIDTH, TAG_HEIGHT = 27, 14
#: Below this scale a zone is too small for ornaments, and a border for a badge.
DETAIL_SCALE = 0.3
#: Below this one a door's number would hide the door.
DOOR_SCALE = 0.6
#: How far a badge or a link's name may reach from its line, in pixels.
OVERHANG = 70
#: A badge stands this far along its border from the middle of a door or a bridge.
ASIDE = 22


@dataclass
class LayoutCache:
    """For each zone, by its id. A step of play makes a new layout, which takes this over."""

    spaces: dict[str, Space] = field(default_factory=dict)
    paths: dict[str, QPainterPath] = field(default_factory=dict)

    def without(self, zones: Container[str]) -> "LayoutCache":
        return LayoutCache(
            {key: space for key, space in self.spaces.items() if key not in zones},
            {key: path for key, path in self.paths.items() if key not in zones},
        )


def keys_that_differ(was: Mapping[K, object], now: Mapping[K, object]) -> set[K]:
    replaced = (key for key in was.keys() | now.keys() if was.get(key) is not now.get(key))
    return {key for key in replaced if was.get(key) != now.get(key)}


def seams_that_differ(old: ZoneMap, new: ZoneMap) -> list[Seam]:
    """The borders that have changed, both as they were and as they are."""
    was, now = ({seam.pair: seam for seam in marked_seams(each)} for each in (old, new))
    return [each[key] for key in keys_that_differ(was, now) for each in (was, now) if key in each]


class MapLayout:
    def __init__(
        self, picture: Picture, scale: float, style: Style, earlier: "MapLayout | None" = None
    ) -> None:
        """What `earlier` has worked out is kept, as far as it still holds."""
        self.picture, self.map, self.scale, self.style = picture, picture.map, scale, style
        self.to_pixels = QTransform.fromScale(scale, scale)
        self.badge_size = min(max(21 * scale, 14), 22)
        is_same_map = earlier is not None and earlier.map is self.map
        known = earlier.scenery if earlier else None
        self.scenery: Scenery = known if known and is_same_map else Scenery(self.map, known)
        self.bend, self._known = self.scenery.land.bend, LayoutCache()
        self._wanted_badges: dict[Pair, QRectF | None] = {}
        if earlier and earlier.scale == scale:
            self._known = earlier._known if is_same_map else self._still_true(earlier)

    def _still_true(self, earlier: "MapLayout") -> LayoutCache:
        if self.scenery.changed is None:
            return LayoutCache()
        ends = {end for seam in seams_that_differ(earlier.map, self.map) for end in seam.pair}
        edited = keys_that_differ(zones_by_id(earlier.map), zones_by_id(self.map))
        stacked = {*shared_footings(earlier.map), *shared_footings(self.map)}
        return earlier._known.without(self.scenery.changed | ends | edited | stacked)

    def pixel_at(self, point: Point) -> QPointF:
        return QPointF(*self.bend.point(point)) * self.scale

    def point_at(self, pixel: QPointF) -> Point:
        x, y = self.bend.undone((pixel.x() / self.scale, pixel.y() / self.scale))
        return round(x, 2), round(y, 2)

    def in_map_units(self, rect: QRectF, margin: float = 0) -> QRectF:
        return self.to_pixels.inverted()[0].mapRect(rect.adjusted(-margin, -margin, margin, margin))

    def zones_in(self, rect: QRectF) -> list[Zone]:
        area = self.in_map_units(rect)
        return self.scenery.zones_in((area.left(), area.top(), area.right(), area.bottom()))

    def path_of(self, zone: Zone) -> QPainterPath:
        if zone.id not in self._known.paths:
            is_plain = self.map.flat and not self.map.background
            path = zone_path(zone) if is_plain else path_round(self.scenery.land.area(zone))
            self._known.paths[zone.id] = self.to_pixels.map(path)
        return self._known.paths[zone.id]

    def line_of(self, line: BaseGeometry) -> QPainterPath:
        return self.to_pixels.map(path_along(self.bend.shape(line)))

    # Borders

    def look_of(self, seam: Seam) -> LinkLook | None:
        link = seam.link
        look = link_look(link, self.style, seam.touching) if link else wall_look(self.style)
        is_a_small_door = link and link.door != "none" and self.scale < DOOR_SCALE
        if look and (is_a_small_door or self._is_told_by_the_scenery(seam)):
            look = replace(look, number="")
        return on_scenery(look, self.style) if look and self.map.is_painted else look

    def _is_told_by_the_scenery(self, seam: Seam) -> bool:
        return self.map.is_painted and seam.is_a_plain_slope

    def badge_of(self, seam: Seam) -> QRectF | None:
        """Of two that would overlap, that of the longer border shows until the map is enlarged."""
        badge = self._wanted_badge(seam)
        if badge is None:
            return None
        by_zone, rank = seams_by_zone(self.map), (seam.line.length, seam.pair)
        near = (other for zone in self.zones_in(badge) for other in by_zone.get(zone.id, ()))
        for other in near:
            rival = self._wanted_badge(other)
            if rival and rival.intersects(badge) and (other.line.length, other.pair) > rank:
                return None
        return badge

    def _wanted_badge(self, seam: Seam) -> QRectF | None:
        if seam.pair not in self._wanted_badges:
            self._wanted_badges[seam.pair] = self._place_badge(seam)
        return self._wanted_badges[seam.pair]

    def _place_badge(self, seam: Seam) -> QRectF | None:
        link, look = seam.link, self.look_of(seam)
        if link is None or look is None or (self.scale < DETAIL_SCALE and link.door == "none"):
            return None
        if self._is_told_by_the_scenery(seam) and not look.glyphs:
            return None
        centre = self.pixel_at((seam.middle.x(), seam.middle.y()))
        if self._has_a_way_through(seam):
            along = QPointF(seam.towards_b.y(), -seam.towards_b.x())
            centre += along * (
                min(ASIDE, seam.line.length / 2 + 8) * self.scale + self.badge_size / 2
            )
        if link.barrier_back is not None:
            return theme.square(centre, self.badge_size * 1.9)
        has_a_face = look.glyphs or look.number
        return marks.badge_rect(centre, look, self.badge_size) if has_a_face else None

    def _has_a_way_through(self, seam: Seam) -> bool:
        """A way through is drawn at the middle, where a badge would hide it."""
        link, grounds = seam.link, self.scenery.land.grounds
        if link is None or not seam.touching or link.secret:
            return False
        if not self.map.is_painted:
            return link.door != "none" and bool(seam.stretches)
        return link.door != "none" or bool(
            crossing_of(link, grounds[link.a], grounds[link.b], True)
        )

    def name_of(self, seam: Seam) -> tuple[str, QRectF] | None:
        """A link between zones that don't touch is named on the map, unless its picture will do."""
        link = seam.link
        if not (link and link.name) or seam.touching or self.scale < DETAIL_SCALE:
            return None
        if self.map.is_painted and not link.secret:
            return None
        name = theme.elided(link.name, theme.pixel_font(theme.SMALL), OVERHANG * 1.6)
        centre = self.pixel_at((seam.middle.x(), seam.middle.y()))
        return name, marks.pill_at(centre + QPointF(0, self.badge_size + 2), name)

    @cached_property
    def exits(self) -> list[QRectF]:
        """An exit may lie outside its zone."""
        points = (point for zone in self.map.zones for point in zone.exits)
        return [theme.square(self.pixel_at(at), self.badge_size + 2) for at in points]

    @cached_property
    def _overhead(self) -> list[QRectF]:
        """The badges and names of links that pass over other zones."""
        spans = [seam for seam in marked_seams(self.map) if not seam.touching]
        names = (name[1] for name in map(self.name_of, spans) if name)
        return [*filter(None, map(self._wanted_badge, spans)), *names]

    # Inside zones

    def space(self, zone: Zone) -> Space:
        if zone.id not in self._known.spaces:
            seams = seams_by_zone(self.map).get(zone.id, ())
            badges = (rect for seam in seams if (rect := self._wanted_badge(seam)))
            edges = tuple((r.left(), r.top(), r.right(), r.bottom()) for r in badges)
            inset = MOST_BENT if self.map.is_painted else 0
            own = footing(self.map, zone)
            self._known.spaces[zone.id] = Space(own.free, self.scale, edges, inset, own.spine)
        return self._known.spaces[zone.id]

    @cached_property
    def cutaways(self) -> dict[str, QRectF]:
        """By zone, the windows through which buried ones are seen."""
        buried = {key: own for key, own in shared_footings(self.map).items() if own.is_cut_away}
        return {key: self.to_pixels.mapRect(box_of(own.area.bounds)) for key, own in buried.items()}

    def _title(self, zone: Zone) -> Title:
        """Under fog a zone shows no number, which would tell how many zones there are."""
        return Title(self.picture.label(zone), zone.level)

    @property
    def captions(self) -> Mapping[str, tuple[Caption, ...]]:
        return self.picture.captions if self.scale >= DETAIL_SCALE else {}

    @cached_property
    def _contents(self) -> dict[str, tuple[list[Token], ZoneContents]]:
        standing: dict[str, list[Token]] = defaultdict(list)
        for token in sorted(self.picture.tokens, key=lambda token: token.side):
            standing[token.zone].append(token)
        found = {}
        for key in dict.fromkeys([*standing, *self.captions, *shared_footings(self.map)]):
            zone, tokens = self.map.zone(key), standing[key]
            words = self._title(zone), self.captions.get(key, ())
            found[key] = tokens, place_contents(self.space(zone), *words, len(tokens))
        return found

    def contents_of(self, key: str) -> ZoneContents:
        return self._contents[key][1] if key in self._contents else ZoneContents(None, (), ())

    @cached_property
    def tokens(self) -> dict[str, tuple[Token, QRectF]]:
        pairs = (
            zip(tokens, placed.tokens, strict=True) for tokens, placed in self._contents.values()
        )
        return {token.id: (token, rect) for each in pairs for token, rect in each}

    @cached_property
    def _in_the_way(self) -> list[QRectF]:
        """What may stand in another zone than its own."""
        crowds = (placed for _tokens, placed in self._contents.values() if not placed.label)
        spilt = [reduce(QRectF.united, crowd.tokens) for crowd in crowds if crowd.tokens]
        lined_up = (
            self.contents_of(key) for key, own in shared_footings(self.map).items() if own.spine
        )
        overhanging = (rect for placed in lined_up for rect in placed.rects)
        return [*spilt, *overhanging, *self._overhead, *self.exits]

    @cached_property
    def displaced(self) -> set[str]:
        """The zones whose label may not stand where it would in an empty map."""
        return {*self._contents, *(z.id for rect in self._in_the_way for z in self.zones_in(rect))}

    def label(self, zone: Zone) -> ZoneLabel | None:
        if self.space(zone).spine:
            return self.contents_of(zone.id).label
        if zone.id in self._contents:
            places = [self.contents_of(zone.id).label]
        else:
            places = [place_label(self.space(zone), self._title(zone))]
            if self._in_the_way:
                places.append(place_label(self.space(zone), self._title(zone), True))
        free = (x for x in places if x and not any(map(x.rect.intersects, self._in_the_way)))
        return next(free, None)

    def signs(self, zone: Zone) -> dict[str, str]:
        """Starting areas are flagged until somebody is on the map."""
        if self.picture.is_bare:
            return {} if self.map.is_painted else zone_signs(zone.but(note=""))
        is_flagged = not self.picture.tokens and zone.id in self.map.starts
        return zone_signs(zone) | ({"flag": N_("Starting area")} if is_flagged else {})

    def foot(self, zone: Zone, width: float) -> QRectF | None:
        """A box at the foot of the zone, if its label and its tokens leave room for one."""
        foot = (
            place_foot(self.space(zone), width, TAG_HEIGHT + 2)
            if self.scale >= DETAIL_SCALE
            else None
        )
        return foot if foot and foot.top() >= self.end_of_the_words(zone) else None

    def end_of_the_words(self, zone: Zone) -> float:
        """The bottom of its label, or of the last plate under that."""
        words = (self.label(zone), *self.contents_of(zone.id).plates)
        return max((each.rect.bottom() for each in words if each), default=-math.inf)
