"""Another program's grid, in the map's own units."""

CELL = 50.0
#: Walls whose ends miss by less than twice this are taken to meet.
JOIN = 0.2 * CELL
#: Open ground is cut into zones about this wide, and so is any room much larger than one.
ZONE_SIDE = 4 * CELL
LARGEST_ROOM, LONGEST_ROOM = 3.2 * ZONE_SIDE**2, 3 * ZONE_SIDE
MOST_ACROSS = 24
