"""What a border or a link is to look like, going by its name and by the ground on both sides."""

from typing import Literal, TypeVar

from maps.model import Link
from maps.scenery.grounds import Ground, words_of

K = TypeVar("K")

BarrierKind = Literal["bank", "cliff", "wall", "hedge", "rubble", "bars", "log", "rapids", "rock"]
CrossingKind = Literal["bridge", "ladder", "stair", "rope"]

#: In both languages, without accents. A plural counts too.
BARRIER_WORDS: dict[BarrierKind, str] = {
    "bank": "bank ditch mud orilla ribera zanja foso barro lodo fango",
    "cliff": "cliff drop steep ravine ledge chasm risco acantilado barranco caida desnivel "
    "escarpada empinada precipicio",
    "wall": "wall rampart muro muralla pared tapia",
    "hedge": "hedge thorn bramble bush seto espino espina zarza maleza",
    "rubble": "rubble rockfall scree escombro derrumbe desprendimiento",
    "bars": "portcullis bars grate fence palisade rastrillo reja valla cerca empalizada",
    "log": "log trunk tronco",
}
CROSSING_WORDS: dict[CrossingKind, str] = {
    "ladder": "ladder rope vine escala cuerda soga liana mano",
    "bridge": "bridge footbridge plank walkway puente pasarela tablon",
    "stair": "stair stairway staircase step escalera escalinata escalon peldano",
}


def _named(name: str, words: dict[K, str]) -> K | None:
    said = words_of(name)
    said |= {word.removesuffix(ending) for word in said for ending in ("s", "es")}
    return next((kind for kind, names in words.items() if said & set(names.split())), None)


def hinders(link: Link) -> bool:
    return bool(link.barrier or link.barrier_back or link.blocks_sight or not link.passable)


def wall_between(a: Ground, b: Ground) -> BarrierKind:
    is_a_cave = (a.is_walled or b.is_walled) and not (a.is_built or b.is_built)
    return "rock" if is_a_cave else "wall"


def barrier_of(link: Link, a: Ground, b: Ground) -> BarrierKind:
    textures = {a.texture, b.texture}
    ways: dict[BarrierKind, object] = {
        "rapids": a.is_wet and b.is_wet,
        "bank": (a.is_wet or b.is_wet) and not link.blocks_sight,
        "cliff": link.barrier_back is not None
        or "platform" in textures
        or ("rock" in textures and not (a.is_walled and b.is_walled)),
        "wall": a.is_built or b.is_built or "ruin" in textures,
        "rubble": a.is_walled or b.is_walled or textures <= {"snow", "sand"},
    }
    usual: BarrierKind = next((kind for kind, fits in ways.items() if fits), "hedge")
    return named_barrier(link) or usual


def named_barrier(link: Link) -> BarrierKind | None:
    return _named(link.name, BARRIER_WORDS)


def named_crossing(link: Link) -> CrossingKind | None:
    """The way that the link has, or else the one that its name speaks of."""
    if link.door != "none" or not link.passable:
        return None
    named = _named(link.name, CROSSING_WORDS)
    is_rope_bridge = named == "ladder" and words_of(link.name) & {"bridge", "puente"}
    return link.way or ("bridge" if is_rope_bridge else named)


def crossing_of(link: Link, a: Ground, b: Ground, touching: bool) -> CrossingKind | None:
    """On a border that hinders, a name with no known word is the barrier's, not a crossing's."""
    if link.door != "none" or not link.passable:
        return None
    if named := named_crossing(link):
        return named
    if touching and (hinders(link) or not link.name):
        return None
    if a.is_raised and b.is_raised:
        return "bridge"
    if link.barrier_back is not None or (a.texture == "platform") != (b.texture == "platform"):
        return "ladder"
    return "stair" if a.is_walled and b.is_walled else "bridge"
