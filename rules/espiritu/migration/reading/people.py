"""Everyone in an old campaign, once each, and what becomes of the other copies of their sheets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bosque.model import Json
from rules.espiritu.migration.reading.comparing import abilities, holds_something_of_its_own
from rules.espiritu.migration.reading.old_cast import Copy, Journey, OldCharacter, is_in_the_cast
from rules.espiritu.migration.reading.old_scenes import (
    CopyId,
    Keys,
    OldScene,
    OldStep,
    Origin,
    who_came,
)


class Trip(NamedTuple):
    """One person's part in a journey."""

    journey: Journey
    copy: CopyId
    #: As they came.
    sheet: Json
    source: int | None


@dataclass(eq=False)
class Person:
    key: int
    #: The one copy that stays a sheet, and that sheet as it is now or was last.
    home: CopyId
    sheet: Json
    #: Whether they are a character after any step, since undo or redo can make them one again.
    is_a_character: bool = False
    #: The earliest first.
    trips: list[Trip] = field(default_factory=list)
    id: str = ""


class People:
    def __init__(
        self,
        scenes: Sequence[OldScene],
        characters: Sequence[OldCharacter],
        journeys: Sequence[Journey],
        keys: Keys,
    ) -> None:
        self._scenes, self._keys = scenes, keys
        self._by_origin: dict[Origin, Person] = {}
        self.everyone: list[Person] = []
        #: The copies that people left behind as they went on. Any other copy was a stand-in.
        self.left_behind: set[CopyId] = set()
        #: The copies that hold something of their own. Each goes to the removed as someone else.
        self.spares: dict[CopyId, Person] = {}
        #: The stand-ins that were written with other skills, between which the GM may choose.
        self.rivals: set[CopyId] = set()
        #: By scene: the spares that a blank sheet wrote over. Only undo could bring those back.
        self.overwritten: dict[int, list[Person]] = {}
        for character in characters:
            person = self._add(character.now.id, character.now.sheet)
            self._by_origin |= {copy.id.origin: person for copy in character.copies}
        for scene in scenes:
            self._add_those_of_other_steps(scene)
        for journey in journeys:
            self._add_trips(journey)
        for character in characters:
            for copy in character.copies:
                if copy.id != character.now.id:
                    self._settle(copy)

    def owner(self, copy: CopyId) -> Person:
        return self._by_origin[copy.origin]

    def is_home(self, copy: CopyId) -> bool:
        return self.owner(copy).home == copy

    def _add(self, home: CopyId, sheet: Json) -> Person:
        self.everyone.append(Person(self._keys.new(), home, sheet, is_in_the_cast(sheet)))
        return self.everyone[-1]

    def _add_those_of_other_steps(self, scene: OldScene) -> None:
        """The stand-ins whose places have been taken, and those whose making was undone."""
        for replaced, copy in reversed(list(_replacements(scene))):
            if copy.origin in self._by_origin:
                self._by_origin.setdefault(replaced.origin, self.owner(copy))
        for snapshot in scene.snapshots():
            for copy, sheet in snapshot.sheets():
                if copy.origin not in self._by_origin:
                    self._by_origin[copy.origin] = self._add(copy, sheet)
                if is_in_the_cast(sheet) and self.is_home(copy):
                    self.owner(copy).is_a_character = True

    def _add_trips(self, journey: Journey) -> None:
        after = journey.step.after
        for id in who_came(journey.step.action, after.state):
            copy = after.standing[id]
            trips, source = self.owner(copy).trips, journey.source
            if journey.number:  # Those of one journey may each have come from another scene.
                source = trips[-1].journey.scene if trips else copy.origin[0]
            if source is not None and source not in range(len(self._scenes)):
                source = None
            trips.append(Trip(journey, copy, after.state["fighters"][id], source))
            self._keep_what_a_blank_replaced(journey.step, id)

    def _keep_what_a_blank_replaced(self, step: OldStep, id: str) -> None:
        copy, sheet = step.before.standing.get(id), step.before.state["fighters"].get(id)
        if copy is None or copy == step.after.standing[id] or self.is_home(copy):
            return
        is_lost = sheet["skills"] and abilities(sheet) != abilities(self.owner(copy).sheet)
        if is_lost and not step.after.state["fighters"][id]["skills"] and copy not in self.spares:
            self.spares[copy] = self._add(copy, sheet)
            self.overwritten.setdefault(copy.scene, []).append(self.spares[copy])

    def _settle(self, copy: Copy) -> None:
        person, scene = self.owner(copy.id), copy.id.scene
        has_been_here = any(scene in (trip.source, trip.journey.scene) for trip in person.trips)
        if has_travelled := has_been_here or copy.status != "present":
            self.left_behind.add(copy.id)
        # What they took along has lived on, or has healed. So has what a stand-in was copied from.
        trips = _trips_from(person, copy.id) if has_travelled else person.trips
        known = [person.sheet, *(trip.sheet for trip in trips)]
        if holds_something_of_its_own(copy.sheet, known, has_travelled=has_travelled):
            self.spares[copy.id] = self._add(copy.id, copy.sheet)
            has_other_skills = abilities(copy.sheet) != abilities(person.sheet)
            could_stand = not has_travelled or not person.sheet["skills"]
            if copy.sheet["skills"] and has_other_skills and could_stand:
                self.rivals.add(copy.id)


def _replacements(scene: OldScene) -> Iterator[tuple[CopyId, CopyId]]:
    """Each copy that an arrival wrote over, with the one that took its place."""
    for step in scene.steps:
        for id in who_came(step.action, step.after.state):
            if id in step.before.standing:
                yield step.before.standing[id], step.after.standing[id]


def _trips_from(person: Person, copy: CopyId) -> list[Trip]:
    later = (
        trip
        for trip in person.trips
        if trip.journey.number > copy.journey_number or not trip.journey.number
    )
    # A journey of game file 1 names its source by a title, which may have changed since.
    return [
        trip
        for trip in later
        if copy.scene in (trip.source, trip.journey.source)
        or (trip.source is None and trip.journey.scene != copy.scene)
    ]
