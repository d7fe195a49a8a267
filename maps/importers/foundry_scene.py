"""A Foundry scene's file, old or new, and where on its canvas the picture lies."""

import math
from functools import cached_property
from typing import Annotated

from pydantic import Field
from shapely import LineString

from maps.importers.grid import CELL
from maps.importers.imported import Foreign
from maps.model import Point

Pixels = Annotated[float, Field(ge=-1e6, le=1e6)]
Length = Annotated[float, Field(ge=1, le=1e6)]
#: The values of `sight` that stop it, wholly or in part. Higher ones are windows.
OPAQUE = (1, 2, 10, 20)
HEX_ROWS, HEX_COLUMNS = (2, 3), (4, 5)
HOSTILE, NEUTRAL, FRIENDLY = -1, 0, 1


class OnFloors(Foreign):
    #: With none, it is on every floor.
    levels: tuple[str, ...] = ()

    def is_on(self, floor: str) -> bool:
        return not (floor and self.levels) or floor in self.levels


class Wall(OnFloors):
    c: tuple[Pixels, Pixels, Pixels, Pixels]
    door: int = 0
    ds: int = 0
    move: int = 1
    sight: int | None = None
    sense: int = 1

    @property
    def is_opaque(self) -> bool:
        return bool(self.sense) if self.sight is None else self.sight in OPAQUE


class Pin(OnFloors):
    x: Pixels = 0
    y: Pixels = 0
    text: str = ""


class Token(Foreign):
    """Its place is its top left corner, and its size is in cells."""

    name: str = ""
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 1
    height: Pixels = 1
    hidden: bool = False
    disposition: int = HOSTILE
    level: str = ""

    def is_on(self, floor: str) -> bool:
        return not (floor and self.level) or floor == self.level


class Grid(Foreign):
    size: Length = 100
    type: int = 1


class Backdrop(Foreign):
    src: str = ""
    offsetX: Pixels = 0
    offsetY: Pixels = 0


class Floor(Foreign):
    id: str = Field("", alias="_id")
    name: str = ""
    background: Backdrop = Backdrop()


class CoreFlags(Foreign):
    legacyHex: bool = False


class Flags(Foreign):
    core: CoreFlags = CoreFlags()


class Floors(Foreign):
    """As much of a scene as it takes to offer it."""

    name: str = ""
    levels: Annotated[tuple[Floor, ...], Field(max_length=200)] = ()
    initialLevel: str = ""

    @property
    def floor(self) -> Floor:
        """The one that the scene opens on. Before version 14 a scene has no floors."""
        return min(self.levels, key=lambda each: each.id != self.initialLevel, default=Floor())

    def name_of(self, floor: Floor) -> str:
        return floor.name.strip() or str(self.levels.index(floor) + 1)


class Scene(Floors):
    width: Length
    height: Length
    padding: Annotated[float, Field(ge=0, le=1)] = 0.25
    grid: Grid | Length = Grid()
    flags: Flags = Flags()
    shiftX: Pixels | None = None
    shiftY: Pixels | None = None
    img: str = ""
    background: Backdrop = Backdrop()
    walls: Annotated[tuple[Wall, ...], Field(max_length=50_000)] = ()
    notes: Annotated[tuple[Pin, ...], Field(max_length=5000)] = ()
    tokens: Annotated[tuple[Token, ...], Field(max_length=5000)] = ()
    # Bosque has no use for these, and only counts them.
    lights: tuple[OnFloors, ...] = ()
    sounds: tuple[OnFloors, ...] = ()
    tiles: tuple[OnFloors, ...] = ()
    drawings: tuple[OnFloors, ...] = ()
    regions: tuple[OnFloors, ...] = ()
    templates: tuple[OnFloors, ...] = ()

    @property
    def cell(self) -> float:
        return self.grid.size if isinstance(self.grid, Grid) else self.grid

    @property
    def picture(self) -> str:
        return (self.floor.background.src or self.background.src or self.img).strip()

    @cached_property
    def corner(self) -> Point:
        """The picture's top left corner, in the pixels of the padded canvas."""
        left, top = self._padding()
        return (
            left - (self.background.offsetX if self.shiftX is None else self.shiftX),
            top - (self.background.offsetY if self.shiftY is None else self.shiftY),
        )

    def _padding(self) -> Point:
        """Hexes from before version 10 are padded as squares are."""
        across, down = self.padding * self.width, self.padding * self.height
        if isinstance(self.grid, Grid) and not self.flags.core.legacyHex:
            if self.grid.type in HEX_ROWS:
                return _hex_padding(across, down, self.cell)
            if self.grid.type in HEX_COLUMNS:
                top, left = _hex_padding(down, across, self.cell)
                return left, top
        return _steps(across, self.cell) * self.cell, _steps(down, self.cell) * self.cell

    def point(self, x: float, y: float) -> Point:
        """Things are placed on the padded canvas, and zones on the picture."""
        (left, top), scale = self.corner, CELL / self.cell
        return (x - left) * scale, (y - top) * scale

    def line(self, wall: Wall) -> LineString:
        return LineString([self.point(*wall.c[:2]), self.point(*wall.c[2:])])

    def middle(self, token: Token) -> Point:
        half = self.cell / 2
        return self.point(token.x + token.width * half, token.y + token.height * half)


def _steps(length: float, step: float) -> int:
    """Foundry multiplies by the reciprocal, which at some sizes rounds up a step further."""
    return math.ceil(length * (1 / step))


def _hex_padding(along: float, across: float, size: float) -> Point:
    """Along the lines of hexes and across them. Every other line is shifted by half a hex."""
    step = 0.75 * (2 * size / math.sqrt(3))
    lines = _steps(across, step)
    return _steps(along, size) * size + (size / 2 if lines % 2 else 0), lines * step
