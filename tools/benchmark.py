"""Prints each speed figure beside its baseline: `python -m tools.benchmark`.

It opens a real window. With no screen, run it under `xvfb-run -s "-screen 0 1600x1000x24"`.
`--maps` leaves out the card game, which takes about two minutes.
"""

import math
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from bosque import Table
from tools import benchmark_cards
from ui.app import application
from ui.language import speak
from ui.map.canvas import Canvas
from ui.map.style import terrain_colour
from ui.window import Window

FRAMES = 300


def big_scene(side: int, fighters: int) -> Table:
    table = Table.new({"game": "espiritu"}, seed=1)
    table.do({"type": "generate_map", "style": "river", "columns": side, "rows": side})
    for n in range(fighters):
        sheet = {"id": f"f{n}", "name": f"F {n}", "side": ("elfos", "orcos")[n % 2]}
        zone = str(1 + n * 7 % side**2)
        table.do({"type": "add_fighter", "fighter": sheet | {"zone": zone, "skills": {"arco": 2}}})
    return table


def frame_times(frame: Callable[[QPoint], object]) -> list[float]:
    """Milliseconds from each move, round a circle, until it has been painted."""
    times = []
    for n in range(FRAMES):
        offset = QPoint(round(180 * math.sin(n / 12)), round(180 * math.cos(n / 12)) - 180)
        start = time.perf_counter()
        frame(offset)
        QApplication.processEvents()
        times.append((time.perf_counter() - start) * 1000)
    return times


def panning(view: QGraphicsView, button: Qt.MouseButton) -> list[float]:
    viewport, plain = view.viewport(), Qt.KeyboardModifier.NoModifier
    grip = viewport.rect().center() + QPoint(0, 180)
    QTest.qWait(300)
    QTest.mousePress(viewport, button, plain, grip)
    times = frame_times(lambda offset: QTest.mouseMove(viewport, grip + offset))
    QTest.mouseMove(viewport, grip)
    QTest.mouseRelease(viewport, button, plain, grip)
    return times


def bare_view(canvas: Canvas) -> QGraphicsView:
    """The baseline: the same shapes as plain items, with no labels, tokens or cache."""
    view = QGraphicsView()
    scene = QGraphicsScene(canvas.sceneRect(), view)
    for zone in canvas.map.zones:
        colour = QColor(terrain_colour(canvas.map, zone.terrain))
        scene.addPath(canvas.drawn.path_of(zone), QPen(Qt.PenStyle.NoPen), colour)
    view.setScene(scene)
    view.setRenderHint(QPainter.RenderHint.Antialiasing)
    view.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
    view.resize(canvas.size())
    view.centerOn(canvas.mapToScene(canvas.viewport().rect().center()))
    view.show()
    return view


def summary(times: list[float]) -> str:
    slow = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):5.1f} ms, 95th percentile {slow:5.1f} ms"


def main() -> None:
    application()
    speak("en")
    window = Window(big_scene(20, 120))
    window.resize(1440, 900)
    window.show()
    QTest.qWait(500)
    canvas = window.findChildren(Canvas)[0]
    print(f"Panning 400 zones and 120 fighters at {window.width()} × {window.height()}.")
    print("60 frames a second allows 16.7 ms a frame.")
    for name, scale in (("whole map", None), ("playing size", 0.9)):
        canvas.fit()
        canvas.zoom(scale / canvas.drawn.scale if scale else 1)
        print(f"{name:<13} Bosque    {summary(panning(canvas, Qt.MouseButton.MiddleButton))}")
        bare = bare_view(canvas)
        print(f"{'':<13} baseline  {summary(panning(bare, Qt.MouseButton.LeftButton))}")
        bare.close()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BOSQUE_HOME"] = home
        main()
    if "--maps" not in sys.argv:
        benchmark_cards.main()
