"""How a bot takes a hit."""

from rules.espiritu import actions
from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.prowess import Scouting
from rules.espiritu.harm.free_boxes import Way, box_for, choices_of_consequences, relief, way_with
from rules.espiritu.prompts.open_moves import usual_name
from rules.espiritu.state import Fighter, Hit, State

#: Once half of a side is down, these odds against it break the GM's fighters, and the players'.
ROUT, LAST_STAND = 3, 5
ABSORB, CONCEDE = actions.Absorb(), actions.Concede(accepted=True)


def _has_lost(state: State, fighter: Fighter, scouting: Scouting) -> bool:
    band = [f.out for f in state.fighters.values() if f.side == fighter.side and not f.reserve]
    if 2 * sum(band) < len(band):
        return False
    own = others = 0.0
    for each in state.standing:
        strength = scouting.prowess[each.id].worth * scouting.to_take_out(state, each)
        own, others = (
            (own + strength, others) if each.side == fighter.side else (own, others + strength)
        )
    return others >= own * (LAST_STAND if fighter.player else ROUT)


def _lightest_way(target: Fighter, hit: Hit) -> Way | None:
    sets = sorted(filter(None, choices_of_consequences(target, hit.track)), key=relief)
    ways = (way_with(target, hit.track, hit.shifts, chosen) for chosen in sets)
    return next((way for way in ways if not way.out), None)


def answer(state: State, hit: Hit, scouting: Scouting) -> Plan:
    """Concede a lost fight. Otherwise take stress, or the lightest consequences that will do."""
    target = state.fighter(hit.target)
    if not hit.concession_refused and _has_lost(state, target, scouting):
        return Plan(CONCEDE, "concede")
    if box_for(target, hit.track, hit.shifts):
        return Plan(ABSORB, "stress")
    if way := _lightest_way(target, hit):
        names = {slot: usual_name(slot, hit.track) for slot in way.consequences}
        return Plan(actions.Absorb(consequences=names), "consequence", target.name)
    return Plan(ABSORB, "fall")
