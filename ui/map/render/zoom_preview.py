"""The map's last frame, stretched, for as long as a zoom takes to lay out."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ui.idle_task import IdleTask
from ui.map.render.painter import MapPainter

#: A touchpad's next step is likely within this, and would undo the painting.
PAUSE_MS = 20
#: A touchpad zooms out with no pause. Past this, the map is painted, or it would be all stand-in.
MOST_SHRINKING = 2


class ZoomPreview:
    def __init__(self, view: QWidget) -> None:
        self._view, self._task = view, IdleTask(view, is_awaited=True)
        self._task.ended.connect(view.update)
        #: The last frame, and the part of the map that it shows, in the map's own units.
        self._frame = (QPixmap(), QRectF())

    @property
    def is_shown(self) -> bool:
        return self._task.is_running

    def show_during(self, work: Iterator[object], area: QRectF) -> None:
        """`area` is what the view shows now."""
        if area.width() > self._frame[1].width() * MOST_SHRINKING:
            self._task.finish()
        if not self.is_shown:
            self._frame = (self._view.grab(), area)
        self._task.start(work, PAUSE_MS)

    def drop(self) -> None:
        self._task.stop()

    def paint(self, painter: QPainter, rect: QRectF, drawn: MapPainter) -> None:
        picture, place = self._frame[0], drawn.to_pixels.mapRect(self._frame[1])
        if not place.contains(rect):
            drawn.paint_rough_ground(painter, rect)
        painter.drawPixmap(place, picture, QRectF(picture.rect()))
