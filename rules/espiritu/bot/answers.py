"""How a bot takes a hit, resists a hazard, and answers a full clock."""

from bosque import Dice, RuleError
from rules.espiritu.bot.plans import Plan
from rules.espiritu.bot.prowess import Scouting, chance_to_win
from rules.espiritu.bot.risks import shortfall_before_the_dice
from rules.espiritu.character.boxes import (
    Way,
    box_for,
    choices_of_consequences,
    relief,
    usual_name,
    way_with,
)
from rules.espiritu.character.sides import are_at_odds
from rules.espiritu.model.aspects import TAG_BONUS, free_tags, paid_tags
from rules.espiritu.model.ground import Clock, Threat
from rules.espiritu.model.state import Fighter, Hit, State
from rules.espiritu.moves.ground.clocks import SetOffClock
from rules.espiritu.moves.ground.resist import Resist
from rules.espiritu.moves.harm.absorb import Absorb
from rules.espiritu.moves.harm.concede import Concede
from rules.espiritu.moves.harm.tag_in_defence import TagInDefence, can_still_tag
from rules.espiritu.rolling.fate_points import can_pay
from rules.espiritu.scene import engine
from rules.espiritu.scene.clash import clash_again
from rules.espiritu.translation import N_

#: Once half of a side is down, these odds against it break the GM's fighters, and the players'.
ROUT, LAST_STAND = 3, 5
#: In the shifts that consequences absorb: what a fall counts for, and what is worth a fate point.
FALLING, WORTH_SPARING = 12, 2
#: Free tags go into resisting while the chance of failing is above this.
SAFE_ENOUGH = 0.25
ABSORB, CONCEDE = Absorb(), Concede(accepted=True)


def _has_lost(state: State, fighter: Fighter, scouting: Scouting) -> bool:
    band = [f.out for f in state.fighters.values() if f.side == fighter.side and not f.reserve]
    if 2 * sum(band) < len(band):
        return False
    friends = others = 0.0
    for each in state.standing:
        strength = scouting.prowess[each.id].worth * scouting.to_take_out(state, each)
        if each.side == fighter.side:
            friends += strength
        elif are_at_odds(each.side, fighter.side):
            others += strength
    return others >= friends * (LAST_STAND if fighter.is_a_players else ROUT)


def _lightest_way(target: Fighter, hit: Hit) -> Way | None:
    sets = sorted(filter(None, choices_of_consequences(target, hit.track)), key=relief)
    ways = (way_with(target, hit.track, hit.shifts, chosen) for chosen in sets)
    return next((way for way in ways if not way.out), None)


def answer(state: State, hit: Hit, scouting: Scouting) -> Plan:
    """Concede a lost fight. Otherwise take stress, or the lightest consequences that will do."""
    target = state.fighter(hit.target)
    if not hit.concession_refused and _has_lost(state, target, scouting):
        return Plan(CONCEDE, N_("Half of the side is down, and the fight is lost."))
    if box_for(target, hit.track, hit.shifts):
        return Plan(ABSORB, N_("A box is free, so no consequence is needed."))
    if way := _lightest_way(target, hit):
        names = {slot: usual_name(slot, hit.track) for slot in way.consequences}
        return Plan(
            Absorb(consequences=names),
            N_("This is the least that keeps {name} in the fight."),
            target.name,
        )
    return Plan(ABSORB, N_("Nothing can absorb this hit."))


def _price(target: Fighter, hit: Hit, shifts: int) -> int:
    """0 for stress alone, then by the consequences that it takes, and most for falling."""
    if shifts <= 0 or box_for(target, hit.track, shifts):
        return 0
    way = _lightest_way(target, hit.but(shifts=shifts))
    return relief(way.consequences) if way else FALLING


def tag_in_defence(state: State, hit: Hit) -> Plan | None:
    """Never for stress alone. A point is spent only to spare more than a mild consequence."""
    target, attacker = state.fighter(hit.target), state.fighters.get(hit.attacker or "")
    if attacker is None or not can_still_tag(hit):
        return None
    at_hand = (None, attacker.id, target.id, target.zone)
    free = [key for key, about in free_tags(state, target.side) if about in at_hand]
    paid = [key for key in paid_tags(target, attacker) if key not in (*free, *hit.tagged)]
    affordable = sum(can_pay(state, target, n) for n in range(1, min(len(paid), 2) + 1))
    now = _price(target, hit, hit.shifts)
    with_tags = clash_again(hit, better_defence=TAG_BONUS * affordable)
    spared = now - _price(target, hit, with_tags.shifts)
    tags = free if now > 0 else []
    if spared >= WORTH_SPARING:
        tags = [*tags, *paid]
    aspect = next((key for key in tags if key not in hit.tagged), None)
    return (
        Plan(
            TagInDefence(aspect=aspect),
            N_("This tag spares {name} the worst of the hit."),
            target.name,
        )
        if aspect
        else None
    )


def resist(state: State, threat: Threat) -> Plan:
    victim, short = state.fighter(threat.target), shortfall_before_the_dice(state, threat)
    at_hand, tags = (None, victim.id, victim.zone, threat.attacker), list[str]()
    for key, about in free_tags(state, victim.side):
        if about in at_hand and chance_to_win(short - TAG_BONUS * len(tags), False) > SAFE_ENOUGH:
            tags.append(key)
    reason = N_("There is nothing for {name} to do but resist.")
    if tags:
        reason = N_("A free tag will help {name} to resist.")
    return Plan(Resist(fighter=victim.id, tags=tuple(tags)), reason, victim.name)


def set_off(state: State, clock: Clock) -> Plan:
    """What it holds is turned down if the rules now refuse it, or if it would never stop."""
    move = SetOffClock(clock=clock.id)
    try:
        after = engine.apply(state, move, Dice()).state
    except RuleError:
        after = state
    if any(each.id == clock.id and each.is_due for each in after.clocks):
        reason = N_("What “{name}” holds can no longer be played.")
        return Plan(move.but(accepted=False), reason, clock.name)
    return Plan(move, N_("“{name}” is full, so what it holds comes to pass."), clock.name)
