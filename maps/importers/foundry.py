"""A Foundry scene, old or new, as Foundry and Dungeon Alchemist export it."""

import math
from pathlib import Path
from typing import Annotated

import shapely
from pydantic import Field, TypeAdapter
from shapely import LineString

from bosque import FileError
from bosque.formats.validation import validate
from maps.importers.floor_plan import FloorPlan, Opening
from maps.importers.grid import CELL
from maps.importers.imported import Foreign, Imported
from maps.importers.pictured_plan import from_plan
from maps.translation import _

Pixels = Annotated[float, Field(ge=-1e6, le=1e6)]
Length = Annotated[float, Field(ge=1, le=1e6)]
MOST_CELLS = 2000
SECRET_DOOR, OPEN, LOCKED = 2, 1, 2
#: The values of `sight` that stop it, wholly or in part. Higher ones are windows.
OPAQUE = (10, 20)


class Wall(Foreign):
    c: tuple[Pixels, Pixels, Pixels, Pixels]
    door: int = 0
    ds: int = 0
    move: int = 1
    sight: int | None = None
    sense: int = 1

    @property
    def is_opaque(self) -> bool:
        return bool(self.sense) if self.sight is None else self.sight in (1, 2, *OPAQUE)


class Grid(Foreign):
    size: Length = 100


class Backdrop(Foreign):
    src: str = ""
    offsetX: Pixels = 0
    offsetY: Pixels = 0


class Level(Foreign):
    id: str = Field("", alias="_id")
    background: Backdrop = Backdrop()


class Scene(Foreign):
    name: str = ""
    width: Length
    height: Length
    padding: Annotated[float, Field(ge=0, le=1)] = 0.25
    grid: Grid | Length = Grid()
    shiftX: Pixels | None = None
    shiftY: Pixels | None = None
    img: str = ""
    background: Backdrop = Backdrop()
    levels: tuple[Level, ...] = ()
    initialLevel: str = ""
    walls: Annotated[tuple[Wall, ...], Field(max_length=50_000)] = ()

    @property
    def cell(self) -> float:
        return self.grid.size if isinstance(self.grid, Grid) else self.grid

    @property
    def picture(self) -> str:
        levels = sorted(self.levels, key=lambda level: level.id != self.initialLevel)
        named = (*(level.background.src for level in levels), self.background.src, self.img)
        return next(filter(None, named), "")

    def _edge(self, length: float, shift: float | None, offset: float) -> float:
        padded = math.ceil(self.padding * length / self.cell) * self.cell
        return padded - (offset if shift is None else shift)

    def line(self, wall: Wall) -> LineString:
        """Walls are placed on the padded canvas, and zones on the picture."""
        left = self._edge(self.width, self.shiftX, self.background.offsetX)
        top = self._edge(self.height, self.shiftY, self.background.offsetY)
        scale, ends = CELL / self.cell, (wall.c[:2], wall.c[2:])
        return LineString([((x - left) * scale, (y - top) * scale) for x, y in ends])


def _opening(scene: Scene, wall: Wall) -> Opening:
    line = scene.line(wall)
    if not wall.door:
        return Opening(line, is_shut=False, kind="window")
    if wall.ds == OPEN:
        return Opening(line, is_shut=False)
    if wall.door == SECRET_DOOR:
        return Opening(line, is_shut=True, kind="secret")
    return Opening(line, is_shut=True, kind="locked" if wall.ds == LOCKED else "unknown")


def read(data: object, title: str, folder: Path | None = None) -> Imported:
    scene = validate(TypeAdapter(Scene), data, FileError)
    across, down = scene.width / scene.cell, scene.height / scene.cell
    if not 1 <= min(across, down) <= max(across, down) <= MOST_CELLS:
        raise FileError(_("A scene is from 1 to {most} cells long and wide.", most=MOST_CELLS))
    solid = [wall for wall in scene.walls if wall.door or wall.move]
    walls = [scene.line(wall) for wall in solid if wall.is_opaque and not wall.door]
    openings = [_opening(scene, wall) for wall in solid if wall.door or not wall.is_opaque]
    frame = shapely.box(0, 0, across * CELL, down * CELL)
    plan = FloorPlan(frame, [wall for wall in walls if wall.length], openings)
    return from_plan(scene.name.strip() or title, plan, scene.picture.strip(), folder)
