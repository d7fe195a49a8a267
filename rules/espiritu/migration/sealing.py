"""Which of a scene's steps can still be undone or redone, and which only wrote."""

from typing import NamedTuple

from rules.espiritu.migration.reading.old_scenes import TRAVEL, OldScene, OldStep
from rules.espiritu.migration.reading.people import People

_NOTES = {"notes", "notes_shared", "own_notes"}


class Span(NamedTuple):
    """Both are counts of the old steps."""

    #: So many become chronicle alone.
    sealed: int
    #: Any after these were undone, and can't be redone.
    kept: int


def span_of(scene: OldScene, people: People) -> Span:
    """Sealed up to the last arrival or departure, since undoing one would double or lose someone.

    A whole party left with no step of its own, so that counts as the last thing that was played.
    """
    left_behind = {copy for copy, _sheet in scene.present.sheets() if copy in people.left_behind}
    sealed = 0
    for count, step in enumerate(scene.played, start=1):
        standing = (*step.before.standing.values(), *step.after.standing.values())
        if step.type in TRAVEL or not left_behind.isdisjoint(standing):
            sealed = count
    departed = [id for id, copy in scene.present.standing.items() if copy in left_behind]
    kept = scene.stored.cursor
    for step in scene.steps[kept:]:
        if step.type in TRAVEL or _needs_any_of(step, departed):
            break
        kept += 1
    return Span(sealed, kept)


def _needs_any_of(step: OldStep, ids: list[str]) -> bool:
    if not ids or only_writes(step):
        return False
    before, after = step.before.state["fighters"], step.after.state["fighters"]
    return step.stored.rolled or any(before.get(id) != after.get(id) for id in ids)


def only_writes(step: OldStep) -> bool:
    """A note that was edited during a fight left a line in the chronicle, so its step stays."""
    if step.stored.events != "[]":
        return False
    if step.type == "edit_fighter":
        return bool(step.action["changes"]) and step.action["changes"].keys() <= _NOTES
    if step.type == "edit_zones":
        return step.action.keys() - {"force"} == {"type", "zones", "note"}
    return step.type in ("write_page", "write_about", "write_notes", "set_map_note")
