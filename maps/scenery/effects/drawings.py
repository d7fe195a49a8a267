"""The small drawings that effects are made of. Each has a radius of about one."""

import math
import random
from itertools import pairwise

import shapely

from maps.scenery.figures import Paint, Shape
from maps.scenery.symbols import Ring, Shapes, disc, lobed, placed
from maps.scenery.tints import darker, lighter

#: A flame's passes from the outside in, each with its size.
FLAME = (("#d63a1a", 1), ("#f47b20", 0.84), ("#fdc02f", 0.62), ("#fff3c4", 0.36))
FLAME_FOOT = 0.6


def _tongue(width: float, height: float, lean: float) -> shapely.Polygon:
    """It is round at the foot, swings out to one side, and curls to a point."""
    left, right = [], []
    for step in range(13):
        up = (step / 12) ** 1.5
        half = width * math.sin(math.pi * up**0.58) * (1 - 0.5 * up)
        middle = lean * math.sin(up * 2.1) + math.copysign(0.1, lean) * math.sin(up * 8) * up
        left.append((middle - half, -height * up))
        right.append((middle + half, -height * up))
    return shapely.Polygon([*left, *right[-2:0:-1]])


def flame(colour: str, chance: random.Random) -> Shapes:
    tongues = [_tongue(0.62, chance.uniform(1.8, 2.05), chance.uniform(-0.12, 0.15))]
    for side in (-1, 1):
        tongues.append(_tongue(0.4, chance.uniform(0.95, 1.5), side * chance.uniform(0.5, 0.68)))
    outline = shapely.union_all(tongues).simplify(0.01)
    ring = [(x, y) for x, y in shapely.get_coordinates(shapely.get_exterior_ring(outline)).tolist()]
    for fill, size in FLAME:
        edge = colour if size == 1 else None
        yield Shape(
            [placed(ring, 0, FLAME_FOOT - (1 - size) * 0.1, size)], Paint(fill, edge, 0.035)
        )


def glow(colour: str, chance: random.Random) -> Shapes:
    yield Shape([disc()], Paint(colour, opacity=0.5, fades=True))


def sparks(colour: str, chance: random.Random) -> Shapes:
    spots = ((chance.uniform(-1, 1), chance.uniform(-1, 1)) for _n in range(6))
    specks = [disc(x, y, chance.uniform(0.035, 0.07), 5) for x, y in spots]
    yield Shape(specks, Paint(colour, opacity=0.95))


def _curl(chance: random.Random, turns: float = 1.3) -> Ring:
    start, steps = chance.random() * math.tau, [n / 18 for n in range(19)]
    polar = ((0.66 - 0.5 * step, start + step * turns * math.tau) for step in steps)
    return [(radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in polar]


def puff(colour: str, chance: random.Random) -> Shapes:
    yield Shape([placed(lobed(6, chance), 0.08, 0.12)], Paint(darker(colour, 0.4), opacity=0.11))
    yield Shape([placed(lobed(7, chance), size=0.9)], Paint(colour, opacity=0.17))
    yield Shape([disc()], Paint(lighter(colour, 0.3), opacity=0.5, fades=True))
    yield Shape([_curl(chance, 0.8)], Paint(None, lighter(colour, 0.5), 0.03, 0.3))


def wisp(colour: str, chance: random.Random) -> Shapes:
    yield Shape([disc()], Paint(colour, opacity=0.42, fades=True))
    phase = chance.random() * math.tau
    steps = [n / 8 for n in range(-8, 9)]
    spine = [(x, 0.09 * math.sin(x * 3.4 + phase)) for x in steps]
    upper, lower = (
        [(x, y + side * 0.15 * (1 - step**2)) for (x, y), step in zip(spine, steps, strict=True)]
        for side in (-1, 1)
    )
    yield Shape([[*upper, *lower[-2::-1]]], Paint(colour, opacity=0.15))
    yield Shape([placed(spine, 0.1, 0.1, 0.7)], Paint(None, colour, 0.025, 0.4))


def web(colour: str, chance: random.Random) -> Shapes:
    angles = [math.tau * (n + chance.uniform(-0.25, 0.25)) / 9 for n in range(9)]
    spokes = [[(0.0, 0.0), (1.15 * math.cos(a), 1.15 * math.sin(a))] for a in angles]
    threads = []
    for radius in (0.22, 0.42, 0.64, 0.88):
        for a, b in pairwise((*angles, angles[0] + math.tau)):
            slack = ((a, 1), (a * 0.67 + b * 0.33, 0.89), (a * 0.33 + b * 0.67, 0.89), (b, 1))
            if chance.random() > radius * 0.2:
                threads.append(
                    [(radius * r * math.cos(t), radius * r * math.sin(t)) for t, r in slack]
                )
    yield Shape([disc()], Paint("#101418", opacity=0.5, fades=True))
    yield Shape([*spokes, *threads], Paint(None, colour, 0.03, 0.85))


def briar(colour: str, chance: random.Random) -> Shapes:
    """Canes that arch out from one root, with thorns on both sides."""
    canes, thorns = [], []
    for n in range(5):
        start, bend = (
            math.tau * n / 5 + chance.random(),
            chance.choice((-1, 1)) * chance.uniform(0.9, 1.5),
        )
        polar = ((step / 8, start + bend * (step / 8) ** 2) for step in range(9))
        cane = [(radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in polar]
        canes.append(cane)
        for k, ((x0, y0), (x1, y1)) in enumerate(pairwise(cane[3:])):
            dx, dy = (
                (end - begin) / math.dist((x0, y0), (x1, y1)) for begin, end in ((x0, x1), (y0, y1))
            )
            aside = 0.22 if k % 2 else -0.22
            root = (x1 - dx * 0.13, y1 - dy * 0.13)
            thorns.append([root, (x1 - dy * aside, y1 + dx * aside), (x1, y1), root])
    yield Shape([disc()], Paint("#140d06", opacity=0.6, fades=True))
    yield Shape(thorns, Paint("#efe0b8", darker(colour, 0.7), 0.018))
    yield Shape(canes, Paint(None, darker(colour, 0.75), 0.1))
    yield Shape(canes, Paint(None, colour, 0.05))


def glint(colour: str, chance: random.Random) -> Shapes:
    arms = [
        (r * math.cos(n * math.pi / 4), r * math.sin(n * math.pi / 4))
        for n, r in enumerate((1, 0.2) * 4)
    ]
    yield Shape([[*arms, arms[0]]], Paint(colour, opacity=0.95))


def rush(colour: str, chance: random.Random) -> Shapes:
    """White water, which runs along the x axis."""
    phase = chance.random() * math.tau
    for y, half in ((-0.2, 0.55), (0, 1), (0.2, 0.7)):
        streak = [(half * n / 6, y + 0.05 * math.sin(n * 0.6 + phase)) for n in range(-6, 7)]
        yield Shape([streak], Paint(None, colour, 0.02 + 0.03 * half, 0.62))


def eddy(colour: str, chance: random.Random) -> Shapes:
    yield Shape([_curl(chance, 1.6)], Paint(None, colour, 0.09, 0.7))


def gloom(colour: str, chance: random.Random) -> Shapes:
    yield Shape([disc()], Paint(colour, opacity=0.7, fades=True))
    yield Shape([placed(_curl(chance), size=0.7)], Paint(None, "#b79ae6", 0.035, 0.45))
