"""The ravine of the worked examples: a bridge at level 0 over a river at level −2."""

from tests.scenes import do, elf, orc, scene

FIRE = {"id": "fire", "name": "Fire", "zone": "bridge", "strength": 3, "defence": "atletismo"}
HORN = {"id": "horn", "name": "Horn", "zone": "bridge"}


def ravine(bed="water", **bridge):
    return {
        "zones": [
            {"id": "west", "name": "West rim", "terrain": "forest"},
            {"id": "river", "name": "River", "terrain": bed, "level": -2},
            {"id": "east", "name": "East rim", "terrain": "forest"},
            {"id": "pool", "name": "Pool", "terrain": "water", "level": -2},
            {"id": "bridge", "name": "The bridge", "terrain": "planks", "over": "river"} | bridge,
            {"id": "lookout", "name": "Lookout", "terrain": "platform", "level": 1, "over": "west"},
        ],
        "links": [
            {"a": "west", "b": "bridge"},
            {"a": "bridge", "b": "east"},
            {"a": "river", "b": "pool"},
            {"a": "west", "b": "river", "barrier": 2, "barrier_back": 4},
            {"a": "east", "b": "river", "barrier": 2, "barrier_back": 4},
            {"a": "west", "b": "lookout", "barrier": 1, "barrier_back": 0, "way": "ladder"},
        ],
    }


def tarion(zone="bridge", sheet=None, **skills):
    return elf("tarion", zone, sheet, **{"fuerza": 3, "atletismo": 2} | skills)


def chief(zone="bridge", sheet=None, **skills):
    return orc("chief", zone, sheet, **{"atletismo": 2} | skills)


def on_the_ravine(*fighters, map=None, **more):
    return scene(*fighters or (tarion(), chief()), map=map or ravine(), **more)


def push(table, to, *dice, target="chief", **fields):
    fields = {"skill": "fuerza", "defence": "atletismo"} | fields
    return do(table, "manoeuvre", *dice, target=target, push=to, **fields)


def waiting(table, seat=None):
    """Who must resist, and against how much."""
    pending = table.view(seat)["pending"]
    if pending and pending["kind"] == "hazard":
        return pending["target"], pending["strength"]
    return None


def where(table, who="chief"):
    return table.view()["fighters"][who]["zone"]
