"""Chance that depends on the place alone, so that the same tree always stands on the same spot."""

import math
import zlib

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

#: In a vast zone things stand farther apart, so that there are no more of one kind than this.
MOST_SPOTS = 4000
JITTER = 0.62


def luck(x: Array, y: Array, about: str) -> Array:
    """For each place, a number from 0 to 1."""
    salt = np.uint64(zlib.crc32(about.encode()))
    across, down = (np.floor(axis).astype(np.int64).view(np.uint64) for axis in (x, y))
    mixed = across * np.uint64(0x9E3779B97F4A7C15) ^ down * np.uint64(0xC2B2AE3D27D4EB4F) ^ salt
    for factor in (0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        mixed = (mixed ^ mixed >> np.uint64(31)) * np.uint64(factor)
    return (mixed >> np.uint64(11)) / 2.0**53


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
    i, j = (axis.ravel() for axis in np.meshgrid(across, down))
    x = (i + j % 2 / 2 + (luck(i, j, f"{about} x") - 0.5) * JITTER) * spacing
    return x, (j + (luck(i, j, f"{about} y") - 0.5) * JITTER) * row
