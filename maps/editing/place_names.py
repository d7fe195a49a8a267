"""Names for generated zones, in the reader's language."""

import random
from collections.abc import Iterator
from itertools import count

from maps.translation import N_, _

PLACES = {
    "forest": (
        N_("Oakwood"), N_("Pinewood"), N_("Beech Grove"), N_("Thicket"), N_("Fern Dell"),
        N_("Brambles"), N_("Yew Grove"), N_("Birches"), N_("Hollow"), N_("Hazel Copse"),
        N_("Old Elm"), N_("Willows"), N_("Holly Wood"), N_("Chestnuts"), N_("Aspens"),
        N_("Deep Shade"), N_("Ash Grove"), N_("Den"), N_("Alders"), N_("Fir Wood"),
    ),
    "clearing": (
        N_("Glade"), N_("Meadow"), N_("Heath"), N_("Knoll"), N_("Dolmen"), N_("Pasture"),
        N_("Stone Ring"), N_("Clover"), N_("Hillside"), N_("Barrow"), N_("Beehives"), N_("Gorse"),
    ),
    "path": (
        N_("Trail"), N_("Crossroads"), N_("Old Road"), N_("Bend"), N_("Milestone"),
        N_("Shortcut"), N_("Deer Track"), N_("Rise"),
    ),
    "water": (
        N_("Pool"), N_("Rapids"), N_("Backwater"), N_("Waterfall"), N_("Reeds"), N_("Eddy"),
        N_("Spring"), N_("Narrows"),
    ),
    "rock": (N_("Crag"), N_("Scree"), N_("Boulders"), N_("Ledge"), N_("Outcrop"), N_("Tor")),
    "ruin": (
        N_("Tower"), N_("Courtyard"), N_("Crypt"), N_("Shrine"), N_("Great Hall"), N_("Well"),
        N_("Cloister"), N_("Stables"), N_("Gatehouse"), N_("Forge"), N_("Stairway"), N_("Cellar"),
        N_("Library"), N_("Arches"), N_("Armoury"), N_("Rubble"),
    ),
    "tunnel": (
        N_("Gallery"), N_("Grotto"), N_("Shaft"), N_("Crawlway"), N_("Cavern"), N_("Cleft"),
        N_("Roots"), N_("Lair"), N_("Crystals"), N_("Bone Pit"), N_("Vault"), N_("Fork"),
        N_("Mushrooms"), N_("Dripstones"), N_("Chimney"), N_("Warren"),
    ),
    "room": (
        N_("Chamber"), N_("Hall"), N_("Vault"), N_("Cell"), N_("Antechamber"), N_("Storeroom"),
        N_("Guardroom"), N_("Crypt"), N_("Cellar"), N_("Shrine"), N_("Alcove"), N_("Undercroft"),
    ),
    "corridor": (N_("Corridor"), N_("Passage"), N_("Gallery"), N_("Hallway"), N_("Tunnel")),
    "gorge": (N_("Gorge"), N_("Gully"), N_("Dry Bed"), N_("Defile"), N_("Gulch")),
    "bridge": (N_("Rope Bridge"), N_("Old Bridge"), N_("Footbridge"), N_("High Bridge")),
    "platform": (
        N_("Lookout"), N_("Granary"), N_("Looms"), N_("Bowyer"), N_("Dovecote"), N_("Herbalist"),
        N_("Kitchen"), N_("Nest"), N_("Hammocks"), N_("Altar"), N_("Balcony"), N_("Market"),
    ),
    "walkway": (
        N_("Walkway"), N_("Catwalk"), N_("Planks"), N_("Vines"), N_("Lanterns"), N_("Swing"),
        N_("Ropes"), N_("Garlands"), N_("Ivy"), N_("Bells"), N_("Slats"), N_("Knots"),
    ),
}  # fmt: skip

EPITHETS = (
    N_("Raven {place}"), N_("Wolf {place}"), N_("Moon {place}"), N_("Owl {place}"),
    N_("King's {place}"), N_("Witch's {place}"), N_("Stag {place}"), N_("Echo {place}"),
    N_("Boar {place}"), N_("Dawn {place}"), N_("Fox {place}"), N_("Lynx {place}"),
)  # fmt: skip


def names_for(kind: str, chance: random.Random) -> Iterator[str]:
    """Endless names that never repeat: plain ones, then with an epithet, then numbered."""
    places = [_(place) for place in chance.sample(PLACES[kind], len(PLACES[kind]))]
    yield from places
    longer = [_(epithet, place=place) for epithet in EPITHETS for place in places]
    yield from chance.sample(longer, len(longer))
    for number in count(2):
        yield from (f"{place} {number}" for place in places)
