"""Reading what has been played and written."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bosque.audience import Seat
from bosque.game import OpenRoll
from bosque.in_play import playing, telling
from bosque.in_play.viewpoint import Viewpoint
from bosque.storage.documents import Versions
from bosque.storage.history import Step


@dataclass(frozen=True)
class History:
    """A table's `history`. Nothing here changes the game."""

    _at: Viewpoint

    @property
    def seed(self) -> str:
        """It gives away every die to come, so it is never a seat's to know."""
        return self._at.opened.record.scenes[0].seed

    def steps(self, scene: int | None = None) -> Iterator[Step]:
        """The steps that stand, newest first."""
        if scene is None:
            return self._at.steps()
        return self._at.opened.record.scenes[scene].standing()

    def events(self, step: Step, seat: Seat = None) -> list[Any]:
        """A step's typed events, as a seat saw them."""
        return list(telling.witnessed(self._at.opened.game, step, seat))

    def seen_by(
        self, seat: Seat, earlier_scenes: bool = False
    ) -> Iterator[tuple[Step, Sequence[Any]]]:
        """Each step with what a seat saw of it, newest first."""
        return telling.seen_by(self._at, seat, earlier_scenes=earlier_scenes)

    def chronicled(
        self, seat: Seat = None, earlier_scenes: bool = False
    ) -> Iterator[tuple[Step, Sequence[Any]]]:
        """Like `seen_by`, with only the events that are worth a line of the chronicle."""
        return telling.chronicled(self._at, seat, earlier_scenes=earlier_scenes)

    def open_roll(self, seat: Seat = None) -> OpenRoll[Any, Any] | None:
        """The roll that a seat's `amend` would replace, unless it names another."""
        return playing.open_roll(self._at.for_seat(seat), seat)

    def versions(self, document: str) -> Versions:
        """All that a document has said, its present words last."""
        return self._at.opened.record.documents.get(document, ())
