"""Each character's way from scene to scene, which lets a phone's chronicle go on."""

from collections.abc import Sequence

from bosque.model import Json
from rules.espiritu.migration.reading.old_cast import is_in_the_cast
from rules.espiritu.migration.reading.old_scenes import CopyId, Keys, OldScene
from rules.espiritu.migration.reading.people import People, Person, Trip


def places_of_leaving(scene: OldScene) -> dict[CopyId, int]:
    """The place of the step with which each copy was sent on or removed."""
    found: dict[CopyId, int] = {}
    for step in scene.steps:
        if not step.is_plain:
            for copy in step.after.gone:
                found.setdefault(copy, step.stored.place)
    return found


def shown_scenes(scenes: Sequence[OldScene], people: People, in_play: int) -> set[int]:
    """The first, the one in play, and any where a player came or played. No file says more."""
    shown = {0, in_play}
    for person in people.everyone:
        shown.update(trip.journey.scene for trip in person.trips if trip.sheet["player"])
    for scene in scenes:
        players = (copy for copy, sheet in scene.present.sheets() if sheet["player"])
        had_a_player = any(people.is_home(copy) or copy in people.left_behind for copy in players)
        if had_a_player and scene.present.openings.prepared:
            shown.add(scene.number)
    return shown


def arrivals_by_scene(
    scenes: Sequence[OldScene], people: People, shown: set[int], keys: Keys
) -> list[list[Json]]:
    left_at = [places_of_leaving(scene) for scene in scenes]
    found: list[list[Json]] = [[] for _scene in scenes]
    trips = [(person, n) for person in people.everyone for n in range(len(person.trips))]
    # Later arrivals have higher keys, and the journeys of game file 1 came before all others.
    trips.sort(key=lambda each: (each[0].trips[each[1]].journey.number, each[1]))
    for person, number in trips:
        trip, earlier = person.trips[number], person.trips[: number + 1]
        if not (person.is_a_character and is_in_the_cast(trip.sheet)):
            continue
        scene, source = trip.journey.scene, trip.source
        been_in = {each.source for each in earlier} | {each.journey.scene for each in earlier[:-1]}
        arrival = {
            "character": person.id,
            "key": keys.new(),
            "is_a_players": trip.sheet["player"],
            "after": trip.journey.step.stored.place - 1 if scene in been_in else 0,
            "came_at": trip.journey.step.stored.place,
            "came_from": source if source in shown else None,
            "left_at": 0,
        }
        if source is not None:
            own = {
                c.journey_number: at
                for c, at in left_at[source].items()
                if people.owner(c) is person
            }
            journey_there = earlier[-2].copy.journey_number if number else 0
            arrival["left_at"] = own.get(journey_there) or _last_place(
                scenes[source], people, person, trip
            )
        found[scene].append(arrival)
    return found


def _last_place(scene: OldScene, people: People, person: Person, leaving: Trip) -> int:
    """A whole party left with no step, so it saw all that was played there until someone came."""
    number = next(n for n, trip in enumerate(person.trips) if trip is leaving)
    later = person.trips[number:]
    if leaving.journey.number:
        everyones = (trip for each in people.everyone for trip in each.trips)
        later += [trip for trip in everyones if trip.journey.number > leaving.journey.number]
    places = (
        trip.journey.step.stored.place - 1 for trip in later if trip.journey.scene == scene.number
    )
    return min(places, default=scene.stored.last_place)
