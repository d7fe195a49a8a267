"""Whether anything would be lost with a second copy of someone's sheet."""

from collections.abc import Sequence

from bosque.model import Json

_ABILITIES = (
    *("weapon", "armour", "skills", "stunts", "aspects", "spells", "minions", "boxes"),
    *("refresh", "portrait"),
)


def _without_blanks(data: object) -> object:
    """A sheet of game file 1 lacks the fields that came later, so blank ones must not count."""
    if isinstance(data, dict):
        return {key: _without_blanks(value) for key, value in data.items() if value}
    return list(map(_without_blanks, data)) if isinstance(data, list) else data


def abilities(sheet: Json) -> object:
    """They are empty for a blank sheet."""
    found = {name: sheet.get(name) for name in _ABILITIES}
    found["mount"] = sheet["mount"] and sheet["mount"] | {"sheet": None}
    found["takes_no_consequences"] = not sheet["takes_consequences"]
    return _without_blanks(found)


def holds_something_of_its_own(copy: Json, known: Sequence[Json], *, has_travelled: bool) -> bool:
    """Whether it has abilities, a wound or notes that none of the known sheets has."""
    own_abilities = abilities(copy)
    wounds = {taken["name"] for sheet in known for taken in sheet["consequences"].values()}
    # A mild consequence heals on the road.
    own_wounds = {
        taken["name"]
        for slot, taken in copy["consequences"].items()
        if not (has_travelled and slot.startswith("mild"))
    }
    has_other_notes = any(
        copy.get(name) and all(copy[name] != sheet.get(name) for sheet in known)
        for name in ("notes", "own_notes")
    )
    has_other_abilities = bool(own_abilities) and own_abilities not in map(abilities, known)
    return has_other_abilities or has_other_notes or not own_wounds <= wounds
