"""Runs `bosque FILE`, and ends as soon as the map is on the screen."""

import gc
import os
from importlib import import_module
from typing import Any

from ui import start
from ui.cli.display import check_display


def check_and_watch_the_map() -> None:
    """Qt is loaded no sooner than the program loads it, since it slows every later import."""
    check_display()
    from PySide6.QtCore import QTimer

    from ui.map.canvas import Canvas

    draw = Canvas.drawForeground

    def draw_and_leave(canvas: Canvas, *arguments: Any) -> None:
        QTimer.singleShot(0, lambda: os._exit(0))  # It runs once the frame has gone to the screen.
        draw(canvas, *arguments)

    Canvas.drawForeground = draw_and_leave  # type: ignore[method-assign, assignment]


if __name__ == "__main__":
    # The program also sets this before its imports.
    gc.set_threshold(start.OBJECTS_BETWEEN_COLLECTIONS)
    vars(import_module("ui.cli.commands"))["check_display"] = check_and_watch_the_map
    start.main()
