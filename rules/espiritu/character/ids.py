"""The types of the fields that name a fighter or an aspect, and changing the ids in them."""

from collections.abc import Mapping
from typing import Annotated

from bosque.model import Id
from bosque.references import ModelT, Refers, with_ids
from maps.model import ZONE

FIGHTER, ASPECT, USE = Refers("fighter"), Refers("aspect"), Refers("use of a stunt")
FighterId = Annotated[Id, FIGHTER]
#: It has its holder's id in it, as in "sheet:lirael:keen" or "in:ford:mist".
AspectId = Annotated[str, ASPECT]
#: A stunt's key and, if it can be used once on each foe, a colon and the foe's id.
StuntUse = Annotated[str, USE]


def with_fighter_ids(thing: ModelT, changes: Mapping[str, str]) -> ModelT:
    def use(spent: str) -> str:
        stunt, colon, foe = spent.partition(":")
        return stunt + colon + changes.get(foe, foe)

    if not changes:
        return thing
    thing = with_ids(thing, FIGHTER, lambda id: changes.get(id, id))
    return with_ids(_with_holders(thing, ("on", "consequence", "sheet"), changes), USE, use)


def with_zone_ids(thing: ModelT, changes: Mapping[str, str]) -> ModelT:
    if not changes:
        return thing
    thing = with_ids(thing, ZONE, lambda id: changes.get(id, id))
    return _with_holders(thing, ("in", "zone"), changes)


def _with_holders(thing: ModelT, kinds: tuple[str, ...], changes: Mapping[str, str]) -> ModelT:
    def aspect(id: str) -> str:
        kind, _colon, rest = id.partition(":")
        holder, _colon, name = rest.rpartition(":")
        return f"{kind}:{changes[holder]}:{name}" if kind in kinds and holder in changes else id

    return with_ids(thing, ASPECT, aspect)
