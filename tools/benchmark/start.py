"""Runs `bosque FILE`. Prints a line when the map is on the screen, and ends when play can begin."""

import os
from typing import Any

from ui import start

load_qt = start.load_qt


def load_qt_and_watch() -> None:
    load_qt()
    from PySide6.QtCore import QTimer

    from ui.map.canvas import Canvas
    from ui.map.tool import Tool

    draw = Canvas.drawForeground

    def draw_and_tell(canvas: Canvas, *arguments: Any) -> None:
        # A timer runs once the frame has gone to the screen.
        QTimer.singleShot(0, lambda: print("painted", flush=True))
        if type(canvas.tool) is not Tool:
            QTimer.singleShot(0, lambda: os._exit(0))
        draw(canvas, *arguments)

    Canvas.drawForeground = draw_and_tell  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    start.load_qt = load_qt_and_watch
    start.main()
