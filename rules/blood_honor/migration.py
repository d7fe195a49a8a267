"""Version 1 kept the notes and the players' unfinished samurai in the state, and so in its steps.

This works on JSON alone, and names its own documents, so that later changes can't alter it.
"""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from bosque.model import Json
from bosque.storage import patch
from bosque.storage.documents import Document, Version, Versions
from bosque.storage.history import Record, Scene, Step, compact

#: The types of action that may have done nothing but write.
WRITING = ("set_table", "edit_character", "draft_recruit")
#: The id that stands for a scene's start among those of its steps.
START = 0


class Holder(NamedTuple):
    """One character or seat. Another may have had its id before, or have it later."""

    id: str
    #: The step that brought it in.
    came_in: int


class OldScene:
    """A scene with its state and its holders after every step, by the step's id."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.steps = sorted((*scene.steps, *scene.discarded), key=lambda step: step.id)
        self.states = {START: scene.start}
        self.holders = {START: {who: Holder(who, START) for who in _ids(scene.start)}}
        for step in self.steps:
            state = self.states[step.id] = step.forward(self.states[step.parent])
            earlier = self.holders[step.parent]
            self.holders[step.id] = {
                who: earlier.get(who) or Holder(who, step.id) for who in _ids(state)
            }
        self.played = [START, *(step.id for step in scene.steps[: scene.cursor])]

    def nearest_first(self) -> list[int]:
        """The present, then back through the past, and then on through what was undone."""
        return list(dict.fromkeys([*reversed(self.played), *self.states]))


def take_the_writing_out(record: Record) -> None:
    counts: Counter[str] = Counter()
    scenes = []
    for number, old in enumerate(map(OldScene, record.scenes)):
        persons = _persons(old, counts)
        record.documents |= _documents(old, number, persons)
        scenes.append(_without_writing_steps(old, _new_states(old, persons)))
    record.scenes, record.campaign = scenes, {"holders": dict(counts)}


def _recruits(state: Json) -> Json:
    recruits: Json = state.get("drafts", {}).get("recruits", {})
    return recruits


def _ids(state: Json) -> list[str]:
    return [*state["characters"], *_recruits(state)]


def _persons(old: OldScene, counts: Counter[str]) -> dict[Holder, str]:
    """Phones' links went by the id, so in each scene its present holder keeps it as a person."""
    holders = (each for at in old.nearest_first() for each in old.holders[at].values())
    persons, named = {}, set()
    for holder in dict.fromkeys(holders):
        if holder.id in named:
            counts[holder.id] += 1
            persons[holder] = f"{holder.id}+{counts[holder.id]}"
        else:
            counts[holder.id] = max(counts[holder.id], 1)
            persons[holder] = holder.id
            named.add(holder.id)
    return persons


# The documents


def _writing(
    old: OldScene, at: int, scene: int, persons: dict[Holder, str]
) -> Iterator[tuple[str, str | Json]]:
    """Each document's id after one step, with its text or else its data."""
    state, holders = old.states[at], old.holders[at]
    yield f"notes/{scene}", state["notes"]
    for who, sheet in state["characters"].items():
        yield f"notes/{scene}/{persons[holders[who]]}", sheet["notes"]
    for who, samurai in _recruits(state).items():
        yield f"samurai/{scene}/{persons[holders[who]]}", {"seat": who, "samurai": samurai}


def _documents(old: OldScene, scene: int, persons: dict[Holder, str]) -> dict[str, Versions]:
    values: dict[str, list[str | Json]] = {}
    for at in old.states:
        for key, value in _writing(old, at, scene, persons):
            if value and value not in values.setdefault(key, []):
                values[key].append(value)
    present: dict[str, str | Json] = {}
    for at in old.played:
        present.update(_writing(old, at, scene, persons))
    undone: dict[str, str | Json] = {}
    for at in reversed(old.states):
        undone.update(_writing(old, at, scene, persons))

    documents = {}
    for key, every in values.items():
        last = present.get(key, undone[key])
        versions = [_document(each) for each in (*(v for v in every if v != last), last)]
        if key not in present and isinstance(last, dict):  # The making of this seat was undone.
            versions[-1] = versions[-1].but(removed=True)
        documents[key] = tuple(Version(None, each) for each in versions)
    return documents


def _document(value: str | Json) -> Document:
    return Document(text=value) if isinstance(value, str) else Document(data=value)


# The history


def _without_notes(sheets: Json) -> Json:
    return {
        who: sheet | {"notes": ""} if sheet["notes"] else sheet for who, sheet in sheets.items()
    }


def _without_writing(old: Json) -> Json:
    state = old | {"notes": "", "characters": _without_notes(old["characters"])}
    if _recruits(old):
        state["drafts"] = old["drafts"] | {"recruits": {}}
    if opening := old.get("opening"):
        state["opening"] = opening | {"characters": _without_notes(opening["characters"])}
    return state


def _new_states(old: OldScene, persons: dict[Holder, str]) -> dict[int, Json]:
    closed: dict[int, list[str]] = {START: []}
    for step in old.steps:
        before, after = _recruits(old.states[step.parent]), _recruits(old.states[step.id])
        gone = [persons[old.holders[step.parent][who]] for who in before if who not in after]
        closed[step.id] = [*closed[step.parent], *gone]
    states = {}
    for at, state in old.states.items():
        own = {who: persons[old.holders[at][who]] for who in state["characters"]}
        states[at] = _without_writing(state) | {"persons": own, "closed_seats": closed[at]}
    return states


def _is_silent_writing(step: Step) -> bool:
    return step.events == "[]" and json.loads(step.action)["type"] in WRITING


def _without_writing_steps(old: OldScene, states: dict[int, Json]) -> Scene:
    """This game amends no rolls and has no steps across scenes, so only ids need renumbering."""
    kept: dict[int, Step] = {}
    #: For a step that leaves, it is the new id of the one that it followed.
    new_ids = {START: START}
    #: A step that leaves hands on what it told of undone reveals. With no follower, it stays.
    handed_on: dict[int, list[Json]] = {}
    followed = {step.parent for step in old.steps}
    for step in old.steps:
        changes = patch.diff(states[step.parent], states[step.id])
        taken_back = [*handed_on.get(step.parent, ()), *json.loads(step.taken_back or "[]")]
        if _is_silent_writing(step) and not changes and (step.id in followed or not taken_back):
            new_ids[step.id], handed_on[step.id] = new_ids[step.parent], taken_back
            continue
        new_ids[step.id] = len(kept) + 1
        kept[step.id] = replace(
            step,
            changes=compact(changes),
            taken_back=compact(taken_back) if taken_back else "",
            id=new_ids[step.id],
            parent=new_ids[step.parent],
        )
    return replace(
        old.scene,
        start=states[START],
        steps=[kept[step.id] for step in old.scene.steps if step.id in kept],
        cursor=sum(at in kept for at in old.played),
        discarded=tuple(kept[step.id] for step in old.scene.discarded if step.id in kept),
    )
