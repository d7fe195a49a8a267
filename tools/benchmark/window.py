"""Plays a fight in a real window, and prints its times and its memory as JSON."""

import json
import math
import re
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from maps.room import room
from rules.espiritu import actions
from rules.espiritu.advice import foes_of
from rules.espiritu.bot.player import Tactician
from ui.app import open_window
from ui.map.canvas import Canvas
from ui.map.style import terrain_colour
from ui.window import Window

INPUTS = 300
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier

Input = Callable[[], object]


def timed(work: Input) -> float:
    """Milliseconds from an input until all that it changed is laid out and painted."""
    start = time.perf_counter()
    work()
    for _pass in range(3):  # A layout asks for the next, and that one for a repaint.
        QApplication.processEvents()
    return (time.perf_counter() - start) * 1000


def arithmetic() -> int:
    """The control. It is the same work every time, so all of its spread is the machine's."""
    return sum(n * n for n in range(100_000))


def token(canvas: Canvas, fighter: str) -> QPoint:
    return canvas.mapFromScene(canvas.drawn.tokens[fighter][1].center())


def ground(canvas: Canvas, zone: str) -> QPoint:
    x, y = room(canvas.map.zone(zone)).centre
    return canvas.pixel_of((x, y + 35))


def fight(window: Window, canvas: Canvas) -> Iterator[Input]:
    """The clicks and keys of a GM who does what the bot would, and undoes now and then."""
    table = window.table

    def key(which: Qt.Key, held: Qt.KeyboardModifier = PLAIN) -> Input:
        return lambda: QTest.keyClick(QApplication.focusWidget() or window, which, held)

    for turn in range(1, 100_000):
        if table.game.verdict(table.state):
            window.session.attempt(table.restart)
        move, edits = Tactician().plan(table.state).move, table.edits
        if isinstance(move, actions.Attack):
            yield partial(
                QTest.mouseClick, canvas.viewport(), LEFT, PLAIN, token(canvas, move.target)
            )
        elif isinstance(move, actions.Run):
            yield partial(QTest.mouseClick, canvas.viewport(), LEFT, PLAIN, ground(canvas, move.to))
        elif not table.state.pending:
            yield key(Qt.Key.Key_G)
        elif getattr(move, "consequences", None):
            yield key(Qt.Key.Key_2)
        yield key(Qt.Key.Key_Return)
        if table.edits == edits:
            yield key(Qt.Key.Key_1 if table.state.pending else Qt.Key.Key_D)
        if turn % 20 == 0:
            yield key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
            yield key(Qt.Key.Key_Y, Qt.KeyboardModifier.ControlModifier)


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
        window.session.do(actions.Pass())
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


def main() -> None:
    window = open_window(Path(sys.argv[1]))
    window.resize(1440, 900)
    QTest.qWait(1500)
    if window.size().toTuple() != (1440, 900):
        sys.exit("The screen is too small for a window of 1440 × 900.")
    canvas = window.findChildren(Canvas)[0]
    figures = {"input": [timed(each) for each in islice(fight(window, canvas), INPUTS)]}
    figures["control"] = [timed(arithmetic) for _n in range(INPUTS)]
    steps = window.table.edits
    QTest.keyClick(window, Qt.Key.Key_Escape)
    figures["hover"] = hovering(window, canvas)
    figures["pan"] = panning(canvas, Qt.MouseButton.MiddleButton)
    figures["zoom"] = [timed(partial(canvas.zoom, 1.25 ** (-1) ** (n // 4))) for n in range(40)]
    megabytes = peak_megabytes()
    canvas.fit()
    bare = bare_view(canvas)
    figures["bare pan"] = panning(bare, LEFT)
    figures["bare repaint"] = [timed(bare.viewport().update) for _n in range(INPUTS)]
    print(json.dumps({"times": figures, "megabytes": megabytes, "steps": steps}))
    window.close()
