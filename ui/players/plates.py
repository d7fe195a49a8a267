"""The fighters, seats or characters on the players' window, as large as there is room for."""

import math
from collections.abc import Sequence
from itertools import chain, repeat

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui import theme
from ui.map.render.tokens import draw_counter
from ui.players.board import Plate

GAP, LINE, BOX = 6, 17, 15
TIGHT_BELOW = 0.8
NamedTrack = tuple[str, Sequence[bool]]


def _height(plate: Plate, is_tight: bool) -> float:
    """In a tight list the boxes share the name's line, so that the type stays large."""
    lines = len(plate.notes)
    if plate.tracks and not is_tight:
        lines += 1
    if plate.harms:
        lines += 1
    return (24 if is_tight else 27) + LINE * lines


def paint_plates(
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
            gap = GAP if columns > 1 else 0
            rect = QRectF(n * width, top, width - gap, _height(plate, is_tight))
            _paint_plate(painter, plate, rect, is_tight)
            top += rect.height() + 4
    painter.restore()


def _paint_plate(painter: QPainter, plate: Plate, rect: QRectF, is_tight: bool) -> None:
    theme.draw_box(painter, rect, theme.CARD, 7, theme.ACCENT if plate.is_current else None, 2)
    margin = 1 if is_tight else 2
    line = QRectF(rect.left() + 9, rect.top() + margin, rect.width() - 18, 22)
    taken = theme.text_width(plate.figure, theme.pixel_font()) + 6
    if plate.tracks and is_tight:
        # The second track shows only once it has a mark.
        tracks = [
            (name[:1], row) for n, (name, row) in enumerate(_named(plate)) if not n or any(row)
        ]
        boxes = line.adjusted(line.width() * 0.36, 3.5, -taken, 0)
        _paint_tracks(painter, tracks, boxes)
        taken += boxes.width() + 4
    ink = theme.FAINT if plate.is_out else plate.colour
    name = line.adjusted(0, 0, -taken, 0)
    if plate.emblem:
        counter = theme.square(QPointF(line.left() + 6, line.center().y()), 20)
        draw_counter(painter, counter, plate.side, plate.emblem, plate.is_out)
        name.setLeft(counter.right() + 5)
    theme.draw_text(painter, name, plate.name, ink, theme.pixel_font(15, bold=True))
    theme.draw_text(painter, line, plate.figure, theme.ACCENT, theme.pixel_font(), theme.RIGHT)
    line = QRectF(line.left(), line.bottom(), line.width(), LINE)
    if plate.tracks and not is_tight:
        _paint_tracks(painter, _named(plate), line)
        line.translate(0, LINE)
    for note in plate.notes:
        theme.draw_text(painter, line, note, theme.DIM, theme.pixel_font(12))
        line.translate(0, LINE)
    theme.draw_text(painter, line, ", ".join(plate.harms), theme.HARM_TEXT, theme.pixel_font(12))


def _named(plate: Plate) -> list[NamedTrack]:
    return list(zip(chain(plate.track_names, repeat("")), plate.tracks, strict=False))


def _paint_tracks(painter: QPainter, tracks: Sequence[NamedTrack], line: QRectF) -> None:
    face, x = theme.pixel_font(10), line.left()
    widths = [theme.text_width(name, face) + 3 if name else 0 for name, _track in tracks]
    places = sum(len(track) + 0.6 for _name, track in tracks)
    pitch = min(BOX + 1, (line.width() - sum(widths)) / places)
    for (name, track), width in zip(tracks, widths, strict=True):
        theme.draw_text(painter, QRectF(x, line.top(), width, BOX), name, theme.DIM, face)
        x += width
        for number, marked in enumerate(track, start=1):
            box, ink = QRectF(x, line.top(), pitch - 1.5, BOX), theme.TEXT if marked else theme.DIM
            theme.draw_box(painter, box, theme.HARM if marked else theme.GROUND, 3)
            theme.draw_text(painter, box, str(number), ink, theme.pixel_font(10), theme.CENTRE)
            x += pitch
        x += pitch * 0.6
