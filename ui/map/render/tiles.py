"""A layer of the map, kept as tiles so that a pan or a move paints only what is new."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion

TILE = 256
#: Those in view are kept, and this many more.
SPARE_TILES = 6
#: At 150 %, tiles can fall on half pixels. This has all of them rounded the same way.
NUDGE = 0.01

CLEAR = QColor(Qt.GlobalColor.transparent)

Place = tuple[int, int]
Paint = Callable[[QPainter, QRectF], None]


def blank(size: QSizeF, density: float, colour: QColor = CLEAR) -> QPixmap:
    pixmap = QPixmap(math.ceil(size.width() * density), math.ceil(size.height() * density))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(colour)
    return pixmap


def _tiles_in(rect: QRectF) -> Iterator[Place]:
    for row in range(math.floor(rect.top() / TILE), math.ceil(rect.bottom() / TILE)):
        for column in range(math.floor(rect.left() / TILE), math.ceil(rect.right() / TILE)):
            yield column, row


def _area(column: int, row: int) -> QRect:
    return QRect(column * TILE, row * TILE, TILE, TILE)


class Tiles:
    def __init__(self, ground: QColor, paint: Paint) -> None:
        self._ground, self._paint, self._most_in_view = ground, paint, 0
        self._tiles: dict[Place, QPixmap] = {}
        #: The part of each tile that is to be painted again.
        self._stale: dict[Place, QRect] = {}

    def clear(self) -> None:
        self._tiles.clear()
        self._stale.clear()

    def forget(self, rect: QRectF) -> None:
        stale = rect.toAlignedRect()
        left, right = stale.left() // TILE, stale.right() // TILE
        top, bottom = stale.top() // TILE, stale.bottom() // TILE
        for key in self._tiles:
            if left <= key[0] <= right and top <= key[1] <= bottom:
                self._stale[key] = self._stale.get(key, QRect()) | (_area(*key) & stale)

    def draw(self, painter: QPainter, rect: QRectF, within: QRegion | None = None) -> None:
        density = painter.device().devicePixelRatioF()
        for (column, row), tile in self.preparing(rect, density, within):
            painter.drawPixmap(QPointF(column * TILE + NUDGE, row * TILE + NUDGE), tile)

    def preparing(
        self, rect: QRectF, density: float, within: QRegion | None = None
    ) -> Iterator[tuple[Place, QPixmap]]:
        """Each tile that shows, brought up to date only as it is asked for."""
        for key in _tiles_in(rect):
            if within is None or within.intersects(_area(*key)):
                yield key, self._tile(key, density)

    def _tile(self, key: Place, density: float) -> QPixmap:
        tile, stale = self._tiles.pop(key, None), self._stale.pop(key, None)
        if tile is None or tile.devicePixelRatio() != density:
            tile, stale = blank(QSizeF(TILE, TILE), density, self._ground), _area(*key)
        if stale is not None:
            self._repaint(tile, key, stale)
        self._tiles[key] = tile
        return tile

    def trim(self, in_view: QRectF) -> None:
        """Let go of the tiles that were drawn longest ago."""
        if len(self._tiles) > self._most_in_view + SPARE_TILES:
            self._most_in_view = max(self._most_in_view, len(list(_tiles_in(in_view))))
            for key in list(self._tiles)[: -self._most_in_view - SPARE_TILES]:
                del self._tiles[key]

    def _repaint(self, tile: QPixmap, key: Place, stale: QRect) -> None:
        with QPainter(tile) as inside:
            inside.translate(-_area(*key).topLeft())
            inside.setClipRect(stale)
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            inside.fillRect(stale, self._ground)
            inside.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            self._paint(inside, QRectF(stale))
