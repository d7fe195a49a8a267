"""The styles that are all on one level: a forest, a river crossing, a ruin and a cave."""

import math

from maps.editing.generator.new_map import NewMap
from maps.translation import _


def forest(new_map: NewMap) -> None:
    west, east = (
        new_map.chance.randint(new_map.rows // 4, new_map.rows * 2 // 3) for _n in range(2)
    )
    road = new_map.way_between(new_map.at(0, west), new_map.at(new_map.columns - 1, east))
    new_map.kind |= dict.fromkeys(road, "path")
    for kind, share in (("clearing", 0.28), ("rock", 0.09), ("water", 0.06)):
        new_map.scatter(kind, share, over="forest")
    off_road = [key for key in new_map.links if {new_map.kind[end] for end in key} != {"path"}]
    for key in new_map.links_for_barriers(off_road or list(new_map.links)):
        kinds = {new_map.kind[end] for end in key}
        if "rock" in kinds:
            new_map.change(key, barrier=3, name=_("Steep rock"))
        else:
            if "water" in kinds:
                name = _("Mud")
            else:
                name = new_map.chance.choice([_("Thorns"), _("Fallen trunk")])
            new_map.change(key, barrier=new_map.chance.choice([1, 2]), name=name)


def river_crossing(new_map: NewMap) -> None:
    middle = new_map.columns // 2
    source, mouth = (max(0, middle - new_map.chance.randrange(2)) for _n in range(2))
    river = new_map.way_between(new_map.at(source, 0), new_map.at(mouth, new_map.rows - 1))
    ford = river[len(river) // 2]
    row = new_map.cell[ford][1]
    for edge in (0, new_map.columns - 1):
        new_map.kind |= dict.fromkeys(
            new_map.way_between(new_map.at(edge, row), ford, river), "path"
        )
    new_map.kind |= dict.fromkeys(river, "water")
    new_map.zones[ford] = new_map.zones[ford].but(name=_("The Ford"))
    banks = [(a, b) for a, b in new_map.links if (a in river) != (b in river)]
    for key in banks:
        for end in key:
            if new_map.kind[end] == "forest" and new_map.chance.random() < 0.4:
                new_map.kind[end] = "clearing"
        if ford not in key:
            new_map.change(key, barrier=2)
    new_map.scatter("rock", 0.1, over="forest")
    if all(ford in key for key in banks):
        for key in new_map.links_for_barriers(list(new_map.links)):
            new_map.change(key, barrier=1)


def ruin(new_map: NewMap) -> None:
    for zone, (x, y) in new_map.cell.items():
        off_centre = math.hypot((x + 0.5) / new_map.columns - 0.5, (y + 0.5) / new_map.rows - 0.5)
        new_map.kind[zone] = (
            "ruin" if off_centre < 0.38 else new_map.chance.choice(["forest", "clearing"])
        )
    outer = [
        (a, b)
        for a, b in new_map.links
        if (new_map.kind[a] == "ruin") != (new_map.kind[b] == "ruin")
    ]
    new_map.wall_off(outer, 0.75)
    gaps = [key for key in outer if key in new_map.links]
    for key in gaps[1:]:
        new_map.change(key, barrier=new_map.chance.choice([2, 3]), name=_("Broken wall"))
    inner = [key for key in new_map.links if {new_map.kind[end] for end in key} == {"ruin"}]
    for key in new_map.links_for_barriers(inner or list(new_map.links))[: max(1, len(inner) // 8)]:
        new_map.change(key, barrier=1, door="shut")


def cave(new_map: NewMap) -> None:
    new_map.kind = dict.fromkeys(new_map.zones, "tunnel")
    new_map.scatter("water", 0.1, over="tunnel")
    new_map.scatter("rock", 0.16, over="tunnel")
    new_map.wall_off(list(new_map.links), 0.7)
    new_map.thicken_walls()
    for zone in new_map.zones.values():
        new_map.zones[zone.id] = zone.but(
            light=new_map.chance.choice(["poor", "poor", "poor", "dark"])
        )
    for key in new_map.links_for_barriers(list(new_map.links)):
        if new_map.chance.random() < 0.4:
            new_map.change(key, barrier=3, barrier_back=1, name=_("Drop"))
        else:
            new_map.change(key, barrier=new_map.chance.choice([1, 2]), name=_("Rockfall"))
