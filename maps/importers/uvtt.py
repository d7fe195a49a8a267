"""Universal VTT: the picture as background, with zones proposed from its walls and doors."""

import base64
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

import shapely
from pydantic import Field, TypeAdapter
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from bosque import FileError
from bosque.scenario import image_id
from bosque.validation import validate
from maps import shapes
from maps.importers.imported import Foreign, Imported, Spot, check_zone_count
from maps.model import Background, Link, Point, Zone, ZoneMap
from maps.words import _

CELL = 50.0
#: Walls whose ends miss by less than twice this are taken to meet.
JOIN = 0.2 * CELL
#: Open ground is cut into zones about this wide, and so is any room much larger than one.
ZONE_SIDE = 4 * CELL
LARGEST_ROOM = 3.2 * ZONE_SIDE**2
MOST_ACROSS = 24

Extent = Annotated[float, Field(ge=1, le=2000)]


class Size(Foreign):
    x: Extent
    y: Extent


class Resolution(Foreign):
    map_origin: Spot = Spot(x=0, y=0)
    map_size: Size


class Portal(Foreign):
    bounds: tuple[Spot, Spot]
    closed: bool = True


class Export(Foreign):
    resolution: Resolution
    line_of_sight: Annotated[tuple[list[Spot], ...], Field(max_length=50_000)] = ()
    portals: Annotated[tuple[Portal, ...], Field(max_length=5000)] = ()
    image: str

    def line(self, spots: "list[Spot] | tuple[Spot, Spot]") -> LineString:
        """A cropped export keeps the whole map's geometry, so the origin is taken off."""
        origin = self.resolution.map_origin
        return LineString([((s.x - origin.x) * CELL, (s.y - origin.y) * CELL) for s in spots])


def read(data: object, title: str) -> Imported:
    export = validate(TypeAdapter(Export), data, FileError)
    image = _picture(export.image)
    size = export.resolution.map_size
    frame = shapely.box(0, 0, size.x * CELL, size.y * CELL)
    walls = [export.line(spots) for spots in export.line_of_sight if len(spots) > 1]
    portals = [(export.line(portal.bounds), portal.closed) for portal in export.portals]
    portals = [(line, closed) for line, closed in portals if line.length and line.intersects(frame)]
    lines = [
        line for line in (*walls, *(line for line, _closed in portals)) if line.intersects(frame)
    ]
    solid = shapely.unary_union(
        [line.buffer(JOIN, cap_style="square", join_style="mitre") for line in lines]
    )
    side = max(ZONE_SIDE, max(size.x, size.y) * CELL / MOST_ACROSS)
    areas = _areas(frame, solid) if lines else [frame]
    cells = [(n, cell) for n, area in enumerate(areas) for cell in _in_zones(area, side, not lines)]
    check_zone_count(len(cells))
    area_of = {str(number): area for number, (area, _cell) in enumerate(cells, start=1)}
    zones = (
        shapes.shaped(Zone(id=key), cell) for key, (_n, cell) in zip(area_of, cells, strict=True)
    )
    zone_map = ZoneMap(
        zones=tuple(zones),
        background=Background(image=image_id(image), width=size.x * CELL, height=size.y * CELL),
    )
    open_links = (
        Link(a=a, b=b)
        for (a, b), border in shapes.borders(zone_map).items()
        if area_of[a] == area_of[b]
        and shapely.MultiLineString(border).difference(solid).length > JOIN
    )
    # A way round that is open makes a door beside it beside the point.
    zone_map = zone_map.with_links(list(_doors(zone_map, portals))).with_links(list(open_links))
    return Imported(title[:200], zone_map, image)


def _picture(text: str) -> bytes:
    bare = "".join(text.rpartition("base64,")[2].split())
    try:
        image = base64.b64decode(bare + "=" * (-len(bare) % 4), validate=True)
    except ValueError:
        raise FileError(_("image: The picture is damaged.")) from None
    if image.startswith(b"\x89PNG"):
        is_whole = b"IEND" in image[-4096:]
    elif image[:4] == b"RIFF" and image[8:12] == b"WEBP":
        is_whole = len(image) >= int.from_bytes(image[4:8], "little") + 8
    elif image.startswith(b"\xff\xd8"):
        is_whole = b"\xff\xd9" in image
    else:
        raise FileError(_("image: The picture is missing, or is not a PNG, JPEG or WebP."))
    if not is_whole:
        raise FileError(_("image: The picture is damaged."))
    return image


def _areas(frame: Polygon, solid: BaseGeometry) -> list[Polygon]:
    """What the walls enclose, grown back to the walls' middles, from the top down."""
    areas: list[Polygon] = []
    faces = [face for face in shapes.pieces(frame.difference(solid)) if shapes.is_roomy(face)]
    check_zone_count(len(faces))
    for face in reversed(faces):
        area = shapes.grown(face, JOIN).intersection(frame)
        taken = shapely.unary_union([other for other in areas if other.intersects(area)])
        areas.append(shapes.largest(area.difference(taken)))
    return sorted(areas, key=lambda area: (round(area.bounds[1] / CELL), area.bounds[0]))


def _in_zones(area: Polygon, side: float, always: bool) -> list[Polygon]:
    if area.area <= LARGEST_ROOM and not always:
        return [area]
    left, top, right, bottom = area.bounds
    least = 3 if always and min(right - left, bottom - top) >= 6 * CELL else 1

    def cuts(start: float, end: float) -> list[float]:
        parts = max(least, round((end - start) / side))
        return [start + (end - start) * n / parts for n in range(parts + 1)]

    boxes = (
        shapely.box(x0, y0, x1, y1)
        for y0, y1 in pairwise(cuts(top, bottom))
        for x0, x1 in pairwise(cuts(left, right))
    )
    cells = [piece for box in boxes for piece in shapes.pieces(area.intersection(box))]
    whole = shapes.absorb_scraps(cells, smallest=min(side**2, max(c.area for c in cells)) / 4)
    return sorted(whole, key=lambda cell: (round(cell.bounds[1]), cell.bounds[0])) or [area]


def _doors(zone_map: ZoneMap, portals: list[tuple[LineString, bool]]) -> Iterator[Link]:
    """A link for each portal with another zone on either side. Open ones come last, and win."""
    for line, closed in sorted(portals, key=lambda portal: not portal[1]):
        a, b = (_zone_beside(zone_map, line, side) for side in (-1, 1))
        if a and b and a is not b:
            yield Link(a=a.id, b=b.id, barrier=1, door="shut" if closed else "open")


def _zone_beside(zone_map: ZoneMap, line: LineString, side: int) -> Zone | None:
    (x0, y0), (x1, y1) = line.coords
    length = math.dist((x0, y0), (x1, y1))
    for reach in (0.3 * CELL, 0.6 * CELL, CELL):  # Thick walls leave a gap between rooms.
        scale = side * reach / length
        point: Point = ((x0 + x1) / 2 - (y1 - y0) * scale, (y0 + y1) / 2 + (x1 - x0) * scale)
        if zone := shapes.zone_at(zone_map, point):
            return zone
    return None
