"""Chance that depends on the place alone, so that the same tree always stands on the same spot."""

import math
import zlib

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

#: In a vast zone things stand farther apart, so that there are no more of one kind than this.
MOST_SPOTS = 4000
JITTER = 0.62
#: Large odd numbers, which scramble the bits of whatever they multiply.
ACROSS, DOWN, *STIRS = np.array(
    [0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB], np.uint64
)


def luck(x: Array, y: Array, about: str) -> Array:
    """For each place, a number from 0 to 1."""
    values: Array = lucks(x, y, about)[0]
    return values


def lucks(x: Array, y: Array, *abouts: str) -> Array:
    """A row of `luck` for each of several things."""
    salts = np.array([[zlib.crc32(about.encode())] for about in abouts], np.uint64)
    across, down = (np.floor(axis).astype(np.int64).view(np.uint64) for axis in (x, y))
    mixed = across * ACROSS ^ down * DOWN ^ salts
    for factor in STIRS:
        mixed = (mixed ^ mixed >> np.uint64(31)) * factor
    rows: Array = (mixed >> np.uint64(11)) / 2.0**53
    return rows


def luck_of(points: Array, about: str) -> Array:
    return luck(points[:, 0], points[:, 1], about)


def luck_at(x: float, y: float) -> float:
    """Any change to the text, even to its last space, repaints the scenery of saved maps."""
    return zlib.crc32(f"{x:.0f} {y:.0f} ".encode()) / 2**32


def spaced(bounds: tuple[float, ...], spacing: float) -> float:
    """The spacing, doubled as often as it takes to keep within MOST_SPOTS."""
    left, top, right, bottom = bounds
    while ((right - left) / spacing + 3) * ((bottom - top) / spacing + 3) > MOST_SPOTS:
        spacing *= 2
    return spacing


def scattered(bounds: tuple[float, ...], spacing: float, about: str) -> tuple[Array, Array]:
    """The points of one endless, jittered hexagonal grid that fall near a box."""
    left, top, right, bottom = bounds
    spacing = spaced(bounds, spacing)
    row = spacing * math.sqrt(3) / 2
    across = np.arange(left // spacing - 1, right // spacing + 2)
    down = np.arange(top // row, bottom // row + 2)
    i, j = np.tile(across, len(down)), down.repeat(len(across))
    dx, dy = (lucks(i, j, f"{about} x", f"{about} y") - 0.5) * JITTER
    return (i + j % 2 / 2 + dx) * spacing, (j + dy) * row
