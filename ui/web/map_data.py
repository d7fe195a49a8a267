"""A map for a phone: its scenery as the same plain shapes that the window paints."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from io import BytesIO

import shapely
from PIL import Image, ImageDraw
from shapely.geometry.base import BaseGeometry

from bosque.model import Json
from bosque.seats import digest
from bosque.words.language import current_language
from bosque.words.text import plain
from maps import Link, Picture, Point, Zone, ZoneMap, shapes
from maps.height import is_a_plain_slope
from maps.model import per_map
from maps.scenery import Figure, Prop, Scenery, Shape, Symbol, Tint
from maps.scenery.figures import middle
from maps.scenery.relief.plain import on_a_picture
from maps.scenery.site import Site
from maps.seen_from_above import footing
from maps.sketch import Stroke, arrowhead
from maps.spans import open_border, span_between, zones_over_either

#: A background is sent at most this many pixels long.
LONGEST_SIDE = 2048
#: In the map's units.
ARROWHEAD = 20


@per_map
def _map_id(zone_map: ZoneMap) -> str:
    """What the players remember is drawn over the ground, so it is no part of this."""
    zones = tuple(
        zone.but(remembered=False) if zone.remembered else zone for zone in zone_map.zones
    )
    return digest([zone_map.but(zones=zones, background=None), bool(zone_map.background)])


def map_id(picture: Picture) -> str:
    return _map_id(picture.map) + ("f" if picture.is_fogged else "")


def effects_id(picture: Picture) -> str:
    """Effects are fetched apart from the ground and from the page, and only when this changes."""
    return digest([map_id(picture), sorted(picture.effects.items())]) if picture.effects else ""


def overlay(picture: Picture) -> Json:
    """What changes from one move to the next."""
    return {
        "tokens": [vars(token) for token in picture.tokens],
        "current": picture.current,
        "effects": effects_id(picture),
        "dimmed": sorted(picture.dimmed),
        "captions": {key: [*map(vars, each)] for key, each in picture.captions.items()},
        "things": [vars(thing) for thing in picture.things],
        "sketch": [_flat(line) for stroke in picture.sketch for line in _lines_of(stroke)],
    }


def _lines_of(stroke: Stroke) -> list[tuple[Point, ...]]:
    return [stroke.points, arrowhead(stroke, ARROWHEAD)] if stroke.is_arrow else [stroke.points]


def _flat(points: Iterable[Point]) -> list[float]:
    return [round(value, 2) for point in points for value in point]


def _rings(area: BaseGeometry) -> list[list[float]]:
    rings = shapely.get_rings(shapes.pieces(area)) if area else ()
    return [_flat(shapely.get_coordinates(ring).tolist()) for ring in rings]


class Drawing(ABC):
    """Figures as JSON. It is made a zone at a time, so that the window stays quick meanwhile."""

    def __init__(self, tint: Tint) -> None:
        self._tint = tint
        self._symbols: dict[Symbol, int] = {}
        self._work = self._making()
        #: Its JSON, once it is made.
        self.text = ""

    def go_on(self) -> bool:
        """Says whether there is more to do."""
        return next(self._work, False)

    @abstractmethod
    def _making(self) -> Iterator[bool]: ...

    def _figure(self, figure: Figure) -> list[object]:
        """A prop is `[layer, symbol, x, y, size, turn]`, and a shape `[layer, lines, paint]`."""
        if isinstance(figure, Prop):
            symbol = self._symbols.setdefault(figure.symbol, len(self._symbols))
            return [figure.layer, symbol, *_flat([figure[1:3], (figure.size, figure.turn)])]
        return [figure.layer, [*map(_flat, figure.lines)], self._paint(figure)]

    def _paint(self, shape: Shape) -> Json:
        paint = self._tint.of(shape.paint) or shape.paint
        return {name: value for name, value in paint._asdict().items() if value}

    def _symbols_used(self) -> list[list[list[object]]]:
        return [[self._figure(shape) for shape in each.shapes] for each in self._symbols]


class Effects(Drawing):
    def __init__(self, picture: Picture, scenery: Scenery) -> None:
        super().__init__(Tint())
        self.id, self._by_zone, self._scenery = effects_id(picture), picture.effects, scenery

    def _making(self) -> Iterator[bool]:
        for zone, effects in self._by_zone.items():
            self._scenery.effects({zone: effects})
            yield True
        figures = [self._figure(figure) for figure in self._scenery.effects(self._by_zone)]
        made = {"figures": figures, "symbols": self._symbols_used()}
        self.text = json.dumps(made, separators=(",", ":"))


class Ground(Drawing):
    def __init__(self, picture: Picture, earlier: "Ground | None") -> None:
        zone_map = picture.map.but(flat=False)
        super().__init__(Tint(zone_map.season, zone_map.hour))
        self.made_for = (map_id(picture), current_language())
        self.picture = picture
        self.scenery: Scenery = Scenery(zone_map, earlier.scenery if earlier else None)

    def _making(self) -> Iterator[bool]:
        zone_map, zones = self.scenery.map, []
        for zone in sorted(zone_map.zones, key=shapes.stacking):
            zones.append(json.dumps(self._zone(zone), separators=(",", ":")))
            yield True
        rest = {
            "box": shapes.bounds(zone_map),
            "has_background": zone_map.background is not None,
            "badges": [badge for link in zone_map.links if (badge := self._badge(link))],
            "symbols": self._symbols_used(),
        }
        self.text = f'{json.dumps(rest)[:-1]},"zones":[{",".join(zones)}]}}'

    def _zone(self, zone: Zone) -> Json:
        own = footing(self.scenery.map, zone)
        land, scenery = self.scenery.land, self.scenery
        figures = on_a_picture(Site(land, zone)) if scenery.map.background else scenery.plot(zone)
        return {
            "id": zone.id,
            "name": self.picture.label(zone),
            "level": zone.level,
            "centre": _flat([own.centre]),
            "width": round(own.free.widest),
            "box": [round(edge) for edge in own.area.bounds],
            "spine": _flat(own.spine or ()),
            "is_cut_away": own.is_cut_away,
            "outline": _rings(land.area(zone)),
            "uncovered": _rings(land.open_area(zone)) if land.zones_above(zone) else None,
            "figures": [self._figure(figure) for figure in figures],
        }

    def _badge(self, link: Link) -> Json | None:
        there, back = link.barrier_from(link.a), link.barrier_from(link.b)
        text = plain(there) if there == back else f"{there}·{back}"
        if link.walkable and not (there or back):
            return None
        zone_map = self.scenery.map
        if zone_map.is_painted and is_a_plain_slope(link, *map(zone_map.zone, link.pair)):
            return None
        border = open_border(zone_map, link.pair)
        a, b = map(zone_map.zone, link.pair)
        line = border[0] if border else span_between(a, b, zones_over_either(zone_map, a, b))
        at = middle(shapely.LineString(line))
        spot = self.scenery.land.bend.point(at.off(0, 0 if link.door == "none" else 26))
        return {"at": _flat([spot]), "text": text if link.walkable else "×"}


def known_background(zone_map: ZoneMap, data: bytes) -> bytes:
    """The part under the map's zones, framed by them. The rest is gone before it is scaled."""
    laid = zone_map.background
    assert laid
    left, top, right, bottom = shapes.bounds(zone_map) or (0, 0, 1, 1)
    whole = Image.open(BytesIO(data)).convert("RGBA")
    across, down = whole.width / laid.width, whole.height / laid.height

    def in_pixels(ring: Iterable[Point]) -> list[Point]:
        return [((x - laid.x) * across, (y - laid.y) * down) for x, y in ring]

    known = Image.new("1", whole.size)
    for zone in sorted(zone_map.zones, key=lambda zone: -shapely.Polygon(zone.shape).area):
        for ring in (zone.shape, *zone.holes):
            ImageDraw.Draw(known).polygon(in_pixels(ring), fill=ring is zone.shape)
    cut = Image.composite(whole, Image.new("RGBA", whole.size), known)
    (x0, y0), (x1, y1) = in_pixels([(left, top), (right, bottom)])
    scale = min(1, LONGEST_SIDE / max(x1 - x0, y1 - y0))
    size = max(1, round((x1 - x0) * scale)), max(1, round((y1 - y0) * scale))
    sent = BytesIO()
    cut.transform(size, Image.Transform.EXTENT, (x0, y0, x1, y1), Image.Resampling.BILINEAR).save(
        sent, "webp"
    )
    return sent.getvalue()
