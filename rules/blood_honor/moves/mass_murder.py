"""BH-43 and G-11: the attack queue of a fight between many."""

from itertools import combinations

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.model.state import Attack, MassMurder, Risk, State
from rules.blood_honor.moves import spending, staking
from rules.blood_honor.play import Play
from rules.blood_honor.translation import _


def queue_for(opening: Risk) -> tuple[Attack, ...]:
    """All who made 10 attack by total, and then once more for each wager. Ties share a wave."""
    entrants = [opening.entrant(who) for who in opening.order]
    laps = range(max((entrant.kept for entrant in entrants), default=0) + 1)
    slots = [(lap, entrant) for lap in laps for entrant in entrants if entrant.kept >= lap]
    waves = list(dict.fromkeys((lap, entrant.total) for lap, entrant in slots))
    return tuple(
        Attack(who=e.who, wave=waves.index((lap, e.total)), extra=lap > 0) for lap, e in slots
    )


def line_up(play: Play) -> None:
    opening, fight = play.risk().but(stage="done"), play.state.mass_murder or MassMurder()
    for entrant in opening.entrants:
        play.note("aims", entrant.who, entrant.target or entrant.who)
    fight = MassMurder(round=fight.round, opening=opening, queue=queue_for(opening))
    play.change(risk=opening, mass_murder=fight)


def _stands_for(state: State, attack: Attack, who: str) -> bool:
    """Whoever falls in a wave still fights to the end of it."""
    fight = state.mass_murder
    return who in fight.upright if fight and attack.wave == fight.wave else state.stands(who)


def targets(state: State, attack: Attack) -> list[str]:
    opening = state.mass_murder.opening if state.mass_murder else None
    others = staking.possible_targets(state, opening, attack.who) if opening else []
    return [other for other in others if _stands_for(state, attack, other)]


def upcoming(state: State) -> list[Attack]:
    """The queue without the dead, the helpless and those with nobody left to attack."""
    queue = state.mass_murder.queue if state.mass_murder else ()
    return [a for a in queue if _stands_for(state, a, a.who) and targets(state, a)]


def survivors(state: State) -> list[str]:
    opening = state.mass_murder.opening if state.mass_murder else None
    return [who for who in opening.ids if state.stands(who)] if opening else []


def _are_foes(state: State, who: str, other: str) -> bool:
    """Of different sides, or of the same if one has picked the other as a target."""
    opening = state.mass_murder.opening if state.mass_murder else None
    aims = {(entrant.who, entrant.target) for entrant in opening.entrants} if opening else set()
    at_odds = (who, other) in aims or (other, who) in aims
    return at_odds or not state.leader(who).same_side(state.leader(other))


def foes(state: State, attack: Attack) -> list[str]:
    return [other for other in targets(state, attack) if _are_foes(state, attack.who, other)]


def is_decided(state: State) -> bool:
    """Whether only friends are left. They are still free to turn on each other."""
    if any(foes(state, attack) for attack in upcoming(state)):
        return False
    return not any(_are_foes(state, *pair) for pair in combinations(survivors(state), 2))


def chosen_target(state: State, attack: Attack) -> str | None:
    """Whom the attacker aims at, until they have fallen."""
    opening = state.mass_murder.opening if state.mass_murder else None
    target = opening.entrant(attack.who).target if opening else None
    return target if target in targets(state, attack) else None


def _under_way(play: Play) -> tuple[MassMurder, Risk]:
    fight = play.state.mass_murder
    if fight is None:
        raise RuleError(_("No mass murder is under way."))
    risk = play.state.risk
    play.clear_risk()
    # While the opening roll is on the table, Honour may be ticked on it.
    opening = risk if risk and risk.kind == "mass_murder" else fight.opening
    if opening is None:
        raise RuleError(_("The wagers are not revealed yet."))
    return fight.but(opening=opening), opening


def _next(state: State) -> tuple[Attack, tuple[Attack, ...]]:
    queue = upcoming(state)
    if not queue:
        raise RuleError(_("Nobody has an attack left in this round."))
    return queue[0], tuple(queue[1:])


def attack(play: Play, action: actions.NextAttack) -> None:
    fight, opening = _under_way(play)
    state = play.state
    turn, rest = _next(state)
    attacker, standing = opening.entrant(turn.who), targets(state, turn)
    target = action.target or attacker.target
    if target is None or target not in standing:
        raise RuleError(_("The target must be another fighter who still stands."))
    swapped = target != attacker.target and attacker.target in standing
    if swapped and not action.force:
        raise RuleError(_("A target can be swapped only once it has fallen."))
    if turn.wave != fight.wave:
        fight = fight.but(wave=turn.wave, upright=tuple(survivors(state)))
    kept = attacker.kept - 1 if turn.extra else attacker.kept
    opening = opening.with_entrant(attacker.but(kept=kept, target=target))
    pair = tuple(
        staking.carried(state, opening, staking.blank_entrant(state, "attack", who))
        for who in (turn.who, target)
    )
    play.change(
        risk=Risk(kind="attack", entrants=pair), mass_murder=fight.but(opening=opening, queue=rest)
    )
    play.note("attacks", turn.who, target, ruling=swapped)


def hold(play: Play, action: actions.HoldAttack) -> None:
    """Whoever holds back keeps the wager that the attack would have cost."""
    fight, _opening = _under_way(play)
    turn, rest = _next(play.state)
    play.change(mass_murder=fight.but(queue=rest))
    play.note("holds", turn.who)


def new_round(play: Play, action: actions.NewRound) -> None:
    fight, opening = _under_way(play)
    state = play.state
    if upcoming(state):
        raise RuleError(_("There are still attacks in the queue."))
    fighters = list(dict.fromkeys((*survivors(state), *action.joining)))
    if len({state.leader(who).id for who in fighters}) < 2:
        raise RuleError(_("No foes are left standing."))
    entrants = tuple(
        staking.carried(state, opening, staking.entrant_for(state, "mass_murder", who))
        for who in fighters
    )
    play.change(
        risk=Risk(kind="mass_murder", entrants=entrants),
        mass_murder=MassMurder(round=fight.round + 1),
    )
    play.note("new_round", value=fight.round + 1)


def end(play: Play, action: actions.EndMassMurder) -> None:
    """BH-20: the opening wagers that bought no attack are still there to spend."""
    _fight, opening = _under_way(play)
    play.change(mass_murder=None, risk=opening)
    play.note("fight_over")
    spending.begin(play)
    if play.risk().stage == "done":
        play.change(risk=None)
