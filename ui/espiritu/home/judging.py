"""The verdicts on the scenes' cards. Bots work between inputs, on the cards that are in view."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from rules.espiritu.fairness import FIRST, Estimate, fight_to_judge
from rules.espiritu.model.state import State
from ui.espiritu.verdicts import Verdicts
from ui.idle_task import IdleTask
from ui.session import Session

#: The page and its pictures come first.
PAUSE_MS = 250


class Judged(NamedTuple):
    #: The game's count of changes when the scene was looked at.
    changes: int
    fight: State | None
    estimate: Estimate | None


class Judging(QObject):
    changed = Signal()

    def __init__(
        self, parent: QObject, session: Session, in_view: Callable[[], Sequence[int]]
    ) -> None:
        super().__init__(parent)
        self._table, self._verdicts, self._in_view = session.table, Verdicts.of(session), in_view
        self._judged: dict[int, Judged] = {}
        self.work = IdleTask(self)

    def estimate(self, scene: int) -> Estimate | None:
        """None for a scene with no fight to judge. A better one is announced by `changed`."""
        if not self.work.is_running and (self._is_stale(scene) or self._is_rough(scene)):
            self.work.start(self._working(), PAUSE_MS)
        return self._judged[scene].estimate if scene in self._judged else None

    def stop(self) -> None:
        self.work.stop()
        self._verdicts.save()

    def forget_the_stale(self) -> None:
        self._judged = {n: each for n, each in self._judged.items() if not self._is_stale(n)}

    def _is_stale(self, scene: int) -> bool:
        return scene not in self._judged or self._judged[scene].changes != self._table.changes.count

    def _is_rough(self, scene: int) -> bool:
        estimate = self._judged[scene].estimate
        return estimate is not None and not estimate.is_tight

    def _fights_so_far(self, scene: int) -> int:
        estimate = self._judged[scene].estimate
        return estimate.fights if estimate else 0

    def _working(self) -> Iterator[None]:
        """The roughest estimate always goes next, so that they all narrow together."""
        while True:
            scenes = self._in_view()
            if stale := list(filter(self._is_stale, scenes)):
                self._look_at(stale[0])
            elif rough := list(filter(self._is_rough, scenes)):
                _changes, fight, estimate = self._judged[min(rough, key=self._fights_so_far)]
                assert fight and estimate
                yield from self._verdicts.judging(fight, estimate, estimate.fights + FIRST)
            else:
                return
            self.changed.emit()
            yield

    def _look_at(self, scene: int) -> None:
        fight = fight_to_judge(self._table.viewpoint.campaign(), scene)
        estimate = self._verdicts.so_far(fight) if fight else None
        self._judged[scene] = Judged(self._table.changes.count, fight, estimate)
