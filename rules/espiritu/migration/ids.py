"""Ids were local to a scene. A character's is now theirs alone, and is their phone's seat."""

from collections.abc import Iterator, Sequence

from bosque.words.text import fresh_id
from rules.espiritu.migration.reading.old_cast import phone_people
from rules.espiritu.migration.reading.old_scenes import OldScene
from rules.espiritu.migration.reading.people import People, Person


def give_ids(people: People, scenes: Sequence[OldScene], in_play: int) -> set[str]:
    """Gives every id that is in use, or was."""
    taken: set[str] = set()
    for person, id in _claims(people, scenes, in_play):
        if not person.id and id not in taken:
            person.id = id
            taken.add(id)
    of_characters = {(each.home.scene, each.id) for each in people.everyone}
    snapshots = (snapshot for scene in scenes for snapshot in scene.snapshots())
    taken.update(id for snapshot in snapshots for id in snapshot.standing)
    for person in people.everyone:
        if not person.id:
            old_id = person.sheet["id"]
            is_local = not person.is_a_character and person.home not in people.spares
            can_keep_it = is_local and (person.home.scene, old_id) not in of_characters
            person.id = old_id if can_keep_it else fresh_id(old_id, taken)
            taken.add(person.id)
    return taken


def _claims(
    people: People, scenes: Sequence[OldScene], in_play: int
) -> Iterator[tuple[Person, str]]:
    """The strongest first: links that work now, those that would elsewhere, and sheets' own ids."""
    on_phones = phone_people(scenes[in_play])
    for copy in sorted(on_phones, key=lambda each: not people.is_home(each)):
        if people.owner(copy).is_a_character:
            yield people.owner(copy), on_phones[copy]
    for scene in scenes:
        for copy, id in phone_people(scene).items():
            if people.is_home(copy):
                yield people.owner(copy), id
    standing = {copy for scene in scenes for copy in scene.present.standing.values()}
    characters = [
        each for each in people.everyone if each.is_a_character and each.home not in people.spares
    ]
    characters.sort(key=lambda each: (not each.sheet["player"], each.home not in standing))
    for person in characters:
        if person.sheet["player"] and person.home not in standing:
            yield person, person.home.origin[1]
        yield person, person.sheet["id"]
