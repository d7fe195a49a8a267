"""Which scene of an open game a `Table` is at."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from bosque.audience import Seat
from bosque.campaign import AnyCampaign
from bosque.in_play.open_game import OpenGame
from bosque.storage.history import Scene, Step


@dataclass(frozen=True)
class Viewpoint:
    """With neither a fixed scene nor a seat to follow, it goes wherever the GM is looking."""

    opened: OpenGame
    fixed_scene: int | None = None
    followed_seat: Seat = None

    @property
    def scene(self) -> int:
        if self.followed_seat is None:
            return self._looked_at
        own = self._scene_of(self.followed_seat)
        return self.opened.record.in_play if own is None else own

    @property
    def scene_record(self) -> Scene:
        return self.opened.record.scenes[self.scene]

    @property
    def state(self) -> Any:
        waiting = self._state_while_waiting
        return self.opened.shown(self.scene) if waiting is None else waiting

    @property
    def is_waiting(self) -> bool:
        """Whether it follows a seat that is in no scene, or in one that is closed to it."""
        return self._state_while_waiting is not None

    def campaign(self) -> AnyCampaign:
        """The game's own typed campaign, secrets included. Changing it changes nothing here."""
        return self.opened.campaign(self.scene)

    def steps(self) -> Iterator[Step]:
        """The steps that stand, newest first. A seat that is waiting sees none."""
        return iter(()) if self.is_waiting else self.scene_record.standing()

    def for_seat(self, seat: Seat) -> Self:
        """A seat of the campaign's plays in its own scene, and any other in this one."""
        has_own_scene = seat is not None and self._scene_of(seat) is not None
        return replace(self, followed_seat=seat) if has_own_scene else self

    @property
    def _state_while_waiting(self) -> Any:
        seat = self.followed_seat
        return None if seat is None else self.opened.while_waiting(seat)

    @property
    def _looked_at(self) -> int:
        return self.opened.record.current if self.fixed_scene is None else self.fixed_scene

    def _scene_of(self, seat: Seat) -> int | None:
        return self.opened.rules.scene_of(self.opened.campaign(self._looked_at), seat)
