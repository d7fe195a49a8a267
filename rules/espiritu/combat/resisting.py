"""What comes of resisting a hazard, a fall or a spell with an area: G-5, G-7 and G-8."""

from rules.espiritu.combat.defence import best_blocker, margin_over
from rules.espiritu.combat.hits import land_hit
from rules.espiritu.ground.falls import enter
from rules.espiritu.model.ground import Threat
from rules.espiritu.model.groups import carriers
from rules.espiritu.model.play import Play
from rules.espiritu.model.state import Hit, State
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt, Purpose


def attempt_to_resist(state: State, threat: Threat) -> Attempt:
    """It is a defence, so total defence counts. Only a spell takes anyone by surprise."""
    victim = state.fighter(threat.target)
    purpose: Purpose = "fall" if threat.cause == "fall" else "other"
    attempt = Attempt(victim, threat.defence, purpose, against=threat.cause)
    terms = rolls.readiness(state, attempt) if threat.cause == "spell" else rolls.stance(victim)
    return attempt._replace(circumstances=terms)


def total_before_the_dice(state: State, threat: Threat) -> int:
    return rolls.plain_total(state, attempt_to_resist(state, threat))


def shortfall(state: State, threat: Threat, total: int) -> int:
    """EB-23: a block counts against a spell, as against any attack."""
    guard = best_blocker(state, state.fighter(threat.target)) if threat.cause == "spell" else None
    return max(0, margin_over(threat.strength, total, guard[1] if guard else None))


def without_the_threat(state: State, threat: Threat) -> State:
    place = state.threats.index(threat)
    return state.but(threats=(*state.threats[:place], *state.threats[place + 1 :]))


def settle(play: Play, threat: Threat, total: int) -> None:
    shifts, victim = shortfall(play.state, threat, total), play.state.fighter(threat.target)
    play.state = without_the_threat(play.state, threat)
    is_a_current = play.state.map.has(threat.carries_to)
    if not shifts or (is_a_current and victim.id in carriers(play.state)):
        play.say("unharmed", victim)
    elif threat.carries_to and is_a_current:
        carried = enter(play, victim, [threat.carries_to], threat.attacker)
        play.say("carried_off", carried, zone=play.state.zone_of(carried))
    else:
        play.say("harmed", victim, value=shifts)
        attacker = threat.attacker if threat.attacker in play.state.fighters else None
        land_hit(play, Hit(target=victim.id, shifts=shifts, track=threat.track, attacker=attacker))
