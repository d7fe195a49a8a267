"""Steps that were undone, and then made way for others. They can still be brought back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bosque.errors import RuleError
from bosque.in_play.changes import Changes
from bosque.in_play.open_game import OpenGame
from bosque.in_play.undoing import redo, step_in_words, undo
from bosque.in_play.viewpoint import Viewpoint
from bosque.storage.history import Step, compact
from bosque.words.language import _


class DiscardedRun(NamedTuple):
    id: int
    steps: int
    #: Its last step.
    words: str


@dataclass(frozen=True)
class Discarded:
    """A table's `discarded`: those of its present scene."""

    _at: Viewpoint

    def runs(self) -> list[DiscardedRun]:
        """The latest comes first."""
        game, scene = self._at.opened.game, self._at.scene_record
        by_id = {step.id: step for step in scene.discarded}
        followed = {step.parent for step in by_id.values()}
        runs = []
        for last in reversed(by_id.values()):
            if last.id not in followed:
                count, first = 1, last
                while first.parent in by_id:
                    count, first = count + 1, by_id[first.parent]
                runs.append(DiscardedRun(last.id, count, step_in_words(game, scene, last)))
        return runs

    def bring_back(self, run_id: int) -> None:
        """Have a run in place of what was played instead, which is discarded in its turn."""
        with Changes(self._at.opened).as_one():
            _bring_back(self._at.opened, self._at.scene, run_id)

    def forget(self, steps: Sequence[Step]) -> None:
        """Leave steps out of `runs`, where what was played instead holds all that they did.

        One that other discarded steps follow is kept.
        """
        self._at.opened.check_open()
        self._at.scene_record.forget({step.id for step in steps})
        self._at.opened.save()


def _bring_back(opened: OpenGame, number: int, step_id: int) -> None:
    """Undo to where the run parted from play, and redo the run."""
    scene = opened.record.scenes[number]
    if all(step.id != step_id for step in scene.discarded):
        raise RuleError(_("There are no such undone steps."))
    line = scene.line_to(step_id)
    while not scene.is_on(line):
        undo(opened, number)
    _turn_onto(opened, number, line)
    while scene.next_step:
        for other, its_id in scene.next_step.joint:
            elsewhere = opened.record.scenes[other]
            if elsewhere.next_step and elsewhere.next_step.id == its_id:
                continue
            if elsewhere.is_on(its_line := elsewhere.line_to(its_id)):
                _turn_onto(opened, other, its_line)
        redo(opened, number)


def _turn_onto(opened: OpenGame, number: int, line: list[Step]) -> None:
    """What the players saw in the steps that make way is still told."""
    scene = opened.record.scenes[number]
    if seen := opened.seen_and_undone(number):
        line[scene.cursor] = replace(line[scene.cursor], taken_back=compact(seen))
    scene.follow(line)
