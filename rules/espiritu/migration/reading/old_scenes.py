"""A scene of state version 1, replayed, with what the next version needs to know at each step."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bosque.model import Json
from bosque.storage import patch
from bosque.storage.history import Scene, Step
from rules.espiritu.migration.reading.openings import Openings, openings_after, openings_at_first

ARRIVALS = ("arrive", "restore", "take_up")
TRAVEL = (*ARRIVALS, "leave")
NEW_MAP = ("generate_map", "replace_map")

#: The parts of a state that both versions store alike.
_PLAIN_PARTS = frozenset(
    {"aspects", "aim", "gm_fate_points", "round", "turn", "interrupted", "pending", "parry"}
    | {"last_paid", "memory", "compels", "terms", "story", "picture", "calls", "aftermath"}
)
_TELLING_FIELDS = frozenset(
    {"id", "name", "player", "kept", "note", "notes", "own_notes", "notes_shared"}
)

#: The scene that someone was first in, and their id there.
Origin = tuple[int, str]


class CopyId(NamedTuple):
    """Each scene had its own copy of a sheet. This tells one through all of that scene's steps."""

    scene: int
    origin: Origin
    #: The campaign's journey that brought it, counted from 1. It is 0 if it never travelled.
    journey_number: int
    #: A script could give two sheets of one scene the same origin and journey.
    repeat: int = 0


@dataclass(frozen=True)
class Snapshot:
    """A scene between two steps."""

    state: Json
    #: The fighters by their ids, and those in the state's `gone` in their order.
    standing: dict[str, CopyId]
    gone: tuple[CopyId, ...]
    zone_keys: dict[str, int]
    openings: Openings

    def sheets(self) -> Iterator[tuple[CopyId, Json]]:
        for id, copy in self.standing.items():
            yield copy, self.state["fighters"][id]
        for copy, gone in zip(self.gone, self.state.get("gone", ()), strict=True):
            yield copy, gone["sheet"]


class OldStep(NamedTuple):
    stored: Step
    action: Json
    before: Snapshot
    after: Snapshot
    #: It changes nothing that the next version stores in another way. Most steps are plain.
    is_plain: bool

    @property
    def type(self) -> str:
        return str(self.action["type"])


@dataclass
class OldScene:
    number: int
    stored: Scene
    start: Snapshot
    steps: list[OldStep] = field(default_factory=list)

    @property
    def played(self) -> list[OldStep]:
        return self.steps[: self.stored.cursor]

    @property
    def present(self) -> Snapshot:
        return self.after(self.stored.cursor)

    def after(self, steps: int) -> Snapshot:
        return self.steps[steps - 1].after if steps else self.start

    def snapshots(self) -> Iterator[Snapshot]:
        """Enough of them to show every sheet, name and note that the scene ever held."""
        yield self.start
        yield from (step.after for step in self.steps if not step.is_plain)


class Keys:
    """Gives each fighter, zone and arrival a number of its own."""

    def __init__(self) -> None:
        self.given = 0

    def new(self) -> int:
        self.given += 1
        return self.given


def replayed(number: int, scene: Scene, keys: Keys) -> OldScene:
    standing, gone = _copies_in(number, scene.start)
    zone_keys = {zone["id"]: keys.new() for zone in scene.start["map"]["zones"]}
    before = Snapshot(scene.start, standing, gone, zone_keys, openings_at_first(scene.start))
    old = OldScene(number, scene, before)
    for step in scene.steps:
        action, changes = json.loads(step.action), json.loads(step.changes)
        state = patch.forward(before.state, changes)
        openings = openings_after(
            before.openings,
            before.state,
            state,
            step_type=action["type"],
            rolled=step.rolled,
            came=who_came(action, state),
            has_a_new_map=action["type"] in NEW_MAP,
        )
        is_plain = (
            openings is before.openings
            and action["type"] not in NEW_MAP
            and all(_is_plain(change[0]) for change in changes)
        )
        after = Snapshot(state, before.standing, before.gone, before.zone_keys, openings)
        if not is_plain:
            standing, gone = _copies_in(number, state)
            zone_keys = _zone_keys(before, state, action["type"], keys)
            after = replace(after, standing=standing, gone=gone, zone_keys=zone_keys)
        old.steps.append(OldStep(step, action, before, after, is_plain))
        before = after
    return old


def who_came(action: Json, after: Json) -> list[str]:
    """The ids of those whom a step brought to its scene."""
    if action["type"] not in ARRIVALS:
        return []
    if action["type"] == "restore":
        return [action["fighter"]["id"]]
    if action.get("origins"):
        return [id for id in action["origins"] if id in after["fighters"]]
    # In game file 1, an arrival tells who came by their names alone.
    names = {sheet["name"] for sheet in action.get("fighters", ()) if not sheet.get("out")}
    return [id for id, fighter in after["fighters"].items() if fighter["name"] in names]


def _is_plain(path: patch.Path) -> bool:
    match path:
        case ["fighters", _, name, *_] | ["map", "zones", _, name, *_]:
            return name not in _TELLING_FIELDS
        case ["map", name, *_]:
            return name not in ("zones", "note")
        case [name, *_]:
            return name in _PLAIN_PARTS
    return False


def _copies_in(scene: int, state: Json) -> tuple[dict[str, CopyId], tuple[CopyId, ...]]:
    seen = Counter[CopyId]()

    def copy_id(origin: Json) -> CopyId:
        first_scene = scene if origin.get("scene") is None else origin["scene"]
        copy = CopyId(scene, (first_scene, origin["id"]), origin.get("leg", 0))
        repeat = seen[copy]
        seen[copy] += 1
        return copy._replace(repeat=repeat) if repeat else copy

    gone = tuple(copy_id(each["origin"]) for each in state.get("gone", ()))
    origins = state.get("origins", {})
    return {id: copy_id(origins.get(id, {"id": id})) for id in state["fighters"]}, gone


def _zone_keys(before: Snapshot, state: Json, step_type: str, keys: Keys) -> dict[str, int]:
    """A zone of a new map is a new one. So is one whose note a merge changed, for undo's sake."""
    zones, old_zones = state["map"]["zones"], before.state["map"]["zones"]
    same = {} if step_type in NEW_MAP else before.zone_keys
    if zones is old_zones and same:
        return same
    if step_type == "merge_zones":
        notes = {zone["id"]: zone.get("note") for zone in zones}
        unchanged = (zone["id"] for zone in old_zones if zone.get("note") == notes.get(zone["id"]))
        same = {id: same[id] for id in unchanged}
    return {zone["id"]: same.get(zone["id"]) or keys.new() for zone in zones}
