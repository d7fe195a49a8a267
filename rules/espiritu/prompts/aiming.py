"""What pointing at a fighter, a zone or a border means, for the action being put together."""

from maps import Link
from maps.edits import SetLinks
from maps.model import Door
from rules.espiritu.combat.movement import steps_for
from rules.espiritu.combat.targets import targets_of
from rules.espiritu.drafts.draft import Draft, Reply, Situation
from rules.espiritu.drafts.options import change, commit, next_of
from rules.espiritu.model.actions import Stepping
from rules.espiritu.model.groups import defender_for
from rules.espiritu.model.state import Fighter
from rules.espiritu.moves.fight.attack import attack_on
from rules.espiritu.moves.fight.run import Run


def at_fighter(situation: Situation, fighter: Fighter) -> Reply | None:
    """None if there is no use for them."""
    action, actor = situation.action, situation.actor
    if situation.is_out_of_turn and action and (reply := action.pointed_at(situation, fighter)):
        return reply
    if actor is None or fighter.out:
        return None
    fighter = defender_for(situation.state, fighter)
    if action and (reply := action.pointed_at(situation, fighter)):
        return reply
    return attack_on(situation, actor, fighter) if fighter.side != actor.side else None


def at_zone(situation: Situation, zone: str) -> Reply | None:
    actor, action = situation.actor, situation.action
    if actor is None:
        return None
    if action and (reply := action.pointed_at_zone(situation, zone)):
        return reply
    if isinstance(action, Stepping) and zone in steps_for(situation.state, actor):
        if action.step_after:
            return change(step_after=None if action.step_after == zone else zone)
        return change(step=None if action.step == zone else zone)
    return Draft(Run(to=zone) if zone != actor.zone else None)


def at_link(situation: Situation, link: Link) -> Reply | None:
    """A door opens or shuts. Any other way out of the zone is left to the draft."""
    if link.door != "none":
        door: Door = "open" if link.door == "shut" else "shut"
        return commit(SetLinks(links=((link.a, link.b),), door=door))
    here = situation.actor.zone if situation.actor else None
    if situation.action and here and here in link.pair:
        return situation.action.pointed_at_way(link.starting_at(here).b)
    return None


def next_target(situation: Situation, by: int) -> Reply | None:
    """Goes through whatever the draft can be aimed at, forwards or back."""
    actor, action = situation.actor, situation.action
    if actor is None:
        return None
    own = action.next_target(situation, actor, by) if action else None
    return own or next_of(situation, targets_of(situation.state, actor), by)
