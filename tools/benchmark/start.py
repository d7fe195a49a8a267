"""Runs `bosque FILE`, and ends as soon as the map is on the screen."""

import os
from typing import Any

from PySide6.QtCore import QTimer

from ui import start
from ui.map.canvas import Canvas

draw = Canvas.drawForeground


def draw_and_leave(canvas: Canvas, *arguments: Any) -> None:
    QTimer.singleShot(0, lambda: os._exit(0))  # It runs once the frame has gone to the screen.
    draw(canvas, *arguments)


if __name__ == "__main__":
    Canvas.drawForeground = draw_and_leave  # type: ignore[method-assign, assignment]
    start.main()
