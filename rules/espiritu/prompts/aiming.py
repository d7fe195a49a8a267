"""What pointing at a fighter, a zone or a border means, for the action being put together."""

from maps import Link
from maps.edits import SetLinks
from maps.model import Door
from rules.espiritu import actions
from rules.espiritu.character.sides import is_neutral
from rules.espiritu.combat.movement import steps_for
from rules.espiritu.combat.spells import find_spell, opposition
from rules.espiritu.prompts import open_moves
from rules.espiritu.prompts.draft import FIGHTER_FIELDS, Draft, Moment, Rolled, named
from rules.espiritu.prompts.far_foes import approaches
from rules.espiritu.prompts.replies import Change, Point, Reply, change, commit
from rules.espiritu.state import Fighter, State
from rules.espiritu.translation import _

WEAPONS = ("combate", "arco")

Fields = dict[str, object]


def chosen_step(moment: Moment) -> dict[str, str | None]:
    """The step that goes with the next action. A zone clicked first counts, if it is near."""
    action, actor = moment.action, moment.actor
    if isinstance(action, actions.Run) and actor and action.to in steps_for(moment.state, actor):
        return {"step": None if moment.draft.note else action.to}
    if isinstance(action, actions.Stepping) and not isinstance(action, actions.Attack):
        return {"step": action.step, "step_after": action.step_after}
    return {}


def step_to(state: State, actor: Fighter, ally: Fighter) -> str | None:
    return ally.zone if ally.zone in steps_for(state, actor) else None


def guarding(state: State, actor: Fighter, ally: Fighter, spell: str | None = None) -> Fields:
    step = None if spell else step_to(state, actor, ally)
    return {"protect": ally.id, "link": None, "object": None, "step": step, "step_after": None}


def manoeuvre_on(
    state: State, actor: Fighter, target: Fighter | None, spell: str | None = None
) -> Fields:
    """On a foe it is opposed. On anyone or anything else it has a difficulty."""
    defence, difficulty = None, open_moves.USUAL_DIFFICULTY
    is_opposed = target and target.side != actor.side
    if spell:
        cast = find_spell(actor, spell)
        defence = opposition(state, cast) if is_opposed else None
        difficulty = difficulty if cast.difficulty is None else cast.difficulty
    elif target and is_opposed:
        defence = open_moves.likely_defence(state, actor, target)
    return {
        "target": target.id if target else None,
        "zone": None,
        "push": None,
        "defence": defence,
        "difficulty": None if defence else difficulty,
        "defence_tags": (),
        "defence_stunts": (),
        "defence_modifier": 0,
        "defence_boost": 0,
    }


def attack_on(moment: Moment, actor: Fighter, target: Fighter, skill: str | None = None) -> Draft:
    state, step = moment.state, chosen_step(moment).get("step")
    from_there = open_moves.likely_attack(state, actor.but(zone=step), target) if step else None
    if skill:
        attack = open_moves.attack_with(state, actor, target, skill)
    elif from_there and not from_there.step:
        attack = from_there.but(step=step)
    else:
        attack = open_moves.likely_attack(state, actor, target)
    is_archer, is_asked_twice = open_moves.is_archer(actor), moment.far_foe == target
    if not (attack or skill or is_archer or is_asked_twice) and target.zone:
        instead = approaches(state, actor, target).first
        return Draft(instead, _too_far(state, target, instead), far_foe=target.id)
    skill = skill or ("arco" if is_archer else "combate")
    return Draft(attack or actions.Attack(target=target.id, skill=skill))


def _too_far(state: State, foe: Fighter, instead: Rolled | None) -> str:
    if not isinstance(instead, actions.Run):
        shoots = _("{name} is too far to strike, so this is a shot.", name=foe.name)
        return shoots if instead else _("{name} is too far to strike.", name=foe.name)
    if instead.to == foe.zone:
        return _("{name} is too far to strike, so this is a run.", name=foe.name)
    zone = state.map.zone(instead.to).label
    return _("{name} is too far to strike, so this is a run to {zone}.", name=foe.name, zone=zone)


def at_fighter(moment: Moment, fighter: Fighter) -> Draft | Change | None:
    """None if the action has no use for them."""
    state, actor, action = moment.state, moment.actor, moment.action
    if actor is None or fighter.out:
        return None
    fighter = state.fighters.get(fighter.leader or "", fighter)
    is_foe = fighter.side != actor.side
    can_be_helped = not is_foe or is_neutral(fighter.side)
    match action:
        case actions.Attack() if is_foe and (action.spell or action.skill not in WEAPONS):
            return change(target=fighter.id, defence_tags=(), defence_stunts=())
        case actions.FirstAid() if can_be_helped:
            return change(patient=fighter.id, step=step_to(state, actor, fighter), step_after=None)
        case actions.Manoeuvre():
            return Change(manoeuvre_on(state, actor, fighter, action.spell))
        case actions.Guard() if can_be_helped and fighter is not actor:
            return Change(guarding(state, actor, fighter, action.spell))
    return attack_on(moment, actor, fighter) if is_foe else None


def at_zone(moment: Moment, zone: str) -> Reply | None:
    actor, action = moment.actor, moment.action
    if actor is None:
        return None
    if isinstance(action, actions.Manoeuvre) and not (action.target or action.remove):
        return change(zone=None if zone == action.zone else zone)
    if isinstance(action, actions.Stepping) and zone in steps_for(moment.state, actor):
        when = "step_after" if action.step_after else "step"
        return Change({when: None if getattr(action, when) == zone else zone})
    return Draft(actions.Run(to=zone) if zone != actor.zone else None)


def at_link(moment: Moment, link: Link) -> Reply | None:
    """A door opens or shuts. Any other way out of the zone can be blocked."""
    if link.door != "none":
        door: Door = "open" if link.door == "shut" else "shut"
        return commit(SetLinks(links=((link.a, link.b),), door=door))
    here = moment.actor.zone if moment.actor else None
    if isinstance(moment.action, actions.Guard) and here in link.pair:
        beyond = link.b if link.a == here else link.a
        return change(protect=None, object=None, link=beyond, step=None)
    return None


def next_target(moment: Moment, by: int) -> Point | Change | None:
    """Goes through whatever the draft can be aimed at, forwards or back."""
    state, actor, action = moment.state, moment.actor, moment.action
    if actor is None:
        return None
    if isinstance(action, actions.Run) and not moment.draft.note:
        goals = open_moves.run_goals(state, actor)
        return change(to=following(goals, action.to, by)) if goals else None
    helps = isinstance(action, actions.Guard | actions.FirstAid)
    fighters = (open_moves.allies_at_hand if helps else open_moves.targets_of)(state, actor)
    now = moment.draft.far_foe or next(iter(named(action, *FIGHTER_FIELDS)), None)
    return Point(following([fighter.id for fighter in fighters], now, by)) if fighters else None


def following(ids: list[str], now: str | None, by: int = 1) -> str:
    return ids[(ids.index(now) + by) % len(ids)] if now in ids else ids[0]
