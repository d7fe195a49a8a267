"""How a blow can be met, and how a mass murder can go on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bosque import Option, Prompt
from rules.blood_honor import actions
from rules.blood_honor.actions import AnyAction
from rules.blood_honor.content import help, lore
from rules.blood_honor.model.state import Attack, State
from rules.blood_honor.moves import blows, mass_murder, staking
from rules.blood_honor.prompts import declaring
from rules.blood_honor.prompts.options import (
    ActionOption,
    WayOut,
    checked,
    group,
)
from rules.blood_honor.translation import _, ngettext
from rules.blood_honor.views import sentences, wording

QUEUE_SHOWN = 12


@dataclass(frozen=True)
class Queue(Prompt[AnyAction]):
    #: Who goes for whom next, each with a remark.
    attacks: tuple[tuple[str, str], ...] = ()
    #: The last attack's wagers are still being spent, and they come first.
    is_aside: bool = False


def raising(state: State) -> Iterator[ActionOption]:
    if blows.raiser(state):
        cost, about = sentences.wager_words(1), _("Costs the attacker 1 wager")
        yield Option("raise", _("Raise the injury"), actions.RaiseInjury(), cost=cost, about=about)


def blow(state: State) -> Prompt[AnyAction]:
    waiting = state.blows[0]
    target, weapon = state.character(waiting.target), waiting.weapon

    def offer(answer: actions.Answer) -> ActionOption:
        by = wording.name(state, answer.by) if answer.by else ""
        words = {
            "troops": _("The troops of {name} take it", name=by),
            "honour": _("1 Honour: rank 5 injury"),
            "yojimbo": _("{name} steps in", name=by),
            "take": _("Takes the injury") if waiting.rank else _("Dies"),
            "spare": _("Spare, by the GM’s ruling"),
        }
        meanings = {
            "troops": _("The troop loses a rank until the season ends, and stops the blow."),
            "honour": _("The samurai lives, but is helpless."),
            "yojimbo": _("The Yojimbo takes the injury, lessened by their rank."),
            "take": lore.about(help.HELP, "BH-33") if waiting.rank else "",
        }
        choice = answer.choice
        about = meanings.get(choice, "")
        return checked(state, f"answer.{choice}", words[choice], answer, about=about)

    return Prompt(
        wording.fate(waiting, target.name),
        hint=_("The blow waits for an answer."),
        # Raising goes last, so that nothing slides under the pointer when the wagers run out.
        moves=(offer(actions.Answer(choice="spare")), *raising(state)),
        choices=tuple(map(offer, blows.answers(state))),
        notes=(f"{lore.name_in(lore.WEAPONS, weapon)}. {lore.about(lore.WEAPONS, weapon)}",),
        warning="" if waiting.rank else wording.oath_warning(target),
    )


def queue(state: State) -> Queue | None:
    if not (state.mass_murder and state.mass_murder.opening):
        return None
    coming, is_decided = mass_murder.upcoming(state), mass_murder.is_decided(state)
    is_aside = bool(state.risk and state.risk.stage != "done")
    if is_decided:
        names = [wording.name(state, who) for who in mass_murder.survivors(state)]
        left = ngettext(
            "{names} still stands.", "{names} still stand.", len(names), names=", ".join(names)
        )
        hint = _("End the fight to spend the opening wagers that bought no attack.")
        told = Queue(_("No foes are left"), hint, notes=(left,) if names else ())
    elif coming:
        lines = tuple(_line(state, attack, coming) for attack in coming[:QUEUE_SHOWN])
        hint = _("Each attack is a contested Prowess risk.")
        told = Queue(_("Attacks to come"), hint, attacks=lines)
    else:
        hint = _("If foes still stand, gather dice again.")
        told = Queue(_("No attacks are left in this round"), hint)
    if not declaring.is_free(state):
        return replace(told, is_aside=is_aside)
    moves: list[ActionOption] = []
    onward = None
    if not (is_decided and is_aside):
        moves, onward = _attack(state, coming[0]) if coming else _round(state)
    # The way on never sets one friend on another, and never cuts the spending of wagers short.
    if onward and (is_decided or is_aside):
        moves, onward = [*moves, onward], None
    is_over = is_decided and not is_aside
    end = WayOut("end_fight", _("End the fight"), actions.EndMassMurder(), loses_work=not is_over)
    if is_over:
        return replace(told, moves=tuple(moves), confirm=end)
    return replace(told, moves=(*moves, end), confirm=onward, is_aside=is_aside)


def queue_lines(queue: Queue) -> tuple[str, ...]:
    return tuple(
        f"{n}. {attack} ({remark})" if remark else f"{n}. {attack}"
        for n, (attack, remark) in enumerate(queue.attacks, 1)
    )


def _target_of(state: State, attack: Attack) -> str | None:
    """The chosen target or, once that has fallen, the only foe left."""
    if chosen := mass_murder.chosen_target(state, attack):
        return chosen
    foes = mass_murder.foes(state, attack)
    return foes[0] if len(foes) == 1 else None


def _line(state: State, attack: Attack, coming: list[Attack]) -> tuple[str, str]:
    target = _target_of(state, attack)
    aim = wording.name(state, target) if target else _("a new target")
    notes = []
    if len([other for other in coming if other.wave == attack.wave]) > 1:
        notes.append(_("simultaneous"))
    if attack.extra:
        notes.append(_("costs 1 wager"))
    return f"{wording.name(state, attack.who)} → {aim}", " · ".join(notes)


def _attack(state: State, attack: Attack) -> tuple[list[ActionOption], ActionOption | None]:
    """The other moves, and the attack on the target if there is one."""
    target = _target_of(state, attack)
    cost = sentences.wager_words(1) if attack.extra else ""
    # Swapping a target that still stands is a ruling, which only the GM can make.
    is_ruling = mass_murder.chosen_target(state, attack) is not None
    others = (
        Option(
            who,
            wording.name(state, who),
            actions.NextAttack(target=who, force=is_ruling),
            cost=cost,
        )
        for who in mass_murder.targets(state, attack)
        if who != target
    )
    moves: list[ActionOption] = [
        Option("hold", _("Hold back"), actions.HoldAttack()),
        group("retarget", _("Other target"), others),
    ]
    if target is None:
        return moves, None
    return moves, Option("attack", _("Next attack"), actions.NextAttack(target=target), cost=cost)


def _round(state: State) -> tuple[list[ActionOption], ActionOption | None]:
    """A round with a newcomer, and a round as things stand if two sides are left."""
    standing = mass_murder.survivors(state)
    sides = {state.leader(who).id for who in standing}
    joiners: list[ActionOption] = [
        Option(who, each.name, actions.NewRound(joining=(who,)))
        for who, each in state.characters.items()
        if who not in standing and len(sides | {who}) > 1
        if not staking.why_not_in(state, "mass_murder", who)
    ]
    moves = [group("join", _("New round, joined by"), joiners)] if joiners else []
    if len(sides) < 2:
        return moves, None
    return moves, Option("new_round", _("New round"), actions.NewRound())
