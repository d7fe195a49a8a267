"""What is shown beside a prompt: a bow's range, and the odds."""

from bosque.words.text import percent, plain
from rules.espiritu import actions
from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat.bow import zones_in_range
from rules.espiritu.combat.defence import best_blocker
from rules.espiritu.combat.movement import routes_for
from rules.espiritu.events import Event
from rules.espiritu.prompts import open_moves
from rules.espiritu.prompts.draft import FIGHTER_FIELDS, Moment, Rolled, named
from rules.espiritu.rolling.odds import Chances, odds_of
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _
from rules.espiritu.views.rule_names import chance_name
from rules.espiritu.views.sentences import roll_ahead, tell


def in_range(moment: Moment) -> frozenset[str] | None:
    """Only while a shot is being chosen."""
    actor, action = moment.actor, moment.action
    if actor is None or actor.zone is None:
        return None
    if not (isinstance(action, actions.Attack) and action.skill == "arco"):
        return None
    origin = next(iter(named(action, "step")), actor.zone)
    return frozenset(zones_in_range(moment.state, actor, origin))


def odds(
    moment: Moment, foe: Fighter | None = None, zone: str | None = None
) -> tuple[Rolled, Chances] | None:
    """Of the draft or, where another foe or another goal for a run is pointed at, of that."""
    state, actor, action = moment.state, moment.actor, moment.action
    if not state.options.show_odds:
        return None
    is_another = foe and foe.id not in named(action, *FIGHTER_FIELDS)
    if actor and foe and is_another and open_moves.is_foe_of(actor, foe):
        action = open_moves.likely_attack(state, actor, foe) or action
    elif (
        actor
        and zone
        and isinstance(action, actions.Run)
        and zone in open_moves.run_goals(state, actor)
    ):
        action = action.but(to=zone)
    return (action, odds_of(state, action)) if action else None


def _what_else_counts(state: State, action: Rolled | None) -> str:
    if isinstance(action, actions.FirstAid):
        return _("it costs {name} an action", name=state.fighter(action.patient).name)
    if isinstance(action, actions.Attack | actions.Manoeuvre) and action.target:
        target = state.fighter(action.target)
        if isinstance(action, actions.Attack) and target.leader:
            target = state.fighter(target.leader)
        if target.id != state.turn and (block := best_blocker(state, target)):
            return _(
                "it must also beat {name}'s block of {total}",
                name=block[0].name,
                total=plain(block[1]),
            )
    return ""


def sum_ahead(moment: Moment, roll: Event) -> str:
    """The draft's sums before the dice, with any block in the way and any price."""
    besides = _what_else_counts(moment.state, moment.action)
    return f"{roll_ahead(roll)}; {besides}" if besides else roll_ahead(roll)


def _goal(state: State, zone: str) -> str:
    route = routes_for(state, state.actor).get(zone) if state.actor else None
    label = state.map.zone(zone).label
    return _("{zone}, cost {cost}", zone=label, cost=route.cost) if route else label


def chances_in_words(chances: Chances) -> str:
    return " · ".join(f"{chance_name(key)} {percent(share)}" for key, share in chances.items())


def odds_in_words(moment: Moment, foe: Fighter | None = None, zone: str | None = None) -> str:
    """Such as "Gruk, Bow: Hits 62 % · Critical 19 %"."""
    state, (action, chances) = moment.state, odds(moment, foe, zone) or (None, {})
    about = [
        *(state.fighter(key).name for key in named(action, *FIGHTER_FIELDS)),
        *(_goal(state, key) for key in named(action, "to")),
        *(named(action, "spell") or map(skill_name, named(action, "skill"))),
    ]
    told = chances_in_words(chances)
    return f"{', '.join(about)}: {told}" if about and told else told


def last_sums(moment: Moment) -> str:
    """Of the roll that can still be changed, while nothing else is being chosen."""
    event = moment.last.event if moment.last and not moment.action else None
    return " · ".join(roll.words for roll in tell(event).rolls) if event else ""
