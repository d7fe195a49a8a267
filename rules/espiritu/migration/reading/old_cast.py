"""Who was who, and which of their sheets was the present one, as release 74a5ad4 worked it out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bosque.model import Json
from bosque.words.text import fold
from rules.espiritu.migration.reading.old_scenes import ARRIVALS, CopyId, OldScene, OldStep, Origin

_UNTITLED = "Espíritu del Bosque"


class Copy(NamedTuple):
    """One scene's sheet of someone, as it was when the game was saved."""

    id: CopyId
    sheet: Json
    status: Literal["present", "sent", "removed"]


@dataclass(eq=False)
class OldCharacter:
    now: Copy
    #: In the order of their scenes.
    copies: list[Copy] = field(default_factory=list)


class Journey(NamedTuple):
    """A step that brought people to a scene."""

    scene: int
    step: OldStep
    #: It is 0 in game file 1, which didn't number its journeys.
    number: int
    #: Where the first of them came from, if that can be told.
    source: int | None


def is_in_the_cast(sheet: Json) -> bool:
    return bool(sheet["player"] or sheet.get("kept"))


def stays_out(sheet: Json) -> bool:
    return bool(sheet["out"]) and sheet["fate"] in ("dead", "captured", "fled")


def journeys_of(scenes: Sequence[OldScene]) -> list[Journey]:
    """Those that stand, the earliest first."""
    by_title = {scene.present.state["title"] or _UNTITLED: scene.number for scene in scenes}
    journeys = []
    for scene in scenes:
        for step in reversed(scene.played):
            if step.type in ARRIVALS:
                journey_number, action = _journey_number_of(step.action), step.action
                source = (
                    action.get("source")
                    if journey_number
                    else by_title.get(action.get("coming_from"))
                )
                journeys.append(Journey(scene.number, step, journey_number, source))
    # Moves that have no number end where more have come than gone, or else where they began.
    arrivals = [journey for journey in journeys if journey.step.type == "arrive"]
    stayed = Counter(journey.scene for journey in arrivals)
    stayed.subtract(journey.source for journey in arrivals if journey.source is not None)
    return sorted(
        journeys, key=lambda journey: (-journey.number, -stayed[journey.scene], journey.scene)
    )[::-1]


def _journey_number_of(action: Json) -> int:
    parts = [action, action.get("origin", {}), *action.get("origins", {}).values()]
    return int(max(part.get("leg", 0) for part in parts))


def _copies(scene: OldScene) -> Iterator[Copy]:
    present = scene.present
    for id, copy in present.standing.items():
        yield Copy(copy, present.state["fighters"][id], "present")
    for copy, gone in zip(present.gone, present.state.get("gone", ()), strict=True):
        yield Copy(copy, gone["sheet"], "removed" if gone["is_removed"] else "sent")


def characters_of(scenes: Sequence[OldScene], journeys: Sequence[Journey]) -> list[OldCharacter]:
    """Someone of the cast whose name is already in an earlier scene is their stand-in."""
    by_origin: dict[Origin, OldCharacter] = {}
    by_name: dict[str, OldCharacter] = {}
    for scene in scenes:
        for copy in _copies(scene):
            can_stand_in = is_in_the_cast(copy.sheet) and copy.status == "present"
            name = fold(copy.sheet["name"]) if can_stand_in else ""
            namesake = by_name.get(name) if name and not copy.id.journey_number else None
            if namesake and namesake.copies[-1].id.scene == scene.number:
                namesake = None
            character = by_origin.setdefault(copy.id.origin, namesake or OldCharacter(copy))
            character.copies.append(copy)
            if copy.id.journey_number > character.now.id.journey_number:
                character.now = copy
            by_name.setdefault(name, character)
    everyone = list(dict.fromkeys(by_origin.values()))
    _follow_unnumbered_journeys(
        [c for c in everyone if c.copies[1:] and not c.now.id.journey_number], journeys
    )
    return everyone


def _follow_unnumbered_journeys(
    unplaced: Sequence[OldCharacter], journeys: Sequence[Journey]
) -> None:
    for journey in journeys if unplaced else ():
        if journey.step.type != "arrive":
            continue
        came = {fold(sheet["name"]) for sheet in journey.step.action["fighters"]}
        for character in unplaced:
            there = (
                c for c in character.copies if (c.id.scene, c.status) == (journey.scene, "present")
            )
            if (copy := next(there, None)) and fold(copy.sheet["name"]) in came:
                character.now = copy


def party_scene(characters: Sequence[OldCharacter]) -> int | None:
    """Where the party is or, if it has split, where the last of it to move went."""
    elves = [c.now for c in characters if c.now.sheet["player"] and c.now.status == "present"]
    elves.sort(key=lambda copy: (-copy.id.journey_number, fold(copy.sheet["name"])))
    return elves[0].id.scene if elves else None


def phone_people(scene: OldScene) -> dict[CopyId, str]:
    """What the key of each player's phone was kept under, while this scene was in play."""
    present = scene.present
    players = {
        id: c for id, c in present.standing.items() if present.state["fighters"][id]["player"]
    }
    are_distinct = len({copy.origin[1] for copy in players.values()}) == len(players)
    return {copy: copy.origin[1] if are_distinct else id for id, copy in players.items()}
