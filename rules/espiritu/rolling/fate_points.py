"""Who pays a fate point (EB-29). A purse is a fighter's id, or GM_POOL."""

from rules.espiritu.character.sheet import MOST_FATE_POINTS
from rules.espiritu.model.state import Fighter, State

GM_POOL = ""


def purse_for(state: State, fighter: Fighter) -> str | None:
    """The GM's fighters pay from their own points, and then from the pool. None can't pay."""
    if state.fighter(fighter.id).fate_points:
        return fighter.id
    return GM_POOL if state.gm_fate_points and not fighter.player else None


def can_pay(state: State, fighter: Fighter, points: int) -> bool:
    return fighter.fate_points + (0 if fighter.player else state.gm_fate_points) >= points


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
