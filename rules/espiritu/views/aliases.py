"""The ids by which players know a fighter or a zone, where the true one would tell a secret."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bosque.references import ModelT
from bosque.seats import digest
from bosque.words.text import fold, fresh_id
from maps import ZoneMap
from maps.graph import cached_per_map
from rules.espiritu.character.ids import with_fighter_ids, with_zone_ids
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.state import Fighter, State


class Aliases(NamedTuple):
    """By their true ids. Only those that differ are here."""

    fighters: Mapping[str, str]
    zones: Mapping[str, str]

    def outward(self, thing: ModelT) -> ModelT:
        """With the ids that the seat knows."""
        return with_zone_ids(with_fighter_ids(thing, self.fighters), self.zones)

    def inward(self, thing: ModelT) -> ModelT:
        """With the true ids."""
        fighters, zones = ({alias: id for id, alias in each.items()} for each in self)
        return Aliases(fighters, zones).outward(thing)


def _id_says_more_than_the_name(fighter: Sheet) -> bool:
    """As "prince-aldric" does of a hooded stranger, and "orc-3" of the only orc in sight."""
    words = re.findall(r"[^\W\d]{3,}|\d+", fold(fighter.id))
    return any(word not in fold(fighter.name) for word in words)


def needs_an_alias(fighter: Sheet) -> bool:
    """A player's character goes by its id, which is its seat, unless it was once the GM's."""
    is_or_was_the_gms = fighter.was_the_gms or not fighter.is_a_players
    return is_or_was_the_gms and _id_says_more_than_the_name(fighter)


def _for_fighters(state: State, seen: Sequence[Fighter], own: str | None) -> dict[str, str]:
    """None depends on its place in a list, so none passes to another when somebody is revealed."""
    masked = [f for f in seen if f.id != own and needs_an_alias(state.fighter(f.id))]
    by_name = {fighter.id: fresh_id(fighter.name, ()) for fighter in masked}
    wanted = Counter(by_name.get(fighter.id, fighter.id) for fighter in seen)
    return {
        id: alias if wanted[alias] == 1 else f"{alias}-{digest(state.fighter_keys.get(id, id))[:6]}"
        for id, alias in by_name.items()
    }


def _for_zones(state: State, known: ZoneMap) -> dict[str, str]:
    """Numbers run from 1 with no gap. Under fog they go in the order of discovery, and so last."""
    found = {id: n for n, id in enumerate(state.memory.zones if state.options.fog else ())}
    numbers = (zone.id for zone in known.zones if zone.id.isdecimal())
    in_order = sorted(numbers, key=lambda id: (found.get(id, len(found)), int(id)))
    return {id: str(n) for n, id in enumerate(in_order, start=1) if id != str(n)}


def aliases_in(state: State, known: State, own: str | None) -> Aliases:
    return Aliases(
        _for_fighters(state, list(known.fighters.values()), own), _for_zones(state, known.map)
    )


@cached_per_map
def _renumbered(zone_map: ZoneMap, numbers: tuple[tuple[str, str], ...]) -> ZoneMap:
    return with_zone_ids(zone_map, dict(numbers))


def under_aliases(known: State, aliases: Aliases) -> State:
    """The map is done apart, so that it stays the same object from one move to the next."""
    zone_map = _renumbered(known.map, tuple(aliases.zones.items()))
    return aliases.outward(known.but(map=ZoneMap())).but(map=zone_map)
