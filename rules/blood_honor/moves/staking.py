"""A risk before its reveal: who is in it, their pools, their wagers and their secret rolls."""

from bosque import RuleError
from rules.blood_honor import actions, spelling
from rules.blood_honor.clan import honour
from rules.blood_honor.model.sheet import Character
from rules.blood_honor.model.state import (
    MOST_ROLLERS,
    Entrant,
    MassMurder,
    Risk,
    Sources,
    State,
    is_troop,
)
from rules.blood_honor.play import Play
from rules.blood_honor.risk import pools, real_dice
from rules.blood_honor.translation import _, ngettext

#: The fewest and the most rollers.
HEADCOUNTS = {
    "simple": (1, 1),
    "seppuku": (1, 1),
    "study": (1, 1),
    "contested": (2, MOST_ROLLERS),
    "cooperative": (2, MOST_ROLLERS),
    "strike": (2, 2),
    "duel": (2, 2),
    "mass_murder": (3, MOST_ROLLERS),
}


def why_not_in(state: State, kind: str, who: str) -> str | None:
    """Why this character or troop can't take part in such a risk."""
    character = state.leader(who)
    if is_troop(who):
        if kind != "mass_murder":
            return _("Troops roll only in a mass murder.")
        return None if state.stands(who) else _("{name} has no troops left.", name=character.name)
    if character.dead:
        return _("{name} is dead.", name=character.name)
    if character.helpless and kind != "seppuku":
        return _("{name} is helpless.", name=character.name)
    if kind == "study" and character.giri != "hatamoto":
        return _("Only a Hatamoto can study the ground.")
    if kind in ("duel", "seppuku") and not character.samurai:
        return _("{name} is not a samurai.", name=character.name)
    return None


def entrant_for(state: State, kind: str, who: str, virtue: str | None = None) -> Entrant:
    if why := why_not_in(state, kind, who):
        raise RuleError(why)
    return blank_entrant(state, kind, who, virtue)


def blank_entrant(state: State, kind: str, who: str, virtue: str | None = None) -> Entrant:
    ticked = ("giri",) if kind in ("seppuku", "study") else ()
    sources = Sources(virtue=pools.fixed_virtue(kind) or virtue, ticked=ticked)
    weapon = "other" if is_troop(who) else "katana" if state.leader(who).samurai else "firearm"
    return Entrant(who=who, sources=sources, weapon=weapon)


def _make_way_for(play: Play, action: actions.Declare) -> Risk | None:
    """BH-43: gives the strike that grows into this mass murder, which keeps its number."""
    before = play.state.risk
    strike = before if before and (before.kind, action.kind) == ("strike", "mass_murder") else None
    if action.kind == "mass_murder" and before and set(before.ids) & set(action.who):
        play.check_peace()
        if strike:
            play.clear_risk()  # BH-38: nobody joins the first exchange.
            return strike
    aside = play.state.aside
    play.make_way(action.risk)
    return strike if play.state.aside == aside else None


def declare(play: Play, action: actions.Declare) -> None:
    if action.kind not in HEADCOUNTS:
        raise RuleError(_("An attack comes from a mass murder’s queue. Declare a strike."))
    strike = _make_way_for(play, action)
    fewest, most = headcount(action.kind, strike)
    if len(set(action.who)) < len(action.who):
        raise RuleError(_("Nobody can be in a risk twice."))
    if len(action.who) < fewest:
        raise RuleError(
            ngettext(
                "This risk needs at least {n} character.",
                "This risk needs at least {n} characters.",
                fewest,
            )
        )
    if len(action.who) > most:
        raise RuleError(
            ngettext("This risk is for {n} character.", "This risk is for {n} characters.", most)
        )
    if len({play.state.leader(who).id for who in action.who}) < min(fewest, 2):
        raise RuleError(_("A troop never fights its own leader."))
    entrants = [entrant_for(play.state, action.kind, who, action.virtue) for who in action.who]
    if strike:
        entrants = [carried(play.state, strike, entrant) for entrant in entrants]
    won = strike.victor if strike else None
    play.change(
        risk=Risk(kind=action.kind, about=action.about, entrants=tuple(entrants), won_strike=won)
    )
    if action.kind == "mass_murder":
        play.change(mass_murder=MassMurder())
    play.note("declared", None, *action.who, what=action.kind, text=action.about)


def headcount(kind: str, before: Risk | None) -> tuple[int, int]:
    """BH-43: after a strike, one newcomer against its survivor is a mass murder too."""
    joins = kind == "mass_murder" and before is not None and before.kind == "strike"
    return (2, MOST_ROLLERS) if joins else HEADCOUNTS[kind]


def carried(state: State, earlier: Risk, entrant: Entrant) -> Entrant:
    """With the weapon of the earlier risk, and those of its sources that cost nothing."""
    if entrant.who not in earlier.ids:
        return entrant
    was, character = earlier.entrant(entrant.who), state.leader(entrant.who)
    lasting = pools.offers(state, entrant.who).keys() - {"honour", "ground", "prediction"}
    sources = entrant.sources.but(
        ticked=tuple(source for source in was.sources.ticked if source in lasting),
        aspect=was.sources.aspect if was.sources.aspect in character.aspects else None,
        reputation=was.sources.reputation if character.reputation(was.sources.reputation) else None,
        tags=tuple(tag for tag in was.sources.tags if tag in state.tags),
        extra=was.sources.extra,
    )
    return entrant.but(sources=sources, weapon=was.weapon)


def _unrolled(play: Play, who: str) -> Entrant:
    entrant = play.risk("staking").entrant(who)
    if entrant.rolled:
        raise RuleError(_("{name} has already rolled.", name=play.state.leader(who).name))
    return entrant


def gather(play: Play, action: actions.Gather) -> None:
    entrant = _unrolled(play, action.who)
    sources = spelling.as_known(play.state, play.risk(), action.who, action.sources)
    if sources.virtue is None:
        sources = sources.but(virtue=pools.fixed_virtue(play.risk().kind))
    entrant = entrant.but(sources=sources)
    play.put_entrant(entrant)
    pools.check(play.state, play.risk(), entrant)


def still_gathering(state: State, risk: Risk) -> tuple[str, ...]:
    """G-30: the duellists whom a player's wager waits for.

    A sealed wager closes both players' pools. The GM can change a pool at any time, so a duel
    with one of the GM's characters waits for nobody.
    """
    if risk.kind != "duel" or any(each.sealed for each in risk.entrants):
        return ()
    if not all(state.leader(who).player for who in risk.ids):
        return ()
    return tuple(each.who for each in risk.entrants if not each.gathered)


def finish_gathering(play: Play, action: actions.FinishGathering) -> None:
    risk = play.risk("staking")
    entrant = risk.entrant(action.who)
    if action.who not in still_gathering(play.state, risk):
        raise RuleError(_("No wager waits for this pool."))
    play.put_entrant(entrant.but(gathered=True))


def check_may_bear(character: Character, weapon: str) -> None:
    """BH-37."""
    if weapon != "firearm" and not character.samurai:
        raise RuleError(_("Only samurai bear arms. {name} may carry a gun.", name=character.name))


def arm(play: Play, action: actions.Arm) -> None:
    entrant = play.risk("staking", "tie", "outcome").entrant(action.who)
    check_may_bear(play.state.leader(action.who), action.weapon)
    play.put_entrant(entrant.but(weapon=action.weapon))


def first_duellist(state: State, risk: Risk) -> str:
    """BH-41, G-10: the larger pool, or the challenger."""
    return max(risk.ids, key=lambda who: pools.pool(state, risk, who))


def most_wagers(state: State, risk: Risk, who: str) -> int:
    """G-4, G-10."""
    return min(
        pools.pool(state, risk, each) for each in (risk.ids if risk.kind == "duel" else [who])
    )


def wager(play: Play, action: actions.Wager) -> None:
    risk, state = play.risk("staking"), play.state
    risk.entrant(action.who)
    if risk.kind == "duel" and action.who != (first := first_duellist(state, risk)):
        raise RuleError(
            _("{name} is the first duellist, and sets the wagers.", name=state.leader(first).name)
        )
    if action.wagers > (most := most_wagers(state, risk, action.who)):
        raise RuleError(_("The wagers can be from 0 to {n}.", n=most))
    for who in risk.ids if risk.kind == "duel" else [action.who]:
        play.put_entrant(_unrolled(play, who).but(sealed=True, wagers=action.wagers))


def aim(play: Play, action: actions.Aim) -> None:
    risk = play.risk("staking")
    if risk.kind != "mass_murder":
        raise RuleError(_("Targets are picked only in a mass murder."))
    if action.target not in possible_targets(play.state, risk, action.who):
        raise RuleError(_("The target must be another fighter who still stands."))
    play.put_entrant(risk.entrant(action.who).but(aimed=True, target=action.target))


def possible_targets(state: State, risk: Risk, who: str) -> list[str]:
    return [other for other in risk.ids if state.leader(other).id != state.leader(who).id]


def reopened(before: State, now: State) -> State:
    """G-4: a wager is made knowing the pool, so it is made again if the pool changes."""
    old, risk = before.risk, now.risk
    if not (old and risk and old.stage == risk.stage == "staking" and old.ids == risk.ids):
        return now
    if before.risk_number != now.risk_number:
        return now
    changed = changed_pools(before, old, now, risk)
    if changed and is_locked(risk):
        raise RuleError(_("A duellist has already rolled, so neither pool can change."))
    return now.but(risk=unsealed(risk, changed))


def changed_pools(before: State, old: Risk, now: State, risk: Risk) -> set[str]:
    return {who for who in risk.ids if pools.pool(before, old, who) != pools.pool(now, risk, who)}


def is_locked(risk: Risk) -> bool:
    """BH-41: once a duellist has rolled, the shared wager can't be made again."""
    return risk.kind == "duel" and any(entrant.rolled for entrant in risk.entrants)


def unsealed(risk: Risk, changed: set[str]) -> Risk:
    for entrant in risk.entrants:
        if not entrant.rolled and (entrant.who in changed or (changed and risk.kind == "duel")):
            risk = risk.with_entrant(entrant.but(gathered=False, sealed=False, wagers=None))
    return risk


def has_work(state: State, risk: Risk) -> bool:
    """Whether calling the risk off would lose a tick, a wager, a target or a roll."""
    return risk.kind == "attack" or any(
        entrant.sealed
        or entrant.aimed
        or entrant.sources
        != blank_entrant(state, risk.kind, entrant.who, entrant.sources.virtue).sources
        for entrant in risk.entrants
    )


def is_ready(state: State, risk: Risk, entrant: Entrant) -> bool:
    """Whoever can wager nothing isn't asked."""
    return entrant.sealed or not most_wagers(state, risk, entrant.who)


def lacks_virtue(state: State, risk: Risk, entrant: Entrant) -> bool:
    """So that haste doesn't reveal a pool that nobody has built."""
    if entrant.sources.virtue or pools.is_surprised(state, risk, entrant.who):
        return False
    return not (entrant.rolled or pools.pool(state, risk, entrant.who))


def dice_to_roll(state: State, risk: Risk, entrant: Entrant) -> int:
    """BH-5: wagered dice are set aside."""
    return pools.pool(state, risk, entrant.who) - (entrant.wagers or 0)


def roll(play: Play, who: str) -> None:
    entrant, risk, state = _unrolled(play, who), play.risk(), play.state
    # A mass murder's queue drops the fallen itself, and lets them finish their wave (G-11).
    if not state.mass_murder and (why := why_not_in(state, risk.kind, who)):
        raise RuleError(why)
    if not is_ready(state, risk, entrant):
        raise RuleError(_("{name} has not wagered yet.", name=state.leader(who).name))
    terms, count = pools.terms(state, risk, entrant), dice_to_roll(state, risk, entrant)
    if not pools.is_surprised(state, risk, who):
        pools.check(state, risk, entrant)
        _pay_for_sources(play, entrant)
    thrown = play.throw(count)
    entrant = entrant.but(sealed=True, wagers=entrant.wagers or 0, rolled=True, terms=terms)
    play.put_entrant(entrant.but(faces=thrown.faces, typed_total=real_dice.bare_total(thrown)))


def _pay_for_sources(play: Play, entrant: Entrant) -> None:
    who, sources = entrant.who, entrant.sources
    if "honour" in sources.ticked:
        honour.pay(play, who, "dice")
    if sources.daimyo_tag:  # BH-14
        honour.pay(play, who, "daimyo-tag")
        honour.shift(play, sources.daimyo_tag, 1, "daimyo-tag")
    for injured, ranks in sources.injuries.items():  # BH-13, G-8
        risk, victim = play.risk(), play.state.character(injured)
        if ranks and not any(victim.same_side(play.state.character(w)) for w in risk.pitied):
            play.change(risk=risk.but(pitied=(*risk.pitied, injured)))
            honour.shift(play, injured, 1, "injury")
    if study := play.state.study:
        unused = tuple(w for w in study.unused if w != who or "ground" not in sources.ticked)
        play.change(study=study.but(dice=study.dice - sources.shared, unused=unused))


def roll_secretly(play: Play, action: actions.RollSecretly) -> None:
    roll(play, action.who)


def has_luck(state: State, entrant: Entrant) -> bool:
    if is_troop(entrant.who) or entrant.rerolled:
        return False
    return state.character(entrant.who).uses_left("luck") > 0


def reroll(play: Play, action: actions.Reroll) -> None:
    """BH-32, G-20: all the ones, once a risk, before the reveal."""
    entrant = play.risk("staking").entrant(action.who)
    if not has_luck(play.state, entrant):
        raise RuleError(_("Only a Lucky samurai with a use left rerolls, and once a risk."))
    if entrant.typed_total:
        raise RuleError(
            _("Luck rerolls the ones, and only the total was typed. Undo, and type the faces.")
        )
    if 1 not in entrant.faces:
        raise RuleError(_("There are no ones to roll again."))
    play.use_up(action.who, "luck")
    again = iter(play.roll(entrant.faces.count(1)))
    faces = tuple(next(again) if face == 1 else face for face in entrant.faces)
    play.put_entrant(entrant.but(faces=faces, rerolled=True))
    play.note("lucky", action.who)
