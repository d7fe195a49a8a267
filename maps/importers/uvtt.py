"""Universal VTT: the picture as background, with zones proposed from its walls and doors."""

from pathlib import Path
from typing import Annotated

import shapely
from pydantic import BeforeValidator, Field, TypeAdapter
from shapely import LineString

from bosque import FileError
from bosque.formats.validation import validate
from maps.importers.floor_plan import FloorPlan, Opening
from maps.importers.grid import CELL
from maps.importers.imported import Foreign, Imported, Spot
from maps.importers.pictured_plan import from_plan

Extent = Annotated[float, Field(ge=1, le=2000)]


class Size(Foreign):
    x: Extent
    y: Extent


class Resolution(Foreign):
    map_origin: Spot = Spot(x=0, y=0)
    map_size: Size


def _unlisted(value: object) -> object:
    """Some converters write `[true]`."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


class Portal(Foreign):
    bounds: tuple[Spot, Spot]
    closed: Annotated[bool, BeforeValidator(_unlisted)] = True


class Export(Foreign):
    resolution: Resolution
    line_of_sight: Annotated[tuple[list[Spot], ...], Field(max_length=50_000)] = ()
    portals: Annotated[tuple[Portal, ...], Field(max_length=5000)] = ()
    #: The picture in base64, or the name of its file, or nothing.
    image: str = ""

    def line(self, spots: "list[Spot] | tuple[Spot, Spot]") -> LineString:
        """A cropped export keeps the whole map's geometry, so the origin is taken off."""
        origin = self.resolution.map_origin
        return LineString([((s.x - origin.x) * CELL, (s.y - origin.y) * CELL) for s in spots])


def read(data: object, title: str, folder: Path | None = None) -> Imported:
    """`folder` is the file's own, where a picture that it only names is looked for."""
    export = validate(TypeAdapter(Export), data, FileError)
    size = export.resolution.map_size
    walls = [export.line(spots) for spots in export.line_of_sight if len(spots) > 1]
    portals = [Opening(export.line(portal.bounds), portal.closed) for portal in export.portals]
    plan = FloorPlan(shapely.box(0, 0, size.x * CELL, size.y * CELL), walls, portals)
    return from_plan(title, plan, export.image.strip(), folder)
