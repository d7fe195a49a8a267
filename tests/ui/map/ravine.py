"""A river with a bridge over it, a lookout in a clearing, and a tree-top that hides its foot."""

from bosque import Table
from tests.scenes import elf, orc

LONG_ASPECT = "Dark as a wolf's mouth, and it smells worse"


def zone(id, terrain, left, top, right, bottom, **more):
    shape = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return {"id": id, "name": id.title(), "terrain": terrain, "shape": shape, **more}


def ravine():
    zones = [
        zone("west", "clearing", 0, 0, 300, 500, aspects=["Tall ferns"]),
        zone("river", "water", 300, 0, 560, 500, level=-2),
        zone("east", "rock", 560, 0, 860, 340, aspects=[LONG_ASPECT]),
        zone("foot", "forest", 560, 340, 860, 500),
        zone("top", "platform", 560, 340, 860, 500, level=2, over="foot"),
        zone("lookout", "platform", 70, 170, 230, 320, level=1, over="west"),
        zone("bridge", "planks", 260, 220, 610, 270, over="river", aspects=["Swaying planks"]),
    ]
    links = [
        {"a": "west", "b": "river", "barrier": 2, "barrier_back": 4},
        {"a": "east", "b": "river", "barrier": 9, "by_hand": True},
        {"a": "west", "b": "bridge"},
        {"a": "east", "b": "bridge"},
        {"a": "east", "b": "foot"},
    ]
    foes = [orc(f"in-{each['id']}", each["id"]) for each in zones]
    scenario = {
        "game": "espiritu",
        "map": {"zones": zones, "links": links},
        "fighters": [elf("elf", "bridge", alerta=4), *foes],
        "hazards": [
            {"name": "Burning", "zone": "bridge", "strength": 3, "defence": "atletismo"},
            {"name": "Snare", "zone": "west", "strength": 2, "defence": "alerta", "hidden": True},
        ],
        "props": [
            {"id": "horn", "name": "Horn", "zone": "east"},
            {"id": "key", "name": "Iron key", "carrier": "in-river"},
            {"id": "chest", "name": "Chest", "zone": "west", "hidden": True},
        ],
    }
    return Table.new(scenario, seed=1)
