"""W-41: a companion in a scene. It is attached to its elf, or is a fighter of its own."""

from rules.espiritu.character.sheet import Sheet
from rules.espiritu.model.state import Fighter, State


def lone_companion(state: State, elf: Sheet) -> Fighter | None:
    """The fighter that the elf's companion is, if it acts alone."""
    return next((f for f in state.fighters.values() if f.companion_of == elf.id), None)


def companion_boxes(state: State, elf: Sheet) -> tuple[bool, ...]:
    """Whether each is marked."""
    if elf.companion is None:
        return ()
    alone = lone_companion(state, elf)
    marked = alone.marked("physical") if alone else elf.companion_stress
    return tuple(box in marked for box in range(1, elf.companion.box_count + 1))


def seat_of(state: State, fighter_id: str | None) -> str | None:
    """The player who runs this fighter. None if it is the GM's, or isn't there."""
    fighter = state.fighters.get(fighter_id or "")
    return fighter.seat if fighter else None


def run_by(state: State, seat: str) -> list[Fighter]:
    """The elf and then, if it acts alone, the companion."""
    elf = state.fighter(seat)
    alone = lone_companion(state, elf) if elf.has_a_lone_companion else None
    return [elf, alone] if alone else [elf]
