"""The small drawings, seen from above and lit from the upper left."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from maps.model import Point
from maps.scenery.figures import Paint, Shape, Symbol
from maps.scenery.tints import darker, lighter

VARIANTS = 5
SHADOW = Paint("#08100a", opacity=0.3)

Ring = list[Point]
Shapes = Iterator[Shape]
Drawing = Callable[[str, random.Random], Shapes]


def _ring(radii: Sequence[float], start: float = 0) -> Ring:
    angles = (start + math.tau * n / len(radii) for n in range(len(radii)))
    ring = [(r * math.cos(a), r * math.sin(a)) for r, a in zip(radii, angles, strict=True)]
    return [*ring, ring[0]]


def placed(ring: Ring, x: float = 0, y: float = 0, size: float = 1) -> Ring:
    return [(x + a * size, y + b * size) for a, b in ring]


def disc(x: float = 0, y: float = 0, size: float = 1, corners: int = 18) -> Ring:
    return placed(_ring([1] * corners), x, y, size)


def _box(left: float, top: float, right: float, bottom: float) -> Ring:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def lobed(lobes: int, chance: random.Random) -> Ring:
    swells = [chance.uniform(0.12, 0.24) for _n in range(lobes)]
    radii = [0.82 + swell * rise for swell in swells for rise in (0, 0.75, 1, 0.75)]
    return _ring(radii, chance.random() * math.tau)


def _solid(ring: Ring, colour: str, height: float = 0.2, edge: float = 0.06) -> Shapes:
    yield Shape([placed(ring, height * 0.8, height)], SHADOW)
    yield Shape([ring], Paint(colour, darker(colour, 0.55), edge))


def tree(colour: str, chance: random.Random) -> Shapes:
    yield from _solid(lobed(chance.randint(7, 9), chance), darker(colour, 0.16), 0.28)
    yield Shape([placed(lobed(7, chance), -0.1, -0.12, 0.74)], Paint(colour))
    yield Shape([placed(lobed(5, chance), -0.22, -0.26, 0.42)], Paint(lighter(colour, 0.14)))


def pine(colour: str, chance: random.Random) -> Shapes:
    tiers = [_ring([1, 0.68] * points, chance.random()) for points in (10, 8, 6)]
    yield from _solid(tiers[0], darker(colour, 0.2), 0.28)
    yield Shape([placed(tiers[1], -0.05, -0.06, 0.7)], Paint(colour))
    yield Shape([placed(tiers[2], -0.09, -0.11, 0.38)], Paint(lighter(colour, 0.3)))


def bush(colour: str, chance: random.Random) -> Shapes:
    yield from _solid(lobed(6, chance), darker(colour, 0.1), edge=0.1)
    yield Shape([placed(lobed(5, chance), -0.14, -0.16, 0.6)], Paint(lighter(colour, 0.1)))


def bramble(colour: str, chance: random.Random) -> Shapes:
    thorns = [chance.uniform(*span) for _n in range(11) for span in ((0.9, 1.15), (0.6, 0.75))]
    yield from _solid(_ring(thorns), colour, edge=0.08)
    yield Shape([placed(lobed(5, chance), -0.1, -0.12, 0.5)], Paint(lighter(colour, 0.12)))
    yield from flowers("#8c2f45", chance)


def boulder(colour: str, chance: random.Random) -> Shapes:
    ring = _ring([chance.uniform(0.75, 1.05) for _n in range(7)], chance.random())
    yield from _solid(ring, darker(colour, 0.14), 0.26, 0.1)
    yield Shape([placed(ring, -0.14, -0.17, 0.64)], Paint(lighter(colour, 0.14)))


def crag(colour: str, chance: random.Random) -> Shapes:
    """A piece of a cliff's face, which hangs from the x axis."""
    foot = chance.uniform(-0.15, 0.15)
    ring = [(-0.5, 0.0), (0.5, 0.0), (0.42, -0.6), (foot, -1.0), (-0.4, -0.7), (-0.5, 0.0)]
    yield Shape([ring], Paint(colour, darker(colour, 0.6), 0.07))
    yield Shape([[(-0.4, 0), (0, 0), (foot, -0.85), (-0.4, 0)]], Paint(lighter(colour, 0.18)))


def block(colour: str, chance: random.Random) -> Shapes:
    ring = _box(-1, -chance.uniform(0.45, 0.7), chance.uniform(0.6, 1), 0.55)
    yield from _solid(ring, colour, edge=0.12)


def column(colour: str, chance: random.Random) -> Shapes:
    yield from _solid(disc(), colour, 0.4, 0.14)
    yield Shape([disc(-0.06, -0.08, 0.62)], Paint(lighter(colour, 0.3)))


def post(colour: str, chance: random.Random) -> Shapes:
    yield Shape([disc(0.35, 0.45)], SHADOW)
    yield Shape([disc()], Paint(colour, darker(colour, 0.75), 0.26))
    yield Shape([disc(-0.1, -0.12, 0.5)], Paint(lighter(colour, 0.3)))


def trunk(colour: str, chance: random.Random) -> Shapes:
    """Seen from the south, with its roots."""
    west = [(-0.52, -1.1), (-0.44, -0.3), (-0.5, 0.2), (-0.72, 0.55), (-1.08, 0.78), (-0.5, 0.7)]
    roots = [(-0.28, 0.6), (-0.2, 0.95), (0.1, 0.66), (0.62, 0.92), (0.55, 0.62), (1.0, 0.66)]
    east = [(0.62, 0.4), (0.46, 0.05), (0.44, -0.4), (0.52, -1.1)]
    yield Shape([[*west, *roots, *east, west[0]]], Paint(darker(colour, 0.25), "#24170b", 0.06))
    lit = [(-0.42, -0.5), (-0.44, 0.2), (-0.7, 0.62), (-0.24, 0.42), (-0.12, -0.5), (-0.42, -0.5)]
    yield Shape([lit], Paint(colour))
    furrows = [[(x, -0.8), (x * 0.9, 0.1), (x * 1.5, 0.55)] for x in (-0.24, 0.04, 0.27)]
    yield Shape(furrows, Paint(None, "#24170b", 0.035, 0.7))


def crate(colour: str, chance: random.Random) -> Shapes:
    yield from _solid(_box(-0.8, -0.8, 0.8, 0.8), colour, edge=0.12)
    braces = [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]]
    yield Shape(braces, Paint(None, darker(colour, 0.4), 0.12))


def tent(colour: str, chance: random.Random) -> Shapes:
    yield from _solid(_box(-1, -0.7, 1, 0.7), darker(colour, 0.25))
    yield Shape([[(-1, -0.7), (1, -0.7), (0.7, 0), (-0.7, 0), (-1, -0.7)]], Paint(colour))
    seams = [[(-1, 0.7), (-0.7, 0), (0.7, 0), (1, 0.7)], [(-1, -0.7), (-0.7, 0)]]
    yield Shape([*seams, [(1, -0.7), (0.7, 0)]], Paint(None, darker(colour, 0.55), 0.05))


def campfire(colour: str, chance: random.Random) -> Shapes:
    yield Shape([disc()], Paint(colour, opacity=0.6, fades=True))
    stones = [disc(x * 0.3, y * 0.3, 0.08, 6) for x, y in _ring([1] * 9)[1:]]
    yield Shape(stones, Paint("#8d8a80", "#2c2a26", 0.02))
    yield Shape([_ring([0.22, 0.1] * 6)], Paint("#e8742c"))
    yield Shape([_ring([0.12, 0.06] * 5)], Paint("#ffe08a"))


def tuft(colour: str, chance: random.Random) -> Shapes:
    blades = [[(lean * 0.3, 0.5), (lean * 0.8, -chance.uniform(0.2, 0.8))] for lean in (-1, 0, 1)]
    yield Shape(blades, Paint(None, colour, 0.26, 0.75))


def reeds(colour: str, chance: random.Random) -> Shapes:
    tips = [(lean * 0.36, -chance.uniform(0.4, 1)) for lean in range(-2, 3)]
    yield Shape([[(x * 0.4, 0.6), (x, y)] for x, y in tips], Paint(None, colour, 0.14))
    yield Shape([[(x, y), (x, y + 0.25)] for x, y in tips[1::2]], Paint(None, "#5a3c22", 0.24))


def flowers(colour: str, chance: random.Random) -> Shapes:
    spots = ((chance.uniform(-0.7, 0.7), chance.uniform(-0.7, 0.7)) for _n in range(4))
    yield Shape([disc(x, y, 0.15, 6) for x, y in spots], Paint(colour))


def puddle(colour: str, chance: random.Random) -> Shapes:
    swell, phase = chance.uniform(0.1, 0.2), chance.random() * math.tau
    round_one = _ring([0.85 + swell * math.sin(n * math.tau / 8 + phase) for n in range(24)])
    ring = [(x, y * 0.62) for x, y in round_one]
    yield Shape([ring], Paint(lighter(colour, 0.12), darker(colour, 0.35), 0.06))
    yield Shape([placed(ring, size=0.68)], Paint(colour))


def ripple(colour: str, chance: random.Random) -> Shapes:
    phase = chance.random() * math.tau
    wave = [(n / 5, 0.11 * math.sin(n * 0.9 + phase)) for n in range(-5, 6)]
    yield Shape([wave], Paint(None, colour, 0.1, 0.4))


def foam(colour: str, chance: random.Random) -> Shapes:
    yield Shape([lobed(6, chance)], Paint(colour, opacity=0.55))
    yield Shape([placed(lobed(5, chance), size=0.6)], Paint(colour, opacity=0.9))


def crack(colour: str, chance: random.Random) -> Shapes:
    line = [(n / 2, chance.uniform(-0.3, 0.3)) for n in range(-2, 3)]
    yield Shape(
        [line, [line[2], (0.3, chance.choice((-0.7, 0.7)))]], Paint(None, colour, 0.09, 0.5)
    )


def blotch(colour: str, chance: random.Random) -> Shapes:
    yield Shape([disc(corners=10)], Paint(colour, opacity=chance.uniform(0.3, 0.55), fades=True))


@lru_cache(maxsize=2048)
def _drawn(drawing: Drawing, colour: str, variant: int) -> Symbol:
    return Symbol(tuple(drawing(colour, random.Random(variant))))


def symbol(drawing: Drawing, colour: str, luck: float = 0) -> Symbol:
    """`luck`, from 0 to 1, picks one of its variants."""
    return _drawn(drawing, colour, int(luck * VARIANTS))
