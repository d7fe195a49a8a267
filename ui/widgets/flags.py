"""Qt's flags."""

from enum import Flag
from typing import TypeVar

F = TypeVar("F", bound=Flag)


def without(flags: F, flag: F) -> F:
    """On Windows, `flags & ~flag` would also drop the flags above it: Ctrl along with Shift."""
    return flags ^ (flags & flag)
