"""What moves on a map: tokens that slide to where they have gone, and the GM's ping."""

from functools import reduce

from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsView

from maps import Point
from ui import theme
from ui.map.render.layout import MapLayout
from ui.map.render.marks import pen
from ui.map.render.style import DARK, SOOT

SLIDE_MS, PING_MS = 260, 2400
#: How far a ring and signs stand out from a token.
RIM = 10
RIPPLES, WIDEST_RIPPLE = 3, 70


class _Motion(QVariantAnimation):
    """It runs from 0 to 1."""

    def __init__(self, view: QGraphicsView, milliseconds: int) -> None:
        super().__init__(view)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        #: What has to be painted again as it runs. If it is empty, everything.
        self._area = QRectF()
        self.valueChanged.connect(lambda _share: view.scene().update(self._area))

    @property
    def is_running(self) -> bool:
        return self.state() == self.State.Running

    def start_over(self) -> None:
        self.stop()
        self.start()


class Ping(_Motion):
    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view, PING_MS)
        self.place: Point = (0, 0)

    def at(self, place: Point) -> None:
        self.place = place
        self.start_over()

    def paint(self, painter: QPainter, drawn: MapLayout) -> None:
        if not self.is_running:
            return
        painter.setBrush(theme.NO_BRUSH)
        for lag in (0, 0.5):
            spread = (self.currentValue() * RIPPLES + lag) % 1
            radius = 6 + WIDEST_RIPPLE * spread
            for colour, width in ((SOOT, 7.5), (DARK.caption, 4.5)):
                painter.setPen(pen(theme.faded(colour, 1 - spread**2), width))
                painter.drawEllipse(drawn.pixel_at(self.place), radius, radius)


class Slides(_Motion):
    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view, SLIDE_MS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        #: Where each token set out from, in the map's own units.
        self._starts: dict[str, QRectF] = {}

    def follow(self, old: MapLayout, new: MapLayout) -> None:
        """When anyone changes zone, all those slide who stand elsewhere for it."""
        was = {token.id: token.zone for token in old.picture.tokens}
        if any(was.get(token.id, token.zone) != token.zone for token in new.picture.tokens):
            stayed = old.tokens.keys() & new.tokens.keys()
            shown = {key: old.tokens[key][1] for key in stayed} | self.places(old)
            moved = {key for key in stayed if shown[key] != new.tokens[key][1]}
            self._starts = {key: old.in_map_units(shown[key]) for key in moved}
            ends = (rect for key in moved for rect in (shown[key], new.tokens[key][1]))
            area = reduce(QRectF.united, ends, QRectF()).adjusted(-RIM, -RIM, RIM, RIM)
            self._area = area if old.scale == new.scale else QRectF()
            self.start_over()

    def places(self, drawn: MapLayout) -> dict[str, QRectF]:
        """The present places of the tokens that are moving."""
        if not self.is_running:
            return {}
        found, share = {}, self.currentValue()
        for key in self._starts.keys() & drawn.tokens.keys():
            start, end = drawn.to_pixels.mapRect(self._starts[key]), drawn.tokens[key][1]
            corner = start.topLeft() + (end.topLeft() - start.topLeft()) * share
            found[key] = QRectF(corner, start.size() + (end.size() - start.size()) * share)
        return found
