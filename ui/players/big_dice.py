"""A roll's dice, large for a moment."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque import ToldRoll
from bosque.words.text import signed
from ui import theme
from ui.widgets.layout import smooth_painter

SHOWN_MS = 2500
#: It is laid out at this width, and enlarged.
WIDTH, ROW, DIE, MARGIN = 340, 88, 56, 10
MOST_ROLLS = 3
FATE_SIGNS = {1: "plus-thick", -1: "minus-thick"}


class BigDice(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rolls: Sequence[ToldRoll] = ()
        self._timer = QTimer(self, singleShot=True, interval=SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def flash(self, rolls: Sequence[ToldRoll], over: QRectF, scale: float) -> None:
        self.rolls = rolls[:MOST_ROLLS]
        place = QRectF(0, 0, WIDTH * scale, (ROW * len(self.rolls) + MARGIN) * scale)
        place.moveCenter(over.center())
        self.setGeometry(place.toRect())
        self.show()
        self.update()
        self._timer.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            whole = QRectF(0, 0, WIDTH, ROW * len(self.rolls) + MARGIN)
            theme.draw_box(painter, whole, theme.faded(theme.GROUND, 0.94), 12, theme.ACCENT, 1.5)
            for n, told in enumerate(self.rolls):
                _paint_roll(
                    painter, told, QRectF(MARGIN, MARGIN + n * ROW, WIDTH - 2 * MARGIN, DIE)
                )


def _paint_roll(painter: QPainter, told: ToldRoll, room: QRectF) -> None:
    faces, is_fate = told.roll.faces, bool(told.die.symbols)
    numbers = faces or [told.roll.total]  # Real dice may be typed in as their sum.
    pitch = min(DIE + 6, room.width() / len(numbers))
    for n, number in enumerate(numbers):
        die = theme.square(room.center(), pitch * 0.9)
        die.translate((n - (len(numbers) - 1) / 2) * pitch, 0)
        theme.draw_box(painter, die, theme.TEXT, pitch / 6)
        if not (is_fate and faces):
            text, face = signed(number) if is_fate else str(number), round(pitch * 0.5)
            theme.draw_text(
                painter, die, text, theme.GROUND, theme.pixel_font(face, True), theme.CENTRE
            )
        elif number:
            theme.draw_glyph(painter, FATE_SIGNS[number], die.center(), pitch * 0.85, theme.GROUND)
    under = QRectF(room.left(), room.bottom() + 2, room.width(), ROW - DIE - MARGIN)
    theme.draw_text(painter, under, told.words, theme.TEXT, theme.pixel_font(13), theme.CENTRE)
