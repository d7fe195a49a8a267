"""BH-9: spending the wagers that were kept, in turn."""

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.clan import glory, honour
from rules.blood_honor.model.state import Entrant, Risk, State, is_troop
from rules.blood_honor.play import Play
from rules.blood_honor.translation import _, ngettext

WAGERS_A_POINT = 2


def holders(risk: Risk) -> tuple[str, ...]:
    """Those who have wagers left, best roll first."""
    return tuple(who for who in risk.order if risk.entrant(who).kept)


def begin(play: Play) -> None:
    risk = play.risk()
    play.change(risk=risk.but(stage="opening") if len(holders(risk)) > 1 else _going_on(risk, ()))


def _going_on(risk: Risk, turns: tuple[str, ...]) -> Risk:
    """When a round's turns run out, the next starts from the victor."""
    turns = tuple(who for who in turns if risk.entrant(who).kept) or holders(risk)
    return risk.but(stage="spending" if turns else "done", turns=turns)


def recount(play: Play) -> None:
    """Keep the turns right after wagers came or went out of turn."""
    risk = play.risk()
    if risk.stage in ("opening", "done") and not buy_attacks(play.state, risk):
        begin(play)
    elif risk.stage == "spending":
        play.change(risk=_going_on(risk, risk.turns))


def buy_attacks(state: State, risk: Risk) -> bool:
    """A mass murder's opening wagers buy attacks while it lasts."""
    return risk.kind == "mass_murder" and state.mass_murder is not None


def pick_first(play: Play, action: actions.PickFirst) -> None:
    play.check_no_blow()
    risk = play.risk("opening")
    if not risk.entrant(action.who).kept:
        raise RuleError(
            _("{name} has no wagers to spend.", name=play.state.leader(action.who).name)
        )
    rest = (who for who in risk.order if who != action.who)
    play.change(risk=_going_on(risk, (action.who, *rest)))


def spender(play: Play) -> Entrant:
    play.check_no_blow()
    risk = play.risk("spending")
    return risk.entrant(risk.turns[0])


def end_turn(play: Play, entrant: Entrant, spent: int) -> None:
    risk = play.risk().with_entrant(entrant.but(kept=entrant.kept - spent))
    play.change(risk=_going_on(risk, risk.turns[1:]))


def add_fact(play: Play, action: actions.AddFact) -> None:
    entrant = spender(play)
    play.note("fact", entrant.who, text=action.text)
    play.establish(action.text, entrant.who)
    end_turn(play, entrant, 1)


def _too_dear(cost: int) -> RuleError:
    return RuleError(
        ngettext("That much Glory takes {n} wager.", "That much Glory takes {n} wagers.", cost)
    )


def take_glory(play: Play, action: actions.TakeGlory) -> None:
    """BH-20. The dead may do so too."""
    cost, risk = action.points * WAGERS_A_POINT, play.risk()
    if risk.stage == "done" and risk.entrants[0].banked:
        _take_back(play, risk.entrants[0], cost)
        glory.gain(play, risk.ids[0], action.reputation, action.points, action.replace)
        return
    entrant = spender(play)
    if is_troop(entrant.who):
        raise RuleError(_("Troops earn neither Honour nor Glory."))
    if entrant.kept < cost:
        raise _too_dear(cost)
    glory.gain(play, entrant.who, action.reputation, action.points, action.replace)
    end_turn(play, entrant, cost)


def _take_back(play: Play, entrant: Entrant, wagers: int) -> None:
    """G-26: a wager that becomes Glory gives up the Honour or the die that it had bought."""
    state = play.state
    if entrant.banked < wagers:
        raise _too_dear(wagers)
    play.put_entrant(entrant.but(banked=entrant.banked - wagers))
    if play.risk().kind == "seppuku":
        if not state.can_pay(state.character(entrant.who), wagers):
            raise RuleError(_("There is not enough Honour in the pool."))
        honour.shift(play, entrant.who, -wagers, "glory")
    elif not (state.study and state.study.by == entrant.who and state.study.dice >= wagers):
        raise RuleError(_("The Hatamoto’s study doesn’t have that many dice left."))
    else:
        play.change(study=state.study.but(dice=state.study.dice - wagers))
        play.note("studied", entrant.who, value=state.study.dice - wagers)


def pass_turn(play: Play, action: actions.Pass) -> None:
    """G-5."""
    entrant = spender(play)
    if entrant.passed:
        raise RuleError(
            _("{name} has already passed once.", name=play.state.leader(entrant.who).name)
        )
    play.note("passed", entrant.who)
    end_turn(play, entrant.but(passed=True), 0)


def narrate(play: Play, action: actions.Narrate) -> None:
    play.note("narrated", action.who, text=action.text)


def set_wagers(play: Play, action: actions.SetWagers) -> None:
    risk = play.risk("outcome", "draw", "naming", "opening", "spending", "done")
    if buy_attacks(play.state, risk):
        raise RuleError(_("These wagers are already in the attack queue."))
    risk = risk.with_entrant(risk.entrant(action.who).but(kept=action.kept))
    play.change(risk=risk.but(order=tuple(dict.fromkeys((*risk.order, action.who)))))
    play.note("keeps", action.who, value=action.kept, ruling=True)
    recount(play)
