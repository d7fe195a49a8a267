"""Whom the risk in hand waits for. It goes by nothing secret, so all may be told."""

from rules.blood_honor.model.state import Risk, State
from rules.blood_honor.moves import blows, duel, mass_murder, staking


def awaited(state: State) -> tuple[str, ...]:
    """Their ids. With none, it waits for the GM."""
    risk = state.risk
    if state.blows:
        return _at_a_blow(state)
    if risk is None or risk.stage == "done":
        return tuple(attack.who for attack in mass_murder.upcoming(state)[:1])
    return _at_the_stakes(state, risk) if risk.stage == "staking" else _after_reveal(state, risk)


def _at_a_blow(state: State) -> tuple[str, ...]:
    """What a stranger could do about it would tell of their sheet."""
    raiser = blows.raiser(state)
    others = (raiser.who if raiser else None, *(each.by for each in blows.answers(state)))
    players = (who for who in others if who and state.leader(who).player)
    return tuple(dict.fromkeys((state.blows[0].target, *players)))


def _at_the_stakes(state: State, risk: Risk) -> tuple[str, ...]:
    if gathering := staking.still_gathering(state, risk):
        return gathering
    wagering = (staking.first_duellist(state, risk),) if risk.kind == "duel" else risk.ids
    return tuple(
        each.who
        for each in risk.entrants
        if (each.who in wagering and not staking.is_ready(state, risk, each))
        or (staking.lacks_virtue(state, risk, each) and not each.sealed)
        or (risk.kind == "mass_murder" and not each.aimed)
    )


def _after_reveal(state: State, risk: Risk) -> tuple[str, ...]:
    match risk.stage:
        case "spending":
            return risk.turns[:1]
        case "opening":
            return risk.order[:1]
        case "outcome" if risk.victor:
            return (risk.victor,)
        case "draw" if risk.victor:
            return risk.opponents(risk.victor)
        case "naming":
            victor = (risk.victor,) if risk.victor else ()
            return duel.still_to_claim(state, risk) or victor
    return ()
