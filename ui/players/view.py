"""A board, painted on a page of fixed size and enlarged to fill its widget."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from bosque import FileError, Line
from maps import Picture
from ui import theme
from ui.chronicle.cards import Card
from ui.map import images
from ui.map.render import marks
from ui.map.render.outlines import extent, zone_path
from ui.map.render.painter import MapPainter
from ui.players.board import Board, Plate

PAGE = QRectF(0, 0, 960, 540)
MARGIN, HEAD, SIDE, GAP, LINE, BOX = 14, 58, 270, 6, 17, 15
TIGHT_BELOW = 0.8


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
            _paint_board(painter, self.board, self._last, self._image[1])
        with QPainter(self) as painter:
            painter.drawImage(QRectF(self.rect()), page)


def _paint_board(
    painter: QPainter, board: Board, last: Sequence[Line], image: QImage | None
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    head = QRectF(MARGIN, 6, PAGE.width() - 2 * MARGIN, HEAD - 12)
    half = head.width() / 2
    left, right = head.adjusted(0, 0, -half, 0), head.adjusted(half, 0, 0, 0)
    heading = board.heading or board.title
    theme.draw_text(painter, left, heading, theme.ACCENT, theme.pixel_font(28, serif=True))
    about = " · ".join(filter(None, (board.title * bool(board.heading), board.subheading)))
    theme.draw_text(painter, right, about, theme.DIM, theme.pixel_font(17), theme.RIGHT)
    body = PAGE.adjusted(MARGIN, HEAD, -MARGIN, -MARGIN)
    side = QRectF(body.right() - SIDE, body.top(), SIDE, body.height())
    main = body.adjusted(0, 0, -SIDE - MARGIN, 0)
    taken = _paint_last(painter, last, side, 0.45 if board.picture else 1)
    if board.picture:
        _paint_map(painter, board.picture, image, main)
        _paint_plates(painter, board.plates, side.adjusted(0, 0, 0, -taken - GAP), 1, 1)
    else:
        _paint_plates(painter, board.plates, main, 2, 1.5)


def _paint_last(painter: QPainter, lines: Sequence[Line], side: QRectF, share: float) -> float:
    """At the foot of the side, and smaller if it is long. Gives its height."""
    if not lines:
        return 0
    text_size = theme.px(100) / 100  # The GM's own setting is not for this page.
    card = Card(list(lines)).document(round(side.width() * text_size))
    scale = min(1 / text_size, side.height() * share / card.size().height())
    height = card.size().height() * scale
    painter.save()
    painter.translate(side.left(), side.bottom() - height)
    painter.scale(scale, scale)
    theme.draw_box(painter, QRectF(QPointF(), card.size()), theme.CARD, 8)
    card.drawContents(painter)
    painter.restore()
    return height


def _height(plate: Plate, is_tight: bool) -> float:
    """In a tight list the boxes share the name's line, so that the type stays large."""
    lines = bool(plate.tracks and not is_tight) + len(plate.notes) + bool(plate.harms)
    return (24 if is_tight else 27) + LINE * lines


def _paint_plates(
    painter: QPainter, plates: Sequence[Plate], room: QRectF, columns: int, largest: float
) -> None:
    per_column = max(1, math.ceil(len(plates) / columns))
    stacks = [plates[n : n + per_column] for n in range(0, len(plates), per_column)]
    for is_tight in (False, True):
        heights = (sum(_height(plate, is_tight) + 4 for plate in stack) for stack in stacks)
        scale = min(largest, room.height() / max(heights, default=1))
        if scale >= TIGHT_BELOW:
            break
    width = room.width() / scale / columns
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    for n, stack in enumerate(stacks):
        top = 0.0
        for plate in stack:
            rect = QRectF(n * width, top, width - GAP * (columns > 1), _height(plate, is_tight))
            _paint_plate(painter, plate, rect, is_tight)
            top += rect.height() + 4
    painter.restore()


def _paint_plate(painter: QPainter, plate: Plate, rect: QRectF, is_tight: bool) -> None:
    theme.draw_box(painter, rect, theme.CARD, 7, theme.ACCENT if plate.is_current else None, 2)
    line = QRectF(rect.left() + 9, rect.top() + 2 - is_tight, rect.width() - 18, 22)
    taken = theme.text_width(plate.figure, theme.pixel_font()) + 6
    if plate.tracks and is_tight:
        # The second track shows only once it has a mark.
        tracks = [track for n, track in enumerate(plate.tracks) if not n or any(track)]
        boxes = line.adjusted(line.width() * 0.36, 3.5, -taken, 0)
        _paint_tracks(painter, tracks, boxes)
        taken += boxes.width() + 4
    ink = theme.FAINT if plate.is_out else plate.colour
    name = line.adjusted(0, 0, -taken, 0)
    theme.draw_text(painter, name, plate.name, ink, theme.pixel_font(15, bold=True))
    theme.draw_text(painter, line, plate.figure, theme.ACCENT, theme.pixel_font(), theme.RIGHT)
    line = QRectF(line.left(), line.bottom(), line.width(), LINE)
    if plate.tracks and not is_tight:
        _paint_tracks(painter, plate.tracks, line)
        line.translate(0, LINE)
    for note in plate.notes:
        theme.draw_text(painter, line, note, theme.DIM, theme.pixel_font(12))
        line.translate(0, LINE)
    theme.draw_text(painter, line, ", ".join(plate.harms), theme.HARM_TEXT, theme.pixel_font(12))


def _paint_tracks(painter: QPainter, tracks: Sequence[Sequence[bool]], line: QRectF) -> None:
    pitch, x = min(BOX + 1, line.width() / sum(len(track) + 0.6 for track in tracks)), line.left()
    for track in tracks:
        for number, marked in enumerate(track, start=1):
            box, ink = QRectF(x, line.top(), pitch - 1.5, BOX), theme.TEXT if marked else theme.DIM
            theme.draw_box(painter, box, theme.HARM if marked else theme.GROUND, 3)
            theme.draw_text(painter, box, str(number), ink, theme.pixel_font(10), theme.CENTRE)
            x += pitch
        x += pitch * 0.6


def _paint_map(painter: QPainter, picture: Picture, image: QImage | None, room: QRectF) -> None:
    """Framed by the zones that the players know. All else, the picture too, is unexplored."""
    known = extent(picture.map.but(background=None))
    theme.draw_box(painter, room, theme.PANEL, 10)
    painter.fillRect(
        room.adjusted(4, 4, -4, -4), QBrush(theme.qcolor(theme.CARD), Qt.BrushStyle.BDiagPattern)
    )
    if known.isEmpty():
        return
    scale = min((room.width() - 16) / known.width(), (room.height() - 16) / known.height(), 1.4)
    drawn = MapPainter(picture, scale, image=image)
    area = drawn.to_pixels.mapRect(known)
    drawn.window = QPainterPath()
    for zone in picture.map.zones:
        drawn.window.addPath(drawn.to_pixels.map(zone_path(zone)))
    painter.save()
    painter.setClipRect(room)
    painter.translate(room.center() - area.center())
    drawn.paint_terrain(painter, area)
    drawn.paint_contents(painter, area.adjusted(-60, -60, 60, 60))
    if picture.current in drawn.tokens:
        token, place = drawn.tokens[picture.current or ""]
        marks.draw_ring(painter, place, token.side, theme.ACCENT)
    painter.restore()
