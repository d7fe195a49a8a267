"""Stunts that are moves of their own: going first, clearing a box, countering, cutting in."""

from collections.abc import Iterator

from bosque import RuleError
from rules.espiritu.actions import Interfere, UseStunt
from rules.espiritu.character.stunts import Effect, Stunt
from rules.espiritu.combat.groups import carriers
from rules.espiritu.combat.late_defence import lessen
from rules.espiritu.combat.order import cut_in
from rules.espiritu.harm.free_boxes import with_box
from rules.espiritu.harm.taking_hits import land_hit
from rules.espiritu.play import Play
from rules.espiritu.rolling import rolls
from rules.espiritu.rolling.attempts import Attempt
from rules.espiritu.rolling.costs import is_used_up, spend
from rules.espiritu.rolling.fate_points import can_pay
from rules.espiritu.state import Block, Fighter, Hit, State
from rules.espiritu.translation import _


def _usable(fighter: Fighter) -> Iterator[tuple[Stunt, Effect]]:
    for kind in ("counter", "clear-box", "act-first"):
        yield from fighter.effects(kind)


def _foe(state: State, fighter: Fighter) -> Fighter | None:
    parry = state.parry
    foe = state.fighters.get(parry.attacker) if parry and parry.defender == fighter.id else None
    return foe if foe and foe.in_play and fighter.critical else None


def _obstacle(state: State, fighter: Fighter, effect: Effect) -> str | None:
    if effect.kind == "clear-box":
        return None if fighter.marked(effect.track) else _("No box is marked.")
    if state.pending:
        return _("Not in the middle of an action.")
    if effect.kind == "counter":
        return (
            None
            if _foe(state, fighter)
            else _("That takes a critical just won with Melee in defence.")
        )
    is_yet_to_act = (
        fighter.status != "done" and fighter.id != state.turn and fighter.id not in carriers(state)
    )
    return (
        None
        if is_yet_to_act
        else _("{name} is not waiting for a turn this round.", name=fighter.name)
    )


def open_stunts(state: State, fighter: Fighter) -> Iterator[tuple[Stunt, UseStunt]]:
    for stunt, effect in _usable(fighter) if fighter.in_play else ():
        is_there = can_pay(state, fighter, stunt.cost) and not is_used_up(
            fighter, stunt, _foe(state, fighter)
        )
        if is_there and not _obstacle(state, fighter, effect):
            for box in fighter.marked(effect.track) if effect.kind == "clear-box" else (None,):
                yield stunt, UseStunt(fighter=fighter.id, stunt=stunt.key, box=box)


def use_stunt(play: Play, action: UseStunt) -> None:
    fighter, state = play.able(action.fighter), play.state
    found = [(stunt, effect) for stunt, effect in _usable(fighter) if stunt.key == action.stunt]
    if not found:
        raise RuleError(_("{name} has no stunt “{stunt}”.", name=fighter.name, stunt=action.stunt))
    stunt, effect = min(found, key=lambda pair: bool(_obstacle(state, fighter, pair[1])))
    if obstacle := _obstacle(state, fighter, effect):
        raise RuleError(obstacle)
    foe = _foe(state, fighter)
    spend(play, fighter, stunt, foe)
    play.state = play.state.but(last_paid=state.last_paid)  # This is no cost of the last roll.
    play.say(
        "uses_stunt", fighter, name=stunt.name, what="stock" * bool(stunt.id), value=stunt.cost
    )
    if effect.kind == "act-first":
        cut_in(play, fighter)
    elif effect.kind == "clear-box":
        box = action.box or max(fighter.marked(effect.track))
        if box not in fighter.marked(effect.track):
            raise RuleError(_("That box is not marked."))
        play.change(fighter, stress=with_box(fighter, effect.track, box, marked=False))
        play.say("box_healed", fighter, value=box)
    elif foe and state.parry:
        shifts = max(effect.n, 0) or state.parry.margin
        play.change(fighter, critical=False)
        play.say("hits", fighter, foe, value=shifts)
        land_hit(play, Hit(target=foe.id, shifts=shifts, attacker=fighter.id))


def can_interfere(state: State, fighter: Fighter) -> bool:
    hit, stunt = state.pending, fighter.stunt_that("unlock", "interrupt")
    if not (
        hit and stunt and hit.total is not None and fighter.status == "waiting" and fighter.in_play
    ):
        return False
    target = state.fighter(hit.target)
    return (
        target is not fighter
        and target.zone == fighter.zone
        and can_pay(state, fighter, stunt.cost)
    )


def interfere(play: Play, action: Interfere) -> None:
    """Interferir: a held action becomes a block against an attack that is already rolled."""
    fighter, hit = play.able(action.fighter), play.state.pending
    stunt = fighter.stunt_that("unlock", "interrupt")
    if not (hit and stunt and hit.total is not None and can_interfere(play.state, fighter)):
        raise RuleError(
            _("That takes the stunt, a fate point, a held action and a hit in the same zone.")
        )
    target, state = play.state.fighter(hit.target), play.state
    spend(play, fighter, stunt)
    roll = rolls.alone(
        play,
        action,
        Attempt(fighter, action.skill, "block", situation=(rolls.stunt_term(stunt, 0),)),
    )
    block = Block(
        total=roll.total, round=state.round, zone=state.zone_of(fighter).id, protect=target.id
    )
    play.change(fighter, block=block, status="done")
    play.say("blocks", fighter, target, roll=roll)
    lessen(play, hit, min(hit.margin, hit.total - roll.total))
