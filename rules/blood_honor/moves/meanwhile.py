"""G-28 and G-29: what happens elsewhere, as it reaches the risks that lie aside."""

from rules.blood_honor.model.state import RISK_DRAFTS, Risk, State
from rules.blood_honor.moves import staking
from rules.blood_honor.play import Play
from rules.blood_honor.risk import pools, threads


def _shared(state: State) -> tuple[object, ...]:
    """All that a risk draws on outside itself."""
    return (
        state.characters,
        state.houses,
        state.honour,
        state.study,
        state.tags,
        state.clan,
        state.gear_dice,
    )


def catch_up(play: Play, before: State) -> None:
    """It refuses nothing: one risk never holds up another."""
    waiting = [each.number for each in play.state.aside]
    if not waiting or _shared(before) == _shared(play.state):
        return
    for number in waiting:
        was, play.state = threads.turned_to(before, number), threads.turned_to(play.state, number)
        blows = (blow for blow in was.blows if not play.state.character(blow.target).dead)
        play.change(blows=tuple(blows))
        if was.risk and was.risk.stage == "staking":
            _drop_the_fallen(play, was)
            if play.state.risk:
                _restake(play, was, was.risk)
        elif was.risk:
            _forget_moved_wounds(play, was)


def _drop_the_fallen(play: Play, was: State) -> None:
    state, risk = play.state, play.risk()
    fight = state.mass_murder
    kind = "mass_murder" if fight else risk.kind
    # G-11: whoever had fallen before, in the same wave, still fights.
    fallen = [
        who
        for who in risk.ids
        if staking.why_not_in(state, kind, who) and not staking.why_not_in(was, kind, who)
    ]
    if not fallen:
        return
    for who in fallen:
        play.note("drops_out", who)
    left = tuple(each for each in risk.entrants if each.who not in fallen)
    if len({state.leader(each.who).id for each in left}) > 1:
        play.change(risk=risk.but(entrants=left))
    else:
        play.note("called_off", what=risk.kind)
        # Not `close_risk`: a player's move may be the cause, and mustn't publish the GM's drafts.
        play.change(risk=None, drafts=state.drafts.without(*RISK_DRAFTS))
        play.change(mass_murder=fight if fight and fight.opening else None)


def _restake(play: Play, was: State, old: Risk) -> None:
    for entrant in play.risk().entrants:
        if not entrant.rolled:
            held = pools.still_held(play.state, play.risk(), entrant)
            play.put_entrant(entrant.but(sources=held))
    risk = play.risk()
    if staking.is_locked(risk):
        return
    again = staking.unsealed(risk, staking.changed_pools(was, old, play.state, risk))
    play.change(risk=again)
    for entrant in risk.entrants:
        if entrant.sealed and not again.entrant(entrant.who).sealed:
            play.note("wager_again", entrant.who)


def _forget_moved_wounds(play: Play, was: State) -> None:
    """A wound is known by its place on the sheet, and one that heals moves the others up."""
    for entrant in play.risk().entrants:
        if entrant.wound:
            then, now = (each.character(entrant.wound[0]).injuries for each in (was, play.state))
            if len(now) < len(then):
                play.put_entrant(entrant.but(wound=None))
