"""Every aspect in the scene, wherever it is kept, and what tagging one takes: EB-27 to EB-29."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from bosque import Model, RuleError
from bosque.caching import per_object
from bosque.words.text import fold
from rules.espiritu.character.tracks import Consequence, Slot
from rules.espiritu.model.ground import Hazard
from rules.espiritu.model.state import Fighter, Placed, State
from rules.espiritu.translation import _

TAG_BONUS = 2


class Aspect(Model):
    """Its id is made of its holder and its name, so it tells nothing of other aspects."""

    id: str
    name: str
    kind: Literal["placed", "consequence", "sheet", "zone", "hazard"]
    fighter: str | None = None
    zone: str | None = None
    severity: Slot | None = None
    #: The sides that can tag it for free.
    free_for: tuple[str, ...] = ()
    fragile: bool = False
    hidden: bool = False


@lru_cache(maxsize=2048)
def _slug(name: str) -> str:
    return fold(name) or name


def placed_id(aspect: Placed) -> str:
    place = f"in:{aspect.zone}" if aspect.zone else "scene"
    holder = f"on:{aspect.fighter}" if aspect.fighter else place
    return f"{holder}:{_slug(aspect.name)}"


def hazard_aspect_id(hazard: Hazard) -> str:
    """It is that of the aspect from which the hazard was made, if it was made from one."""
    return f"in:{hazard.zone}:{_slug(hazard.name)}"


def hazard_behind(state: State, aspect_id: str | None) -> Hazard | None:
    return next((each for each in state.hazards if hazard_aspect_id(each) == aspect_id), None)


@per_object
def aspects_in(state: State) -> Mapping[str, Aspect]:
    return {aspect.id: aspect for aspect in _aspects(state)}


def _aspects(state: State) -> Iterator[Aspect]:
    yield from map(_placed, state.aspects)
    for fighter in state.fighters.values():
        yield from _consequences(state, fighter)
        yield from _on_sheet(fighter.id, fighter.aspects)
    yield from _on_zones(state)
    yield from (_of_a_hazard(state, hazard) for hazard in state.hazards)


def _on_zones(state: State) -> list[Aspect]:
    """One that has been made a hazard is listed as that."""
    hazards = {(hazard.zone, hazard.name) for hazard in state.hazards}
    return [
        Aspect(id=f"zone:{zone.id}:{_slug(name)}", name=name, kind="zone", zone=zone.id)
        for zone in state.map.zones
        for name in zone.aspects
        if (zone.id, name) not in hazards
    ]


def _of_a_hazard(state: State, hazard: Hazard) -> Aspect:
    """G-6: one that a manoeuvre placed keeps its free tag."""
    id = hazard_aspect_id(hazard)
    free_for = tuple(a.free_for for a in state.aspects if a.free_for and placed_id(a) == id)
    return Aspect(
        id=id,
        name=hazard.name,
        kind="hazard",
        zone=hazard.zone,
        free_for=free_for,
        hidden=hazard.hidden,
    )


def _placed(placed: Placed) -> Aspect:
    return Aspect(
        id=placed_id(placed),
        name=placed.name,
        kind="placed",
        fighter=placed.fighter,
        zone=placed.zone,
        free_for=(placed.free_for,) if placed.free_for else (),
        fragile=placed.fragile,
        hidden=placed.hidden,
    )


def _consequence_id(fighter: Fighter, slot: Slot) -> str:
    return f"consequence:{fighter.id}:{slot}"


def _sheet_id(fighter: str, name: str) -> str:
    return f"sheet:{fighter}:{_slug(name)}"


def _has_free_tag(side: str, bearer: Fighter, taken: Consequence) -> bool:
    """EB-29, EB-35."""
    return taken.free_tag and (side == taken.dealt_by if taken.dealt_by else side != bearer.side)


def _consequences(state: State, fighter: Fighter) -> Iterator[Aspect]:
    for slot, taken in fighter.consequences.items():
        sides = [taken.dealt_by] if taken.dealt_by else (f.side for f in state.fighters.values())
        yield Aspect(
            id=_consequence_id(fighter, slot),
            name=taken.name,
            kind="consequence",
            fighter=fighter.id,
            severity=slot,
            free_for=tuple(s for s in dict.fromkeys(sides) if _has_free_tag(s, fighter, taken)),
        )


@lru_cache(maxsize=2048)
def _on_sheet(fighter: str, names: tuple[str, ...]) -> list[Aspect]:
    return [
        Aspect(id=_sheet_id(fighter, n), name=n, kind="sheet", fighter=fighter) for n in names if n
    ]


def _candidates(state: State, aspect_id: str) -> Iterator[Aspect]:
    """The id says where an aspect is kept, so most of the scene needn't be listed."""
    kind, _colon, rest = aspect_id.partition(":")
    holders = (fighter for key, fighter in state.fighters.items() if rest.startswith(key))
    if kind == "sheet":
        for fighter in holders:
            yield from _on_sheet(fighter.id, fighter.aspects)
    elif kind == "consequence":
        for fighter in holders:
            yield from _consequences(state, fighter)
    elif kind == "on":
        yield from (_placed(each) for each in state.aspects if placed_id(each) == aspect_id)
    else:
        yield from aspects_in(state).values()


def find_aspect(state: State, aspect_id: str) -> Aspect:
    found = {aspect.id: aspect for aspect in _candidates(state, aspect_id)}.get(aspect_id)
    if found is None:
        raise RuleError(_("There is no aspect “{id}”.", id=aspect_id))
    return found


def free_tags(state: State, side: str) -> list[tuple[str, str | None]]:
    """The ids of the aspects that a side can tag for free, each with its fighter or zone."""
    found = [(placed_id(a), a.fighter or a.zone) for a in state.aspects if a.free_for == side]
    for fighter in state.fighters.values():
        for slot, taken in fighter.consequences.items():
            if _has_free_tag(side, fighter, taken):
                found.append((_consequence_id(fighter, slot), fighter.id))
    return found


def paid_tags(attacker: Fighter, target: Fighter) -> list[str]:
    """The ids of the aspects that fit any attack: the target's troubles, then one's own."""
    return [
        *(_consequence_id(target, slot) for slot in target.consequences),
        *(_sheet_id(attacker.id, name) for name in attacker.aspects if name),
    ]


def is_free_for(aspect: Aspect, fighter: Fighter) -> bool:
    return fighter.side in aspect.free_for


def with_placed(state: State, aspect: Placed) -> State:
    """Placing an aspect that is already there renews it. Part of the setting stays so."""
    others = {placed_id(other): other for other in state.aspects}
    old = others.pop(placed_id(aspect), None)
    if old and old.lasting and not aspect.lasting:
        aspect = old.but(free_for=aspect.free_for, hidden=False)
    return state.but(aspects=(*others.values(), aspect))


def without_aspect(state: State, aspect: Aspect) -> State:
    if aspect.kind in ("placed", "hazard"):
        return state.but(
            aspects=tuple(a for a in state.aspects if placed_id(a) != aspect.id),
            hazards=tuple(h for h in state.hazards if hazard_aspect_id(h) != aspect.id),
        )
    if aspect.fighter is None:
        zone = state.map.zone(aspect.zone or "")
        kept = tuple(name for name in zone.aspects if name != aspect.name)
        return state.but(map=state.map.with_zones([zone.but(aspects=kept)]))
    fighter = state.fighter(aspect.fighter)
    if aspect.kind == "sheet":
        return state.changing(
            fighter.id, aspects=tuple("" if a == aspect.name else a for a in fighter.aspects)
        )
    rest = {slot: taken for slot, taken in fighter.consequences.items() if slot != aspect.severity}
    return state.changing(fighter.id, consequences=rest)


def after_tag(state: State, aspect: Aspect, was_free: bool) -> State:
    """EB-27: a fragile aspect goes after any tag. A free tag is had once."""
    if aspect.fragile:
        return without_aspect(state, aspect)
    if not was_free:
        return state
    if aspect.fighter and aspect.severity:
        taken = state.fighter(aspect.fighter).consequences
        used = taken[aspect.severity].but(free_tag=False)
        return state.changing(aspect.fighter, consequences=taken | {aspect.severity: used})
    used_up = (a.but(free_for=None) if placed_id(a) == aspect.id else a for a in state.aspects)
    return state.but(aspects=tuple(used_up))


def holder_name(state: State, aspect: Aspect) -> str:
    if aspect.fighter:
        return state.fighter(aspect.fighter).name
    return state.map.zone(aspect.zone).label if aspect.zone else _("The scene")


def aspects_of(state: State, fighter: Fighter | None) -> list[Aspect]:
    """With no fighter, the scene's own and those of the zones that anyone is in."""
    stood_in = {None, *(each.zone for each in state.standing)}
    held = (a for a in aspects_in(state).values() if a.fighter == (fighter and fighter.id))
    return [aspect for aspect in held if aspect.zone in stood_in]


def aspects_to_tag(
    state: State, roller: Fighter, opponent: Fighter | None, at_hand: bool = True
) -> list[Aspect]:
    """Those close at hand, or else all the rest. Free ones come first."""
    zones = {roller.zone, opponent.zone if opponent else None}

    def is_at_hand(aspect: Aspect) -> bool:
        if aspect.fighter == roller.id:
            return aspect.kind == "sheet" or is_free_for(aspect, roller)
        if aspect.fighter:
            return opponent is not None and aspect.fighter == opponent.id and aspect.kind != "sheet"
        return aspect.zone is None or aspect.zone in zones

    found = (a for a in aspects_in(state).values() if is_at_hand(a) == at_hand)
    return sorted(found, key=lambda a: (not is_free_for(a, roller), a.kind == "sheet"))


def with_checked_aspect(state: State, aspect: Placed) -> State:
    if aspect.fighter and aspect.zone:
        raise RuleError(_("An aspect is on a fighter or on a zone, not both."))
    if aspect.fighter:
        state.fighter(aspect.fighter)
    if aspect.zone:
        state.map.zone(aspect.zone)
    return with_placed(state, aspect)
