"""A risk before its reveal: each roller's pool, target, wager and dice."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bosque import RuleError
from bosque.text import signed
from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import MOST_DICE, Entrant, Risk, State, is_troop
from rules.blood_honor.moves import duel, staking
from rules.blood_honor.prompts import incidents
from rules.blood_honor.prompts.options import Blank, Move, Question, group, listing, move, why_not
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
    imposed: str
    #: The weapon, and then surprise and guard.
    arms: list[list[Move]]
    #: A troop has none of the next four.
    virtue: list[Move]
    ticks: list[Move]
    injuries: list[Move]
    lists: list[Move]
    numbers: list[Blank[int]]
    target: Move | None
    #: None for the second duellist. It has a value only if it was said aloud, or is shown.
    wager: Blank[int | None] | None
    #: What real dice are typed for.
    roll: Move
    luck: Move | None


@dataclass(frozen=True)
class Stakes(Question):
    rollers: tuple[Roller, ...] = ()
    #: Those who are still to choose a Virtue, to wager, to aim, and to roll.
    unbuilt: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    unaimed: tuple[str, ...] = ()
    unrolled: tuple[str, ...] = ()
    is_unfair: bool = False
    #: Whether the GM sees what is sealed. None where the wagers are said aloud.
    showing: Move | None = None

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
    reveal = Move("reveal", _("Reveal"), actions.Reveal(), closed=why, is_usual=True)
    is_unfair, caution = _fairness(state, risk) if risk.kind == "duel" else (False, "")
    return Stakes(
        lore.name_in(lore.KINDS, risk.kind),
        why or _("Type any real dice, or let the program roll them."),
        (call_off(state, risk), reveal),
        about=caution if risk.is_open else _odds_by_dice(),
        warning=wording.oath_warning(state.leader(risk.ids[0])) * (risk.kind == "seppuku"),
        rollers=rollers,
        unbuilt=unbuilt,
        waiting=waiting,
        unaimed=unaimed,
        unrolled=tuple(who for who in ready if not risk.entrant(who).rolled),
        is_unfair=is_unfair,
        showing=None if risk.is_open else _showing(state),
    )


def call_off(state: State, risk: Risk) -> Move:
    has_work = staking.has_work(state, risk)
    return move(state, "call_off", _("Call off"), actions.EndRisk(), loses_work=has_work)


def shows_wagers(state: State, risk: Risk) -> bool:
    """To the GM."""
    return risk.is_open or state.gm_sees_wagers


def _showing(state: State) -> Move:
    return Move(
        "show_wagers",
        _("Show me the wagers"),
        actions.SetTable(gm_sees_wagers=not state.gm_sees_wagers),
        is_chosen=state.gm_sees_wagers,
        about=_("To check and correct those sent by private message. The players are told."),
    )


def _odds_by_dice() -> str:
    """The same whatever is wagered: the odds of a masked wager would give it away."""
    chances = (
        f"{sentences.dice_words(n)}: {wording.percent(odds.chance(n), False)}".replace(" ", "\xa0")
        for n in DICE_WITH_ODDS
    )
    return _("To make 10 with {chances}", chances=" · ".join(chances))


def _fairness(state: State, risk: Risk) -> tuple[bool, str]:
    """BH-42: whether the duel's wager is unfair, and what to say of it."""
    first = staking.first_duellist(state, risk)
    names = {"first": state.leader(first).name, "second": state.leader(*risk.opponents(first)).name}
    if duel.is_unfair(state, risk, risk.entrant(first).wagers or 0):
        told = _("{second} is left with 2 dice or fewer: {first} will gain no Glory.", **names)
        return True, told
    limits = range(staking.most_wagers(state, risk, first) + 1)
    unfair = next((n for n in limits if duel.is_unfair(state, risk, n)), None)
    told = _(
        "{first} is the first duellist. A wager of {n} or more leaves {second} 2 dice or "
        "fewer, and earns no Glory.",
        n=unfair,
        **names,
    )
    return False, told if unfair else ""


def roller(state: State, risk: Risk, entrant: Entrant) -> Roller:
    who, terms, pool = (
        entrant.who,
        pools.terms(state, risk, entrant),
        Gathering(state, risk, entrant),
    )
    imposed = [
        f"{sentences.term_name(term)} {signed(term.dice)}"
        if term.dice
        else sentences.term_name(term)
        for term in terms
        if term.kind in UNTICKED
    ]
    if free := pools.free_wagers(state, entrant):
        imposed.append(sentences.free_words(free))
    return Roller(
        who,
        pools.size(terms),
        " · ".join(imposed),
        arms=list(_arms(state, risk, entrant)),
        virtue=[] if is_troop(who) else [pool.virtue()],
        ticks=list(pool.ticks()),
        injuries=[] if is_troop(who) else list(pool.injuries()),
        lists=[] if is_troop(who) else list(pool.lists()),
        numbers=list(pool.numbers()),
        target=_target(state, risk, entrant) if risk.kind == "mass_murder" else None,
        wager=_wager(state, risk, entrant),
        roll=_roll(state, risk, entrant),
        luck=_luck(state, entrant) if staking.has_luck(state, entrant) else None,
    )


def _arms(state: State, risk: Risk, entrant: Entrant) -> Iterator[list[Move]]:
    who, weapon = entrant.who, entrant.weapon
    if risk.is_violent:
        arms = listing("", lore.WEAPONS, lambda key: actions.Arm(who=who, weapon=key), [weapon])
        name, about = lore.name_in(lore.WEAPONS, weapon), lore.about(lore.WEAPONS, weapon)
        options = (incidents.borne_by(state.leader(who), each) for each in arms)
        yield [group(f"weapon.{who}", name, options, about=about)]
    if risk.kind == "contested" or (risk.kind == "strike" and who != risk.ids[0]):
        rolled = _("{name} has already rolled.", name=wording.name(state, who)) * entrant.rolled
        yield [
            replace(each, id=f"{each.id}.{who}", closed=rolled or each.closed)
            for each in incidents.stances(state, state.character(who))
        ]


def _target(state: State, risk: Risk, entrant: Entrant) -> Move:
    targets = (
        Move(other, wording.name(state, other), actions.Aim(who=entrant.who, target=other))
        for other in staking.possible_targets(state, risk, entrant.who)
    )
    text = _("Target sealed") if entrant.aimed else _("Secret target")
    if state.gm_sees_wagers and entrant.target:
        text = _("Target: {name}", name=wording.name(state, entrant.target))
    whose = _("The target of {name}", name=wording.name(state, entrant.who))
    return group(f"target.{entrant.who}", text, targets, is_chosen=entrant.aimed, about=whose)


def _wager(state: State, risk: Risk, entrant: Entrant) -> Blank[int | None] | None:
    who, most = entrant.who, staking.most_wagers(state, risk, entrant.who)
    if risk.kind == "duel" and who != staking.first_duellist(state, risk):
        return None
    text = _("Sealed") if entrant.sealed else _("Wager 0–{n}", n=most) if most else _("No dice")
    said = entrant.wagers if shows_wagers(state, risk) else None
    action = actions.Wager(who=who, wagers=0)
    limits = (0, 0 if entrant.rolled else most)
    return Blank(f"wager.{who}", text, said, action, ("wagers",), limits=limits)


def _roll(state: State, risk: Risk, entrant: Entrant) -> Move:
    who, name = entrant.who, wording.name(state, entrant.who)
    if not entrant.rolled:
        is_ready = staking.is_ready(state, risk, entrant)
        why = "" if is_ready else _("{name} has not wagered yet.", name=name)
        return Move(f"dice.{who}", _("Real dice"), actions.RollSecretly(who=who), closed=why)
    if staking.has_luck(state, entrant):  # Open with no ones too, or it would tell of them.
        return Move(f"dice.{who}", _("Real dice for the ones"), actions.Reroll(who=who))
    return Move(f"dice.{who}", _("Rolled"), closed=_("{name} has already rolled.", name=name))


def _luck(state: State, entrant: Entrant) -> Move:
    """BH-32."""
    who, id = entrant.who, f"luck.{entrant.who}"
    if not entrant.rolled:
        about = _("Roll in secret now, to decide on a reroll")
        return move(state, id, _("Luck"), actions.RollSecretly(who=who), about=about)
    faces = Move("faces", f"{' '.join(map(str, entrant.faces))}  = {entrant.total}".strip())
    reroll = move(state, "reroll", _("Roll the ones again"), actions.Reroll(who=who))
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
