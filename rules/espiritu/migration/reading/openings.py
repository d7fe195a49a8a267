"""What a restart goes back to. Version 1 kept that only for a fight, and missed who came back."""

from collections.abc import Sequence
from typing import NamedTuple

from bosque.model import Json

_CONDITION = (
    *("zone", "fate_points", "stress", "consequences", "out", "fate", "hidden", "mounted"),
    *("minion_stress", "leader", "reserve"),
)
_NO_MEMORY: Json = {"zones": [], "doors": []}


class Openings(NamedTuple):
    """Both name the fighters by their old ids, and count only this scene's own minutes."""

    #: How things stood when the fight under way began.
    fight: Json | None
    #: How things stood when play first began.
    prepared: Json | None


def openings_at_first(state: Json) -> Openings:
    fight = state["opening"] and _completed(state["opening"], state)
    return Openings(fight, prepared=fight)


def openings_after(
    old: Openings,
    before: Json,
    after: Json,
    *,
    step_type: str,
    rolled: bool,
    came: Sequence[str],
    has_a_new_map: bool,
) -> Openings:
    """Gives `old` itself if the step changes neither."""
    fight, prepared = old
    if after["opening"] is None:
        fight = None
    elif fight is None:
        fight = _completed(after["opening"], before)
    if step_type == "restart" and old.fight and old.fight == prepared:
        prepared = None
    elif prepared is None and (rolled or fight or step_type in ("compel", "end_scene")):
        prepared = _opening_of(before)
    if has_a_new_map:
        fight, prepared = _without_zones(fight), _without_zones(prepared)
    newcomers = [*came, *(id for id in after["fighters"] if id not in before["fighters"])]
    if newcomers:
        as_they_came = {id: _condition_of(after["fighters"][id]) for id in newcomers}
        fight, prepared = _joined_by(fight, as_they_came), _joined_by(prepared, as_they_came)
    return old if fight is old.fight and prepared is old.prepared else Openings(fight, prepared)


def _condition_of(sheet: Json) -> Json:
    return {name: sheet[name] for name in _CONDITION if name in sheet}


def _opening_of(state: Json) -> Json:
    opening = {
        "fighters": {id: _condition_of(fighter) for id, fighter in state["fighters"].items()},
        "aspects": state["aspects"],
        "gm_fate_points": state["gm_fate_points"],
    }
    return _completed(opening, state)


def _completed(opening: Json, state: Json) -> Json:
    memory = opening.get("memory", state.get("memory", _NO_MEMORY))
    return opening | {
        "memory": memory,
        "story": state.get("story", False),
        "minutes": state.get("elapsed", 0),
    }


def _joined_by(opening: Json | None, conditions: Json) -> Json | None:
    return opening and opening | {"fighters": opening["fighters"] | conditions}


def _without_zones(opening: Json | None) -> Json | None:
    return opening and opening | {
        "fighters": {id: was | {"zone": None} for id, was in opening["fighters"].items()},
        "aspects": [aspect for aspect in opening["aspects"] if not aspect["zone"]],
        "memory": _NO_MEMORY,
    }
