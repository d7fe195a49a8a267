"""Pixels that are painted once and then copied: the terrain in tiles, and small sprites."""

import math
from collections.abc import Callable, Hashable, Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ui import theme

TILE = 256
#: About four full windows of them.
MOST_TILES = 96
MOST_SPRITES = 1000
#: How far a sprite may draw outside its box.
BLEED = 5

Paint = Callable[[QPainter, QRectF], None]


def _blank(size: QSizeF, density: float, colour: QColor) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * density), math.ceil(size.height() * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(colour)
    return pixmap


def _tiles_in(rect: QRectF) -> Iterator[tuple[int, int]]:
    for row in range(math.floor(rect.top() / TILE), math.ceil(rect.bottom() / TILE)):
        for column in range(math.floor(rect.left() / TILE), math.ceil(rect.right() / TILE)):
            yield column, row


def _area(column: int, row: int) -> QRectF:
    return QRectF(column * TILE, row * TILE, TILE, TILE)


class Tiles:
    def __init__(self) -> None:
        self._tiles: dict[tuple[int, int], QPixmap] = {}

    def clear(self) -> None:
        self._tiles.clear()

    def forget(self, rect: QRectF) -> None:
        self._tiles = {key: t for key, t in self._tiles.items() if not _area(*key).intersects(rect)}

    def draw(self, painter: QPainter, rect: QRectF, paint: Paint) -> None:
        density, wanted = painter.device().devicePixelRatioF(), list(_tiles_in(rect))
        for key in wanted:
            area, tile = _area(*key), self._tiles.pop(key, None)
            if tile is None or tile.devicePixelRatio() != density:
                tile = _blank(area.size(), density, theme.qcolor(theme.GROUND))
                with QPainter(tile) as inside:
                    inside.translate(-area.topLeft())
                    paint(inside, area)
            self._tiles[key] = tile
            painter.drawPixmap(area.topLeft(), tile)
        for key in list(self._tiles)[: -max(MOST_TILES, 2 * len(wanted))]:
            del self._tiles[key]


_sprites: dict[Hashable, QPixmap] = {}


def stamp(painter: QPainter, rect: QRectF, look: Hashable, paint: Paint) -> None:
    """`look` stands for all that `paint` draws. An export gets the drawing itself."""
    device = painter.device()
    if not isinstance(device, QWidget):
        paint(painter, rect)
        return
    density = device.devicePixelRatioF()
    key = (look, round(rect.width()), round(rect.height()), density, theme.is_light())
    if key not in _sprites:
        if len(_sprites) >= MOST_SPRITES:
            _sprites.clear()
        box = QRectF(BLEED, BLEED, key[1], key[2])
        size = box.size() + QSizeF(2 * BLEED, 2 * BLEED)
        _sprites[key] = _blank(size, density, QColor(Qt.GlobalColor.transparent))
        with QPainter(_sprites[key]) as inside:
            inside.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint(inside, box)
    painter.drawPixmap(QPointF(round(rect.x()) - BLEED, round(rect.y()) - BLEED), _sprites[key])
