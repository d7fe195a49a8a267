"""Runs `bosque FILE`, and ends the process as soon as the map is on the screen."""

import os
import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPaintEvent

from ui.cli import main
from ui.map.canvas import Canvas


def paint_and_leave(canvas: Canvas, event: QPaintEvent) -> None:
    super(Canvas, canvas).paintEvent(event)
    QTimer.singleShot(0, lambda: os._exit(0))


if __name__ == "__main__":
    setattr(Canvas, "paintEvent", paint_and_leave)  # noqa: B010
    main(sys.argv[1:])
