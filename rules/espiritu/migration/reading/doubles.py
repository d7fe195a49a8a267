"""Release 74a5ad4 took a stand-in for a second person once the first was sent on alone."""

from collections.abc import Sequence

from bosque.words.text import fold
from rules.espiritu.migration.reading.old_cast import Copy, Journey, OldCharacter, is_in_the_cast
from rules.espiritu.migration.reading.old_scenes import OldScene


def without_doubles(
    characters: Sequence[OldCharacter],
    scenes: Sequence[OldScene],
    journeys: Sequence[Journey],
    in_play: int,
) -> list[OldCharacter]:
    """A double is a stand-in again, unless someone may have played it as a person of its own."""
    reached_without_a_number = {journey.scene for journey in journeys if not journey.number}

    def is_unused(copy: Copy) -> bool:
        scene, sheet = copy.id.scene, copy.sheet
        may_have_come = copy.id.journey_number or scene in reached_without_a_number
        has_a_player = sheet["player"] and (scene == in_play or sheet.get("own_notes"))
        was_played = scenes[scene].present.openings.prepared
        return copy.status == "present" and not (may_have_come or has_a_player or was_played)

    #: By name: each one who was sent on, with the scene that they left.
    sent_on: dict[str, tuple[OldCharacter, int]] = {}
    kept = []
    for character in characters:
        now, name = character.now, fold(character.now.sheet["name"])
        if name in sent_on and is_in_the_cast(now.sheet) and is_unused(now):
            first, scene_left = sent_on[name]
            if scene_left < now.id.scene:
                first.copies.extend(character.copies)
                continue
        kept.append(character)
        left = [copy.id.scene for copy in character.copies if copy.status == "sent"]
        if name and left and is_in_the_cast(now.sheet) and now.status != "removed":
            sent_on.setdefault(name, (character, left[0]))
    return kept
