"""What is shown beside a prompt: a bow's range, and the odds."""

from collections.abc import Iterator
from fractions import Fraction

from bosque.words.text import percent
from rules.espiritu.character.rule_names import chance_name
from rules.espiritu.character.schools import spell_label
from rules.espiritu.character.skills import skill_name
from rules.espiritu.combat.movement import route_for
from rules.espiritu.combat.targets import is_foe_of, run_goals
from rules.espiritu.drafts.draft import Drafted, Situation
from rules.espiritu.model.events import Event
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.moves.fight.attack import likely_attack
from rules.espiritu.moves.fight.run import Run
from rules.espiritu.scene.odds import Chances, odds_of
from rules.espiritu.translation import _
from rules.espiritu.views.sentences import roll_ahead, tell

#: What a hit may cost its target, the worst first, and how likely that must be to be told.
TOLLS, WORTH_A_MENTION = ("out", "forced"), Fraction(1, 20)


def chances_in_words(chances: Chances) -> str:
    return " · ".join(f"{chance_name(key)} {percent(share)}" for key, share in chances.items())


def last_sums(situation: Situation) -> str:
    """Of the roll that can still be changed, while nothing else is being chosen."""
    event = situation.last.event if situation.last and not situation.action else None
    return " · ".join(roll.words for roll in tell(event).rolls) if event else ""


def in_range(situation: Situation) -> frozenset[str] | None:
    actor, action = situation.actor, situation.action
    return action.zones_in_range(situation.state, actor) if actor and action else None


def caveats(situation: Situation) -> str:
    """What else the roller should know: a block in the way, a price, and what waits at the end."""
    if (action := situation.action) is None:
        return ""
    outlook = action.outlook(situation.state)
    waits = _("then: {what}", what=outlook.waits) if outlook and outlook.waits else ""
    return "; ".join(filter(None, (action.caveat(situation.state), waits)))


def sum_ahead(situation: Situation, roll: Event) -> str:
    """The draft's sums before the dice, with its caveats."""
    return "; ".join(filter(None, (roll_ahead(roll), caveats(situation))))


def odds(
    situation: Situation, foe: Fighter | None = None, zone: str | None = None
) -> tuple[Drafted, Chances] | None:
    """Of the draft or, where another foe or another goal for a run is pointed at, of that."""
    state, actor, action = situation.state, situation.actor, situation.action
    if not state.options.show_odds:
        return None
    is_another = foe is not None and not (action and action.aimed_at == foe.id)
    if actor and foe and is_another and is_foe_of(actor, foe):
        action = likely_attack(state, actor, foe) or action
    elif actor and isinstance(action, Run) and zone in run_goals(state, actor):
        action = action.but(to=zone)
    return (action, odds_of(state, action.for_a_trial())) if action else None


def _what_it_is(state: State, action: Drafted) -> Iterator[str]:
    if action.aimed_at:
        yield state.fighter(action.aimed_at).name
    if isinstance(action, Run):
        route = route_for(state, state.actor, action.to) if state.actor else None
        label = state.map.zone(action.to).label
        yield _("{zone}, cost {cost}", zone=label, cost=route.cost) if route else label
    if means := spell_label(action.spell_cast or "") or skill_name(action.skill_used or ""):
        yield means


def _those_that_matter(chances: Chances) -> Iterator[str]:
    """The chance that it works, which a move lists first, and of its worst likely toll."""
    likely_tolls = [key for key in TOLLS if chances.get(key, 0) >= WORTH_A_MENTION]
    for key in (*list(chances)[:1], *likely_tolls[:1]):
        yield f"{chance_name(key).lower()} {percent(chances[key])}"


def odds_in_words(situation: Situation, foe: Fighter | None = None, zone: str | None = None) -> str:
    """Such as "hits 62 %" or, for something other than the draft, "Gruk, Bow: hits 62 %"."""
    if (found := odds(situation, foe, zone)) is None:
        return ""
    action, chances = found
    told = " · ".join(_those_that_matter(chances))
    if action == situation.action or not told:
        return told
    return f"{', '.join(_what_it_is(situation.state, action))}: {told}"


def every_chance(situation: Situation) -> list[str]:
    """All the draft's, such as "Critical 19 %"."""
    _action, chances = odds(situation) or (None, {})
    return [chances_in_words({key: share}) for key, share in chances.items()]
