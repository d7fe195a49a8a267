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
