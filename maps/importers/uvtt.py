"""Universal VTT: the picture as background, with zones proposed from its walls and doors."""

import base64
import os
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

import shapely
from pydantic import BeforeValidator, Field, TypeAdapter
from shapely import LineString

from bosque import FileError
from bosque.formats import pictures
from bosque.formats.files import naming, read_bytes, real_path
from bosque.formats.scenario import image_id
from bosque.formats.validation import validate
from maps.checks import left_out_in_words
from maps.importers.floor_plan import FloorPlan, Opening
from maps.importers.grid import CELL
from maps.importers.imported import Foreign, Imported, Spot
from maps.importers.plan_links import as_map
from maps.model import Background
from maps.translation import _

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
    with naming("image"):
        image = _picture(export.image.strip(), folder)
    size = export.resolution.map_size
    frame = shapely.box(0, 0, size.x * CELL, size.y * CELL)
    walls = [export.line(spots) for spots in export.line_of_sight if len(spots) > 1]
    portals = [Opening(export.line(portal.bounds), portal.closed) for portal in export.portals]
    zone_map = as_map(
        FloorPlan(
            frame,
            [wall for wall in walls if wall.intersects(frame)],
            [portal for portal in portals if portal.line.length and portal.line.intersects(frame)],
        )
    )
    remarks = [left_out_in_words(zone_map)]
    if image:
        background = Background(image=image_id(image), width=size.x * CELL, height=size.y * CELL)
        zone_map = zone_map.but(background=background)
    elif name := export.image.strip():
        remarks.append(_("Its picture, “{name}”, is not beside the file.", name=name))
    return Imported(title[:200], zone_map, image, tuple(filter(None, remarks)))


def _picture(text: str, folder: Path | None) -> bytes | None:
    is_a_name = len(text) < 1000 and re.search(r"\.\w+$", text)  # Base64 has no dot.
    image = _beside(text, folder) if is_a_name else _decoded(text)
    if not image:
        return None
    if (kind := pictures.kind_of(image)) in pictures.TO_CONVERT:
        raise pictures.must_be_converted(kind)
    if kind not in pictures.CHECKED:
        raise FileError(_("This is not a picture that can be read."))
    pictures.check_whole(image)
    return image


def _decoded(text: str) -> bytes:
    bare = "".join(text.rpartition("base64,")[2].split())
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), validate=True)
    except ValueError:
        raise FileError(_("The picture is damaged.")) from None


def _beside(name: str, folder: Path | None) -> bytes | None:
    """A path from another computer counts by its last part. Nothing outside the folder is read."""
    if folder is None or not unquote(name).isprintable():
        return None
    path = name.replace("\\", "/")
    last = path.rpartition("/")[2]
    for found in (real_path(folder / each) for each in (path, last, unquote(path), unquote(last))):
        if found.is_relative_to(real_path(folder)) and os.path.isfile(found):  # noqa: PTH113
            return read_bytes(found)
    return None
