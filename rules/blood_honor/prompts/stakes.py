"""A risk before its reveal: each roller's pool, target, wager and dice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from bosque import Option, Prompt, RuleError
from bosque.words.text import signed
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.events import Term
from rules.blood_honor.model.state import MOST_DICE, Entrant, Risk, State, is_troop
from rules.blood_honor.moves import duel, staking
from rules.blood_honor.prompts import incidents
from rules.blood_honor.prompts.options import (
    ActionBlank,
    ActionOption,
    WayOut,
    checked,
    group,
    listing,
    why_not,
)
from rules.blood_honor.prompts.sources import Gathering
from rules.blood_honor.risk import odds, pools, real_dice
from rules.blood_honor.translation import _
from rules.blood_honor.views import sentences, wording

#: Imposed by the rules, so no option shows them.
UNTICKED = ("first-strike", "won-strike", "kaishaku", "surprised", "troops")
#: Fewer dice never make 10, and more all but always do.
DICE_WITH_ODDS = range(2, 7)


@dataclass(frozen=True)
class Roller:
    """`luck` holds a secret, the dice rolled. So do `wager` and `target`, if the GM sees those."""

    who: str
    dice: int
    #: The terms that the rules impose, which no option shows.
    imposed: tuple[Term, ...]
    free_wagers: int
    #: The weapon, and then surprise and guard.
    arms: list[list[ActionOption]]
    #: A troop has none of the next four.
    virtue: list[ActionOption]
    ticks: list[ActionOption]
    injuries: list[ActionOption]
    lists: list[ActionOption]
    gm_numbers: list[ActionBlank]
    shared_dice: ActionBlank | None
    target: ActionOption | None
    #: None for the second duellist. It has a value only if it was said aloud, or is shown.
    wager: ActionBlank | None
    #: What real dice are typed for.
    roll: ActionOption
    luck: ActionOption | None

    @property
    def options(self) -> list[Option[Any]]:
        arms = [each for line in self.arms for each in line]
        sources = [*self.virtue, *self.ticks, *self.injuries, *self.lists, *self.gm_numbers]
        last = [self.shared_dice, self.target, self.wager, self.roll, self.luck]
        return [*arms, *sources, *(each for each in last if each)]


@dataclass(frozen=True)
class Stakes(Prompt[AnyAction]):
    rollers: tuple[Roller, ...] = ()
    #: Those who are still to choose a Virtue, to wager, to aim, and to roll.
    unbuilt: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    unaimed: tuple[str, ...] = ()
    unrolled: tuple[str, ...] = ()
    is_unfair: bool = False
    #: Whether the GM sees what is sealed. None where the wagers are said aloud.
    showing: ActionOption | None = None

    @property
    def settings(self) -> list[Option[Any]]:
        """All that can be set before the reveal."""
        showing = [self.showing] if self.showing else []
        return [*(option for each in self.rollers for option in each.options), *showing]

    def is_ready_once(self, sealed: Iterable[str]) -> bool:
        return not (self.unbuilt or self.unaimed) and set(sealed).issuperset(self.waiting)


def stakes(state: State, risk: Risk) -> Stakes:
    rollers = tuple(roller(state, risk, entrant) for entrant in risk.entrants)
    unbuilt = tuple(e.who for e in risk.entrants if staking.lacks_virtue(state, risk, e))
    waiting = tuple(e.who for e in risk.entrants if not staking.is_ready(state, risk, e))
    ready = [each.who for each in rollers if each.dice and each.who not in waiting]
    if risk.kind == "duel" and waiting:
        waiting = (staking.first_duellist(state, risk),)
    unaimed = tuple(e.who for e in risk.entrants if risk.kind == "mass_murder" and not e.aimed)
    names = ", ".join(wording.name(state, who) for who in unbuilt or waiting or unaimed)
    if unbuilt:
        why = _("Choose a Virtue for: {names}.", names=names)
    elif waiting:
        why = _("Tick the sources, then type the wagers of: {names}.", names=names)
    elif unaimed:
        why = _("Still without a target: {names}.", names=names)
    else:
        why = why_not(state, actions.Reveal())
    is_unfair, note = False, ""
    if risk.kind == "duel":
        said = risk.entrants[0].wagers or 0
        is_unfair = duel.is_unfair(state, risk, said)
        note = unfair_wager(state, risk, said) or fair_limit(state, risk)
    elif not risk.is_open:
        note = _odds_by_dice()
    if risk.kind == "seppuku":
        warning = wording.oath_warning(state.leader(risk.ids[0]))
    else:
        warning = no_virtue(state, risk, (each for each in risk.entrants if each.sealed))
    return Stakes(
        lore.name_in(lore.KINDS, risk.kind),
        why or _("Type any real dice, or let the program roll them."),
        moves=(call_off(state, risk),),
        confirm=Option("reveal", _("Reveal"), actions.Reveal(), closed=why),
        notes=(note,) if note else (),
        warning=warning,
        rollers=rollers,
        unbuilt=unbuilt,
        waiting=waiting,
        unaimed=unaimed,
        unrolled=tuple(who for who in ready if not risk.entrant(who).rolled),
        is_unfair=is_unfair,
        showing=None if risk.is_open else _showing(state),
    )


def call_off(state: State, risk: Risk) -> ActionOption:
    action, has_work = actions.EndRisk(), staking.has_work(state, risk)
    why = why_not(state, action)
    return WayOut("call_off", _("Call off"), action, closed=why, loses_work=has_work)


def shows_wagers(state: State, risk: Risk) -> bool:
    """Whether the GM sees them before the reveal."""
    return risk.is_open or state.gm_sees_wagers


def _showing(state: State) -> ActionOption:
    return Option(
        "show_wagers",
        _("Show me the wagers"),
        actions.SetTable(gm_sees_wagers=not state.gm_sees_wagers),
        is_chosen=state.gm_sees_wagers,
        about=_("To check and correct those sent by private message. The players are told."),
    )


def _odds_by_dice() -> str:
    """The same whatever is wagered: the odds of a masked wager would give it away."""
    chances = []
    for dice in DICE_WITH_ODDS:
        chance = wording.percent(odds.chance(dice), with_fraction=False)
        chances.append(f"{sentences.dice_words(dice)}: {chance}".replace(" ", "\xa0"))
    return _("To make 10 with {chances}", chances=" · ".join(chances))


def no_virtue(state: State, risk: Risk, entrants: Iterable[Entrant]) -> str:
    """A warning, if any of these would roll without a Virtue's dice."""
    names = [
        wording.name(state, each.who)
        for each in entrants
        if not (each.sources.virtue or pools.is_surprised(state, risk, each.who))
    ]
    return _("No Virtue is chosen for: {names}.", names=", ".join(names)) if names else ""


def _duellists(state: State, risk: Risk) -> dict[str, str]:
    first = staking.first_duellist(state, risk)
    (second,) = risk.opponents(first)
    return {"first": wording.name(state, first), "second": wording.name(state, second)}


def unfair_wager(state: State, risk: Risk, wagers: int) -> str:
    """BH-42: a warning, if a duel with these wagers earns the first duellist no Glory."""
    if not duel.is_unfair(state, risk, wagers):
        return ""
    names = _duellists(state, risk)
    return _("{second} is left with 2 dice or fewer: {first} will gain no Glory.", **names)


def fair_limit(state: State, risk: Risk) -> str:
    """BH-42: says which is the least wager that earns no Glory, if any does."""
    possible = range(staking.most_wagers(state, risk, risk.ids[0]) + 1)
    least = next((n for n in possible if duel.is_unfair(state, risk, n)), None)
    if least is None:
        return ""
    return _(
        "{first} is the first duellist. A wager of {n} or more leaves {second} 2 dice or "
        "fewer, and earns no Glory.",
        n=least,
        **_duellists(state, risk),
    )


def imposed_words(term: Term) -> str:
    name = sentences.term_name(term)
    return f"{name} {signed(term.dice)}" if term.dice else name


def roller(state: State, risk: Risk, entrant: Entrant) -> Roller:
    who, terms = entrant.who, pools.terms(state, risk, entrant)
    pool = Gathering(state, risk, entrant)
    return Roller(
        who=who,
        dice=pools.size(terms),
        imposed=tuple(term for term in terms if term.kind in UNTICKED),
        free_wagers=pools.free_wagers(state, entrant),
        arms=list(_arms(state, risk, entrant)),
        virtue=[] if is_troop(who) else [pool.virtue()],
        ticks=list(pool.ticks()),
        injuries=[] if is_troop(who) else list(pool.injuries()),
        lists=[] if is_troop(who) else list(pool.lists()),
        gm_numbers=list(pool.gm_numbers()),
        shared_dice=pool.shared_dice(),
        target=_target(state, risk, entrant) if risk.kind == "mass_murder" else None,
        wager=_wager(state, risk, entrant),
        roll=_roll(state, risk, entrant),
        luck=_luck(state, entrant) if staking.has_luck(state, entrant) else None,
    )


def _arms(state: State, risk: Risk, entrant: Entrant) -> Iterator[list[ActionOption]]:
    who, weapon = entrant.who, entrant.weapon
    if risk.is_violent:
        arms = listing("", lore.WEAPONS, lambda key: actions.Arm(who=who, weapon=key), [weapon])
        name, about = lore.name_in(lore.WEAPONS, weapon), lore.about(lore.WEAPONS, weapon)
        options = (incidents.borne_by(state.leader(who), each) for each in arms)
        yield [group(f"weapon.{who}", name, options, about=about)]
    if risk.kind == "contested" or (risk.kind == "strike" and who != risk.ids[0]):
        rolled = ""
        if entrant.rolled:
            rolled = _("{name} has already rolled.", name=wording.name(state, who))
        yield [
            replace(each, id=f"{each.id}.{who}", closed=rolled or each.closed)
            for each in incidents.stances(state, state.character(who))
        ]


def _target(state: State, risk: Risk, entrant: Entrant) -> ActionOption:
    targets = (
        Option(other, wording.name(state, other), actions.Aim(who=entrant.who, target=other))
        for other in staking.possible_targets(state, risk, entrant.who)
    )
    text = _("Target sealed") if entrant.aimed else _("Secret target")
    if state.gm_sees_wagers and entrant.target:
        text = _("Target: {name}", name=wording.name(state, entrant.target))
    whose = _("The target of {name}", name=wording.name(state, entrant.who))
    return group(f"target.{entrant.who}", text, targets, is_chosen=entrant.aimed, about=whose)


def _wager(state: State, risk: Risk, entrant: Entrant) -> ActionBlank | None:
    who, most = entrant.who, staking.most_wagers(state, risk, entrant.who)
    if risk.kind == "duel" and who != staking.first_duellist(state, risk):
        return None
    text = _("Wager 0–{n}", n=most) if most else _("No dice")
    if entrant.sealed:
        text = _("Sealed")
    said = entrant.wagers if shows_wagers(state, risk) else None
    return ActionBlank(
        f"wager.{who}",
        text,
        reply=f"wager.{who}",
        about=help.meaning("wager"),
        kind="number",
        value="" if said is None else said,
        limits=(0, 0 if entrant.rolled else most),
        action=actions.Wager(who=who, wagers=0),
        path=("wagers",),
    )


def _roll(state: State, risk: Risk, entrant: Entrant) -> ActionOption:
    who, name = entrant.who, wording.name(state, entrant.who)
    if not entrant.rolled:
        is_ready = staking.is_ready(state, risk, entrant)
        why = "" if is_ready else _("{name} has not wagered yet.", name=name)
        return Option(f"dice.{who}", _("Real dice"), actions.RollSecretly(who=who), closed=why)
    # It is open even with no ones to roll again, since closing it would tell the GM of the dice.
    if staking.has_luck(state, entrant):
        return Option(f"dice.{who}", _("Real dice for the ones"), actions.Reroll(who=who))
    return Option(f"dice.{who}", _("Rolled"), closed=_("{name} has already rolled.", name=name))


def _luck(state: State, entrant: Entrant) -> ActionOption:
    """BH-32."""
    who, id = entrant.who, f"luck.{entrant.who}"
    if not entrant.rolled:
        about = _("Roll in secret now, to decide on a reroll")
        return checked(state, id, _("Luck"), actions.RollSecretly(who=who), about=about)
    faces: ActionOption = Option(
        "faces", f"{' '.join(map(str, entrant.faces))}  = {entrant.total}".strip()
    )
    reroll = checked(
        state, "reroll", _("Roll the ones again"), actions.Reroll(who=who), cost=_("1 use")
    )
    return group(id, _("Peek"), [faces, reroll], about=_("For this player’s eyes only"))


def read_wager(text: str) -> int:
    if not (text.isdecimal() and int(text) <= MOST_DICE):
        raise RuleError(_("A wager is a number of dice, such as 0 or 2."))
    return int(text)


def read_dice(state: State, action: actions.AnyAction, text: str) -> list[str] | None:
    """One roller's real dice. With none to roll, no rule would read them and refuse them."""
    count = action.pool - action.wagers if isinstance(action, actions.QuickRisk) else None
    if state.risk and isinstance(action, actions.RollSecretly | actions.Reroll):
        count = staking.dice_to_roll(state, state.risk, state.risk.entrant(action.who))
    if text and count == 0:
        real_dice.read(text, count)
    return [real_dice.as_entry(text)] if text else None
