"""Opens a game in a running window and plays it. It prints its times and its memory as JSON."""

import gc
import json
import sys
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bosque import Table
from tools.benchmark import inputs
from tools.benchmark.window import peak_megabytes, timed, times_of
from ui.app import open_window
from ui.espiritu.roster.verdict import FightVerdict
from ui.map.canvas import Canvas
from ui.shell.window import Window
from ui.start import OBJECTS_BETWEEN_COLLECTIONS
from ui.widgets import Text


def until_the_verdict(window: Window) -> float:
    """Milliseconds from an edit until a first figure is on screen."""
    verdict, start = window.game_screen.findChildren(FightVerdict)[0], time.perf_counter()
    window.session.do({"type": "rebalance", "number": 1})
    while not any("%" in each.text() for each in verdict.findChildren(Text)):
        QApplication.processEvents()
    took = (time.perf_counter() - start) * 1000
    window.session.attempt(window.table.undo)
    return took


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    window = open_window(Table.new({"game": "espiritu"}))
    window.resize(1440, 900)
    QTest.qWait(1000)
    start = time.perf_counter()
    shown = timed(lambda: window.files.open(Path(sys.argv[1])))
    canvas, waits = window.game_screen.findChildren(Canvas)[0], [0.0]
    while canvas.backdrop.owes(canvas.in_view):
        turn = time.perf_counter()
        QApplication.processEvents()
        waits.append((time.perf_counter() - turn) * 1000)
    figures = {"shown": shown, "painted": (time.perf_counter() - start) * 1000, "wait": max(waits)}
    QTest.qWait(1000)
    figures["verdict"] = until_the_verdict(window)
    times = {"play": times_of(inputs.fight(window, canvas))}
    print(json.dumps(figures | {"times": times, "megabytes": peak_megabytes()}))
    window.close()


if __name__ == "__main__":
    main()
