"""What the map shows beside a prompt: a bow's range, and the odds."""

from rules.espiritu import actions
from rules.espiritu.combat.bow import zones_in_range
from rules.espiritu.prompts import open_moves
from rules.espiritu.prompts.draft import FIGHTER_FIELDS, Moment, Rolled, named
from rules.espiritu.rolling.odds import Chances, odds_of, run_chances
from rules.espiritu.state import Fighter


def in_range(moment: Moment) -> frozenset[str] | None:
    """Only on an archer's turn."""
    actor, action = moment.actor, moment.action
    shoots = isinstance(action, actions.Attack) and action.skill == "arco"
    if actor is None or actor.zone is None or not (shoots or open_moves.is_archer(actor)):
        return None
    origin = next(iter(named(action, "step")), actor.zone)
    return frozenset(zones_in_range(moment.state, actor, origin))


def chances_of_running(moment: Moment, pointed_at: str | None) -> Chances:
    """For each zone, while a run is being put together or a zone to run to is pointed at."""
    state, actor, action = moment.state, moment.actor, moment.action
    if actor and not action and pointed_at and pointed_at in open_moves.run_goals(state, actor):
        action = actions.Run(to=pointed_at)
    if isinstance(action, actions.Run) and state.options.show_odds and not moment.refusal:
        return run_chances(state, action)
    return {}


def odds(moment: Moment, foe: Fighter | None) -> tuple[Rolled, Chances] | None:
    """Of attacking a foe who is pointed at, or else of the draft."""
    state, actor, action = moment.state, moment.actor, moment.action
    is_another = foe and foe.id not in named(action, *FIGHTER_FIELDS)
    if actor and foe and is_another and open_moves.is_foe_of(actor, foe):
        action = open_moves.likely_attack(state, actor, foe) or action
    if action is None or isinstance(action, actions.Run) or not state.options.show_odds:
        return None
    return action, odds_of(state, action)
