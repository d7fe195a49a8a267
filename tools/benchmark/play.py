"""Only plays a game in the window. It prints the inputs' times, and processor time, as JSON."""

import gc
import json
import sys
import time
from itertools import islice
from pathlib import Path

from PySide6.QtTest import QTest

from tools.benchmark import inputs
from tools.benchmark.window import INPUTS, timed
from ui.app import open_window
from ui.map.canvas import Canvas
from ui.start import OBJECTS_BETWEEN_COLLECTIONS


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    window = open_window(Path(sys.argv[1]))
    window.resize(1440, 900)
    QTest.qWait(1000)
    canvas = window.game_screen.findChildren(Canvas)[0]
    while canvas.backdrop.owes(canvas.in_view):
        QTest.qWait(100)
    times: dict[str, list[float]] = {"play": [], "processor": []}
    for each in islice(inputs.fight(window, canvas), INPUTS):
        start = time.process_time()
        times["play"].append(timed(each))
        times["processor"].append((time.process_time() - start) * 1000)
    print(json.dumps({"times": times, "steps": window.table.changes.count}))
    window.close()


if __name__ == "__main__":
    main()
