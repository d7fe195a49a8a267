"""What the benchmark's GM does in the window. Each input is chosen before its clock starts."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from maps.label_space import free_space
from rules.espiritu.bot.player import Tactician, is_foes_move
from rules.espiritu.moves.fight.attack import Attack
from rules.espiritu.moves.fight.run import Run
from rules.espiritu.moves.harm.absorb import Absorb
from tools.benchmark.long_game import next_step
from ui.map.canvas import Canvas
from ui.map.render.outlines import seam
from ui.shell.window import Window

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
CONTROL = Qt.KeyboardModifier.ControlModifier

Input = Callable[[], object]


def token(canvas: Canvas, fighter: str) -> QPoint:
    return canvas.mapFromScene(canvas.drawn.tokens[fighter][1].center())


def ground(canvas: Canvas, zone: str) -> QPoint:
    x, y = free_space(canvas.map.zone(zone)).centre
    return canvas.pixel_of((x, y + 35))


def key(window: Window, which: Qt.Key, held: Qt.KeyboardModifier = PLAIN) -> Input:
    return lambda: QTest.keyClick(QApplication.focusWidget() or window, which, held)


def click(canvas: Canvas, at: QPoint) -> Input:
    return partial(QTest.mouseClick, canvas.viewport(), LEFT, PLAIN, at)


def fight(window: Window, canvas: Canvas) -> Iterator[Input]:
    """The clicks and keys of a GM who does what the bot would, and undoes now and then."""
    table, press = window.table, partial(key, window)
    for turn in count(1):
        if table.game.verdict(table.state):
            window.session.attempt(table.restart)
        move, edits = Tactician().plan(table.state).move, table.changes.count
        if isinstance(move, Attack):
            yield click(canvas, token(canvas, move.target))
        elif isinstance(move, Run):
            yield click(canvas, ground(canvas, move.to))
        elif table.state.waiting_for:
            if isinstance(move, Absorb) and move.consequences:
                yield press(Qt.Key.Key_2)
        else:  # The window suggests moves only for foes.
            yield press(Qt.Key.Key_G if is_foes_move(table.state) else Qt.Key.Key_D)
        if table.changes.count == edits:
            yield press(Qt.Key.Key_Return)
        if table.changes.count == edits:
            yield press(Qt.Key.Key_1 if table.state.pending else Qt.Key.Key_D)
        if turn % 20 == 0:
            yield press(Qt.Key.Key_Z, CONTROL)
            yield press(Qt.Key.Key_Y, CONTROL)


def drawing(window: Window, canvas: Canvas) -> Iterator[Input]:
    """Over and over: a terrain, a barrier, a cut across a zone, and an undo of the cut."""
    press, viewport, chance = partial(key, window), canvas.viewport(), Random(1)
    for turn in count():
        digit = Qt.Key(Qt.Key.Key_1 + turn % 4)
        yield from (press(Qt.Key.Key_T), press(digit))
        yield click(canvas, ground(canvas, chance.choice(canvas.map.zones).id))
        yield from (press(Qt.Key.Key_B), press(digit))
        middle = seam(canvas.map, chance.choice(canvas.map.links).pair).middle
        yield click(canvas, canvas.pixel_of((middle.x(), middle.y())))
        yield press(Qt.Key.Key_K)
        box = canvas.drawn.path_of(chance.choice(canvas.map.zones)).boundingRect()
        start, end = (canvas.mapFromScene(box.center().x(), y) for y in (box.top(), box.bottom()))
        QTest.mousePress(viewport, LEFT, PLAIN, start)
        QTest.mouseMove(viewport, end)
        QApplication.processEvents()
        yield partial(QTest.mouseRelease, viewport, LEFT, PLAIN, end)
        yield press(Qt.Key.Key_Z, CONTROL)


def zooming(window: Window) -> Iterator[Input]:
    """Four steps in, and four out."""
    return (key(window, (Qt.Key.Key_Plus, Qt.Key.Key_Minus)[n // 4 % 2]) for n in count())


def any_game(window: Window) -> Iterator[Input]:
    """Steps handed straight to the window, with no click."""
    chance = Random(1)
    while True:
        yield partial(window.session.attempt, next_step(window.table, chance))
