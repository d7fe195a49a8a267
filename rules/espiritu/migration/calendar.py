"""The date and the evenings were added up from all scenes. They are now the campaign's."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bosque.model import Json
from rules.espiritu.migration.reading.old_cast import OldCharacter, stays_out
from rules.espiritu.migration.reading.old_scenes import OldScene
from rules.espiritu.migration.sealing import Span, only_writes


def minutes_by_scene(
    scenes: Sequence[OldScene], characters: Sequence[OldCharacter], party_scene: int
) -> list[int]:
    """The date was the sum of the scenes' times, and is now the latest of them."""
    elapsed = [scene.present.state.get("elapsed", 0) for scene in scenes]
    total = max(sum(elapsed), 0)
    elves = (c.now for c in characters if c.now.sheet["player"] and c.now.status == "present")
    # The dead are left out, or their scene would hold the date when a rest is undone.
    with_players = {elf.id.scene for elf in elves if not stays_out(elf.sheet)} or {party_scene}
    return [
        total if n in with_players else min(max(own, 0), total) for n, own in enumerate(elapsed)
    ]


class _Noted(NamedTuple):
    """A step that started or ended an evening."""

    evening: Json
    scene: int
    #: The step's index in its scene.
    step: int
    is_sealed: bool
    is_undone: bool


class Evenings:
    def __init__(self, scenes: Sequence[OldScene], spans: Sequence[Span]) -> None:
        kept = [scene.steps[: span.kept] for scene, span in zip(scenes, spans, strict=True)]
        self._places = [
            sorted(step.stored.place for step in steps if not only_writes(step)) for steps in kept
        ]
        noted = [
            _Noted(
                evening=self._with_its_ends_on_steps(step.after.state["evenings"][-1]),
                scene=scene.number,
                step=index,
                is_sealed=index < spans[scene.number].sealed,
                is_undone=index >= scene.stored.cursor,
            )
            for scene in scenes
            for index, step in enumerate(kept[scene.number])
            if step.type == "note_evening"
        ]
        self._noted = sorted(
            noted, key=lambda n: (n.evening["number"], n.evening["ended"] is not None, n.is_undone)
        )

    def present(self) -> list[Json]:
        return _merged(each for each in self._noted if not each.is_undone)

    def changes(self) -> dict[tuple[int, int], list[list[Json]]]:
        """The evenings before and after each step that can change them, by its scene and index."""
        found = {}
        standing = [each for each in self._noted if not each.is_undone]
        # Whatever came before a sealed step stays, since that one can never be undone first.
        for count in range(len(standing), 0, -1):
            noted = standing[count - 1]
            if noted.is_sealed:
                break
            before, after = _merged(standing[: count - 1]), _merged(standing[:count])
            found[noted.scene, noted.step] = [before, after]
        for noted in (each for each in self._noted if each.is_undone):
            found[noted.scene, noted.step] = [_merged(standing), _merged([*standing, noted])]
            standing.append(noted)
        return found

    def _with_its_ends_on_steps(self, evening: Json) -> Json:
        """A step that only wrote is gone, and a new one may take its place."""

        def on_steps(ends: Json) -> Json:
            return {scene: self._last_place(scene, place) for scene, place in ends.items()}

        ended = None if evening["ended"] is None else on_steps(evening["ended"])
        return evening | {"began": on_steps(evening["began"]), "ended": ended}

    def _last_place(self, scene: str, up_to: int) -> int:
        if not (scene.isdecimal() and int(scene) < len(self._places)):
            return up_to
        places = self._places[int(scene)]
        count = bisect_right(places, up_to)
        # Past the last step that is left, an end must not take in the steps that are to come.
        return up_to if count < len(places) else max(places, default=0)


def _merged(noted: Iterable[_Noted]) -> list[Json]:
    by_number = {each.evening["number"]: each.evening for each in noted}
    return [by_number[number] for number in sorted(by_number)]
