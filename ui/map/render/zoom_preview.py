"""The map's last frame, stretched, for as long as a zoom takes to paint."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from ui import theme

#: A wheel's next notch is likely within this, and would undo the painting.
PAUSE_MS = 40
#: A touchpad zooms out with no pause. Past this, the map is painted, or the view would go blank.
MOST_SHRINKING = 2


class ZoomPreview(QObject):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        #: With the part of the map that it shows, in the map's own units.
        self._frame: tuple[QPixmap, QRectF] | None = None
        self._work: Iterator[object] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def is_shown(self) -> bool:
        return self._frame is not None

    def show_during(self, work: Iterator[object], area: QRectF) -> None:
        """`area` is what the view shows now. The work is done a part at a time, between inputs."""
        if self._frame and area.width() > self._frame[1].width() * MOST_SHRINKING:
            list(self._work)
            self.drop()
        self._frame, self._work = self._frame or (self._view.grab(), area), work
        self._timer.start(PAUSE_MS)

    def drop(self) -> None:
        self._timer.stop()
        self._frame, self._work = None, iter(())
        self._view.update()

    def _go_on(self) -> None:
        try:
            next(self._work)
        except StopIteration:
            self.drop()
        finally:  # After a fault too, or the stand-in would stay for good.
            if self.is_shown:
                self._timer.start(0)

    def paint(self, painter: QPainter, rect: QRectF, to_pixels: QTransform) -> None:
        if self._frame:
            picture, place = self._frame[0], to_pixels.mapRect(self._frame[1])
            if not place.contains(rect):
                painter.fillRect(rect, theme.qcolor(theme.GROUND))
            painter.drawPixmap(place, picture, QRectF(picture.rect()))
