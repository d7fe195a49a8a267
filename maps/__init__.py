"""Zone maps that rules can read: the graph, its shapes, its edits and its importers."""

from maps.game import MapGame, Picture, Token
from maps.model import Background, Link, Point, Zone, ZoneMap

__all__ = ["Background", "Link", "MapGame", "Picture", "Point", "Token", "Zone", "ZoneMap"]
