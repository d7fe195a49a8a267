"""How a blow can be met, and how a mass murder can go on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.blood_honor import actions
from rules.blood_honor.content import lore
from rules.blood_honor.model.state import Attack, State
from rules.blood_honor.moves import blows, mass_murder, staking
from rules.blood_honor.prompts import declaring
from rules.blood_honor.prompts.options import Move, Question, group, move
from rules.blood_honor.translation import _, ngettext
from rules.blood_honor.views import sentences, wording

QUEUE_SHOWN = 12


@dataclass(frozen=True)
class Queue(Question):
    #: Who goes for whom next, each with a remark.
    attacks: tuple[tuple[str, str], ...] = ()
    #: The last attack's wagers are still being spent, and they come first.
    is_aside: bool = False


def raising(state: State) -> Iterator[Move]:
    if blows.raiser(state):
        cost, about = sentences.wager_words(1), _("Costs the attacker 1 wager")
        yield Move("raise", _("Raise the injury"), actions.RaiseInjury(), cost=cost, about=about)


def blow(state: State) -> Question:
    waiting = state.blows[0]
    target, weapon = state.character(waiting.target), waiting.weapon

    def offer(answer: actions.Answer) -> Move:
        by = wording.name(state, answer.by) if answer.by else ""
        words = {
            "troops": _("The troops of {name} take it", name=by),
            "honour": _("1 Honour: rank 5 injury"),
            "yojimbo": _("{name} steps in", name=by),
            "take": _("Takes the injury") if waiting.rank else _("Dies"),
            "spare": _("Spare, by the GM’s ruling"),
        }
        return move(state, f"answer.{answer.choice}", words[answer.choice], answer)

    return Question(
        wording.fate(waiting, target.name),
        _("The blow waits for an answer."),
        # Raising goes last, so that nothing slides under the pointer when the wagers run out.
        (offer(actions.Answer(choice="spare")), *raising(state)),
        tuple(map(offer, blows.answers(state))),
        about=f"{lore.name_in(lore.WEAPONS, weapon)}. {lore.about(lore.WEAPONS, weapon)}",
        warning="" if waiting.rank else wording.oath_warning(target),
    )


def queue(state: State) -> Queue | None:
    if not (state.mass_murder and state.mass_murder.opening):
        return None
    coming, is_decided = mass_murder.upcoming(state), mass_murder.is_decided(state)
    is_aside = bool(state.risk and state.risk.stage != "done")
    moves: list[Move] = []
    if declaring.is_free(state):
        if not (is_decided and is_aside):
            moves += _attack(state, coming[0]) if coming else _round(state)
        if is_decided or is_aside:  # The usual move never sets one friend on another.
            moves = [replace(each, is_usual=False) for each in moves]
        is_over = is_decided and not is_aside
        end = Move("end_fight", _("End the fight"), actions.EndMassMurder())
        moves.append(replace(end, is_usual=is_over, loses_work=not is_over))
    if is_decided:
        names = [wording.name(state, who) for who in mass_murder.survivors(state)]
        left = ngettext(
            "{names} still stands.", "{names} still stand.", len(names), names=", ".join(names)
        )
        hint = _("End the fight to spend the opening wagers that bought no attack.")
        told = Queue(_("No foes are left"), hint, about=left if names else "")
    elif coming:
        lines = tuple(_line(state, attack, coming) for attack in coming[:QUEUE_SHOWN])
        hint = _("Each attack is a contested Prowess risk.")
        told = Queue(_("Attacks to come"), hint, attacks=lines)
    else:
        hint = _("If foes still stand, gather dice again.")
        told = Queue(_("No attacks are left in this round"), hint)
    return replace(told, moves=tuple(moves), is_aside=is_aside)


def _target_of(state: State, attack: Attack) -> str | None:
    """The chosen target or, once that has fallen, the only foe left."""
    fight, foes = state.mass_murder, mass_murder.foes(state, attack)
    aimed = fight.opening.entrant(attack.who).target if fight and fight.opening else None
    return aimed if aimed in foes else foes[0] if len(foes) == 1 else None


def _line(state: State, attack: Attack, coming: list[Attack]) -> tuple[str, str]:
    target = _target_of(state, attack)
    aim = wording.name(state, target) if target else _("a new target")
    is_shared = sum(other.wave == attack.wave for other in coming) > 1
    notes = [_("simultaneous")] * is_shared + [_("costs 1 wager")] * attack.extra
    return f"{wording.name(state, attack.who)} → {aim}", " · ".join(notes)


def _attack(state: State, attack: Attack) -> Iterator[Move]:
    target = _target_of(state, attack)
    others = (
        Move(who, wording.name(state, who), actions.NextAttack(target=who, force=True))
        for who in mass_murder.targets(state, attack)
        if who != target
    )
    yield Move("hold", _("Hold back"), actions.HoldAttack())
    yield group("retarget", _("Other target"), others)
    if target:
        yield Move("attack", _("Next attack"), actions.NextAttack(target=target), is_usual=True)


def _round(state: State) -> Iterator[Move]:
    standing = mass_murder.survivors(state)
    sides = {state.leader(who).id for who in standing}
    joiners = [
        Move(who, each.name, actions.NewRound(joining=(who,)))
        for who, each in state.characters.items()
        if who not in standing and len(sides | {who}) > 1
        if not staking.why_not_in(state, "mass_murder", who)
    ]
    if joiners:
        yield group("join", _("New round, joined by"), joiners)
    if len(sides) > 1:
        yield Move("new_round", _("New round"), actions.NewRound(), is_usual=True)
