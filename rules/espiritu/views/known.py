"""A scene as one seat knows it. All that leaves the GM's screen is made from this.

Whatever is hidden or in the fog is taken out, each field is left to its audience, and any id that
would tell a secret gets an alias.
"""

from collections.abc import Container
from typing import NamedTuple

from bosque import PLAYERS, RuleError, Seat
from bosque.audience import Public, as_seen
from bosque.caching import per_object
from maps import ZoneMap
from maps.sketch import Stroke, parts_over
from rules.espiritu.character.ids import FighterId
from rules.espiritu.character.sheet import Minions
from rules.espiritu.character.tracks import Consequence
from rules.espiritu.combat.hidden_turns import past_the_hidden
from rules.espiritu.combat.order import turn_order, turns_to_come
from rules.espiritu.model.aspects import aspects_in
from rules.espiritu.model.companions import run_by, seat_of
from rules.espiritu.model.fog import is_noticed
from rules.espiritu.model.secrets import as_seen_from_within, is_concealed, is_unseen, known_map
from rules.espiritu.model.state import Fighter, Hit, Placed, State
from rules.espiritu.translation import _
from rules.espiritu.views.aliases import Aliases, aliases_in, needs_an_alias, under_aliases
from rules.espiritu.views.known_ground import known_ground


class KnownState(State):
    #: The turn order, which can't be worked out from ranks that the seat doesn't see.
    order: Public[tuple[FighterId, ...]] = ()


class _Knowledge(NamedTuple):
    state: State
    aliases: Aliases


def check_seat(state: State, seat: Seat) -> None:
    """A fighter who is no player's is refused in the same words as one who doesn't exist."""
    own = state.fighters.get(seat) if isinstance(seat, str) else None
    if seat not in (None, PLAYERS) and not (own and own.player):
        raise RuleError(_("There is no seat “{seat}”.", seat=seat))


def known_to(state: State, seat: Seat) -> State:
    return state if seat is None else _knowledge_of(state, seat).state


def aliases_for(state: State, seat: Seat) -> Aliases:
    return _knowledge_of(state, seat).aliases


def order_in(state: State) -> tuple[str, ...]:
    if isinstance(state, KnownState):
        return state.order
    return tuple(fighter.id for fighter in turn_order(state))


def _knowledge_of(state: State, seat: Seat) -> _Knowledge:
    """Most seats know just what the whole table does, and that is worked out once."""
    check_seat(state, seat)
    own = None if seat == PLAYERS else state.fighter(str(seat))
    by_seat = _known_to_seats(state)
    if seat not in by_seat:
        if own and _knows_more_than_the_table(state, own):
            by_seat[seat] = _worked_out(as_seen_from_within(state, own.id), own.id)
        else:
            by_seat[seat] = _known_to_the_table(state)
    return by_seat[seat]


@per_object
def _known_to_seats(state: State) -> dict[Seat, _Knowledge]:
    """It is filled as seats ask. Making one phone's page asks five times."""
    return {}


def _knows_more_than_the_table(state: State, own: Fighter) -> bool:
    return (
        any(is_concealed(state, each) for each in run_by(state, own.id))
        or needs_an_alias(own)
        or as_seen_from_within(state, own.id) is not state
        or as_seen(own, own.id) != as_seen(own, PLAYERS)
    )


@per_object
def _known_to_the_table(state: State) -> _Knowledge:
    return _worked_out(state, None)


def _worked_out(state: State, own: str | None) -> _Knowledge:
    state = past_the_hidden(state, own)
    known = as_seen(_without_the_hidden(state, own), own or PLAYERS)
    aliases = aliases_in(state, known, own)
    return _Knowledge(under_aliases(known, aliases), aliases)


def _without_the_hidden(state: State, own: str | None) -> KnownState:
    """A hidden fighter's turn shows as the next one's."""
    zone_map = known_map(state, own)
    seen = {id: f for id, f in state.fighters.items() if not is_concealed(state, f, own)}
    sides = {fighter.side for fighter in seen.values()}

    def is_known(aspect: Placed) -> bool:
        is_remembered = aspect.lasting and zone_map.has(aspect.zone) and is_noticed(state, aspect)
        is_own = own is not None and seat_of(state, aspect.fighter) == own
        return not aspect.hidden and (is_remembered or is_own or not is_unseen(state, aspect))

    placed = filter(is_known, state.aspects)
    aftermath = state.aftermath
    known = KnownState.model_construct(None, **dict(state)).but(
        map=zone_map,
        sketch=_sketch_over(state, zone_map),
        round=max(state.round, state.round_shown),
        fighters={id: _in_the_open(f, seen, sides, zone_map) for id, f in seen.items()},
        aspects=tuple(a if a.free_for in sides else a.but(free_for=None) for a in placed),
        order=tuple(fighter.id for fighter in turn_order(state) if fighter.id in seen),
        turn=next((id for id in turns_to_come(state) if id in seen), None),
        pending=_seen_of(state.pending, seen),
        parry=state.parry if state.parry and state.parry.attacker in seen else None,
        calls=tuple(c for c in state.calls if seen.keys() >= {c.fighter, c.target or c.fighter}),
        aftermath=aftermath
        and aftermath.but(tolls=tuple(toll for toll in aftermath.tolls if not toll.is_secret)),
    )
    known = known.but(**known_ground(state, known))
    compelled = {id: who for id, who in state.compelled.items() if who in seen}
    unseen = state.compelled.keys() - compelled.keys()
    compels = tuple(id for id in state.compels if id in aspects_in(known) and id not in unseen)
    return known.but(
        compels=compels,
        compelled={id: who for id, who in compelled.items() if id in compels},
        terms={k: v for k, v in state.terms.items() if k in compels},
    )


def _sketch_over(state: State, known: ZoneMap) -> tuple[Stroke, ...]:
    """It is cut to the zones even if all are known, or the cut would tell that some are not."""
    return parts_over(known, state.sketch) if state.sketch else ()


def _seen_of(hit: Hit | None, seen: Container[str | None]) -> Hit | None:
    if hit is None or hit.target not in seen:
        return None
    return hit if hit.attacker in seen else hit.but(attacker=None)


def _in_the_open(
    fighter: Fighter, seen: Container[str | None], sides: Container[str], zone_map: ZoneMap
) -> Fighter:
    """With nothing that names a fighter, a side or a zone that isn't known."""

    def wound(taken: Consequence) -> Consequence:
        is_from_the_unseen = taken.dealt_by is not None and taken.dealt_by not in sides
        return taken.but(dealt_by=None, free_tag=False) if is_from_the_unseen else taken

    block, mount = fighter.block, fighter.mount
    if block and block.protect and block.protect not in seen:
        block = None
    if block and block.link and not zone_map.link(block.zone, block.link):
        block = None
    if fighter.minions and fighter.is_private:
        fighter = _as_a_head_count(fighter)
    return fighter.but(
        block=block,
        mount=mount if mount is None or mount.sheet in seen else mount.but(sheet=None),
        companion_of=fighter.companion_of if fighter.companion_of in seen else None,
        shared=fighter.shared or fighter.companion_of is not None,
        leader=fighter.leader if fighter.leader in seen else None,
        zone=fighter.zone if zone_map.has(fighter.zone) else None,
        consequences={slot: wound(taken) for slot, taken in fighter.consequences.items()},
    )


def _as_a_head_count(group: Fighter) -> Fighter:
    """Anyone can count those who stand, but not tell how good or how hurt they are."""
    if standing := group.minions_standing:
        return group.but(minions=Minions(count=standing), minion_stress=0)
    return group.but(minions=Minions(count=1), minion_stress=1)
