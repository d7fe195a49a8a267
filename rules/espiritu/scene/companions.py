"""W-41: a companion that acts alone is a fighter wherever its elf is, and nowhere else.

Its sheet is kept on its elf's. The fighter holds only what a scene changes: its zone, its turn and
its stress. So it needs no rule of its own to travel, to be removed or to come back.
"""

from typing import Any

from bosque import RuleError
from bosque.words.text import fresh_id
from rules.espiritu.character.companion import Companion
from rules.espiritu.character.sheet import Sheet
from rules.espiritu.character.tracks import TRACKS
from rules.espiritu.model.companions import lone_companion
from rules.espiritu.model.state import Fighter, State
from rules.espiritu.scene.roster import joined, take_off
from rules.espiritu.translation import _

#: What the GM may change on the fighter itself.
ITS_OWN = frozenset({"zone", "hidden", "stress", "consequences", "out", "fate", "notes"})


def _from_its_elf(elf: Sheet, companion: Companion) -> dict[str, Any]:
    return {
        "name": companion.name,
        "side": elf.side,
        "emblem": companion.shown_emblem,
        "skills": companion.ranks,
        "aspects": (companion.aspect,) if companion.aspect else (),
        "boxes": dict.fromkeys(TRACKS, companion.box_count),
        "takes_consequences": False,
        "own_dice": elf.own_dice,
        "reserve": elf.reserve,
    }


def with_companions(state: State) -> State:
    for fighter in state.fighters.values():
        if fighter.companion_of:
            elf = state.fighters.get(fighter.companion_of)
            if not (elf and elf.has_a_lone_companion):
                state = _without(state, fighter)
        elif fighter.companion and fighter.has_a_lone_companion:
            state = _with_it_up_to_date(state, fighter, fighter.companion)
    return state


def _without(state: State, alone: Fighter) -> State:
    """If it is attached again, it brings its stress along."""
    elf = state.fighters.get(alone.companion_of or "")
    if elf and elf.companion:
        state = state.changing(elf.id, companion_stress=alone.marked("physical"))
    return take_off(state, alone).but(away=state.away)


def _with_it_up_to_date(state: State, elf: Fighter, companion: Companion) -> State:
    fields = _from_its_elf(elf, companion)
    if alone := lone_companion(state, elf):
        return state if alone.but(**fields) == alone else state.changing(alone.id, **fields)
    taken = {*state.fighters, *state.places, *(each.sheet.id for each in state.away)}
    sheet = Sheet(
        id=fresh_id(companion.name, taken),
        companion_of=elf.id,
        zone=elf.zone,
        hidden=elf.hidden,
        stress={"physical": elf.companion_stress} if elf.companion_stress else {},
        **fields,
    )
    return joined(state.changing(elf.id, companion_stress=()), sheet)


def check_is_no_companion(state: State, fighter: Sheet) -> None:
    if fighter.companion_of:
        raise RuleError(
            _(
                "{name} is {elf}'s companion, and goes where {elf} goes. Change it on that sheet.",
                name=fighter.name,
                elf=state.fighter(fighter.companion_of).name,
            )
        )
