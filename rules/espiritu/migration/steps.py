"""One scene's history, as version 2 stores it."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bosque.model import Json
from bosque.storage import patch
from bosque.storage.history import Scene, Step, compact
from rules.espiritu.migration.reading.old_scenes import OldScene, OldStep
from rules.espiritu.migration.renaming import renamed
from rules.espiritu.migration.sealing import Span, only_writes
from rules.espiritu.migration.states import NewStates

_NO_CHANGES = "[]"
_NO_DICE = "{}"


def new_scene(states: NewStates, span: Span, of_the_campaign: Mapping[int, Json]) -> Scene:
    """`of_the_campaign` has what steps change in the campaign's own state, by their indices."""
    old = states.scene
    start = states.at(old.after(_steps_before_play(old, span)))
    # Whoever has left since was there as the scene was prepared.
    start = start | {"places": start["departed"] | start["places"]}
    at_the_seal = states.at(old.after(span.sealed))
    changes = [_NO_CHANGES] * span.sealed + list(_changes(states, span, at_the_seal))
    steps: list[Step] = []
    #: For each count of old steps, how many are left of them.
    counts = [0]
    for index, step in enumerate(old.steps[: span.kept]):
        if not only_writes(step) or changes[index] != _NO_CHANGES:
            amends = step.stored.amends
            new = replace(
                step.stored if index < span.sealed else _playable(states, index),
                events=_events(states, step),
                changes=changes[index],
                amends=None if amends is None else counts[amends],
                id=len(steps) + 1,
                parent=len(steps),
                campaign=compact(of_the_campaign[index]) if index in of_the_campaign else "{}",
            )
            steps.append(new)
        counts.append(len(steps))
    if sealed := counts[span.sealed]:
        since_the_start = compact(patch.diff(start, at_the_seal))
        steps[sealed - 1] = replace(steps[sealed - 1], changes=since_the_start)
    return replace(
        old.stored,
        start=start if sealed else at_the_seal,
        steps=steps,
        cursor=counts[old.stored.cursor],
        sealed=sealed,
    )


def _steps_before_play(scene: OldScene, span: Span) -> int:
    """Of the sealed ones. The scene as it was prepared is the one earlier state worth keeping."""
    count = span.sealed
    while count and scene.after(count).openings.prepared:
        count -= 1
    return count


def _changes(states: NewStates, span: Span, at_the_seal: Json) -> Iterator[str]:
    """What each unsealed step changes. A plain one keeps its own text, which is far quicker."""
    before: Json | None = at_the_seal
    for step in states.scene.steps[span.sealed : span.kept]:
        if step.is_plain and states.keeps_its_fighters_as_they_are:
            yield step.stored.changes
            before = None
        else:
            after = states.at(step.after)
            yield compact(patch.diff(before or states.at(step.before), after))
            before = after


def _ids_round(states: NewStates, step: OldStep) -> dict[str, str]:
    return states.new_ids(step.before) | states.new_ids(step.after)


def _events(states: NewStates, step: OldStep) -> str:
    if '"seen_by"' not in step.stored.events:
        return step.stored.events
    ids = _ids_round(states, step)
    events = json.loads(step.stored.events)
    for event in events:
        if event.get("seen_by") in ids:
            event["seen_by"] = ids[event["seen_by"]]
    return compact(events)


def _playable(states: NewStates, index: int) -> Step:
    """An amendment plays the actions of an unsealed step again, so they must fit the new state."""
    steps = states.scene.steps
    step, first = steps[index], steps[index].stored.amends
    new = step.stored
    if step.type in ("write_page", "write_about"):
        action = {name: value for name, value in step.action.items() if name != "pictures"}
        new = replace(new, action=compact(action))
    # A grant is no edit any more, so an amendment would lose it.
    if any(each.type == "grant" for each in steps[index if first is None else first : index + 1]):
        return _closed(new)
    if states.keeps_its_fighters_as_they_are:
        return new
    if states.elsewhere(step.before) or states.elsewhere(step.after):
        return _closed(new)
    return _with_new_ids(new, _ids_round(states, step))


def _with_new_ids(step: Step, ids: dict[str, str]) -> Step:
    """The dice of a party's roll and of an ambush are kept under their rollers' ids."""
    if not ids:
        return step
    rollers = ids | {f"of:{old}": f"of:{new}" for old, new in ids.items()}
    dice = {rollers.get(who, who): roll for who, roll in json.loads(step.dice).items()}
    return replace(step, action=compact(renamed(json.loads(step.action), ids)), dice=compact(dice))


def _closed(step: Step) -> Step:
    """It can't be amended. Its events still tell its dice, and its place gives them again."""
    return replace(step, dice=_NO_DICE, leaves_roll_open=False)
