"""A board, as large as its widget allows."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque import FileError, Line
from ui import theme
from ui.map import images
from ui.players.board import Board
from ui.players.painting import PAGE, paint_board


class BoardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.board = Board("")
        self._last: Sequence[Line] = ()
        self._image: tuple[str, QImage | None] = ("", None)

    def show_board(
        self, board: Board, last: Sequence[Line], stored: Callable[[str], bytes]
    ) -> None:
        """`stored` gives a picture by its id."""
        self.board, self._last = board, last
        background = board.picture.map.background if board.picture else None
        key = background.image if background else ""
        if key != self._image[0]:
            self._image = (key, None)
            with suppress(FileError):
                self._image = (key, images.decoded(stored(key)) if key else None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Painted off screen, where tokens are drawn as shapes and so stay sharp at any size.
        density = self.devicePixelRatioF()
        page = QImage(self.size() * density, QImage.Format.Format_RGB32)
        page.fill(theme.qcolor(theme.GROUND))
        scale = min(page.width() / PAGE.width(), page.height() / PAGE.height())
        with QPainter(page) as painter:
            painter.translate(QRectF(page.rect()).center() - PAGE.center() * scale)
            painter.scale(scale, scale)
            paint_board(painter, self.board, self._last, self._image[1])
        with QPainter(self) as painter:
            painter.drawImage(QRectF(self.rect()), page)
