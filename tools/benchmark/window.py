"""Plays in a real window, and prints its times and its memory as JSON."""

import gc
import json
import math
import re
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice, repeat
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from bosque.model import Json
from rules.espiritu.combat.targets import foes_of
from rules.espiritu.moves.fight.pass_turn import Pass
from tools.benchmark import inputs
from tools.benchmark.inputs import LEFT, Input, ground, token
from ui.app import open_window
from ui.map.canvas import Canvas
from ui.map.render.style import terrain_colour
from ui.shell.window import Window
from ui.start import OBJECTS_BETWEEN_COLLECTIONS

INPUTS = 300


def timed(work: Input) -> float:
    """Milliseconds from an input until all that it changed is laid out and painted."""
    start = time.perf_counter()
    work()
    for _pass in range(6):  # A layout asks for the next, and that one for a repaint.
        QApplication.processEvents()
    # The event loop would do this for a user.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return (time.perf_counter() - start) * 1000


def arithmetic() -> int:
    """The control. It is the same work every time, so all of its spread is the machine's."""
    return sum(n * n for n in range(100_000))


def hovering(window: Window, canvas: Canvas) -> list[float]:
    """Over foes and zones by turns. Play moves on after every ten, so few odds are remembered."""
    table, times = window.table, list[float]()
    zones = cycle(canvas.map.zones[:: 1 + len(canvas.map.zones) // 50])
    while len(times) < INPUTS:
        while table.state.pending or table.game.verdict(table.state):
            window.session.attempt(table.restart)
        QApplication.processEvents()
        actor = table.state.actor
        for foe in islice(cycle(foes_of(table.state, actor)), 5):
            for spot in (token(canvas, foe.id), ground(canvas, next(zones).id)):
                times.append(
                    timed(
                        partial(
                            QTest.mouseMove,
                            window.windowHandle(),
                            canvas.viewport().mapTo(window, spot),
                        )
                    )
                )
        window.session.do(Pass())
        timed(lambda: None)
    return times


def panning(view: QGraphicsView, button: Qt.MouseButton) -> list[float]:
    viewport, plain = view.viewport(), Qt.KeyboardModifier.NoModifier
    grip = viewport.rect().center() + QPoint(0, 180)
    QTest.qWait(300)
    QTest.mousePress(viewport, button, plain, grip)
    circle = (
        QPoint(round(180 * math.sin(n / 12)), round(180 * math.cos(n / 12)) - 180)
        for n in range(INPUTS)
    )
    times = [timed(partial(QTest.mouseMove, viewport, grip + offset)) for offset in circle]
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


def peak_megabytes() -> float:
    """Linux only. `getrusage` would count the peak of the process that started this one."""
    status = Path("/proc/self/status")
    peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
    return int(peak[1]) * 1024 / 1e6 if peak else math.nan


def zooming(window: Window, canvas: Canvas) -> dict[str, list[float]]:
    shown, sharp = [], []
    for each in islice(inputs.zooming(window), 40):
        start = time.perf_counter()
        shown.append(timed(each))
        while canvas.zoom_preview.is_shown or canvas.backdrop.owes(canvas.in_view):
            QApplication.processEvents()
        QApplication.processEvents()
        sharp.append((time.perf_counter() - start) * 1000)
    return {"zoom": shown, "sharp": sharp}


def times_of(each: Iterator[Input]) -> list[float]:
    return list(map(timed, islice(each, INPUTS)))


def drawing_with_no_scenery(window: Window, canvas: Canvas) -> list[float]:
    """`timed` goes on after the frame, and so counts slices of scenery that nobody waits for."""
    with QSignalBlocker(canvas.backdrop.scenery_task.findChildren(QTimer)[0]):
        return times_of(inputs.drawing(window, canvas))


def on_a_map(window: Window, canvas: Canvas) -> Json:
    figures = {"play": times_of(inputs.fight(window, canvas))}
    figures["control"] = times_of(repeat(arithmetic))
    steps = window.table.changes.count
    QTest.keyClick(window, Qt.Key.Key_Escape)
    figures["hover"] = hovering(window, canvas)
    figures["pan"] = panning(canvas, Qt.MouseButton.MiddleButton)
    figures |= zooming(window, canvas)
    canvas.fit()
    timed(inputs.key(window, Qt.Key.Key_1, inputs.CONTROL))
    figures["draw"] = times_of(inputs.drawing(window, canvas))
    megabytes = peak_megabytes()
    figures["draw alone"] = drawing_with_no_scenery(window, canvas)
    bare = bare_view(canvas)
    figures["bare pan"] = panning(bare, LEFT)
    figures["bare repaint"] = times_of(repeat(bare.viewport().update))
    return {"times": figures, "megabytes": megabytes, "steps": steps}


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # As the program does.
    window = open_window(Path(sys.argv[1]))
    window.resize(1440, 900)
    window.game_screen.stop()  # The card game's bots would play on.
    QTest.qWait(1500)
    if window.size().toTuple() != (1440, 900):
        sys.exit("The screen is too small for a window of 1440 × 900.")
    if canvases := window.findChildren(Canvas):
        print(json.dumps(on_a_map(window, canvases[0])))
    else:
        print(json.dumps({"times": {"play": times_of(inputs.any_game(window))}}))
    window.close()
