"""Every move that is open, as actions."""

from collections.abc import Iterator

from bosque.caching import per_object
from maps.checks import Hint, hints
from maps.graph import ranges_from_nearest
from rules.espiritu.character.boxes import all_ways, usual_name
from rules.espiritu.combat.bow import bow_range
from rules.espiritu.combat.targets import UNREACHABLE, foes_of, is_foe_of
from rules.espiritu.drafts.draft import FightOption
from rules.espiritu.model.actions import SceneAction
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.moves.fight.use_stunt import UseStunt
from rules.espiritu.moves.ground.resist import Resist
from rules.espiritu.moves.harm.absorb import Absorb
from rules.espiritu.moves.harm.concede import Concede, can_refuse_concession
from rules.espiritu.moves.harm.interfere import Interfere
from rules.espiritu.moves.registry import any_time_moves, turn_moves
from rules.espiritu.translation import _


def turn_actions(state: State, actor: Fighter) -> Iterator[SceneAction]:
    for move in turn_moves():
        yield from move.open_on_turn(state, actor)


def any_time_actions(state: State, fighter: Fighter) -> Iterator[SceneAction]:
    for move in any_time_moves():
        yield from move.open_at_any_time(state, fighter)


def stunt_options(state: State, fighter: Fighter) -> Iterator[FightOption]:
    """The stunts that can be used just now, as moves of their own."""
    for action in any_time_actions(state, fighter):
        if isinstance(action, UseStunt | Interfere):
            yield action.as_option(state)


def open_moves(state: State) -> Iterator[SceneAction]:
    if state.pending:
        yield from answers(state, state.pending)
    elif state.threat:
        yield Resist()
    elif state.actor:
        yield from turn_actions(state, state.actor)
    for fighter in state.standing:
        yield from any_time_actions(state, fighter)


def answers(state: State, hit: Hit) -> Iterator[SceneAction]:
    for way in all_ways(state.fighter(hit.target), hit.track, hit.shifts):
        names = {severity: usual_name(severity, hit.track) for severity in way.consequences}
        yield Absorb(consequences=names or None)
    if not hit.concession_refused:
        yield Concede(accepted=True)
        if can_refuse_concession(state, hit):
            yield Concede(accepted=False)


@per_object
def map_hints(state: State) -> list[Hint]:
    """Things that a GM may want to know of a map. None of them stops play."""
    found, standing = hints(state.map), [] if state.begun else state.standing
    to_nearest_foe = {
        side: ranges_from_nearest(
            state.map, {foe.zone for foe in standing if foe.zone and is_foe_of(one, foe)}
        )
        for side, one in {fighter.side: fighter for fighter in standing}.items()
    }
    for fighter in standing:
        if to_nearest_foe[fighter.side].get(fighter.zone or "", UNREACHABLE) <= bow_range(fighter):
            foe = foes_of(state, fighter)[0]
            text = _(
                "{name} starts within bow range of {other}.", name=fighter.name, other=foe.name
            )
            return [*found, Hint(text, (fighter.zone or "", foe.zone or ""))]
    return found
