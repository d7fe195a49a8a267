"""BH-33 to BH-40 and BH-44: blows, and every way of living through one."""

from collections.abc import Iterator

from bosque import RuleError
from rules.blood_honor import actions
from rules.blood_honor.actions import Answer
from rules.blood_honor.clan import honour
from rules.blood_honor.model.sheet import HELPLESS, MOST_LISTED, Character, Injury
from rules.blood_honor.model.state import Blow, Entrant, State, is_troop
from rules.blood_honor.moves import spending, staking
from rules.blood_honor.play import Play
from rules.blood_honor.translation import _


def take_stance(play: Play, action: actions.Stance) -> None:
    """BH-39."""
    character = play.living(action.who)
    if action.on_guard is not None:
        character = character.but(on_guard=action.on_guard)
        play.note("on_guard" if action.on_guard else "off_guard", action.who)
    if action.surprised and character.on_guard:
        raise RuleError(_("{name} is on guard, and can’t be surprised.", name=character.name))
    if action.surprised:
        play.note("surprised", action.who)
    surprised = character.surprised if action.surprised is None else action.surprised
    play.put(character.but(surprised=surprised and not character.on_guard))


def _strike(play: Play, by: str | None, target: str, weapon: str) -> None:
    play.note("hit", target, what=weapon)
    if is_troop(target):  # G-22
        _lose_troop(play, play.state.leader(target))
    elif not play.state.character(target).dead:
        blow = Blow(by=by, target=target, weapon=weapon, rank=1 if weapon == "other" else None)
        play.change(blows=(*play.state.blows, blow))


def decide(play: Play, action: actions.Decide) -> None:
    """BH-38, BH-41: whoever has Privilege may have either fighter hit, or both, or neither."""
    risk = play.risk("outcome")
    for target in dict.fromkeys(action.struck):
        risk.entrant(target)
        by = risk.opponents(target)[0]
        _strike(play, by, target, risk.entrant(by).weapon)
    if not action.struck:
        play.note("missed")
    if risk.kind == "duel":
        play.change(risk=risk.but(stage="naming"))
    else:
        spending.begin(play)


def hit(play: Play, action: actions.Hit) -> None:
    play.living(action.target)
    if action.by:
        staking.check_may_bear(play.state.character(action.by), action.weapon)
    _strike(play, action.by, action.target, action.weapon)


def _may_raise(state: State, who: str | None) -> Entrant | None:
    """BH-36: with a wager in hand, and no more times than their Prowess."""
    risk = state.risk
    if not (risk and who and who in risk.ids) or spending.buy_attacks(state, risk):
        return None
    entrant = risk.entrant(who)
    return (
        entrant if entrant.kept and entrant.raised < state.leader(who).virtue("prowess") else None
    )


def raiser(state: State) -> Entrant | None:
    """Who can raise an injury now: as the blow lands, or later in their own turn."""
    if state.blows:
        blow = state.blows[0]
        can_rise = blow.weapon == "other" and (blow.rank or HELPLESS) < HELPLESS
        return _may_raise(state, blow.by) if can_rise else None
    entrant = _may_raise(state, state.risk.turn if state.risk else None)
    if not (entrant and entrant.wound):
        return None
    victim, place = entrant.wound
    wounds = state.character(victim).injuries[place : place + 1]
    return entrant if wounds and wounds[0].rank < HELPLESS else None


def raise_injury(play: Play, action: actions.RaiseInjury) -> None:
    """G-13."""
    state, entrant = play.state, raiser(play.state)
    if entrant is None:
        raise RuleError(
            _(
                "Wagers raise only an injury from another weapon, up to rank 5, and no more times"
                " than the attacker’s Prowess."
            )
        )
    entrant = entrant.but(raised=entrant.raised + 1)
    if state.blows:
        blow = state.blows[0].but(rank=(state.blows[0].rank or 0) + 1)
        play.change(blows=(blow, *state.blows[1:]))
        play.put_entrant(entrant.but(kept=entrant.kept - 1))
        play.note("raised", entrant.who, now=blow.rank)
        spending.recount(play)
    elif entrant.wound:
        victim, place = state.character(entrant.wound[0]), entrant.wound[1]
        injuries = list(victim.injuries)
        injuries[place] = Injury(rank=injuries[place].rank + 1)
        play.put(victim.but(injuries=tuple(injuries)))
        play.note("raised", entrant.who, now=injuries[place].rank)
        spending.end_turn(play, entrant, 1)


def answers(state: State) -> Iterator[Answer]:
    """What the rules allow against the first blow. Nothing stops a bullet (BH-37, G-14)."""
    blow = state.blows[0]
    target = state.character(blow.target)
    in_duel = bool(state.risk and state.risk.kind == "duel" and blow.target in state.risk.ids)
    if blow.weapon != "firearm":
        for other in state.characters.values():
            covers = other.id == target.id or (
                other.troop == "guards" and other.guarding == target.id
            )
            if other.troop_rank and covers and not in_duel:
                yield Answer(choice="troops", by=other.id)
        if blow.rank is None and state.can_pay(target):
            yield Answer(choice="honour")
        for other in state.characters.values():
            is_free = other.standing and other.id not in (target.id, blow.by)
            if blow.rank and other.giri == "yojimbo" and is_free and other.same_side(target):
                yield Answer(choice="yojimbo", by=other.id)
    yield Answer(choice="take")


def answer(play: Play, action: Answer) -> None:
    state = play.state
    if not state.blows:
        raise RuleError(_("No blow is waiting for an answer."))
    blow, rest = state.blows[0], state.blows[1:]
    play.change(blows=rest)
    if action.choice == "spare":
        play.note("spared", blow.target, ruling=True)
        return
    allowed = (a for a in answers(state) if a.choice == action.choice and action.by in (None, a.by))
    chosen = next(allowed, None)
    if chosen is None:
        raise RuleError(_why_not(blow, action.choice))
    if chosen.choice == "honour":  # BH-35. The injury can still go to a Yojimbo (G-14).
        honour.pay(play, blow.target, "life")
        play.change(blows=(blow.but(rank=HELPLESS), *rest))
        if len(list(answers(play.state))) == 1:
            answer(play, Answer(choice="take"))
    elif chosen.choice == "troops" and chosen.by:
        _lose_troop(play, state.character(chosen.by))
    elif chosen.by and blow.rank:
        play.note("shielded", chosen.by, blow.target)
        _injure(play, chosen.by, blow.rank - state.character(chosen.by).giri_rank, blow)
    elif blow.rank:
        _injure(play, blow.target, blow.rank, blow)
    else:
        _kill(play, blow.target)


def _why_not(blow: Blow, choice: str) -> str:
    if blow.weapon == "firearm":
        return _("Nothing stops a bullet.")
    if choice == "troops":
        return _("No troops can take this blow. They never enter a duel.")
    if choice == "yojimbo":
        return _("That takes a Yojimbo of the same clan and, against a katana, Honour first.")
    if blow.rank:
        return _("Honour only turns a katana’s death into an injury.")
    return _("There is not enough Honour in the pool.")


def _lose_troop(play: Play, leader: Character) -> None:
    leader = leader.but(troops_lost=min(leader.troops_lost + 1, leader.giri_rank))
    play.put(leader)
    play.note("troop_fell", leader.id, now=leader.troop_rank)


def _injure(play: Play, who: str, rank: int, blow: Blow) -> None:
    if rank <= 0:
        play.note("unhurt", who)
        return
    character, risk = play.state.character(who), play.state.risk
    if len(character.injuries) >= MOST_LISTED:
        raise RuleError(_("The sheet of {name} has no room for an injury.", name=character.name))
    play.put(character.but(injuries=(*character.injuries, Injury(rank=rank))))
    play.note("helpless" if rank == HELPLESS else "injured", who, now=rank)
    if risk and blow.by in risk.ids and blow.by and blow.weapon == "other":
        play.put_entrant(risk.entrant(blow.by).but(wound=(who, len(character.injuries))))


def _kill(play: Play, who: str) -> None:
    play.put(play.state.character(who).but(dead=True))
    play.change(blows=tuple(blow for blow in play.state.blows if blow.target != who))
    play.note("died", who)


def finish(play: Play, action: actions.Finish) -> None:
    """BH-33."""
    target = play.living(action.target)
    if not target.helpless:
        raise RuleError(_("{name} is not helpless.", name=target.name))
    play.note("finished", action.target)
    _kill(play, action.target)


def kill_yowamushi(play: Play, action: actions.KillYowamushi) -> None:
    """BH-40."""
    character = play.state.character(action.who)
    if why := staking.why_not_in(play.state, "duel", action.who):
        raise RuleError(why)
    if not character.virtue("prowess"):
        raise RuleError(_("Prowess is the Weakness of {name}.", name=character.name))
    killed = min(action.count, character.virtue("prowess"))
    play.note("yowamushi", action.who, value=killed, now=action.count - killed)


def guard(play: Play, action: actions.Guard) -> None:
    """BH-44."""
    yojimbo = play.living(action.who)
    if yojimbo.troop != "guards":
        raise RuleError(_("Only a Yojimbo has guards."))
    if action.protect and not play.living(action.protect).same_side(yojimbo):
        raise RuleError(_("Guards cover only those who serve their Daimyo."))
    play.put(yojimbo.but(guarding=action.protect or ""))
    play.note("guarding", action.who, action.protect or action.who)
