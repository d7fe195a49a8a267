"""A map's picture as plain shapes, for the window, the TV and exports alike."""

from maps.scenery.figures import Figure, Paint, Prop, Shape, Symbol
from maps.scenery.scenery import Scenery
from maps.scenery.tints import Tint

__all__ = ["Figure", "Paint", "Prop", "Scenery", "Shape", "Symbol", "Tint"]
