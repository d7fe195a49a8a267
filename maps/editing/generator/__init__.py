"""Seeded maps with organic zones, in each of the styles."""

import random
from collections.abc import Callable

from maps.editing.generator import level_ground
from maps.editing.generator.new_map import NewMap, uneven_grid
from maps.editing.generator.ravine import ravine
from maps.editing.generator.starts import with_starts
from maps.editing.generator.tree_village import tree_village
from maps.editing.slopes import Climbing, regraded, slopes_of
from maps.model import ZoneMap
from maps.terrain import Style

_ON_ONE_LEVEL: dict[Style, Callable[[NewMap], None]] = {
    "forest": level_ground.forest,
    "river": level_ground.river_crossing,
    "ruin": level_ground.ruin,
    "cave": level_ground.cave,
}
_WITH_HEIGHTS: dict[Style, Callable[[int, int, random.Random], ZoneMap]] = {
    "ravine": ravine,
    "tree_village": tree_village,
}


def generate(style: Style, columns: int, rows: int, seed: int) -> ZoneMap:
    chance = random.Random(f"{style}/{columns}/{rows}/{seed}")
    if style in _WITH_HEIGHTS:
        made = _WITH_HEIGHTS[style](columns, rows, chance)
        return regraded(made, made, slopes_of(made), Climbing())
    new_map = NewMap(uneven_grid(columns, rows, chance), chance)
    _ON_ONE_LEVEL[style](new_map)
    anywhere = list(new_map.zones)
    return with_starts(new_map.named(), new_map, anywhere, anywhere)
