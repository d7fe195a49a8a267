"""People as faces with their names under them, for a scene of talk."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from ui import theme
from ui.map.render.emblems import draw_emblem
from ui.map.render.painter import Faces
from ui.map.render.tokens import EMBLEM_SHARES, side_shape
from ui.players.board import Plate

#: One person's room at the usual scale. Each of their notes adds a line to its height.
WIDTH, FACE, NAME, LINE, GAP = 150, 78, 26, 15, 6


def draw_face(
    painter: QPainter,
    rect: QRectF,
    side: int,
    emblem: str,
    portrait: QImage | None,
    *,
    is_faint: bool = False,
) -> None:
    """A portrait or else an emblem, in its side's shape and colour."""
    colour, rim = theme.side_colour(side), max(rect.width() * 0.035, 1.3)
    shape = side_shape(rect.adjusted(rim, rim, -rim, -rim), side)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.fillPath(shape, theme.qcolor(theme.GROUND))
    painter.setOpacity(0.7 if is_faint else 1)
    if portrait is None:
        painter.fillPath(shape, theme.faded(colour, 0 if is_faint else 0.16))
        inside = theme.square(rect.center(), rect.width() * EMBLEM_SHARES.get(side, 0.68) * 0.9)
        draw_emblem(painter, emblem, inside, theme.qcolor(colour))
    else:
        painter.save()
        painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
        painter.drawImage(shape.boundingRect(), portrait)
        painter.restore()
    line = Qt.PenStyle.DashLine if is_faint else Qt.PenStyle.SolidLine
    painter.strokePath(shape, QPen(theme.qcolor(colour), rim, line))
    painter.restore()


def _lines(plate: Plate) -> list[tuple[str, str]]:
    """What is written under a name, with its colour."""
    lines = [
        (plate.figure, theme.ACCENT),
        (", ".join(plate.harms), theme.HARM_TEXT),
        *((note, theme.DIM) for note in plate.notes),
    ]
    return [line for line in lines if line[0]]


def height_of(plates: Sequence[Plate]) -> float:
    """Of one row, at the usual scale."""
    return FACE + NAME + LINE * max((len(_lines(plate)) for plate in plates), default=0) + GAP


def paint_faces(
    painter: QPainter, plates: Sequence[Plate], room: QRectF, portraits: Faces, largest: float
) -> None:
    """In however many rows let them be largest."""
    if not plates:
        return
    height = height_of(plates)

    def scale_with(rows: int) -> float:
        across = room.width() / (WIDTH * math.ceil(len(plates) / rows))
        return min(largest, across, room.height() / (height * rows))

    rows = max(range(1, len(plates) + 1), key=scale_with)
    scale, in_a_row = scale_with(rows), math.ceil(len(plates) / rows)
    width = min(room.width() / scale / in_a_row, 1.5 * WIDTH)
    painter.save()
    painter.translate(room.center())
    painter.scale(scale, scale)
    for number, plate in enumerate(plates):
        row, place = divmod(number, in_a_row)
        beside = min(in_a_row, len(plates) - row * in_a_row)
        cell = QRectF((place - beside / 2) * width, (row - rows / 2) * height, width, height)
        _paint_person(painter, plate, cell.adjusted(4, GAP, -4, 0), portraits)
    painter.restore()


def _paint_person(painter: QPainter, plate: Plate, cell: QRectF, portraits: Faces) -> None:
    face = theme.square(QPointF(cell.center().x(), cell.top() + FACE / 2), FACE)
    portrait = portraits(plate.portrait) if plate.portrait else None
    draw_face(painter, face, plate.side, plate.emblem, portrait)
    line, font = QRectF(cell.left(), face.bottom(), cell.width(), NAME), theme.pixel_font
    theme.draw_text(painter, line, plate.name, plate.colour, font(18, serif=True), theme.CENTRE)
    line = QRectF(cell.left(), line.bottom() - 2, cell.width(), LINE)
    for text, colour in _lines(plate):
        theme.draw_text(painter, line, text, colour, font(12), theme.CENTRE)
        line.translate(0, LINE)
