"""Fighters joining a scene, and leaving it."""

import re
from itertools import chain, count

from bosque import RuleError
from bosque.words.text import fresh_id
from rules.espiritu.character.creation import refresh_of
from rules.espiritu.character.sheet import Condition, Sheet, fields_of, sheet_of
from rules.espiritu.combat.order import condition_of, place_has_gone_by
from rules.espiritu.model.aspects import Aspect, aspects_in
from rules.espiritu.model.companions import run_by
from rules.espiritu.model.groups import can_lead
from rules.espiritu.model.state import Away, Fighter, Opening, State
from rules.espiritu.scene.line_up import entry_zone, usual_sides
from rules.espiritu.scene.recovery import at_ease
from rules.espiritu.translation import _


def as_newcomer(state: State, sheet: Sheet) -> Sheet:
    """In mid-fight, one of the GM's stays hidden until they have been placed and revealed."""
    if state.begun and not (sheet.player or sheet.hidden or sheet.reserve):
        return sheet.but(hidden=True, is_entering=True)
    return sheet


def entering(state: State) -> list[Fighter]:
    return [fighter for fighter in state.standing if fighter.hidden and fighter.is_entering]


def _unnumbered(name: str) -> str:
    return re.sub(r"\s+\d+$", "", name)[:190]


def unused_name(state: State, name: str) -> str:
    """The name, or else "Orco 2" after "Orco" and "Orco 3" after that."""
    taken = {fighter.name for fighter in state.fighters.values()}
    numbered = (f"{_unnumbered(name)} {number}" for number in count(2))
    return next(free for free in chain([name], numbered) if free not in taken)


def copy_of(state: State, sheet: Sheet) -> Sheet:
    """Another like this one, unhurt, with a name of its own and none of a player's notes."""
    name = unused_name(state, sheet.name)
    unhurt = Condition(
        zone=sheet.zone,
        fate_points=sheet.fate_points,
        hidden=sheet.hidden,
        is_entering=sheet.is_entering,
        reserve=sheet.reserve,
    )
    mount = sheet.mount.but(sheet=None) if sheet.mount else None
    own = {"id": fresh_id(name, state.fighters), "name": name, "mount": mount, "kept": False}
    sheet = sheet.but(own_notes="", was_the_gms=False, companion_of=None)
    return Sheet.model_validate(fields_of(Sheet, sheet) | fields_of(Condition, unhurt) | own)


def copies_of(state: State, sheet: Sheet, number: int) -> list[Sheet]:
    """Several are all numbered, going on from any that are there."""
    copies = []
    for _n in range(number):
        copies.append(
            copy_of(state, sheet.but(name=f"{_unnumbered(sheet.name)} 1") if number > 1 else sheet)
        )
        state = state.but(fighters=state.fighters | {copies[-1].id: copies[-1]})
    return copies


def blank_sheet(state: State, is_elf: bool, zone: str | None = None) -> Sheet:
    side = usual_sides(state)[0 if is_elf else 1]
    name = _("Elf") if is_elf else _("Foe")
    sheet = Sheet(
        id="new", name=name, side=side, player=is_elf, zone=zone or entry_zone(state, side)
    )
    return as_newcomer(state, copy_of(state, sheet.but(fate_points=refresh_of(sheet))))


def settled_in(state: State, sheet: Sheet) -> Sheet:
    """A sheet that fits this scene. "Elfos" and "elfos" are one side."""
    if sheet.zone is not None:
        state.map.zone(sheet.zone)
    elif state.map.zones:
        raise RuleError(_("{name} needs a zone to stand in.", name=sheet.name))
    others = (fighter.side for fighter in state.fighters.values() if fighter.id != sheet.id)
    same = (side for side in others if side.casefold() == sheet.side.casefold())
    return sheet.but(side=next(same, sheet.side))


def _with_newcomer(opening: Opening | None, fighter: Fighter) -> Opening | None:
    """A restart puts them back as they came."""
    return opening and opening.but(fighters=opening.fighters | {fighter.id: condition_of(fighter)})


def joined(state: State, sheet: Sheet) -> State:
    if sheet.id in state.fighters:
        raise RuleError(_("There is already a fighter with the id “{id}”.", id=sheet.id))
    fighter = at_ease(settled_in(state, sheet))
    state = state.but(fighters=state.fighters | {fighter.id: fighter})
    state = state.but(
        opening=_with_newcomer(state.opening, fighter),
        prepared=_with_newcomer(state.prepared, fighter),
    )
    return state.changing(fighter.id, status="done") if place_has_gone_by(state, fighter) else state


def check_company(state: State, fighter: Fighter) -> None:
    """The mount's sheet, the elf and the leader that a sheet names are there."""
    if fighter.companion_of and fighter not in run_by(state, fighter.companion_of)[1:]:
        raise RuleError(_("“companion_of” must name an elf whose companion acts alone."))
    if fighter.mount and fighter.mount.sheet:
        state.fighter(fighter.mount.sheet)
    if fighter.leader and not (
        fighter.minions and can_lead(state.fighter(fighter.leader), fighter)
    ):
        raise RuleError(
            _("Only minions are attached, and to someone of their side who is no minion.")
        )


def reserves(state: State) -> dict[str, list[Fighter]]:
    groups: dict[str, list[Fighter]] = {}
    for fighter in state.fighters.values():
        if fighter.reserve:
            groups.setdefault(fighter.reserve, []).append(fighter)
    return groups


def take_off(state: State, fighter: Fighter) -> State:
    """Their sheet is kept among the removed, so that they can come back."""
    keys = dict(state.fighter_keys)
    away = Away(sheet=sheet_of(fighter), key=keys.pop(fighter.id, 0))
    return state.but(
        fighters={key: other for key, other in state.fighters.items() if key != fighter.id},
        interrupted=tuple(key for key in state.interrupted if key != fighter.id),
        calls=tuple(call for call in state.calls if fighter.id not in (call.fighter, call.target)),
        compels=tuple(k for k, a in _compelled(state) if a is None or a.fighter != fighter.id),
        fighter_keys=keys,
        away=(*state.away, away),
    )


def _compelled(state: State) -> list[tuple[str, Aspect | None]]:
    return [(key, aspects_in(state).get(key)) for key in state.compels]
