"""The forecast's charts. Each is given its figures, and knows no game."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from bosque.simulation.forecast import Share
from bosque.words.text import percent
from ui import theme
from ui.map.render.marks import pen
from ui.theme import pixel_font
from ui.widgets.item import key_name
from ui.widgets.layout import smooth_painter

ROW, HISTOGRAM = 22, 76


def with_margin(share: Share) -> str:
    """The margin is the farther end of the 95 % interval."""
    low, high = share.interval
    return f"{percent(share.rate)} ± {math.ceil(100 * max(share.rate - low, high - share.rate))}"


class Chart(QWidget):
    """It is drawn in units of its own, which grow with the size of the text."""

    @property
    def zoom(self) -> float:
        return theme.px(100) / 100

    @property
    def span(self) -> float:
        return self.width() / self.zoom

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def _show(self, height: int, in_words: str) -> None:
        self.setFixedHeight(theme.px(height))
        self.setAccessibleDescription(in_words)
        self.update()


class Bar(NamedTuple):
    name: str
    colour: str
    share: Share


class Bars(Chart):
    """A bar for each share, with a whisker over its interval."""

    bars: Sequence[Bar] = ()

    def present(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self._show(
            (ROW + 3) * len(bars), ". ".join(f"{b.name} {with_margin(b.share)}" for b in bars)
        )

    def paint(self, painter: QPainter) -> None:
        widths = (theme.text_width(bar.name, pixel_font(bold=True)) for bar in self.bars)
        names = min(max(widths, default=0) + 10, self.span * 0.36)
        for n, (name, colour, share) in enumerate(self.bars):
            line = QRectF(0, n * (ROW + 3), self.span, ROW)
            track = line.adjusted(names, 3, -88, -3)
            theme.draw_text(
                painter, QRectF(0, line.top(), names - 4, ROW), name, colour, pixel_font(bold=True)
            )
            theme.draw_text(painter, line, with_margin(share), face=pixel_font(), align=theme.RIGHT)
            _fill(painter, track, share.rate, colour)
            low, high = (track.left() + track.width() * end for end in share.interval)
            y = track.center().y()
            painter.setPen(pen(theme.TEXT, 1.2))
            painter.drawLine(QPointF(low, y), QPointF(high, y))
            for x in (low, high):
                painter.drawLine(QPointF(x, y - 3), QPointF(x, y + 3))


def _fill(painter: QPainter, track: QRectF, rate: float, colour: str, opacity: float = 1) -> None:
    theme.draw_box(painter, track, theme.GROUND, 4)
    if rate:
        filled = track.adjusted(0, 0, max(3, track.width() * rate) - track.width(), 0)
        theme.draw_box(painter, filled, theme.faded(colour, opacity), 4)


class Histogram(Chart):
    """How many fights took each number of rounds."""

    counts: Mapping[int, int] = {}
    _longest = 1

    def present(self, counts: Mapping[int, int], longest: int) -> None:
        """Charts that stand side by side are given the same `longest`."""
        self.counts, self._longest = counts, max(longest, 8)
        self._show(HISTOGRAM, ", ".join(f"{n}: {counts[n]}" for n in sorted(counts)))

    def paint(self, painter: QPainter) -> None:
        pitch, floor = self.span / self._longest, HISTOGRAM - 16
        tallest, every = max(self.counts.values(), default=1), math.ceil(22 / pitch)
        theme.draw_box(painter, QRectF(0, floor, self.span, 1), theme.LINE, 0)
        for rounds in range(1, self._longest + 1):
            x = (rounds - 1) * pitch
            if count := self.counts.get(rounds):
                height = max(1.5, floor * count / tallest)
                column = QRectF(x + 0.5, floor - height, pitch - 1, height)
                theme.draw_box(painter, column, theme.ACCENT, 1.5)
            label = QRectF(x + pitch / 2 - 8, floor + 2, 16, 14)
            if rounds % every == 0 and label.right() <= self.span:
                theme.draw_text(
                    painter, label, str(rounds), theme.DIM, pixel_font(10), theme.CENTRE
                )


class Risks(Chart):
    """A row for each fighter, and a small bar for each thing that may befall them."""

    columns: Sequence[str] = ()
    rows: Sequence[tuple[str, Sequence[Share]]] = ()

    def present(self, columns: Sequence[str], rows: Sequence[tuple[str, Sequence[Share]]]) -> None:
        self.columns, self.rows = columns, rows
        words = (
            f"{name}: "
            + ", ".join(f"{c} {percent(s.rate)}" for c, s in zip(columns, shares, strict=True))
            for name, shares in rows
        )
        self._show(16 + ROW * len(rows), ". ".join(words))

    def paint(self, painter: QPainter) -> None:
        left = max(70, self.span // 5)
        pitch = (self.span - left) / max(len(self.columns), 1)
        for n, column in enumerate(self.columns):
            head = QRectF(left + n * pitch, 0, pitch, 14)
            theme.draw_text(painter, head, column, theme.DIM, pixel_font(10), theme.CENTRE)
        for place, (name, shares) in enumerate(self.rows):
            top = 16 + place * ROW
            theme.draw_text(painter, QRectF(0, top, left - 4, ROW), name, face=pixel_font())
            for n, share in enumerate(shares):
                cell = QRectF(left + n * pitch + 2, top + 2, pitch - 2, ROW - 4)
                _fill(
                    painter, cell, share.rate, theme.ACCENT if n else theme.HARM, 0.4 if n else 0.8
                )
                theme.draw_text(
                    painter, cell, percent(share.rate), face=pixel_font(11), align=theme.CENTRE
                )


class Mosaic(Chart):
    """A square a fight, in the colour of its winner. A click, or arrows and Enter, opens one."""

    def __init__(self, describe: Callable[[int], str], open_fight: Callable[[int], object]) -> None:
        super().__init__()
        self._describe, self._open = describe, open_fight
        self._colours: Sequence[str] = ()
        self._room_for, self._chosen = 1, 0
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def _pitch(self) -> int:
        return min(14, max(4, int(math.sqrt(self.span * 110 / self._room_for))))

    @property
    def _across(self) -> int:
        return max(1, int(self.span // self._pitch))

    def present(self, colours: Sequence[str], room_for: int) -> None:
        self._colours, self._room_for = colours, room_for
        self._choose(self._chosen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose(self._chosen)

    def square(self, number: int) -> QRectF:
        row, column = divmod(number, self._across)
        return QRectF(
            column * self._pitch, 18 + row * self._pitch, self._pitch - 1, self._pitch - 1
        )

    def _choose(self, number: int) -> None:
        self._chosen = max(0, min(number, len(self._colours) - 1))
        height = round(self.square(self._room_for - 1).bottom()) + 2
        self._show(height, self._describe(self._chosen) if self._colours else "")

    def paint(self, painter: QPainter) -> None:
        inks = {colour: theme.qcolor(colour) for colour in set(self._colours)}
        for number, colour in enumerate(self._colours):
            painter.fillRect(self.square(number), inks[colour])
        is_lit = self.underMouse() or self.hasFocus()
        words = self.accessibleDescription() if is_lit else self.accessibleName()
        theme.draw_text(painter, QRectF(0, 0, self.span, 16), words, theme.DIM, pixel_font(11))
        if is_lit and self._colours:
            ring = self.square(self._chosen).adjusted(-2, -2, 2, 2)
            theme.draw_box(painter, ring, None, 1, theme.TEXT, 2)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = (event.position() / self.zoom).toPoint()
        column = min(point.x() // self._pitch, self._across - 1)
        self._choose(max(0, point.y() - 18) // self._pitch * self._across + column)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self._colours:
            self._open(self._chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if by := {"Left": -1, "Right": 1, "Up": -self._across, "Down": self._across}.get(key):
            self._choose(self._chosen + by)
        elif key in ("Return", "Space") and self._colours:
            self._open(self._chosen)
        else:
            event.ignore()
