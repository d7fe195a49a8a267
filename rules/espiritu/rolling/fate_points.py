"""Who pays a fate point (EB-29). A purse is a fighter's id, or GM_POOL."""

from rules.espiritu.character.sheet import MOST_FATE_POINTS
from rules.espiritu.model.state import Fighter, State

GM_POOL = ""


def own_purse(fighter: Fighter) -> str:
    """W-41: a companion spends and earns its elf's points."""
    return fighter.companion_of or fighter.id


def purse_for(state: State, fighter: Fighter) -> str | None:
    """The GM's fighters pay from their own points, and then from the pool. None can't pay."""
    if state.fighter(own_purse(fighter)).fate_points:
        return own_purse(fighter)
    return GM_POOL if state.gm_fate_points and not fighter.is_a_players else None


def can_pay(state: State, fighter: Fighter, points: int) -> bool:
    pool = 0 if fighter.is_a_players else state.gm_fate_points
    return state.fighter(own_purse(fighter)).fate_points + pool >= points


def purses(state: State) -> dict[str, int]:
    return {GM_POOL: state.gm_fate_points} | {
        key: f.fate_points for key, f in state.fighters.items()
    }


def with_points(state: State, purse: str, points: int) -> State:
    points = min(max(points, 0), MOST_FATE_POINTS)
    if purse == GM_POOL:
        return state.but(gm_fate_points=points)
    return state.changing(purse, fate_points=points)


def gaining(state: State, purse: str, points: int) -> State:
    return with_points(state, purse, purses(state)[purse] + points)


def with_pool_by_players(state: State) -> State:
    """One point for each player's fighter, if the table plays so."""
    if not state.options.gm_pool_by_players:
        return state
    return with_points(state, GM_POOL, sum(fighter.player for fighter in state.standing))
