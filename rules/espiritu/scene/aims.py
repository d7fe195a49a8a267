"""A scene's aim (W-37). Bots pursue it and forecasts go by it. It ends no fight at the table."""

from bosque import RuleError
from rules.espiritu.model.state import Aim, Fighter, State
from rules.espiritu.scene.line_up import sides
from rules.espiritu.translation import _, ngettext


def _is_whole(state: State, aim: Aim) -> bool:
    if aim.kind in ("protect", "defeat"):
        return aim.fighter in state.fighters
    if aim.kind == "bring" and not any(prop.id == aim.prop for prop in state.props):
        return False
    return aim.kind == "hold" or state.map.has(aim.zone)


def check_aim(state: State, aim: Aim | None) -> None:
    if aim and not _is_whole(state, aim):
        raise RuleError(_("The aim needs a fighter, a prop or a zone that is in the scene."))


def without_a_stray_aim(state: State) -> State:
    return state.but(aim=None) if state.aim and not _is_whole(state, state.aim) else state


def own_side(state: State) -> list[Fighter]:
    """The elves and their friends, standing or not."""
    numbers = sides(state)
    return [f for f in state.fighters.values() if numbers[f.side] == 0 and not f.reserve]


def is_quarry(state: State, hunter: Fighter, other: Fighter) -> bool:
    """Even a bystander is, to the party that must defeat them or to the foes of their guards."""
    aim = state.aim
    if aim is None or aim.fighter != other.id or other.side == hunter.side:
        return False
    return (aim.kind == "defeat") == (sides(state)[hunter.side] == 0)


def is_met(state: State) -> bool | None:
    """None while it is undecided."""
    aim = state.aim
    if aim is None:
        return None
    if aim.kind in ("protect", "defeat"):
        return aim.kind == "defeat" if state.fighter(aim.fighter or "").out else None
    if aim.kind == "bring":
        return _has_been_brought(state, aim) or None
    standing = [f for f in own_side(state) if not f.out]
    if aim.kind == "hold":
        return bool(standing and state.round > aim.rounds) or None
    return bool(standing and all(f.zone == aim.zone for f in standing)) or None


def _has_been_brought(state: State, aim: Aim) -> bool:
    """G-12: it is in the zone, and in no foe's hands."""
    prop = state.prop(aim.prop or "")
    return prop.zone == aim.zone and prop.carrier in (None, *(f.id for f in own_side(state)))


def aim_in_words(state: State, aim: Aim | None) -> str:
    if aim is None:
        return _("Be the last side standing")
    if aim.kind == "hold":
        return ngettext("Hold out for {n} round", "Hold out for {n} rounds", aim.rounds)
    if aim.kind == "bring":
        prop, zone = state.prop(aim.prop or ""), state.map.zone(aim.zone or "")
        return _("Bring “{prop}” to {zone}", prop=prop.name, zone=zone.label)
    if aim.kind == "reach":
        return _("Reach {zone}", zone=state.map.zone(aim.zone or "").label)
    name = state.fighter(aim.fighter or "").name
    return (
        _("Protect {name}", name=name) if aim.kind == "protect" else _("Defeat {name}", name=name)
    )
