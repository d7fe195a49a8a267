"""BH-2 to BH-10: the reveal, who has Privilege, and the wagers that each one keeps."""

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.clan import honour
from rules.blood_honor.model.state import TARGET, Entrant, LastRisk, Risk, State, Study, is_troop
from rules.blood_honor.moves import mass_murder, spending, staking
from rules.blood_honor.play import Play
from rules.blood_honor.risk import pools, real_dice
from rules.blood_honor.translation import _

SEPPUKU_HONOUR = 4


def kept_wagers(total: int, wagers: int, *, defeated: bool = False) -> int:
    """BH-5, BH-8, G-3: none under 10, and half, rounded up, for the defeated."""
    if total < TARGET:
        return 0
    return (wagers + 1) // 2 if defeated else wagers


def quick_risk(play: Play, action: actions.QuickRisk) -> None:
    if action.wagers > action.pool:
        raise RuleError(_("The wagers can be from 0 to {n}.", n=action.pool))
    thrown = play.throw(action.pool - action.wagers)
    total = thrown.total
    kept = kept_wagers(total, action.wagers + action.free_wagers)
    play.change(last_risk=LastRisk(total=total, success=total >= TARGET, wagers=kept))
    play.note(
        "quick_risk",
        value=action.pool,
        now=action.wagers,
        faces=thrown.faces,
        typed_total=real_dice.bare_total(thrown),
        free=pools.granted(action.free_wagers),
    )
    if total >= TARGET:
        play.note("effects", value=1 + kept)
    else:
        play.note("gm_narrates")


def _standing(state: State, entrant: Entrant) -> tuple[int, int]:
    """G-2: the total, and then the Virtue."""
    return entrant.total, state.leader(entrant.who).virtue(entrant.sources.virtue)


def _ranked(state: State, risk: Risk) -> list[Entrant]:
    made_it = [entrant for entrant in risk.entrants if entrant.succeeded]
    return sorted(made_it, key=lambda entrant: _standing(state, entrant), reverse=True)


def leaders(state: State, risk: Risk) -> list[str]:
    """Those with the best roll. Between several, the GM picks."""
    ranked = _ranked(state, risk)
    return [e.who for e in ranked if _standing(state, e) == _standing(state, ranked[0])]


def has_privilege(risk: Risk, entrant: Entrant) -> bool:
    return entrant.who == risk.victor or (risk.kind == "cooperative" and entrant.succeeded)


def reveal(play: Play, action: actions.Reveal) -> None:
    risk = play.risk("staking")
    play.note("revealed", what=risk.kind)
    for entrant in risk.entrants:
        if risk.kind == "mass_murder" and not entrant.aimed:
            raise RuleError(
                _("{name} has no target yet.", name=play.state.leader(entrant.who).name)
            )
        if not entrant.rolled:
            staking.roll(play, entrant.who)
    risk = play.risk()
    for entrant in risk.entrants:
        play.note(
            "rolled",
            entrant.who,
            value=entrant.wagers,
            terms=entrant.terms,
            faces=entrant.faces,
            typed_total=entrant.typed_total,
            free=pools.free_terms(play.state, entrant),
        )
        if risk.is_opposed and not is_troop(entrant.who):  # BH-39: surprise lasts one risk.
            play.put(play.state.character(entrant.who).but(surprised=False))
    _fulfil_predictions(play)
    best = leaders(play.state, risk)
    if len(best) > 1 and risk.kind != "mass_murder":
        play.change(risk=risk.but(stage="tie"))
        play.note("tied", None, *best)
    else:
        _crown(play, next(iter(best), None))
        _follow_up(play)


def _fulfil_predictions(play: Play) -> None:
    """BH-29: a prediction is of one risk."""
    state = play.state
    for entrant in play.risk().entrants:
        foretold = any(term.kind == "prediction" for term in entrant.terms)
        if foretold and (seer := pools.seer_for(state, state.leader(entrant.who))):
            play.put(seer.but(prediction=""))


def _crown(play: Play, victor: str | None, ruling: bool = False) -> None:
    risk, state = play.risk(), play.state
    ranked = [entrant.who for entrant in _ranked(state, risk) if entrant.who != victor]
    risk = risk.but(victor=victor, order=(victor, *ranked) if victor else ())
    for entrant in risk.entrants:
        staked = (entrant.wagers or 0) + pools.free_wagers(state, entrant)
        defeated = entrant.who != victor and risk.kind != "mass_murder"  # G-11
        risk = risk.with_entrant(
            entrant.but(kept=kept_wagers(entrant.total, staked, defeated=defeated))
        )
    shown = risk.entrant(victor) if victor else max(risk.entrants, key=lambda e: e.total)
    last = LastRisk(total=shown.total, success=shown.succeeded, wagers=shown.kept)
    play.change(risk=risk, last_risk=last)
    if victor is None:
        play.note("gm_narrates")
    for who in risk.order:
        entrant = risk.entrant(who)
        kind = "privilege" if has_privilege(risk, entrant) else "keeps"
        if kind == "privilege" or entrant.kept:
            play.note(kind, who, value=entrant.kept, ruling=ruling and who == victor)


def _follow_up(play: Play) -> None:
    risk = play.risk()
    if risk.kind == "mass_murder":
        mass_murder.line_up(play)
    elif risk.is_violent:
        play.change(risk=risk.but(stage="outcome"))
    elif risk.kind == "seppuku":
        _end_seppuku(play, risk.entrants[0])
    elif risk.kind == "study":
        _end_study(play, risk.entrants[0])
    else:
        spending.begin(play)


def _close_alone(play: Play, entrant: Entrant) -> None:
    closed = entrant.but(kept=0, banked=entrant.kept)
    play.change(risk=play.risk().with_entrant(closed).but(stage="done"))


def _end_seppuku(play: Play, entrant: Entrant) -> None:
    """BH-18, G-20."""
    if entrant.succeeded:
        honour.shift(play, entrant.who, SEPPUKU_HONOUR + entrant.kept, "seppuku")
    play.put(play.state.character(entrant.who).but(dead=True))
    play.note("died", entrant.who)
    _close_alone(play, entrant)


def _end_study(play: Play, entrant: Entrant) -> None:
    """BH-29."""
    if entrant.succeeded:
        general = play.state.character(entrant.who)
        side = (
            c.id for c in play.state.characters.values() if c.same_side(general) and c != general
        )
        play.change(study=Study(by=general.id, dice=entrant.kept, unused=tuple(side)))
        play.note("studied", entrant.who, value=entrant.kept)
    _close_alone(play, entrant)


def can_be_overruled(risk: Risk) -> bool:
    """Until something has come of the victory."""
    return risk.stage in ("tie", "outcome") or (risk.stage == "opening" and not risk.is_violent)


def pick_victor(play: Play, action: actions.PickVictor) -> None:
    risk = play.risk("tie", "outcome", "opening")
    if not can_be_overruled(risk):
        raise RuleError(_("The outcome is already told. Undo it first."))
    if not risk.entrant(action.who).succeeded:
        raise RuleError(_("The victor must have made 10."))
    by_the_rules = risk.stage == "tie" and action.who in leaders(play.state, risk)
    _crown(play, action.who, ruling=not by_the_rules)
    _follow_up(play)


def end_risk(play: Play, action: actions.EndRisk) -> None:
    """Also calls off a risk at any stage."""
    risk, fight = play.risk(), play.state.mass_murder
    play.check_no_blow()
    if risk.stage not in ("opening", "spending", "done"):
        play.note("called_off", what=risk.kind)
    if fight and fight.opening and risk.kind == "mass_murder":
        fight = fight.but(opening=risk)  # With the Honour that it has already earned.
    play.close_risk()
    play.change(mass_murder=fight if fight and fight.opening else None)
