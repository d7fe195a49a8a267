"""What each zone is painted as: its terrain, and what its neighbours make of that."""

from itertools import combinations
from typing import NamedTuple, cast

import networkx as nx

from bosque.words.text import fold
from maps.model import LOWEST_LEVEL, Zone, ZoneMap
from maps.scenery.textures import LOOKS, Look
from maps.shapes import TOLERANCE, overlap, polygon, touching, zones_meeting
from maps.terrain import Texture, spare_colour, stock_terrain

WET = ("water", "ford")
WALLED = ("tunnel", "masonry", "planks")
FORD_WORDS = {"ford", "vado"}
#: A chasm is painted at this level, whatever its own.
BOTTOMLESS = LOWEST_LEVEL - 3


class Ground(NamedTuple):
    texture: Texture
    colour: str
    #: Underground or indoors.
    is_walled: bool = False
    level: int = 0
    #: It lies over another zone.
    is_raised: bool = False

    @property
    def look(self) -> Look:
        return LOOKS[self.texture]

    @property
    def is_wet(self) -> bool:
        return self.texture in WET

    @property
    def is_bottomless(self) -> bool:
        return self.level == BOTTOMLESS

    @property
    def is_straight(self) -> bool:
        """Its outline is drawn as it is, where others wander."""
        return self.is_built or self.is_raised

    @property
    def is_built(self) -> bool:
        return self.look.setting == "built"


def ground_of(zone_map: ZoneMap, terrain: str) -> Ground:
    stock = stock_terrain(terrain)
    texture = zone_map.textures.get(terrain) or cast(Texture, stock or "clearing")
    colour = LOOKS[texture].colour if stock else spare_colour(terrain)
    return Ground(texture, zone_map.terrains.get(terrain, colour), texture in WALLED)


def words_of(name: str) -> set[str]:
    return set(map(fold, name.split()))


def grounds(zone_map: ZoneMap) -> dict[str, Ground]:
    by_terrain = {name: ground_of(zone_map, name) for name in {z.terrain for z in zone_map.zones}}
    plain = {zone.id: by_terrain[zone.terrain] for zone in zone_map.zones}
    raised = {zone.id for zone in zone_map.zones if _is_raised(zone_map, zone, plain)}
    found = {z.id: _at_its_height(plain[z.id], z, z.id in raised) for z in zone_map.zones}
    beside: nx.Graph[str] = nx.Graph([key for key in touching(zone_map) if raised.isdisjoint(key)])
    beside.add_nodes_from(found)
    for zone in zone_map.zones:
        if found[zone.id].texture == "water" and _is_a_ford(zone_map, zone, beside, found):
            found[zone.id] = found[zone.id]._replace(texture="ford")
    return found | {key: found[key]._replace(is_walled=True) for key in _caverns(beside, found)}


def _is_raised(zone_map: ZoneMap, zone: Zone, plain: dict[str, Ground]) -> bool:
    """Under fog a bridge may lie over nothing that is known. What it rests on may still tell."""
    texture = plain[zone.id].texture
    if zone.over or (texture == "platform" and zone.level > 0):
        return True
    if texture != "planks":
        return False
    return any(
        (plain[other.id].texture == "platform" and min(zone.level, other.level) > 0)
        or (not plain[other.id].is_walled and not other.over and overlap(zone, other))
        for other in zones_meeting(zone_map, polygon(zone), TOLERANCE)
    )


def _at_its_height(ground: Ground, zone: Zone, is_raised: bool) -> Ground:
    if is_raised:
        return ground._replace(is_walled=False, level=zone.level, is_raised=True)
    if ground.texture == "chasm":
        return ground._replace(level=BOTTOMLESS)
    return ground._replace(level=zone.level) if zone.level else ground


def _is_a_ford(
    zone_map: ZoneMap, zone: Zone, beside: "nx.Graph[str]", found: dict[str, Ground]
) -> bool:
    """It is called one, or it is a river's and leads from one road to another."""
    links = (zone_map.link(zone.id, key) for key in beside[zone.id] if found[key].texture == "path")
    roads = [link.starting_at(zone.id).b for link in links if link and link.is_plain]
    parts_roads = any(b not in beside[a] for a, b in combinations(roads, 2))
    is_a_river = any(found[key].is_wet for key in beside[zone.id])
    return (parts_roads and is_a_river) or bool(words_of(zone.name) & FORD_WORDS)


def _caverns(beside: "nx.Graph[str]", found: dict[str, Ground]) -> set[str]:
    """Rock and water that have only tunnels and rooms around them."""
    either = [key for key, ground in found.items() if ground.is_wet or ground.texture == "rock"]
    inside = set[str]()
    for part in nx.connected_components(beside.subgraph(either)):
        around = {other for key in part for other in beside[key]} - part
        if around and all(found[key].is_walled for key in around):
            inside |= part
    return inside
