"""What the canvas hands its input to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from maps import Point
from maps.model import Pair
from ui.widgets import Item

#: A press that moves fewer pixels than this is a click.
DRAG_DISTANCE = 6


@dataclass(frozen=True)
class Spot:
    """A place under the pointer, and what is there."""

    point: Point
    pixel: QPointF
    token: str | None = None
    zone: str | None = None
    border: Pair | None = None
    #: Shift or Ctrl is down.
    adds: bool = False
    #: The id of a thing that lies there, or whose sign on its carrier's token is there.
    prop: str | None = None


class Tool:
    """Turns presses and moves into `click`, `drag` and `drop`, for subclasses to fill in."""

    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self) -> None:
        #: Every spot since the press. It is empty between presses.
        self.trail: list[Spot] = []
        self.dragging = False
        self.hovered: Spot | None = None

    @property
    def stroke(self) -> list[Point]:
        return [spot.point for spot in self.trail]

    def press(self, spot: Spot) -> None:
        self.trail, self.dragging = [spot], False

    def double_click(self, spot: Spot) -> None:
        self.press(spot)

    def move(self, spot: Spot) -> bool:
        """Says whether the canvas has to be painted again."""
        was, self.hovered = self.hovered, spot
        if not self.trail:
            return was is None or self.hover_shows(was) != self.hover_shows(spot)
        self._follow(spot)
        if self.dragging:
            self.drag(spot)
        return self.dragging

    def _follow(self, spot: Spot) -> None:
        self.trail.append(spot)
        self.dragging |= (spot.pixel - self.trail[0].pixel).manhattanLength() > DRAG_DISTANCE

    def release(self, spot: Spot) -> None:
        if not self.trail:
            return
        self._follow(spot)
        trail, dragged = self.trail, self.dragging
        self.trail, self.dragging = [], False
        if dragged:
            self.drop(trail)
        else:
            self.click(trail[0])

    def leave(self) -> None:
        self.hovered = None

    def cancel(self) -> None:
        self.trail, self.dragging = [], False
        self.leave()

    def hover_shows(self, spot: Spot) -> object:
        """The part of the hovered spot that the tool's painting depends on."""
        return None

    def click(self, spot: Spot) -> None: ...

    def drag(self, spot: Spot) -> None: ...

    def drop(self, trail: Sequence[Spot]) -> None: ...

    def menu(self, spot: Spot) -> Sequence[Item]:
        return ()

    def paint_under(self, painter: QPainter, rect: QRectF) -> None:
        """Over the ground, and under its names and the tokens."""

    def rings(self) -> Mapping[str, str]:
        """The tokens to pick out, each with its colour."""
        return {}

    def paint_over(self, painter: QPainter) -> None: ...
