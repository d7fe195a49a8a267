"""Fighters joining, changing and leaving, and keeping them on a map that changes."""

import re
from collections import Counter
from itertools import chain, count
from typing import Literal

from pydantic import TypeAdapter

from bosque import RuleError
from bosque.formats.validation import validate
from bosque.text import fold, fresh_id
from maps import ZoneMap
from maps.edits import Edited, EditZones, MapEdit
from maps.game import NEUTRAL_SIDE
from maps.graph import cut_off_zones, routes_from
from rules.espiritu.actions import (
    AddFighter,
    AddFighters,
    Attach,
    BringIn,
    EditFighter,
    RemoveFighter,
    RevealNewcomers,
)
from rules.espiritu.character.sheet import Condition, Sheet, fields_of, sheet_of
from rules.espiritu.character.sides import ELVES, is_neutral
from rules.espiritu.combat.groups import can_lead
from rules.espiritu.combat.order import condition_of, place_has_gone_by
from rules.espiritu.gm.ambush_and_compels import refresh_of
from rules.espiritu.harm.recovery import at_ease
from rules.espiritu.play import Play
from rules.espiritu.rolling.aspects import Aspect, aspects_in, placed_id
from rules.espiritu.state import MOST_FIGHTERS, Away, Fighter, Memory, Opening, Place, State
from rules.espiritu.translation import _

#: A player's elf, or one of the GM's: on their side, against them, or neither.
Role = Literal["elf", "ally", "foe", "neutral"]


def _partys_side(state: State, names: list[str]) -> str | None:
    """The one that is called the elves, or else the one with the most players."""
    if called_so := [name for name in names if fold(name) in ELVES]:
        return called_so[0]
    players = Counter(f.side for f in state.fighters.values() if f.player and f.side in names)
    return max(players, key=players.__getitem__, default=None)


def sides(state: State) -> dict[str, int]:
    """A number for each side. 0 is the party's, and its foes count from 1."""
    every = dict.fromkeys(fighter.side for fighter in state.fighters.values())
    fighting = [name for name in every if not is_neutral(name)]
    own = _partys_side(state, fighting)
    foes = {name: n for n, name in enumerate((s for s in fighting if s != own), start=1)}
    neutral = {name: NEUTRAL_SIDE for name in every if is_neutral(name)}
    return ({own: 0} if own else {}) | foes | neutral


def last_side_standing(state: State) -> str | None:
    fighting = [fighter for fighter in state.fighters.values() if not is_neutral(fighter.side)]
    left = {fighter.side for fighter in fighting if not fighter.out}
    return left.pop() if len(left) == 1 and len({f.side for f in fighting}) > 1 else None


def starting_zone(zone_map: ZoneMap, side: int) -> str | None:
    """The map's own starting area, or else the first zone of its main part and the farthest."""
    if not zone_map.zones:
        return None
    side = 1 if side == NEUTRAL_SIDE else side
    if side < len(zone_map.starts) or len(zone_map.starts) > 1:
        return zone_map.starts[min(side, len(zone_map.starts) - 1)]
    cut_off = set() if zone_map.starts else set(cut_off_zones(zone_map))
    shown_first = sorted(zone_map.zones, key=lambda zone: zone.hidden)
    first = next(iter(zone_map.starts), None) or next(
        z.id for z in shown_first if z.id not in cut_off
    )
    routes = routes_from(zone_map, first)
    return max(routes, key=lambda zone: min(len(routes[zone].zones), 6)) if side else first


def usual_sides(state: State) -> list[str]:
    """The players' side, a foes' side, the neutral one, and then any others."""
    by_number = {number: side for side, number in sides(state).items()}
    unused = {0: _("Elves"), 1: _("Foes"), NEUTRAL_SIDE: _("Neutral")}
    return list((unused | by_number).values())


def side_for(state: State, role: Role) -> str:
    elves, foes, neutral, *_others = usual_sides(state)
    return {"elf": elves, "ally": elves, "foe": foes, "neutral": neutral}[role]


def as_newcomer(state: State, sheet: Sheet) -> Sheet:
    """In mid-fight, one of the GM's stays hidden until they have been placed and revealed."""
    if state.begun and not (sheet.player or sheet.hidden or sheet.reserve):
        return sheet.but(hidden=True, is_entering=True)
    return sheet


def entering(state: State) -> list[Fighter]:
    return [fighter for fighter in state.standing if fighter.hidden and fighter.is_entering]


def reveal_newcomers(play: Play, _action: RevealNewcomers) -> None:
    if not (newcomers := entering(play.state)):
        raise RuleError(_("No newcomer is hidden."))
    first = len(play.events)
    for fighter in newcomers:
        play.say("enters", play.unhidden(fighter))
    _say_before(play, first, "newcomers")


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
    sheet = sheet.but(own_notes="", was_the_gms=False)
    return Sheet.model_validate(fields_of(Sheet, sheet) | fields_of(Condition, unhurt) | own)


def duplicating(state: State, sheet: Sheet) -> AddFighter:
    return AddFighter(fighter=as_newcomer(state, copy_of(state, sheet)))


def copies_of(state: State, sheet: Sheet, number: int) -> list[Sheet]:
    """Several are all numbered, going on from any that are there."""
    copies = []
    for _n in range(number):
        copies.append(
            copy_of(state, sheet.but(name=f"{_unnumbered(sheet.name)} 1") if number > 1 else sheet)
        )
        state = state.but(fighters=state.fighters | {copies[-1].id: copies[-1]})
    return copies


def entry_zone(state: State, side: str) -> str | None:
    """Where the last of their side to join stood before play, or else at that side's start."""
    before = state.opening.fighters if state.opening else state.fighters
    zones = (
        before[key].zone for key, f in state.fighters.items() if f.side == side and key in before
    )
    friends = list(filter(state.map.has, zones))
    return friends[-1] if friends else starting_zone(state.map, int(side != usual_sides(state)[0]))


def blank_sheet(state: State, is_elf: bool, zone: str | None = None) -> Sheet:
    side = usual_sides(state)[0 if is_elf else 1]
    name = _("Elf") if is_elf else _("Foe")
    sheet = Sheet(
        id="new", name=name, side=side, player=is_elf, zone=zone or entry_zone(state, side)
    )
    return as_newcomer(state, copy_of(state, sheet.but(fate_points=refresh_of(sheet))))


def _settled(state: State, sheet: Sheet) -> Sheet:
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
    fighter = at_ease(_settled(state, sheet))
    state = state.but(fighters=state.fighters | {fighter.id: fighter})
    state = state.but(
        opening=_with_newcomer(state.opening, fighter),
        prepared=_with_newcomer(state.prepared, fighter),
    )
    return state.changing(fighter.id, status="done") if place_has_gone_by(state, fighter) else state


def check_company(state: State, fighter: Fighter) -> None:
    """The mount's sheet and the leader that a sheet names are there."""
    if fighter.mount and fighter.mount.sheet:
        state.fighter(fighter.mount.sheet)
    if fighter.leader and not (
        fighter.minions and can_lead(state.fighter(fighter.leader), fighter)
    ):
        raise RuleError(
            _("Only minions are attached, and to someone of their side who is no minion.")
        )


def add_fighter(play: Play, action: AddFighter) -> None:
    add_fighters(play, AddFighters(fighters=(action.fighter,)))


def add_fighters(play: Play, action: AddFighters) -> None:
    if len(play.state.fighters) + len(action.fighters) > MOST_FIGHTERS:
        raise RuleError(_("A scene holds at most {n} fighters.", n=MOST_FIGHTERS))
    for sheet in action.fighters:
        is_stated = "hidden" in sheet.model_fields_set
        play.state = joined(play.state, sheet if is_stated else as_newcomer(play.state, sheet))
    first, several = len(play.events), len(action.fighters) > 1
    for fighter in (play.state.fighter(sheet.id) for sheet in action.fighters):
        check_company(play.state, fighter)
        # Before play begins the GM may yet hide them.
        play.say("enters" if several else "joins", fighter, secret=not play.state.begun)
    if several:
        _say_before(play, first, "newcomers")


def _say_before(play: Play, first: int, heading: str, name: str = "") -> None:
    """A heading over the events from `first` on. It is secret if they all are."""
    play.say(heading, name=name, secret=all(event.secret for event in play.events[first:]))
    play.events.insert(first, play.events.pop())


def reserves(state: State) -> dict[str, list[Fighter]]:
    groups: dict[str, list[Fighter]] = {}
    for fighter in state.fighters.values():
        if fighter.reserve:
            groups.setdefault(fighter.reserve, []).append(fighter)
    return groups


def bring_in(play: Play, action: BringIn) -> None:
    """Reinforcements join the turn order as any newcomer does (EB-10)."""
    waiting = reserves(play.state).get(action.reserve)
    if not waiting:
        raise RuleError(_("Nobody waits in the reserve “{name}”.", name=action.reserve))
    first = len(play.events)
    for fighter in waiting:
        zone = play.state.map.zone(action.zone).id if action.zone else fighter.zone
        fighter = play.change(fighter, reserve="", zone=zone)
        play.change(fighter, status="done" if place_has_gone_by(play.state, fighter) else "ready")
        play.say("enters", fighter)
    _say_before(play, first, "reinforcements", action.reserve)


def attach(play: Play, action: Attach) -> None:
    """W-22."""
    group = play.state.fighter(action.fighter)
    leader = play.state.fighter(action.leader or group.leader or action.fighter)
    if group.minions is None or not can_lead(leader, group):
        raise RuleError(
            _("Only minions are attached, and to someone of their side who is no minion.")
        )
    if leader.zone != group.zone:
        play.refuse(
            _("{name} must be in the same zone as {other}.", name=group.name, other=leader.name)
        )
    status = "done" if "done" in (group.status, leader.status) else "ready"
    play.change(group, leader=action.leader, status=status, total_defence=None, block=None)
    play.say("attaches" if action.leader else "detaches", group, leader)


def edit_fighter(play: Play, action: EditFighter) -> None:
    fighter = play.state.fighter(action.fighter)
    if action.changes.get("id", fighter.id) != fighter.id:
        raise RuleError(_("A fighter's id can't be changed."))
    sheet = validate(TypeAdapter(Sheet), fields_of(Sheet, fighter) | action.changes, RuleError)
    sheet = sheet.but(is_entering=sheet.is_entering and sheet.hidden)
    if sheet.player and not fighter.player:
        sheet = sheet.but(was_the_gms=True)
    edited = play.change(fighter, **fields_of(Sheet, _settled(play.state, sheet)))
    if not {"leader", "mount"}.isdisjoint(action.changes):
        check_company(play.state, edited)
    if play.state.begun:
        play.say("sheet_edited", edited, ruling=True, secret=True)


def remove_fighter(play: Play, action: RemoveFighter) -> None:
    fighter = play.state.fighter(action.fighter)
    play.say("leaves", fighter)
    play.state = take_off(play.state, fighter)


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


def displaced(state: State, zone_map: ZoneMap) -> list[Fighter]:
    """Those whose zone is not on this map."""
    return [f for f in state.fighters.values() if f.zone and not zone_map.has(f.zone)]


def edit_map(play: Play, action: MapEdit) -> None:
    edited = action.apply(play.state.map)
    state, numbers = play.state.but(map=edited.map), sides(play.state)
    homeless = [f for f in displaced(state, edited.map) if f.zone not in edited.moved]
    if homeless and edited.map.zones and not edited.replaced:
        names = ", ".join(fighter.name for fighter in homeless)
        raise RuleError(_("Say which zone these fighters go to: {names}.", names=names))
    for fighter in state.fighters.values():
        zone = None if edited.replaced else edited.moved.get(fighter.zone or "", fighter.zone)
        if not edited.map.has(zone):
            zone = starting_zone(edited.map, numbers[fighter.side])
        if zone != fighter.zone:
            state = state.changing(fighter.id, zone=zone)
    state = state.but(
        places=_places_on(edited, state.places), departed=_places_on(edited, state.departed)
    )
    if not isinstance(action, EditZones):
        state = state.but(zone_keys=_keys_of_the_same_zones(play.state, edited))
    if edited.replaced:
        state = _on_a_new_map(state)
    elif action.type == "merge_zones":
        moved = (a.but(zone=edited.moved.get(a.zone or "", a.zone)) for a in state.aspects)
        state = state.but(aspects=tuple({placed_id(aspect): aspect for aspect in moved}.values()))
    play.state = state
    if state.begun:
        play.say("map_edited", ruling=True, secret=True)


def _places_on(edited: Edited, places: dict[str, Place]) -> dict[str, Place]:
    def zone_of(place: Place) -> str | None:
        zone = edited.moved.get(place.zone or "", place.zone)
        return zone if edited.map.has(zone) and not edited.replaced else None

    return {id: place.but(zone=zone_of(place)) for id, place in places.items()}


def _keys_of_the_same_zones(before: State, edited: Edited) -> dict[str, int]:
    """A zone that now has another note, as after a merge, is a new one. Undo finds the old."""
    if edited.replaced:
        return {}
    notes = {zone.id: zone.note for zone in edited.map.zones}
    keys = before.zone_keys
    return {id: key for id, key in keys.items() if notes.get(id) == before.map.zone(id).note}


def _on_a_new_map(state: State) -> State:
    """A new map reuses ids, so nothing that names an old zone may stay."""
    return state.changing_all(block=None).but(
        aspects=tuple(a for a in state.aspects if not a.zone),
        memory=Memory(),
        opening=state.opening and _without_zones(state.opening),
        prepared=state.prepared and _without_zones(state.prepared),
    )


def _without_zones(opening: Opening) -> Opening:
    return opening.but(
        fighters={key: was.but(zone=None) for key, was in opening.fighters.items()},
        aspects=tuple(aspect for aspect in opening.aspects if not aspect.zone),
        memory=Memory(),
    )
