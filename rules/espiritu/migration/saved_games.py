"""A saved campaign of an earlier state version, as the next one holds it.

In version 1, each scene had its own copy of every sheet, and its own part of the pages, the date
and the evenings. All of this works on JSON, so that a later change to a model can't break it.
"""

from collections.abc import Mapping

from bosque.model import Json
from bosque.storage.history import Record
from rules.espiritu.migration.arrivals import arrivals_by_scene, shown_scenes
from rules.espiritu.migration.calendar import Evenings, minutes_by_scene
from rules.espiritu.migration.documents import documents_of
from rules.espiritu.migration.ids import give_ids
from rules.espiritu.migration.options import house_rules_in
from rules.espiritu.migration.reading import old_cast
from rules.espiritu.migration.reading.doubles import without_doubles
from rules.espiritu.migration.reading.old_scenes import Keys, OldScene, replayed
from rules.espiritu.migration.reading.people import People
from rules.espiritu.migration.sealing import Span, span_of
from rules.espiritu.migration.states import NewStates
from rules.espiritu.migration.steps import new_scene


def from_version_1(record: Record) -> None:
    keys = Keys()
    scenes = [replayed(number, scene, keys) for number, scene in enumerate(record.scenes)]
    journeys = old_cast.journeys_of(scenes)
    characters = old_cast.characters_of(scenes, journeys)
    party_scene = old_cast.party_scene(characters)
    if party_scene is None:
        party_scene = record.in_play
    characters = without_doubles(characters, scenes, journeys, record.in_play)

    people = People(scenes, characters, journeys, keys)
    ids_in_use = give_ids(people, scenes, record.in_play)
    shown = shown_scenes(scenes, people, record.in_play)
    arrivals = arrivals_by_scene(scenes, people, shown, keys)
    minutes = minutes_by_scene(scenes, characters, party_scene)
    spans = [span_of(scene, people) for scene in scenes]
    evenings = Evenings(scenes, spans)
    changes = _campaign_changes(evenings, scenes[party_scene], spans[party_scene])

    record.scenes = []
    for scene, span in zip(scenes, spans, strict=True):
        states = NewStates(
            scene=scene,
            people=people,
            ids_in_use=ids_in_use,
            arrivals=arrivals[scene.number],
            minutes=minutes[scene.number],
            was_left_unplayed=scene.after(span.sealed).openings.prepared is None,
        )
        new = new_scene(states, span, changes.get(scene.number, {}))
        new.was_shown = scene.number in shown
        record.scenes.append(new)
    record.documents = documents_of(scenes, people, record.current)
    record.campaign = {
        "title": "",
        "house": house_rules_in(scenes[party_scene].present.state),
        "long_shots": None,
        "gm_pool_by_players": None,
        "show_odds": None,
        "evenings": evenings.present(),
        "characters": {
            person.id: {"key": person.key, "scene": person.home.scene}
            for person in people.everyone
            if person.is_a_character
        },
        "keys_given": keys.given,
    }


def _campaign_changes(
    evenings: Evenings, party_scene: OldScene, span: Span
) -> Mapping[int, Mapping[int, Json]]:
    """What undo and redo change in the campaign's own state, by each step's scene and index."""
    changes: dict[int, dict[int, Json]] = {}
    for (scene, index), change in evenings.changes().items():
        changes.setdefault(scene, {})[index] = {"evenings": change}
    for index in range(span.sealed, span.kept):
        step = party_scene.steps[index]
        if not step.is_plain:
            old, new = house_rules_in(step.before.state), house_rules_in(step.after.state)
            if old != new:
                changes.setdefault(party_scene.number, {})[index] = {"house": [old, new]}
    return changes
