"""A board, laid out on a page of fixed size and enlarged to fill its widget."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from bosque import FileError, Line, ToldRoll
from ui import theme
from ui.chronicle.cards import Card
from ui.dial import paint_dial
from ui.map import images
from ui.map.render.painter import Faces
from ui.players import faces, tags
from ui.players.big_dice import BigDice
from ui.players.board import Board
from ui.players.facts import paint_facts
from ui.players.plates import GAP, paint_plates
from ui.players.table_map import TableMap
from ui.widgets.layout import smooth_painter

PAGE = QRectF(0, 0, 960, 540)
MARGIN, HEAD, SIDE_WIDTH = 14, 54, 250
#: A clock's height, and the most of the side that they all take.
CLOCK, CLOCKS_SHARE = 36, 0.45
BODY = PAGE.adjusted(MARGIN, HEAD, -MARGIN, -MARGIN)
SIDE = BODY.adjusted(BODY.width() - SIDE_WIDTH, 0, 0, 0)
MAIN = BODY.adjusted(0, 0, -SIDE_WIDTH - MARGIN, 0)
#: The most of the page that faces take under a picture, and how large they may be with none.
FACES_SHARE, LARGEST_FACES, PORTRAIT_SIDE = 0.32, 1.7, 384


class BoardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.board, self.map_view, self.dice = Board(""), TableMap(self), BigDice(self)
        #: Shown in place of the board.
        self.handout: QImage | None = None
        self._last: Sequence[Line] = ()
        self._image: QImage | None = None
        self._stored: Callable[[str], bytes] | None = None
        self._portraits: Faces = lambda _key: None
        self._lay_out()

    def show_board(
        self, board: Board, last: Sequence[Line], stored: Callable[[str], bytes]
    ) -> None:
        """`stored` gives a picture by its id."""
        if board.image != self.board.image:
            self._image = None
            with suppress(FileError):
                self._image = images.decoded(stored(board.image)) if board.image else None
        if stored != self._stored:
            self._stored, self._portraits = stored, images.faces_from(stored, PORTRAIT_SIDE)
        self.board, self._last = board, last
        self._lay_out()
        if board.picture:
            self.map_view.show_picture(board.picture, stored)

    def show_handout(self, image: QImage | None) -> None:
        self.handout = image
        self._lay_out()

    def show_dice(self, rolls: Sequence[ToldRoll]) -> None:
        self.dice.flash(rolls, self._from_page.mapRect(MAIN), self._from_page.m11())

    @property
    def _from_page(self) -> QTransform:
        scale = min(self.width() / PAGE.width(), self.height() / PAGE.height())
        corner = QRectF(self.rect()).center() - PAGE.center() * scale
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    @property
    def _main(self) -> QRectF:
        """Faces leave the side to the last roll and the clocks, and take it if there are none."""
        board = self.board
        return BODY if board.shows_faces and not (self._last or board.clocks) else MAIN

    @property
    def _faces_room(self) -> QRectF:
        """Under a picture, they have the whole width of the page."""
        board = self.board
        if not (board.shows_faces and board.plates and (board.picture or self._image)):
            return QRectF(BODY.bottomLeft(), BODY.bottomRight())
        height = min(faces.height_of(board.plates), BODY.height() * FACES_SHARE)
        return BODY.adjusted(0, BODY.height() - height, 0, 0)

    @property
    def _map_room(self) -> QRectF:
        below = self._faces_room.height() + (tags.HEIGHT if self.board.tags else 0)
        return self._main.adjusted(0, 0, 0, -below)

    def _lay_out(self) -> None:
        self.map_view.take_up(self._from_page.mapRect(self._map_room).toRect())
        self.map_view.setVisible(self.board.picture is not None and self.handout is None)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), theme.qcolor(theme.GROUND))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if self.handout is None:
                painter.setTransform(self._from_page)
                self._paint_board(painter)
            else:
                _paint_handout(painter, self.handout, QRectF(self.rect()))

    def _paint_board(self, painter: QPainter) -> None:
        board = self.board
        _paint_head(painter, board)
        has_picture = bool(board.picture or self._image)
        side = SIDE.adjusted(0, 0, 0, -self._faces_room.height())
        shares_the_side = (has_picture and not board.shows_faces) or board.facts
        taken = _paint_last(painter, self._last, side, 0.45 if shares_the_side else 1)
        taken += _paint_clocks(painter, board.clocks, side.adjusted(0, 0, 0, -taken - GAP))
        if self._image:
            _paint_handout(painter, self._image, self._map_room)
        tags.paint_tags(
            painter,
            board.tags,
            self._main.adjusted(0, self._map_room.height(), 0, -self._faces_room.height()),
        )
        if board.shows_faces:
            room = self._faces_room if has_picture else self._map_room
            faces.paint_faces(painter, board.plates, room, self._portraits, LARGEST_FACES)
        elif has_picture:
            paint_plates(painter, board.plates, SIDE.adjusted(0, 0, 0, -taken - GAP), 1, 1)
        else:
            paint_plates(painter, board.plates, self._map_room, 2, 1.5)
            if board.facts:
                room = SIDE.adjusted(0, 0, 0, -taken - GAP)
                paint_facts(painter, board.facts_title, board.facts, room)


def _paint_handout(painter: QPainter, image: QImage, room: QRectF) -> None:
    size = image.size().toSizeF().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    place = QRectF(QPointF(), size)
    place.moveCenter(room.center())
    painter.drawImage(place, image)


def _paint_head(painter: QPainter, board: Board) -> None:
    head = QRectF(MARGIN, 6, PAGE.width() - 2 * MARGIN, HEAD - 10)
    half = head.width() / 2
    left, right = head.adjusted(0, 0, -half, 0), head.adjusted(half, 0, 0, 0)
    heading = board.heading or board.title
    theme.draw_text(painter, left, heading, theme.ACCENT, theme.pixel_font(28, serif=True))
    about = " · ".join(filter(None, (board.title if board.heading else "", board.subheading)))
    theme.draw_text(painter, right, about, theme.DIM, theme.pixel_font(17), theme.RIGHT)


def _paint_clocks(painter: QPainter, clocks: Sequence[tuple[str, int, int]], side: QRectF) -> float:
    """At the foot of the side, and lower each if there are many. Gives their height."""
    if not clocks:
        return 0
    height = min(CLOCK, side.height() * CLOCKS_SHARE / len(clocks))
    for place, (name, filled, size) in enumerate(reversed(clocks), start=1):
        card = QRectF(side.left(), side.bottom() - place * height, side.width(), height * 0.9)
        theme.draw_box(painter, card, theme.CARD, 7)
        centre = QPointF(card.left() + card.height() / 2 + 2, card.center().y())
        paint_dial(painter, theme.square(centre, card.height() * 0.8), filled, size)
        words, face = card.adjusted(card.height() + 6, 0, -8, 0), theme.pixel_font(13)
        theme.draw_text(painter, words.adjusted(0, 0, -34, 0), name, theme.TEXT, face)
        theme.draw_text(painter, words, f"{filled}/{size}", theme.ACCENT, face, theme.RIGHT)
    return height * len(clocks) + GAP


def _paint_last(painter: QPainter, lines: Sequence[Line], side: QRectF, share: float) -> float:
    """At the foot of the side, and smaller if it is long. Gives its height."""
    if not lines:
        return 0
    # The GM's text size is divided out, because it doesn't apply to the TV.
    text_size = theme.px(100) / 100
    card = Card(list(lines), is_open=True).document(round(side.width() * text_size))
    scale = min(1 / text_size, side.height() * share / card.size().height())
    height = card.size().height() * scale
    painter.save()
    painter.translate(side.left(), side.bottom() - height)
    painter.scale(scale, scale)
    theme.draw_box(painter, QRectF(QPointF(), card.size()), theme.CARD, 8)
    card.drawContents(painter)
    painter.restore()
    return height
